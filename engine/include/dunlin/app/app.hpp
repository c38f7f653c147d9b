#pragma once

#include "dunlin/app/flags.hpp"
#include "dunlin/app/replays.hpp"
#include "dunlin/app/scene_stack.hpp"
#include "dunlin/app/stats.hpp"
#include "dunlin/app/store.hpp"
#include "dunlin/app/window.hpp"
#include "dunlin/asset/assets.hpp"
#include "dunlin/audio/audio.hpp"
#include "dunlin/debug/overlay.hpp"
#include "dunlin/frame/frame_skip.hpp"
#include "dunlin/frame/pacer.hpp"

union SDL_Event;

namespace dunlin {

class MainLoop;

/// A game: its window, main loop, scenes and assets. Add flags and switches first, and then call run().
class App {
public:
    /// Opens nothing yet. A test passes a FakeClock, which must outlive the App.
    explicit App(AppOptions options = {}, Clock* clock = nullptr);
    App(const App&) = delete;
    App& operator=(const App&) = delete;
    ~App();

    /// The game's own flags. A replay keeps those that were given.
    Flags& flags();
    Switches& switches();
    const AppOptions& options() const;
    /// The logical size, as in Tick::screen.
    Vec2 screen() const { return to_vec2(options().size); }

    /// Parses the flags, opens the window, calls `start` to push the first scene, and plays until the game ends.
    /// Returns the exit status, having logged any error.
    int run(int argc, const char* const* argv, const Callback<void(App&)>& start);

    /// The parts of run(), for a test or a loop of your own. All that follows needs an open App.
    void open(const Launch& launch = {});
    /// One frame, without waiting. False once the game has ended.
    bool step();
    /// Sleeps until the next frame is due.
    void wait();
    /// Writes the screenshot, figures, trace and recording that the launch asked for.
    void write_outputs();

    /// Ends the game after this tick.
    void quit();

    SceneStack& scenes();
    Assets& assets();
    Audio& audio();
    Store& store();
    /// A job that a scene adds is cancelled when that scene ends. Jobs may affect what is shown, but not the rules.
    JobQueue& jobs();
    /// Loads files in the background. The calling scene shows its progress bar, and gets loaded() afterwards.
    void preload(std::vector<std::string> names);

    /// The rules' stream, which is also Tick::random.
    Random& random();
    /// For whatever does not affect the rules.
    Random& effects_random();

    Input& input();
    /// Push events here for the next tick, as a bot does. They are recorded like a player's.
    InputQueue& input_queue();
    void set_text_input(bool on);
    /// Sees every SDL event before the engine does.
    void on_sdl_event(Callback<void(const SDL_Event&)> observer);
    Replays& replays();

    /// Pause, single step and time scale.
    Pacer& pacer();
    /// Replaces the policy that the "skip-policy" switch chose. Null brings that one back.
    void set_skip_policy(std::unique_ptr<SkipPolicy> policy);

    Window& window();
    /// Draws the scenes again, at the window's size in pixels.
    Image screenshot();
    const Stats& stats() const;
    /// The latest frames, and scopes of the game's own: `auto timed = app.profile().scope("enemies");`
    Profile& profile();
    Overlay& overlay();
    /// Of the rules' random stream and the scenes that can be seen.
    std::uint64_t state_hash() const;
    Report report() const;

private:
    struct Setup;
    MainLoop& loop() const;

    std::unique_ptr<Setup> setup_;
    std::unique_ptr<MainLoop> loop_;
};

/// The whole main() of a game whose first scene is `First`.
template <typename First>
int run(int argc, const char* const* argv, AppOptions options = {}) {
    App app{std::move(options)};
    return app.run(argc, argv, [](App& opened) { opened.scenes().push<First>(); });
}

}  // namespace dunlin
