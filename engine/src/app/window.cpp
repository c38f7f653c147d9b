#include "dunlin/app/window.hpp"

#include <SDL_video.h>

#include "dunlin/core/error.hpp"
#include "dunlin/core/log.hpp"
#include "render/backend/sdl_window.hpp"

namespace dunlin {
namespace {

// A window of 320x180 would be a postage stamp.
IVec2 usual_size(const AppOptions& options, const Launch& launch) {
    if (!options.pixel_art || launch.headless) return options.size;
    return options.size * std::max(1, std::min(1280 / options.size.x, 720 / options.size.y));
}

}  // namespace

Window::Window(const AppOptions& options, const Launch& launch, BackendKind kind)
    : options_{.title = options.title,
               .size = launch.window_size == IVec2{} ? usual_size(options, launch) : launch.window_size,
               .fullscreen = launch.fullscreen,
               .headless = launch.headless},
      logical_size_{options.size},
      scaling_{options.pixel_art ? Scaling::whole_number : options.scaling} {
    open(kind);
}

void Window::open(BackendKind kind) {
    backend_ = open_backend(kind, options_);
    log::debug("drawing with {} ({})", name_of(backend_->kind()), backend_->description());
}

void Window::reopen(BackendKind kind) {
    options_.fullscreen = fullscreen();
    if (!headless() && !options_.fullscreen) {
        options_.size = size();
        IVec2& position = options_.position.emplace();
        SDL_GetWindowPosition(sdl(), &position.x, &position.y);
    }
    const BackendKind earlier = backend_->kind();
    // Stopping SDL's video between the two windows would close the display, which may not open again at once.
    std::optional<SdlVideo> video;
    if (!headless()) video.emplace(false);
    backend_.reset();
    try {
        open(kind);
    } catch (const Error&) {
        open(earlier);
        throw;
    }
}

void Window::set_title(std::string_view title) {
    options_.title = title;
    if (!headless()) SDL_SetWindowTitle(sdl(), options_.title.c_str());
}

void Window::set_fullscreen(bool fullscreen) {
    if (!headless() && SDL_SetWindowFullscreen(sdl(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) != 0) {
        log::warn("cannot change to or from fullscreen: {}", SDL_GetError());
    }
}

bool Window::fullscreen() const { return !headless() && (SDL_GetWindowFlags(sdl()) & SDL_WINDOW_FULLSCREEN) != 0; }

bool Window::minimized() const {
    return !headless() && (SDL_GetWindowFlags(sdl()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

int Window::refresh_rate() const {
    SDL_DisplayMode mode{};
    if (headless() || SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(sdl()), &mode) != 0 || mode.refresh_rate < 20)
        return 60;
    // Some systems cut 59.94 or 143.9 down to a whole number, and a cap below the display's rate would drop frames.
    return (mode.refresh_rate + 1) % 12 == 0 ? mode.refresh_rate + 1 : mode.refresh_rate;
}

Viewport Window::viewport() const { return Viewport::fit(logical_size_, backend_->target_size(), scaling_); }

IVec2 Window::size() const {
    IVec2 size = backend_->target_size();
    if (!headless()) SDL_GetWindowSize(sdl(), &size.x, &size.y);
    return size;
}

}  // namespace dunlin
