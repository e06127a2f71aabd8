#include "tiller/sdl3.hpp"

#include <SDL3/SDL.h>

#include <stdexcept>

#include "platform.hpp"
#include "sdl.hpp"

namespace conformance {
namespace {

SDL_Window* window = nullptr;
int repeat_count = 0;

void push(SDL_Event event) {
    if (!SDL_PushEvent(&event)) throw std::runtime_error{SDL_GetError()};
}

void push_finger(SDL_TouchID screen, int finger, SDL_EventType type, tiller::Vec2 place) {
    push({.tfinger = {.type = type,
                      .touchID = screen,
                      .fingerID = static_cast<SDL_FingerID>(finger),
                      .x = place.x,
                      .y = place.y,
                      .windowID = SDL_GetWindowID(window)}});
}

}  // namespace

void Platform::open_window(int width, int height) {
    SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMEPAD);
    window = SDL_CreateWindow(window_title, width, height, SDL_WINDOW_RESIZABLE);
    if (window == nullptr) throw std::runtime_error{SDL_GetError()};
}

void Platform::capture_cursor(bool on) {
    SDL_SetWindowRelativeMouseMode(window, on);
}

bool Platform::space_is_down() {
    return SDL_GetKeyboardState(nullptr)[SDL_SCANCODE_SPACE];
}

int Platform::repeats() {
    return repeat_count;
}

struct Platform::Adapter : tiller::Sdl3 {
    using Sdl3::Sdl3;
};

Platform::Platform(tiller::Input& input) : adapter_(std::make_unique<Adapter>(input)) {}

Platform::~Platform() = default;

const tiller::Step& Platform::frame() {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_EVENT_KEY_DOWN && event.key.repeat) ++repeat_count;
        adapter_->handle(event);
    }
    return adapter_->frame();
}

tiller::Errors Platform::load_mappings(const std::string& path) {
    return adapter_->load_mappings(path);
}

bool Platform::turn_timestamps_off() {
    adapter_->use_timestamps(false);
    return true;
}

sdl::VirtualPad::VirtualPad() {
    constexpr std::array sensors{SDL_VirtualJoystickSensorDesc{SDL_SENSOR_GYRO, 250},
                                 SDL_VirtualJoystickSensorDesc{SDL_SENSOR_ACCEL, 250}};
    SDL_VirtualJoystickDesc description;
    SDL_INIT_INTERFACE(&description);
    description.type = SDL_JOYSTICK_TYPE_GAMEPAD;
    description.naxes = SDL_GAMEPAD_AXIS_COUNT;
    description.nbuttons = SDL_GAMEPAD_BUTTON_COUNT;
    description.nsensors = sensors.size();
    description.sensors = sensors.data();
    description.userdata = this;
    description.Rumble = [](void* pad, Uint16 low, Uint16 high) {
        static_cast<VirtualPad*>(pad)->motors = {low, high};
        return true;
    };
    id_ = SDL_AttachVirtualJoystick(&description);
    if (SDL_OpenJoystick(id_) == nullptr) throw std::runtime_error{SDL_GetError()};
}

sdl::VirtualPad::~VirtualPad() {
    SDL_Joystick* joystick = SDL_GetJoystickFromID(id_);
    SDL_DetachVirtualJoystick(id_);
    SDL_CloseJoystick(joystick);
}

void sdl::VirtualPad::press_south(bool down) {
    SDL_SetJoystickVirtualButton(SDL_GetJoystickFromID(id_), SDL_GAMEPAD_BUTTON_SOUTH, down);
}

void sdl::VirtualPad::send_gyro(std::array<float, 3> rates, tiller::Time taken) {
    SDL_SendJoystickVirtualSensorData(SDL_GetJoystickFromID(id_), SDL_SENSOR_GYRO, taken.count(), rates.data(), 3);
}

void sdl::VirtualPad::send_accel(std::array<float, 3> acceleration, tiller::Time taken) {
    SDL_SendJoystickVirtualSensorData(SDL_GetJoystickFromID(id_), SDL_SENSOR_ACCEL, taken.count(), acceleration.data(),
                                      3);
}

void sdl::push_finger(int finger, tiller::TouchPhase phase, tiller::Vec2 place) {
    constexpr std::array types{SDL_EVENT_FINGER_DOWN, SDL_EVENT_FINGER_MOTION, SDL_EVENT_FINGER_UP,
                               SDL_EVENT_FINGER_CANCELED};
    conformance::push_finger(1, finger, types.at(static_cast<std::size_t>(phase)), place);
}

void sdl::push_click_made_from_touch() {
    push({.button = {.type = SDL_EVENT_MOUSE_BUTTON_DOWN,
                     .which = SDL_TOUCH_MOUSEID,
                     .button = SDL_BUTTON_LEFT,
                     .down = true}});
}

void sdl::push_finger_made_from_mouse() {
    conformance::push_finger(SDL_MOUSE_TOUCHID, 9, SDL_EVENT_FINGER_DOWN, {0.5F, 0.1F});
}

void sdl::push_motion(int dx) {
    push({.motion = {.type = SDL_EVENT_MOUSE_MOTION, .x = static_cast<float>(dx), .xrel = static_cast<float>(dx)}});
}

}  // namespace conformance
