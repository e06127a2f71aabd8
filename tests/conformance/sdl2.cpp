#include "tiller/sdl2.hpp"

#include <SDL.h>

#include <stdexcept>

#include "platform.hpp"
#include "sdl.hpp"

namespace conformance {
namespace {

SDL_Window* window = nullptr;
int repeat_count = 0;
const tiller::Sdl2* latest_adapter = nullptr;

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

// Each of the phone's sensors has its type for an id.
void push_phone_sensor(SDL_SensorType type, std::array<float, 3> data, tiller::Time taken) {
    push({.sensor = {.type = SDL_SENSORUPDATE,
                     .which = type,
                     .data = {data[0], data[1], data[2]},
                     .timestamp_us = static_cast<Uint64>(taken.count() / 1000)}});
}

SDL_Joystick* from_id(std::uint32_t id) {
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

void Platform::reset_text_input() {
    SDL_StartTextInput();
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

Platform::Platform(tiller::Input& input) : adapter_(std::make_unique<Adapter>(input)) {
    latest_adapter = adapter_.get();
}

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

sdl::VirtualPad::VirtualPad(const Model& model) {
    SDL_VirtualJoystickDesc description{};
    description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    description.type = model.wheel ? SDL_JOYSTICK_TYPE_WHEEL : SDL_JOYSTICK_TYPE_GAMECONTROLLER;
    description.vendor_id = model.vendor;
    description.product_id = model.product;
    description.name = model.name;
    description.naxes = SDL_CONTROLLER_AXIS_MAX;
    description.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
    description.userdata = this;
    description.Rumble = [](void* pad, Uint16 low, Uint16 high) {
        static_cast<VirtualPad*>(pad)->motors = Speeds{{low, high}};
        return 0;
    };
    description.RumbleTriggers = [](void* pad, Uint16 left, Uint16 right) {
        static_cast<VirtualPad*>(pad)->triggers = Speeds{{left, right}};
        return 0;
    };
    description.SetLED = [](void* pad, Uint8 red, Uint8 green, Uint8 blue) {
        static_cast<VirtualPad*>(pad)->light = {red, green, blue};
        return 0;
    };
    description.SetPlayerIndex = [](void* pad, int index) { static_cast<VirtualPad*>(pad)->player_index = index; };
    SDL_Joystick* opened = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    if (opened == nullptr) throw std::runtime_error{SDL_GetError()};
    id_ = SDL_JoystickInstanceID(opened);
}

sdl::VirtualPad::~VirtualPad() {
    SDL_Joystick* opened = from_id(id_);
    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    SDL_JoystickClose(opened);
}

void sdl::VirtualPad::press(int button, bool down) {
    SDL_JoystickSetVirtualButton(from_id(id_), button, down ? SDL_PRESSED : SDL_RELEASED);
}

void sdl::VirtualPad::move(int axis, std::int16_t value) {
    SDL_JoystickSetVirtualAxis(from_id(id_), axis, value);
}

void sdl::VirtualPad::send_battery(int percent) {
    push({.jbattery = {.type = SDL_JOYBATTERYUPDATED,
                       .which = static_cast<SDL_JoystickID>(id_),
                       .level = percent <= 20 ? SDL_JOYSTICK_POWER_LOW : SDL_JOYSTICK_POWER_FULL}});
}

const void* sdl::VirtualPad::joystick() const {
    return from_id(id_);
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

void sdl::push_phone_gyro(std::array<float, 3> rates, tiller::Time taken) {
    push_phone_sensor(SDL_SENSOR_GYRO, rates, taken);
}

void sdl::push_phone_accel(std::array<float, 3> acceleration, tiller::Time taken) {
    push_phone_sensor(SDL_SENSOR_ACCEL, acceleration, taken);
}

std::array<const void*, 2> sdl::joysticks_behind(tiller::DeviceHandle device) {
    SDL_GameController* pad = latest_adapter->game_controller(device);
    return {latest_adapter->joystick(device), pad != nullptr ? SDL_GameControllerGetJoystick(pad) : nullptr};
}

bool sdl::text_input_is_on() {
    return SDL_IsTextInputActive() == SDL_TRUE;
}

void sdl::set_text_input(bool on) {
    on ? SDL_StartTextInput() : SDL_StopTextInput();
}

void sdl::push_back_key() {
    for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
        push({.key = {.type = type, .keysym = {.scancode = SDL_SCANCODE_AC_BACK}}});
    }
}

}  // namespace conformance

// These take the place of SDL's own in this program.
// NOLINTBEGIN(readability-identifier-naming)
using conformance::sdl::phone;

int SDL_NumSensors() {
    return phone.present ? 2 : 0;
}

SDL_SensorType SDL_SensorGetDeviceType(int device_index) {
    return device_index == 0 ? SDL_SENSOR_ACCEL : SDL_SENSOR_GYRO;
}

SDL_SensorID SDL_SensorGetDeviceInstanceID(int device_index) {
    return SDL_SensorGetDeviceType(device_index);
}

SDL_Sensor* SDL_SensorOpen(int /*device_index*/) {
    ++phone.open_sensors;
    return reinterpret_cast<SDL_Sensor*>(&phone);
}

void SDL_SensorClose(SDL_Sensor* /*sensor*/) {
    --phone.open_sensors;
}

SDL_DisplayOrientation SDL_GetDisplayOrientation(int /*displayIndex*/) {
    constexpr std::array turned{SDL_ORIENTATION_PORTRAIT, SDL_ORIENTATION_LANDSCAPE, SDL_ORIENTATION_PORTRAIT_FLIPPED,
                                SDL_ORIENTATION_LANDSCAPE_FLIPPED};
    return turned.at(phone.quarters);
}
// NOLINTEND(readability-identifier-naming)
