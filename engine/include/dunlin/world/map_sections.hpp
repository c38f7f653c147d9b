#pragma once

#include <memory>
#include <string>

#include "dunlin/asset/assets.hpp"

namespace dunlin {

class Canvas;

/// Makes the picture of the section at a column and row. It runs on a background thread, so it must not touch what
/// the game is changing. Sections on the right and bottom edges may be cut short or padded.
using SectionSource = Callback<Image(IVec2 section)>;

/// Reads sections from assets named like "map/{x}_{y}.jpg" or "map/r{y:02}c{x:02}.png", counting from `first_number`.
SectionSource section_files(const Assets& assets, std::string_view pattern, int first_number = 0);

struct MapSectionsOptions {
    IVec2 size{};                    ///< Of the whole picture, in pixels: at most 4,194,304 a side.
    IVec2 section_size{512, 512};    ///< In pixels: from 16 to 4,096 a side.
    Vec2 position{};                 ///< Of the picture's top left corner in the world.
    float density{1};                ///< Pixels of the picture to one unit of the world.
    float look_ahead{384};           ///< How far around the view to load early, in world units, up to 2,048 pixels.
    int pixels_per_frame{1 << 19};   ///< How much goes to the backend in a frame. A larger section takes several.
    bool wait_for_view{};            ///< draw() waits for a late section in view, instead of leaving a hole.
    std::optional<Filter> filter{};  ///< By default, the game's.
};

/// A painted map too large to load. It keeps only the sections around one view, in textures that it reuses.
/// Of a view that spans more than 8,192 of its pixels, only that much in the middle is shown.
/// If a section cannot be made, the next draw() or finish() throws its Error, and that section stays blank.
class MapSections {
public:
    /// `assets` and `jobs` must outlive it. It loads nothing yet.
    MapSections(Assets& assets, JobQueue& jobs, SectionSource source, const MapSectionsOptions& options);
    MapSections(const MapSections&) = delete;
    MapSections& operator=(const MapSections&) = delete;
    ~MapSections();

    /// Call it once a frame, through the camera. It also keeps the loading going.
    void draw(Canvas& canvas);
    /// Waits until all of `view` can be drawn, as at the start or after a teleport. It runs the job queue meanwhile.
    void finish(const Rect& view);
    /// The `map-streaming` switch. While it is off, every section is loaded and kept, and finish() waits for them all.
    void set_streaming(bool streaming);

    /// The picture's place in the world.
    Rect bounds() const;
    /// True if drawing `view` would leave no hole that is still to be filled.
    bool ready(const Rect& view) const;
    /// How many sections have a texture.
    int slots() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace dunlin
