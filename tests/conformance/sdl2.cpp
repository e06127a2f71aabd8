#include "tiller/sdl2.hpp"

#include <SDL.h>

#include <stdexcept>

#include "platform.hpp"
#include "sdl.hpp"

namespace conformance {
namespace {

SDL_Window* window = nullptr;
int repeat_count = 0;

// Each stamp is just short of wrapping, or has just wrapped. SDL_PushEvent would replace it.
void push(SDL_Event event) {
    static Uint32 stamp = 0xFFFFFFFD;
    event.common.timestamp = stamp++;
    if (SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0) != 1) throw std::runtime_error{SDL_GetError()};
}

void push_finger(SDL_TouchID screen, int finger, Uint32 type, tiller::Vec2 place) {
    push({.tfinger = {.type = type,
                      .touchId = screen,
                      .fingerId = finger,
                      .x = place.x,
                      .y = place.y,
                      .windowID = SDL_GetWindowID(window)}});
}

// SDL2's virtual pads have no sensors, so these are the events that a real one gives.
void push_sensor(std::uint32_t pad, SDL_SensorType type, std::array<float, 3> data, tiller::Time taken) {
    push({.csensor = {.type = SDL_CONTROLLERSENSORUPDATE,
                      .which = static_cast<SDL_JoystickID>(pad),
                      .sensor = type,
                      .data = {data[0], data[1], data[2]},
                      .timestamp_us = static_cast<Uint64>(taken.count() / 1000)}});
}

SDL_Joystick* joystick(std::uint32_t id) {
    return SDL_JoystickFromInstanceID(static_cast<SDL_JoystickID>(id));
}

}  // namespace

void Platform::open_window(int width, int height) {
    // Before the adapter, as most games do: SDL then maps Nintendo's buttons by label.
    SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER);
    window = SDL_CreateWindow(window_title, 0, 0, width, height, SDL_WINDOW_RESIZABLE);
    if (window == nullptr) throw std::runtime_error{SDL_GetError()};
}

void Platform::capture_cursor(bool on) {
    SDL_SetRelativeMouseMode(on ? SDL_TRUE : SDL_FALSE);
}

bool Platform::space_is_down() {
    return SDL_GetKeyboardState(nullptr)[SDL_SCANCODE_SPACE] != 0;
}

int Platform::repeats() {
    return repeat_count;
}

struct Platform::Adapter : tiller::Sdl2 {
    using Sdl2::Sdl2;
};

Platform::Platform(tiller::Input& input) : adapter_(std::make_unique<Adapter>(input)) {}

Platform::~Platform() = default;

const tiller::Step& Platform::frame() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_KEYDOWN && event.key.repeat != 0) ++repeat_count;
        adapter_->handle(event);
    }
    return adapter_->frame();
}

tiller::Errors Platform::load_mappings(const std::string& path) {
    return adapter_->load_mappings(path);
}

bool Platform::turn_timestamps_off() {
    return false;
}

sdl::VirtualPad::VirtualPad() {
    const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                              .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                              .naxes = SDL_CONTROLLER_AXIS_MAX,
                                              .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                              .userdata = this,
                                              .Rumble = [](void* pad, Uint16 low, Uint16 high) {
                                                  static_cast<VirtualPad*>(pad)->motors = {low, high};
                                                  return 0;
                                              }};
    SDL_Joystick* opened = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    if (opened == nullptr) throw std::runtime_error{SDL_GetError()};
    id_ = SDL_JoystickInstanceID(opened);
}

sdl::VirtualPad::~VirtualPad() {
    SDL_Joystick* opened = joystick(id_);
    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    SDL_JoystickClose(opened);
}

void sdl::VirtualPad::press_south(bool down) {
    SDL_JoystickSetVirtualButton(joystick(id_), SDL_CONTROLLER_BUTTON_A, down ? SDL_PRESSED : SDL_RELEASED);
}

void sdl::VirtualPad::send_gyro(std::array<float, 3> rates, tiller::Time taken) {
    push_sensor(id_, SDL_SENSOR_GYRO, rates, taken);
}

void sdl::VirtualPad::send_accel(std::array<float, 3> acceleration, tiller::Time taken) {
    push_sensor(id_, SDL_SENSOR_ACCEL, acceleration, taken);
}

void sdl::push_finger(int finger, tiller::TouchPhase phase, tiller::Vec2 place) {
    constexpr std::array types{SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP};
    conformance::push_finger(1, finger, types.at(static_cast<std::size_t>(phase)), place);
}

void sdl::push_click_made_from_touch() {
    push({.button = {.type = SDL_MOUSEBUTTONDOWN,
                     .which = SDL_TOUCH_MOUSEID,
                     .button = SDL_BUTTON_LEFT,
                     .state = SDL_PRESSED}});
}

void sdl::push_finger_made_from_mouse() {
    conformance::push_finger(SDL_MOUSE_TOUCHID, 9, SDL_FINGERDOWN, {0.5F, 0.1F});
}

void sdl::push_motion(int dx) {
    push({.motion = {.type = SDL_MOUSEMOTION, .x = dx, .xrel = dx}});
}

}  // namespace conformance
