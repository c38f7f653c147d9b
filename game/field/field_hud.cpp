#include "field/field_hud.hpp"

#include "field/landfall.hpp"

namespace demo::field {
namespace {

constexpr float in_sight = 380;
constexpr float ticks_of_lesson = 900;
constexpr float chart_side = 176;
constexpr float low_health = 0.35F;

std::string_view task_of(const Field& field) {
    if (field.outcome() != Outcome::playing) return {};
    const Field::Lead lead = field.lead();
    const bool near = distance(field.hero().position.value(), lead.position) < in_sight;
    if (lead.is_portal) return near ? phrase("Step into the portal") : phrase("Follow the arrow to the portal");
    if (near) return phrase("Defeat the warden, and step out of its red ring");
    return field.beacons_lit() == 0 ? phrase("Light the five beacons: follow the arrow")
                                    : phrase("Follow the arrow to the next beacon");
}

}  // namespace

FieldHud::FieldHud(const Shell& shell, Image chart, bool teaches)
    : shell_{shell},
      art_{shell.art},
      chart_{shell.app.assets().bake(std::move(chart), {.pivot = pivots::top_left})},
      arrow_{art_.atlas["field/arrow"]},
      fire_{art_.atlas["field/fire"]},
      heart_{art_.atlas["field/heart"]},
      disc_{art_.atlas["disc"]},
      spark_{art_.atlas["shell/spark"]},
      teaches_{teaches} {}

void FieldHud::tick(const Field& field, const Input& input, bool ground_ready) {
    if (ground_ready) veil_ = std::max(veil_ - 0.05F, 0.0F);
    for (const Field::Event& event : field.events()) {
        if (event.kind != Field::Event::Kind::teleport) continue;
        veil_ = 1;
        has_teleported_ = true;
    }
    notice_hands(input);

    // The old task fades out before the new one fades in.
    const std::string_view task = task_of(field);
    task_shown_ = std::clamp(task_shown_ + (task == task_ ? 0.08F : -0.12F), 0.0F, 1.0F);
    if (task_shown_ == 0) task_ = task;
    health_shown_ = mix(health_shown_, field.hero().health_share(), 0.15F);
    score_shown_ = mix(score_shown_, static_cast<float>(field.score()), 0.22F);
    beacons_shown_ = std::min(beacons_shown_ + 0.04F, static_cast<float>(field.beacons_lit()));
}

void FieldHud::notice_hands(const Input& input) {
    if (const auto device = device_pressed(input)) hands_ = *device == Device::pad ? Hands::pad : Hands::keys;
    for (const PointerEvent& event : input.pointer_events()) {
        if (event->kind == PointerData::Kind::down) hands_ = event->is_touch ? Hands::touch : Hands::mouse;
    }
}

ShortText FieldHud::lesson() const {
    if (hands_ == Hands::keys)
        return shell_.say("{} attacks. Hold {} and steer to look around.", shell_.key_name("fire"),
                          shell_.key_name("slow"));
    if (hands_ == Hands::pad) return shell_.say("{} attacks. The right stick looks around.", shell_.key_name("fire"));
    return ShortText{"{}", hands_ == Hands::touch
                               ? shell_.say("Tap to walk or to attack. Drag to look around.")
                               : shell_.say("Click to walk, right-click to attack, drag to look around.")};
}

void FieldHud::draw(Canvas& canvas, const Field& field, const Camera& camera) const {
    if (field.outcome() == Outcome::playing) draw_arrow(canvas, field, camera);
    if (veil_ > 0 && has_teleported_)
        canvas.rectangle(Rect::at({}, screen), {.fill = mix(palette::violet, palette::night, 0.85F).faded(veil_)});
    draw_status(canvas, field);
    draw_chart(canvas, field, camera);
    if (!task_.empty()) banner(canvas, shell_.say(task_), 48, palette::paper, task_shown_);
    const float lesson_shown = ramp(ticks_of_lesson, ticks_of_lesson - 30, static_cast<float>(field.ticks()));
    if (teaches_ && lesson_shown > 0) banner(canvas, lesson(), screen.y - 44, palette::mist, lesson_shown);
    if (veil_ > 0 && !has_teleported_) draw_landfall(canvas, shell_, veil_);
}

void FieldHud::draw_arrow(Canvas& canvas, const Field& field, const Camera& camera) const {
    const Field::Lead lead = field.lead();
    const Vec2 hero = canvas.smooth(field.hero().position);
    const Vec2 way = lead.position - hero;
    const float pulse = 4 * sin(turns(static_cast<float>(field.ticks()) / 60));
    canvas.draw(arrow_, {.position = camera.to_screen(hero - Vec2{0, 24}, screen) +
                                     normalized(way) * (56 + 44 * camera.zoom + pulse),
                         .rotation = angle_of(way),
                         .tint = lead.is_portal ? mix(palette::violet, palette::paper, 0.35F) : palette::amber,
                         .alpha = ramp(190, 280, length(way))});
}

void FieldHud::draw_status(Canvas& canvas, const Field& field) const {
    art_.panel(canvas, {20, 20, 232, 144});
    art_.text(canvas, shell_.say("Score"),
              {.position = {40, 52}, .size = 20, .color = palette::mist, .pivot = pivots::left});
    art_.text(canvas, grouped(round_to_int(score_shown_)),
              {.position = {232, 50}, .size = 34, .color = palette::amber, .pivot = pivots::right});

    constexpr Rect bar{70, 85, 162, 12};
    const float health = field.hero().health_share();
    const Color color = mix(palette::rose, palette::mint, ramp(low_health - 0.03F, low_health + 0.03F, health_shown_));
    const auto fill = [&](float share, Color with) {
        if (share > 0.005F)
            canvas.rectangle({bar.x, bar.y, mix(bar.height, bar.width, share), bar.height},
                             {.fill = with, .corner_radius = bar.height / 2});
    };
    canvas.draw(heart_, {.position = {51, bar.center().y}, .tint = color});
    fill(1, palette::night);
    if (health_shown_ > health + 0.005F) fill(health_shown_, palette::paper);
    fill(std::min(health, health_shown_), color);

    for (std::size_t i = 0; i < beacon_sites.size(); ++i) {
        const Vec2 at{52 + 42 * static_cast<float>(i), 130};
        const float lit = std::clamp(beacons_shown_ - static_cast<float>(i), 0.0F, 1.0F);
        if (lit < 1) canvas.draw(fire_, {.position = at, .scale = 0.5F, .alpha = 0.14F, .flash = 1});
        if (lit == 0) continue;
        art_.glow(canvas, at + Vec2{0, 3}, {56, 56}, palette::amber.faded(0.4F * lit));
        canvas.draw(fire_, {.position = at, .scale = 0.55F * eased(Ease::out_back, lit)});
    }
}

void FieldHud::draw_chart(Canvas& canvas, const Field& field, const Camera& camera) const {
    constexpr Rect area{screen.x - chart_side - 26, screen.y - chart_side - 26, chart_side, chart_side};
    const auto place = [&](Vec2 point) { return area.top_left() + point * (chart_side / world_side); };
    const auto dot = [&](Vec2 point, float radius, Color color) {
        canvas.draw(disc_, {.position = place(point), .scale = (radius + 1.8F) / 15, .tint = palette::dusk});
        canvas.draw(disc_, {.position = place(point), .scale = radius / 15, .tint = color});
    };
    art_.panel(canvas, area.grown(6));
    canvas.draw(chart_, {.position = area.top_left(), .scale = chart_side / chart_pixels});
    for (std::size_t i = 0; i < portals.size(); i += 2) {
        canvas.line(place(portals[i].position), place(portals[twin_of(i)].position),
                    {.color = palette::violet.faded(0.7F), .thickness = 1.5F});
    }
    for (const Portal& portal : portals) dot(portal.position, 3, palette::violet);
    for (std::size_t i = 0; i < beacon_sites.size(); ++i) {
        if (field.lit(i)) {
            art_.glow(canvas, place(beacon_sites[i]), {40, 40}, palette::amber.faded(0.7F));
            canvas.draw(spark_, {.position = place(beacon_sites[i]), .scale = 0.9F, .tint = palette::amber});
        } else {
            dot(beacon_sites[i], 4, palette::rose);
        }
    }
    canvas.rectangle(Rect::around(place(camera.center), screen * (chart_side / world_side / camera.zoom)).grown(3),
                     {.outline = palette::paper.faded(0.7F), .thickness = 1.2F, .corner_radius = 4});
    dot(field.hero().position.value(), 3.2F, palette::paper);
}

void FieldHud::banner(Canvas& canvas, std::string_view text, float y, Color color, float shown) const {
    const float in = eased(Ease::out_cubic, shown);
    const Vec2 center{screen.x / 2, y + (y < screen.y / 2 ? -10.0F : 10.0F) * (1 - in)};
    const TextStyle style{.position = center, .color = color.faded(in), .pivot = pivots::center};
    art_.panel(canvas, Rect::around(center, {art_.measure(canvas, text, style).x + 48, 48}), in);
    art_.text(canvas, text, style);
}

}  // namespace demo::field
