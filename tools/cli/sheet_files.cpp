#include "sheet_files.hpp"

#include <set>

#include "asset/bmfont_glyphs.hpp"
#include "asset/file_names.hpp"
#include "asset/truetype.hpp"
#include "core/path.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/file.hpp"
#include "dunlin/core/log.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin::cli {
namespace {

namespace fs = std::filesystem;

std::set<fs::path> entries_of(const fs::path& folder) {
    std::error_code ignored;
    return {fs::directory_iterator{folder, ignored}, {}};
}

// In the font's folder, then in its parent, then in the parent's other folders.
std::vector<std::string> possible_atlases_near(const std::string& font_path) {
    constexpr std::size_t most_files = 200;
    const std::set<std::string> extensions{".xml", ".json", ".atlas", ".plist", ".txt"};
    const fs::path home = to_path(font_path).parent_path();
    std::vector<fs::path> folders{home, home.parent_path()};
    std::ranges::remove_copy(entries_of(home.parent_path()), std::back_inserter(folders), home);
    std::vector<std::string> files;
    for (const fs::path& folder : folders) {
        for (const fs::path& file : entries_of(folder)) {
            if (files.size() == most_files) return files;
            if (extensions.contains(lowercase(to_utf8(file.extension())))) files.push_back(to_utf8(file));
        }
    }
    return files;
}

}  // namespace

std::string full_path(const std::string& name) {
    const std::optional<std::string> path = find_file("", name);
    if (!path) throw Error{name, 0, "there is no such file"};
    return *path;
}

std::vector<std::string> load_page_atlases(Assets& assets, const std::string& font_path, const std::string& given) {
    if (!given.empty()) {
        assets.atlas(full_path(given));
        return {given};
    }
    std::string bytes = read_file(font_path);
    if (TrueType::recognises(bytes)) return {};
    std::map<int, std::string> lost = read_bmfont(font_path, std::move(bytes)).pages;
    std::erase_if(lost, [&](const auto& page) { return find_file(folder_of(font_path), page.second).has_value(); });
    if (lost.empty()) return {};
    std::vector<std::string> used;
    for (const std::string& file : possible_atlases_near(font_path)) {
        try {
            const std::size_t before = lost.size();
            for (const AtlasSheet& sheet : read_atlas_sheets(file)) {
                std::erase_if(lost, [&](const auto& page) { return find_page_frame(sheet, page.second) != nullptr; });
            }
            if (lost.size() == before) continue;
            assets.atlas(file);
            used.push_back(file);
            if (lost.empty()) break;
        } catch (const Error& error) {
            log::debug("not the atlas of this font: {}", error.what());
        }
    }
    return used;
}

}  // namespace dunlin::cli
