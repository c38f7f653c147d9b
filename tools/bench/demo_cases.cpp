#include <SDL_stdinc.h>

#include <array>
#include <nlohmann/json.hpp>

#include "cases.hpp"
#include "dunlin/core/file.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/log.hpp"
#include "machine.hpp"

namespace dunlin::bench {
namespace {

struct DemoScene {
    std::string_view name{};
    std::string_view flags{};
    int frames{120};  ///< Few, since the baseline is slow.
};

constexpr std::array scenes{
    DemoScene{"the title screen", ""},
    DemoScene{"Blocks", "--scene blocks --autoplay"},
    DemoScene{"a 50x70 board", "--board 50x70"},
    DemoScene{"Bullets, hard", "--scene bullets --difficulty hard --autoplay"},
    DemoScene{"100000 bullets", "--bullets 100000", 12},
    DemoScene{"Field", "--scene field --autoplay"},
};

/// In milliseconds.
struct Frames {
    double median{};
    double longest{};
};

Frames play(const std::string& demo, const std::string& flags) {
    const Scratch scratch;
    run_program(demo, format(R"({} --seed 1 --saves "{}" --stats "{}" 2> "{}")", flags, scratch.path("saves"),
                             scratch.path("stats.json"), scratch.path("log.txt")));
    const auto stats = nlohmann::json::parse(read_file(scratch.path("stats.json")));
    return {stats.at("frame_ms").at("median").get<double>(), stats.at("frame_ms").at("max").get<double>()};
}

void add_scene_case(const Table& table, const std::string& demo, const DemoScene& scene, bool window) {
    const std::string work =
        format("demo: {} frames of {}, {}", scene.frames, scene.name, window ? "in a window" : "headless");
    if (!table.wants(work)) return;
    const std::string flags = format("{} --frames {} {}", scene.flags, scene.frames, window ? "--fps 0" : "--headless");
    const Frames ours = play(demo, flags);
    const Frames plain = play(demo, flags + " --off all");
    const std::string baseline = "every switch off";
    table.add({work + ", median", ours.median, baseline, plain.median, true});
    table.detail().add({work + ", longest", ours.longest, baseline, plain.longest, true});
}

void add_start_case(const Table& table, const std::string& demo) {
    const Scratch scratch;
    const std::string quietly = format(R"(2> "{}")", scratch.path("log.txt"));
    const auto by_demo = [&] {
        run_program(demo, format(R"(--frames 1 --saves "{}" {})", scratch.path("saves"), quietly));
    };
    const auto by_least = [&] { run_program(table.options().program, "first-frame " + quietly); };
    table.compare("demo: start, show the title screen and end",
                  std::array{Side{"Dunlin", by_demo}, as_baseline("a game with no files", {.run = by_least})});
}

}  // namespace

void add_demo_cases(const Table& table) {
    std::filesystem::path file{table.options().program};
    const std::string demo = file.replace_filename("dunlin-demo" + file.extension().string()).string();
    if (!std::filesystem::exists(file)) return log::warn("{} has not been built, so its rows are left out", demo);
    const bool display = SDL_getenv("DISPLAY") != nullptr || SDL_getenv("WAYLAND_DISPLAY") != nullptr;
    // The other cases draw off screen, and the demo would inherit that.
    if (display) SDL_setenv("SDL_VIDEODRIVER", "", 1);
    for (const DemoScene& scene : scenes) {
        add_scene_case(table.detail(display), demo, scene, false);
        if (display) add_scene_case(table, demo, scene, true);
    }
    add_start_case(table, demo);
}

}  // namespace dunlin::bench
