#pragma once

#include <SDL3/SDL.h>

#include <span>
#include <string>
#include <string_view>

#include "../common/sdl_devices.hpp"

namespace tiller::detail {

/// How SDL3 spells what `SdlWindow` and `SdlDevices` need.
struct Sdl3Api {
    // Windows.

    static constexpr auto window_from_id = SDL_GetWindowFromID;
    static constexpr auto window_id = SDL_GetWindowID;
    static constexpr auto window_flags = SDL_GetWindowFlags;
    static constexpr auto window_size = SDL_GetWindowSize;
    static constexpr auto window_position = SDL_GetWindowPosition;
    static constexpr auto keyboard_focus = SDL_GetKeyboardFocus;
    static constexpr auto mouse_focus = SDL_GetMouseFocus;
    static constexpr auto pointer_locked = SDL_GetWindowRelativeMouseMode;
    static constexpr SDL_WindowFlags hidden = SDL_WINDOW_HIDDEN;
    static constexpr SDL_MouseID mouse_made_from_touch = SDL_TOUCH_MOUSEID;

    static SDL_Window* first_window() {
        if (SDL_WasInit(SDL_INIT_VIDEO) == 0) return nullptr;
        SDL_Window** windows = SDL_GetWindows(nullptr);
        SDL_Window* first = windows != nullptr ? windows[0] : nullptr;
        SDL_free(static_cast<void*>(windows));
        return first;
    }

    static Vec3 pointer() {
        Vec3 position;
        SDL_GetMouseState(&position.x, &position.y);
        return position;
    }

    static char32_t keycode(int scancode) {
        return SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(scancode), SDL_KMOD_NONE, false);
    }

    /// A trackpad, a pen and a mouse can give fingers too, but they already move the pointer.
    static bool on_touch_screen(const SDL_TouchFingerEvent& event) {
        return event.touchID != SDL_MOUSE_TOUCHID && event.touchID != SDL_PEN_TOUCHID &&
               SDL_GetTouchDeviceType(event.touchID) <= SDL_TOUCH_DEVICE_DIRECT;
    }

    static std::int64_t finger_id(const SDL_TouchFingerEvent& event) {
        return static_cast<std::int64_t>(event.fingerID);
    }

    // The subsystem.

    static bool start() {
        // Otherwise SDL forgets what moves while the focus is away. `Input` decides what counts then.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        return SDL_InitSubSystem(SDL_INIT_GAMEPAD);
    }
    static bool running() { return SDL_WasInit(SDL_INIT_GAMEPAD) != 0; }
    static void stop() { SDL_QuitSubSystem(SDL_INIT_GAMEPAD); }

    static constexpr auto platform = SDL_GetPlatform;

    static void add_mappings(const std::string& text) {
        SDL_AddGamepadMappingsFromIO(SDL_IOFromConstMem(text.data(), text.size()), true);
    }

    /// `visit` gets a joystick's id, and what to open it by.
    static void for_each_joystick(const auto& visit) {
        int count = 0;
        SDL_JoystickID* ids = SDL_GetJoysticks(&count);
        for (const SDL_JoystickID id : std::span{ids, static_cast<std::size_t>(count)}) visit(id, id);
        SDL_free(ids);
    }

    // Joysticks.

    using JoystickId = SDL_JoystickID;
    using Joystick = SDL_Joystick;

    static constexpr auto open_joystick = SDL_OpenJoystick;
    static constexpr auto close_joystick = SDL_CloseJoystick;
    static constexpr auto name = SDL_GetJoystickName;
    static constexpr auto vendor = SDL_GetJoystickVendor;
    static constexpr auto product = SDL_GetJoystickProduct;
    static constexpr auto serial = SDL_GetJoystickSerial;
    static constexpr auto axis_count = SDL_GetNumJoystickAxes;
    static constexpr auto button_count = SDL_GetNumJoystickButtons;
    static constexpr auto hat_count = SDL_GetNumJoystickHats;
    static constexpr auto axis = SDL_GetJoystickAxis;
    static constexpr auto button = SDL_GetJoystickButton;
    static constexpr auto hat = SDL_GetJoystickHat;
    static constexpr auto rumble = SDL_RumbleJoystick;

    /// Linux's event devices carry the kernel's stamps. SDL's other drivers stamp a report as they read it.
    static bool has_true_stamps(Joystick* joystick) {
        const char* path = SDL_GetJoystickPath(joystick);
        return path != nullptr && std::string_view{path}.starts_with("/dev/input/event");
    }

    // Pads.

    using Pad = SDL_Gamepad;

    static constexpr auto is_pad = SDL_IsGamepad;
    static constexpr auto open_pad = SDL_OpenGamepad;
    static constexpr auto close_pad = SDL_CloseGamepad;
    static constexpr auto joystick_of = SDL_GetGamepadJoystick;
    static constexpr auto pad_name = SDL_GetGamepadName;
    static constexpr auto sensor_rate = SDL_GetGamepadSensorDataRate;
    static constexpr SDL_SensorType gyro = SDL_SENSOR_GYRO;
    static constexpr SDL_SensorType accel = SDL_SENSOR_ACCEL;

    static Sint16 pad_axis(Pad* pad, int number) {
        return SDL_GetGamepadAxis(pad, static_cast<SDL_GamepadAxis>(number));
    }
    static bool pad_button(Pad* pad, int number) {
        return SDL_GetGamepadButton(pad, static_cast<SDL_GamepadButton>(number));
    }
    static void enable_sensor(Pad* pad, SDL_SensorType type) { SDL_SetGamepadSensorEnabled(pad, type, true); }
    static FaceButtons face_buttons(Pad* /*pad*/) { return by_position; }

    static bool joycons_upright() { return SDL_GetHintBoolean(SDL_HINT_JOYSTICK_HIDAPI_VERTICAL_JOY_CONS, false); }

    static PadFamily family(Pad* pad) {
        if (SDL_GetGamepadButtonLabel(pad, SDL_GAMEPAD_BUTTON_EAST) == SDL_GAMEPAD_BUTTON_LABEL_X) {
            return PadFamily::gamecube;
        }
        switch (SDL_GetGamepadType(pad)) {
            case SDL_GAMEPAD_TYPE_XBOX360:
            case SDL_GAMEPAD_TYPE_XBOXONE: return PadFamily::xbox;
            case SDL_GAMEPAD_TYPE_PS3: return PadFamily::ps3;
            case SDL_GAMEPAD_TYPE_PS4: return PadFamily::playstation;
            case SDL_GAMEPAD_TYPE_PS5: return PadFamily::ps5;
            case SDL_GAMEPAD_TYPE_NINTENDO_SWITCH_JOYCON_LEFT: return PadFamily::joycon_left;
            case SDL_GAMEPAD_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT: return PadFamily::joycon_right;
            case SDL_GAMEPAD_TYPE_NINTENDO_SWITCH_PRO:
            case SDL_GAMEPAD_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return PadFamily::nintendo;
            default: return PadFamily::generic;
        }
    }
};

}  // namespace tiller::detail
