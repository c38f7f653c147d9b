#pragma once

#include <array>
#include <dunlin/core/random.hpp>

namespace demo::field {

/// Smooth seeded noise from -1 to 1, with features about one unit across.
class Noise {
public:
    explicit Noise(dunlin::Random random) {
        for (float& value : values_) value = random.uniform(-1, 1);
    }

    /// Good within 4,000 units of the origin.
    float operator()(dunlin::Vec2 point) const {
        // Turned, so that the lattice does not line up with the screen, and moved to where truncating is flooring.
        const dunlin::Vec2 at{point.x * 0.8F - point.y * 0.6F + 6000, point.x * 0.6F + point.y * 0.8F + 6000};
        const dunlin::IVec2 cell{static_cast<int>(at.x), static_cast<int>(at.y)};
        const dunlin::Vec2 within = at - to_vec2(cell);
        const dunlin::Vec2 t = within * within * (dunlin::Vec2{3, 3} - within * 2);
        const auto along = [&](int y) { return dunlin::mix(value(cell.x, y), value(cell.x + 1, y), t.x); };
        return dunlin::mix(along(cell.y), along(cell.y + 1), t.y);
    }

private:
    static constexpr unsigned side = 64;

    float value(unsigned x, unsigned y) const { return values_[y % side * side + x % side]; }

    std::array<float, std::size_t{side} * side> values_{};
};

}  // namespace demo::field
