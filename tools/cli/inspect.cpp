#include <iostream>

#include "commands.hpp"
#include "dunlin/asset/file_kind.hpp"
#include "dunlin/asset/pattern.hpp"
#include "map_commands.hpp"
#include "sheet_files.hpp"
#include "sheet_report.hpp"

namespace dunlin::cli {
namespace {

// Names in files are not always UTF-8, and JSON must be.
std::string to_json(const Findings& value) { return value.dump(-1, ' ', false, Findings::error_handler_t::replace); }

std::string in_words(const Findings& value) {
    if (value.is_string()) return value.get<std::string>();
    if (!value.is_structured()) return to_json(value);
    std::string words;
    for (const auto& item : value.items()) {
        if (!words.empty()) words += item.value().is_structured() ? "; " : ", ";
        words += (value.is_object() ? item.key() + " " : "") + in_words(item.value());
    }
    return words;
}

void print_in_words(const Findings& report) {
    for (const auto& item : report.items()) {
        if (item.key() == "warnings" || item.value().empty()) continue;
        std::string label = item.key();
        std::ranges::replace(label, '_', ' ');
        std::cout << label << ": " << in_words(item.value()) << '\n';
    }
    for (const Findings& warning : report.at("warnings")) {
        std::cout << "warning: " << in_words(warning) << '\n';
    }
}

struct InspectCommand {
    std::string file{};
    std::string atlas{};
    bool json{};

    Findings inspect(const std::string& path) const {
        switch (kind_of_file(path)) {
            case FileKind::image: return inspect_image(path);
            case FileKind::atlas: return inspect_atlas(path);
            case FileKind::font: return inspect_font(path, atlas);
            case FileKind::map: return inspect_map(path);
            case FileKind::pattern: break;
        }
        Pattern::load(path);
        return {{"kind", "pattern"}, {"format", "BulletML"}, {"warnings", Findings::array()}};
    }

    void run() const {
        const Findings report = inspect(full_path(file));
        if (json) {
            std::cout << to_json(report) << '\n';
        } else {
            print_in_words(report);
        }
    }
};

}  // namespace

Run declare_inspect(Flags& flags) {
    const auto command = std::make_shared<InspectCommand>();
    flags.text("file", command->file, "An image, atlas, font, map or pattern")
        .flag("--json", command->json, "Print one JSON object")
        .text("--atlas", command->atlas, "The atlas that holds a font's pages (default: one found near the font)");
    return [command] { command->run(); };
}

}  // namespace dunlin::cli
