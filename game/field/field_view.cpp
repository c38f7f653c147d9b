#include "field/field_view.hpp"

namespace demo::field {
namespace {

using Kind = Field::Event::Kind;

// What the ids in the y-sort stand for: creatures come first, under their own.
constexpr std::uint32_t hero_id = Field::most_creatures;
constexpr std::uint32_t tent_id = hero_id + 1;
constexpr std::uint32_t campfire_id = tent_id + 1;
constexpr std::uint32_t first_beacon_id = campfire_id + 1;
constexpr std::uint32_t first_plot_id = first_beacon_id + beacon_sites.size();

constexpr float tallest_prop = 164;
constexpr float footing = 6;  // Pictures stand this far above their bottom edge.
constexpr float pace = Unit::stride * Unit::footsteps_to_a_pace;
constexpr float slam_width = 2 * reach_between(traits_of(Breed::warden), traits_of(Breed::hero));
constexpr Color shadow = rgb(0x0c1230);
constexpr Color firelight = rgb(0xff9a3c);
constexpr Color foam = rgb(0xb8ecf8);

}  // namespace

FieldView::FieldView(const Shell& shell, Random random)
    : shell_{shell},
      disc_{shell.art.atlas["disc"]},
      pool_{shell.art.atlas["field/pool"]},
      ripple_{shell.art.atlas["field/ripple"]},
      portal_{shell.art.atlas["field/portal"]},
      beacon_{shell.art.atlas["beacon"]},
      fire_{shell.art.atlas["field/fire"]},
      tent_{shell.art.atlas["field/tent"]},
      sword_{shell.art.atlas["field/sword"]},
      slash_{shell.art.atlas["field/slash"]},
      lantern_{shell.art.atlas["field/lantern"]},
      effects_{shell.art.atlas, random},
      labels_{shell} {
    const Atlas& atlas = shell.art.atlas;
    hero_frames_ = {atlas["ranger1"], atlas["field/ranger2"], atlas["ranger1"], atlas["field/ranger3"]};
    breed_sprites_ = {hero_frames_[0],     atlas["field/hare"],     atlas["slime"],
                      atlas["field/boar"], atlas["field/scorpion"], atlas["field/warden"]};
    prop_sprites_ = {atlas["oak"],        atlas["field/maple"],  atlas["pine"],      atlas["field/bush"],
                     atlas["field/rock"], atlas["field/cactus"], atlas["field/palm"]};
    in_view_.reserve(Field::usual_creatures);
}

void FieldView::tick(const Field& field, const Rect& view, Duration period) {
    effects_.tick(field, view, period, shell_.settings().calm);
    labels_.tick(field);
    for (const Field::Event& event : field.events()) {
        if (event.kind == Kind::footstep) tracks_.add(event, field.ticks());
        if (event.kind == Kind::slam || event.kind == Kind::teleport || event.kind == Kind::beacon_lit)
            waves_.add(event, field.ticks());
    }
}

void FieldView::draw(Canvas& canvas, const Field& field) {
    now_ = static_cast<float>(field.ticks()) + canvas.time().fraction;
    field.bodies().find(canvas.visible().grown(slam_width / 2), in_view_);
    std::ranges::sort(in_view_);

    draw_lights(canvas, field);
    for (const auto& [step, tick] : tracks_.entries) draw_track(canvas, step, now_ - static_cast<float>(tick));
    for (const auto& [event, tick] : waves_.entries) draw_wave(canvas, event, now_ - static_cast<float>(tick));
    draw_ground_marks(canvas, field);
    effects_.draw_low(canvas);
    draw_standing(canvas, field);
    effects_.draw_high(canvas);
    labels_.draw(canvas, field, in_view_, now_);
}

// A warden's last wound is the moment its beacon was lit.
float FieldView::blaze(const Field& field, std::size_t beacon) const {
    if (!field.lit(beacon)) return 0;
    const float since = now_ - static_cast<float>(field.creatures()[beacon].hurt_at);
    return eased(Ease::out_cubic, std::min(since / 45, 1.0F));
}

void FieldView::draw_lights(Canvas& canvas, const Field& field) const {
    pool(canvas, campfire_site, 300, 0.6F);
    for (std::size_t i = 0; i < beacon_sites.size(); ++i) pool(canvas, beacon_sites[i], 660 * blaze(field, i), 0.8F);
    const Unit& hero = field.hero();
    const float burning = hero.health > 0 ? 1 : ramp(50, 0, now_ - static_cast<float>(hero.hurt_at));
    pool(canvas, canvas.smooth(hero.position), 380 * burning, 0.62F);
}

// Water ripples for a moment, sand keeps a print for long, and grass springs back.
void FieldView::draw_track(Canvas& canvas, const Field::Event& step, float age) const {
    const float t = age / (step.ground == Ground::water ? 55.0F : step.ground == Ground::sand ? 600.0F : 100.0F);
    if (t >= 1) return;
    const float size = step.breed == Breed::warden ? 2.4F : step.breed == Breed::hero ? 1 : 0.75F;
    if (step.ground == Ground::water) {
        oval(canvas, ripple_, step.position, size * (30 + 60 * t), foam.faded(0.7F * (1 - t)));
        return;
    }
    const float side = step.amount % 2 == 0 ? 5 : -5;
    canvas.draw(disc_, {.position = step.position + perpendicular(step.facing) * side * size,
                        .rotation = angle_of(step.facing),
                        .scale = Vec2{0.36F, 0.19F} * size,
                        .tint = shadow,
                        .alpha = (step.ground == Ground::sand ? 0.34F : 0.18F) * (1 - t * t)});
}

void FieldView::draw_wave(Canvas& canvas, const Field::Event& event, float age) const {
    const float t = age / 48;
    if (t >= 1) return;
    const float spread = eased(Ease::out_cubic, t);
    const Color color = event.kind == Kind::slam       ? palette::rose
                        : event.kind == Kind::teleport ? palette::violet
                                                       : palette::amber;
    const float radius = spread * (event.kind == Kind::beacon_lit ? 600 : slam_width * 0.6F);
    const float strength = shell_.settings().calm ? 0.35F : 0.9F;
    canvas.circle(event.position, radius, {.outline = color.faded(strength * (1 - spread)), .thickness = 12 * (1 - t)});
}

void FieldView::draw_ground_marks(Canvas& canvas, const Field& field) const {
    oval(canvas, disc_, campfire_site, 38, rgb(0x6d5670));
    oval(canvas, disc_, campfire_site - Vec2{0, 1}, 27, rgb(0x3a2645));
    for (const Portal& portal : portals) {
        shell_.art.glow(canvas, portal.position, {340, 220}, palette::violet.faded(0.6F + 0.1F * wave(150)));
        canvas.draw(portal_, {.position = portal.position - Vec2{0, 6}});
        const float inwards = 1 - std::fmod(now_ / 80, 1.0F);
        oval(canvas, ripple_, portal.position, 96 * inwards, palette::paper.faded(2 * inwards * (1 - inwards)));
    }
    if (const auto goal = field.destination()) oval(canvas, ripple_, *goal, 34 + 3 * wave(40), palette::amber);
    if (const auto target = field.target()) {
        const Unit& victim = field.creatures()[*target];
        oval(canvas, ripple_, canvas.smooth(victim.position), victim.body().width + 22, palette::amber);
    }
    for (const ActorId id : in_view_) {
        const Unit& creature = field.creatures()[id];
        const float wound =
            (now_ - static_cast<float>(creature.swung_at)) / static_cast<float>(creature.traits().wind_up + 1);
        if (creature.breed != Breed::warden || wound >= 1) continue;
        const Vec2 feet = canvas.smooth(creature.position);
        const Color danger = palette::rose.faded(ramp(0, 0.12F, wound));
        canvas.circle(feet, slam_width / 2, {.fill = danger.faded(0.14F), .outline = danger, .thickness = 3});
        canvas.circle(feet, wound * slam_width / 2, {.fill = danger.faded(0.3F)});
    }
}

void FieldView::draw_standing(Canvas& canvas, const Field& field) {
    constexpr int across = Island::plots_across;
    const Vec2 hero = canvas.smooth(field.hero().position);
    for (const ActorId id : in_view_) order_.add(canvas.smooth(field.creatures()[id].position).y, id);
    if (field.hero().health > 0) order_.add(hero.y, hero_id);
    order_.add(tent_site.y, tent_id);
    order_.add(campfire_site.y, campfire_id);
    for (std::uint32_t i = 0; i < beacon_sites.size(); ++i) order_.add(beacon_sites[i].y, first_beacon_id + i);

    const IRect plots = Island::plots_in(canvas.visible().grown(tallest_prop / 2).moved({0, tallest_prop / 2}));
    for (int y = plots.y; y < plots.bottom(); ++y) {
        for (int x = plots.x; x < plots.right(); ++x) {
            if (const auto& prop = field.prop_in({x, y}))
                order_.add(center_of(prop->cell).y, first_plot_id + y * across + x);
        }
    }

    for (const std::uint32_t id : order_.take_sorted()) {
        if (id >= first_plot_id) {
            const auto plot = static_cast<int>(id - first_plot_id);
            draw_prop(canvas, *field.prop_in({plot % across, plot / across}), hero);
        } else if (id >= first_beacon_id) {
            const Vec2 site = beacon_sites[id - first_beacon_id];
            canvas.draw(beacon_, {.position = site + Vec2{0, 12}, .pivot = pivots::bottom});
            draw_fire(canvas, site + beacon_bowl, blaze(field, id - first_beacon_id));
        } else if (id == campfire_id) {
            draw_fire(canvas, campfire_site, 0.5F);
        } else if (id == tent_id) {
            canvas.draw(tent_, {.position = tent_site + Vec2{0, 10}, .pivot = pivots::bottom});
        } else {
            draw_unit(canvas, id == hero_id ? field.hero() : field.creatures()[id], hero);
        }
    }
}

// A tree thins out while it hides the hero.
void FieldView::draw_prop(Canvas& canvas, const Prop& prop, Vec2 hero) const {
    const Vec2 foot = center_of(prop.cell);
    const bool is_low = prop.kind == Prop::Kind::bush || prop.kind == Prop::Kind::rock;
    const float cover = is_low ? 0 : ramp(70, 40, distance(hero, foot - Vec2{0, 60}));
    canvas.draw(prop_sprites_[static_cast<std::size_t>(prop.kind)], {.position = foot + Vec2{0, footing * prop.scale},
                                                                     .scale = prop.scale,
                                                                     .pivot = pivots::bottom,
                                                                     .alpha = 1 - 0.45F * cover});
}

void FieldView::draw_fire(Canvas& canvas, Vec2 foot, float size) const {
    if (size <= 0) return;
    shell_.art.glow(canvas, foot - Vec2{0, 24 * size}, Vec2{240, 240} * size,
                    firelight.faded(0.7F + 0.06F * flicker()));
    canvas.draw(fire_, {.position = foot + Vec2{0, 2},
                        .rotation = degrees(4 * wave(53)),
                        .scale = Vec2{1 - 0.05F * flicker(), 1.1F + 0.1F * flicker()} * size,
                        .pivot = pivots::bottom});
}

void FieldView::draw_unit(Canvas& canvas, const Unit& unit, Vec2 hero) const {
    const Vec2 feet = canvas.smooth(unit.position);
    const float width = unit.body().width;
    if (unit.ground == Ground::water) {
        oval(canvas, ripple_, feet + Vec2{0, 2}, width * 1.1F, foam.faded(0.7F));
    } else {
        oval(canvas, disc_, feet + Vec2{-3, 3}, width * 0.9F, shadow.faded(0.32F));
    }

    const bool is_hero = unit.breed == Breed::hero;
    const float hop = std::abs(sin(turns((unit.walked - Unit::stride) / (2 * pace)))) * ramp(0, 10, unit.walked) *
                      (unit.breed == Breed::hare ? 12.0F : 4.0F);
    const float breath = (unit.breed == Breed::slime ? 0.07F : 0.02F) * wave(70, static_cast<float>(unit.home.x) / 7);
    // It leans back while it winds up, and lunges as the blow lands.
    const float since_blow = now_ - static_cast<float>(unit.swung_at + unit.traits().wind_up);
    const float lunge = since_blow < 0 ? -6 * ramp(-16, 0, since_blow) : 13 * ramp(12, 0, since_blow);
    const Vec2 at = feet + unit.facing * lunge - Vec2{0, hop};
    const Sprite sprite = is_hero ? hero_frames_[floor_to_int(unit.walked * 2 / pace + 0.9F) % hero_frames_.size()]
                                  : breed_sprites_[static_cast<std::size_t>(unit.breed)];
    // A warden thins out as a tree does.
    const float cover = unit.breed == Breed::warden ? ramp(75, 45, distance(hero, feet - Vec2{0, 66})) : 0;
    const float flash = shell_.settings().calm ? 0.15F : 0.6F;
    canvas.draw(sprite, {.position = at + Vec2{0, footing},
                         .scale = {1 - breath, 1 + breath},
                         .pivot = pivots::bottom,
                         .flip_x = unit.facing.x < 0,
                         .alpha = 1 - 0.4F * cover,
                         .flash = flash * ramp(9, 0, now_ - static_cast<float>(unit.hurt_at))});
    if (is_hero) draw_hero_gear(canvas, unit, at);
}

// The lantern is held out ahead, and the sword is drawn only to strike.
void FieldView::draw_hero_gear(Canvas& canvas, const Unit& hero, Vec2 feet) const {
    const float side = hero.facing.x < 0 ? -1 : 1;
    const float since_swing = now_ - static_cast<float>(hero.swung_at);
    const float fighting = ramp(44, 30, since_swing);
    const Vec2 hand = feet + Vec2{mix(17, -15, fighting) * side, -23};
    shell_.art.glow(canvas, hand + Vec2{0, 12}, {84, 84}, firelight.faded(0.55F + 0.05F * flicker()));
    canvas.draw(lantern_, {.position = hand,
                           .rotation = degrees(16 * sin(turns(hero.walked / (2 * pace))) + 3 * wave(110)),
                           .pivot = Vec2{0.5F, 0.1F}});
    if (fighting <= 0) return;
    const float tilt = since_swing < 7 ? mix(-50, 130, since_swing / 7) : mix(130, 62, ramp(7, 18, since_swing));
    canvas.draw(sword_, {.position = feet + Vec2{13 * side, -15},
                         .rotation = degrees(tilt * side),
                         .pivot = Vec2{0.5F, 0.86F},
                         .alpha = fighting});
    if (since_swing < 3 || since_swing > 13) return;
    canvas.draw(slash_, {.position = feet - Vec2{0, 20} + hero.facing * 32,
                         .rotation = angle_of(hero.facing),
                         .alpha = ramp(13, 4, since_swing)});
}

// A circle that lies on the ground.
void FieldView::oval(Canvas& canvas, Sprite sprite, Vec2 center, float width, Color color) const {
    const float scale = width / (sprite == disc_ ? 30.0F : 60.0F);
    canvas.draw(sprite, {.position = center, .scale = {scale, scale * 0.45F}, .tint = color});
}

void FieldView::pool(Canvas& canvas, Vec2 center, float width, float strength) const {
    if (width <= 0) return;
    const float scale = width / 160 * (1 + 0.008F * flicker());
    canvas.draw(pool_, {.position = center, .scale = {scale, scale * 0.64F}, .alpha = strength});
}

}  // namespace demo::field
