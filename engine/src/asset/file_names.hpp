#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace dunlin {

/// The file that `name` means from `folder`, as Windows would find it: with either slash and in any letter case.
std::optional<std::string> find_file(std::string_view folder, std::string_view name);
/// A file that a data file names: as written, or by its last part, since the rest may be from the author's machine.
std::optional<std::string> find_named_by(std::string_view data_path, std::string_view name);
/// The same, or else the data file's own name with ".png".
/// That is tried only for a file's `only_image`, since for one of several it would be another page.
std::optional<std::string> find_image_of(std::string_view data_path, std::string_view name, bool only_image);

/// Where the running program is, with a slash at the end.
std::string program_folder();
std::string folder_of(std::string_view path);
/// The last part of a path, without its extension.
std::string stem_of(std::string_view path);

/// "ship@2x" is the picture "ship" at density 2.
struct DenseName {
    std::string name{};
    float density{1};
};
DenseName split_density(std::string_view name);

/// Hidden files and editors' backups, which are never assets.
inline bool is_editor_file(std::string_view name) { return name.starts_with('.') || name.ends_with('~'); }

}  // namespace dunlin
