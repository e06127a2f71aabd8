#include "tiller/sdl2.hpp"

#include <chrono>
#include <span>

#include "../common/sdl_devices.hpp"
#include "../common/sdl_window.hpp"
#include "api.hpp"

namespace tiller {

// SDL2 stamps an event as it queues it, in milliseconds that wrap after 49 days. None of its stamps is used.
struct Sdl2::Backend {
    explicit Backend(Input& input) : pump(input, detail::steady_now), window(input, pump), devices(input, pump) {}

    void handle_window(const SDL_WindowEvent& event);

    Pump pump;
    bool shifted = false;  // The latest key came with Shift, and without Alt or AltGr.
    detail::SdlWindow<detail::Sdl2Api> window;
    detail::SdlDevices<detail::Sdl2Api> devices;
};

void Sdl2::Backend::handle_window(const SDL_WindowEvent& event) {
    switch (event.event) {
        case SDL_WINDOWEVENT_SIZE_CHANGED: window.resized(); break;
        case SDL_WINDOWEVENT_MOVED: window.moved(event.windowID, event.data1, event.data2); break;
        case SDL_WINDOWEVENT_LEAVE: window.pointer_left(event.windowID); break;
        case SDL_WINDOWEVENT_FOCUS_LOST: pump.push(Focus{false}); break;
        case SDL_WINDOWEVENT_FOCUS_GAINED:
            pump.push(Focus{true});
            devices.focus_gained();
            break;
        default: break;
    }
}

TILLER_RARE Sdl2::Sdl2(Input& input) : backend_(std::make_unique<Backend>(input)) {}

TILLER_RARE Sdl2::~Sdl2() = default;

void Sdl2::handle(const SDL_Event& event) {
    auto& window = backend_->window;
    auto& devices = backend_->devices;
    switch (event.type) {
        case SDL_WINDOWEVENT: backend_->handle_window(event.window); break;

        case SDL_KEYDOWN:
        case SDL_KEYUP:
            backend_->shifted =
                (event.key.keysym.mod & KMOD_SHIFT) != 0 && (event.key.keysym.mod & (KMOD_ALT | KMOD_MODE)) == 0;
            if (event.key.repeat == 0) window.key(unstamped, event.key.keysym.scancode, event.type == SDL_KEYDOWN);
            break;
        case SDL_KEYMAPCHANGED: window.read_layout(); break;
        case SDL_TEXTINPUT:
            if (backend_->shifted && event.text.text[1] == 0)
                backend_->pump.learn_shifted(static_cast<unsigned char>(event.text.text[0]));
            window.text(event.text.text);
            break;

        case SDL_MOUSEMOTION: window.motion(unstamped, event.motion); break;
        case SDL_MOUSEBUTTONDOWN: window.button(unstamped, event.button, true); break;
        case SDL_MOUSEBUTTONUP: window.button(unstamped, event.button, false); break;
        case SDL_MOUSEWHEEL: window.wheel(unstamped, event.wheel.preciseX, event.wheel.preciseY); break;

        case SDL_FINGERDOWN: window.finger(unstamped, event.tfinger, TouchPhase::down); break;
        case SDL_FINGERMOTION: window.finger(unstamped, event.tfinger, TouchPhase::move); break;
        case SDL_FINGERUP: window.finger(unstamped, event.tfinger, TouchPhase::up); break;

        case SDL_JOYDEVICEADDED:
        case SDL_CONTROLLERDEVICEADDED:
#if SDL_VERSION_ATLEAST(2, 30, 0)
        case SDL_CONTROLLERSTEAMHANDLEUPDATED:
#endif
        case SDL_CONTROLLERDEVICEREMAPPED: devices.list_changed(); break;
        case SDL_JOYDEVICEREMOVED: devices.removed(event.jdevice.which); break;
        case SDL_CONTROLLERDEVICEREMOVED: devices.removed(event.cdevice.which); break;

        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            devices.button(DeviceKind::pad, event.cbutton.which, unstamped, event.cbutton.button,
                           event.type == SDL_CONTROLLERBUTTONDOWN);
            break;
        case SDL_CONTROLLERAXISMOTION:
            devices.axis(DeviceKind::pad, event.caxis.which, unstamped, event.caxis.axis, event.caxis.value);
            break;
        case SDL_CONTROLLERSENSORUPDATE:
            devices.pad_sensor(event.csensor.which, unstamped, event.csensor.sensor,
                               {event.csensor.data, std::chrono::microseconds{event.csensor.timestamp_us}});
            break;
        case SDL_SENSORUPDATE:
            devices.built_in_sensor(event.sensor.which, {std::span{event.sensor.data}.first<3>(),
                                                         std::chrono::microseconds{event.sensor.timestamp_us}});
            break;
        case SDL_JOYBATTERYUPDATED:
            devices.battery(event.jbattery.which, detail::Sdl2Api::to_battery(event.jbattery.level));
            break;

        case SDL_JOYBUTTONDOWN:
        case SDL_JOYBUTTONUP:
            devices.button(DeviceKind::joy, event.jbutton.which, unstamped, event.jbutton.button,
                           event.type == SDL_JOYBUTTONDOWN);
            break;
        case SDL_JOYAXISMOTION:
            devices.axis(DeviceKind::joy, event.jaxis.which, unstamped, event.jaxis.axis, event.jaxis.value);
            break;
        case SDL_JOYHATMOTION: devices.hat(event.jhat.which, unstamped, event.jhat.hat, event.jhat.value); break;
        default: break;
    }
}

const Step& Sdl2::frame() {
    backend_->window.before_frame();
    backend_->devices.before_frame();
    const Step& step = backend_->pump.frame();
    backend_->window.after_frame();
    backend_->devices.after_frame();
    return step;
}

SDL_GameController* Sdl2::game_controller(DeviceHandle device) const {
    return backend_->devices.pad_of(device);
}

SDL_Joystick* Sdl2::joystick(DeviceHandle device) const {
    return backend_->devices.joystick_of(device);
}

TILLER_RARE Errors Sdl2::load_mappings(const Path& path) {
    return backend_->devices.load_mappings(path);
}

}  // namespace tiller
