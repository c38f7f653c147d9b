#include "dunlin/input/devices.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "dunlin/core/log.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin {
namespace {

static_assert(static_cast<int>(PadButton::touchpad) == SDL_CONTROLLER_BUTTON_TOUCHPAD &&
              static_cast<int>(PadAxis::right_trigger) == SDL_CONTROLLER_AXIS_TRIGGERRIGHT &&
              static_cast<int>(MouseButton::forward) == SDL_BUTTON_X2 - SDL_BUTTON_LEFT);

using Finger = std::pair<SDL_TouchID, SDL_FingerID>;

// A trackpad reports its fingers too, but they are not on the screen, and it moves the mouse as well.
bool is_touch_screen(SDL_TouchID device) {
    if (device == SDL_MOUSE_TOUCHID) return false;
    for (int index = 0; index < SDL_GetNumTouchDevices(); ++index) {
        if (SDL_GetTouchDevice(index) == device) return SDL_GetTouchDeviceType(device) == SDL_TOUCH_DEVICE_DIRECT;
    }
    return true;
}

InputEvent in_window(InputEvent event, std::uint32_t window) {
    event.window = window;
    return event;
}

// By the letter and not the place, as shortcuts go. With Alt it is AltGr, which types.
bool asks_for_paste(const SDL_KeyboardEvent& event) {
    const SDL_Keysym& key = event.keysym;
    if (event.type != SDL_KEYDOWN || (key.mod & KMOD_ALT) != 0) return false;
    return (key.sym == SDLK_v && (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0) ||
           (key.sym == SDLK_INSERT && (key.mod & KMOD_SHIFT) != 0);
}

// As typing, so that a replay keeps it. Typing has no control characters, so line ends and tabs become spaces.
void paste(InputQueue& queue) {
    constexpr std::size_t most_characters = 4096;
    const std::unique_ptr<char, decltype(&SDL_free)> clipboard{SDL_GetClipboardText(), SDL_free};
    for (std::string_view rest = first_characters(trimmed(clipboard ? clipboard.get() : ""), most_characters);
         !rest.empty();) {
        const char32_t character = take_character(rest);
        if (character != '\r') queue.push(InputEvent::text(std::max(character, U' ')));
    }
}

class Controllers {
public:
    Controllers() : started_{SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0} {
        if (!started_) log::warn("game controllers are unavailable: {}", SDL_GetError());
    }
    Controllers(const Controllers&) = delete;
    Controllers& operator=(const Controllers&) = delete;
    ~Controllers() {
        for (SDL_GameController* pad : pads_) {
            if (pad != nullptr) SDL_GameControllerClose(pad);
        }
        if (started_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }

    // It looks at every device, because the index in an "added" event goes stale when another device is removed.
    void open_new(InputQueue& queue) {
        for (int device = 0; device < SDL_NumJoysticks(); ++device) {
            const auto vacant = std::ranges::find(pads_, nullptr);
            if (vacant == pads_.end()) return;
            if (SDL_IsGameController(device) == SDL_FALSE || player_of(SDL_JoystickGetDeviceInstanceID(device))) {
                continue;
            }
            *vacant = SDL_GameControllerOpen(device);
            if (*vacant == nullptr) {
                log::warn("a game controller cannot be opened: {}", SDL_GetError());
                continue;
            }
            const int player = static_cast<int>(vacant - pads_.begin());
            SDL_GameControllerSetPlayerIndex(*vacant, player);
            queue.push(InputEvent::pad_connected(true, player));
        }
    }

    void remove(SDL_JoystickID id, InputQueue& queue) {
        const std::optional<int> player = player_of(id);
        if (!player) return;
        SDL_GameControllerClose(std::exchange(pads_[*player], nullptr));
        queue.push(InputEvent::pad_connected(false, *player));
        open_new(queue);
    }

    void translate(const SDL_ControllerButtonEvent& event, InputQueue& queue) const {
        const std::optional<int> player = player_of(event.which);
        const bool down = event.type == SDL_CONTROLLERBUTTONDOWN;
        if (player) queue.push(InputEvent::pad_button(static_cast<PadButton>(event.button), down, *player));
    }

    void translate(const SDL_ControllerAxisEvent& event, InputQueue& queue) const {
        const std::optional<int> player = player_of(event.which);
        const float value = std::max(-1.0F, static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX);
        if (player) queue.push(InputEvent::pad_axis(static_cast<PadAxis>(event.axis), value, *player));
    }

private:
    std::optional<int> player_of(SDL_JoystickID id) const {
        for (int player = 0; player < max_players; ++player) {
            SDL_GameController* pad = pads_[player];
            if (pad != nullptr && SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pad)) == id) return player;
        }
        return std::nullopt;
    }

    bool started_;
    std::array<SDL_GameController*, max_players> pads_{};
};

}  // namespace

struct Devices::State {
    Controllers controllers;
    std::array<std::optional<Finger>, max_touches> fingers{};
    Vec2 window_size{};
    Transform to_logical{};
    bool text_input{};

    Vec2 logical(int x, int y) const { return to_logical.point(to_vec2({x, y})); }

    void translate(const SDL_MouseMotionEvent& event, InputQueue& queue) const {
        if (event.which == SDL_TOUCH_MOUSEID) return;
        queue.push(in_window(InputEvent::mouse_move(logical(event.x, event.y)), event.windowID));
    }

    void translate(const SDL_MouseButtonEvent& event, InputQueue& queue) const {
        if (event.which == SDL_TOUCH_MOUSEID) return;
        const auto button = static_cast<MouseButton>(event.button - SDL_BUTTON_LEFT);
        const bool down = event.type == SDL_MOUSEBUTTONDOWN;
        queue.push(in_window(InputEvent::mouse_button(button, down, logical(event.x, event.y)), event.windowID));
    }

    void translate(const SDL_MouseWheelEvent& event, InputQueue& queue) const {
        if (event.which == SDL_TOUCH_MOUSEID) return;
        const Vec2 precise{event.preciseX, event.preciseY};
        const Vec2 clicks = precise != Vec2{} ? precise : to_vec2({event.x, event.y});
        queue.push(in_window(InputEvent::wheel(clicks, logical(event.mouseX, event.mouseY)), event.windowID));
    }

    void translate(const SDL_TouchFingerEvent& event, InputQueue& queue) {
        const Finger finger{event.touchId, event.fingerId};
        auto slot = std::find(fingers.begin(), fingers.end(), finger);
        if (slot == fingers.end() && event.type == SDL_FINGERDOWN && is_touch_screen(event.touchId)) {
            slot = std::find(fingers.begin(), fingers.end(), std::nullopt);
        }
        if (slot == fingers.end()) return;
        const int id = static_cast<int>(slot - fingers.begin());
        const Vec2 position = to_logical.point(Vec2{event.x, event.y} * window_size);
        InputEvent touch = InputEvent::touch_move(id, position);
        if (event.type == SDL_FINGERDOWN) {
            *slot = finger;
            touch = InputEvent::touch_down(id, position);
        } else if (event.type == SDL_FINGERUP) {
            slot->reset();
            touch = InputEvent::touch_up(id, position);
        }
        queue.push(in_window(touch, event.windowID));
    }

    void lose_focus(InputQueue& queue) {
        fingers = {};
        queue.push(InputEvent::focus_lost());
    }
};

Devices::Devices() : state_{std::make_unique<State>()} {
    // The environment can override these hints, so translate() drops the imitations as well.
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "0");
    set_text_input(false);
}

Devices::~Devices() = default;

void Devices::set_window(IVec2 size, const Transform& window_to_logical) {
    // A minimised window can have no size, and so no finite transform. Releases must still get through.
    if (!InputEvent::mouse_move(window_to_logical.point(to_vec2(size))).valid()) return;
    state_->window_size = to_vec2(size);
    state_->to_logical = window_to_logical;
}

void Devices::set_text_input(bool on) {
    state_->text_input = on;
    if (on) {
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
}

void Devices::translate(const SDL_Event& event, InputQueue& queue) {
    State& state = *state_;
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            if (state.text_input && asks_for_paste(event.key)) paste(queue);
            if (event.key.repeat != 0 || event.key.keysym.scancode == SDL_SCANCODE_UNKNOWN) break;
            queue.push(InputEvent::key(static_cast<Key>(event.key.keysym.scancode), event.type == SDL_KEYDOWN));
            break;
        case SDL_TEXTINPUT:
            if (state.text_input) queue.push_text(event.text.text);
            break;
        case SDL_MOUSEMOTION: state.translate(event.motion, queue); break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: state.translate(event.button, queue); break;
        case SDL_MOUSEWHEEL: state.translate(event.wheel, queue); break;
        case SDL_FINGERDOWN:
        case SDL_FINGERMOTION:
        case SDL_FINGERUP: state.translate(event.tfinger, queue); break;
        case SDL_CONTROLLERDEVICEADDED: state.controllers.open_new(queue); break;
        case SDL_CONTROLLERDEVICEREMOVED: state.controllers.remove(event.cdevice.which, queue); break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP: state.controllers.translate(event.cbutton, queue); break;
        case SDL_CONTROLLERAXISMOTION: state.controllers.translate(event.caxis, queue); break;
        case SDL_APP_WILLENTERBACKGROUND: state.lose_focus(queue); break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) state.lose_focus(queue);
            break;
        default: break;
    }
}

}  // namespace dunlin
