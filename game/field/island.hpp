#pragma once

#include <optional>
#include <vector>

#include "common/motion.hpp"
#include "field/noise.hpp"

namespace demo::field {

using namespace dunlin;

inline constexpr int world_side = 16384;
inline constexpr Rect world_bounds{0, 0, world_side, world_side};
inline constexpr int cell_side = 32;
inline constexpr int cells_across = world_side / cell_side;

inline IVec2 cell_at(Vec2 point) { return floor_to_int(point / cell_side); }
constexpr Vec2 center_of(IVec2 cell) { return (to_vec2(cell) + Vec2{0.5F, 0.5F}) * cell_side; }

struct Portal {
    Vec2 position{};
    Vec2 doorstep{};  ///< Where a traveller from its twin lands.
};

inline constexpr Vec2 camp = center_of({70, 436});
inline constexpr Vec2 tent_site = center_of({67, 434});
inline constexpr Vec2 campfire_site = center_of({66, 437});
inline constexpr std::array beacon_sites{center_of({122, 402}), center_of({192, 424}), center_of({430, 340}),
                                         center_of({90, 146}), center_of({432, 78})};
inline constexpr std::array portals{
    Portal{center_of({236, 392}), center_of({232, 395})}, Portal{center_of({382, 388}), center_of({386, 385})},
    Portal{center_of({408, 286}), center_of({410, 291})}, Portal{center_of({110, 206}), center_of({108, 201})},
    Portal{center_of({142, 112}), center_of({138, 115})}, Portal{center_of({376, 122}), center_of({380, 119})}};
constexpr std::size_t twin_of(std::size_t portal) { return portal ^ 1U; }

enum class Ground : std::uint8_t { deep, water, grass, sand };

/// What the land is like at one point.
struct Land {
    static constexpr float deep_below = -0.13F;
    static constexpr float beach_below = 0.04F;

    float height{};   ///< Water below 0.
    float dryness{};  ///< Desert above 0.
    float woods{};    ///< Forest above 0.
    float to_road{};  ///< In pixels.

    Ground ground() const {
        if (height < 0) return height < deep_below ? Ground::deep : Ground::water;
        return dryness > 0 || height < beach_below ? Ground::sand : Ground::grass;
    }
};

/// A tree or the like, which blocks its cell.
struct Prop {
    enum class Kind : std::uint8_t { oak, maple, pine, bush, rock, cactus, palm };

    IVec2 cell{};
    Kind kind{};
    float scale{1};
};

/// An island made from a seed. Roads that can always be walked join the camp, the beacons and the portals.
/// It never changes, so any thread may read it.
class Island {
public:
    /// A plot is a square of cells with at most one prop. Props never touch, so they cannot wall anything in.
    static constexpr int plot_cells = 3;
    static constexpr int plots_across = cells_across / plot_cells;

    /// The plots that an area of the world touches.
    static IRect plots_in(const Rect& area);

    explicit Island(Random random);

    Land at(Vec2 point) const;
    std::optional<Prop> prop_in(IVec2 plot) const;
    const Noise& noise() const { return noise_; }

private:
    Land survey(Vec2 point) const;

    Noise noise_;
    std::uint64_t prop_seed_;
    std::vector<Land> surveyed_;
};

}  // namespace demo::field
