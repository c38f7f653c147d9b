// The experiments in a world much larger than the screen.
#include "lab/experiment.hpp"

namespace demo::lab {
namespace {

/// Trees on every island. All are handed to the canvas, which culls them.
class Forest final : public Experiment {
public:
    Forest(const Kit& kit, Sprite tree)
        : sprite_{tree},
          use_camera_{kit.app.switches()["camera"]},
          alone_{kit.alone},
          world_{kit.world(1500)},
          ground_{paint_estuary(kit.app, world_.size())} {
        Random random{3};
        trees_.reserve(kit.load);
        while (std::ssize(trees_) < kit.load) {
            const Vec2 place = point_between(random, world_, 0.15F, 1);
            trees_.push_back({.place = place,
                              .scale = random.uniform(0.6F, 0.9F) + height_at(place) * 0.6F,
                              .tint = mix(palette::mist, colors::white, random.fraction())});
        }
        std::ranges::stable_sort(trees_, {}, [](const Tree& each) { return each.place.y; });
    }

    void draw(Canvas& canvas, const Moment& moment) override {
        const Camera camera = flight(moment.seconds);
        if (alone_) {
            const auto world = canvas.through(camera);
            ground_.draw(canvas);
        }
        if (use_camera_.on()) {
            const auto world = canvas.through(camera);
            for (const Tree& tree : trees_) draw_tree(canvas, tree, tree.place);
        } else {
            const Vec2 scroll = screen / 2 - camera.center;
            for (Tree& tree : trees_) tree.on_screen = tree.place + scroll;
            for (const Tree& tree : trees_) draw_tree(canvas, tree, tree.on_screen);
        }
    }

private:
    struct Tree {
        Vec2 place{};
        Vec2 on_screen{};  ///< Only without the camera.
        float scale{};
        Color tint{};
    };

    void draw_tree(Canvas& canvas, const Tree& tree, Vec2 position) const {
        canvas.draw(sprite_, {.position = position, .scale = tree.scale, .pivot = pivots::bottom, .tint = tree.tint});
    }

    Sprite sprite_;
    const Switch& use_camera_;
    bool alone_;
    Rect world_;
    MapSections ground_;
    std::vector<Tree> trees_;
};

/// Birds that forage along every shore. Alone, they are shown from afar, so that the sleepers can be seen too.
class Waders final : public Experiment {
public:
    explicit Waders(const Kit& kit)
        : kit_{kit},
          sleep_{kit.app.switches()["sleep"]},
          world_{kit.world(3200).united({0, 0, 4500, 4500})},
          ground_{paint_estuary(kit.app, world_.size(), zoom)} {
        Random random{4};
        for (ActorId id = 0; std::cmp_less(id, kit.load); ++id) {
            birds_.push_back(
                {Smooth{point_between(random, world_, shallowest, driest)}, random.angle(), random.fork()});
            index_.place(id, birds_.back().position.value());
        }
    }

    void tick(float seconds) override {
        rings_.set_sleeping(sleep_.on());
        rings_.advance(view_at(seconds));
        for (const ActorId id : rings_.awake()) {
            Bird& bird = birds_[id];
            bird.heading += degrees(bird.random.uniform(-6, 6));
            const Vec2 next = bird.position.value() + bird.heading.direction() * 0.7F;
            if (const float height = height_at(next); height < shallowest || height > driest) {
                bird.heading += degrees(50);
                continue;
            }
            bird.position = next;
            index_.place(id, next);
        }
    }

    void draw(Canvas& canvas, const Moment& moment) override {
        const Rect view = view_at(moment.seconds);
        const auto world = canvas.through(kit_.alone ? Camera{view.center() + (screen / 2 - stage_center) / zoom, zoom}
                                                     : Camera{view.center()});
        if (kit_.alone) {
            ground_.draw(canvas);
            canvas.rectangle(view, {.fill = palette::paper.faded(0.07F),
                                    .outline = palette::amber.faded(0.8F),
                                    .thickness = 4,
                                    .corner_radius = 36});
        }
        index_.find(canvas.visible().grown(44), seen_);
        for (const ActorId id : seen_) order_.add(birds_[id].position->y, id);
        for (const ActorId id : order_.take_sorted()) {
            const Bird& bird = birds_[id];
            const bool awake = rings_.presence(id) == Presence::awake;
            const float bob = wave(moment.seconds * 2 + static_cast<float>(id % 16) / 16);
            canvas.draw(kit_.sprites.wader, {.position = bird.position,
                                             .rotation = degrees(awake ? 9 * bob : 0),
                                             .scale = kit_.alone ? 1.5F : 1.0F,
                                             .pivot = pivots::bottom,
                                             .flip_x = cos(bird.heading) < 0,
                                             .tint = awake ? colors::white : rgb(0x6470ad)});
        }
    }

    void hash(Hasher& hasher) const override {
        for (const ActorId id : rings_.awake()) hasher.add(birds_[id].position.value());
    }

private:
    static constexpr float zoom = 0.5F;
    static constexpr float shallowest = -0.05F;
    static constexpr float driest = 0.3F;

    struct Bird {
        Smooth<Vec2> position;
        Angle heading;
        Random random;
    };

    // What a player would see. From afar it keeps further from the world's edges.
    Rect view_at(float seconds) const {
        return Rect::around(flight(seconds).center + (kit_.alone ? Vec2{400, 400} : Vec2{}), screen);
    }

    Kit kit_;
    const Switch& sleep_;
    Rect world_;
    MapSections ground_;
    std::vector<Bird> birds_;
    SpatialIndex index_{128};
    Rings rings_{index_, {.wake_margin = 96, .spawn_margin = 600, .hysteresis = 32}};
    std::vector<ActorId> seen_;
    YSort order_;
};

/// A painted map under a flight of birds, with a plan of the sections that are in memory.
class Chart final : public Experiment {
public:
    explicit Chart(const Kit& kit)
        : kit_{kit},
          streaming_{kit.app.switches()["map-streaming"]},
          ground_{paint_estuary(kit.app, to_vec2({kit.load, kit.load}))} {}

    void draw(Canvas& canvas, const Moment& moment) override {
        ground_.set_streaming(streaming_.on());
        {
            const auto world = canvas.through(flight(moment.seconds * (kit_.alone ? 2.0F : 1.0F)));
            view_ = canvas.visible();
            ground_.draw(canvas);
        }
        if (!kit_.alone) return;
        draw_skein(canvas, moment.seconds);
        // What is loaded depends on the switch and on a thread, and a headless picture must depend on neither.
        if (!kit_.app.window().headless()) draw_plan(canvas);
    }

    void finish_loading() override {
        ground_.set_streaming(streaming_.on());
        ground_.finish(view_);
    }

private:
    void draw_skein(Canvas& canvas, float seconds) const {
        const Vec2 ahead = normalized(flight(2 * seconds + 1).center - flight(2 * seconds).center);
        for (int i = -4; i <= 4; ++i) {
            const auto rank = static_cast<float>(i);
            const Vec2 at = stage_center + ahead * (60 - 34 * std::abs(rank)) + perpendicular(ahead) * 32 * rank;
            const Sprite bird = kit_.sprites.bird[cycle(seconds * 2 + rank * 0.2F) < 0.5F ? 0 : 1];
            Placement look{.position = at + Vec2{-16, 30},
                           .rotation = angle_of(ahead),
                           .scale = 1.6F,
                           .flip_y = ahead.x < 0,
                           .tint = palette::night.faded(0.4F)};
            canvas.draw(bird, look);
            look.position = at;
            look.tint = colors::white;
            canvas.draw(bird, look);
        }
    }

    void draw_plan(Canvas& canvas) const {
        constexpr Rect area{36, 484, 200, 200};
        kit_.art.panel(canvas, area.grown(16));
        const int across = (kit_.load + section_side - 1) / section_side;
        const float cell = area.width / static_cast<float>(across);
        for (int i = 0; i < across * across; ++i) {
            const Vec2 middle = to_vec2({i % across, i / across}) + Vec2{0.5F, 0.5F};
            const bool loaded =
                ground_.ready(Rect::around(min(middle * section_side, ground_.bounds().size() - Vec2{4, 4}), {1, 1}));
            canvas.draw(kit_.sprites.mote, {.position = area.top_left() + middle * cell,
                                            .scale = cell / 6,
                                            .tint = loaded ? palette::amber : palette::slate});
        }
    }

    Kit kit_;
    const Switch& streaming_;
    MapSections ground_;
    Rect view_{Rect::around(flight(0).center, screen)};
};

/// The shortest ways by water between random places, several in each tick.
class Voyages final : public Experiment {
public:
    explicit Voyages(const Kit& kit)
        : kit_{kit},
          jump_points_{kit.app.switches()["jump-points"]},
          ground_{paint_estuary(kit.app, screen / zoom, zoom, tide)} {
        for (int y = 0; y < cells.y; ++y) {
            for (int x = 0; x < cells.x; ++x) {
                if (height_at(center_of({x, y})) > tide - 0.03F) grid_.set({x, y}, Terrain::wall());
            }
        }
        grid_.prepare();
        for (Route& route : routes_) route.turns.reserve(256);
    }

    void tick(float seconds) override {
        for (int i = 0; i < kit_.load; ++i) {
            const IVec2 from = open_water();
            const Path& path = search_.find(from, open_water(), {.jump_points = jump_points_.on()});
            sailed_ += std::llround(path.length);
            if (!path.found() || seconds < next_shown_) continue;
            next_shown_ = seconds + shown_seconds / static_cast<float>(routes_.size());
            Route& route = routes_[shown_++ % routes_.size()];
            route.turns.assign(path.waypoints.begin(), path.waypoints.end());
            route.length = static_cast<float>(path.length) * cell_side;
            route.found_at = seconds;
        }
    }

    void draw(Canvas& canvas, const Moment& moment) override {
        const auto world = canvas.through(kit_.alone ? Camera{screen / zoom / 2, zoom} : flight(moment.seconds));
        if (kit_.alone) ground_.draw(canvas);
        for (std::size_t i = 0; i < routes_.size(); ++i)
            draw_route(canvas, routes_[i], accents[i % accents.size()],
                       (moment.seconds - routes_[i].found_at) / shown_seconds);
    }

    void hash(Hasher& hasher) const override { hasher.add(sailed_); }

private:
    static constexpr float zoom = 0.25F;
    static constexpr float cell_side = 12;
    static constexpr IVec2 cells{288, 240};
    static constexpr float shown_seconds = 3;
    static constexpr float tide = 0.15F;  // High enough to join the channels, and just below the trees.

    struct Route {
        std::vector<IVec2> turns{};
        float length{};
        float found_at{};
    };

    static Vec2 center_of(IVec2 cell) { return (to_vec2(cell) + Vec2{0.5F, 0.5F}) * cell_side; }

    IVec2 open_water() {
        for (;;) {
            const IVec2 cell{random_.below(cells.x), random_.below(cells.y)};
            if (!grid_.is_wall(cell)) return cell;
        }
    }

    void draw_route(Canvas& canvas, const Route& route, Color color, float age) const {
        if (route.turns.empty() || age <= 0 || age >= 1) return;
        const float unit = kit_.alone ? 1 / zoom : 1;
        color = color.faded(std::min(3 * (1 - age), 1.0F));
        float left = route.length * eased(Ease::out_quad, age * 1.6F);
        Vec2 head = center_of(route.turns.front());
        canvas.circle(head, 4 * unit, {.fill = color});
        for (const IVec2 turn : std::span{route.turns}.subspan(1)) {
            if (left <= 0) break;
            const Vec2 leg = center_of(turn) - head;
            const Vec2 from = std::exchange(head, head + limited(leg, left));
            canvas.line(from, head, {.color = color, .thickness = 2 * unit});
            left -= length(leg);
        }
        draw_glow(canvas, kit_.sprites, head, 56 * unit, color);
    }

    Kit kit_;
    const Switch& jump_points_;
    MapSections ground_;
    NavGrid grid_{cells};
    PathSearch search_{grid_};
    Random random_{6};
    std::int64_t sailed_{};
    std::array<Route, 15> routes_{};
    std::size_t shown_{};
    float next_shown_{};
};

}  // namespace

Made make_pines(const Kit& kit) { return std::make_unique<Forest>(kit, kit.sprites.pine); }
Made make_willows(const Kit& kit) { return std::make_unique<Forest>(kit, kit.sprites.willow); }
Made make_waders(const Kit& kit) { return std::make_unique<Waders>(kit); }
Made make_chart(const Kit& kit) { return std::make_unique<Chart>(kit); }
Made make_voyages(const Kit& kit) { return std::make_unique<Voyages>(kit); }

}  // namespace demo::lab
