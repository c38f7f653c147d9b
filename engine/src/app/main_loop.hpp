#pragma once

#include "app/engine_switches.hpp"
#include "app/frame_control.hpp"
#include "app/last_picture.hpp"
#include "dunlin/app/app.hpp"
#include "dunlin/input/devices.hpp"

namespace dunlin {

/// The parts of an open App, and the way a frame flows through them: events, ticks, jobs, drawing.
class MainLoop {
public:
    MainLoop(App& app, const Launch& launched, const EngineSwitches& switches, Clock& clock);

    bool step();
    void wait();
    void end_scenes() { scenes.clear(); }
    Image screenshot();
    std::uint64_t state_hash() const;
    Report report() const { return scenes.report(); }

    // In the order they depend on one another. The scenes are last, so that they are destroyed first.
    const AppOptions& options;
    const Launch launch;
    const Duration tick_period{seconds(1.0 / options.tick_rate)};
    const std::uint64_t seed;
    Window window;
    std::optional<Devices> devices;
    Assets assets;
    Canvas canvas{assets};
    Random random{seed};
    Random effects_random{~seed};
    InputQueue queue;
    Input input{tick_period};
    FrameControl control;
    Stats stats;
    Profile profile;
    Overlay overlay;
    Callback<void(const SDL_Event&)> event_observer;
    bool quitting{};
    Replays replays;
    Audio audio{assets, {.device = !launch.headless}};
    Store store{{.folder = launch.saves, .game = options.title, .user_folder = !launch.headless}, &replays};
    JobQueue jobs;
    SceneStack scenes;

private:
    bool apply_switches(bool anyway);
    void change_backend();
    void reload_changed_files();
    void take_events();
    bool handle_window_event(const SDL_Event& event);
    void run_ticks(Duration elapsed);
    bool run_tick(bool block);
    void change_scenes();
    DrawList draw_scenes();
    void draw_overlay();
    bool is_already_shown(const DrawList& list);
    void upload();
    void submit(const DrawList& list);

    const EngineSwitches& switches_;
    Clock& clock_;
    InputQueue arrivals_;  ///< What one SDL event became, until the overlay has had its share.
    std::optional<Duration> last_frame_start_;
    LastPicture last_picture_;
    int refresh_rate_{};
    bool still_{};  ///< The last frame was like the one before it, and was not presented.
    bool waits_for_vsync_{};
};

}  // namespace dunlin
