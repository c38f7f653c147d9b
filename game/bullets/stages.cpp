#include "bullets/stages.hpp"

#include <dunlin/frame/easing.hpp>

namespace demo::bullets {
namespace {

using namespace dunlin;
using enum Species;
using enum Side;

constexpr std::array<Traits, species_count> species_traits{{
    {"dart", bullet_kind(Hue::rose, Form::orb), 18, 2, 1},
    {"fan", bullet_kind(Hue::sky, Form::needle), 24, 14, 2},
    {"ring", bullet_kind(Hue::violet, Form::orb), 36, 70, 6},
    {"drip", bullet_kind(Hue::rose, Form::orb), 19, 4, 1},
    {"wake", bullet_kind(Hue::mint, Form::dot), 32, 36, 3},
    {"spiral", bullet_kind(Hue::rose, Form::needle), 27, 70, 4},
    {"bloom", bullet_kind(Hue::sky, Form::orb), 40, 150, 7},
    {"splinter", bullet_kind(Hue::rose, Form::needle), 18, 5, 1},
    {"frost", bullet_kind(Hue::sky, Form::dot), 28, 60, 4},
    {"storm", bullet_kind(Hue::violet, Form::orb), 46, 300, 10},
}};

constexpr Route peek{{0.3F, -0.06F}, {0.34F, 0.16F}, {0.38F, -0.08F}, 110, 50};
constexpr Route swoop{{0.14F, -0.06F}, {0.38F, 0.34F}, {1.08F, 0.42F}, 270};
constexpr Route loop{{0.08F, -0.06F}, {0.3F, 0.42F}, {0.62F, -0.08F}, 280};
constexpr Route cross_high{{-0.08F, 0.08F}, {0.5F, 0.24F}, {1.08F, 0.12F}, 300};
constexpr Route dive{{0.12F, -0.06F}, {0.2F, 0.42F}, {0.1F, 1.08F}, 380};
constexpr Route glide{{0.1F, -0.1F}, {0.42F, 0.28F}, {1.12F, 0.5F}, 400};
constexpr Route dart_in{{-0.08F, 0.02F}, {0.2F, 0.2F}, {0.3F, -0.1F}, 110, 150};
constexpr Route flank{{0.2F, -0.1F}, {0.25F, 0.22F}, {0.1F, -0.12F}, 150, 330};
constexpr Route centre{{0.5F, -0.12F}, {0.5F, 0.24F}, {0.5F, -0.14F}, 170, 400};

// clang-format off
constexpr auto marsh_squads = std::to_array<Squad>({
    {30, moth, peek, left, 3, 12, 115},
    {170, moth, swoop, left, 7, 16},
    {340, moth, swoop, right, 7, 16},
    {560, dragonfly, dart_in, left, 3, 24, 215},
    {740, moth, loop, both, 6, 18},
    {960, emperor, centre},
    {1100, moth, dive, both, 4, 36, 24},
    {1360, dragonfly, dart_in, both, 2, 40, 130},
    {1540, moth, cross_high, both, 8, 16},
    {1800, emperor, flank, both},
    {1960, moth, loop, both, 6, 22, 20},
});
constexpr auto sea_squads = std::to_array<Squad>({
    {170, jelly, dive, left, 8, 22, 72},
    {400, ray, glide, left, 2, 80},
    {560, jelly, dive, right, 8, 22, 72},
    {760, ray, glide, right, 2, 80},
    {960, starfish, flank, both},
    {1240, jelly, loop, both, 6, 20},
    {1420, medusa, centre},
    {1600, ray, glide, both},
    {1860, jelly, cross_high, both, 7, 20},
    {2040, medusa, flank, both},
});
constexpr auto tundra_squads = std::to_array<Squad>({
    {170, shard, swoop, both, 8, 16},
    {420, flake, flank, both},
    {680, shard, dive, both, 6, 24, 44},
    {920, crystal, centre},
    {1200, shard, cross_high, both, 8, 20},
    {1460, flake, glide, both, 2, 110},
    {1760, shard, loop, both, 8, 16, 12},
    {1980, crystal, centre},
    {2100, flake, dart_in, both},
});

constexpr auto moth_phases = std::to_array<Phase>({
    {"Wing Dust", "wing-dust", 750, 110},
    {"Circling the Lamp", "circling-the-lamp", 900, 0},
    {"Full Moon", "full-moon", 1050, 30},
});
constexpr auto jelly_phases = std::to_array<Phase>({
    {"Bell Pulse", "bell-pulse", 1100, 90},
    {"Trailing Threads", "trailing-threads", 1200, 0},
    {"Lure Lights", "lure-lights", 1100, 120},
    {"Maelstrom", "maelstrom", 1400, 0},
});
constexpr auto owl_phases = std::to_array<Phase>({
    {"Silent Wings", "silent-wings", 1200, 130},
    {"Snow Crystal", "snow-crystal", 1400, 0},
    {"Aurora Veil", "aurora-veil", 1300, 0},
    {"Whiteout", "whiteout", 1800, 0},
});
// clang-format on

constexpr std::array<Stage, stage_count> stages{{
    {"The Marsh at Dusk", "Moon Moth", marsh_squads, moth_phases},
    {"The Stormy Sea", "Lantern Jelly", sea_squads, jelly_phases},
    {"Under the Aurora", "Snowy Owl", tundra_squads, owl_phases},
}};

}  // namespace

const Traits& traits_of(Species species) { return species_traits[static_cast<std::size_t>(species)]; }
const Stage& stage_at(int index) { return stages[static_cast<std::size_t>(index)]; }

Vec2 Route::at(int age) const {
    const float half = static_cast<float>(flight_ticks) / 2;
    const float coming = static_cast<float>(age) / half;
    const float going = static_cast<float>(age - hover_ticks) / half - 1;
    const float t = hover_ticks > 0 ? (eased(Ease::out_quad, coming) + eased(Ease::in_quad, going)) / 2 : coming / 2;
    const Vec2 control = middle * 2 - (from + to) / 2;
    return airspace.top_left() + airspace.size() * mix(mix(from, control, t), mix(control, to, t), t);
}

}  // namespace demo::bullets
