#pragma once

#include <dunlin/input/queue.hpp>
#include <dunlin/render/camera.hpp>

#include "field/field.hpp"

namespace demo::field {

/// A bot that follows the arrow and fights what it meets, clicking through the same queue as a player's mouse.
void scout_as_bot(const Field& field, const Camera& camera, InputQueue& queue);

}  // namespace demo::field
