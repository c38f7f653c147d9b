#pragma once

#include "dunlin/render/backend.hpp"

namespace dunlin {

std::unique_ptr<Backend> open_gl_backend(const WindowOptions& options);
std::unique_ptr<Backend> open_sdl_backend(const WindowOptions& options);
std::unique_ptr<Backend> open_cpu_backend(const WindowOptions& options);

}  // namespace dunlin
