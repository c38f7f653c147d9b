#pragma once

#include "field/field_scene.hpp"
#include "lab/catalogue.hpp"
#include "lab/lab_scene.hpp"
#include "menu/menu_scene.hpp"
#include "menu/mode_sheet.hpp"
#include "monkey/monkey.hpp"
#include "support/heap.hpp"

namespace demo {

/// Lets a Monkey loose on one scene for any length of time, and steers it back whenever it strays.
class Keeper {
public:
    struct Tally {
        std::int64_t ticks_in_scene{};  ///< With the scene on top: not paused, in a sheet or in another scene.
        int visits{};
        int backend_changes{};
    };

    /// The session must be on its title screen.
    Keeper(Session& session, std::string scene)
        : session_{session}, app_{session.app}, shell_{session.shell()}, scene_{std::move(scene)} {
        app_.set_skip_policy(std::make_unique<DrawSome>(*this));
    }
    Keeper(const Keeper&) = delete;
    Keeper& operator=(const Keeper&) = delete;
    ~Keeper() { app_.set_skip_policy({}); }

    /// False if the game has ended.
    bool play(Monkey& monkey, std::int64_t ticks) {
        // The top of a lab's slider is millions of sprites, which would take all the time.
        if (scene_ == "lab") monkey.fence_off({1040, -40, 300, 680});
        // The menu leads there too. And the pointer can click on Quit and take the focus elsewhere in one tick, which
        // frame() would not notice.
        if (scene_ == "menu") monkey.fence_off({1040, -40, 300, 800});
        for (const std::int64_t end = now() + ticks; now() < end;) {
            if (now() >= next_stretch_) begin_stretch();
            steer(monkey);
            if (!frame(monkey)) return false;
        }
        return true;
    }

    /// Goes to a fresh title screen with the usual settings, where one figure can be compared with another.
    std::int64_t heap_at_rest() {
        while (SDL_NumJoysticks() > 0 && SDL_JoystickDetachVirtual(0) == 0) {
        }
        tidy_up();
        go_to_title();
        SDL_SetWindowSize(app_.window().sdl(), 160, 90);
        full_rate_ = true;
        session_.run(4);
        session_.settle();
        // A tune is nearly a megabyte. It is freed once it has faded, which takes real time unless it is mixed here.
        app_.audio().stop("master");
        std::array<float, 2048> samples{};
        app_.audio().mix(samples);
        app_.audio().end_frame();
        return test::heap_bytes();
    }

    /// Opens once what the monkey finds only rarely, and what then stays in memory for good.
    void warm_up() {
        Canvas{app_.assets()}.measure("A世");
        full_rate_ = true;
        app_.overlay().set_open(true);
        for (const char* backend : {"gl", "sdl", "cpu"}) {
            app_.switches().set("backend", backend);
            app_.switches().turn("atlas", !app_.switches()["atlas"].on());
            for (int page = 0; page < 6; ++page) {
                app_.overlay().set_page(static_cast<Overlay::Page>(page));
                session_.run(2);
            }
        }
        tidy_up();
    }

    void reseed(std::uint64_t seed) {
        random_ = app_.random() = app_.effects_random() = Random{seed};
        next_stretch_ = now();
    }
    const Tally& tally() const { return tally_; }

private:
    static constexpr int ticks_in_slow_frame = 4;
    static constexpr int ticks_between_slow_draws = 20;
    static constexpr int stretch_ticks = 180;
    static constexpr int quit_button = 8;
    static constexpr int fade_ticks = 14;

    struct DrawSome final : SkipPolicy {
        explicit DrawSome(const Keeper& owner) : keeper{owner} {}
        bool should_skip(const FrameTiming& /*timing*/) override {
            if (!keeper.full_rate_ && keeper.now() - drawn_at < ticks_between_slow_draws) return true;
            drawn_at = keeper.now();
            return false;
        }
        const Keeper& keeper;
        std::int64_t drawn_at{};
    };

    std::int64_t now() const { return app_.stats().ticks; }
    const MenuScene* title() const { return session_.top<MenuScene>(); }

    // The title screen's sheets count as a part of it.
    bool in_scene() const {
        if (scene_ == "blocks") return session_.top<BlocksScene>() != nullptr;
        if (scene_ == "bullets") return session_.top<BulletsScene>() != nullptr;
        if (scene_ == "field") return session_.top<FieldScene>() != nullptr;
        if (scene_ == "lab") return session_.top<LabScene>() != nullptr;
        return session_.top<Screen>() != nullptr && session_.top<Dialog>() == nullptr;
    }

    bool frame(Monkey& monkey) {
        // A title screen that has not faded in could reach Quit before steer() has a turn.
        const bool title_is_new = title() != nullptr && now() - title_since_ < fade_ticks;
        const int ticks = full_rate_ || title() != nullptr ? 1 : ticks_in_slow_frame;
        for (int tick = 0; tick < ticks && !title_is_new; ++tick) monkey.act();
        const std::int64_t before = now();
        const BackendKind backend = app_.window().backend().kind();
        session_.clock.advance(app_.pacer().tick_period() * ticks);
        if (!app_.step()) return false;

        tally_.backend_changes += app_.window().backend().kind() != backend ? 1 : 0;
        if (in_scene()) {
            tally_.ticks_in_scene += now() - before;
            in_scene_at_ = now();
        }
        if (title() == nullptr || title()->leaving()) title_since_ = now();
        if (title() != nullptr && title()->leaving() && title()->focus() == quit_button) go_to_title();
        frames_without_tick_ = now() == before ? frames_without_tick_ + 1 : 0;
        if (frames_without_tick_ > 8) {
            // It is loading, or the overlay has stopped time.
            app_.jobs().drain();
            resume_time();
        }
        return true;
    }

    void steer(Monkey& monkey) {
        if (session_.top<LabScene>() != nullptr) keep_lab_light(monkey);
        if (app_.scenes().in_transition() || now() == steered_at_) return;
        if (scene_ != "menu" && title() != nullptr) return enter_scene();
        const std::int64_t away = now() - in_scene_at_;
        if (away > (scene_ == "menu" ? 60 : 480)) return go_to_title();
        if (away > 90 && now() - steered_at_ > 45) {
            steered_at_ = now();
            monkey.tap(Key::escape);
        }
    }

    void keep_lab_light(Monkey& monkey) {
        const Report report = app_.report();
        const lab::Plan& plan = lab::plan_named(std::get<std::string>(report.at(1).second));
        if (std::get<std::int64_t>(report.at(2).second) > plan.load.usual) monkey.tap(Key::page_down);
    }

    // With a bot to help, the monkey gets to the later stages too.
    void enter_scene() {
        ++tally_.visits;
        steered_at_ = in_scene_at_ = now();
        const bool autoplay = random_.chance(0.3F);
        if (scene_ == "lab") {
            app_.scenes().push<LabScene>(std::ref(shell_), LabSetup{std::string{random_.pick(plans_).name}});
            return;
        }
        const GameKind game = scene_ == "blocks"  ? GameKind::blocks
                              : scene_ == "field" ? GameKind::field
                                                  : GameKind::bullets;
        std::vector<Mode> modes = modes_of(shell_, game, autoplay);
        std::erase_if(modes, [](const Mode& mode) { return mode.start == nullptr; });
        random_.pick(modes).start(shell_, autoplay);
    }

    void go_to_title() {
        steered_at_ = in_scene_at_ = title_since_ = now();
        app_.input_queue().clear();
        app_.input_queue().push(InputEvent::focus_lost());
        app_.scenes().reset<MenuScene>(std::ref(shell_), false);
    }

    void begin_stretch() {
        next_stretch_ = now() + stretch_ticks;
        full_rate_ = random_.chance(0.04F);
        if (random_.chance(0.5F)) tidy_up();
    }

    // Left as the monkey leaves them, half of the optimisations would be off all the time.
    void tidy_up() {
        for (const Switch& usual : usual_switches_) app_.switches().set(usual.name, usual.text());
        app_.overlay().set_open(false);
        app_.window().set_fullscreen(false);
        resume_time();
    }

    void resume_time() {
        app_.pacer().set_paused(false);
        app_.pacer().set_time_scale(1);
    }

    Session& session_;
    App& app_;
    Shell& shell_;
    std::string scene_;
    const std::deque<Switch> usual_switches_{app_.switches().all()};
    const std::span<const lab::Plan> plans_{lab::plans()};
    Random random_;
    Tally tally_;
    bool full_rate_{};
    int frames_without_tick_{};
    std::int64_t next_stretch_{};
    std::int64_t in_scene_at_{};
    std::int64_t title_since_{};
    std::int64_t steered_at_{-1};
};

}  // namespace demo
