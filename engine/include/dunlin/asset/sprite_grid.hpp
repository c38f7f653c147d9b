#pragma once

#include <optional>
#include <vector>

#include "dunlin/asset/animation.hpp"
#include "dunlin/asset/sprite.hpp"
#include "dunlin/core/color.hpp"

namespace dunlin {

/// How a plain sheet is divided, in pixels. A partial cell at the right or bottom edge is dropped.
struct SpriteGridOptions {
    IVec2 cell_size{};                 ///< Zero makes the whole image one cell.
    int margin{};                      ///< Above and to the left of the first cell.
    int spacing{};                     ///< Between neighbouring cells.
    std::optional<Color> color_key{};  ///< Opaque pixels of this colour become clear.
    Vec2 pivot{pivots::center};
    std::optional<Filter> filter{};  ///< By default, the game's.
    bool mipmaps{};                  ///< As in SpriteOptions.
};

/// The cells of a plain sheet. A blank cell has a sprite of the same size, which takes no space and draws nothing.
struct SpriteGrid {
    std::vector<Sprite> cells{};  ///< Row by row from the top left.
    int columns{};
    int rows{};
    IVec2 cell_size{};
    IVec2 image_size{};

    /// A cell that is not there throws Error.
    Sprite operator[](int index) const;
    /// An animation of `count` cells from `first` on. A cell that is not there throws Error.
    Clip clip(int first, int count, const ClipOptions& options = {}) const;
};

}  // namespace dunlin
