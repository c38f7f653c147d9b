#pragma once

#include <SDL.h>
#include <gtest/gtest.h>

#include "common/screen.hpp"
#include "demo.hpp"
#include "support/files.hpp"

namespace demo {

// A small window, since the pixels are not what these tests are about. It never touches the user's own saves.
struct Session {
    test::TempFolder own_saves;
    FakeClock clock;
    Demo demo;
    App& app = demo.app();

    explicit Session(const std::vector<std::string>& flags, bool headless = true)
        : Session{flags, Launch{.headless = headless}} {}
    Session(const std::vector<std::string>& flags, Launch launch, Clock* other_clock = nullptr)
        : demo{other_clock != nullptr ? other_clock : &clock} {
        launch.backend = BackendKind::cpu;
        if (launch.window_size == IVec2{}) launch.window_size = {160, 90};
        if (!launch.seed) launch.seed = 1;
        if (!launch.headless && launch.saves.empty()) launch.saves = own_saves.path();
        app.flags().parse(flags);
        app.open(launch);
        demo.start();
    }
    /// The top scene, if it is of this type.
    template <typename S>
    S* top() const {
        return dynamic_cast<S*>(app.scenes().top());
    }
    Shell& shell() { return demo.shell(); }
    /// Puts a scene in place of all the others, with a setup that the demo's flags need not offer, and runs a frame.
    template <typename S, typename Setup>
    const S& start_alone(const Setup& setup) {
        app.scenes().reset<S>(std::ref(shell()), setup);
        run(1);
        return *top<S>();
    }
    void run(int frames) {
        for (int i = 0; i < frames && app.step(); ++i) app.wait();
    }
    /// Runs until a screen that is going has gone, and the next has had a tick.
    void settle() {
        const auto busy = [this] {
            return app.scenes().in_transition() || (top<Screen>() && top<Screen>()->leaving());
        };
        if (!busy() && !top<Screen>()) return;
        while (busy() && app.step()) app.wait();
        run(1);
    }
    void send(std::initializer_list<InputEvent> events) {
        for (const InputEvent& event : events) app.input_queue().push(event);
        run(2);
        settle();
    }
    void press(Key key) { send({InputEvent::key(key, true), InputEvent::key(key, false)}); }
    void press(PadButton button) {
        send({InputEvent::pad_button(button, true), InputEvent::pad_button(button, false)});
    }
    void click(Vec2 at) {
        send({InputEvent::mouse_move(at), InputEvent::mouse_button(MouseButton::left, true, at),
              InputEvent::mouse_button(MouseButton::left, false, at)});
    }
    void tap(Vec2 at) { send({InputEvent::touch_down(0, at), InputEvent::touch_up(0, at)}); }
    void touch(SDL_EventType type, Vec2 at) {
        SDL_Event event{};
        event.type = type;
        event.tfinger.touchId = 1;
        event.tfinger.x = at.x / screen.x;
        event.tfinger.y = at.y / screen.y;
        SDL_PushEvent(&event);
        run(1);
    }
    template <typename Value>
    Value reported(std::string_view key) const {
        const Report report = app.report();
        return std::get<Value>(
            report.at(std::ranges::find(report, key, &Report::value_type::first) - report.begin()).second);
    }
    std::int64_t score() const { return reported<std::int64_t>("score"); }
    std::string outcome() const { return reported<std::string>("outcome"); }
    void run_to_results(int most_frames) {
        run(1);
        for (int i = 0; i < most_frames && app.scenes().size() < 3; ++i) run(1);
        EXPECT_EQ(app.scenes().size(), 3);
        EXPECT_EQ(app.stats().most.draw_calls, 1);
        EXPECT_EQ(app.stats().most.texture_switches, 0);
    }
};

}  // namespace demo
