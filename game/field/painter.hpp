#pragma once

#include <dunlin/asset/image.hpp>

#include "field/island.hpp"

namespace demo::field {

/// Paints the ground of an Island, which it borrows. Any thread may call it.
class Painter {
public:
    explicit Painter(const Island& island);

    /// Fills `image` with the world from `origin` on, without allocating.
    /// Pictures join exactly. Origins and sides are multiples of 8, and the width is at most 256.
    void paint(Image& image, IVec2 origin) const;
    /// The whole island, `side` pixels across.
    Image chart(int side) const;

private:
    void add_grain(Image& image, IVec2 origin) const;
    void decorate(Image& image, IVec2 origin) const;
    void add_shadows(Image& image, IVec2 origin) const;

    const Island& island_;
    std::vector<std::uint32_t> grain_;
};

}  // namespace demo::field
