#pragma once

#include <memory>
#include <vector>

#include "dunlin/nav/nav_grid.hpp"
#include "nav/board.hpp"
#include "nav/landmarks.hpp"
#include "nav/regions.hpp"

namespace dunlin::nav {

/// The cells on which a unit would cover some of an area.
inline IRect covering(const IRect& area, Footprint footprint) {
    return {area.x - footprint.width / 2, area.y - footprint.height / 2, area.width + footprint.width - 1,
            area.height + footprint.height - 1};
}

/// The grid as units of one size see it: eroded, so that they can be searched for as points.
struct Clearance {
    Clearance(IVec2 size, Footprint unit) : footprint{unit}, terrain{size}, with_units{size} {}

    Footprint footprint;
    Board terrain;
    Board with_units;
    Regions regions{};  ///< Of `terrain`.
};

/// A NavGrid's cells, and all that is derived from them. Every edit keeps the boards up to date.
class GridState {
public:
    GridState(IVec2 size, Terrain terrain);

    const Lattice& lattice() const { return lattice_; }
    /// By lattice index.
    const std::vector<std::uint8_t>& costs() const { return costs_; }
    Terrain terrain(IVec2 cell) const;
    int occupants(IVec2 cell) const;
    bool fits(IVec2 cell, const Mover& mover) const;
    std::uint64_t version() const { return version_; }
    /// Goes up with every change that makes a running search's estimates stale.
    std::uint64_t search_version() const { return version_ + landmarks_replaced_; }
    /// Of the cells that are not walls.
    int lowest_cost() const { return lowest_cost_; }
    bool uniform() const { return distinct_costs_ <= 1; }

    void fill(const IRect& area, Terrain terrain);
    void move_occupant(const IRect& from, const IRect& to);
    bool all_occupied(const IRect& area) const;

    /// Built on first use. It never moves.
    Clearance& clearance(Footprint footprint);
    /// Null unless they are complete and hold for the terrain as it is.
    const Landmarks* landmarks() const { return landmarks_ && landmarks_->usable() ? &*landmarks_ : nullptr; }
    void label_regions(Footprint footprint);
    void refresh_landmarks();
    bool mend_landmarks(std::int64_t steps);

private:
    IRect inside(const IRect& area) const { return tamed(area).clipped(lattice_.bounds()); }
    IRect affected(const IRect& area, Footprint footprint) const;
    void count_costs();
    void update_terrain(const IRect& area);
    void update_units(const IRect& area);
    void begin_landmarks();

    Lattice lattice_;
    std::vector<std::uint8_t> costs_;
    std::vector<std::uint8_t> tags_;
    std::vector<std::uint16_t> occupants_;
    std::array<int, 256> cells_by_cost_{};
    int lowest_cost_{1};
    int distinct_costs_{};
    std::uint64_t version_{};
    std::uint64_t landmarks_replaced_{};
    Clearance single_;
    std::vector<std::unique_ptr<Clearance>> larger_;
    std::optional<Landmarks> landmarks_;
};

}  // namespace dunlin::nav
