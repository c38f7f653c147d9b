#include <algorithm>
#include <numeric>

#include "cases.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/random.hpp"
#include "dunlin/world/spatial_index.hpp"
#include "dunlin/world/y_sort.hpp"

namespace dunlin::bench {
namespace {

// So many that the processor cannot learn their branches by heart, which it could not do in a game either.
constexpr int searches = 20'000;
constexpr float search_radius = 96;
constexpr float cell_size = 128;

// Actors at the same density whatever their number: one to a square of 64 units.
struct Crowd {
    explicit Crowd(int count) : side{64 * std::sqrt(static_cast<float>(count))} {
        Random random{1};
        for (int i = 0; i < count; ++i) places.push_back(random.point_in({0, 0, side, side}));
        for (int i = 0; i < count; ++i) steps.push_back(random.angle().direction() * 2);
        for (int i = 0; i < searches; ++i) centers.push_back(random.point_in({0, 0, side, side}));
    }

    void walk() {
        for (std::size_t i = 0; i < places.size(); ++i) {
            if (!Rect{0, 0, side, side}.contains(places[i] + steps[i])) steps[i] = -steps[i];
            places[i] += steps[i];
        }
    }
    float squared_gap(ActorId actor, Vec2 point) const { return dot(places[actor] - point, places[actor] - point); }

    float side;
    std::vector<Vec2> places;
    std::vector<Vec2> steps;
    std::vector<Vec2> centers;
};

// What a game with a world of known size and actors that are points would write for itself.
class FixedGrid {
public:
    explicit FixedGrid(const Crowd& crowd) : crowd_{crowd}, side_{ceil_to_int(crowd.side / cell_size) + 1} {
        cells_.resize(static_cast<std::size_t>(side_) * side_);
        refill();
    }

    void refill() {
        for (std::vector<ActorId>& cell : cells_) cell.clear();
        for (ActorId actor = 0; actor < crowd_.places.size(); ++actor) {
            const IVec2 cell = floor_to_int(crowd_.places[actor] / cell_size);
            cells_[cell.y * side_ + cell.x].push_back(actor);
        }
    }

    void find(Vec2 center, std::vector<ActorId>& found) const {
        found.clear();
        const Rect area = Circle{center, search_radius}.bounds();
        const IVec2 first = floor_to_int(max(area.top_left(), {}) / cell_size);
        const IVec2 last = floor_to_int(min(area.bottom_right(), {crowd_.side, crowd_.side}) / cell_size);
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                for (const ActorId actor : cells_[y * side_ + x]) {
                    if (crowd_.squared_gap(actor, center) <= search_radius * search_radius) found.push_back(actor);
                }
            }
        }
    }

private:
    const Crowd& crowd_;
    int side_;
    std::vector<std::vector<ActorId>> cells_;
};

// Times a search from each centre. Every side must come to the total that the first one did.
template <typename Search>
Side searching(const std::string& name, const Crowd& crowd, std::optional<std::size_t>& agreed, Search search) {
    return {name, [name, &crowd, &agreed, search] {
                std::size_t total = 0;
                for (const Vec2 center : crowd.centers) total += search(center);
                if (total != agreed.value_or(total)) throw Error{format("{} found other actors", name)};
                agreed = total;
            }};
}

void add_search_cases(const Table& table, int count) {
    const std::string circles = format("{} circle searches among {} actors", searches, count);
    const int nearest_searches = std::min(searches, 10'000'000 / count);
    const std::string nearest = format("{} nearest searches among {} actors", nearest_searches, count);
    if (!table.wants(circles) && !table.wants(nearest)) return;
    Crowd crowd{count};
    const FixedGrid grid{crowd};
    SpatialIndex index{cell_size};
    for (ActorId actor = 0; actor < crowd.places.size(); ++actor) index.place(actor, crowd.places[actor]);
    std::vector<ActorId> found;
    std::optional<std::size_t> agreed;

    const auto by_index = [&](Vec2 center) {
        index.find(Circle{center, search_radius}, found);
        return found.size();
    };
    const auto by_grid = [&](Vec2 center) {
        grid.find(center, found);
        return found.size();
    };
    table.compare(circles, std::array{searching("Dunlin", crowd, agreed, by_index),
                                      searching("a fixed grid of vectors", crowd, agreed, by_grid)});

    agreed.reset();
    crowd.centers.resize(nearest_searches);
    const auto nearest_by_index = [&](Vec2 center) { return index.nearest(center).value_or(0); };
    const auto nearest_by_scan = [&](Vec2 center) {
        ActorId best = 0;
        float least = crowd.squared_gap(0, center);
        for (ActorId actor = 1; actor < crowd.places.size(); ++actor) {
            const float gap = crowd.squared_gap(actor, center);
            if (gap < least) std::tie(best, least) = std::pair{actor, gap};
        }
        return best;
    };
    table.detail().compare(nearest, std::array{searching("Dunlin", crowd, agreed, nearest_by_index),
                                               searching("a scan of every actor", crowd, agreed, nearest_by_scan)});
}

void add_moving_case(const Table& table, int count) {
    const std::string work = format("walk and re-index {} actors", count);
    if (!table.wants(work)) return;
    Crowd ours{count};
    SpatialIndex index{cell_size};
    const auto by_index = [&] {
        ours.walk();
        for (ActorId actor = 0; actor < ours.places.size(); ++actor) index.place(actor, ours.places[actor]);
    };
    Crowd theirs{count};
    FixedGrid grid{theirs};
    table.compare(work, "a fixed grid of vectors", by_index, [&] {
        theirs.walk();
        grid.refill();
    });
}

// Each side walks a crowd of its own and then sorts it. The baselines start from their last frame's order.
void add_sorting_cases(const Table& table, int count) {
    const std::string work = format("walk and y-sort {} actors", count);
    if (!table.wants(work)) return;
    Crowd ours{count};
    YSort sort;
    const auto by_y_sort = [&] {
        ours.walk();
        for (std::uint32_t id = 0; id < ours.places.size(); ++id) sort.add(ours.places[id].y, id);
        sort.take_sorted();
    };
    const auto resorting = [count](std::string name, auto sort_pairs) {
        std::vector<std::pair<float, int>> order(count);
        for (int id = 0; id < count; ++id) order[id].second = id;
        return Side{std::move(name), [crowd = Crowd{count}, order, sort_pairs]() mutable {
                        crowd.walk();
                        for (auto& [y, id] : order) y = crowd.places[id].y;
                        sort_pairs(order);
                    }};
    };
    table.compare(work,
                  std::array{Side{"Dunlin", by_y_sort},
                             resorting("std::sort of the last order", [](auto& order) { std::ranges::sort(order); }),
                             resorting("std::stable_sort of the last order",
                                       [](auto& order) { std::ranges::stable_sort(order); })});
}

}  // namespace

void add_world_cases(const Table& table) {
    for (const int count : {100, 2'000, 100'000}) {
        add_search_cases(table.detail(count < 100'000), count);
        add_moving_case(table.detail(), count);
        add_sorting_cases(table.detail(count < 100'000), count);
    }
}

}  // namespace dunlin::bench
