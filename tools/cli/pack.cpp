#include "dunlin/asset/pack.hpp"

#include <iostream>

#include "commands.hpp"
#include "core/text_file.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin::cli {
namespace {

struct PackCommand {
    PackOptions options{};
    std::vector<std::string> font_sizes{};
    std::string characters_file{};
    bool keep_margins{};
    bool quiet{};

    void run() {
        options.trim = !keep_margins;
        if (!font_sizes.empty()) options.font_sizes.clear();
        for (const std::string& text : font_sizes) {
            const double size = parse_number(text).value_or(0);
            if (size < 4 || size > 512 || size != std::floor(size))
                throw UsageError{format("--font-size: '{}' is not a whole number from 4 to 512", text)};
            options.font_sizes.push_back(static_cast<int>(size));
        }
        if (!characters_file.empty()) options.characters = read_text_file(characters_file);
        if (!quiet) {
            options.on_progress = [](std::size_t done, std::size_t total, std::string_view name) {
                constexpr std::size_t most_lines = 20;
                if (done * most_lines / total != (done - 1) * most_lines / total)
                    std::cerr << format("[{}/{}] {}\n", done, total, name);
            };
        }
        const PackResult result = pack(options);
        std::cout << format("{}: {} frames ({} shared) on {} {}, {:.0f}% full\n", options.output, result.frames,
                            result.duplicates, result.pages, result.pages == 1 ? "page" : "pages", result.fill * 100);
    }
};

}  // namespace

Run declare_pack(Flags& flags) {
    const auto command = std::make_shared<PackCommand>();
    flags.list("inputs", command->options.inputs, "Folders, searched in depth, and single files")
        .text("-o,--output", command->options.output, "The XML file; pages and fonts go beside it (default: atlas.xml)")
        .number("--max-size", command->options.max_size, 16, 8192, "The longest side of a page (default: 2048)")
        .number("--padding", command->options.padding, 0, 64,
                "Pixels between frames, extruded from their edges (default: 2)")
        .flag("--no-trim", command->keep_margins, "Keep the clear margins of images")
        .list("--font-size", command->font_sizes, "The sizes to bake each font at, in pixels (default: 32)")
        .text("--characters", command->characters_file, "A text file of the characters to bake beside ASCII")
        .flag("-q,--quiet", command->quiet, "Show no progress");
    return [command] { command->run(); };
}

}  // namespace dunlin::cli
