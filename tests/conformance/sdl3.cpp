#include "tiller/sdl3.hpp"

#include <SDL3/SDL.h>

#include <stdexcept>

#include "desk.hpp"
#include "platform.hpp"
#include "sdl.hpp"

namespace conformance {
namespace {

SDL_Window* window = nullptr;
SDL_Renderer* renderer = nullptr;
int repeat_count = 0;
const tiller::Sdl3* latest_adapter = nullptr;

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

// Each of the phone's sensors has its type for an id.
void push_phone_sensor(SDL_SensorType type, std::array<float, 3> data, tiller::Time taken) {
    push({.sensor = {.type = SDL_EVENT_SENSOR_UPDATE,
                     .which = static_cast<SDL_SensorID>(type),
                     .data = {data[0], data[1], data[2]},
                     .sensor_timestamp = static_cast<Uint64>(taken.count())}});
}

}  // namespace

void Platform::open_window(int width, int height) {
    SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMEPAD);
    if (!desk::on_wayland()) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");  // OpenGL is slow to start.
    window = SDL_CreateWindow(window_title, width, height, SDL_WINDOW_RESIZABLE);
    // Wayland shows a window, and resizes it, only when something is drawn.
    renderer = SDL_CreateRenderer(window, SDL_SOFTWARE_RENDERER);
    if (!SDL_RenderPresent(renderer)) throw std::runtime_error{SDL_GetError()};
}

void Platform::capture_cursor(bool on) {
    SDL_SetWindowRelativeMouseMode(window, on);
}

void Platform::reset_text_input() {
    SDL_StopTextInput(window);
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

Platform::Platform(tiller::Input& input) : adapter_(std::make_unique<Adapter>(input)) {
    latest_adapter = adapter_.get();
}

Platform::~Platform() = default;

const tiller::Step& Platform::frame() {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_EVENT_KEY_DOWN && event.key.repeat) ++repeat_count;
        if (event.type == SDL_EVENT_WINDOW_EXPOSED) SDL_RenderPresent(renderer);
        SDL_ConvertEventToRenderCoordinates(renderer, &event);  // As the examples of SDL do.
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

sdl::VirtualPad::VirtualPad(const Model& model) {
    constexpr std::array sensors{SDL_VirtualJoystickSensorDesc{SDL_SENSOR_GYRO, 250},
                                 SDL_VirtualJoystickSensorDesc{SDL_SENSOR_ACCEL, 250}};
    SDL_VirtualJoystickDesc description;
    SDL_INIT_INTERFACE(&description);
    description.type = model.wheel ? SDL_JOYSTICK_TYPE_WHEEL : SDL_JOYSTICK_TYPE_GAMEPAD;
    description.vendor_id = model.vendor;
    description.product_id = model.product;
    description.name = model.name;
    description.naxes = SDL_GAMEPAD_AXIS_COUNT;
    description.nbuttons = SDL_GAMEPAD_BUTTON_COUNT;
    description.nsensors = model.sensors ? sensors.size() : 0;
    description.sensors = sensors.data();
    description.userdata = this;
    description.Rumble = [](void* pad, Uint16 low, Uint16 high) {
        static_cast<VirtualPad*>(pad)->motors = Speeds{{low, high}};
        return true;
    };
    description.RumbleTriggers = [](void* pad, Uint16 left, Uint16 right) {
        static_cast<VirtualPad*>(pad)->triggers = Speeds{{left, right}};
        return true;
    };
    description.SetLED = [](void* pad, Uint8 red, Uint8 green, Uint8 blue) {
        static_cast<VirtualPad*>(pad)->light = {red, green, blue};
        return true;
    };
    description.SetPlayerIndex = [](void* pad, int index) { static_cast<VirtualPad*>(pad)->player_index = index; };
    description.SetSensorsEnabled = [](void* pad, bool on) {
        static_cast<VirtualPad*>(pad)->sensors_on = on;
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

void sdl::VirtualPad::press(int button, bool down) {
    SDL_SetJoystickVirtualButton(SDL_GetJoystickFromID(id_), button, down);
}

void sdl::VirtualPad::move(int axis, std::int16_t value) {
    SDL_SetJoystickVirtualAxis(SDL_GetJoystickFromID(id_), axis, value);
}

void sdl::VirtualPad::send_battery(int percent) {
    push({.jbattery = {.type = SDL_EVENT_JOYSTICK_BATTERY_UPDATED,
                       .which = id_,
                       .state = SDL_POWERSTATE_ON_BATTERY,
                       .percent = percent}});
}

const void* sdl::VirtualPad::joystick() const {
    return SDL_GetJoystickFromID(id_);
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

void sdl::push_phone_gyro(std::array<float, 3> rates, tiller::Time taken) {
    push_phone_sensor(SDL_SENSOR_GYRO, rates, taken);
}

void sdl::push_phone_accel(std::array<float, 3> acceleration, tiller::Time taken) {
    push_phone_sensor(SDL_SENSOR_ACCEL, acceleration, taken);
}

std::array<const void*, 2> sdl::joysticks_behind(tiller::DeviceHandle device) {
    SDL_Gamepad* pad = latest_adapter->gamepad(device);
    return {latest_adapter->joystick(device), pad != nullptr ? SDL_GetGamepadJoystick(pad) : nullptr};
}

bool sdl::text_input_is_on() {
    return SDL_TextInputActive(window);
}

void sdl::set_text_input(bool on) {
    on ? SDL_StartTextInput(window) : SDL_StopTextInput(window);
}

void sdl::push_back_key() {
    for (const auto type : {SDL_EVENT_KEY_DOWN, SDL_EVENT_KEY_UP}) {
        push({.key = {.type = type, .scancode = SDL_SCANCODE_AC_BACK}});
    }
}

}  // namespace conformance

// These take the place of SDL's own in this program.
// NOLINTBEGIN(readability-identifier-naming)
using conformance::sdl::phone;

SDL_SensorID* SDL_GetSensors(int* count) {
    auto* ids = static_cast<SDL_SensorID*>(SDL_calloc(3, sizeof(SDL_SensorID)));
    ids[0] = SDL_SENSOR_ACCEL;
    ids[1] = SDL_SENSOR_GYRO;
    *count = phone.present ? 2 : 0;
    return ids;
}

SDL_SensorType SDL_GetSensorTypeForID(SDL_SensorID instance_id) {
    return static_cast<SDL_SensorType>(instance_id);
}

SDL_Sensor* SDL_OpenSensor(SDL_SensorID /*instance_id*/) {
    ++phone.open_sensors;
    return reinterpret_cast<SDL_Sensor*>(&phone);
}

void SDL_CloseSensor(SDL_Sensor* /*sensor*/) {
    --phone.open_sensors;
}

// A tablet, whose natural way up is a quarter turn from portrait.
SDL_DisplayOrientation SDL_GetNaturalDisplayOrientation(SDL_DisplayID /*displayID*/) {
    return SDL_ORIENTATION_LANDSCAPE;
}

SDL_DisplayOrientation SDL_GetCurrentDisplayOrientation(SDL_DisplayID /*displayID*/) {
    constexpr std::array turned{SDL_ORIENTATION_LANDSCAPE, SDL_ORIENTATION_PORTRAIT_FLIPPED,
                                SDL_ORIENTATION_LANDSCAPE_FLIPPED, SDL_ORIENTATION_PORTRAIT};
    return turned.at(phone.quarters);
}
// NOLINTEND(readability-identifier-naming)
