#pragma once

#include "asset/cutouts.hpp"
#include "dunlin/asset/assets.hpp"

namespace dunlin {

/// Decodes each file in the background, offers its images to `cutouts`, and then has `assets` load it.
Task load_in_turn(Assets& assets, Cutouts& cutouts, JobQueue& jobs, std::vector<std::string> names, int priority);

}  // namespace dunlin
