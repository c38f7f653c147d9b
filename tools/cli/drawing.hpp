#pragma once

#include "dunlin/asset/assets.hpp"
#include "dunlin/render/backend.hpp"
#include "dunlin/render/canvas.hpp"

namespace dunlin::cli {

/// What `draw` puts on a clear ground, at 1:1. It takes the uploads of `assets`, so it works once.
inline Image draw_to_image(Assets& assets, IVec2 size, const Callback<void(Canvas&)>& draw) {
    Canvas canvas{assets};
    canvas.begin({.viewport = Viewport::fit(size, size), .background = colors::clear});
    draw(canvas);
    const DrawList list = canvas.finish();
    const auto backend = open_backend(BackendKind::cpu, {.size = size, .headless = true});
    backend->upload(assets.pages().take_uploads());
    backend->draw(list);
    return backend->read();
}

}  // namespace dunlin::cli
