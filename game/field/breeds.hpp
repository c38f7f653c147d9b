#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "common/phrase.hpp"

namespace demo::field {

enum class Breed : std::uint8_t { hero, hare, slime, boar, scorpion, warden };

struct BreedTraits {
    std::string_view name{};
    int health{};
    int damage{};    ///< Give or take a fifth.
    int wind_up{};   ///< Ticks from the start of a blow until it lands, which is the time there is to step away.
    int recovery{};  ///< Ticks from then until the next.
    float speed{};   ///< Cells a second on grass.
    float sight{};   ///< It gives chase from this many cells' walk. 0 is peaceful.
    int side{1};     ///< Of its footprint, in cells.
    int points{};
};

inline constexpr std::array<BreedTraits, 6> breeds{{
    {.health = 100, .damage = 28, .wind_up = 4, .recovery = 17, .speed = 10},
    {.name = phrase("Hare"), .health = 20, .speed = 7, .points = 5},
    {.name = phrase("Slime"),
     .health = 40,
     .damage = 4,
     .wind_up = 22,
     .recovery = 40,
     .speed = 4.5F,
     .sight = 7,
     .points = 20},
    {.name = phrase("Boar"),
     .health = 65,
     .damage = 7,
     .wind_up = 22,
     .recovery = 50,
     .speed = 7,
     .sight = 6,
     .points = 40},
    {.name = phrase("Scorpion"),
     .health = 50,
     .damage = 6,
     .wind_up = 18,
     .recovery = 45,
     .speed = 8,
     .sight = 6,
     .points = 40},
    {.name = phrase("Warden"),
     .health = 320,
     .damage = 18,
     .wind_up = 45,
     .recovery = 55,
     .speed = 3.5F,
     .sight = 9,
     .side = 3,
     .points = 500},
}};

/// How far apart, in pixels, the two may stand when a blow lands.
constexpr float reach_between(const BreedTraits& a, const BreedTraits& b) {
    return static_cast<float>(60 + 16 * (a.side + b.side));
}

constexpr const BreedTraits& traits_of(Breed breed) { return breeds[static_cast<std::size_t>(breed)]; }

}  // namespace demo::field
