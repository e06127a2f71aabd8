#pragma once

#include <SDL3/SDL.h>

#include <span>
#include <string>

#include "../common/sdl_identity.hpp"
#include "../common/sdl_sensors.hpp"
#include "../common/sdl_text.hpp"

namespace tiller::detail {

/// How SDL3 spells what `SdlWindow` and `SdlDevices` need.
struct Sdl3Api {
    // Windows.

    using Window = SDL_Window;

    static constexpr auto window_from_id = SDL_GetWindowFromID;
    static constexpr auto window_id = SDL_GetWindowID;
    static constexpr auto window_flags = SDL_GetWindowFlags;
    static constexpr auto window_size = SDL_GetWindowSize;
    static constexpr auto video_driver = SDL_GetCurrentVideoDriver;
    static constexpr auto window_position = SDL_GetWindowPosition;
    static constexpr auto keyboard_focus = SDL_GetKeyboardFocus;
    static constexpr auto mouse_focus = SDL_GetMouseFocus;
    static constexpr auto pointer_locked = SDL_GetWindowRelativeMouseMode;
    static constexpr SDL_WindowFlags hidden = SDL_WINDOW_HIDDEN;
    static constexpr SDL_MouseID mouse_made_from_touch = SDL_TOUCH_MOUSEID;
    static constexpr int back_key = SDL_SCANCODE_AC_BACK;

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
    static char32_t shifted_keycode(int scancode) {
        return SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(scancode), SDL_KMOD_SHIFT, false);
    }

    /// A trackpad, a pen and a mouse can give fingers too, but they already move the pointer.
    static bool on_touch_screen(const SDL_TouchFingerEvent& event) {
        return event.touchID != SDL_MOUSE_TOUCHID && event.touchID != SDL_PEN_TOUCHID &&
               SDL_GetTouchDeviceType(event.touchID) <= SDL_TOUCH_DEVICE_DIRECT;
    }

    static std::int64_t finger_id(const SDL_TouchFingerEvent& event) {
        return static_cast<std::int64_t>(event.fingerID);
    }

    // Text input.

    static constexpr bool text_starts_on = false;
    static constexpr auto text_is_on = SDL_TextInputActive;
    static constexpr auto start_text = SDL_StartTextInput;
    static constexpr auto stop_text = SDL_StopTextInput;

    static void set_text_area(Window* window, const TextInput& field) {
        const auto area = whole_rectangle<SDL_Rect>(field);
        SDL_SetTextInputArea(window, &area, 0);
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
    static constexpr auto load_file = SDL_LoadFile;
    static constexpr auto free_memory = SDL_free;

    using TimerId = SDL_TimerID;
    static constexpr auto remove_timer = SDL_RemoveTimer;

    template <void (*tick)()>
    static TimerId add_timer(Uint32 every_ms) {
        const auto call = [](void* /*data*/, TimerId /*id*/, Uint32 interval) {
            tick();
            return interval;
        };
        return SDL_AddTimer(every_ms, call, nullptr);
    }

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
    static constexpr auto rumble_triggers = SDL_RumbleJoystickTriggers;
    static constexpr auto set_light = SDL_SetJoystickLED;
    static constexpr auto set_player_index = SDL_SetJoystickPlayerIndex;
    static constexpr auto path = SDL_GetJoystickPath;
    static constexpr auto guid = SDL_GetJoystickGUID;
    static constexpr auto id_of = SDL_GetJoystickID;
    static constexpr auto joystick_from_id = SDL_GetJoystickFromID;
    static constexpr auto lock_joysticks = SDL_LockJoysticks;
    static constexpr auto unlock_joysticks = SDL_UnlockJoysticks;

    static bool is_wheel(Joystick* joystick) { return SDL_GetJoystickType(joystick) == SDL_JOYSTICK_TYPE_WHEEL; }

    static Battery to_battery(SDL_PowerState state, int percent) {
        Battery battery{.charging = state == SDL_POWERSTATE_CHARGING || state == SDL_POWERSTATE_CHARGED};
        if (percent >= 0 && (battery.charging || state == SDL_POWERSTATE_ON_BATTERY)) {
            battery.level = static_cast<float>(percent) / 100;
        }
        return battery;
    }

    static Battery battery(Joystick* joystick) {
        int percent = -1;
        const SDL_PowerState state = SDL_GetJoystickPowerInfo(joystick, &percent);
        return to_battery(state, percent);
    }

    /// Linux's event devices carry the kernel's stamps. SDL's other drivers stamp a report as they read it.
    static bool has_true_stamps(Joystick* joystick) {
        return text_or_empty(path(joystick)).starts_with("/dev/input/event");
    }

    // Pads.

    using Pad = SDL_Gamepad;

    static constexpr auto is_pad = SDL_IsGamepad;
    static constexpr auto open_pad = SDL_OpenGamepad;
    static constexpr auto close_pad = SDL_CloseGamepad;
    static constexpr auto joystick_of = SDL_GetGamepadJoystick;
    static constexpr auto pad_name = SDL_GetGamepadName;

    static Sint16 pad_axis(Pad* pad, int number) {
        return SDL_GetGamepadAxis(pad, static_cast<SDL_GamepadAxis>(number));
    }
    static bool pad_button(Pad* pad, int number) {
        return SDL_GetGamepadButton(pad, static_cast<SDL_GamepadButton>(number));
    }
    static FaceButtons face_buttons(Pad* /*pad*/, PadFamily /*family*/) { return by_position; }
    static bool undoes_steams_swap() { return SDL_GetVersion() >= SDL_VERSIONNUM(3, 2, 10); }

    /// SDL3 switches a Bluetooth PlayStation pad to its full reports by itself.
    static void unlock_effects(PadFamily /*family*/) {}

    static std::string mapping_of(Pad* pad) {
        char* chars = SDL_GetGamepadMapping(pad);
        std::string mapping = text_or_empty(chars);
        SDL_free(chars);
        return mapping;
    }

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

    // Sensors.

    using Sensor = SDL_Sensor;
    using SensorId = SDL_SensorID;
    using SensorType = SDL_SensorType;

    static constexpr SensorType gyro = SDL_SENSOR_GYRO;
    static constexpr SensorType accel = SDL_SENSOR_ACCEL;
    static constexpr auto has_sensor = SDL_GamepadHasSensor;
    static constexpr auto sensor_enabled = SDL_GamepadSensorEnabled;
    static constexpr auto enable_sensor = SDL_SetGamepadSensorEnabled;
    static constexpr auto sensor_rate = SDL_GetGamepadSensorDataRate;
    static constexpr auto open_sensor = SDL_OpenSensor;
    static constexpr auto close_sensor = SDL_CloseSensor;

    static bool start_sensors() { return SDL_InitSubSystem(SDL_INIT_SENSOR); }
    static bool sensors_running() { return SDL_WasInit(SDL_INIT_SENSOR) != 0; }
    static void stop_sensors() { SDL_QuitSubSystem(SDL_INIT_SENSOR); }

    /// `visit` gets the id and the type of each sensor that is built in.
    static void for_each_sensor(const auto& visit) {
        int count = 0;
        SensorId* ids = SDL_GetSensors(&count);
        for (const SensorId id : std::span{ids, static_cast<std::size_t>(count)}) visit(id, SDL_GetSensorTypeForID(id));
        SDL_free(ids);
    }

    /// How far the device has been turned from its natural way up, in anticlockwise quarters.
    static int screen_quarters() {
        const SDL_DisplayID display = SDL_GetPrimaryDisplay();
        const int current = quarters_from_portrait(SDL_GetCurrentDisplayOrientation(display));
#ifdef SDL_PLATFORM_IOS
        return current;  // The sensors' axes are those of portrait, also where SDL calls landscape natural.
#else
        return current - quarters_from_portrait(SDL_GetNaturalDisplayOrientation(display));
#endif
    }
};

}  // namespace tiller::detail
