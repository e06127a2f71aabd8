// What `Values` does with the mouse, its wheel, a gyro and fingers.

#include <algorithm>
#include <cmath>
#include <utility>

#include "evaluate/values.hpp"

namespace tiller::detail {
namespace {

/// Puts a distance where it goes in a binding's value.
Vec2 in_lane(float amount, Part lane) {
    if (lane == Part::x) return {amount, 0};
    if (lane == Part::y) return {0, amount};
    const float one_way = std::max(amount, 0.0F) * (lane == Part::left || lane == Part::down ? -1.0F : 1.0F);
    return lane == Part::left || lane == Part::right ? Vec2{one_way, 0} : Vec2{0, one_way};
}

}  // namespace

TILLER_INLINE void Values::note_move(ControlSources& control, Vec2 distance) const {
    if (std::fabs(distance.x) > 0) control.moved[0] = eval_.now;
    if (std::fabs(distance.y) > 0) control.moved[1] = eval_.now;
}

Time Values::moved(const Source& source) const {
    const SourceState& state = sources_[source.index];
    // Only a binding can tell a gyro's turn from its noise.
    if (is_pressed(source.role) || source.role == Role::notch || (source.role == Role::gyro && state.open == 0))
        return never;
    const Moves& moves = controls_[eval_.tables->group_of[source.control]].moved;
    Time latest = -never;
    for (std::size_t axis = 0; axis < moves.size(); ++axis) {
        const bool is_own = (source.axes & (x_axis << axis)) != 0;
        if (is_own && moves[axis] != state.moved_before[axis]) latest = std::max(latest, moves[axis]);
    }
    return latest == -never ? never : latest;
}

/// The source is open.
TILLER_INLINE void Values::travel(SourceState& state, Vec2 distance) {
    const Source& source = *state.source;
    const BindingState& binding = *state.binding;
    const ActionState& action = *binding.action;
    if (is_deflection(action.type)) return push_stick(state, distance);
    const Vec2 own = source.part == Part::whole ? masked(distance, state.open)
                                                : in_lane(read_part(distance, source.part), source.lane);
    const float gain =
        action.scales.all_one() ? binding.gain : binding.gain * action.scales[scale_source(source.control)];
    builder_.add_travel(action.index, own * binding.compiled->factor * gain);
}

TILLER_NO_INLINE void Values::push_stick(SourceState& state, Vec2 distance) {
    glide();
    const float radius = std::max(state.binding->compiled->spec->radius, 1e-6F);
    state.level = clamp_length(state.level + (masked(distance, state.open) * (1 / radius)));
    refresh(*state.binding, Cause::input);
}

void Values::on_travel(const Source& source, Vec2 distance) {
    note_move(of(source.control), distance);
    if (is_open(source)) travel(sources_[source.index], distance);
}

void Values::flush_motion() {
    has_motion_ = false;
    const Vec2 distance = std::exchange(motion_, {}).counts();
    note_move(*mouse_, distance);
    for (SourceState* state = mouse_->first_open; state != nullptr; state = state->next_open) travel(*state, distance);
}

void Values::on_gyro(const GyroSample& sample) {
    for (SourceState* state = gyro_->first_open; state != nullptr; state = state->next_open) {
        const Binding& spec = *state->binding->compiled->spec;
        const Vec2 rate = spec.space == GyroSpace::player ? Vec2{sample.player_yaw, sample.local.y} : sample.local;
        const Vec2 turn = smooth_gyro(state->smoothing, rate, sample.duration, spec.smooth_below);
        if (!is_zero(sample.local)) gyro_->moved = {eval_.now, eval_.now};
        travel(*state, turn);
    }
}

void Values::on_position(Port port, ControlKey control) {
    ControlSources& sources = of(control);
    if (eval_.pointer(port).known) sources.moved = {eval_.now, eval_.now};
    for (const SourceState* state = sources.first_open; state != nullptr; state = state->next_open)
        builder_.set_pointer(state->source->action, eval_.pointer(port));
}

}  // namespace tiller::detail
