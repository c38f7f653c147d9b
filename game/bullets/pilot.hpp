#pragma once

#include <dunlin/input/queue.hpp>

#include "bullets/battle.hpp"

namespace demo {

/// A bot that plays with a controller's stick, through the same queue as a player.
void fly_as_bot(Battle& battle, dunlin::InputQueue& queue);

}  // namespace demo
