#include "field/field_hud.hpp"

namespace demo {
namespace {

constexpr float in_sight = 380;
constexpr int ticks_of_help = 900;

std::string_view task_of(const Field& field) {
    if (field.outcome() != Outcome::playing) return {};
    const Field::Lead lead = field.lead();
    const bool near = distance(field.hero().position.value(), lead.position) < in_sight;
    if (lead.is_portal) return near ? "Step into the portal" : "Follow the arrow to the portal";
    if (near) return "Defeat the warden, and step out of its red ring";
    return field.beacons_lit() == 0 ? "Light the five beacons: follow the arrow"
                                    : "Follow the arrow to the next beacon";
}

}  // namespace

FieldHud::FieldHud(Assets& assets, const Art& art, Image chart)
    : assets_{assets},
      art_{art},
      chart_{assets.bake(std::move(chart), {.pivot = pivots::top_left})},
      arrow_{art.atlas["arrow"]},
      fire_{art.atlas["fire"]} {}

void FieldHud::tick(const Field& field, bool ground_ready) {
    if (ground_ready) veil_ = std::max(veil_ - 0.08F, 0.0F);
    for (const Field::Event& event : field.events()) {
        if (event.kind != Field::Event::Kind::teleport) continue;
        veil_ = 1;
        veil_color_ = mix(palette::violet, palette::night, 0.6F);
    }
}

void FieldHud::draw(Canvas& canvas, const Field& field, const Camera& camera) const {
    if (field.outcome() == Outcome::playing) draw_arrow(canvas, field, camera);
    if (veil_ > 0) canvas.rectangle(Rect::at({}, screen), {.fill = veil_color_.faded(veil_)});
    draw_status(canvas, field);
    draw_chart(canvas, field, camera);
    banner(canvas, task_of(field), 46, body_size, palette::paper);
    if (field.ticks() < ticks_of_help) {
        banner(canvas, "Click or arrows: walk     Right click, tap or Space: attack     Drag and wheel: look",
               screen.y - 42, 18, palette::mist);
    }
}

void FieldHud::draw_arrow(Canvas& canvas, const Field& field, const Camera& camera) const {
    const Field::Lead lead = field.lead();
    const Vec2 hero = canvas.smooth(field.hero().position);
    const Vec2 way = lead.position - hero;
    const float pulse = 4 * sin(turns(static_cast<float>(field.ticks()) / 50));
    canvas.draw(arrow_, {.position = camera.to_screen(hero - Vec2{0, 24}, screen) +
                                     normalized(way) * (50 + 40 * camera.zoom + pulse),
                         .rotation = angle_of(way),
                         .tint = lead.is_portal ? mix(palette::violet, colors::white, 0.3F) : palette::amber,
                         .alpha = ramp(170, 260, length(way))});
}

void FieldHud::draw_status(Canvas& canvas, const Field& field) const {
    art_.panel(canvas, {20, 20, 232, 152});
    const Unit& hero = field.hero();
    const float health = static_cast<float>(hero.health) / static_cast<float>(hero.traits().health);
    art_.readout(canvas, {40, 32}, "HEALTH", ShortText{"{}", hero.health});
    art_.readout(canvas, {232, 32}, "SCORE", ShortText{"{}", field.score()}, Align::right);
    canvas.rectangle({40, 100, 192, 10}, {.fill = palette::slate, .corner_radius = 5});
    canvas.rectangle({40, 100, 192 * health, 10},
                     {.fill = health < 0.35F ? palette::rose : palette::mint, .corner_radius = 5});
    for (int i = 0; i < std::ssize(beacon_sites); ++i) {
        const bool lit = i < field.beacons_lit();
        canvas.draw(fire_, {.position = {54 + 41 * static_cast<float>(i), 139},
                            .scale = 0.55F,
                            .alpha = lit ? 1 : 0.16F,
                            .flash = lit ? 0.0F : 1.0F});
    }
}

void FieldHud::draw_chart(Canvas& canvas, const Field& field, const Camera& camera) const {
    constexpr Rect area{screen.x - chart_side - 30, screen.y - chart_side - 30, chart_side, chart_side};
    constexpr float scale = static_cast<float>(chart_side) / world_side;
    const auto mark = [&](Vec2 point, float radius, Color color) {
        canvas.circle(area.top_left() + point * scale, radius,
                      {.fill = color, .outline = palette::night, .thickness = 1.5F});
    };
    art_.panel(canvas, area.grown(10));
    canvas.draw(chart_, {.position = area.top_left()});
    for (std::size_t i = 0; i < portals.size(); i += 2) {
        canvas.line(area.top_left() + portals[i].position * scale,
                    area.top_left() + portals[twin_of(i)].position * scale,
                    {.color = palette::violet.faded(0.8F), .thickness = 1.5F});
    }
    for (const Portal& portal : portals) mark(portal.position, 3.5F, palette::violet);
    for (std::size_t i = 0; i < beacon_sites.size(); ++i)
        mark(beacon_sites[i], 4.5F, field.lit(i) ? palette::amber : palette::rose);
    canvas.rectangle(Rect::around(area.top_left() + camera.center * scale, screen * (scale / camera.zoom)),
                     {.outline = palette::paper});
    mark(field.hero().position.value(), 3.5F, colors::white);
}

void FieldHud::banner(Canvas& canvas, std::string_view text, float y, float size, Color color) const {
    if (text.empty()) return;
    const Vec2 center{screen.x / 2, y};
    const TextStyle style{.position = center, .font = art_.body, .size = size, .color = color, .pivot = pivots::center};
    art_.panel(canvas, Rect::around(center, canvas.measure(text, style) + Vec2{44, 20}));
    canvas.text(text, style);
}

}  // namespace demo
