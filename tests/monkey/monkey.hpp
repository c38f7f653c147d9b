#pragma once

#include "game/session.hpp"

namespace demo {

/// Does at random all that a player and a desktop can do to the demo.
class Monkey {
public:
    struct Deeds {
        int flips{};
        int resizes{};
        int focus_losses{};
        int pads_plugged{};
    };

    /// `hurry` multiplies the odds of the rare deeds, so that a short run has some of each.
    Monkey(App& app, std::uint64_t seed, float hurry) : app_{app}, random_{seed}, hurry_{hurry} {}

    /// Call it once for each tick.
    void act() {
        if (random_.chance(0.3F)) push(random_.chance(0.5F) ? pointing() : pressing());
        if (random_.chance(0.03F)) click();
        if (about_every(2)) app_.input_queue().push_text(random_.chance(0.5F) ? "a é 世界" : "\xff\n");
        if (about_every(2)) work_a_pad();
        if (about_every(40)) interrupt();
        if (about_every(10)) flip();
        if (about_every(15)) resize();
        if (about_every(15)) plug_or_unplug();
        if (about_every(90)) lose_focus();
        if (about_every(60)) open_overlay();
    }
    /// Presses Escape, Pause or any other key or button at all.
    void interrupt() {
        const std::array<Control, 4> choices{Key::escape, Key::p, static_cast<Key>(random_.between(4, 101)),
                                             static_cast<PadButton>(random_.below(pad_button_count))};
        tap(random_.pick(choices));
    }
    void tap(Control control) {
        for (const bool down : {true, false}) push(event_of(control, down));
    }
    /// Keeps the mouse and the fingers out of an area.
    void fence_off(const Rect& area) { fenced_ = area; }
    const Deeds& deeds() const { return deeds_; }

private:
    bool about_every(float seconds) { return random_.chance(hurry_ / (60 * seconds)); }
    void push(const InputEvent& event) { app_.input_queue().push(event); }

    static InputEvent event_of(Control control, bool down, int player = 0) {
        return control.on_pad() ? InputEvent::pad_button(static_cast<PadButton>(control.code()), down, player)
                                : InputEvent::key(static_cast<Key>(control.code()), down);
    }

    Vec2 somewhere() {
        const Vec2 point = random_.point_in(Rect::at({}, screen).grown(40));
        return fenced_.contains(point) ? somewhere() : point;
    }

    InputEvent pointing() {
        const int finger = random_.below(3);
        const auto button = static_cast<MouseButton>(random_.below(3));
        const std::array events{InputEvent::mouse_move(somewhere()),
                                InputEvent::mouse_button(button, random_.chance(0.3F), somewhere()),
                                InputEvent::wheel({0, random_.uniform(-3, 3)}, somewhere()),
                                InputEvent::touch_down(finger, somewhere()),
                                InputEvent::touch_move(finger, somewhere()),
                                InputEvent::touch_up(finger, somewhere()),
                                InputEvent::touch_up(finger, somewhere()),
                                InputEvent::touch_cancel(finger)};
        return random_.pick(events);
    }

    InputEvent pressing() {
        constexpr auto controls =
            std::to_array<Control>({Key::left, Key::right, Key::up, Key::down, Key::enter, Key::space, Key::z, Key::x,
                                    Key::u, Key::h, Key::tab, Key::minus, Key::equals, Key::left_shift, PadButton::a,
                                    PadButton::x, PadButton::y, PadButton::down});
        const int player = random_.below(2);
        if (random_.chance(0.8F)) return event_of(random_.pick(controls), random_.chance(0.5F), player);
        const float tilt = random_.chance(0.5F) ? 0 : random_.uniform(-1, 1);
        return InputEvent::pad_axis(static_cast<PadAxis>(random_.below(pad_axis_count)), tilt, player);
    }

    void click() {
        const Vec2 at = somewhere();
        for (const bool down : {true, false}) push(InputEvent::mouse_button(MouseButton::left, down, at));
    }

    void flip() {
        const std::deque<Switch>& all = app_.switches().all();
        const Switch& chosen = all[random_.below(static_cast<int>(all.size()))];
        if (chosen.kind == Switch::Kind::toggle) {
            app_.switches().turn(chosen.name, !chosen.on());
        } else if (chosen.kind == Switch::Kind::number) {
            app_.switches().set(chosen.name, format("{}", random_.pick(chosen.presets).value));
        } else {
            app_.switches().set(chosen.name, random_.pick(chosen.choices));
        }
        ++deeds_.flips;
    }

    void resize() {
        constexpr std::array<IVec2, 4> sizes{{{1, 1}, {160, 90}, {33, 200}, {257, 17}}};
        const IVec2 size = random_.pick(sizes);
        SDL_SetWindowSize(app_.window().sdl(), size.x, size.y);
        ++deeds_.resizes;
    }

    void plug_or_unplug() {
        const int chosen = random_.below(max_players + 2);
        if (chosen < SDL_NumJoysticks()) {
            SDL_JoystickDetachVirtual(chosen);
        } else {
            EXPECT_GE(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, pad_axis_count, pad_button_count, 0),
                      0);
            ++deeds_.pads_plugged;
        }
    }

    void work_a_pad() {
        SDL_Joystick* pad = SDL_JoystickFromPlayerIndex(random_.below(max_players));
        const bool down = random_.chance(0.3F);
        if (pad == nullptr) return;
        SDL_JoystickSetVirtualButton(pad, static_cast<int>(PadButton::a), down ? SDL_PRESSED : SDL_RELEASED);
        SDL_JoystickSetVirtualAxis(pad, static_cast<int>(PadAxis::left_y), down ? SDL_JOYSTICK_AXIS_MIN : 0);
    }

    void lose_focus() {
        for (const Uint8 change : {SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_FOCUS_GAINED}) {
            SDL_Event event{.type = SDL_WINDOWEVENT};
            event.window.event = change;
            SDL_PushEvent(&event);
        }
        ++deeds_.focus_losses;
    }

    void open_overlay() {
        app_.overlay().set_open(!app_.overlay().is_open());
        app_.overlay().set_page(static_cast<Overlay::Page>(random_.below(6)));
    }

    App& app_;
    Random random_;
    float hurry_;
    Rect fenced_;
    Deeds deeds_;
};

}  // namespace demo
