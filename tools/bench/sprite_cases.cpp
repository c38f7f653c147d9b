#include <SDL_stdinc.h>

#include <array>

#include "dunlin/core/format.hpp"
#include "sprite_sides.hpp"

namespace dunlin::bench {
namespace {

void add_case(const Table& table, const Workload& workload, BackendKind backend, std::string_view note = "") {
    const std::string work = format("{}: {} {}, {} px, {}x{}{}", name_of(backend), workload.count,
                                    std::array{"plain", "glow", "spin"}[static_cast<int>(workload.look)],
                                    workload.side(), workload.screen.x, workload.screen.y, note);
    if (work.find(table.only) == std::string::npos) return;
    std::vector<Side> sides = peers_of(workload, backend);
    sides.insert(sides.begin(), dunlin_side(workload, backend));
    table.compare(work, sides);
}

}  // namespace

std::vector<Side> peers_of(const Workload& workload, BackendKind backend) {
    if (backend != BackendKind::cpu || workload.look == Look::spin) return {sdl_geometry_side(workload)};
#ifdef DUNLIN_HAVE_PIXMAN
    return {pixman_side(workload), sdl_software_side(workload)};
#else
    return {sdl_software_side(workload)};
#endif
}

void add_sprite_cases(Table& table) {
    for (const Workload& workload : {Workload{Look::plain, 10000},
                                     {Look::plain, 100000},
                                     {Look::glow, 50000},
                                     {Look::spin, 10000},
                                     {Look::plain, 1000},
                                     {Look::plain, 7000, 45, {1920, 1080}},
                                     {Look::glow, 9000, 23, {1000, 700}},
                                     {Look::spin, 1500, 57, {1920, 1080}}}) {
        add_case(table, workload, BackendKind::cpu);
    }
    add_case(table, {Look::spin, 10000}, BackendKind::gl);
    add_case(table, {Look::spin, 10000}, BackendKind::sdl);
}

void add_submission_cases(Table& table) {
    SDL_setenv("GALLIUM_NOOP", "1", 1);
    add_case(table, {Look::spin, 200000}, BackendKind::gl, ", submitted only");
    add_case(table, {Look::spin, 30000}, BackendKind::gl, ", submitted only");
    add_case(table, {Look::spin, 200000}, BackendKind::sdl, ", submitted only");
}

}  // namespace dunlin::bench
