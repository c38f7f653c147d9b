#pragma once

#include <optional>
#include <vector>

#include "dunlin/core/rect.hpp"

namespace dunlin {

/// Hands out rectangles of a page in rows of similar height, and takes them back.
class Shelves {
public:
    explicit Shelves(IVec2 size) : size_{size}, shelves_{{.y = 0, .height = size.y}} {}

    /// The top-left corner, or nothing if there is no room.
    std::optional<IVec2> allocate(IVec2 size);
    void free(const IRect& area);

private:
    struct Gap {
        int x{};
        int width{};
    };
    /// Shelves tile the page from top to bottom. An unused one can be cut to any height.
    struct Shelf {
        int y{};
        int height{};
        int used{};
        std::vector<Gap> gaps{};
    };

    std::optional<IVec2> take_from_used(IVec2 size, int tallest);
    std::optional<IVec2> open_shelf(IVec2 size);
    std::optional<IVec2> open_inset(IVec2 size);
    static IVec2 take(Shelf& shelf, std::vector<Gap>::iterator gap, int width);
    void free_own(const IRect& area);

    IVec2 size_;
    IVec2 corner_;  ///< In the Shelves that this one is an inset of.
    std::vector<Shelf> shelves_;
    std::vector<Shelves> insets_;
};

}  // namespace dunlin
