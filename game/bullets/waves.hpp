#pragma once

#include <array>
#include <dunlin/asset/assets.hpp>
#include <dunlin/asset/pattern.hpp>

namespace demo {

enum class Species : std::uint8_t { dart, wheel, prism, lotus, mother };
enum BulletKind : std::uint8_t { rose_bullet, amber_bullet, violet_bullet, seed_bullet };

struct Traits {
    const char* pattern;
    BulletKind bullet;
    float radius;
    int health;
    int points;
    int stays_ticks;  ///< Then it leaves. Zero is for ever.
};

inline constexpr std::array<Traits, 5> species_traits{{
    {"patterns/fan.xml", amber_bullet, 20, 8, 100, 600},
    {"patterns/spiral.xml", violet_bullet, 30, 60, 500, 900},
    {"patterns/ring.xml", rose_bullet, 26, 36, 300, 800},
    {"patterns/bloom.xml", amber_bullet, 34, 90, 800, 1100},
    {"patterns/storm.xml", rose_bullet, 64, 520, 10000, 0},
}};

constexpr const Traits& traits_of(Species species) { return species_traits[static_cast<std::size_t>(species)]; }

/// One enemy of a wave, and the place that it flies down to, as a fraction of the field.
struct Arrival {
    int wave{};
    Species species{};
    dunlin::Vec2 station{};
    int delay_ticks{};
};

// clang-format off
inline constexpr std::array<Arrival, 21> arrivals{{
    {1, Species::dart, {0.3F, 0.18F}}, {1, Species::dart, {0.5F, 0.24F}, 20}, {1, Species::dart, {0.7F, 0.18F}, 40},
    {2, Species::prism, {0.28F, 0.2F}}, {2, Species::prism, {0.72F, 0.2F}, 45},
    {3, Species::wheel, {0.5F, 0.27F}}, {3, Species::dart, {0.15F, 0.14F}, 60}, {3, Species::dart, {0.85F, 0.14F}, 90},
    {4, Species::lotus, {0.5F, 0.18F}}, {4, Species::dart, {0.2F, 0.25F}, 80}, {4, Species::dart, {0.8F, 0.25F}, 110},
    {5, Species::wheel, {0.25F, 0.24F}}, {5, Species::wheel, {0.75F, 0.24F}}, {5, Species::prism, {0.5F, 0.13F}, 120},
    {6, Species::lotus, {0.3F, 0.16F}}, {6, Species::lotus, {0.7F, 0.16F}, 70}, {6, Species::dart, {0.1F, 0.3F}, 140},
    {6, Species::dart, {0.9F, 0.3F}, 140},
    {7, Species::mother, {0.5F, 0.23F}}, {7, Species::dart, {0.14F, 0.14F}, 300}, {7, Species::dart, {0.86F, 0.14F}, 300},
}};
// clang-format on
inline constexpr int last_wave = arrivals.back().wave;

/// What each species fires, in the order of Species.
using Patterns = std::vector<dunlin::Pattern>;

inline Patterns load_patterns(const dunlin::Assets& assets) {
    Patterns patterns;
    for (const Traits& traits : species_traits)
        patterns.push_back(dunlin::Pattern::load(assets.locate(traits.pattern)));
    return patterns;
}

}  // namespace demo
