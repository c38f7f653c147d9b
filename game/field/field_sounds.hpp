#pragma once

#include <dunlin/audio/audio.hpp>

#include "field/field.hpp"

namespace demo::field {

struct FieldSound {
    std::string_view name{};
    PlayOptions style{};
};

/// What an event sounds like from the middle of `view`, if it can be heard. `random` varies the pitch.
std::optional<FieldSound> sound_of(const Field::Event& event, const Rect& view, Random& random);

}  // namespace demo::field
