#include "field/field_view.hpp"

namespace demo {
namespace {

using Kind = Field::Event::Kind;

// What the ids in the y-sort stand for: creatures come first, under their own.
constexpr std::uint32_t hero_id = Field::most_creatures;
constexpr std::uint32_t tent_id = hero_id + 1;
constexpr std::uint32_t first_beacon_id = tent_id + 1;
constexpr std::uint32_t first_plot_id = first_beacon_id + beacon_sites.size();

constexpr float tallest_prop = 160;
constexpr float prop_footing = 16;  // The pictures of props and units stand this far above their bottom edge.
constexpr float unit_footing = 6;
constexpr float effect_ticks = 48;
constexpr float slam_width = 2 * reach_between(traits_of(Breed::warden), traits_of(Breed::hero));
constexpr Color shadow = rgb(0x12283a);

}  // namespace

FieldView::FieldView(const Art& art)
    : art_{art},
      glow_{art.atlas["glow"]},
      disc_{art.atlas["disc"]},
      ripple_{art.atlas["ripple"]},
      portal_{art.atlas["portal"]},
      beacon_{art.atlas["beacon"]},
      fire_{art.atlas["fire"]},
      tent_{art.atlas["tent"]},
      sword_{art.atlas["sword"]},
      slash_{art.atlas["slash"]},
      hero_frames_{art.atlas["ranger1"], art.atlas["ranger2"], art.atlas["ranger3"]},
      breed_sprites_{hero_frames_[0],   art.atlas["hare"],     art.atlas["slime"],
                     art.atlas["boar"], art.atlas["scorpion"], art.atlas["warden"]},
      prop_sprites_{art.atlas["oak"],  art.atlas["maple"],  art.atlas["pine"], art.atlas["bush"],
                    art.atlas["rock"], art.atlas["cactus"], art.atlas["palm"]} {
    in_view_.reserve(Field::usual_creatures);
}

void FieldView::tick(const Field& field) {
    for (const Field::Event& event : field.events()) {
        if (event.kind == Kind::footstep) {
            tracks_.add(event, field.ticks());
        } else {
            effects_.add(event, field.ticks());
        }
    }
}

void FieldView::draw(Canvas& canvas, const Field& field) {
    now_ = static_cast<float>(field.ticks()) + canvas.time().fraction;
    field.bodies().find(canvas.visible().grown(slam_width / 2), in_view_);
    std::ranges::sort(in_view_);

    for (const auto& [step, tick] : tracks_.entries) draw_track(canvas, step, now_ - static_cast<float>(tick));
    draw_ground_marks(canvas, field);
    draw_standing(canvas, field);
    for (const ActorId id : in_view_) draw_name(canvas, field.creatures()[id]);
    for (const auto& [event, tick] : effects_.entries) {
        const float age = (now_ - static_cast<float>(tick)) / effect_ticks;
        if (age < 1) draw_effect(canvas, event, age);
    }
}

// Water ripples for a moment, sand keeps a print for long, and grass springs back.
void FieldView::draw_track(Canvas& canvas, const Field::Event& step, float age) const {
    const float t = age / (step.ground == Ground::water ? 55.0F : step.ground == Ground::desert ? 600.0F : 100.0F);
    if (t >= 1) return;
    const float size = step.breed == Breed::warden ? 2.4F : step.breed == Breed::hero ? 1 : 0.75F;
    if (step.ground == Ground::water) {
        oval(canvas, ripple_, step.position, size * (30 + 60 * t), colors::white.faded(0.8F * (1 - t)));
        return;
    }
    const Color color = step.ground == Ground::desert ? rgb(0x94602c).faded(0.6F) : shadow.faded(0.16F);
    const float side = step.amount % 2 == 0 ? 5 : -5;
    canvas.draw(disc_, {.position = step.position + perpendicular(step.facing) * side * size,
                        .rotation = angle_of(step.facing),
                        .scale = Vec2{0.4F, 0.21F} * size,
                        .tint = color,
                        .alpha = 1 - t * t});
}

void FieldView::draw_ground_marks(Canvas& canvas, const Field& field) const {
    for (const Portal& portal : portals) {
        canvas.draw(portal_, {.position = portal.position});
        canvas.draw(glow_, {.position = portal.position,
                            .scale = {3.4F, 2.4F},
                            .tint = palette::violet,
                            .alpha = 0.6F + 0.2F * wave(90),
                            .blend = Blend::additive});
        for (int mote = 0; mote < 9; ++mote) {
            const float share = static_cast<float>(mote) / 9;
            const float rise = std::fmod(now_ / 100 + share * 4, 1.0F);
            const Vec2 start = turns(share + now_ / 400).direction() * Vec2{46, 26};
            canvas.draw(glow_, {.position = portal.position + start - Vec2{0, 80 * rise},
                                .scale = 0.35F,
                                .alpha = 1 - rise,
                                .blend = Blend::additive});
        }
    }
    if (const auto goal = field.destination()) oval(canvas, ripple_, *goal, 34 + 4 * wave(30), palette::paper);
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
        canvas.circle(feet, slam_width / 2,
                      {.fill = palette::rose.faded(0.14F), .outline = palette::rose, .thickness = 3});
        canvas.circle(feet, wound * slam_width / 2, {.fill = palette::rose.faded(0.3F)});
    }
}

void FieldView::draw_standing(Canvas& canvas, const Field& field) {
    constexpr int across = Island::plots_across;
    const Vec2 hero = canvas.smooth(field.hero().position);
    for (const ActorId id : in_view_) order_.add(canvas.smooth(field.creatures()[id].position).y, id);
    if (field.hero().health > 0) order_.add(hero.y, hero_id);
    order_.add(tent_site.y, tent_id);
    for (std::uint32_t i = 0; i < beacon_sites.size(); ++i) order_.add(beacon_sites[i].y, first_beacon_id + i);

    const Rect seen = canvas.visible().grown(tallest_prop / 2).moved({0, tallest_prop / 3});
    const IVec2 first = floor_to_int(seen.top_left() / (cell_side * Island::plot_cells));
    const IVec2 last = floor_to_int(seen.bottom_right() / (cell_side * Island::plot_cells));
    const IRect plots = IRect::from_edges(first.x, first.y, last.x + 1, last.y + 1).clipped({0, 0, across, across});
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
            draw_beacon(canvas, beacon_sites[id - first_beacon_id], field.lit(id - first_beacon_id));
        } else if (id == tent_id) {
            canvas.draw(tent_, {.position = tent_site + Vec2{0, prop_footing}, .pivot = pivots::bottom});
        } else {
            draw_unit(canvas, id == hero_id ? field.hero() : field.creatures()[id]);
        }
    }
}

// A tree thins out while it hides the hero.
void FieldView::draw_prop(Canvas& canvas, const Prop& prop, Vec2 hero) const {
    const Vec2 foot = center_of(prop.cell);
    const bool is_low = prop.kind == Prop::Kind::bush || prop.kind == Prop::Kind::rock;
    const float cover = is_low ? 0 : ramp(70, 40, distance(hero, foot - Vec2{0, 60}));
    canvas.draw(prop_sprites_[static_cast<std::size_t>(prop.kind)],
                {.position = foot + Vec2{0, prop_footing * prop.scale},
                 .scale = prop.scale,
                 .pivot = pivots::bottom,
                 .alpha = 1 - 0.45F * cover});
}

void FieldView::draw_beacon(Canvas& canvas, Vec2 site, bool lit) const {
    canvas.draw(beacon_, {.position = site + Vec2{0, prop_footing}, .pivot = pivots::bottom});
    if (!lit) return;
    const Vec2 bowl = site - Vec2{0, 86};
    canvas.draw(glow_, {.position = bowl - Vec2{0, 20},
                        .scale = 4.5F + 0.3F * wave(23),
                        .tint = rgb(0xff9a3c),
                        .alpha = 0.7F,
                        .blend = Blend::additive});
    canvas.draw(fire_, {.position = bowl,
                        .rotation = degrees(4 * wave(37)),
                        .scale = {1 - 0.05F * wave(17), 1.1F + 0.1F * wave(17)},
                        .pivot = pivots::bottom});
}

void FieldView::draw_unit(Canvas& canvas, const Unit& unit) const {
    const Vec2 feet = canvas.smooth(unit.position);
    const float width = unit.body().width;
    const bool wading = unit.ground == Ground::water;
    oval(canvas, wading ? ripple_ : disc_, feet, width * (wading ? 1.1F : 0.85F),
         wading ? colors::white.faded(0.8F) : shadow.faded(0.24F));

    const bool is_hero = unit.breed == Breed::hero;
    const float hop = std::abs(sin(turns(unit.walked / 110))) * (unit.breed == Breed::hare ? 12.0F : 4.0F);
    const float breath = (unit.breed == Breed::slime ? 0.07F : 0.02F) * wave(70, static_cast<float>(unit.home.x) / 7);
    // It leans back while it winds up, and lunges as the blow lands.
    const float since_blow = now_ - static_cast<float>(unit.swung_at + unit.traits().wind_up);
    const float lunge = since_blow < 0 ? -6 * ramp(-16, 0, since_blow) : 13 * ramp(12, 0, since_blow);
    const Vec2 at = feet + unit.facing * lunge - Vec2{0, hop};
    const Sprite sprite = is_hero && unit.walked > 0 ? hero_frames_[1 + floor_to_int(unit.walked / 34) % 2]
                                                     : breed_sprites_[static_cast<std::size_t>(unit.breed)];
    canvas.draw(sprite, {.position = at + Vec2{0, unit_footing},
                         .scale = {1 - breath, 1 + breath},
                         .pivot = pivots::bottom,
                         .flip_x = unit.facing.x < 0,
                         .flash = 0.8F * ramp(9, 0, now_ - static_cast<float>(unit.hurt_at))});
    if (is_hero) draw_sword(canvas, unit, at);
}

void FieldView::draw_sword(Canvas& canvas, const Unit& hero, Vec2 feet) const {
    const float side = hero.facing.x < 0 ? -1 : 1;
    const float since_swing = now_ - static_cast<float>(hero.swung_at);
    const float tilt = since_swing < 7 ? mix(-50, 130, since_swing / 7) : mix(130, 28, ramp(7, 18, since_swing));
    canvas.draw(
        sword_,
        {.position = feet + Vec2{10 * side, -22}, .rotation = degrees(tilt * side), .pivot = Vec2{0.5F, 0.86F}});
    if (since_swing < 3 || since_swing > 13) return;
    canvas.draw(slash_, {.position = feet - Vec2{0, 20} + hero.facing * 16,
                         .rotation = angle_of(hero.facing),
                         .scale = 0.8F,
                         .alpha = ramp(13, 4, since_swing)});
}

void FieldView::draw_name(Canvas& canvas, const Unit& creature) const {
    const Rect body = creature.body();
    const BreedTraits& traits = creature.traits();
    Vec2 above = canvas.smooth(creature.position) - Vec2{0, body.height + 4};
    if (creature.health < traits.health) {
        const Rect bar = Rect::around(above - Vec2{0, 3}, {body.width, 5});
        const float left = static_cast<float>(creature.health) / static_cast<float>(traits.health);
        canvas.rectangle(bar.grown(1.5F), {.fill = palette::night, .corner_radius = 4});
        canvas.rectangle({bar.x, bar.y, bar.width * left, bar.height}, {.fill = palette::rose, .corner_radius = 2.5F});
        above.y -= 8;
    }
    label(canvas, traits.name, above, creature.breed == Breed::warden ? 22 : 16,
          creature.chasing ? palette::amber : palette::paper);
}

void FieldView::draw_effect(Canvas& canvas, const Field::Event& event, float age) const {
    const float spread = eased(Ease::out_cubic, age);
    const bool is_large = event.breed == Breed::warden;
    if (event.kind == Kind::hit) {
        const Vec2 drift{static_cast<float>(event.amount % 5 - 2) * 12, -44};
        const Color color = event.breed == Breed::hero ? palette::rose : colors::white;
        label(canvas, ShortText{"{}", event.amount},
              event.position - Vec2{0, is_large ? 140.0F : 66.0F} + drift * spread, 26 + 12 * ramp(0.2F, 0, age),
              color.faded(ramp(1, 0.6F, age)));
    } else if (event.kind == Kind::death) {
        for (int puff = 0; puff < 8; ++puff) {
            const Vec2 out = turns(static_cast<float>(puff) / 8).direction() * (is_large ? 90.0F : 38.0F);
            canvas.draw(disc_, {.position = event.position - Vec2{0, 18} + out * spread,
                                .scale = (is_large ? 1.6F : 0.7F) * (1 - spread),
                                .tint = palette::paper});
        }
    } else {
        const Color color = event.kind == Kind::slam       ? palette::paper
                            : event.kind == Kind::teleport ? palette::violet
                                                           : palette::amber;
        const float radius = spread * (event.kind == Kind::beacon_lit ? 600 : slam_width * 0.6F);
        canvas.circle(event.position, radius, {.outline = color.faded(1 - spread), .thickness = 14 * (1 - age)});
    }
}

// A circle that lies on the ground.
void FieldView::oval(Canvas& canvas, Sprite sprite, Vec2 center, float width, Color color) const {
    const float scale = width / (sprite == disc_ ? 30.0F : 60.0F);
    canvas.draw(sprite, {.position = center, .scale = {scale, scale * 0.45F}, .tint = color});
}

// Outlined, to be read over grass, sand and water alike, and no smaller from afar than can be read.
void FieldView::label(Canvas& canvas, std::string_view text, Vec2 bottom, float size, Color color) const {
    size *= std::max(1.0F, 0.85F * canvas.visible().width / screen.x);
    TextStyle style{.font = art_.font_for(canvas, size),
                    .size = size,
                    .color = {shadow.r, shadow.g, shadow.b, multiply_bytes(color.a, 210)},
                    .pivot = pivots::bottom};
    for (const Vec2 side : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1.4F}, Vec2{1, 1.4F}}) {
        style.position = bottom + side * (size / 18);
        canvas.text(text, style);
    }
    style.position = bottom;
    style.color = color;
    canvas.text(text, style);
}

}  // namespace demo
