#include "nav/estimate.hpp"

#include <cmath>

namespace dunlin::nav {

Estimate::Estimate(const PathOptions& options, int lowest_cost, const IRect& target)
    : target_{target},
      straight_{whole_cell * lowest_cost},
      diagonal_saving_{options.diagonals ? std::max<Cost>(2 * (whole_cell - half_diagonal(options)), 0) * lowest_cost
                                         : 0},
      weight_{static_cast<Cost>(bounded(options.weight, 1000) * unit_weight)},
      heuristic_{options.heuristic},
      custom_{options.custom_heuristic} {}

void Estimate::add_end(const Landmarks& landmarks, int index) {
    const LandmarkDistances& end = landmarks.table()[index];
    if (table_ == nullptr) nearest_ = farthest_ = end;
    table_ = landmarks.table();
    for (int n = 0; n < landmark_count; ++n) {
        nearest_.to[n] = std::min(nearest_.to[n], end.to[n]);
        farthest_.to[n] = std::max(farthest_.to[n], end.to[n]);
    }
}

Cost Estimate::by_formula(IVec2 left) const {
    const auto from_cells = [&](double cells) {
        constexpr double most = 0x1p44;  // leaves room for the weight
        return static_cast<Cost>(bounded(cells * static_cast<double>(straight_), most));
    };
    switch (heuristic_) {
        case Heuristic::manhattan: return straight_ * (left.x + left.y);
        case Heuristic::max_axis: return straight_ * longer_side(left);
        case Heuristic::euclidean: return from_cells(std::sqrt(static_cast<double>(squared(left))));
        case Heuristic::euclidean_squared: return from_cells(static_cast<double>(squared(left)));
        default:
            if (custom_ != nullptr) return from_cells(custom_(left.x, left.y));
            return straight_ * (left.x + left.y + longer_side(left));
    }
}

}  // namespace dunlin::nav
