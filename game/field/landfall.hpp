#pragma once

#include "common/shell.hpp"

namespace demo::field {

/// The Field's loading screen: the island from the sea. It covers the whole screen.
void draw_landfall(Canvas& canvas, const Shell& shell, float opacity = 1);

}  // namespace demo::field
