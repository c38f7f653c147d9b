#pragma once

#include "cases.hpp"
#include "dunlin/render/backend.hpp"
#include "workload.hpp"

// Each side runs one whole frame: move, clear, draw, finish.
namespace dunlin::bench {

/// With a `screenshot` path, it saves its first frame there.
Side dunlin_side(const Workload& workload, BackendKind backend, const BackendOptions& options = {},
                 const std::string& screenshot = {});
Side sdl_geometry_side(const Workload& workload);
Side sdl_software_side(const Workload& workload);
Side pixman_side(const Workload& workload);

/// The peers that this build has for a workload on a backend.
std::vector<Side> peers_of(const Workload& workload, BackendKind backend);

}  // namespace dunlin::bench
