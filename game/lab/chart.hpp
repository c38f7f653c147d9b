#pragma once

#include "lab/results.hpp"

namespace demo::lab {

/// A bar for each switch: its ratio on a logarithmic scale, or on a ladder the time for a frame.
std::string to_svg(const Results& results);

}  // namespace demo::lab
