#pragma once

#include <dunlin/asset/image.hpp>

#include "field/island.hpp"

namespace demo {

/// Paints the ground of an Island, which it borrows. Any thread may call it.
class Painter {
public:
    static constexpr int max_width = 1024;

    explicit Painter(const Island& island);

    /// Fills `image` with the world from `origin` on, without allocating.
    /// Pictures join exactly when their origins are a multiple of 4 apart.
    void paint(Image& image, IVec2 origin) const;
    /// The whole island, `side` pixels across.
    Image chart(int side) const;

private:
    void wash(Image& image, IVec2 origin) const;
    void decorate(Image& image, IVec2 origin) const;

    const Island& island_;
    std::vector<std::uint32_t> grain_;
};

}  // namespace demo
