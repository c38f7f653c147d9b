#pragma once

#include "dunlin/app/options.hpp"

namespace dunlin {

/// The game's window, and the backend that draws in it. Headless, changing it does nothing.
class Window {
public:
    Window(const AppOptions& options, const Launch& launch, BackendKind kind);

    void set_title(std::string_view title);
    /// F11 and Alt+Enter switch it too.
    void set_fullscreen(bool fullscreen);
    bool fullscreen() const;
    bool minimized() const;
    bool headless() const { return options_.headless; }
    /// In hertz, or 60 if the display does not say.
    int refresh_rate() const;

    /// Where the logical screen lies now.
    Viewport viewport() const;
    /// In window units, as SDL gives mouse positions. On a high-DPI display one is several pixels.
    IVec2 size() const;

    Backend& backend() const { return *backend_; }
    /// For what Dunlin does not wrap. Null when headless. A change of backend makes a new one.
    SDL_Window* sdl() const { return headless() ? nullptr : backend_->window(); }

private:
    friend class MainLoop;
    /// Closes the window, and opens one like it. Every texture is lost, even if that fails and the old kind returns.
    void reopen(BackendKind kind);
    void open(BackendKind kind);

    WindowOptions options_;
    std::unique_ptr<Backend> backend_;
    IVec2 logical_size_;
    Scaling scaling_;
};

}  // namespace dunlin
