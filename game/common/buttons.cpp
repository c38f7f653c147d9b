#include "common/buttons.hpp"

namespace demo {

std::optional<int> Buttons::update(const Input& input) {
    const int count = static_cast<int>(labels_.size());
    if (input.repeated("down")) focus_ = (focus_ + 1) % count;
    if (input.repeated("up")) focus_ = (focus_ + count - 1) % count;
    if (input.pointer_moved()) focus_ = index_at(input.pointer()).value_or(focus_);
    for (const Gesture& gesture : input.gestures()) {
        // A slow press is still a press of the button.
        const bool presses = gesture.kind == Gesture::Kind::tap || gesture.kind == Gesture::Kind::long_press;
        if (presses && gesture.button == MouseButton::left && index_at(gesture.position))
            return index_at(gesture.position);
    }
    return input.pressed("confirm") ? std::optional{focus_} : std::nullopt;
}

void Buttons::draw(Canvas& canvas, const Art& art) const {
    for (int i = 0; i < std::ssize(labels_); ++i) {
        const bool focused = i == focus_;
        canvas.nine_patch(art.atlas["button"], area_of(i), Insets::all(18), focused ? palette::amber : palette::slate);
        canvas.text(labels_[i], {.position = area_of(i).center() - Vec2{0, 2},
                                 .font = art.body,
                                 .size = body_size,
                                 .color = focused ? palette::night : palette::paper,
                                 .pivot = pivots::center});
    }
}

Rect Buttons::area_of(int index) const {
    return {top_center_.x - 170, top_center_.y + 68 * static_cast<float>(index), 340, 58};
}

std::optional<int> Buttons::index_at(Vec2 point) const {
    for (int i = 0; i < std::ssize(labels_); ++i) {
        if (area_of(i).contains(point)) return i;
    }
    return std::nullopt;
}

}  // namespace demo
