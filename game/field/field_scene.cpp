#include "field/field_scene.hpp"

#include <dunlin/world/map_sections.hpp>

#include "field/field_hud.hpp"
#include "field/field_sounds.hpp"
#include "field/field_view.hpp"
#include "field/landfall.hpp"
#include "field/painter.hpp"
#include "field/scout.hpp"

namespace demo {
namespace {

using namespace field;

constexpr int section_side = 256;
constexpr float mouse_slack = 14;
constexpr float finger_slack = 26;
constexpr float fire_reach = 300;
constexpr float look_speed = 900;
constexpr float zoom_in_a_tick = 0.025F;

// On a controller "slow" is a shoulder button, which zooms here, and the right stick looks around instead.
bool steers_camera(const Input& input) { return input.held("slow") && !input.held(PadButton::left_shoulder); }

Vec2 look_direction(const Input& input) {
    if (steers_camera(input)) return input.direction();
    const auto along = [&](PadAxis axis) { return input.value(axis) - input.value(Control::negative(axis)); };
    return {along(PadAxis::right_x), along(PadAxis::right_y)};
}

}  // namespace

struct FieldScene::World {
    World(Random stream, int count) : random{stream}, creatures{count} {}

    void build_next() {
        if (!island) {
            chart = painter.emplace(island.emplace(random.fork())).chart(FieldHud::chart_pixels);
        } else if (!field) {
            field.emplace(*island, random, creatures);
        } else {
            built = field->build_next();
        }
    }

    Random random;
    int creatures;
    std::optional<Island> island;
    std::optional<Painter> painter;
    std::optional<Field> field;
    Image chart;
    bool built{};
};

struct FieldScene::Display {
    Display(const Shell& shell, World& world, bool teaches)
        : ground{shell.app.assets(),
                 shell.app.jobs(),
                 [&painter = *world.painter](IVec2 section) {
                     Image image{{section_side, section_side}};
                     painter.paint(image, section * section_side);
                     return image;
                 },
                 {.size = {world_side, world_side},
                  .section_size = {section_side, section_side},
                  .look_ahead = section_side}},
          view{shell, shell.app.effects_random().fork()},
          hud{shell, std::move(world.chart), teaches} {}

    // Headless frames come as fast as they can, and would outrun the painter. A new view is painted in two halves,
    // behind the veil, to keep the frames short.
    void await_ground(const Rect& seen) {
        if (ground.ready(seen)) return;
        const Rect upper{seen.x, seen.y, seen.width, seen.height / 2};
        ground.finish(hud.veiled() && !ground.ready(upper) ? upper : seen);
    }

    MapSections ground;
    FieldView view;
    FieldHud hud;
};

FieldScene::FieldScene(Shell& shared, const FieldSetup& setup)
    : GameScene{shared, GameKind::field},
      setup_{setup},
      sleep_{app.switches()["sleep"]},
      jump_points_{app.switches()["jump-points"]},
      map_streaming_{app.switches()["map-streaming"]},
      world_{std::make_unique<World>(app.random().fork(), setup.creatures)},
      camera_{screen, {.bounds = world_bounds, .dead_zone = {60, 40}, .lag = std::chrono::milliseconds{140}}, camp},
      look_around_{screen, {.bounds = world_bounds, .min_zoom = 0.5F, .max_zoom = 2}},
      pitches_{app.effects_random().fork()} {
    shell.music("field");
    build_next();
}

FieldScene::~FieldScene() = default;

void FieldScene::draw_loading(Canvas& canvas, float /*progress*/) { draw_landfall(canvas, shell); }

// One part to a tick. A headless game or a replay blocks on a wait, and a single long one would make a long frame.
void FieldScene::build_next() {
    if (world_->built) {
        field_ = &*world_->field;
        display_ = std::make_unique<Display>(shell, *world_, !setup_.autoplay);
        return;
    }
    const auto rethrow = [](const std::exception& error) { throw Error{error.what()}; };
    app.scenes().wait_for(app.jobs().background([this] { world_->build_next(); }, {}, {.on_error = rethrow}));
}

void FieldScene::hash(Hasher& hasher) const {
    if (field_ != nullptr) hasher.add(*field_, camera_.camera().center, camera_.camera().zoom);
}

Obstructions FieldScene::obstructions() const {
    if (field_ == nullptr) return {};
    return {.grid = &field_->grid(), .focus = field_->hero().position.value() / cell_side};
}

std::string FieldScene::verdict() const {
    return std::string{outcome() == Outcome::won ? shell.say("Every beacon burns!")
                                                 : shell.say("Your lantern went out")};
}

const ScoreTable* FieldScene::score_table() const {
    const bool counts = !setup_.autoplay && setup_.creatures == Field::usual_creatures;
    return counts ? &score_tables::island : nullptr;
}

std::vector<Detail> FieldScene::details() const {
    const int played = field_->seconds_played();
    std::vector<Detail> rows{
        detail(phrase("Beacons lit"), format("{} / {}", field_->beacons_lit(), beacon_sites.size())),
        detail(phrase("Creatures defeated"), format("{}", field_->defeated())),
        detail(phrase("Time on the island"), format("{}:{:02}", played / 60, played % 60))};
    if (field_->time_bonus() > 0)
        rows.push_back(detail(phrase("Speed bonus"), format("+{}", grouped(field_->time_bonus()))));
    return rows;
}

void FieldScene::play(const Tick& tick) {
    if (field_ == nullptr) return build_next();
    const Orders orders = orders_from(tick.input);
    field_->step(orders, camera_.view(), tick.period, {.sleep = sleep_.on(), .jump_points = jump_points_.on()});
    aim_camera(tick, orders.any());
    sound_events();
    display_->view.tick(*field_, camera_.view(), tick.period);
    display_->hud.tick(*field_, tick.input, display_->ground.ready(camera_.view()));
    if (setup_.autoplay) scout_as_bot(*field_, camera_.camera(), app.input_queue());
}

void FieldScene::sound_events() {
    for (const Field::Event& event : field_->events()) {
        if (const auto sound = sound_of(event, camera_.view(), pitches_)) shell.play(sound->name, sound->style);
    }
}

Orders FieldScene::orders_from(const Input& input) const {
    Orders orders{.steer = steers_camera(input) ? Vec2{} : input.direction()};
    if (input.pressed("fire") || (input.held("fire") && orders.steer == Vec2{})) {
        orders.attack = field_->target() ? field_->target() : field_->nearest_foe(fire_reach);
    }
    for (const Gesture& gesture : input.gestures()) {
        if (gesture.kind != Gesture::Kind::tap && gesture.kind != Gesture::Kind::long_press) continue;
        const Vec2 point = camera_.to_world(gesture.position);
        orders.walk_to = point;
        if (gesture.is_touch || gesture.button == MouseButton::right) {
            orders.attack =
                field_->creature_at(point, (gesture.is_touch ? finger_slack : mouse_slack) / camera_.camera().zoom);
        }
    }
    return orders;
}

// A drag, a pinch or the right stick takes the camera, and the next order gives it back to the hero.
void FieldScene::aim_camera(const Tick& tick, bool ordered) {
    const Vec2 look = look_direction(tick.input);
    if (ordered) looking_around_ = false;
    if (look != Vec2{}) looking_around_ = true;
    for (const Gesture& gesture : tick.input.gestures()) {
        if (gesture.kind == Gesture::Kind::drag || gesture.kind == Gesture::Kind::pinch) looking_around_ = true;
    }
    for (const Field::Event& event : field_->events()) {
        if (event.kind == Field::Event::Kind::slam && !shell.settings().calm) camera_.shake(9);
        if (event.kind != Field::Event::Kind::teleport) continue;
        camera_.jump_to(event.position);
        looking_around_ = false;
    }
    look_around_.look_at(camera_.camera());
    look_around_.advance(tick.input, tick.period);
    if (look != Vec2{}) look_around_.pan(look * (-look_speed * tick.seconds));
    if (const float zoom = zoom_direction(tick.input, {"fire"}); zoom != 0)
        look_around_.zoom(1 + zoom * zoom_in_a_tick, screen / 2);
    if (looking_around_) {
        camera_.look_at(look_around_.camera(), tick.period);
    } else {
        camera_.set_zoom(look_around_.camera().zoom);
        camera_.follow(field_->hero().position.value(), tick.period);
    }
}

void FieldScene::show(Canvas& canvas) {
    if (field_ == nullptr || field_->ticks() == 0) return draw_loading(canvas, 0);
    const Camera camera = camera_.shown(canvas);
    {
        const auto world = canvas.through(camera);
        display_->ground.set_streaming(map_streaming_.on());
        if (app.window().headless()) display_->await_ground(canvas.visible());
        display_->ground.draw(canvas);
        display_->view.draw(canvas, *field_);
    }
    display_->hud.draw(canvas, *field_, camera);
}

}  // namespace demo
