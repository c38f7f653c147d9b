#pragma once

#include <array>
#include <stdexcept>
#include <string>
#include <string_view>

#include "bullets/pattern_book.hpp"
#include "dunlin/asset/assets.hpp"
#include "support/files.hpp"

namespace dunlin::fuzz {

/// What the targets keep from one input to the next: a folder with "sheet.png" (16x16) and "grey.png" (4x4) in it.
class Workshop {
public:
    Workshop();

    /// Cuts an input at each line of "====" into the files "first", "second" and "third", which can name each other.
    void lay_out(std::string_view input) const;
    /// Replaces a file without waiting for the disk, and gives its path.
    std::string write(std::string_view name, std::string_view bytes) const;
    /// For Assets on the folder, with pages that cost little.
    AssetsOptions assets_options() const { return {.folders = {folder.path()}, .pages = {.page_size = {64, 64}}}; }

    test::TempFolder folder;
    demo::bullets::PatternBook patterns;
};

/// A promise that the engine has broken. It is no Error, so nothing takes it for a refusal.
inline void insist(bool holds, const char* promise) {
    if (!holds) throw std::logic_error{promise};
}

// Each loads the input and uses what it gave. A refusal is an Error, and anything else that goes wrong is a fault.
void try_atlas(const Workshop& workshop, std::string_view input);
void try_font(const Workshop& workshop, std::string_view input);
void try_map(const Workshop& workshop, std::string_view input);
void try_pattern(const Workshop& workshop, std::string_view input);
/// The first file is a Moving AI map, and the second its scenario.
void try_grid(const Workshop& workshop, std::string_view input);
/// A whole replay, or else its body, which is then packed with a good checksum.
void try_replay(const Workshop& workshop, std::string_view input);
/// A store's file, whose data is then offered to each of the demo's loaders.
void try_save(const Workshop& workshop, std::string_view input);
/// A sound, translations, bindings or a synth score, told apart by how it starts.
void try_small(const Workshop& workshop, std::string_view input);

struct Target {
    std::string_view name;
    void (*run)(const Workshop& workshop, std::string_view input);
};

inline constexpr std::array targets{Target{"atlases", try_atlas}, Target{"fonts", try_font},
                                    Target{"maps", try_map},      Target{"patterns", try_pattern},
                                    Target{"grids", try_grid},    Target{"replays", try_replay},
                                    Target{"saves", try_save},    Target{"small", try_small}};

}  // namespace dunlin::fuzz
