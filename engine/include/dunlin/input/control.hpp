#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "dunlin/core/error.hpp"
#include "dunlin/input/keys.hpp"

namespace dunlin {

/// Anything that can be pressed: a key, a mouse or controller button, a trigger, or one direction of a stick.
class Control {
public:
    enum class Kind : std::uint8_t { key, mouse_button, pad_button, axis_positive, axis_negative };

    constexpr Control(Key key) : Control{Kind::key, static_cast<int>(key)} {}
    constexpr Control(MouseButton button) : Control{Kind::mouse_button, static_cast<int>(button)} {}
    constexpr Control(PadButton button) : Control{Kind::pad_button, static_cast<int>(button)} {}
    /// A trigger, or a stick pushed right or down.
    constexpr Control(PadAxis axis) : Control{Kind::axis_positive, static_cast<int>(axis)} {}
    /// A stick pushed left or up.
    static constexpr Control negative(PadAxis axis) { return {Kind::axis_negative, static_cast<int>(axis)}; }

    /// Binds it for one player. Otherwise keys and the mouse are player 0's, and each player has their own controller.
    constexpr Control for_player(int player) const {
        if (player < 0 || player >= max_players) throw Error{"players count from 0 to max_players - 1"};
        Control owned = *this;
        owned.player_ = static_cast<std::int8_t>(player);
        return owned;
    }

    constexpr Kind kind() const { return kind_; }
    /// The value of the Key, MouseButton, PadButton or PadAxis.
    constexpr int code() const { return code_; }
    constexpr bool on_pad() const { return kind_ >= Kind::pad_button; }
    /// What for_player() was given.
    constexpr std::optional<int> player() const { return player_ < 0 ? std::nullopt : std::optional<int>{player_}; }

    /// For saving, the same in every layout: "z", "mouse:left", "pad:a", "pad:left_x-", "w@1".
    std::string name() const;
    /// From a name() in any letter case. An unknown one throws Error.
    static Control named(std::string_view name);
    /// For showing to the player, in their keyboard layout.
    std::string label() const;

    friend constexpr bool operator==(Control, Control) = default;

private:
    constexpr Control(Kind kind, int code) : kind_{kind}, code_{static_cast<std::uint16_t>(code)} {}

    Kind kind_;
    std::int8_t player_{-1};
    std::uint16_t code_;
};

}  // namespace dunlin
