#pragma once

#include <array>
#include <cstdint>
#include <dunlin/core/rect.hpp>
#include <span>

#include "common/phrase.hpp"

// What there is to meet, and when. Times are in ticks, and names are English, to be translated when shown.
namespace demo::bullets {

enum class Difficulty : std::uint8_t { easy, normal, hard };

constexpr std::string_view name_of(Difficulty difficulty) {
    return std::array{phrase("Easy"), phrase("Normal"), phrase("Hard")}[static_cast<std::size_t>(difficulty)];
}

/// The part of the screen that is flown in.
inline constexpr dunlin::Rect airspace{280, 0, 720, 720};

/// A pattern chooses both with a label such as "rose-needle". There is no amber, which always means score.
enum class Hue : std::uint8_t { rose, violet, sky, mint };
enum class Form : std::uint8_t { dot, orb, needle, moon };
inline constexpr std::uint32_t hue_count = 4;
inline constexpr std::uint32_t bullet_kind_count = 4 * hue_count;

constexpr std::uint32_t bullet_kind(Hue hue, Form form) {
    return static_cast<std::uint32_t>(form) * hue_count + static_cast<std::uint32_t>(hue);
}
/// Of the hit circle, which is well inside what is drawn.
constexpr float radius_of_kind(std::uint32_t kind) { return std::array{2.0F, 4.0F, 2.5F, 9.0F}[kind / hue_count]; }

enum class Species : std::uint8_t { moth, dragonfly, emperor, jelly, ray, starfish, medusa, shard, flake, crystal };
inline constexpr std::size_t species_count = 10;

struct Traits {
    const char* pattern{};   ///< A file in assets/patterns.
    std::uint32_t bullet{};  ///< The kind of those that the pattern does not label.
    float radius{};
    int health{};
    int drops{};  ///< How many pick-ups it leaves.
};
const Traits& traits_of(Species species);

/// A curve from `from` through `middle` to `to`, in fractions of the airspace.
struct Route {
    dunlin::Vec2 from{};
    dunlin::Vec2 middle{};
    dunlin::Vec2 to{};
    int flight_ticks{};
    int hover_ticks{};  ///< Spent at `middle`.

    int ticks() const { return flight_ticks + hover_ticks; }
    dunlin::Vec2 at(int age) const;
};

enum class Side : std::uint8_t { left, right, both };

/// Enemies that follow one another along a route, which is mirrored for the right side.
struct Squad {
    int tick{};
    Species species{};
    Route route{};
    Side side{};
    int count{1};
    int spacing_ticks{1};
    float shift{};  ///< Units that each flies nearer the far side than the one before.
};

struct Phase {
    const char* name{};
    const char* pattern{};
    int health{};
    float sway{};  ///< How far the boss drifts to either side.
};

struct Stage {
    const char* name{};
    const char* boss{};
    std::span<const Squad> squads{};  ///< In order of time.
    std::span<const Phase> phases{};
};

inline constexpr int stage_count = 3;
const Stage& stage_at(int index);

}  // namespace demo::bullets
