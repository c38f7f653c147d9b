#include <SDL_stdinc.h>

#include <filesystem>
#include <iostream>

#include "cases.hpp"
#include "dunlin/app/flags.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/file.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/version.hpp"
#include "machine.hpp"
#include "sprite_sides.hpp"

namespace dunlin::bench {
namespace {

struct SpriteCommand {
    Workload workload{};
    BackendKind backend{BackendKind::cpu};
    std::vector<std::string> off{};
    int frames{};
    std::string screenshot{};
    bool json{};
    bool peers{};

    void declare(Flags& flags) {
        flags.choice("--workload", workload.look, {look_names.begin(), look_names.end()}, "What the sprites look like");
        flags.number("--count", workload.count, 0, 10'000'000, "How many sprites");
        flags.number("--sprite-size", workload.sprite_size, 1, 1024,
                     "Their side in pixels (default: 32, or 16 for glow)");
        flags.size("--size", workload.screen, 8192, "The screen in pixels");
        flags.choice("--backend", backend, {backend_names.begin(), backend_names.end()}, "What draws them");
        flags.list("--off", off, "Any of simd, threads and occlusion");
        flags.number("--frames", frames, 1, 1'000'000, "How many frames to time (default: a quarter second's worth)");
        flags.text("--screenshot", screenshot, "Save the first frame as a PNG");
        flags.flag("--peers", peers, "With --json, time the peers too");
        flags.flag("--json", json, "Print JSON instead of a table");
    }

    void add_peers(std::vector<Side>& sides) const {
        sides.push_back(peer_of(workload, backend));
        if (sides.back().name == "pixman" && workload.look <= Look::glow) sides.push_back(sdl_software_side(workload));
    }

    void run(int percentile) {
        const BackendOptions options{.simd = std::erase(off, "simd") == 0,
                                     .threads = std::erase(off, "threads") == 0,
                                     .occlusion = std::erase(off, "occlusion") == 0};
        if (!off.empty()) throw UsageError{format("--off takes simd, threads or occlusion, not '{}'", off[0])};
        std::vector<Side> sides{dunlin_side(workload, backend, options)};
        if (peers || !json) add_peers(sides);
        if (!screenshot.empty()) save_png(screenshot, sides[0].picture());
        const std::vector<double> times = time_in_turns(sides, {frames, percentile});
        std::string line = format(R"({{"backend": "{}", "median_ms": {:.4f})", sides[0].name, times[0]);
        for (std::size_t i = 0; i < sides.size(); ++i) {
            if (i > 0) line += format(R"(, "{}": {:.4f})", sides[i].name, times[i]);
            if (!json)
                std::cout << format("{:<28}{:>9.3f} ms{:>8.2f}x\n", sides[i].name, times[i], times[i] / times[0]);
        }
        if (json) std::cout << line << "}\n";
    }
};

void add_all_cases(const Table& table) {
    add_sprite_cases(table);
#ifdef DUNLIN_HAVE_PIXMAN
    add_backdrop_cases(table);
#endif
#ifdef DUNLIN_HAVE_SDL2_TTF
    add_text_cases(table);
#endif
#ifdef DUNLIN_HAVE_SDL2_GFX
    add_shape_cases(table);
#endif
    add_particle_cases(table);
    add_bullet_cases(table);
#ifdef DUNLIN_HAVE_BULLETML
    add_pattern_cases(table);
#endif
    add_world_cases(table);
    add_path_cases(table);
    add_frame_cases(table);
    add_input_cases(table);
    add_packing_cases(table);
    add_loading_cases(table);
    add_map_cases(table);
    add_sound_cases(table);
    add_start_up_case(table);
    add_demo_cases(table);
}

void run(int argc, char** argv) {
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 0);
    Flags flags{"dunlin-bench", version, "Times Dunlin beside its peers. With no command it prints the whole table."};
    TableOptions options{.program = argv[0]};
    Instructions instructions{};
    std::string chart;
    SpriteCommand sprites;
    bool bare_sdl = false;
    flags.text("--only", options.only, "Only the rows whose work holds this text");
    flags.flag("--summary", options.summary, "Only the main rows, and every row in which a peer wins by over 5%");
    flags.text("--chart", chart, "Draw the rows' ratios in this SVG file");
    flags.text("--screenshots", options.screenshots, "Save a frame of each side that draws in this folder");
    Flags& sprite_flags = flags.command("sprites", "Time one sprite workload");
    sprites.declare(sprite_flags);
    for (Flags* each : {&flags, &sprite_flags}) {
        each->choice("--instructions", instructions, {"best", "avx2"},
                     "The newest vector instructions that Dunlin uses");
        each->number("--percentile", options.timing.percentile, 0, 100,
                     "Which of the times to give (default: 50). 10 is steadier on a busy machine");
    }
    flags.command("first-frame", "Show one frame and end, as the start-up row does")
        .flag("--bare-sdl", bare_sdl, "With SDL alone");
    if (!flags.parse(argc, argv)) return;

    limit_instructions(instructions);
    if (flags.chosen_command() == "sprites") {
        sprites.run(options.timing.percentile);
    } else if (flags.chosen_command() == "first-frame") {
        show_first_frame(bare_sdl);
    } else {
        std::vector<Row> rows;
        // A bad path fails now, not minutes later.
        if (!chart.empty() && !std::filesystem::exists(chart)) write_file(chart, chart_of(rows));
        Table::print_header();
        add_all_cases({options, rows});
        if (!chart.empty()) write_file(chart, chart_of(rows));
    }
}

}  // namespace
}  // namespace dunlin::bench

int main(int argc, char** argv) {
    return dunlin::exit_status_of([=] { dunlin::bench::run(argc, argv); });
}
