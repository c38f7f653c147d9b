#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <functional>

#include "dunlin/asset/assets.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/random.hpp"
#include "dunlin/render/backend.hpp"
#include "dunlin/render/canvas.hpp"
#include "render/reference.hpp"

namespace dunlin {

inline void PrintTo(Pixel p, std::ostream* out) { *out << format("({}, {}, {}, {})", p.r, p.g, p.b, p.a); }  // NOLINT
inline void PrintTo(const IRect& r, std::ostream* out) {                                                     // NOLINT
    *out << format("{}x{} at ({}, {})", r.width, r.height, r.x, r.y);
}

}  // namespace dunlin

namespace dunlin::test {

inline constexpr SpriteOptions from_corner{.pivot = pivots::top_left};

inline constexpr std::array all_backends{BackendKind::cpu, BackendKind::gl, BackendKind::sdl};
inline constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
inline constexpr float infinity = std::numeric_limits<float>::infinity();
inline constexpr std::array wild_numbers{not_a_number, infinity, -infinity, 3e38F, -1e20F, 1e12F, -3e9F,
                                         70000.0F,     1e-30F,   0.0F,      -5.0F, 20.0F,  33.3F};

/// A canvas on a headless backend, with a clear background.
struct Rig {
    Assets assets;
    Canvas canvas{assets};
    std::unique_ptr<Backend> backend;
    CanvasOptions options;
    DrawList list{};

    explicit Rig(IVec2 size = {64, 64}, BackendKind kind = BackendKind::cpu, IVec2 page_size = {512, 512})
        : assets{{.pages = {.page_size = page_size}}},
          backend{open_backend(kind, {.size = size, .headless = true})},
          options{.viewport = Viewport::fit(size, size), .background = colors::clear} {}

    void draw(const std::function<void()>& scene) {
        canvas.begin(options);
        scene();
        list = canvas.finish();
        backend->upload(assets.pages().take_uploads());
        backend->draw(list);
        assets.end_frame();
    }
    Image picture(const std::function<void()>& scene) {
        draw(scene);
        return backend->read();
    }
};

/// Opaque pixels, each unlike its neighbours.
inline Image noise(IVec2 size, std::uint64_t seed = 1) {
    Random random{seed};
    Image image{size};
    for (Pixel& pixel : image.pixels()) pixel = to_pixel(rgb(static_cast<std::uint32_t>(random.next())));
    return image;
}

/// How many whole pixels the picture's alpha adds up to.
inline float ink(const Image& image) {
    int total = 0;
    for (const Pixel pixel : image.pixels()) total += pixel.a;
    return static_cast<float>(total) / 255;
}

/// Saves a picture to look at, if DUNLIN_PICTURES names a folder.
inline void keep_picture(std::string_view name, const Image& image) {
    if (const char* folder = std::getenv("DUNLIN_PICTURES")) save_png(format("{}/{}.png", folder, name), image);
}

}  // namespace dunlin::test
