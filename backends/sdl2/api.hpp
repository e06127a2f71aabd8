#pragma once

#include <SDL.h>

#include <string>

#include "../common/sdl_identity.hpp"
#include "../common/sdl_sensors.hpp"
#include "../common/sdl_text.hpp"

#if !SDL_VERSION_ATLEAST(2, 26, 0)
#error "tiller::sdl2 needs SDL 2.26 or later"
#endif

namespace tiller::detail {

/// How SDL2 spells what `SdlWindow` and `SdlDevices` need.
struct Sdl2Api {
    // Windows.

    using Window = SDL_Window;

    static constexpr auto window_from_id = SDL_GetWindowFromID;
    static constexpr auto window_id = SDL_GetWindowID;
    static constexpr auto window_flags = SDL_GetWindowFlags;
    static constexpr auto video_driver = SDL_GetCurrentVideoDriver;
    static constexpr auto window_position = SDL_GetWindowPosition;
    static constexpr auto keyboard_focus = SDL_GetKeyboardFocus;
    static constexpr auto mouse_focus = SDL_GetMouseFocus;
    static constexpr Uint32 hidden = SDL_WINDOW_HIDDEN;
    static constexpr Uint32 mouse_made_from_touch = SDL_TOUCH_MOUSEID;
    static constexpr int back_key = SDL_SCANCODE_AC_BACK;

    static bool pointer_locked(SDL_Window* /*window*/) { return SDL_GetRelativeMouseMode() == SDL_TRUE; }

    /// SDL2 has no list of windows, but numbers them from 1, along with a few that it makes for itself.
    static SDL_Window* first_window() {
        constexpr Uint32 highest_tried = 16;
        if (SDL_WasInit(SDL_INIT_VIDEO) == 0) return nullptr;
        for (Uint32 id = 1; id <= highest_tried; ++id) {
            if (SDL_Window* window = SDL_GetWindowFromID(id)) return window;
        }
        return nullptr;
    }

    /// A renderer that has a logical size rewrites the window's events into those units.
    static void window_size(SDL_Window* window, int* width, int* height) {
        *width = 0;
        if (SDL_Renderer* renderer = SDL_GetRenderer(window)) SDL_RenderGetLogicalSize(renderer, width, height);
        if (*width == 0) SDL_GetWindowSize(window, width, height);
    }

    static Vec3 pointer() {
        int x = 0;
        int y = 0;
        SDL_GetMouseState(&x, &y);
        Vec3 position{static_cast<float>(x), static_cast<float>(y)};
        if (SDL_Renderer* renderer = SDL_GetRenderer(SDL_GetMouseFocus())) {
            int width = 0;
            SDL_RenderGetLogicalSize(renderer, &width, nullptr);
            if (width != 0) SDL_RenderWindowToLogical(renderer, x, y, &position.x, &position.y);
        }
        return position;
    }

    /// Until its video subsystem has started, SDL2 knows no layout.
    static char32_t keycode(int scancode) {
        if (SDL_WasInit(SDL_INIT_VIDEO) == 0) return KeyboardLayout{}.characters[scancode];
        return static_cast<char32_t>(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(scancode)));
    }

    /// SDL2 does not tell. It is learnt from what is typed.
    static char32_t shifted_keycode(int /*scancode*/) { return 0; }

    /// A trackpad and a mouse can give fingers too, but they already move the pointer.
    static bool on_touch_screen(const SDL_TouchFingerEvent& event) {
        return event.touchId != SDL_MOUSE_TOUCHID && SDL_GetTouchDeviceType(event.touchId) <= SDL_TOUCH_DEVICE_DIRECT;
    }

    static std::int64_t finger_id(const SDL_TouchFingerEvent& event) { return event.fingerId; }

    // Text input, which is the same for all windows.

    static constexpr bool text_starts_on = true;

    static bool text_is_on(Window* /*window*/) { return SDL_IsTextInputActive() == SDL_TRUE; }
    static void start_text(Window* /*window*/) { SDL_StartTextInput(); }
    static void stop_text(Window* /*window*/) { SDL_StopTextInput(); }

    static void set_text_area(Window* /*window*/, const TextInput& field) {
        const auto area = whole_rectangle<SDL_Rect>(field);
        SDL_SetTextInputRect(&area);
    }

    // The subsystem.

    static bool start() {
        // Otherwise SDL forgets what moves while the focus is away. `Input` decides what counts then.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        // Otherwise SDL calls the button that is labelled A "A", which on a Nintendo pad is east.
        SDL_SetHintWithPriority(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0", SDL_HINT_OVERRIDE);
        return SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER | SDL_INIT_TIMER) == 0;
    }
    static bool running() { return SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0; }
    static void stop() { SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER | SDL_INIT_TIMER); }

    static constexpr auto platform = SDL_GetPlatform;
    static constexpr auto load_file = SDL_LoadFile;
    static constexpr auto free_memory = SDL_free;

    using TimerId = SDL_TimerID;
    static constexpr auto remove_timer = SDL_RemoveTimer;

    template <void (*tick)()>
    static TimerId add_timer(Uint32 every_ms) {
        const auto call = [](Uint32 interval, void* /*data*/) {
            tick();
            return interval;
        };
        return SDL_AddTimer(every_ms, call, nullptr);
    }

    static void add_mappings(const std::string& text) {
        SDL_GameControllerAddMappingsFromRW(SDL_RWFromConstMem(text.data(), static_cast<int>(text.size())), 1);
    }

    /// `visit` gets a joystick's id, and what to open it by. SDL2 also lists a phone's accelerometer, which is none.
    static void for_each_joystick(const auto& visit) {
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            const std::string called = text_or_empty(SDL_JoystickNameForIndex(index));
            if (called == "Android Accelerometer" || called == "iOS Accelerometer") continue;
            visit(SDL_JoystickGetDeviceInstanceID(index), index);
        }
    }

    // Joysticks.

    using JoystickId = SDL_JoystickID;
    using Joystick = SDL_Joystick;

    static constexpr auto open_joystick = SDL_JoystickOpen;
    static constexpr auto close_joystick = SDL_JoystickClose;
    static constexpr auto name = SDL_JoystickName;
    static constexpr auto vendor = SDL_JoystickGetVendor;
    static constexpr auto product = SDL_JoystickGetProduct;
    static constexpr auto serial = SDL_JoystickGetSerial;
    static constexpr auto axis_count = SDL_JoystickNumAxes;
    static constexpr auto button_count = SDL_JoystickNumButtons;
    static constexpr auto hat_count = SDL_JoystickNumHats;
    static constexpr auto axis = SDL_JoystickGetAxis;
    static constexpr auto hat = SDL_JoystickGetHat;
    static constexpr auto rumble = SDL_JoystickRumble;
    static constexpr auto rumble_triggers = SDL_JoystickRumbleTriggers;
    static constexpr auto set_light = SDL_JoystickSetLED;
    static constexpr auto set_player_index = SDL_JoystickSetPlayerIndex;
    static constexpr auto path = SDL_JoystickPath;
    static constexpr auto guid = SDL_JoystickGetGUID;
    static constexpr auto id_of = SDL_JoystickInstanceID;
    static constexpr auto joystick_from_id = SDL_JoystickFromInstanceID;
    static constexpr auto lock_joysticks = SDL_LockJoysticks;
    static constexpr auto unlock_joysticks = SDL_UnlockJoysticks;

    /// Each of SDL2's four levels reaches up to the number given. It does not tell a charging pad from a wired one.
    static Battery to_battery(SDL_JoystickPowerLevel level) {
        switch (level) {
            case SDL_JOYSTICK_POWER_EMPTY: return {0.05F};
            case SDL_JOYSTICK_POWER_LOW: return {0.2F};
            case SDL_JOYSTICK_POWER_MEDIUM: return {0.7F};
            case SDL_JOYSTICK_POWER_FULL: return {1.0F};
            default: return {};
        }
    }
    static Battery battery(Joystick* joystick) { return to_battery(SDL_JoystickCurrentPowerLevel(joystick)); }
    static bool is_wheel(Joystick* joystick) { return SDL_JoystickGetType(joystick) == SDL_JOYSTICK_TYPE_WHEEL; }

    static bool button(Joystick* joystick, int number) { return SDL_JoystickGetButton(joystick, number) != 0; }
    static bool has_true_stamps(Joystick* /*joystick*/) { return false; }

    // Pads.

    using Pad = SDL_GameController;

    static constexpr auto open_pad = SDL_GameControllerOpen;
    static constexpr auto close_pad = SDL_GameControllerClose;
    static constexpr auto joystick_of = SDL_GameControllerGetJoystick;
    static constexpr auto pad_name = SDL_GameControllerName;

    static bool is_pad(int index) { return SDL_IsGameController(index) == SDL_TRUE; }
    static Sint16 pad_axis(Pad* pad, int number) {
        return SDL_GameControllerGetAxis(pad, static_cast<SDL_GameControllerAxis>(number));
    }
    static bool pad_button(Pad* pad, int number) {
        return SDL_GameControllerGetButton(pad, static_cast<SDL_GameControllerButton>(number)) != 0;
    }

    /// Only the SDL2 that is a layer over SDL3 does. Its patch levels begin at 50.
    static bool undoes_steams_swap() {
        SDL_version version{};
        SDL_GetVersion(&version);
        return version.patch >= 50;
    }

    /// Over Bluetooth, a PlayStation pad has no rumble, light or sensors until it is switched to its full reports.
    /// Some other programs cannot read those until the pad has been turned off, so this waits until they are needed.
    /// A hint that the game or the player has set stands.
    static void unlock_effects(PadFamily family) {
        if (base_family(family) != PadFamily::playstation) return;
        if (SDL_GetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE) != nullptr) return;
        SDL_SetHintWithPriority(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "1", SDL_HINT_DEFAULT);
        SDL_SetHintWithPriority(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, "1", SDL_HINT_DEFAULT);
    }

    static std::string mapping_of(Pad* pad) {
        char* chars = SDL_GameControllerMapping(pad);
        std::string mapping = text_or_empty(chars);
        SDL_free(chars);
        return mapping;
    }

    /// If the game started the subsystem, SDL has already chosen its mappings by label. Such a mapping says so.
    /// Those of the GameCube's adapters go by label unless they say otherwise, or are SDL's own driver's.
    static FaceButtons face_buttons(Pad* pad, PadFamily family) {
        const std::string mapping = mapping_of(pad);
        const auto has = [&](const char* text) { return mapping.find(text) != mapping.npos; };
        if (family == PadFamily::gamecube) {
            const bool own_driver = guid(joystick_of(pad)).data[14] == 'h';
            const bool positional = own_driver || has("hint:!" SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS);
            return positional ? by_position : by_gamecube_label;
        }
        return has("hint:" SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS) ? by_nintendo_label : by_position;
    }

    static bool joycons_upright() {
        return SDL_GetHintBoolean(SDL_HINT_JOYSTICK_HIDAPI_VERTICAL_JOY_CONS, SDL_FALSE) == SDL_TRUE;
    }

    static PadFamily family(Pad* pad) {
        const char* name_of_pad = pad_name(pad);
        if (name_of_pad != nullptr && SDL_strcasestr(name_of_pad, "GameCube") != nullptr) return PadFamily::gamecube;
        switch (SDL_GameControllerGetType(pad)) {
            case SDL_CONTROLLER_TYPE_XBOX360:
            case SDL_CONTROLLER_TYPE_XBOXONE: return PadFamily::xbox;
            case SDL_CONTROLLER_TYPE_PS3: return PadFamily::ps3;
            case SDL_CONTROLLER_TYPE_PS4: return PadFamily::playstation;
            case SDL_CONTROLLER_TYPE_PS5: return PadFamily::ps5;
            case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT: return PadFamily::joycon_left;
            case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT: return PadFamily::joycon_right;
            case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
            case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return PadFamily::nintendo;
            default: return PadFamily::generic;
        }
    }

    // Sensors.

    using Sensor = SDL_Sensor;
    using SensorId = SDL_SensorID;
    using SensorType = SDL_SensorType;

    static constexpr SensorType gyro = SDL_SENSOR_GYRO;
    static constexpr SensorType accel = SDL_SENSOR_ACCEL;
    static constexpr auto sensor_rate = SDL_GameControllerGetSensorDataRate;
    static constexpr auto close_sensor = SDL_SensorClose;

    static bool has_sensor(Pad* pad, SensorType type) { return SDL_GameControllerHasSensor(pad, type) == SDL_TRUE; }
    static bool sensor_enabled(Pad* pad, SensorType type) {
        return SDL_GameControllerIsSensorEnabled(pad, type) == SDL_TRUE;
    }
    static void enable_sensor(Pad* pad, SensorType type, bool on) {
        SDL_GameControllerSetSensorEnabled(pad, type, on ? SDL_TRUE : SDL_FALSE);
    }

    static bool start_sensors() { return SDL_InitSubSystem(SDL_INIT_SENSOR) == 0; }
    static bool sensors_running() { return SDL_WasInit(SDL_INIT_SENSOR) != 0; }
    static void stop_sensors() { SDL_QuitSubSystem(SDL_INIT_SENSOR); }

    /// `visit` gets the id and the type of each sensor that is built in.
    static void for_each_sensor(const auto& visit) {
        for (int index = 0; index < SDL_NumSensors(); ++index) {
            visit(SDL_SensorGetDeviceInstanceID(index), SDL_SensorGetDeviceType(index));
        }
    }

    static Sensor* open_sensor(SensorId id) {
        for (int index = 0; index < SDL_NumSensors(); ++index) {
            if (SDL_SensorGetDeviceInstanceID(index) == id) return SDL_SensorOpen(index);
        }
        return nullptr;
    }

    /// How far the device has been turned from its natural way up, in anticlockwise quarters. SDL2 calls that way
    /// portrait on a tablet too.
    static int screen_quarters() { return quarters_from_portrait(SDL_GetDisplayOrientation(0)); }
};

}  // namespace tiller::detail
