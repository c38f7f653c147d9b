#pragma once

#include <dunlin/input/input.hpp>

#include "bullets/battle.hpp"

namespace demo::bullets {

/// What the bot does with its controller. The default lets go of everything.
struct Maneuver {
    dunlin::Vec2 stick{};
    bool firing{};
    bool focused{};
    bool bombing{};

    /// What the rules would be given, for playing without an Input.
    Helm helm() const;
};

/// The bot's next move. Like a player it sees only where things are and how they move, and not their scripts.
Maneuver choose_maneuver(const Battle& battle);

/// Works the controls that are bound to the game's actions, through the same queue as a player.
void perform(const Maneuver& maneuver, dunlin::Input& input, dunlin::InputQueue& queue);

}  // namespace demo::bullets
