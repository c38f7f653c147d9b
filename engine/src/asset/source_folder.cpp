#include "asset/source_folder.hpp"

#include <algorithm>

#include "asset/file_names.hpp"
#include "core/path.hpp"
#include "core/text_file.hpp"
#include "dunlin/asset/pack.hpp"

namespace dunlin {
namespace {

namespace fs = std::filesystem;

// The folders are listed too, since they change when a picture is added or removed.
Paths all_in(const fs::path& folder) {
    Paths paths{to_utf8(folder)};
    std::error_code failure;
    for (fs::recursive_directory_iterator entry{folder, failure}, end; entry != end; entry.increment(failure)) {
        const std::string name = to_utf8(entry->path().filename());
        if (is_editor_file(name)) {
            entry.disable_recursion_pending();
        } else {
            paths.push_back(to_utf8(entry->path()));
        }
    }
    return paths;
}

std::optional<fs::path> packed_folder_of(const std::string& staged, const fs::path& atlas) {
    const std::optional<std::string> source = source_folder_of(staged);
    std::error_code ignored;
    const fs::path name = atlas.lexically_relative(fs::weakly_canonical(to_path(staged), ignored));
    if (!source || name.empty() || *name.begin() == ".." || name.extension() != ".xml") return std::nullopt;
    const fs::path folder = (to_path(*source) / name).replace_extension();
    const bool packed = fs::is_directory(folder, ignored) && !fs::exists(to_path(*source) / name, ignored);
    return packed ? std::optional{folder} : std::nullopt;
}

}  // namespace

std::optional<std::string> source_folder_of(const std::string& staged) {
    const std::optional<std::string> note = find_file(staged, "dunlin-source.txt");
    if (!note) return std::nullopt;
    std::string source = read_text_file(*note);
    source.erase(std::min(source.find_first_of("\r\n"), source.size()));
    std::error_code ignored;
    return fs::is_directory(to_path(source), ignored) ? std::optional{source} : std::nullopt;
}

std::vector<std::string> with_source_folders(const std::vector<std::string>& folders) {
    std::vector<std::string> all;
    for (const std::string& folder : folders) {
        if (const std::optional<std::string> source = source_folder_of(folder)) all.push_back(*source);
        all.push_back(folder);
    }
    return all;
}

Watch follow_packed_folder(Watcher& watcher, const std::vector<std::string>& folders, const std::string& atlas_path) {
    for (const std::string& staged : folders) {
        const std::optional<fs::path> folder = packed_folder_of(staged, to_path(atlas_path));
        if (!folder) continue;
        const Paths pictures = all_in(*folder);
        auto options = std::make_unique<PackOptions>(PackOptions{.inputs = {pictures.front()}, .output = atlas_path});
        const auto follower = watcher.follow("", Rank::packing, pictures, [options = std::move(options)] {
            pack(*options);
            return all_in(to_path(options->inputs.front()));
        });
        // The pictures may have been edited since the build.
        const auto packed_at = FileStamp::of(to_path(atlas_path)).written;
        const auto is_newer = [packed_at](const WatchedFile* file) { return file->stamp.written > packed_at; };
        if (std::ranges::any_of(follower->files, is_newer)) watcher.make_due(follower);
        return follower;
    }
    return nullptr;
}

}  // namespace dunlin
