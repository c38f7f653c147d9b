#pragma once

#include <optional>
#include <vector>

#include "common/art.hpp"

namespace demo {

/// A column of buttons, worked by mouse, touch, keyboard or controller.
class Buttons {
public:
    Buttons(Vec2 top_center, std::vector<std::string_view> labels)
        : top_center_{top_center}, labels_{std::move(labels)} {}

    /// The index of the one chosen in this tick.
    std::optional<int> update(const Input& input);
    void draw(Canvas& canvas, const Art& art) const;
    int focus() const { return focus_; }

private:
    Rect area_of(int index) const;
    std::optional<int> index_at(Vec2 point) const;

    Vec2 top_center_;
    std::vector<std::string_view> labels_;
    int focus_{};
};

}  // namespace demo
