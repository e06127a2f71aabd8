#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "rebind/sides.hpp"
#include "rebind/state.hpp"
#include "tiller/detail/action_types.hpp"

namespace tiller {
namespace {

/// The first side of the form in which a kind of device is best at driving a type of action.
Side natural_side(ActionType type, std::string_view device, const ControlCatalog& catalog) {
    const std::span<const Side> directions = detail::directions_of(type);
    if (directions.empty()) return Side::whole;
    const bool travels = detail::is_distance(type);
    if (device == "keyboard") return travels ? Side::whole : directions.front();

    const std::vector<Control> controls = catalog.controls(catalog.find_kind(device).value_or(DeviceKind::pad));
    const auto has = [&](ControlType level, ControlType distance) {
        return std::ranges::any_of(controls, [&](Control control) {
            return catalog.type(control) == level || (travels && catalog.type(control) == distance);
        });
    };
    if (has(ControlType::stick, ControlType::motion)) return Side::whole;
    if (has(ControlType::axis, ControlType::amount)) return detail::has_one_axis(type) ? Side::whole : Side::x;
    return directions.front();
}

/// The composites that `bindings` use, each in full; or, if there are none, the one that starts with `natural`.
std::vector<Side> sides_to_offer(std::span<const Binding> bindings, Side natural) {
    const auto in_use = [&](Side side) { return !detail::places_on(bindings, side).empty(); };
    std::vector<Side> sides;
    for (const Side side : detail::all_sides) {
        const std::span<const Side> composite = detail::composite_of(side);
        const bool offered = bindings.empty() ? composite.front() == natural : std::ranges::any_of(composite, in_use);
        if (offered) sides.push_back(side);
    }
    return sides;
}

}  // namespace

Result<Slot> PlayerControls::State::complete(Slot slot, std::string_view control) const {
    if (profile.action(slot.action) == nullptr) {
        std::vector<std::string> actions;
        for (const Action& action : profile.profile().actions) actions.push_back(action.name);
        return Error{"unknown action " + detail::in_quotes(slot.action) + detail::suggest(slot.action, actions)};
    }
    if (!control.empty() && names().chord(control).empty()) return names().catalog().parse_chord(control).errors();
    if (slot.context.empty()) slot.context = profile.home(slot.action);
    if (slot.device.empty()) slot.device = control.empty() ? device_in_use() : names().device(control);
    if (profile.context(slot.context) == nullptr) return Error{"unknown context " + detail::in_quotes(slot.context)};
    if (!names().has_device(slot.device)) return Error{"unknown kind of device " + detail::in_quotes(slot.device)};
    return slot;
}

std::string PlayerControls::State::respell(std::string_view control) const {
    const detail::Chord& chord = names().chord(control);
    return chord.empty() ? std::string{control} : names().spell(chord);
}

std::vector<Slot> PlayerControls::slots(std::string_view device) const {
    const detail::Layers& layers = state_->layers;
    const detail::BindingTable& game = state_->profile;
    std::vector<Slot> rows;
    for (const Context& context : game.profile().contexts) {
        for (const Action& action : game.profile().actions) {
            Slot slot{.action = action.name, .device = std::string{device}, .context = context.name};
            const bool listed = game.lists(context.name, action.name) || layers.bound.lists(context.name, action.name);
            if (action.type == ActionType::position || (!listed && game.home(action.name) != context.name)) continue;

            std::vector<Binding> bindings = layers.defaults.on(slot);
            for (Binding& binding : layers.bound.on(slot)) bindings.push_back(std::move(binding));
            for (const Side side :
                 sides_to_offer(bindings, natural_side(action.type, device, game.names().catalog()))) {
                slot.side = side;
                rows.push_back(slot);
            }
        }
    }
    return rows;
}

std::vector<std::string> PlayerControls::bound(const Slot& slot) const {
    const Result<Slot> full = state_->complete(slot);
    return full ? detail::controls_on(state_->layers.bound.on(full.value()), slot.side) : std::vector<std::string>{};
}

bool PlayerControls::customised(const Slot& slot) const {
    const Result<Slot> full = state_->complete(slot);
    return full && bound(slot) != detail::controls_on(state_->layers.defaults.on(full.value()), slot.side);
}

bool PlayerControls::fits(const Slot& slot, std::string_view control) const {
    const Result<Slot> full = state_->complete(slot, control);
    return full && state_->editor().fits(full.value(), control);
}

std::optional<Conflict> PlayerControls::State::find_conflict(const Slot& slot, std::string_view control) const {
    const Result<Slot> full = complete(slot, control);
    return full ? editor().find_conflict(full.value(), respell(control)) : std::nullopt;
}

std::optional<Conflict> PlayerControls::find_conflict(const Slot& slot, std::string_view control) const {
    return state_->find_conflict(slot, control);
}

Errors PlayerControls::State::bind(const Slot& slot, std::string_view control, Resolution resolution) {
    const Result<Slot> full = complete(slot, control);
    return full ? use(editor().bind(full.value(), respell(control), resolution)) : full.errors();
}

Errors PlayerControls::bind(const Slot& slot, std::string_view control, Resolution resolution) {
    return state_->bind(slot, control, resolution);
}

Errors PlayerControls::unbind(const Slot& slot) {
    const Result<Slot> full = state_->complete(slot);
    return full ? state_->use(state_->editor().unbind(full.value())) : full.errors();
}

void PlayerControls::reset(const Slot& slot) {
    if (const Result<Slot> full = state_->complete(slot)) state_->use(state_->editor().reset(full.value()));
}

void PlayerControls::reset_all() {
    Settings next = settings();
    detail::changes_in_use(next).clear();
    next.tuning.clear();
    next.pad = {};
    state_->use(std::move(next));
}

void PlayerControls::capture(const Slot& slot, Time timeout) {
    State& state = *state_;
    const Result<Slot> full = state.complete(slot);
    const bool is_button = state.profile.action(full.value().action)->type == ActionType::button;
    const bool is_direction = slot.side != Side::whole && slot.side != Side::x && slot.side != Side::y;

    state.conflict.reset();
    state.captured_slot = full.value();
    state.captured_slot.device = slot.device;
    if (!state.capture) detail::InputAccess::begin(state.input, state);
    state.capture = std::make_unique<detail::Capture>(
        state.input, state.names(),
        detail::Capture::Request{
            .player = state.player,
            .device = slot.device,
            .deadline = state.input.now() + std::min(timeout, never),
            .confirm = state.layers.tuned.confirm,
            .one_way = is_button || is_direction,
            .fits = [this](std::string_view chord) { return fits(state_->captured_slot, chord); }});
}

void PlayerControls::State::after_frame() {
    if (!capture->done()) return;
    const std::string control = capture->chord();
    cancel_capture();
    if (control.empty()) return;
    conflict = find_conflict(captured_slot, control);
    if (!conflict) bind(captured_slot, control, Resolution::replace);
}

const Slot* PlayerControls::capturing() const {
    return state_->capture ? &state_->captured_slot : nullptr;
}

Time PlayerControls::time_left() const {
    return state_->capture ? std::max(Time{}, state_->capture->deadline() - input().now()) : Time{};
}

const Conflict* PlayerControls::conflict() const {
    const std::optional<Conflict>& waiting = state_->conflict;
    return waiting ? &*waiting : nullptr;
}

Errors PlayerControls::resolve(Resolution resolution) {
    const std::optional<Conflict> waiting = std::exchange(state_->conflict, std::nullopt);
    if (!waiting) return {{"there is no conflict to resolve"}};
    return bind(waiting->slot, waiting->control, resolution);
}

void PlayerControls::State::cancel_capture() {
    detail::InputAccess::end(input, *this);
    capture.reset();
    conflict.reset();
}

void PlayerControls::cancel_capture() {
    state_->cancel_capture();
}

}  // namespace tiller
