#pragma once

#include <dunlin/input/input.hpp>

#include "bullets/ship.hpp"

namespace demo::bullets {

/// Turns whatever the player last took hold of into a Helm.
class Steering {
public:
    /// With a mouse or a finger the ship fires by itself.
    enum class Device : std::uint8_t { buttons, mouse, touch };

    /// For a finger. There is one under each thumb.
    static constexpr std::array<dunlin::Rect, 2> bomb_buttons{{{76, 568, 128, 128}, {1076, 568, 128, 128}}};

    Helm read(const dunlin::Input& input, dunlin::Vec2 ship);
    /// After a pause: the ship stays where it is until the pointer moves again.
    void let_go();
    Device device() const { return device_; }

private:
    void follow_mouse(const dunlin::PointerData& event, Helm& helm);
    void follow_finger(const dunlin::PointerData& event, dunlin::Vec2 ship, Helm& helm);

    Device device_{};
    bool used_buttons_{};
    std::optional<dunlin::Vec2> goal_;
};

}  // namespace demo::bullets
