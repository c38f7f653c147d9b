#include "dunlin/input/devices.hpp"

#include <SDL.h>

#include "input/rig.hpp"
#include "support/allocations.hpp"

namespace dunlin::test {
namespace {

using testing::ElementsAre;

constexpr std::uint32_t window_id = 3;

SDL_Event key_event(Uint32 type, SDL_Scancode place, SDL_Keycode letter = SDLK_UNKNOWN) {
    SDL_Event event{};
    event.key.type = type;
    event.key.keysym.scancode = place;
    event.key.keysym.sym = letter;
    return event;
}

SDL_Event button_event(Uint32 type, IVec2 at, Uint8 button = SDL_BUTTON_LEFT, Uint32 mouse = 0) {
    SDL_Event event{};
    event.button = {type, 0, window_id, mouse, button, 0, 1, 0, at.x, at.y};
    return event;
}

SDL_Event finger_event(Uint32 type, SDL_FingerID finger, Vec2 fraction, SDL_TouchID screen = 1) {
    SDL_Event event{};
    event.tfinger = {type, 0, screen, finger, fraction.x, fraction.y, 0, 0, 1, window_id};
    return event;
}

struct SdlVideo {
    SdlVideo() {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        // Hides any real controller on the machine.
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000");
        EXPECT_EQ(SDL_Init(SDL_INIT_VIDEO), 0) << SDL_GetError();
    }
    SdlVideo(const SdlVideo&) = delete;
    SdlVideo& operator=(const SdlVideo&) = delete;
    ~SdlVideo() { SDL_Quit(); }
};

struct SdlInput : InputRig {
    SdlVideo video;
    Devices devices;

    SdlInput() { devices.set_window({800, 600}, {}); }

    void frame(std::initializer_list<SDL_Event> events = {}) {
        for (SDL_Event event : events) EXPECT_EQ(SDL_PushEvent(&event), 1);
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) devices.translate(event, queue);
        tick();
    }
};

SDL_JoystickID plug_in() {
    return SDL_JoystickGetDeviceInstanceID(
        SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, pad_axis_count, pad_button_count, 0));
}

void unplug(SDL_JoystickID id) {
    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
        if (SDL_JoystickGetDeviceInstanceID(device) == id) SDL_JoystickDetachVirtual(device);
    }
}

TEST_F(SdlInput, PastingTypesTheClipboardAsOneLineWhileTextInputIsOn) {
    ASSERT_EQ(SDL_SetClipboardText("é 世\r\n界\n"), 0);
    SDL_Event paste = key_event(SDL_KEYDOWN, SDL_SCANCODE_PERIOD, SDLK_v);
    paste.key.keysym.mod = KMOD_LCTRL;
    const SDL_Event release = key_event(SDL_KEYUP, SDL_SCANCODE_PERIOD, SDLK_v);
    frame({paste, release});
    EXPECT_EQ(input.text(), "");
    devices.set_text_input(true);
    frame({paste, release});
    EXPECT_EQ(input.text(), "é 世 界");
    paste.key.keysym.mod |= KMOD_RALT;
    frame({paste, release});
    EXPECT_EQ(input.text(), "");
}

TEST_F(SdlInput, EveryPointerAgreesAtDoublePixelRatioWithALetterbox) {
    // 800x600 units are 1600x1200 pixels. A 400x200 game fills 1600x800 of them, below a bar of 200.
    const Transform units_to_pixels = Transform::place({}, {}, {2, 2});
    const Transform logical_to_pixels = Transform::place({0, 200}, {}, {4, 4});
    devices.set_window({800, 600}, logical_to_pixels.inverse() * units_to_pixels);
    SDL_Event wheel{};
    wheel.wheel = {SDL_MOUSEWHEEL, 0, window_id, 0, 0, 0, SDL_MOUSEWHEEL_NORMAL, 0, 0.25F, 200, 300};
    SDL_Event motion{};
    motion.motion = {SDL_MOUSEMOTION, 0, window_id, 0, 0, 200, 300, 0, 0};
    frame({motion, wheel, button_event(SDL_MOUSEBUTTONDOWN, {200, 300}, SDL_BUTTON_RIGHT),
           finger_event(SDL_FINGERDOWN, 5, {0.25F, 0.5F})});
    ASSERT_EQ(input.pointer_events().size(), 4U);
    for (const PointerEvent& event : input.pointer_events()) {
        EXPECT_EQ(event->position, (Vec2{100, 100}));
        EXPECT_EQ(event->window, window_id);
    }
    EXPECT_EQ(input.wheel(), (Vec2{0, 0.25F}));
    EXPECT_TRUE(input.pressed(MouseButton::right));
    frame({finger_event(SDL_FINGERMOTION, 5, {0, 0})});
    EXPECT_EQ(input.pointer(), (Vec2{0, -50}));
}

TEST_F(SdlInput, AWindowWithNoSizeLosesNoRelease) {
    frame({button_event(SDL_MOUSEBUTTONDOWN, {5, 5})});
    devices.set_window({}, Transform::place({}, {}, {0, 0}).inverse());
    frame({button_event(SDL_MOUSEBUTTONUP, {5, 5})});
    EXPECT_TRUE(input.released(MouseButton::left));
}

TEST_F(SdlInput, ImitatedMouseAndTouchEventsAreDropped) {
    frame({button_event(SDL_MOUSEBUTTONDOWN, {}, SDL_BUTTON_LEFT, SDL_TOUCH_MOUSEID),
           finger_event(SDL_FINGERDOWN, 1, {}), finger_event(SDL_FINGERUP, 1, {}),
           button_event(SDL_MOUSEBUTTONUP, {}, SDL_BUTTON_LEFT, SDL_TOUCH_MOUSEID),
           finger_event(SDL_FINGERDOWN, 0, {}, SDL_MOUSE_TOUCHID)});
    EXPECT_EQ(input.pointer_events().size(), 2U);
    EXPECT_THAT(gesture_kinds(), ElementsAre(Gesture::Kind::tap));
}

TEST_F(SdlInput, FingersPinchInLogicalUnitsWhateverTheirIds) {
    const SDL_FingerID huge = SDL_FingerID{1} << 40U;
    frame({finger_event(SDL_FINGERDOWN, 0, {0.5F, 0.5F}), finger_event(SDL_FINGERDOWN, huge, {0.75F, 0.5F})});
    frame({finger_event(SDL_FINGERMOTION, huge, {0.5F, 1})});
    ASSERT_THAT(gesture_kinds(), ElementsAre(Gesture::Kind::pinch));
    EXPECT_EQ(input.gestures()[0].scale, 1.5F);
}

TEST_F(SdlInput, AFloodOfFingerEventsAllocatesNothing) {
    frame({finger_event(SDL_FINGERDOWN, 1, {})});
    const AllocationCount allocations;
    for (int step = 1; step <= 10'000; ++step) {
        devices.translate(finger_event(SDL_FINGERMOTION, 1, {static_cast<float>(step) / 10'000, 0}), queue);
    }
    tick();
    EXPECT_EQ(allocations.value(), 0U);
    EXPECT_EQ(input.pointer(), (Vec2{800, 0}));
}

TEST_F(SdlInput, LosingFocusReleasesAndCancelsEverything) {
    frame({key_event(SDL_KEYDOWN, SDL_SCANCODE_LEFT), button_event(SDL_MOUSEBUTTONDOWN, {}),
           button_event(SDL_MOUSEBUTTONDOWN, {90, 0}, SDL_BUTTON_MIDDLE), finger_event(SDL_FINGERDOWN, 1, {}),
           finger_event(SDL_FINGERDOWN, 2, {})});
    SDL_Event lost{};
    lost.window.type = SDL_WINDOWEVENT;
    lost.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
    frame({lost});
    EXPECT_TRUE(input.released("left") && input.released(MouseButton::middle) && !input.pointer_down());
    EXPECT_TRUE(input.lost_focus());
    EXPECT_THAT(gesture_kinds(), ElementsAre(Gesture::Kind::drag_end));
    EXPECT_EQ(input.pointer_events().back()->kind, PointerData::Kind::cancel);
    EXPECT_EQ(input.pointer_events().back()->changed.size(), 2U);
    frame({button_event(SDL_MOUSEBUTTONUP, {90, 0}), finger_event(SDL_FINGERUP, 1, {})});
    EXPECT_FALSE(input.lost_focus());
    EXPECT_TRUE(input.pointer_events().empty());
}

TEST_F(SdlInput, KeysGoByPlaceAndNotByLetter) {
    frame({key_event(SDL_KEYDOWN, SDL_SCANCODE_W, SDLK_z)});
    EXPECT_TRUE(input.pressed("up") && !input.held(Key::z));
    EXPECT_EQ(key_label(Key::w), SDL_GetKeyName(SDL_GetKeyFromScancode(SDL_SCANCODE_W)));
    EXPECT_EQ(key_label(Key::left_shift), "Left Shift");
    EXPECT_EQ(key_label(static_cast<Key>(400)), "Key 400");
}

TEST_F(SdlInput, TheSystemsKeyRepeatIsIgnored) {
    SDL_Event repeat = key_event(SDL_KEYDOWN, SDL_SCANCODE_A);
    repeat.key.repeat = 1;
    frame({repeat});
    EXPECT_FALSE(input.pressed(Key::a));
}

TEST_F(SdlInput, TextArrivesOnlyWhenAskedFor) {
    SDL_Event typed{};
    typed.text = {SDL_TEXTINPUT, 0, window_id, "世界"};
    EXPECT_EQ(SDL_IsTextInputActive(), SDL_FALSE);
    devices.translate(typed, queue);
    devices.set_text_input(true);
    EXPECT_EQ(SDL_IsTextInputActive(), SDL_TRUE);
    frame({typed});
    EXPECT_EQ(input.text(), "世界");
}

TEST_F(SdlInput, ControllersKeepTheirPlayersThroughHotPlugging) {
    const SDL_JoystickID first = plug_in();
    const SDL_JoystickID second = plug_in();
    frame();
    ASSERT_TRUE(input.player(0).has_pad() && input.player(1).has_pad());
    SDL_JoystickSetVirtualButton(SDL_JoystickFromInstanceID(first), SDL_CONTROLLER_BUTTON_A, 1);
    SDL_JoystickSetVirtualAxis(SDL_JoystickFromInstanceID(second), SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MIN);
    frame();
    EXPECT_TRUE(input.player(0).pressed("confirm") && !input.player(1).pressed("confirm"));
    EXPECT_EQ(input.player(0).direction(), Vec2{});
    EXPECT_EQ(input.player(1).direction(), (Vec2{-1, 0}));

    unplug(first);
    frame();
    EXPECT_TRUE(input.player(0).released("confirm") && !input.player(0).has_pad() && input.player(1).held("left"));
    plug_in();
    frame();
    EXPECT_TRUE(input.player(0).has_pad() && !input.player(2).has_pad());
}

}  // namespace
}  // namespace dunlin::test
