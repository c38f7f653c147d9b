#include <iostream>
#include <map>

#include "asset/file_names.hpp"
#include "commands.hpp"
#include "core/path.hpp"
#include "dunlin/asset/pack.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/file.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/hasher.hpp"
#include "dunlin/core/text.hpp"
#include "dunlin/core/version.hpp"

namespace dunlin::cli {
namespace {

namespace fs = std::filesystem;

/// Where each file comes from, by its name in the staged folder.
using Files = std::map<std::string, fs::path>;

Files files_in(const fs::path& folder) {
    Files files;
    fs::recursive_directory_iterator entry{folder, fs::directory_options::follow_directory_symlink};
    for (; entry != fs::recursive_directory_iterator{}; ++entry) {
        const std::string name = to_utf8(entry->path().filename());
        if (is_editor_file(name)) {
            entry.disable_recursion_pending();
        } else if (entry->is_regular_file()) {
            files[to_utf8(entry->path().lexically_relative(folder))] = entry->path();
        }
    }
    return files;
}

bool is_within(const fs::path& inner, const fs::path& outer) {
    const fs::path way = inner.lexically_relative(outer);
    return !way.empty() && *way.begin() != "..";
}

std::string content_if_any(const fs::path& file) { return fs::exists(file) ? read_file(to_utf8(file)) : ""; }

void write_if_changed(const fs::path& file, const std::string& content) {
    if (content_if_any(file) != content) write_file(to_utf8(file), content);
}

std::string stamp_of(const fs::path& file) {
    return format("{} {}", fs::file_size(file),
                  static_cast<std::int64_t>(fs::last_write_time(file).time_since_epoch().count()));
}

class Stage {
public:
    Stage(const fs::path& from, const fs::path& to) : from_{fs::canonical(from)}, to_{fs::absolute(to)} {
        to_ = fs::weakly_canonical(to_);
        if (is_within(to_, from_) || is_within(from_, to_)) {
            throw Error{to_utf8(to_), 0, format("overlaps {}: build in a folder of its own", to_utf8(from_))};
        }
        files_ = files_in(from_);
        fs::create_directories(to_);
    }

    void add_atlas(const std::string& subfolder) {
        const fs::path folder = (from_ / to_path(subfolder) / "").lexically_normal().parent_path();
        if (!fs::is_directory(folder) || folder == from_ || !is_within(folder, from_)) {
            throw Error{to_utf8(folder), 0, format("cannot be packed: it is not a folder inside {}", to_utf8(from_))};
        }
        const fs::path name = folder.lexically_relative(from_);
        const fs::path cache = to_ / ".atlases" / format("{:x}", Hasher{}.add(to_utf8(name)).value());
        std::string stamps{version};
        for (const auto& [file, path] : files_in(folder)) stamps += format("\n{} {}", file, stamp_of(path));
        if (content_if_any(cache / ".stamps") != stamps) {
            fs::remove_all(cache);
            const PackResult packed =
                pack({.inputs = {to_utf8(folder)}, .output = to_utf8(cache / name.filename()) + ".xml"});
            write_file(to_utf8(cache / ".stamps"), stamps);
            std::cout << format("Packed {} frames into {}.xml\n", packed.frames, to_utf8(name));
        }
        for (const auto& [file, path] : files_in(cache)) {
            const auto [earlier, fresh] = files_.emplace(to_utf8(name.parent_path() / to_path(file)), path);
            if (!fresh) {
                throw Error{to_utf8(earlier->second), 0, format("has the name of a file packed from {}", subfolder)};
            }
        }
    }

    void write() const {
        remove_leavers();
        std::string names;
        for (const auto& [name, source] : files_) names += name + '\n';
        write_if_changed(list_file(), names);
        for (const auto& [name, source] : files_) copy_if_changed(source, to_ / to_path(name));
        write_if_changed(to_ / "dunlin-source.txt", to_utf8(from_) + '\n');
    }

private:
    fs::path list_file() const { return to_ / ".staged"; }

    // Only what an earlier run put there is removed.
    void remove_leavers() const {
        const std::string earlier = content_if_any(list_file());
        for (std::string_view rest = earlier; !rest.empty();) {
            const std::string name{take_until(rest, '\n')};
            if (files_.contains(name)) continue;
            // The file, and then each folder that this leaves empty.
            std::error_code not_empty;
            fs::path leaver = (to_ / to_path(name)).lexically_normal();
            while (leaver != to_ && is_within(leaver, to_) && fs::remove(leaver, not_empty)) {
                leaver = leaver.parent_path();
            }
        }
    }

    static void copy_if_changed(const fs::path& source, const fs::path& copy) {
        if (fs::exists(copy) && stamp_of(copy) == stamp_of(source)) return;
        const fs::file_time_type written = fs::last_write_time(source);
        fs::create_directories(copy.parent_path());
        fs::remove(copy);
        fs::copy_file(source, copy);
        fs::permissions(copy, fs::perms::owner_write, fs::perm_options::add);
        fs::last_write_time(copy, written);
    }

    fs::path from_;
    fs::path to_;
    Files files_;
};

struct StageCommand {
    std::string from{};
    std::string to{};
    std::vector<std::string> atlases{};

    void run() const {
        try {
            Stage stage{to_path(from), to_path(to)};
            for (const std::string& subfolder : atlases) stage.add_atlas(subfolder);
            stage.write();
        } catch (const fs::filesystem_error& error) {
            throw Error{error.path1().empty() ? from : to_utf8(error.path1()), 0, error.code().message()};
        }
    }
};

}  // namespace

Run declare_stage(Flags& flags) {
    const auto command = std::make_shared<StageCommand>();
    flags.text("from", command->from, "The game's asset folder")
        .text("to", command->to, "The folder that the built game reads")
        .list("[atlases]", command->atlases, "Subfolders to pack as well, each into NAME.xml");
    return [command] { command->run(); };
}

}  // namespace dunlin::cli
