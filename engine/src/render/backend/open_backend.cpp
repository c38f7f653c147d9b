#include <array>
#include <filesystem>

#include "dunlin/core/error.hpp"
#include "dunlin/core/log.hpp"
#include "render/backend/backends.hpp"

namespace dunlin {
namespace {

// Starting GL only to find that it is software costs a tenth of a second and tens of megabytes.
bool may_have_gpu() {
#if defined(__linux__) && !defined(__ANDROID__)
    return std::ranges::any_of(std::array{"/dev/dri", "/dev/nvidiactl", "/dev/dxg"}, [](const char* device) {
        std::error_code ignored;
        return std::filesystem::exists(device, ignored);
    });
#else
    return true;
#endif
}

bool is_software(std::string_view description) {
    return std::ranges::any_of(
        std::array{"llvmpipe", "softpipe", "SwiftShader", "Software Ras"},
        [description](const char* name) { return description.find(name) != std::string_view::npos; });
}

std::unique_ptr<Backend> open_on_gpu(const WindowOptions& options) {
    for (const BackendKind kind : {BackendKind::gl, BackendKind::sdl}) {
        try {
            std::unique_ptr<Backend> backend = open_backend(kind, options);
            return is_software(backend->description()) ? nullptr : std::move(backend);
        } catch (const Error& error) {
            log::debug("{}", error.what());
        }
    }
    return nullptr;
}

}  // namespace

std::unique_ptr<Backend> open_backend(BackendKind kind, const WindowOptions& options) {
    if (std::min(options.size.x, options.size.y) < 1 || image_size_fault(options.size)) {
        throw Error{format("a window cannot be {}x{}: the limits are 1 to {} pixels a side and {} in all",
                           options.size.x, options.size.y, max_image_side, max_image_pixels)};
    }
    if (kind == BackendKind::automatic) {
        std::unique_ptr<Backend> on_gpu = may_have_gpu() ? open_on_gpu(options) : nullptr;
        return on_gpu ? std::move(on_gpu) : open_cpu_backend(options);
    }
    try {
        if (kind == BackendKind::gl) return open_gl_backend(options);
        return kind == BackendKind::sdl ? open_sdl_backend(options) : open_cpu_backend(options);
    } catch (const Error& error) {
        throw Error{format("the {} backend cannot start: {}", name_of(kind), error.what())};
    }
}

}  // namespace dunlin
