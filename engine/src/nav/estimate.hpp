#pragma once

#include "nav/grid_state.hpp"

namespace dunlin::nav {

/// A search's heuristic: the cost from a cell to a target area, times the weight.
class Estimate {
public:
    Estimate() = default;
    Estimate(const PathOptions& options, int lowest_cost, const IRect& target);

    static bool can_use_landmarks(const PathOptions& options) {
        return options.landmarks && options.heuristic == Heuristic::diagonal_shortcut && !options.cut_corners;
    }
    /// Call it for every cell on which the search could end, or for none.
    void add_end(const Landmarks& landmarks, int index);

    void prefetch_for(int index) const {
        if (table_ != nullptr) prefetch(table_ + index);
    }
    Cost operator()(IVec2 cell, int index) const {
        const IVec2 left = gap(cell, target_);
        Cost guess = 0;
        if (heuristic_ == Heuristic::diagonal_shortcut) {
            guess = straight_ * (left.x + left.y) - diagonal_saving_ * std::min(left.x, left.y);
            if (table_ != nullptr) guess = std::max<Cost>(guess, landmark_bound(table_[index]));
        } else {
            guess = by_formula(left);
        }
        return guess * weight_ / unit_weight;
    }

private:
    static constexpr unsigned unit_weight = 256;

    std::int32_t landmark_bound(const LandmarkDistances& here) const {
        std::int32_t bound = 0;
        for (int n = 0; n < landmark_count; ++n)
            bound = std::max(bound, std::max(nearest_.to[n] - here.to[n], here.to[n] - farthest_.to[n]));
        return bound;
    }
    Cost by_formula(IVec2 left) const;

    LandmarkDistances nearest_{};  // over the cells of the target
    LandmarkDistances farthest_{};
    const LandmarkDistances* table_{};
    IRect target_{};
    Cost straight_{};
    Cost diagonal_saving_{};  // against two straight steps
    Cost weight_{};
    Heuristic heuristic_{};
    float (*custom_)(int, int){};
};

/// From 0 to `highest`. NaN gives 0.
inline double bounded(double value, double highest) { return value > 0 ? std::min(value, highest) : 0; }

}  // namespace dunlin::nav
