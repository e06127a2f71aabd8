// What `Intake` tells a recording that begins late.

#include <algorithm>
#include <vector>

#include "intake/intake.hpp"

namespace tiller::detail {

void Intake::snapshot_setting(Snapshot& snapshot) const {
    snapshot.add({}, TrustSensors{});
    if (window_ != Vec2{}) snapshot.add({}, Resize{window_});
    if (pointer_locked_) snapshot.add({}, PointerLock{true});
    for (std::size_t index = 0; index < most_kinds; ++index) {
        const auto kind = static_cast<DeviceKind>(index);
        if ((conditions_.disabled & bit(kind)) != 0) snapshot.add({}, Enable{kind, false});
    }
}

void Intake::snapshot_conditions(Snapshot& snapshot) const {
    if (pointer_left_) snapshot.add(snapshot.now(), PointerLeave{});
    if (conditions_.background) snapshot.add(snapshot.now(), AllowBackground{true});
    if (!conditions_.focused) snapshot.add(snapshot.now(), Focus{false});
    for (int number = 1; number <= seats_.count(); ++number) {
        if ((conditions_.muted & bit(Player{number})) != 0) snapshot.add(snapshot.now(), Mute{true, Player{number}});
    }
    for (const Port port : devices_.ports()) {
        if (port != touch_port) snapshot_scene(snapshot, devices_[port]);
    }
}

void Intake::snapshot_scene(Snapshot& snapshot, const DeviceState& device) const {
    const auto add = [&](Control control, ControlKey key) {
        const ControlState& state = device[key];
        const bool off_centre =
            is_analog(state.type) && (state.rest != Vec2{} || !is_near(device.corrected(key), {}, centred));
        if (!state.silent && !off_centre && !state.held_over) return;
        // A `resume` binding has been down since then.
        const bool resumed = state.held_over && device.heard && !device.muted;
        snapshot.add(resumed ? state.since : snapshot.now(),
                     ControlScene{device.handle, control, state.held_over.value_or(Vec2{state.raw.x, state.raw.y}),
                                  state.rest, state.since, state.deflected, state.silent, state.held_over.has_value()});
    };
    for (std::size_t index = 0; index < device.controls.size(); ++index) {
        const Control control{device.attachment.kind, Part::whole, static_cast<std::uint16_t>(index)};
        if (!device.can_report(control)) continue;
        if (device[key_of(control)].type != ControlType::cross) {
            add(control, key_of(control));
            continue;
        }
        for (const Part part : {Part::up, Part::down, Part::left, Part::right})
            add(control[part], key_of_button(control[part]));
    }
}

bool Intake::restore(const ControlScene& scene) {
    const Port port = devices_.port_of(scene.device);
    if (port == Devices::no_port || !devices_[port].can_report(scene.control)) return false;
    const bool of_cross =
        devices_[port][key_of(scene.control)].type == ControlType::cross && is_direction(scene.control.part);
    const ControlKey key = of_cross ? key_of_button(scene.control) : key_of(scene.control);
    ControlState& state = devices_[port][key];
    if (state.type != ControlType::button && !is_analog(state.type)) return false;
    state.rest = scene.rest;
    state.since = scene.since;
    state.deflected = scene.deflected;
    // The readers must hear the end of a press that they have heard.
    const bool is_button = state.type == ControlType::button;
    if (is_button && state.raw.x > 0) return true;
    const Vec2 raw =
        is_button ? Vec2{1, 0} : Vec2{std::clamp(scene.raw.x, -1.0F, 1.0F), std::clamp(scene.raw.y, -1.0F, 1.0F)};
    if (scene.silent) state.raw = {raw.x, raw.y};
    if (scene.silent || scene.held_over) state.silent = state.placed = scene.silent;
    if (scene.held_over) {
        state.held_over = raw;
        write_held_over(port, key);
    }
    return true;
}

void Intake::snapshot_controls(Snapshot& snapshot) const {
    for (const Port port : devices_.ports()) {
        const DeviceState& device = devices_[port];
        for (std::size_t index = 0; index < device.controls.size(); ++index) {
            const Control control{device.attachment.kind, Part::whole, static_cast<std::uint16_t>(index)};
            if (device.can_report(control)) snapshot_control(snapshot, device, control);
        }
    }
    snapshot_pointers(snapshot);
}

void Intake::snapshot_control(Snapshot& snapshot, const DeviceState& device, Control control) const {
    const auto add_held = [&](Control named, ControlKey key) {
        const ControlState& state = device[key];
        if (snapshot_history(snapshot, device, named, key) || state.silent) return;
        if (state.raw != Vec3{state.pedal_end}) snapshot.add(state.since, device.handle, named, state.raw);
    };
    const ControlState& state = device[key_of(control)];
    if (state.type == ControlType::cross) {
        for (const Part part : {Part::up, Part::down, Part::left, Part::right})
            add_held(control[part], key_of_button(control[part]));
    } else if (state.type == ControlType::accel) {
        if (device.up != Vec3{}) snapshot.add(state.since, device.handle, control, device.up);
    } else if (state.type == ControlType::gyro) {
        if (state.seen != 0) snapshot.add(state.since, device.handle, control, state.raw);  // It lasts no time.
    } else if (state.type != ControlType::position) {
        // The first report says whether an axis is a pedal.
        if (state.type == ControlType::axis && state.seen != 0) {
            snapshot.add(device.connected_at, device.handle, control, {state.pedal_end});
        }
        add_held(control, key_of(control));
    }
}

/// What the control did since the time that a reader asked for, and where it was then, as far as the log remembers.
/// False if nobody asked, or if it did nothing.
bool Intake::snapshot_history(Snapshot& snapshot, const DeviceState& device, Control control, ControlKey key) const {
    const Time since = snapshot.history_since(key);
    const Ring<Entry>& entries = timeline_.log().entries;
    std::vector<const Entry*> history;
    bool whole = false;
    for (auto number = entries.end(); since != never && !whole && number != entries.oldest();) {
        const Entry& entry = entries[--number];
        if (entry.port != device.port) continue;
        whole = entry.type == EntryType::rest;
        if (entry.control != key || entry.type > EntryType::travel || entry.type == EntryType::motion) continue;
        whole = entry.time < since;
        if (!whole || (entry.type != EntryType::release && entry.type != EntryType::travel)) history.push_back(&entry);
    }
    if (history.empty() || history.front()->time < since) return false;

    // The log has forgotten the press that this release ends.
    if (history.back()->type == EntryType::release) {
        snapshot.add(
            std::max(device.connected_at, device[key].since < history.back()->time ? device[key].since : Time{}),
            device.handle, control, {1});
    }
    std::for_each(history.rbegin(), history.rend(), [&](const Entry* entry) {
        const bool is_level = entry->type == EntryType::level || entry->type == EntryType::found;
        snapshot.add(entry->time, device.handle, control,
                     is_level                           ? Vec3{entry->level.raw.x, entry->level.raw.y}
                     : entry->type == EntryType::travel ? Vec3{entry->value.x, entry->value.y}
                                                        : Vec3{entry->type == EntryType::press ? 1.0F : 0.0F});
    });
    return true;
}

void Intake::snapshot_pointers(Snapshot& snapshot) const {
    const Time landed = devices_[touch_port][key_of(touch::any)].since;
    for (const Contact& contact : contacts()) {
        // Each finger gets the control that it has, whatever the contexts were when it landed.
        TouchControlSet its_own;
        if (contact.control >= 0) its_own[static_cast<std::size_t>(contact.control)] = true;
        snapshot.add(landed, ActiveTouchControls{its_own});
        snapshot.add(landed, Touch{contact.finger, TouchPhase::down, contact.origin});
        snapshot.add(landed, Touch{contact.finger, TouchPhase::move, contact.position});
    }

    const ControlState& mouse = devices_[mouse_port][key_of(mouse::position)];
    const ControlState& finger = devices_[touch_port][key_of(touch::position)];
    for (const Port port : {latest_pointer_ == mouse_port ? touch_port : mouse_port, latest_pointer_}) {
        if (port == mouse_port && mouse.seen != 0) {
            snapshot.add(mouse.since, DeviceHandle::mouse, mouse::position, mouse.raw);
        } else if (port == touch_port && finger.seen != 0 && contacts().empty()) {
            // A finger that is cancelled leaves nothing behind but where it was.
            for (const TouchPhase phase : {TouchPhase::down, TouchPhase::cancel}) {
                snapshot.add(finger.since, Touch{0, phase, {finger.raw.x, finger.raw.y}});
            }
        }
    }
}

}  // namespace tiller::detail
