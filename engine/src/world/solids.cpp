#include "dunlin/world/solids.hpp"

#include "core/numbers.hpp"
#include "world/surface_sweep.hpp"

namespace dunlin {
namespace {

constexpr int max_turns = 12;
constexpr int max_pieces = 4096;
constexpr float ray_piece = 64;
constexpr float largest_side = 4096;

// A few steps of a float at this distance from the origin.
float slack_around(const Rect& area) {
    const Vec2 farthest = max(-area.top_left(), area.bottom_right());
    return std::max(0x1p-8F, std::max(farthest.x, farthest.y) * 0x1p-21F);
}

// Scaled by its longer component first, since the length of a huge vector overflows.
Vec2 within_reach(Vec2 way) {
    if (!is_finite(way)) return {};
    const float longer = std::max(std::abs(way.x), std::abs(way.y));
    return limited(longer > Solids::max_distance ? way / longer * Solids::max_distance : way, Solids::max_distance);
}

struct Contact : SurfaceHit {
    std::optional<std::size_t> platform{};
};

// One call of Solids::move().
class Journey {
public:
    Journey(const Rect& box, const MoveOptions& options, const SolidSource& source, Surfaces& near, Surfaces& scratch)
        : options_{options},
          source_{source},
          near_{near},
          scratch_{scratch},
          result_{.box = box},
          slack_{slack_around(box)},
          step_height_{up_to(options.step_height, largest_side)} {
        const Vec2 slope = turns(up_to(options.steepest.turns(), degrees(85).turns())).direction();
        least_upright_ = options.top_down ? 0.7F : slope.x - 1e-4F;
        rise_ = slope.y / slope.x;
    }

    Movement run(Vec2 motion) {
        follow_platforms();
        result_ = {.box = result_.box};
        in_pieces(motion, [this](Vec2 piece) {
            if (options_.top_down) {
                slide(piece);
            } else {
                walk(piece);
            }
        });
        result_.crushed = std::ranges::any_of(options_.platforms, [this](const Platform& platform) {
            return platform.solidity == Solidity::solid && platform.box.overlaps(result_.box.grown(-4 * slack_));
        });
        return result_;
    }

private:
    bool is_ground(Vec2 normal) const { return -normal.y >= least_upright_; }
    bool is_ceiling(Vec2 normal) const { return normal.y >= least_upright_; }
    float shorter_side() const { return std::min(result_.box.width, result_.box.height); }
    void shift(Vec2 by) { result_.box = result_.box.moved(by); }

    // Every sweep is exact. Short pieces keep a long move near its straight line, and the area to gather small.
    template <typename Step>
    void in_pieces(Vec2 motion, Step step) {
        motion = within_reach(motion);
        const int pieces = std::clamp(ceil_to_int(length(motion) / std::max(shorter_side(), 4.0F)), 1, max_pieces);
        const Vec2 piece = motion / static_cast<float>(pieces);
        for (int i = 0; i < pieces; ++i) {
            const Rect before = result_.box;
            gather(piece);
            step(piece);
            if (result_.box == before) break;
        }
    }

    void gather(Vec2 motion) {
        const float side = length(motion) + 1;
        const float down = side + std::abs(motion.x) * rise_ + step_height_;
        reach_ = Rect::around(result_.box.center(), result_.box.size() + Vec2{side, down} * 2);
        slack_ = slack_around(reach_);
        near_.clear();
        source_(reach_, near_);
    }

    void consider(const Surface& surface, Vec2 motion, std::optional<std::size_t> platform,
                  std::optional<Contact>& first) const {
        const bool one_way = surface.solidity == Solidity::one_way;
        if (one_way && options_.drop_through) return;
        const float deepest = one_way || platform ? 2 * slack_ : shorter_side() / 2;
        const std::optional<SurfaceHit> touch = sweep_surface(result_.box, motion, surface, slack_, deepest);
        if (!touch || (one_way && !is_ground(touch->normal))) return;
        // Ground wins a near tie, or the buried sides of the tiles under a slope would stop a box at their joins.
        const auto rank = [&](const SurfaceHit& of) {
            return of.fraction * length(motion) - (is_ground(of.normal) ? slack_ : 0);
        };
        if (!first || rank(*touch) < rank(*first)) first = Contact{*touch, platform};
    }

    void consider(std::size_t platform, const Rect& at, Vec2 motion, std::optional<Contact>& first) const {
        scratch_.clear();
        scratch_.add_box(at, options_.platforms[platform].solidity);
        for (const Surface& surface : scratch_.all()) consider(surface, motion, platform, first);
    }

    std::optional<Contact> first_contact(Vec2 motion) const {
        std::optional<Contact> first;
        for (const Surface& surface : near_.all()) consider(surface, motion, {}, first);
        for (std::size_t i = 0; i < options_.platforms.size(); ++i) {
            const Rect& box = options_.platforms[i].box;
            if (i != pusher_ && box.overlaps(reach_)) consider(i, box, motion, first);
        }
        return first;
    }

    // Closing the gap anew at each contact keeps rounding errors from adding up.
    void arrive(Vec2 motion, const Contact& contact) {
        shift(motion * contact.fraction);
        Rect& box = result_.box;
        const Vec2 low = min(contact.surface.from, contact.surface.to);
        const Vec2 high = max(contact.surface.from, contact.surface.to);
        if (contact.normal.x == 0) {
            box.y = contact.normal.y < 0 ? low.y - box.height : high.y;
        } else if (contact.normal.y == 0) {
            box.x = contact.normal.x < 0 ? low.x - box.width : high.x;
        } else {
            shift(contact.normal * -gap_along(contact.normal, box, contact.surface));
        }
    }

    std::optional<Contact> advance(Vec2 motion) {
        const std::optional<Contact> contact = first_contact(motion);
        contact ? arrive(motion, *contact) : shift(motion);
        return contact;
    }

    void note(const Contact& contact) {
        if (is_ground(contact.normal)) {
            result_.ground = true;
            result_.ground_normal = contact.normal;
            result_.platform = contact.platform;
        } else if (is_ceiling(contact.normal)) {
            result_.ceiling = true;
        } else {
            (contact.normal.x > 0 ? result_.left : result_.right) = true;
        }
    }

    // Returns false if the box is wedged between surfaces.
    bool slide(Vec2 motion, bool stop_at_level = false) {
        const Vec2 intended = motion;
        for (int turn = 0; turn < max_turns; ++turn) {
            const std::optional<Contact> contact = advance(motion);
            if (!contact) return true;
            note(*contact);
            if (stop_at_level && (is_ground(contact->normal) || is_ceiling(contact->normal))) return true;
            motion *= 1 - contact->fraction;
            motion -= contact->normal * dot(motion, contact->normal);
            if (dot(motion, intended) < 0) return false;
        }
        return false;
    }

    // Returns how far the box has climbed.
    float go_across(float distance, bool& grounded) {
        const float start = result_.box.y;
        float gradient = 0;
        for (int turn = 0; turn < max_turns; ++turn) {
            const std::optional<Contact> contact = advance({distance, distance * gradient});
            if (!contact) break;
            distance *= 1 - contact->fraction;
            const Vec2 normal = contact->normal;
            const bool along = is_ground(normal) || is_ceiling(normal);
            grounded = grounded || is_ground(normal);
            gradient = along ? -normal.x / normal.y : 0;
            if (turn + 1 < max_turns && (along || (grounded && step_onto(contact->surface)))) continue;
            (distance < 0 ? result_.left : result_.right) = true;
            break;
        }
        return std::max(0.0F, start - result_.box.y);
    }

    // The box rises only if there is room for it to go on from there.
    bool step_onto(const Surface& kerb) {
        const Rect before = result_.box;
        const float height = before.bottom() - std::min(kerb.from.y, kerb.to.y);
        if (height <= 0 || height > step_height_ + slack_) return false;
        advance({0, -height});
        const std::optional<Contact> next = first_contact({kerb.normal.x > 0 ? -4 * slack_ : 4 * slack_, 0});
        if (!next || is_ground(next->normal)) return true;
        result_.box = before;
        return false;
    }

    std::optional<Contact> ground_within(float depth) const {
        const std::optional<Contact> below = first_contact({0, depth});
        return below && is_ground(below->normal) ? below : std::nullopt;
    }

    void walk(Vec2 motion) {
        result_.ground = false;
        result_.ground_normal = {};
        result_.platform.reset();
        const bool rising = motion.y < 0;
        if (rising) slide({0, motion.y}, true);
        bool grounded = !rising && ground_within(2 * slack_);
        const float climbed = go_across(motion.x, grounded);
        if (rising) return;

        const float depth = climbed + std::abs(motion.x) * rise_ + step_height_ + 2 * slack_;
        if (const std::optional<Contact> ground = grounded ? ground_within(depth) : std::nullopt) {
            arrive({0, depth}, *ground);
            note(*ground);
        } else if (!slide({0, motion.y}, true)) {
            note({{.normal = {0, -1}}});
        }
    }

    // Each platform is met where it was, by the box moving the opposite way.
    void follow_platforms() {
        bool carried = options_.top_down;
        for (std::size_t i = 0; i < options_.platforms.size(); ++i) {
            const Platform& platform = options_.platforms[i];
            const Rect before = platform.box.moved(-platform.moved);
            if (platform.moved == Vec2{} || !before.united(platform.box).overlaps(result_.box.grown(1))) continue;
            std::optional<Contact> contact;
            if (!carried) consider(i, before, {0, 2 * slack_}, contact);
            Vec2 push = platform.moved;
            if (contact) {
                carried = true;
            } else {
                consider(i, before, -platform.moved, contact);
                if (!contact) continue;
                push =
                    contact->normal * -gap_along(contact->normal, result_.box.moved(-platform.moved), contact->surface);
            }
            pusher_ = i;
            in_pieces(push, [this](Vec2 piece) {
                bool grounded = false;
                go_across(piece.x, grounded);
                slide({0, piece.y}, true);
            });
            pusher_.reset();
        }
    }

    const MoveOptions& options_;
    const SolidSource& source_;
    Surfaces& near_;
    Surfaces& scratch_;
    Movement result_;
    float slack_;
    float step_height_;
    float least_upright_{};
    float rise_{};
    Rect reach_{};
    std::optional<std::size_t> pusher_;
};

std::optional<Hit> cast_at(const Ray& ray, const Surface& surface) {
    const Vec2 way = ray.to - ray.from;
    const float closing = -dot(way, surface.normal);
    // Two faces that share a corner work out its side alike, so no ray slips between them.
    const bool between_ends = cross(way, surface.from - ray.from) * cross(way, surface.to - ray.from) <= 0;
    if (!(closing > 0) || !between_ends) return {};
    const float fraction = dot(ray.from - surface.from, surface.normal) / closing;
    if (fraction < 0 || fraction > 1) return {};
    return Hit{fraction, ray.at(fraction), surface.normal};
}

}  // namespace

Movement Solids::move(const Rect& box, Vec2 motion, const MoveOptions& options) {
    const auto [shorter, longer] = std::minmax(box.width, box.height);
    if (!well_formed(box) || shorter == 0 || longer > largest_side) return {.box = box};
    const Movement movement = Journey{box, options, source_, near_, platform_}.run(motion);
    return well_formed(movement.box) ? movement : Movement{.box = box};
}

std::optional<Hit> Solids::cast(const Ray& ray) {
    if (!is_finite(ray.from)) return {};
    const Ray searched{ray.from, ray.from + within_reach(ray.to - ray.from)};
    const int pieces = ceil_to_int(distance(searched.from, searched.to) / ray_piece);
    Vec2 start = ray.from;
    for (int piece = 1; piece <= pieces; ++piece) {
        const Vec2 end = searched.at(static_cast<float>(piece) / static_cast<float>(pieces));
        const Rect area = Rect::between(std::exchange(start, end), end).grown(1);
        near_.clear();
        source_(area, near_);
        std::optional<Hit> first;
        for (const Surface& surface : near_.all()) {
            const std::optional<Hit> hit = cast_at(ray, surface);
            if (hit && (!first || hit->fraction < first->fraction)) first = hit;
        }
        if (first && area.contains(first->point)) return first;
    }
    return {};
}

}  // namespace dunlin
