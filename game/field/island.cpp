#include "field/island.hpp"

namespace demo::field {
namespace {

// The broad shapes are surveyed this far apart, which leaves at() only the fine detail to work out.
constexpr int survey_step = 128;
constexpr int surveys_across = world_side / survey_step + 1;
constexpr float arena_radius = 340;  // Left clear around a beacon, for the fight with its warden.
constexpr float shore_roughness = 0.035F;

struct Road {
    Vec2 from;
    Vec2 to;
};

constexpr std::array roads{Road{camp, beacon_sites[0]},
                           Road{beacon_sites[0], beacon_sites[1]},
                           Road{beacon_sites[1], portals[0].position},
                           Road{portals[1].position, beacon_sites[2]},
                           Road{beacon_sites[2], portals[2].position},
                           Road{portals[3].position, beacon_sites[3]},
                           Road{beacon_sites[3], portals[4].position},
                           Road{portals[5].position, beacon_sites[4]}};

// A road winds about the straight line between its ends, and widens into a yard at each.
float distance_to(const Road& road, Vec2 point) {
    constexpr float yard = 70;
    const Vec2 along = road.to - road.from;
    const float t = std::clamp(dot(point - road.from, along) / dot(along, along), 0.0F, 1.0F);
    const Vec2 middle = road.from + along * t + perpendicular(along) * (0.16F * t * (1 - t) * sin(turns(2 * t)));
    return std::min(distance(point, middle), distance(point, t < 0.5F ? road.from : road.to) - yard);
}

float distance_to_road(Vec2 point, float reach) {
    float nearest = reach;
    for (const Road& road : roads) {
        if (!Rect::between(road.from, road.to).grown(reach + 100).contains(point)) continue;
        nearest = std::min(nearest, distance_to(road, point));
    }
    return nearest;
}

// 1 at `center`, falling to 0 at `radius`.
float mound(Vec2 center, float radius, Vec2 point) {
    return ramp(radius * radius, 0, dot(point - center, point - center));
}

Land spline(const Land& a, const Land& b, const Land& c, float t) {
    const float of_a = 0.5F * (1 - t) * (1 - t);
    const float of_c = 0.5F * t * t;
    const auto blend = [&](float Land::* part) {
        return a.*part * of_a + b.*part * (1 - of_a - of_c) + c.*part * of_c;
    };
    return {blend(&Land::height), blend(&Land::dryness), blend(&Land::woods), blend(&Land::to_road)};
}

}  // namespace

IRect Island::plots_in(const Rect& area) {
    const IVec2 first = floor_to_int(area.top_left() / (cell_side * plot_cells));
    const IVec2 last = floor_to_int(area.bottom_right() / (cell_side * plot_cells));
    return IRect::from_edges(first.x, first.y, last.x + 1, last.y + 1).clipped({0, 0, plots_across, plots_across});
}

Island::Island(Random random) : noise_{random.fork()}, prop_seed_{random.next()} {
    surveyed_.reserve(std::size_t{surveys_across} * surveys_across);
    for (int y = 0; y < surveys_across; ++y) {
        for (int x = 0; x < surveys_across; ++x) surveyed_.push_back(survey(to_vec2({x, y}) * survey_step));
    }
}

Land Island::survey(Vec2 point) const {
    const auto noise = [&](float wavelength, float shift) { return noise_(point / wavelength + Vec2{shift, 0}); };
    Land land{.height = 0.24F + 0.3F * noise(1900, 0) + 0.26F * noise(720, 11) + 0.08F * noise(310, 23),
              .dryness = -0.5F + 0.4F * noise(2100, 31) + 0.14F * noise(600, 43),
              .woods = 0.7F * noise(1100, 53) + 0.3F * noise(400, 7),
              .to_road = distance_to_road(point, 2000)};

    const float desert = mound(beacon_sites[2], 4200, point) + mound(beacon_sites[4] + Vec2{900, -500}, 1700, point);
    land.dryness += 1.15F * desert - mound(camp, 3000, point);
    land.height += 0.14F * desert - 0.2F * mound(beacon_sites[3], 3400, point);
    // There is always a lake in sight of the camp.
    land.height = mix(land.height, -0.3F, mound(camp + Vec2{520, 330}, 560, point));
    const float to_edge = 3500 - distance(point, world_bounds.grown(-4000).clamp(point)) + 520 * noise(1700, 61);
    land.height = mix(land.height, -0.6F, ramp(1300, 100, to_edge));

    // Under a road a lake is only a ford, and where a road ends the land is dry.
    land.height = std::max(land.height, -0.045F - std::max(land.to_road - 110, 0.0F) * 0.0012F);
    if (land.to_road > 500) return land;
    for (const Road& road : roads) {
        const float yard = std::max(mound(road.from, 460, point), mound(road.to, 460, point));
        land.height = mix(land.height, std::max(land.height, 0.25F), yard);
    }
    return land;
}

Land Island::at(Vec2 point) const {
    // A quadratic spline through the nine nearest surveys, so that shores have no corners.
    constexpr Rect surveyed_area = world_bounds.grown(-survey_step / 2.0F - 1);
    const Vec2 place = surveyed_area.clamp(point) / survey_step - Vec2{0.5F, 0.5F};
    const IVec2 corner{static_cast<int>(place.x), static_cast<int>(place.y)};
    const Vec2 t = place - to_vec2(corner);
    const auto along = [&](int row) {
        const Land* first = &surveyed_[(corner.y + row) * surveys_across + corner.x];
        return spline(first[0], first[1], first[2], t.x);
    };
    Land land = spline(along(0), along(1), along(2), t.y);

    const float detail = noise_(point * (1.0F / 110));
    land.height += shore_roughness * detail;
    land.dryness += 0.04F * detail;
    // A road is narrower than the survey's step.
    if (land.to_road < 170) land.to_road = distance_to_road(point, 170);
    return land;
}

std::optional<Prop> Island::prop_in(IVec2 plot) const {
    using enum Prop::Kind;
    Random random{prop_seed_ + static_cast<std::uint64_t>(plot.y * plots_across + plot.x)};
    const IVec2 cell = plot * plot_cells + IVec2{random.below(plot_cells - 1), random.below(plot_cells - 1)};
    const Land land = at(center_of(cell));
    if (land.height < Land::beach_below || land.to_road < 100) return {};
    const auto is_near = [cell](Vec2 site) { return distance(site, center_of(cell)) < arena_radius; };
    if (land.to_road < arena_radius && std::ranges::any_of(beacon_sites, is_near)) return {};

    const float scale = random.uniform(0.8F, 1.15F);
    const float roll = random.fraction();
    if (land.dryness > 0) {
        if (land.height < 0.16F && roll < 0.25F) return Prop{cell, palm, scale};
        if (roll < 0.07F) return Prop{cell, roll < 0.04F ? cactus : rock, scale};
        return {};
    }
    if (roll < 0.05F) return Prop{cell, roll < 0.032F ? bush : rock, scale};
    if (roll > 0.08F + 0.5F * ramp(0, 0.45F, land.woods) || land.dryness > -0.1F) return {};
    if (land.height > 0.42F) return Prop{cell, pine, scale};
    return Prop{cell, random.chance(0.18F) ? maple : oak, scale};
}

}  // namespace demo::field
