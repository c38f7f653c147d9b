#pragma once

namespace dunlin::test {

/// What SDL's offscreen driver cannot be made to do. While one exists, it changes what SDL tells the engine, and
/// counts what the engine asks SDL and OpenGL to draw.
struct Desktop {
    Desktop();
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;
    ~Desktop();

    int pixels_per_unit{1};  ///< The window keeps its pixels, and has fewer units.
    bool minimized{};
    bool azerty{};
    int draw_calls{};
};

}  // namespace dunlin::test
