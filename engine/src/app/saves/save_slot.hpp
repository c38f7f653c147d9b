#pragma once

#include "app/saves/save_file.hpp"
#include "dunlin/app/store.hpp"

namespace dunlin {

/// The name that a save has on the disk, without ".json". It is one harmless part of a path on every system.
std::string file_stem_of(std::string_view name);

/// The files of one save: its own, and those set aside. Whatever the disk refuses throws Error.
class SaveSlot {
public:
    using OnProblem = Callback<void(StoreProblem::Kind, std::string_view text)>;

    SaveSlot(std::string folder, std::string stem, OnProblem report);

    /// The save that a game of this version can use, after setting aside one that it cannot, and taking back one that
    /// an older game set aside. Unless it throws, the file is then safe to replace.
    std::optional<SaveFile> claim(int version) const;
    /// The same save as it stands, with nothing moved or reported.
    std::optional<SaveFile> peek(int version) const;
    bool exists(std::optional<int> version) const;
    void write(std::string_view bytes) const;
    void remove() const;
    void set_aside_damaged(std::string_view cause) const;

private:
    struct Waiting {
        std::string path{};
        SaveFile save{};
    };

    std::vector<Waiting> waiting_for(int version) const;
    std::string set_aside(const std::string& path, std::string_view reason) const;

    std::string folder_;
    std::string stem_;
    std::string path_;
    OnProblem report_;
};

}  // namespace dunlin
