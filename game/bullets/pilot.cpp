#include "bullets/pilot.hpp"

namespace demo::bullets {
namespace {

using namespace dunlin;

constexpr float horizon_ticks = 26;

/// Relative to the ship.
struct Threat {
    Vec2 offset{};
    Vec2 velocity{};
    float radius{};
};

class Threats {
public:
    explicit Threats(const Battle& battle) : ship_{battle.ship().position.value()} {
        if (const Boss* boss = battle.boss()) note(boss->position.value(), {}, Boss::radius);
        for (const Enemy& enemy : battle.enemies()) {
            note(enemy.position.value(), enemy.position_at(enemy.age + 1) - enemy.position.value(),
                 traits_of(enemy.squad->species).radius);
        }
        // The nearest come first, in case there is no room for the rest.
        for (const auto& [from, to] : {std::pair{0.0F, 60.0F}, std::pair{60.0F, 150.0F}}) {
            for (std::size_t i = 0; i < battle.bullets().size() && count_ < all_.size(); ++i) {
                const Vec2 offset = battle.bullets().position(i) - ship_;
                if (dot(offset, offset) < from * from || dot(offset, offset) >= to * to) continue;
                const Bullet bullet = battle.bullets()[i];
                note(bullet.position, bullet.velocity, bullet.radius);
            }
        }
    }

    std::span<const Threat> all() const { return {all_.data(), count_}; }

private:
    void note(Vec2 position, Vec2 velocity, float radius) {
        const Vec2 offset = position - ship_;
        const bool has_passed = dot(offset, velocity) > 0 && length(offset) > 70 + radius;
        if (!has_passed && count_ < all_.size()) all_[count_++] = {offset, velocity, radius + Ship::hit_radius};
    }

    Vec2 ship_;
    std::array<Threat, 200> all_{};
    std::size_t count_{};
};

/// Fly at `velocity` for `ticks`, and then keep still.
struct Plan {
    Vec2 velocity{};
    float ticks{};
};

struct Risk {
    float cost{};
    bool doomed{};  ///< A hit comes too soon to think again.
};

Risk risk_of(const Plan& plan, std::span<const Threat> threats) {
    constexpr float margin = 14;
    Risk risk;
    const auto pass = [&risk](Vec2 offset, Vec2 closing, float radius, float from, float to) {
        const float when = std::clamp(-dot(offset, closing) / std::max(dot(closing, closing), 0.01F), from, to);
        const Vec2 nearest = offset + closing * when;
        if (dot(nearest, nearest) > (radius + margin) * (radius + margin)) return;
        const float gap = length(nearest) - radius;
        const float nearness = 1 - std::max(gap, 0.0F) / margin;
        risk.cost += (gap < 1 ? 30'000 : 900 * nearness * nearness * nearness) / (when + 2);
        risk.doomed = risk.doomed || (gap < 0 && when < 3);
    };
    for (const Threat& threat : threats) {
        pass(threat.offset, threat.velocity - plan.velocity, threat.radius, 1, plan.ticks);
        pass(threat.offset - plan.velocity * plan.ticks, threat.velocity, threat.radius, plan.ticks, horizon_ticks);
    }
    return risk;
}

// Under whatever is best to shoot, unless there is something worth catching.
Vec2 post_of(const Battle& battle) {
    const Vec2 ship = battle.ship().position.value();
    Vec2 post{airspace.center().x, 590};
    if (const Boss* boss = battle.boss()) return {boss->position->x, post.y};
    float least_effort = std::numeric_limits<float>::infinity();
    const auto consider = [&](Vec2 place, float effort) {
        if (effort < least_effort) std::tie(post, least_effort) = std::pair{place, effort};
    };
    for (const Enemy& enemy : battle.enemies()) {
        const Vec2 ahead = enemy.position_at(enemy.age + 22);
        if (!airspace.grown(-30).contains(ahead) || ahead.y > ship.y - 120) continue;
        consider({ahead.x, 590}, std::abs(ahead.x - ship.x) + 60 - traits_of(enemy.squad->species).radius);
    }
    for (const Pickup& pickup : battle.pickups()) {
        if (pickup.homing || pickup.position.y < 440 || pickup.position.y > 660) continue;
        consider(pickup.position, distance(pickup.position, ship) - (pickup.prize == Prize::star ? 0.0F : 150.0F));
    }
    return post;
}

void hold(Action action, bool down, Input& input, InputQueue& queue) {
    const std::span<const Control> controls = input.actions().controls(action);
    if (controls.empty()) return;
    const auto on_pad = std::ranges::find_if(controls, &Control::on_pad);
    const Control control = on_pad == controls.end() ? controls.front() : *on_pad;
    if (input.held(control) == down) return;
    if (control.kind() == Control::Kind::key) {
        queue.push(InputEvent::key(static_cast<Key>(control.code()), down));
    } else if (control.kind() == Control::Kind::pad_button) {
        queue.push(InputEvent::pad_button(static_cast<PadButton>(control.code()), down));
    } else if (control.on_pad()) {
        const float pushed = control.kind() == Control::Kind::axis_positive ? 1 : -1;
        queue.push(InputEvent::pad_axis(static_cast<PadAxis>(control.code()), down ? pushed : 0));
    }
}

}  // namespace

Helm Maneuver::helm() const {
    Helm helm{.firing = firing, .focused = focused, .bombing = bombing};
    helm.push(stick);
    return helm;
}

Maneuver choose_maneuver(const Battle& battle) {
    const Vec2 ship = battle.ship().position.value();
    const Vec2 post = post_of(battle);
    const Threats threats{battle};
    const bool can_be_hit = battle.ship().shielded_ticks < 20 && battle.setup().stress_bullets == 0;

    Plan best;
    Risk least{.cost = std::numeric_limits<float>::infinity()};
    const auto consider = [&](const Plan& plan) {
        const Vec2 end = ship + plan.velocity * plan.ticks;
        if (!Ship::range.grown(0.5F).contains(end)) return;
        Risk risk = can_be_hit ? risk_of(plan, threats.all()) : Risk{};
        const float cornered = distance(end, Ship::range.grown(-50).clamp(end));
        risk.cost += 0.3F * distance(ship + plan.velocity * 4, post) + 0.1F * distance(end, post) + 2 * cornered;
        if (risk.cost < least.cost) std::tie(best, least) = std::pair{plan, risk};
    };
    consider({{}, 1});
    for (int way = 0; way < 12; ++way) {
        const Vec2 direction = turns(static_cast<float>(way) / 12).direction();
        for (const float ticks : {3.0F, 8.0F, 20.0F}) consider({direction * Ship::focused_speed, ticks});
        for (const float ticks : {5.0F, 12.0F}) consider({direction * Ship::speed, ticks});
    }

    const bool is_slow = length(best.velocity) < Ship::focused_speed + 0.1F;
    const bool focused = is_slow && battle.act() == Act::phase;
    return {.stick = best.velocity / (focused ? Ship::focused_speed : Ship::speed),
            .firing = true,
            .focused = focused,
            .bombing = least.doomed && battle.ship().shielded_ticks <= 1};
}

void perform(const Maneuver& maneuver, Input& input, InputQueue& queue) {
    const Vec2 raw = normalized(maneuver.stick) * mix(input.options().dead_zone, 1, length(maneuver.stick));
    queue.push(InputEvent::pad_axis(PadAxis::left_x, std::clamp(raw.x, -1.0F, 1.0F)));
    queue.push(InputEvent::pad_axis(PadAxis::left_y, std::clamp(raw.y, -1.0F, 1.0F)));
    hold("fire", maneuver.firing, input, queue);
    hold("slow", maneuver.focused, input, queue);
    hold("bomb", maneuver.bombing, input, queue);
}

}  // namespace demo::bullets
