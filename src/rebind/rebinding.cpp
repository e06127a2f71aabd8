#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "bindings/sides.hpp"
#include "rebind/state.hpp"
#include "tiller/detail/action_types.hpp"

namespace tiller {
namespace {

detail::Capture::Wants wanted_by(ActionType type, Side side) {
    using Wants = detail::Capture::Wants;
    const bool is_direction = side != Side::whole && side != Side::x && side != Side::y;
    if (type == ActionType::button || is_direction) return Wants::one_way;
    return detail::is_distance(type) ? Wants::distance : Wants::deflection;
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
    return full && state_->editor().objections(full.value(), std::string{control}).empty();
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

void PlayerControls::capture(const Slot& slot, Time timeout) {
    State& state = *state_;
    const Result<Slot> full = state.complete(slot);
    if (!full || locked(slot)) {
        cancel_capture();
        state.refusal = full ? state.editor().locked_error(slot.action) : full.errors().front();
        return;
    }

    state.conflict.reset();
    state.refusal.reset();
    state.captured_slot = full.value();
    state.captured_slot.device = slot.device;
    const auto objections = [&state](const std::string& chord) {
        const Result<Slot> target = state.complete(state.captured_slot, chord);
        return target ? state.editor().objections(target.value(), state.editor().as_captured(target.value(), chord))
                      : target.errors();
    };
    if (!state.capture) detail::InputAccess::begin(state.input, state, state.player);
    state.capture = std::make_unique<detail::Capture>(
        state.input, state.names(),
        detail::Capture::Request{.player = state.player,
                                 .device = slot.device,
                                 .deadline = state.input.now() + std::min(timeout, never),
                                 .confirm = state.layers.bound.profile().confirm,
                                 .wants = wanted_by(state.profile.action(slot.action)->type, slot.side),
                                 .objections = objections});
}

void PlayerControls::State::after_frame() {
    refusal = capture->refusal();
    if (!capture->done()) return;
    const std::string pressed = capture->chord();
    const Travel::Marks travel = capture->travel();
    const std::optional<Error> refused = refusal;
    cancel_capture();
    refusal = refused;
    const Result<Slot> target = complete(captured_slot, pressed);
    if (pressed.empty() || !target) return;

    measured = {names().chord(pressed).back(), travel};
    const std::string control = editor().as_captured(target.value(), pressed);
    conflict = find_conflict(captured_slot, control);
    if (conflict) return;
    if (const Errors errors = bind(captured_slot, control, Resolution::replace); !errors.empty())
        refusal = errors.front();
}

std::string PlayerControls::capture_hint() const {
    const detail::Capture* capture = state_->capture.get();
    if (capture == nullptr) return {};
    const bool one_way = capture->wants() == detail::Capture::Wants::one_way;
    if (capture->sweep() != nullptr) return dictionary().text(one_way ? "capture.push" : "capture.sweep");
    if (!one_way) return dictionary().text("capture.move");
    const std::string& device = state_->captured_slot.device;
    const bool keyboard = (device.empty() ? state_->device_in_use() : std::string_view{device}) == "keyboard";
    return dictionary().text(keyboard ? "capture.key" : "capture.button");
}

const AxisSweep* PlayerControls::sweep() const {
    return state_->capture ? state_->capture->sweep() : nullptr;
}

const Error* PlayerControls::refusal() const {
    const std::optional<Error>& latest = state_->refusal;
    return latest ? &*latest : nullptr;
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
    refusal.reset();
    conflict.reset();
}

void PlayerControls::cancel_capture() {
    state_->cancel_capture();
}

}  // namespace tiller
