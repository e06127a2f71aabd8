// The lines of a trace that are about devices and seats.

#include <algorithm>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "tiller/limits.hpp"
#include "tiller/profile_fields.hpp"
#include "trace/trace_interpreter.hpp"

namespace tiller::detail {

DeviceInfo TraceInterpreter::device_info(DeviceKind kind) {
    constexpr int highest_ordinal = 4 * limits::devices;
    DeviceInfo info{.kind = kind};
    for (;;) {
        if (words_.option("family")) {
            info.family = static_cast<PadFamily>(words_.choice("family", type_of<PadFamily>().choices));
        } else if (words_.option("sensors_only")) {
            info.sensors_only = words_.flag();
        } else if (words_.option("ordinal")) {
            info.ordinal = static_cast<int>(words_.integer(1, highest_ordinal));
        } else if (std::string* text = words_.option("id")       ? &info.id
                                       : words_.option("name")   ? &info.name
                                       : words_.option("serial") ? &info.serial
                                       : words_.option("port")   ? &info.port
                                                                 : nullptr) {
            *text = words_.word("");
        } else {
            return info;
        }
    }
}

void TraceInterpreter::connect() {
    const std::optional<Named> named = parse_device(lower(words_.word("a device, such as pad1,")));
    if (!named) return;
    const std::string name = spell(*named);
    if (is_always_there(named->kind)) return words_.refuse(in_quotes(name) + " is always connected");
    if (std::ranges::find(connected_, name, &Connected::name) != connected_.end()) {
        return words_.refuse(in_quotes(name) + " is connected already");
    }
    if (connected_.size() == limits::devices)
        return words_.refuse("too many devices: the limit is " + std::to_string(limits::devices));

    const DeviceInfo info = device_info(named->kind);
    if (words_.finish()) return;
    connected_.push_back({*named, input_.connect(line_->time, info), name});
    std::vector<bool>& ever = ever_connected_[static_cast<std::size_t>(named->kind)];
    ever.resize(std::max(ever.size(), named->number + 1));
    ever[named->number] = true;
}

void TraceInterpreter::disconnect() {
    const DeviceHandle handle = device();
    if (handle == DeviceHandle::none) return;
    if (std::erase_if(connected_, [=](const Connected& each) { return each.handle == handle; }) == 0) {
        words_.refuse("the keyboard, the mouse and the touch screen are always connected");
    }
    push(Disconnect{handle});
}

void TraceInterpreter::enable() {
    TraceWords ahead = words_;
    const std::string_view name = ahead.word("");
    if (!name.empty() && name.back() >= '0' && name.back() <= '9') {  // One device, and not a kind.
        const EnableDevice command{device(), words_.flag()};
        if (command.device != DeviceHandle::none) push(command);
    } else if (const auto which = kind(words_.word("a kind of device"))) {
        push(Enable{*which, words_.flag()});
    }
}

void TraceInterpreter::mute() {
    const bool on = words_.flag();
    // Another game's players are not this one's.
    if (options_.devices_only && words_.option("player")) return;
    push(Mute{on, player(every_player)});
}

void TraceInterpreter::battery() {
    BatteryChange change{device()};
    if (words_.option("level")) change.battery.level = std::clamp(words_.number(), 0.0F, 1.0F);
    change.battery.charging = words_.option("charging") && words_.flag();
    if (change.device != DeviceHandle::none) push(change);
}

void TraceInterpreter::seat() {
    SeatState state{player({})};
    state.lost = words_.option("lost") && words_.flag();
    state.idle = words_.option("idle") && words_.flag();
    if (words_.option("in_use")) state.in_use = device();
    if (words_.option("in_hand")) state.in_hand = device();
    if (words_.option("at")) state.handled_at = words_.time();
    push(state);
}

void TraceInterpreter::control_scene() {
    const std::string name = lower(words_.word("a control"));
    const std::size_t dot = std::min(name.find('.'), name.size());
    const std::optional<Named> named = parse_device(name.substr(0, dot));
    const std::optional<Control> control = named ? find_control(named->kind, name.substr(dot)) : std::nullopt;
    if (!control) return;
    ControlScene scene{find_device(*named), *control, {words_.number(), words_.number()}};
    if (words_.option("rest")) scene.rest = {words_.number(), words_.number()};
    if (words_.option("since")) scene.since = words_.time();
    scene.deflected = words_.option("pushed") && words_.flag();
    scene.silent = words_.option("silent") && words_.flag();
    scene.held_over = words_.option("held_over") && words_.flag();
    push(scene);
}

void TraceInterpreter::reserve() {
    const std::optional<DeviceKind> which = kind(words_.word("a kind of device"));
    unsigned players = 0;
    while (words_.option("player")) {
        players |= 1U << static_cast<unsigned>(std::max<std::int64_t>(words_.integer(1, input_.player_count()), 1) - 1);
    }
    if (which) push(Reserve{device_info(*which), static_cast<std::uint16_t>(std::max(players, 1U))});
}

}  // namespace tiller::detail
