#pragma once

#include "dunlin/core/time.hpp"

namespace dunlin {

/// How input feels. Distances are logical, and times are rounded up to whole ticks.
struct InputOptions {
    float dead_zone{0.2F};                                     ///< The share of a stick's travel that counts as rest.
    float trigger_dead_zone{0.1F};                             ///< The same for a trigger.
    float mouse_slop{6};                                       ///< How far a press may stray before it is a drag.
    float touch_slop{12};                                      ///< The same for a finger.
    float double_tap_distance{32};                             ///< The most between the two presses.
    float fling_speed{300};                                    ///< The least, in units a second.
    Duration double_tap_time{std::chrono::milliseconds{300}};  ///< From the first release to the second press.
    Duration long_press_time{std::chrono::milliseconds{500}};
    Duration repeat_delay{std::chrono::milliseconds{400}};  ///< Until repeated() first repeats.
    Duration repeat_interval{std::chrono::milliseconds{50}};
};

}  // namespace dunlin
