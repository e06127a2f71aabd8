// Slots, conflicts and capture.

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "controls.hpp"

using namespace tiller;
using namespace tiller::detail::capi;

void ControlsCall::check_device(std::string_view device) {
    if (ok() && device_kind(*this, &object()->whole, device) == DeviceKind::mouse)
        fail(TILLER_ERROR_NAME, "in a slot, the mouse is part of 'keyboard'");
}

Slot ControlsCall::slot(const TillerSlot* given_slot) {
    static_assert(same_number(TILLER_SIDE_Y, Side::y));
    if (!given(given_slot, "slot")) return {};
    const auto [action, side, index, device, context] = *given_slot;
    Slot slot{std::string{text(action, "action")}, choice(*this, side, Side::y), static_cast<std::size_t>(index),
              std::string{or_empty(device)}, std::string{or_empty(context)}};
    require(index >= 0, "a slot's `index` is 0 or more");
    report(TILLER_ERROR_NAME, object()->input.find_action(slot.action).errors());
    if (!slot.context.empty()) report(TILLER_ERROR_NAME, object()->input.find_context(slot.context).errors());
    if (!slot.device.empty()) check_device(slot.device);
    return slot;
}

namespace {

constexpr TillerSlot no_slot{.action = "", .device = "", .context = ""};
constexpr TillerConflict no_conflict{.slot = no_slot, .control = "", .why = ""};

/// Of a control or a chord.
void check_control(ControlsCall& call, const char* name) {
    if (call.given(name, "control")) call.report(TILLER_ERROR_NAME, call->input.catalog().parse_chord(name).errors());
}

Resolution resolution_of(Call& call, TillerResolution resolution) {
    constexpr std::array in_order{Resolution::replace, Resolution::swap, Resolution::keep_both};
    return in_order[static_cast<std::size_t>(choice(call, resolution, TILLER_RESOLVE_KEEP_BOTH))];
}

TillerSlot keep_slot(InputObject& input, const Slot& slot) {
    return {input.keep(slot.action), static_cast<TillerSide>(slot.side), static_cast<int>(slot.index),
            input.keep(slot.device), input.keep(slot.context)};
}

TillerSlots keep_slots(InputObject& input, const std::vector<Slot>& slots) {
    return input.keep_list<TillerSlots>(slots, [&](const Slot& slot) { return keep_slot(input, slot); });
}

TillerConflict keep_conflict(const ControlsObject& object, const Conflict& conflict) {
    InputObject& input = object.whole;
    const auto can = [&](Resolution resolution) { return std::ranges::count(conflict.choices, resolution) != 0; };
    return {.found = true,
            .slot = keep_slot(input, conflict.slot),
            .control = input.keep(conflict.control),
            .others = keep_slots(input, conflict.others),
            .can_replace = can(Resolution::replace),
            .can_swap = can(Resolution::swap),
            .can_keep_both = can(Resolution::keep_both),
            .why = conflict.why.message.empty() ? "" : input.keep(object.controls.dictionary().text(conflict.why))};
}

}  // namespace

TillerSlots tiller_controls_slots(TillerControls controls, const char* device) {
    ControlsCall call{__func__, controls};
    call.check_device(call.text(device, "device"));
    return call.ok() ? keep_slots(call->whole, call->controls.slots(device)) : TillerSlots{};
}

TillerSlotInfo tiller_controls_slot_info(TillerControls controls, const TillerSlot* slot) {
    ControlsCall call{__func__, controls};
    const Slot which = call.slot(slot);
    if (!call.ok()) return {.label = "", .group = "", .control = "", .prompt = no_prompt};
    const PlayerControls& own = call->controls;
    InputObject& input = call->whole;
    const std::vector<std::string> bound = own.bound(which);
    return {.label = input.keep(own.label(which)),
            .group = input.keep(own.group(which)),
            .control = which.index < bound.size() ? input.keep(bound[which.index]) : "",
            .prompt = keep_prompt(input, own.prompt(which)),
            .control_count = static_cast<int>(bound.size()),
            .customised = own.customised(which),
            .locked = own.locked(which),
            .hidden = own.hidden(which)};
}

bool tiller_controls_fits(TillerControls controls, const TillerSlot* slot, const char* control) {
    ControlsCall call{__func__, controls};
    const Slot which = call.slot(slot);
    check_control(call, control);
    return call.ok() && call->controls.fits(which, control);
}

TillerConflict tiller_controls_find_conflict(TillerControls controls, const TillerSlot* slot, const char* control) {
    ControlsCall call{__func__, controls};
    const Slot which = call.slot(slot);
    check_control(call, control);
    const std::optional<Conflict> conflict = call.ok() ? call->controls.find_conflict(which, control) : std::nullopt;
    return conflict ? keep_conflict(*call.object(), *conflict) : no_conflict;
}

bool tiller_controls_bind(TillerControls controls, const TillerSlot* slot, const char* control,
                          TillerResolution resolution) {
    ControlsCall call{__func__, controls};
    const Slot which = call.slot(slot);
    check_control(call, control);
    const Resolution how = resolution_of(call, resolution);
    return call.ok() && call.outcome(call->controls.bind(which, control, how));
}

bool tiller_controls_unbind(TillerControls controls, const TillerSlot* slot) {
    ControlsCall call{__func__, controls};
    const Slot which = call.slot(slot);
    return call.ok() && call.outcome(call->controls.unbind(which));
}

bool tiller_controls_reset(TillerControls controls, const TillerSlot* slot) {
    ControlsCall call{__func__, controls};
    const Slot which = call.slot(slot);
    if (call.ok()) call->controls.reset(which);
    return call.ok();
}

bool tiller_controls_reset_all(TillerControls controls) {
    const ControlsCall call{__func__, controls};
    if (call.ok()) call->controls.reset_all();
    return call.ok();
}

bool tiller_controls_capture(TillerControls controls, const TillerSlot* slot, double timeout) {
    ControlsCall call{__func__, controls};
    const Slot which = call.slot(slot);
    const Time time = duration(call, timeout, std::chrono::seconds{5});
    if (!call.ok()) return false;
    call->controls.capture(which, time);
    const Error* refusal = call->controls.refusal();
    return refusal == nullptr || call.outcome({*refusal});
}

bool tiller_controls_is_capturing(TillerControls controls) {
    const ControlsCall call{__func__, controls};
    return call.ok() && call->controls.capturing() != nullptr;
}

TillerCaptureInfo tiller_controls_capture_info(TillerControls controls) {
    const ControlsCall call{__func__, controls};
    if (!call.ok()) return {no_slot, 0, "", ""};
    const PlayerControls& own = call->controls;
    InputObject& input = call->whole;
    return {.slot = own.capturing() != nullptr ? keep_slot(input, *own.capturing()) : no_slot,
            .time_left = to_seconds(own.time_left()),
            .hint = input.keep(own.capture_hint()),
            .refusal = own.refusal() != nullptr ? input.keep(own.dictionary().text(*own.refusal())) : ""};
}

TillerConflict tiller_controls_conflict(TillerControls controls) {
    const ControlsCall call{__func__, controls};
    const Conflict* conflict = call.ok() ? call->controls.conflict() : nullptr;
    return conflict != nullptr ? keep_conflict(*call.object(), *conflict) : no_conflict;
}

bool tiller_controls_resolve(TillerControls controls, TillerResolution resolution) {
    ControlsCall call{__func__, controls};
    const Resolution how = resolution_of(call, resolution);
    return call.ok() && call.outcome(call->controls.resolve(how));
}

bool tiller_controls_cancel_capture(TillerControls controls) {
    const ControlsCall call{__func__, controls};
    if (call.ok()) call->controls.cancel_capture();
    return call.ok();
}
