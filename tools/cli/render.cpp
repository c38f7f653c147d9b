#include <memory>

#include "commands.hpp"
#include "contact_sheet.hpp"
#include "dunlin/asset/file_kind.hpp"
#include "dunlin/core/error.hpp"
#include "map_commands.hpp"
#include "sheet_files.hpp"

namespace dunlin::cli {
namespace {

struct RenderCommand {
    std::string file{};
    std::string output{};
    std::string frame{};
    std::string text{};
    std::string atlas{};
    bool no_objects{};

    Image render(const std::string& path) const {
        const FileKind kind = kind_of_file(path);
        if (!frame.empty() && kind != FileKind::atlas) throw UsageError{"--frame is for an atlas"};
        if (!text.empty() && kind != FileKind::font) throw UsageError{"--text is for a font"};
        switch (kind) {
            case FileKind::image: return load_image(path);
            case FileKind::atlas: return render_atlas(path, frame);
            case FileKind::font: return render_font(path, text, atlas);
            case FileKind::map: return render_map(path, !no_objects);
            case FileKind::pattern: break;
        }
        throw Error{path, 0, "is a pattern: use `dunlin pattern` to see it"};
    }

    void run() const {
        if (output.empty()) throw UsageError{"give the PNG file to write with -o"};
        save_png(output, render(full_path(file)));
    }
};

}  // namespace

Run declare_render(Flags& flags) {
    const auto command = std::make_shared<RenderCommand>();
    flags.text("file", command->file, "A map, atlas, font or image")
        .text("-o,--output", command->output, "The PNG file to write")
        .text("--frame", command->frame, "Draw only this frame of an atlas")
        .text("--text", command->text, "The text to draw in a font (default: a sample of its characters)")
        .text("--atlas", command->atlas, "The atlas that holds a font's pages (default: one found near the font)")
        .flag("--no-objects", command->no_objects, "Leave out a map's object layers");
    return [command] { command->run(); };
}

}  // namespace dunlin::cli
