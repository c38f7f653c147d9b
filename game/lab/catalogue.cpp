#include "lab/catalogue.hpp"

namespace demo::lab {
namespace {

constexpr double overload_ms = 30;
// A little under a sixtieth of a second, since half of all frames take longer than the median.
constexpr double sixty_fps_ms = 15.5;

constexpr std::array all_plans{
    Plan{.name = "batching",
         .title = "Batching",
         .story = "Every bird of this murmuration is a sprite. Batched, the whole flock goes out in one call; "
                  "otherwise each bird makes the trip alone.",
         .make = make_murmuration,
         .backdrop = Backdrop::sky,
         .load = {"Birds", 500, 6000, 100'000}},
    Plan{.name = "atlas",
         .title = "One atlas",
         .story = "Three kinds of fish are drawn in turn. On one shared page they make a single batch; with a texture "
                  "each, every fish breaks it.",
         .make = make_shoal,
         .backdrop = Backdrop::deep,
         .load = {"Fish", 200, 2000, 50'000}},
    Plan{.name = "texture-sort",
         .title = "Sorting by texture",
         .story = "Leaves and petals alternate, and with the atlas held off each kind has its own texture. Their order "
                  "does not matter, so sorting makes two batches of them.",
         .make = make_leaves,
         .backdrop = Backdrop::sky,
         .load = {"Leaves", 200, 2000, 50'000},
         .held = {"atlas", "off"}},
    Plan{.name = "bitmap-font",
         .title = "Text from the atlas",
         .story = "Every crab carries its health over its head. Glyphs from the atlas join the crabs' batch; a texture "
                  "for each string breaks it twice for every crab.",
         .make = make_crabs,
         .backdrop = Backdrop::sands,
         .load = {"Crabs", 20, 200, 2000}},
    Plan{.name = "cached-shapes",
         .title = "Baked shapes",
         .story = "Each bullet is three smooth circles. Baked once, it is a single small sprite; drawn live, it is "
                  "dozens of triangles in every frame.",
         .make = make_bullets,
         .backdrop = Backdrop::deep,
         .load = {"Shots", 200, 1500, 20'000}},
    Plan{.name = "frame-split",
         .title = "Splitting work",
         .story = "Every few seconds each block paints itself a new face. Split, the work takes a slice of many "
                  "frames; in one piece, it freezes the game.",
         .make = make_mosaic,
         .backdrop = Backdrop::deep,
         .load = {"Pieces", 500, 3500, 6000},
         .measure = Measure::worst_frame},
    Plan{.name = "frame-skip",
         .title = "Skipping draws",
         .story = "This aurora takes too long to draw, and catching up is held off. Dropping some draws lets the ticks "
                  "keep time; drawing every frame slows the game.",
         .make = make_aurora,
         .backdrop = Backdrop::sky,
         .load = {"Motes", 1000, 20'000, 4'000'000, overload_ms},
         .measure = Measure::game_speed,
         .held = {"catch-up", "off"}},
    Plan{.name = "catch-up",
         .title = "Catching up",
         .story = "This whirlpool takes too long to draw, and no draw is skipped. Several ticks in a frame keep it "
                  "turning at full speed; one tick a frame slows it.",
         .make = make_galaxy,
         .backdrop = Backdrop::deep,
         .load = {"Motes", 1000, 20'000, 4'000'000, overload_ms},
         .measure = Measure::game_speed,
         .held = {"frame-skip", "off"}},
    Plan{.name = "flat-scene",
         .title = "A flat scene",
         .story = "Reeds stand still, and only the fireflies need ticks. Flat arrays are read straight through; a tree "
                  "of objects tells every node of every frame.",
         .make = make_reed_beds,
         .load = {"Reeds", 3000, 30'000, 300'000}},
    Plan{.name = "culling",
         .title = "Culling",
         .story = "Most of this forest lies far beyond the screen. Culling drops those trees at once; otherwise all of "
                  "them are sent to be drawn.",
         .make = make_pines,
         .load = {"Trees", 5000, 50'000, 500'000}},
    Plan{.name = "camera",
         .title = "One camera",
         .story = "The view flies over a wide wood. A camera moves it all with one transform; without one, every "
                  "tree's position is rewritten in every frame.",
         .make = make_willows,
         .load = {"Trees", 5000, 50'000, 500'000}},
    Plan{.name = "sleep",
         .title = "Sleeping actors",
         .story = "Waders forage along every shore of the estuary. With sleep, only those in or near the outlined "
                  "screen are simulated; without it, all are, seen or not.",
         .make = make_waders,
         .load = {"Birds", 2000, 20'000, 200'000},
         .measure = Measure::tick_time},
    Plan{.name = "map-streaming",
         .title = "Streaming a map",
         .story = "This map is one huge painting, cut into sections. Streaming keeps only those around the view; "
                  "otherwise every one stays in memory.",
         .make = make_chart,
         .load = {"Map width", 3000, 6000, 10'000},
         .measure = Measure::memory},
    Plan{.name = "jump-points",
         .title = "Jump points",
         .story = "Boats look for the shortest way between the islands. Jump points leap over open water; plain A* "
                  "visits it cell by cell, for a way just as short.",
         .make = make_voyages,
         .load = {"Searches a tick", 1, 4, 40},
         .measure = Measure::tick_time},
    Plan{.name = "event-pool",
         .title = "Pooled events",
         .story = "Ten fingers move without rest, and every move is an event. The pool hands out the same few again; "
                  "without it, each is allocated and thrown away.",
         .make = make_touches,
         .backdrop = Backdrop::deep,
         .load = {"Moves a tick", 10, 40, 60},
         .measure = Measure::tick_time},
    Plan{.name = "simd",
         .title = "Vector instructions",
         .story = "These jellyfish are scaled, turned and blended. The cpu backend paints many pixels with each "
                  "instruction, or one at a time; the others are unaffected.",
         .make = make_jellies,
         .backdrop = Backdrop::deep,
         .load = {"Jellyfish", 50, 600, 5000}},
    Plan{.name = "threads",
         .title = "Every core",
         .story = "Each lantern lays its glow over the others. The cpu backend shares the screen's tiles among all the "
                  "cores, or leaves them to one; the others are unaffected.",
         .make = make_lanterns,
         .backdrop = Backdrop::sky,
         .load = {"Lanterns", 100, 1000, 10'000}},
    Plan{.name = "occlusion",
         .title = "Hidden pixels",
         .story = "The lily pads lie many deep. The cpu backend skips whatever an opaque pad will cover, or paints it "
                  "all from the bottom up; the others are unaffected.",
         .make = make_lily_pads,
         .backdrop = Backdrop::deep,
         .load = {"Lily pads", 200, 2000, 20'000}},
    Plan{.name = "still-frames",
         .title = "A still picture",
         .story = "These lanterns have stopped, as if the game were paused. A frame that is just like the last is "
                  "left on the screen; otherwise it is painted all over again.",
         .make = make_still_lanterns,
         .load = {"Lanterns", 100, 1000, 10'000}},
    Plan{.name = "bunny-mark",
         .title = "Bunny mark",
         .story = "Hares keep arriving until a frame only just fits in a sixtieth of a second. Turn the optimisations "
                  "off, and see how many have to leave.",
         .make = make_hares,
         .backdrop = Backdrop::sky,
         .load = {"Hares", 10, 1000, 4'000'000, sixty_fps_ms},
         .measure = Measure::sprites,
         .held = {"skip-policy", "never"},
         .flips_all = true},
    Plan{.name = mixture_name,
         .title = "All at once",
         .story = "A map, a forest, actors, searches, labels and bullets, as a real game would mix them. Here every "
                  "optimisation goes off together.",
         .make = make_mixture,
         .load = {"Load, in percent", 25, 100, 500},
         .flips_all = true},
};

}  // namespace

std::span<const Plan> plans() { return all_plans; }

const Plan& plan_named(std::string_view name) {
    Suggestion suggestion{name};
    for (const Plan& plan : all_plans) {
        if (plan.name == name) return plan;
        suggestion.consider(plan.name);
    }
    throw Error{format("there is no switch or experiment named '{}'{}", name, suggestion.text())};
}

}  // namespace demo::lab
