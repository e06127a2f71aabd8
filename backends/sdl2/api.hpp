#pragma once

#include <SDL.h>

#include <string>
#include <string_view>

#include "../common/sdl_devices.hpp"

#if !SDL_VERSION_ATLEAST(2, 26, 0)
#error "tiller::sdl2 needs SDL 2.26 or later"
#endif

namespace tiller::detail {

/// How SDL2 spells what `SdlWindow` and `SdlDevices` need.
struct Sdl2Api {
    // Windows.

    static constexpr auto window_from_id = SDL_GetWindowFromID;
    static constexpr auto window_id = SDL_GetWindowID;
    static constexpr auto window_flags = SDL_GetWindowFlags;
    static constexpr auto window_position = SDL_GetWindowPosition;
    static constexpr auto keyboard_focus = SDL_GetKeyboardFocus;
    static constexpr auto mouse_focus = SDL_GetMouseFocus;
    static constexpr Uint32 hidden = SDL_WINDOW_HIDDEN;
    static constexpr Uint32 mouse_made_from_touch = SDL_TOUCH_MOUSEID;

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

    /// A trackpad and a mouse can give fingers too, but they already move the pointer.
    static bool on_touch_screen(const SDL_TouchFingerEvent& event) {
        return event.touchId != SDL_MOUSE_TOUCHID && SDL_GetTouchDeviceType(event.touchId) <= SDL_TOUCH_DEVICE_DIRECT;
    }

    static std::int64_t finger_id(const SDL_TouchFingerEvent& event) { return event.fingerId; }

    // The subsystem.

    static bool start() {
        // Otherwise SDL forgets what moves while the focus is away. `Input` decides what counts then.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        // Otherwise SDL calls the button that is labelled A "A", which on a Nintendo pad is east.
        SDL_SetHintWithPriority(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0", SDL_HINT_OVERRIDE);
        return SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    }
    static bool running() { return SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0; }
    static void stop() { SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER); }

    static constexpr auto platform = SDL_GetPlatform;

    static void add_mappings(const std::string& text) {
        SDL_GameControllerAddMappingsFromRW(SDL_RWFromConstMem(text.data(), static_cast<int>(text.size())), 1);
    }

    /// `visit` gets a joystick's id, and what to open it by.
    static void for_each_joystick(const auto& visit) {
        for (int index = 0; index < SDL_NumJoysticks(); ++index) visit(SDL_JoystickGetDeviceInstanceID(index), index);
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

    static bool button(Joystick* joystick, int number) { return SDL_JoystickGetButton(joystick, number) != 0; }
    static bool has_true_stamps(Joystick* /*joystick*/) { return false; }

    // Pads.

    using Pad = SDL_GameController;

    static constexpr auto open_pad = SDL_GameControllerOpen;
    static constexpr auto close_pad = SDL_GameControllerClose;
    static constexpr auto joystick_of = SDL_GameControllerGetJoystick;
    static constexpr auto pad_name = SDL_GameControllerName;
    static constexpr auto sensor_rate = SDL_GameControllerGetSensorDataRate;
    static constexpr SDL_SensorType gyro = SDL_SENSOR_GYRO;
    static constexpr SDL_SensorType accel = SDL_SENSOR_ACCEL;

    static bool is_pad(int index) { return SDL_IsGameController(index) == SDL_TRUE; }
    static Sint16 pad_axis(Pad* pad, int number) {
        return SDL_GameControllerGetAxis(pad, static_cast<SDL_GameControllerAxis>(number));
    }
    static bool pad_button(Pad* pad, int number) {
        return SDL_GameControllerGetButton(pad, static_cast<SDL_GameControllerButton>(number)) != 0;
    }
    static void enable_sensor(Pad* pad, SDL_SensorType type) {
        SDL_GameControllerSetSensorEnabled(pad, type, SDL_TRUE);
    }

    static std::string mapping_of(Pad* pad) {
        char* chars = SDL_GameControllerMapping(pad);
        std::string mapping = chars != nullptr ? chars : "";
        SDL_free(chars);
        return mapping;
    }

    /// If the game started the subsystem, SDL has already chosen its mappings by label. Such a mapping says so.
    /// Those of the GameCube's adapters go by label unless they say otherwise, or are SDL's own driver's.
    static FaceButtons face_buttons(Pad* pad) {
        const std::string mapping = mapping_of(pad);
        const auto has = [&](const char* text) { return mapping.find(text) != mapping.npos; };
        if (family(pad) == PadFamily::gamecube) {
            const bool own_driver = SDL_JoystickGetGUID(joystick_of(pad)).data[14] == 'h';
            const bool positional = own_driver || has("hint:!" SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS);
            return positional ? by_position : FaceButtons{pad::south, pad::west, pad::east, pad::north};
        }
        if (!has("hint:" SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS)) return by_position;
        return {pad::east, pad::south, pad::north, pad::west};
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
};

}  // namespace tiller::detail
