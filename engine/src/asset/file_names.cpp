#include "asset/file_names.hpp"

#include <SDL_filesystem.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "core/path.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin {
namespace {

namespace fs = std::filesystem;

// Each part of a name may cost a search of a folder.
constexpr std::size_t longest_name = 4096;
constexpr std::ptrdiff_t most_parts = 64;

fs::path portable_path(std::string_view name) {
    std::string slashed{name};
    std::ranges::replace(slashed, '\\', '/');
    return to_path(slashed);
}

fs::path entry_in_any_case(const fs::path& folder, const fs::path& part) {
    std::error_code ignored;
    if (fs::exists(folder / part, ignored)) return folder / part;
    const std::string wanted = lowercase(to_utf8(part));
    std::vector<std::string> matches;
    for (fs::directory_iterator entry{folder.empty() ? "." : folder, ignored}, end; entry != end;
         entry.increment(ignored)) {
        const std::string name = to_utf8(entry->path().filename());
        if (lowercase(name) == wanted) matches.push_back(name);
    }
    if (matches.size() > 1) {
        throw Error{to_utf8(folder / part), 0, format("could mean any of {}", join(matches, ", "))};
    }
    return folder / (matches.empty() ? part : to_path(matches[0]));
}

}  // namespace

std::optional<std::string> find_file(std::string_view folder, std::string_view name) {
    if (name.size() > longest_name || name.find('\0') != std::string_view::npos) return std::nullopt;
    const fs::path parts = portable_path(name);
    if (std::distance(parts.begin(), parts.end()) > most_parts) return std::nullopt;
    std::error_code ignored;
    fs::path path = to_path(folder) / parts;
    if (!fs::is_regular_file(path, ignored)) {
        path = to_path(folder);
        for (const fs::path& part : parts) path = entry_in_any_case(path, part);
        if (!fs::is_regular_file(path, ignored)) return std::nullopt;
    }
    return to_utf8(fs::weakly_canonical(path.parent_path().empty() ? "." : path.parent_path(), ignored) /
                   path.filename());
}

std::optional<std::string> find_named_by(std::string_view data_path, std::string_view name) {
    const std::string folder = folder_of(data_path);
    if (auto as_written = find_file(folder, name)) return as_written;
    const std::size_t slash = name.find_last_of("/\\");
    return slash != std::string_view::npos ? find_file(folder, name.substr(slash + 1)) : std::nullopt;
}

std::optional<std::string> find_image_of(std::string_view data_path, std::string_view name, bool only_image) {
    if (auto named = find_named_by(data_path, name)) return named;
    return only_image ? find_file(folder_of(data_path), stem_of(data_path) + ".png") : std::nullopt;
}

std::string program_folder() {
    const std::unique_ptr<char, decltype(&SDL_free)> base{SDL_GetBasePath(), SDL_free};
    return base ? base.get() : "./";
}

std::string folder_of(std::string_view path) { return to_utf8(to_path(path).parent_path()); }

std::string stem_of(std::string_view path) { return to_utf8(portable_path(path).stem()); }

DenseName split_density(std::string_view name) {
    const std::size_t at = name.rfind('@');
    if (at != std::string_view::npos && (name.ends_with('x') || name.ends_with('X'))) {
        const double density = parse_number(name.substr(at + 1, name.size() - at - 2)).value_or(0);
        if (density >= 0.1 && density <= 16) return {std::string{name.substr(0, at)}, static_cast<float>(density)};
    }
    return {std::string{name}};
}

}  // namespace dunlin
