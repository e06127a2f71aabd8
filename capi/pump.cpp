#include "tiller/pump.hpp"

#include <algorithm>
#include <chrono>
#include <string>
#include <vector>

#include "input.hpp"

using namespace tiller;
using namespace tiller::detail::capi;

namespace {

struct PumpObject : PartOfInput {
    static constexpr Kind kind{"TillerPump"};

    PumpObject(InputObject& of, TillerPumpDef def) : PartOfInput(of), pump(input, [def] { return read_clock(def); }) {
        pump.use_timestamps(def.clock != nullptr);
    }

    static Time read_clock(TillerPumpDef def) {
        if (def.clock == nullptr) return std::chrono::steady_clock::now().time_since_epoch();
        const InCallback callback;
        return to_time(def.clock(def.user));
    }

    Pump pump;
};

struct PumpCall : CallOn<PumpObject> {
    PumpCall(const char* function, TillerPump pump) : CallOn(function, pump.id) {}

    [[nodiscard]] InputObject* whole() const { return object() != nullptr ? &object()->whole : nullptr; }

    bool push(const Change& change, double time = 0) {
        if (ok()) object()->pump.push(change, to_time(time));
        return ok();
    }
};

// One more than its kind, part and index side by side, so that no control is 0.
TillerControl packed(Control control) {
    const auto kind = static_cast<std::uint32_t>(control.kind);
    const auto part = static_cast<std::uint32_t>(control.part);
    return {((kind << 24U) | (part << 16U) | control.index) + 1};
}

Control unpacked(TillerControl control) {
    const std::uint32_t bits = control.id - 1;
    return {static_cast<DeviceKind>(bits >> 24U), static_cast<Part>((bits >> 16U) & 0xFFU),
            static_cast<std::uint16_t>(bits)};
}

/// Without its device, which is of `kind`.
Event checked_event(PumpCall& call, const TillerEvent& event, DeviceKind kind) {
    const Control control = unpacked(event.control);
    if (!call->input.catalog().reportable(control))
        call.fail(TILLER_ERROR_ID, "this TillerControl is null, or not one of this input's");
    call.require(control.kind == kind, "that device has no such control");
    call.require(
        std::isfinite(event.x) && std::isfinite(event.y) && std::isfinite(event.z) && std::isfinite(event.seconds),
        "an event's numbers must be finite");
    return {to_time(event.time), DeviceHandle::none, control, {event.x, event.y, event.z}, event.seconds};
}

}  // namespace

TillerControl tiller_input_control(TillerInput input, const char* name) {
    CallOn<InputObject> call{__func__, input.id};
    if (!call.given(name, "name")) return {};
    const Result<ControlName> parsed = call->input.catalog().parse(name);
    if (!call.report(TILLER_ERROR_NAME, parsed.errors())) return {};
    const Control control = call->input.control(name);
    if (call->input.catalog().reportable(control)) return packed(control);
    call.fail(TILLER_ERROR_NAME, "no device reports '" + std::string{name} + "': Tiller works it out from others");
    return {};
}

TillerControl tiller_usb_key(int usage) {
    Call call{__func__};
    if (!call.require(usage >= 4 && usage < key::usb_count, "a key's USB usage is 4 to 231")) return {};
    return packed(key::from_usb(usage));
}

TillerPump tiller_pump_create(TillerInput input, const TillerPumpDef* def) {
    CallOn<InputObject> call{__func__, input.id};
    return {call.ok() ? call.create<PumpObject>(call.object(), *call.object(), or_defaults(def)) : 0};
}

void tiller_pump_destroy(TillerPump pump) {
    Call{__func__}.destroy(pump.id, PumpObject::kind);
}

bool tiller_pump_push(TillerPump pump, const TillerEvent* event) {
    PumpCall call{__func__, pump};
    if (!call.given(event, "event")) return false;
    const DeviceHandle usual =
        unpacked(event->control).kind == DeviceKind::mouse ? DeviceHandle::mouse : DeviceHandle::keyboard;
    const DeviceHandle device = event->device != 0 ? connected_device(call, call.whole(), event->device) : usual;
    if (!call.ok()) return false;
    Event checked = checked_event(call, *event, call->input.device(device)->kind);
    checked.device = device;
    if (call.ok()) call->pump.push(checked);
    return call.ok();
}

bool tiller_pump_push_text(TillerPump pump, const char* text, double time) {
    PumpCall call{__func__, pump};
    if (call.given(text, "text")) call->pump.push_text(text, to_time(time));
    return call.ok();
}

bool tiller_pump_push_touch(TillerPump pump, int64_t finger, TillerTouchPhase phase, TillerVec2 position, double time) {
    static_assert(same_number(TILLER_TOUCH_CANCEL, TouchPhase::cancel));
    PumpCall call{__func__, pump};
    call.require(std::isfinite(position.x) && std::isfinite(position.y), "`position` must be finite");
    return call.push(Touch{finger, choice(call, phase, TouchPhase::cancel), {position.x, position.y}}, time);
}

bool tiller_pump_push_pointer_leave(TillerPump pump, double time) {
    return PumpCall{__func__, pump}.push(PointerLeave{}, time);
}

TillerDevice tiller_pump_connect(TillerPump pump, const TillerDeviceDef* def) {
    PumpCall call{__func__, pump};
    const TillerDeviceDef given = or_defaults(def);
    const DeviceInfo info{.kind = device_kind(call, call.whole(), given.kind != nullptr ? given.kind : "pad"),
                          .name = std::string{or_empty(given.name)},
                          .id = std::string{or_empty(given.id)},
                          .serial = std::string{or_empty(given.serial)},
                          .family = choice(call, given.family, PadFamily::joycon_right),
                          .port = std::string{or_empty(given.port)}};
    call.require(info.kind != DeviceKind::keyboard && info.kind != DeviceKind::mouse && info.kind != DeviceKind::touch,
                 "the keyboard, the mouse and the touch screen are always there");
    call.require(given.level_count == 0 || (given.level_count > 0 && given.levels != nullptr),
                 "`levels` must hold `level_count` events");
    std::vector<Event> levels;
    for (int index = 0; index < given.level_count && call.ok(); ++index)
        levels.push_back(checked_event(call, given.levels[index], info.kind));
    if (!call.ok()) return TILLER_NO_DEVICE;

    const DeviceHandle device = call->pump.connect(info, levels);
    if (device == DeviceHandle::none)
        call.fail(TILLER_ERROR_REFUSED, "too many devices: the limit is " + std::to_string(limits::devices));
    return to_c(device);
}

bool tiller_pump_disconnect(TillerPump pump, TillerDevice device) {
    PumpCall call{__func__, pump};
    const DeviceHandle handle = connected_device(call, call.whole(), device);
    call.require(handle > DeviceHandle::touch, "the keyboard, the mouse and the touch screen are always there");
    return call.push(Disconnect{handle});
}

bool tiller_pump_set_battery(TillerPump pump, TillerDevice device, float level, bool charging) {
    PumpCall call{__func__, pump};
    BatteryChange change{connected_device(call, call.whole(), device), {.charging = charging}};
    call.require(level == -1 || within(level, 0, 1), "`level` is 0 to 1, or -1");
    if (level != -1) change.battery.level = level;
    return call.push(change);
}

bool tiller_pump_set_window_size(TillerPump pump, float width, float height) {
    PumpCall call{__func__, pump};
    call.require(within(width, 0, 1e6) && within(height, 0, 1e6), "a window's sides are 0 to 1,000,000");
    return call.push(Resize{{width, height}});
}

bool tiller_pump_set_focused(TillerPump pump, bool focused) {
    return PumpCall{__func__, pump}.push(Focus{focused});
}

bool tiller_pump_set_pointer_locked(TillerPump pump, bool locked) {
    return PumpCall{__func__, pump}.push(PointerLock{locked});
}

bool tiller_pump_set_layout(TillerPump pump, const uint32_t* characters, int count) {
    PumpCall call{__func__, pump};
    call.given(characters, "characters");
    if (!call.require(within(count, 0, key::usb_count), "`count` is 0 to 232")) return false;
    KeyboardLayout layout;
    std::copy_n(characters, count, layout.characters.begin());
    call.require(std::ranges::max(layout.characters) <= 0x10FFFF, "a character is a code point of Unicode");
    return call.push(layout);
}

TillerStep tiller_pump_frame(TillerPump pump) {
    const PumpCall call{__func__, pump};
    if (!call.ok()) return {};
    call->pump.frame();
    return last_frame_of(call->whole);
}

TillerMotorCommands tiller_pump_motor_commands(TillerPump pump) {
    const PumpCall call{__func__, pump};
    if (!call.ok()) return {};
    return call->whole.keep_list<TillerMotorCommands>(call->input.motor_commands(), [](const MotorCommand& it) {
        return TillerMotorCommand{to_c(it.device), it.low,           it.high,
                                  it.left_trigger, it.right_trigger, to_seconds(it.lease)};
    });
}

TillerLightCommands tiller_pump_light_commands(TillerPump pump) {
    const PumpCall call{__func__, pump};
    if (!call.ok()) return {};
    return call->whole.keep_list<TillerLightCommands>(call->input.light_commands(), [](const LightCommand& it) {
        const auto color = it.color ? TillerColor{it.color->r, it.color->g, it.color->b, 255} : TillerColor{};
        return TillerLightCommand{to_c(it.device), it.player_number, color};
    });
}

bool tiller_pump_needs_sensors(TillerPump pump, TillerDevice device) {
    PumpCall call{__func__, pump};
    const DeviceHandle handle = connected_device(call, call.whole(), device);
    return call.ok() && call->input.needs_sensors(handle);
}

bool tiller_pump_wants_text(TillerPump pump) {
    const PumpCall call{__func__, pump};
    return call.ok() && call->input.wants_text().value_or(TextInput{}).on;
}
