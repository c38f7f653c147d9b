#include "app/saves/save_slot.hpp"

#include <algorithm>

#include "core/disk.hpp"
#include "core/path.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/file.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin {
namespace {

namespace fs = std::filesystem;
using Kind = StoreProblem::Kind;

constexpr std::size_t max_name_size = 64;

bool is_windows_device(std::string_view name) {
    const bool numbered = name.size() == 4 && name[3] >= '0' && name[3] <= '9';
    if (numbered) return name.starts_with("com") || name.starts_with("lpt");
    return name == "con" || name == "prn" || name == "aux" || name == "nul";
}

// A file that cannot even be looked at counts as present, so that reading it reports why.
bool is_present(const std::string& path) {
    std::error_code failure;
    return fs::symlink_status(to_path(path), failure).type() != fs::file_type::not_found;
}

std::optional<SaveFile> read_if_usable(const std::string& path, int version) {
    try {
        SaveFile save = decode_save(path, read_file(path));
        if (!save.newer_than(version)) return save;
    } catch (const Error&) {
        return std::nullopt;
    }
    return std::nullopt;
}

}  // namespace

std::string file_stem_of(std::string_view name) {
    if (name.empty() || name.size() > max_name_size) {
        throw Error{format("the name of a save must have from 1 to {} bytes", max_name_size)};
    }
    const std::string lower = lowercase(name);
    std::string stem;
    for (const char c : lower) {
        const bool plain = (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '-' || c == '_';
        if (plain && !(stem.empty() && is_windows_device(lower))) {
            stem += c;
        } else {
            stem += format("%{:02x}", static_cast<unsigned char>(c));
        }
    }
    return stem;
}

SaveSlot::SaveSlot(std::string folder, std::string stem, OnProblem report)
    : folder_{std::move(folder)},
      stem_{std::move(stem)},
      path_{format("{}/{}.json", folder_, stem_)},
      report_{std::move(report)} {}

std::optional<SaveFile> SaveSlot::claim(int version) const {
    std::optional<SaveFile> save;
    if (is_present(path_)) {
        std::string bytes = read_file(path_);
        try {
            save = decode_save(stem_ + ".json", std::move(bytes));
        } catch (const Error& error) {
            set_aside_damaged(error.what());
        }
    }
    if (save && save->newer_than(version)) {
        report_(Kind::newer, format("{}.json is from a newer version of the game, and is kept for it as {}", stem_,
                                    set_aside(path_, "newer")));
        save.reset();
    }
    for (Waiting& waiting : waiting_for(version)) {
        if (save && save->version > waiting.save.version) {
            set_aside(waiting.path, "older");
            continue;
        }
        if (save) {
            report_(Kind::restored,
                    format("{}.json is back as this version left it, and an older version's is kept as {}", stem_,
                           set_aside(path_, "older")));
        }
        std::error_code failure;
        fs::rename(to_path(waiting.path), to_path(path_), failure);
        if (failure) throw Error{waiting.path, 0, format("cannot be taken back: {}", failure.message())};
        save = std::move(waiting.save);
    }
    return save;
}

std::optional<SaveFile> SaveSlot::peek(int version) const {
    std::optional<SaveFile> save = read_if_usable(path_, version);
    for (Waiting& waiting : waiting_for(version)) {
        if (!save || save->version <= waiting.save.version) save = std::move(waiting.save);
    }
    return save;
}

bool SaveSlot::exists(std::optional<int> version) const {
    return is_present(path_) || !waiting_for(version.value_or(std::numeric_limits<int>::max())).empty();
}

void SaveSlot::write(std::string_view bytes) const {
    std::error_code failure;
    fs::create_directories(to_path(folder_), failure);
    if (failure) throw Error{folder_, 0, format("cannot be made: {}", failure.message())};
    // A player may have linked the file to a synchronised folder, and what the link leads to must be replaced whole.
    const fs::path target = fs::canonical(to_path(path_), failure);
    write_file(failure ? path_ : to_utf8(target), bytes);
}

void SaveSlot::remove() const {
    std::error_code failure;
    if (is_present(path_)) fs::remove(to_path(path_), failure);
    if (failure) throw Error{path_, 0, format("cannot be removed: {}", failure.message())};
}

void SaveSlot::set_aside_damaged(std::string_view cause) const {
    report_(Kind::damaged, format("a damaged save was set aside as {} ({})", set_aside(path_, "damaged"), cause));
}

// Those that an older game set aside and this one can read, oldest version first.
std::vector<SaveSlot::Waiting> SaveSlot::waiting_for(int version) const {
    std::vector<Waiting> found;
    const std::string prefix = stem_ + ".newer-";
    std::error_code failure;
    for (fs::directory_iterator file{to_path(folder_), failure}, end; !failure && file != end;
         file.increment(failure)) {
        if (!to_utf8(file->path().filename()).starts_with(prefix)) continue;
        std::string path = to_utf8(file->path());
        if (auto save = read_if_usable(path, version)) found.push_back({std::move(path), *std::move(save)});
    }
    std::ranges::sort(found, [](const Waiting& a, const Waiting& b) {
        return a.save.version != b.save.version ? a.save.version < b.save.version : natural_less(a.path, b.path);
    });
    return found;
}

std::string SaveSlot::set_aside(const std::string& path, std::string_view reason) const {
    for (int number = 1;; ++number) {
        std::string name = format("{}.{}-{}.json", stem_, reason, number);
        const std::error_code failure = rename_unless_taken(to_path(path), to_path(folder_) / name);
        if (!failure) return name;
        if (failure != std::errc::file_exists) {
            throw Error{path, 0, format("is {} and cannot be set aside: {}", reason, failure.message())};
        }
    }
}

}  // namespace dunlin
