#pragma once

#include <SDL_surface.h>

#include <memory>

#include "asset/premultiply.hpp"
#include "dunlin/asset/image.hpp"

namespace dunlin {

using SdlStream = std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)>;
using SdlSurface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

inline SdlStream stream_of(std::string_view bytes) {
    return {SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), SDL_RWclose};
}

/// From a surface with four bytes to a pixel, as far as the two overlap.
inline void convert_rows(const SDL_Surface& surface, Image& image, Alpha alpha, ChannelOrder order) {
    const IRect shared = image.bounds().clipped({0, 0, surface.w, surface.h});
    for (int y = 0; y < shared.height; ++y) {
        convert_to_pixels(static_cast<const char*>(surface.pixels) + y * surface.pitch,
                          image.pixels().subspan(y * image.size().x, shared.width), alpha, order);
    }
}

}  // namespace dunlin
