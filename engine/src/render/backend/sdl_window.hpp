#pragma once

#include <SDL.h>

#include <memory>

#include "dunlin/render/backend.hpp"

namespace dunlin {

/// Throws an Error with SDL's own account of what went wrong.
[[noreturn]] void fail_with_sdl_error(std::string_view action);

template <auto Destroy>
struct SdlDeleter {
    template <typename T>
    void operator()(T* object) const {
        Destroy(object);
    }
};
template <typename T, auto Destroy>
using SdlPointer = std::unique_ptr<T, SdlDeleter<Destroy>>;

/// Keeps SDL's video running.
class SdlVideo {
public:
    /// Unless headless, it throws where SDL would quietly run with nothing to show on.
    explicit SdlVideo(bool headless);
    SdlVideo(const SdlVideo&) = delete;
    SdlVideo& operator=(const SdlVideo&) = delete;
    ~SdlVideo();
};

using WindowPointer = SdlPointer<SDL_Window, SDL_DestroyWindow>;

/// Needs an SdlVideo that outlives it.
WindowPointer create_window(const WindowOptions& options, Uint32 flags);

}  // namespace dunlin
