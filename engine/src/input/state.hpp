#pragma once

#include <string>

#include "dunlin/input/actions.hpp"
#include "input/buttons.hpp"
#include "input/gestures.hpp"
#include "input/pointer_stream.hpp"

namespace dunlin {

/// What an Input and its PlayerInputs share. It never moves.
struct InputState {
    /// The tick in which each player last consumed a press.
    using Consumed = std::array<std::int64_t, max_players>;

    TickTime time{};
    InputOptions options{};
    Actions actions{};
    Buttons buttons{};
    PointerStream pointers{};
    GestureRecognizer gestures{time, options};
    std::string text{};
    bool lost_focus{};
    std::vector<Consumed> consumed{};  ///< By action.
};

}  // namespace dunlin
