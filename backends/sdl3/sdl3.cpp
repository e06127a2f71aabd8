#include "tiller/sdl3.hpp"

#include <span>
#include <string_view>

#include "../common/sdl_devices.hpp"
#include "../common/sdl_window.hpp"
#include "api.hpp"
#include "original_events.hpp"

namespace tiller {
namespace {

Time to_time(Uint64 nanoseconds) {
    return Time{static_cast<Time::rep>(nanoseconds)};
}

// On X11, SDL stamps keys and buttons as it reads them, and raw motion with the server's milliseconds.
bool window_has_true_stamps() {
    const char* driver = SDL_GetCurrentVideoDriver();
    return driver != nullptr && std::string_view{driver} != "x11";
}

}  // namespace

struct Sdl3::Backend {
    explicit Backend(Input& input)
        : pump(input, [] { return to_time(SDL_GetTicksNS()); }), window(input, pump), devices(input, pump) {}

    void handle_window(const SDL_Event& event);
    void handle_device(const SDL_Event& event);

    Pump pump;
    detail::SdlWindow<detail::Sdl3Api> window;
    detail::SdlDevices<detail::Sdl3Api> devices;
    detail::SdlOriginalEvents originals;
};

void Sdl3::Backend::handle_window(const SDL_Event& event) {
    const Time stamp = window_has_true_stamps() ? to_time(event.common.timestamp) : unstamped;
    switch (event.type) {
        case SDL_EVENT_KEY_DOWN:
        case SDL_EVENT_KEY_UP:
            if (!event.key.repeat) window.key(stamp, event.key.scancode, event.type == SDL_EVENT_KEY_DOWN);
            break;
        case SDL_EVENT_KEYMAP_CHANGED: window.read_layout(); break;
        case SDL_EVENT_TEXT_INPUT: window.text(event.text.text); break;

        case SDL_EVENT_MOUSE_MOTION: window.motion(stamp, event.motion); break;
        case SDL_EVENT_MOUSE_BUTTON_DOWN: window.button(stamp, event.button, true); break;
        case SDL_EVENT_MOUSE_BUTTON_UP: window.button(stamp, event.button, false); break;
        case SDL_EVENT_MOUSE_WHEEL: window.wheel(stamp, event.wheel.x, event.wheel.y); break;

        case SDL_EVENT_FINGER_DOWN: window.finger(stamp, event.tfinger, TouchPhase::down); break;
        case SDL_EVENT_FINGER_MOTION: window.finger(stamp, event.tfinger, TouchPhase::move); break;
        case SDL_EVENT_FINGER_UP: window.finger(stamp, event.tfinger, TouchPhase::up); break;
        case SDL_EVENT_FINGER_CANCELED: window.finger(stamp, event.tfinger, TouchPhase::cancel); break;

        case SDL_EVENT_WINDOW_RESIZED: window.resized(); break;
        case SDL_EVENT_WINDOW_MOVED: window.moved(event.window.windowID, event.window.data1, event.window.data2); break;
        case SDL_EVENT_WINDOW_MOUSE_LEAVE: window.pointer_left(event.window.windowID); break;
        case SDL_EVENT_WINDOW_FOCUS_LOST: pump.push(Focus{false}); break;
        case SDL_EVENT_WINDOW_FOCUS_GAINED:
            pump.push(Focus{true});
            devices.focus_gained();
            break;
        default: break;
    }
}

void Sdl3::Backend::handle_device(const SDL_Event& event) {
    const Time stamp = to_time(event.common.timestamp);
    switch (event.type) {
        case SDL_EVENT_JOYSTICK_ADDED:
        case SDL_EVENT_GAMEPAD_ADDED:
        case SDL_EVENT_GAMEPAD_REMAPPED:
        case SDL_EVENT_GAMEPAD_STEAM_HANDLE_UPDATED: devices.list_changed(); break;
        case SDL_EVENT_JOYSTICK_REMOVED: devices.removed(event.jdevice.which); break;
        case SDL_EVENT_GAMEPAD_REMOVED: devices.removed(event.gdevice.which); break;

        case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
        case SDL_EVENT_GAMEPAD_BUTTON_UP:
            devices.button(DeviceKind::pad, event.gbutton.which, stamp, event.gbutton.button,
                           event.type == SDL_EVENT_GAMEPAD_BUTTON_DOWN);
            break;
        case SDL_EVENT_GAMEPAD_AXIS_MOTION:
            devices.axis(DeviceKind::pad, event.gaxis.which, stamp, event.gaxis.axis, event.gaxis.value);
            break;
        case SDL_EVENT_GAMEPAD_SENSOR_UPDATE:
            devices.pad_sensor(event.gsensor.which, stamp, event.gsensor.sensor,
                               {event.gsensor.data, to_time(event.gsensor.sensor_timestamp)});
            break;
        case SDL_EVENT_SENSOR_UPDATE:
            devices.built_in_sensor(event.sensor.which,
                                    {std::span{event.sensor.data}.first<3>(), to_time(event.sensor.sensor_timestamp)});
            break;
        case SDL_EVENT_JOYSTICK_BATTERY_UPDATED:
            devices.battery(event.jbattery.which,
                            detail::Sdl3Api::to_battery(event.jbattery.state, event.jbattery.percent));
            break;

        case SDL_EVENT_JOYSTICK_BUTTON_DOWN:
        case SDL_EVENT_JOYSTICK_BUTTON_UP:
            devices.button(DeviceKind::joy, event.jbutton.which, stamp, event.jbutton.button,
                           event.type == SDL_EVENT_JOYSTICK_BUTTON_DOWN);
            break;
        case SDL_EVENT_JOYSTICK_AXIS_MOTION:
            devices.axis(DeviceKind::joy, event.jaxis.which, stamp, event.jaxis.axis, event.jaxis.value);
            break;
        case SDL_EVENT_JOYSTICK_HAT_MOTION:
            devices.hat(event.jhat.which, stamp, event.jhat.hat, event.jhat.value);
            break;
        default: break;
    }
}

TILLER_RARE Sdl3::Sdl3(Input& input) : backend_(std::make_unique<Backend>(input)) {}

TILLER_RARE Sdl3::~Sdl3() = default;

void Sdl3::handle(const SDL_Event& event) {
    backend_->handle_window(backend_->originals.in_window_units(event));
    backend_->handle_device(event);
}

const Step& Sdl3::frame() {
    backend_->originals.end_frame();
    backend_->window.before_frame();
    backend_->devices.before_frame();
    const Step& step = backend_->pump.frame();
    backend_->window.after_frame();
    backend_->devices.after_frame();
    return step;
}

SDL_Gamepad* Sdl3::gamepad(DeviceHandle device) const {
    return backend_->devices.pad_of(device);
}

SDL_Joystick* Sdl3::joystick(DeviceHandle device) const {
    return backend_->devices.joystick_of(device);
}

TILLER_RARE Errors Sdl3::load_mappings(const Path& path) {
    return backend_->devices.load_mappings(path);
}

void Sdl3::use_timestamps(bool on) {
    backend_->pump.use_timestamps(on);
}

}  // namespace tiller
