#include "dunlin/asset/sprite_grid.hpp"

#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"

namespace dunlin {

Sprite SpriteGrid::operator[](int index) const {
    if (index < 0 || index >= std::ssize(cells)) {
        throw Error{format("a grid of {} columns and {} rows has no cell {}", columns, rows, index)};
    }
    return cells[index];
}

Clip SpriteGrid::clip(int first, int count, const ClipOptions& options) const {
    const Duration each = seconds(1.0 / options.frames_per_second.value_or(default_frames_per_second));
    Clip made{.playback = options.playback.value_or(Playback::loop)};
    for (int i = 0; i < count; ++i) made.frames.push_back({(*this)[first + i], each});
    return made;
}

}  // namespace dunlin
