// The experiments that fit on one screen and have things to keep.
#include "common/gem.hpp"
#include "lab/experiment.hpp"

namespace demo::lab {
namespace {

/// A board whose blocks each paint a face of their own, again and again.
class Mosaic final : public Experiment {
public:
    explicit Mosaic(const Kit& kit)
        : app_{kit.app},
          art_{kit.art},
          area_{kit.alone ? Rect::around(stage_center + Vec2{0, 42}, {798, 570}) : Rect{30, 540, 210, 150}},
          columns_{round_to_int(std::sqrt(static_cast<float>(kit.load) * 1.4F))},
          blocks_(kit.load) {
        provoke();
    }
    ~Mosaic() override {
        app_.jobs().cancel(job_);
        for (const Block& block : blocks_) app_.assets().free(block.face);
    }

    void tick(float /*seconds*/) override {
        if (++age_ == ticks_per_board) provoke();
    }
    void provoke() override {
        ++board_;
        age_ = 0;
        app_.jobs().cancel(job_);
        job_ = app_.jobs().for_each(blocks_.size(), [this](std::size_t index) { create(static_cast<int>(index)); });
    }
    bool busy() const override { return age_ < 2 || app_.jobs().active(job_); }

    void draw(Canvas& canvas, const Moment& moment) override {
        art_.panel(canvas, area_.grown(14));
        for (int i = 0; i < std::ssize(blocks_); ++i) {
            const Block& block = blocks_[i];
            const Vec2 at = place_of(i);
            const float grown = block.board == board_ ? std::min(static_cast<float>(age_ - block.born) / 14, 1.0F) : 1;
            const float gleam = wave((at.x + at.y) / 3 - moment.seconds / 4);
            canvas.draw(block.face, {.position = area_.top_left() + at * area_.width,
                                     .scale = cell() / face_side,
                                     .alpha = 0.3F + 0.7F * grown,
                                     .flash = 0.5F * (1 - grown) + std::max(gleam - 0.9F, 0.0F) * 2});
        }
    }

private:
    static constexpr int face_side = 24;
    static constexpr int ticks_per_board = 240;

    struct Block {
        Sprite face{};
        int board{};
        int born{};
    };

    float cell() const { return area_.width / static_cast<float>(columns_); }
    // In widths of the board.
    Vec2 place_of(int index) const {
        return (to_vec2({index % columns_, index / columns_}) + Vec2{0.5F, 0.5F}) / static_cast<float>(columns_);
    }

    // A moon over waves, in another place on each board.
    Color color_at(Vec2 at) const {
        const float shift = static_cast<float>(board_) * 0.37F;
        const float sea = at.y - 0.42F + 0.03F * wave(at.x * 2.5F + shift + at.y * 3);
        if (sea > 0)
            return mix(static_cast<int>(sea * 18) % 2 == 0 ? palette::sky : palette::mint, palette::slate, sea * 2.6F);
        const float to_moon = distance(at, {0.5F + 0.26F * wave(shift), 0.19F});
        if (to_moon < 0.11F) return palette::amber;
        return to_moon < 0.15F ? palette::rose : mix(palette::violet, palette::slate, std::min(to_moon * 2, 1.0F));
    }

    void create(int index) {
        app_.assets().free(blocks_[index].face);
        blocks_[index] = {app_.assets().bake(paint_gem(face_side, color_at(place_of(index)), index + board_)), board_,
                          age_};
    }

    App& app_;
    const Art& art_;
    Rect area_;
    int columns_;
    std::vector<Block> blocks_;
    Job job_;
    int board_{};
    int age_{};
};

/// Units that each carry a number, which changes now and then.
class Crabs final : public Experiment {
public:
    explicit Crabs(const Kit& kit) : kit_{kit}, crabs_(kit.load) {
        for (int i = 0; i < kit.load; ++i) {
            const float share = (static_cast<float>(i) + 0.5F) / static_cast<float>(kit.load);
            crabs_[i] = {.home = {cycle(static_cast<float>(i) * 0.618034F) * screen.x, 50 + share * (screen.y - 60)},
                         .phase = random_.fraction(),
                         .health = random_.between(20, 99)};
        }
    }

    void tick(float /*seconds*/) override {
        for (Crab& crab : crabs_) {
            crab.hurt = std::max(crab.hurt - 1, 0);
            if (!random_.chance(1 / 150.0F)) continue;
            crab.health -= random_.between(1, 9);
            if (crab.health <= 0) crab.health = 99;
            crab.hurt = hurt_ticks;
        }
    }

    void draw(Canvas& canvas, const Moment& moment) override {
        const Font font = kit_.art.font_for(canvas, 20);
        for (const Crab& crab : crabs_) {
            const Vec2 at = crab.home + Vec2{16 * wave(moment.seconds / 5 + crab.home.y / 400 + crab.phase / 5), 0};
            const float hurt = static_cast<float>(crab.hurt) / hurt_ticks;
            canvas.draw(
                kit_.sprites.crab,
                {.position = at, .rotation = degrees(6 * wave(moment.seconds * 2 + crab.phase)), .flash = hurt * 0.7F});
            canvas.text(ShortText{"{}", crab.health}, {.position = at - Vec2{0, 8 + 8 * hurt},
                                                       .font = font,
                                                       .size = 20,
                                                       .color = crab.hurt > 0 ? palette::amber : palette::mist,
                                                       .pivot = pivots::bottom});
        }
    }

    void hash(Hasher& hasher) const override {
        for (const Crab& crab : crabs_) hasher.add(crab.health);
    }

private:
    static constexpr int hurt_ticks = 24;

    struct Crab {
        Vec2 home{};
        float phase{};
        int health{};
        int hurt{};
    };

    Kit kit_;
    Random random_{2};
    std::vector<Crab> crabs_;
};

Figure bullet_figure(Color color) {
    Figure figure;
    figure.circle({}, 6.5F, {.fill = color.faded(0.25F)})
        .circle({}, 4.2F, {.fill = color})
        .circle({0.8F, -0.8F}, 1.8F, {.fill = palette::paper});
    return figure;
}

/// A flower of bullets, each of three circles.
class Blossom final : public Experiment {
public:
    explicit Blossom(const Kit& kit)
        : sprites_{kit.sprites},
          figures_{CachedFigure{kit.app.assets(), bullet_figure(palette::rose), 2},
                   CachedFigure{kit.app.assets(), bullet_figure(palette::sky), 2}} {}

    void draw(Canvas& canvas, const Moment& moment) override {
        constexpr int arms = 24;
        for (int i = 0; i < moment.load; ++i) {
            const int kind = i % 2;
            const float flown =
                cycle(static_cast<float>(i - i % arms) / static_cast<float>(moment.load) + moment.seconds / 12);
            const float curl = flown * 0.3F + 0.02F * wave(flown * 3 - moment.seconds / 4) + moment.seconds / 60;
            const Angle angle = turns(static_cast<float>(i % arms) / arms + (kind == 0 ? curl : -curl));
            canvas.draw(figures_[kind], {.position = stage_center + angle.direction() * (36 + 640 * flown),
                                         .alpha = std::min({flown * 9, (1 - flown) * 4, 1.0F})});
        }
        draw_glow(canvas, sprites_, stage_center, 220, palette::rose.faded(0.5F));
        canvas.draw(sprites_.lotus, {.position = stage_center, .rotation = turns(moment.seconds / 20), .scale = 2});
    }

private:
    const Sprites& sprites_;
    std::array<CachedFigure, 2> figures_;
};

/// Ten fingers that never rest. They go through an Input of their own, so that they press none of the lab's buttons.
class Touches final : public Experiment {
public:
    explicit Touches(const Kit& kit)
        : sprites_{kit.sprites},
          pooled_{kit.app.switches()["event-pool"]},
          moves_per_finger_{std::max(kit.load / max_touches, 1)},
          trail_(static_cast<std::size_t>(kit.alone ? 70 : 10) * moves_per_finger_ * max_touches) {
        for (int finger = 0; finger < max_touches; ++finger)
            queue_.push(InputEvent::touch_down(finger, finger_at(finger, 0)));
    }

    void tick(float seconds) override {
        for (int move = 1; move <= moves_per_finger_; ++move) {
            const float when = mix(seconds_, seconds, static_cast<float>(move) / static_cast<float>(moves_per_finger_));
            for (int finger = 0; finger < max_touches; ++finger)
                queue_.push(InputEvent::touch_move(finger, finger_at(finger, when)));
        }
        seconds_ = seconds;
        input_.set_event_pool(pooled_.on());
        input_.begin_tick(queue_.take_tick());
        for (const PointerEvent& event : input_.pointer_events())
            trail_[seen_++ % trail_.size()] = event->changed.front();
    }

    void draw(Canvas& canvas, const Moment& /*moment*/) override {
        for (std::size_t age = std::min(seen_, trail_.size()); age > 0; --age) {
            const Touch& touch = trail_[(seen_ - age) % trail_.size()];
            const float fresh = 1 - static_cast<float>(age) / static_cast<float>(trail_.size());
            draw_glow(canvas, sprites_, touch.position, 8 + 26 * fresh,
                      color_of(touch).faded(fresh / static_cast<float>(moves_per_finger_)));
        }
        for (const Touch& touch : input_.touches())
            canvas.circle(touch.position, 17,
                          {.fill = color_of(touch).faded(0.2F), .outline = color_of(touch), .thickness = 2});
    }

    void hash(Hasher& hasher) const override {
        hasher.add(seen_);
        for (const Touch& touch : input_.touches()) hasher.add(touch.id, touch.position);
    }

private:
    static Color color_of(const Touch& touch) { return accents[touch.id % accents.size()]; }
    static Vec2 finger_at(int finger, float seconds) {
        const float own = static_cast<float>(finger) / max_touches;
        return stage_center + turns(own + seconds / 9).direction() * 200 + turns(own - seconds / 2).direction() * 110;
    }

    const Sprites& sprites_;
    const Switch& pooled_;
    int moves_per_finger_;
    std::vector<Touch> trail_;
    std::size_t seen_{};
    float seconds_{};
    InputQueue queue_;
    Input input_{dunlin::seconds(1.0 / 60)};
};

}  // namespace

Made make_mosaic(const Kit& kit) { return std::make_unique<Mosaic>(kit); }
Made make_crabs(const Kit& kit) { return std::make_unique<Crabs>(kit); }
Made make_bullets(const Kit& kit) { return std::make_unique<Blossom>(kit); }
Made make_touches(const Kit& kit) { return std::make_unique<Touches>(kit); }

}  // namespace demo::lab
