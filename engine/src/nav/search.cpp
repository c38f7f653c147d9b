#include "nav/search.hpp"

namespace dunlin::nav {
namespace {

/// Looking at this many cells costs about as much as expanding a node.
constexpr int cells_per_step = 16;
/// After this many restarts a search uses nothing that an edit could invalidate, and carries on.
constexpr int max_restarts = 2;

/// Takes a mover's own footprint off the grid for a while. Counts make that safe under overlapping units.
class Lift {
public:
    Lift(GridState& grid, const Mover& mover) : grid_{grid}, area_{mover.own} {
        lifted_ = !mover.ignore_units && !area_.empty() && grid.all_occupied(area_);
        if (lifted_) grid_.move_occupant(area_, {});
    }
    Lift(const Lift&) = delete;
    Lift& operator=(const Lift&) = delete;
    ~Lift() {
        if (lifted_) grid_.move_occupant({}, area_);
    }

private:
    GridState& grid_;
    IRect area_;
    bool lifted_{};
};

/// The part of `bounds` nearest to `area`.
IRect projected(const IRect& area, const IRect& bounds) {
    return IRect::from_edges(std::clamp(area.x, 0, bounds.width - 1), std::clamp(area.y, 0, bounds.height - 1),
                             std::clamp(area.right(), 1, bounds.width), std::clamp(area.bottom(), 1, bounds.height));
}

}  // namespace

Search::Search(GridState& grid) : grid_{&grid}, lattice_{grid.lattice()}, nodes_(lattice_.count()), open_{lattice_} {
    path_.waypoints.reserve(2 * (lattice_.size.x + lattice_.size.y));
}

void Search::start(IVec2 from, const PathGoal& goal, const PathOptions& options, const Mover& mover) {
    if (clearance_ != nullptr && !clearance_->regions.exact()) steps_without_regions_ += steps_;
    if (grid_->landmarks() == nullptr && Estimate::can_use_landmarks(options_)) steps_without_landmarks_ += steps_;
    clearance_ = &grid_->clearance(mover.footprint);
    board_ = mover.ignore_units ? &clearance_->terrain : &clearance_->with_units;
    from_ = from;
    wanted_ = goal.cells_for(mover.footprint);
    options_ = options;
    mover_ = mover;
    turn_penalty_ = static_cast<Cost>(bounded(options.turn_penalty, 1000) * whole_cell);
    restarts_ = expanded_ = 0;
    steps_ = 0;
    jumping_ = false;
    forget_nodes();
    fail(PathStatus::out_of_budget);
    phase_ = Phase::begin;
}

void Search::prepare_if_it_pays() {
    constexpr int most_cells_for_landmarks = 5'000'000;  // 200 MB is not spent unasked
    const int cells = lattice_.count();
    if (steps_without_regions_ > cells / cells_per_step) {
        grid_->label_regions(mover_.footprint);
        steps_without_regions_ = 0;
    }
    if (cells <= most_cells_for_landmarks && steps_without_landmarks_ > std::int64_t{cells} * landmark_count / 2) {
        grid_->mend_landmarks(std::numeric_limits<std::int64_t>::max());
        steps_without_landmarks_ = 0;
    }
}

PathStatus Search::resume(std::int64_t steps) {
    if (phase_ == Phase::done || steps <= 0) return path_.status;
    if (phase_ != Phase::begin && grid_version_ != grid_->search_version() && restarts_ < max_restarts) {
        ++restarts_;
        forget_nodes();
        phase_ = Phase::begin;
    }
    const Lift lift{*grid_, mover_};
    const std::int64_t last_step = steps_ + steps;
    if (phase_ == Phase::begin) begin();
    while (phase_ == Phase::look_for_nearest && steps_ < last_step) scan_next_ring();
    if (phase_ == Phase::expand) expand_until(last_step);
    return path_.status;
}

void Search::begin() {
    grid_version_ = grid_->search_version();
    if (wanted_.empty() || !lattice_.bounds().contains(from_) || !clearance_->terrain.open(from_))
        return fail(PathStatus::unreachable);
    region_ = clearance_->regions.of(lattice_.index(from_));
    straight_step_ = whole_cell * grid_->lowest_cost();
    diagonal_step_ = 2 * half_diagonal(options_) * grid_->lowest_cost();
    jumping_ = options_.jump_points && options_.diagonals && !options_.heavy_diagonals && !options_.cut_corners &&
               turn_penalty_ == 0 && options_.heuristic == Heuristic::diagonal_shortcut && grid_->uniform() &&
               restarts_ < max_restarts;
    if (aim_at(wanted_.clipped(lattice_.bounds()))) return open_start();
    if (!options_.partial) return fail(PathStatus::unreachable);
    nearest_ = from_;
    nearest_gap_ = squared(gap(from_, wanted_));
    ring_ = 0;
    phase_ = Phase::look_for_nearest;
}

bool Search::can_end_on(int index) const {
    const Regions& regions = clearance_->regions;
    return index == lattice_.index(from_) || (board_->rows.open(index) && regions.of(index) == region_);
}

/// False if it is plain that no cell of the target can be reached.
bool Search::aim_at(const IRect& target) {
    constexpr int largest_for_landmarks = 4096;
    target_ = target;
    estimate_ = Estimate{options_, grid_->lowest_cost(), target};
    const bool sharpen = Estimate::can_use_landmarks(options_) && restarts_ < max_restarts &&
                         target.width * target.height <= largest_for_landmarks;
    const Landmarks* landmarks = sharpen ? grid_->landmarks() : nullptr;
    bool any = false;
    for (int y = target.y; y < target.bottom() && (!any || landmarks != nullptr); ++y) {
        steps_ += target.width / cells_per_step;
        for (int x = target.x; x < target.right(); ++x) {
            if (!can_end_on(lattice_.index({x, y}))) continue;
            any = true;
            if (landmarks != nullptr) estimate_.add_end(*landmarks, lattice_.index({x, y}));
        }
    }
    return any;
}

/// Looks outwards from a goal that can't be reached for a cell that can, which is far cheaper than a flood.
void Search::scan_next_ring() {
    const IRect bounds = lattice_.bounds();
    const IRect middle = projected(wanted_, bounds);
    const IRect ring = middle.grown(ring_);
    region_ = clearance_->regions.of(lattice_.index(from_));
    const auto scan = [&](const IRect& side) {
        const IRect cells = side.clipped(bounds);
        steps_ += cells.width * cells.height / cells_per_step;
        for_each_cell(cells, [&](IVec2 cell) {
            if (!can_end_on(lattice_.index(cell)) || squared(gap(cell, wanted_)) >= nearest_gap_) return;
            nearest_ = cell;
            nearest_gap_ = squared(gap(cell, wanted_));
        });
    };
    scan({ring.x, ring.y, ring.width, 1});
    scan({ring.x, ring.bottom() - 1, ring.width, 1});
    scan({ring.x, ring.y, 1, ring.height});
    scan({ring.right() - 1, ring.y, 1, ring.height});
    ++steps_;
    ++ring_;
    const std::int64_t least_gap_beyond = squared({ring_, 0}) + squared(gap(middle.top_left(), wanted_));
    if (least_gap_beyond < nearest_gap_ && !ring.contains(bounds)) return;
    aim_at(IRect::at(nearest_, {1, 1}));
    open_start();
}

void Search::forget_nodes() {
    stamp_ += stamp_step;
    if (stamp_ != 0) return;
    std::ranges::fill(nodes_, Node{});
    stamp_ = stamp_step;
}

void Search::open_start() {
    open_.clear();
    nearest_ = from_;
    nearest_gap_ = squared(gap(from_, wanted_));
    nodes_[lattice_.index(from_)] = {0, PackedCell::of(from_), stamp_ | no_way};
    open_.push(PackedCell::of(from_), std::min(estimate_(from_, lattice_.index(from_)), OpenList::max_priority), 0);
    phase_ = Phase::expand;
}

void Search::run_out_of_nodes() {
    // Jumps pass over the nearest cell, and are only sure to miss nothing when nodes are expanded in exact order.
    if (jumping_ && (options_.partial || options_.weight > 1)) {
        jumping_ = false;
        forget_nodes();
        open_start();
    } else if (options_.partial) {
        finish(PathStatus::partial, nearest_);
    } else {
        fail(PathStatus::unreachable);
    }
}

void Search::fail(PathStatus status) {
    path_.status = status;
    path_.waypoints.clear();
    path_.length = path_.cost = 0;
    phase_ = Phase::done;
}

void Search::finish(PathStatus status, IVec2 end) {
    path_.status = status;
    phase_ = Phase::done;
    trace_back(end);
    int straight = 0;
    int diagonal = 0;
    int turns = -1;
    for (std::size_t n = 1; n < path_.waypoints.size(); ++n, ++turns) {
        const IVec2 run = path_.waypoints[n] - path_.waypoints[n - 1];
        (run.x != 0 && run.y != 0 ? diagonal : straight) += longer_side(run);
    }
    path_.length = straight + diagonal * std::numbers::sqrt2;
    path_.cost = in_cells(nodes_[lattice_.index(end)].cost - std::max(turns, 0) * turn_penalty_);
}

void Search::trace_back(IVec2 end) {
    std::vector<IVec2>& points = path_.waypoints;
    points.assign(1, end);
    IVec2 heading{};
    const auto extend_to = [&](IVec2 cell) {
        const IVec2 way = signs(cell - points.back());
        if (way == IVec2{}) return;
        if (way == heading) points.pop_back();
        points.push_back(cell);
        heading = way;
    };
    for (IVec2 cell = end; cell != from_;) {
        const IVec2 parent = nodes_[lattice_.index(cell)].parent;
        const IVec2 jump = cell - parent;
        // A jump goes diagonally first, then straight.
        extend_to(parent + signs(jump) * std::min(std::abs(jump.x), std::abs(jump.y)));
        extend_to(parent);
        cell = parent;
    }
    std::ranges::reverse(points);
}

CellVisit Search::visit(IVec2 cell) const {
    if (!lattice_.bounds().contains(cell)) return CellVisit::unseen;
    const std::uint32_t mark = nodes_[lattice_.index(cell)].mark;
    if (mark < stamp_) return CellVisit::unseen;
    return (mark & closed_bit) != 0 ? CellVisit::closed : CellVisit::open;
}

}  // namespace dunlin::nav
