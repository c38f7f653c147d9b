#include "dunlin/app/app.hpp"

#include "app/engine_flags.hpp"
#include "app/main_loop.hpp"
#include "app/stats_file.hpp"
#include "core/path.hpp"
#include "dunlin/core/error.hpp"

namespace dunlin {

struct App::Setup {
    AppOptions options;
    Clock* given_clock;
    SystemClock system_clock{};
    Switches switches{};
    EngineSwitches engine_switches{switches};
    Flags flags{options.title, options.version, options.title};
    EngineFlags engine_flags{};
    std::optional<ReplayEnd> replay_end{};

    Setup(AppOptions chosen, Clock* clock) : options{std::move(chosen)}, given_clock{clock} {
        engine_flags.declare(flags, options.hide_debug_flags);
    }

    Replay load_replay_and_its_flags(const std::string& path) {
        Replay replay = Replay::load(path);
        const std::vector<std::string> given = flags.given_under(EngineFlags::game_heading);
        if (replay.header.game != options.title || given == replay.header.flags) return replay;
        if (!given.empty()) log::warn("a replay brings the game's flags with it, and others may make it diverge");
        // The engine's own flags have been taken already, so the file cannot say where anything is written.
        try {
            flags.parse(replay.header.flags);
        } catch (const UsageError& error) {
            throw Error{path, 0, format("holds flags that this game does not take: {}", error.what())};
        }
        return replay;
    }
};

App::App(AppOptions options, Clock* clock) : setup_{std::make_unique<Setup>(std::move(options), clock)} {}

// Scenes may call the App from their destructors, so they go while it is still whole.
App::~App() {
    if (loop_) loop_->end_scenes();
}

Flags& App::flags() { return setup_->flags; }
Switches& App::switches() { return setup_->switches; }
const AppOptions& App::options() const { return setup_->options; }

int App::run(int argc, const char* const* argv, const Callback<void(App&)>& start) {
    return exit_status_of([&] {
        // Otherwise all games without a title of their own would share one folder of saves.
        if (argc > 0 && options().title == AppOptions{}.title) setup_->options.title = to_utf8(to_path(argv[0]).stem());
        if (!flags().parse(argc, argv) || !setup_->engine_flags.apply(switches())) return;
        open(Launch{setup_->engine_flags.launch});
        try {
            start(*this);
            while (step()) wait();
        } catch (const std::exception&) {
            // The recording of a run that failed is the one most worth having.
            if (!loop().launch.record.empty())
                exit_status_of([this] { replays().save_whole_run(loop().launch.record); });
            throw;
        }
        write_outputs();
        if (const auto& end = setup_->replay_end; end && end->cause == ReplayEnd::Cause::diverged) {
            throw Error{loop().launch.replay, 0, format("the game diverged from the replay at tick {}", end->tick)};
        }
    });
}

void App::open(const Launch& launch) {
    DUNLIN_CHECK(!loop_, "an App is opened once");
    const AppOptions& chosen = options();
    const auto [shorter, longer] = std::minmax(chosen.size.x, chosen.size.y);
    if (chosen.tick_rate < 1 || chosen.tick_rate > 10000 || shorter < 1 || longer > 65536) {
        throw Error{"a game needs a tick rate from 1 to 10000 and a logical size from 1 to 65536 a side"};
    }
    std::optional<Replay> replay;
    if (!launch.replay.empty()) replay = setup_->load_replay_and_its_flags(launch.replay);
    if (launch.backend != BackendKind::automatic) switches().set("backend", name_of(launch.backend));
    switches().apply();
    loop_ = std::make_unique<MainLoop>(*this, launch, setup_->engine_switches,
                                       setup_->given_clock != nullptr ? *setup_->given_clock : setup_->system_clock);
    if (replay) {
        const auto end_the_game = [this](const ReplayEnd& end) {
            setup_->replay_end = end;
            quit();
        };
        effects_random() = Random{~replay->header.seed};
        replays().play(*std::move(replay), {.on_end = end_the_game});
    } else if (!launch.record.empty()) {
        replays().record_whole_run(loop().seed, flags().given_under(EngineFlags::game_heading));
    }
    replays().begin_if_asked();
}

void App::write_outputs() {
    const Launch& launch = loop().launch;
    if (!launch.record.empty()) replays().save_whole_run(launch.record);
    if (!launch.stats.empty()) write_stats(launch.stats, *this);
    if (!launch.trace.empty()) profile().save_trace(launch.trace);
    if (!launch.screenshot.empty()) save_png(launch.screenshot, screenshot());
}

void App::preload(std::vector<std::string> names) { scenes().wait_for(assets().preload(jobs(), std::move(names))); }

void App::set_text_input(bool on) {
    if (loop().devices) loop().devices->set_text_input(on);
}

bool App::step() { return loop().step(); }
void App::wait() { loop().wait(); }
void App::quit() { loop().quitting = true; }
SceneStack& App::scenes() { return loop().scenes; }
Assets& App::assets() { return loop().assets; }
Audio& App::audio() { return loop().audio; }
Store& App::store() { return loop().store; }
JobQueue& App::jobs() { return loop().jobs; }
Random& App::random() { return loop().random; }
Random& App::effects_random() { return loop().effects_random; }
Input& App::input() { return loop().input; }
InputQueue& App::input_queue() { return loop().queue; }
void App::on_sdl_event(Callback<void(const SDL_Event&)> observer) { loop().event_observer = std::move(observer); }
Replays& App::replays() { return loop().replays; }
Pacer& App::pacer() { return loop().control.pacer; }
void App::set_skip_policy(std::unique_ptr<SkipPolicy> policy) { loop().control.own_skip_policy = std::move(policy); }
Window& App::window() { return loop().window; }
Image App::screenshot() { return loop().screenshot(); }
const Stats& App::stats() const { return loop().stats; }
Profile& App::profile() { return loop().profile; }
Overlay& App::overlay() { return loop().overlay; }
std::uint64_t App::state_hash() const { return loop().state_hash(); }
Report App::report() const { return loop().report(); }

MainLoop& App::loop() const {
    DUNLIN_CHECK(loop_ != nullptr, "this needs an App that is open: use it inside run(), or after open()");
    return *loop_;
}

}  // namespace dunlin
