#include <algorithm>
#include <optional>

#include "input.hpp"

using namespace tiller;
using namespace tiller::detail::capi;

namespace {

struct FixedStepsObject : PartOfInput {
    static constexpr Kind kind{"TillerFixedSteps"};

    /// C++'s `for` over `due()`, kept between calls.
    struct Loop {
        Loop(FixedSteps& steps, std::uint32_t in_frame) : due(steps.due()), at(due.begin()), frame(in_frame) {}

        FixedSteps::Due due;
        FixedSteps::Due::Iterator at;
        std::uint32_t frame;
    };

    FixedStepsObject(InputObject& of, int rate, Time catch_up, Time patience)
        : PartOfInput(of), steps(input.fixed_steps(rate, catch_up)) {
        steps.set_patience(patience);
    }

    [[nodiscard]] bool in_loop() const { return loop && loop->frame == whole.frame_serial(); }

    FixedSteps steps;
    std::optional<Loop> loop;
    std::uint32_t serial = 0;  // Of the step that it gave last.
};

/// A call on a step.
class StepCall : public Call {
public:
    StepCall(const char* function, TillerStep given) : Call(function), anyone(given.player == TILLER_EVERY_PLAYER) {
        if (given.reader == 0) fail(TILLER_ERROR_ID, "this TillerStep is null");
        const Step* first = ok() ? first_side(given) : nullptr;
        if (first == nullptr) fail(TILLER_ERROR_ID, "this TillerStep is stale: a later frame or step has come");
        const Player player = anyone ? Player{} : one_player(*this, input, given.player);
        if (first != nullptr) step = &first->player(player);
    }

    template <class Handle>
    Handle action(TillerAction given) {
        return {action_of(*this, input, given, {Handle::type})};
    }

    bool of_one_player() { return require(!anyone, "only buttons, axes and vectors can be read of anyone"); }

    InputObject* input = nullptr;
    const Step* step = nullptr;
    bool anyone;

private:
    const Step* first_side(TillerStep given) {
        if (look_up(given.reader, FixedStepsObject::kind) == nullptr) {
            input = find<InputObject>(given.reader);
            return ok() && input->frame_serial() == given.serial ? &input->input.last_frame() : nullptr;
        }
        const auto* reader = find<FixedStepsObject>(given.reader);
        if (!ok() || !reader->in_loop() || reader->serial != given.serial) return nullptr;
        input = &reader->whole;
        return &*reader->loop->at;
    }
};

TillerPointer to_c(const Pointer& pointer) {
    return {{pointer.window.x, pointer.window.y}, {pointer.unit.x, pointer.unit.y}, pointer.known, pointer.inside};
}

}  // namespace

TillerStep tiller::detail::capi::last_frame_of(Object& input) {
    return {input.id, static_cast<InputObject&>(input).frame_serial(), 1};
}

TillerStep tiller_input_last_frame(TillerInput input) {
    const CallOn<InputObject> call{__func__, input.id};
    return call.ok() ? last_frame_of(*call.object()) : TillerStep{};
}

TillerButton tiller_step_button(TillerStep step, TillerAction action) {
    StepCall call{__func__, step};
    const auto button = call.action<Button>(action);
    if (!call.ok()) return {};
    const ButtonState state = call.anyone ? call.step->anyone(button) : (*call.step)[button];
    return {state.pressed(),  state.released(), state.cancelled(), state.held(),         state.presses(),
            state.releases(), state.cancels(),  state.progress(),  to_c(state.pointer())};
}

float tiller_step_axis(TillerStep step, TillerAction action) {
    StepCall call{__func__, step};
    const auto axis = call.action<Axis>(action);
    if (!call.ok()) return 0;
    return call.anyone ? call.step->anyone(axis) : (*call.step)[axis];
}

TillerVec2 tiller_step_vector(TillerStep step, TillerAction action) {
    StepCall call{__func__, step};
    const auto vector = call.action<Vector>(action);
    if (!call.ok()) return {};
    return to_c(call.anyone ? call.step->anyone(vector) : (*call.step)[vector]);
}

float tiller_step_amount(TillerStep step, TillerAction action) {
    StepCall call{__func__, step};
    const auto amount = call.action<Amount>(action);
    return call.of_one_player() ? (*call.step)[amount] : 0;
}

TillerVec2 tiller_step_motion(TillerStep step, TillerAction action) {
    StepCall call{__func__, step};
    const auto motion = call.action<Motion>(action);
    return call.of_one_player() ? to_c((*call.step)[motion]) : TillerVec2{};
}

TillerPointer tiller_step_position(TillerStep step, TillerAction action) {
    StepCall call{__func__, step};
    const auto position = call.action<Position>(action);
    return call.of_one_player() ? to_c((*call.step)[position]) : TillerPointer{};
}

TillerVec2 tiller_step_mean(TillerStep step, TillerAction action) {
    StepCall call{__func__, step};
    const Vector level{action_of(call, call.input, action, {ActionType::axis, ActionType::vector})};
    return call.of_one_player() ? to_c(call.step->mean(level)) : TillerVec2{};
}

double tiller_step_held_for(TillerStep step, TillerAction action) {
    StepCall call{__func__, step};
    const auto button = call.action<Button>(action);
    return call.of_one_player() ? to_seconds(call.step->held_for(button)) : 0;
}

TillerActionEvents tiller_step_events(TillerStep step) {
    static_assert(same_number(TILLER_EVENT_MOVED, ActionEventType::moved));
    StepCall call{__func__, step};
    if (!call.of_one_player()) return {};
    return call.input->keep_list<TillerActionEvents>(call.step->events(), [&](const ActionEvent& event) {
        return TillerActionEvent{to_seconds(event.time),
                                 {{call.input->id}, event.action.index},
                                 static_cast<TillerActionEventType>(event.type),
                                 to_c(event.value)};
    });
}

float tiller_step_seconds(TillerStep step) {
    const StepCall call{__func__, step};
    return call.ok() ? call.step->seconds() : 0;
}

TillerStepInfo tiller_step_info(TillerStep step) {
    const StepCall call{__func__, step};
    if (!call.ok()) return {};
    const Step& it = *call.step;
    return {to_seconds(it.start_time()), to_seconds(it.end_time()), it.number(), it.skipped(), it.resumed(),
            it.events_dropped()};
}

TillerStep tiller_step_player(TillerStep step, int player) {
    StepCall call{__func__, step};
    step.player = one_player(call, call.input, player).number();
    return call.ok() ? step : TillerStep{};
}

TillerStep tiller_step_anyone(TillerStep step) {
    const StepCall call{__func__, step};
    step.player = TILLER_EVERY_PLAYER;
    return call.ok() ? step : TillerStep{};
}

TillerFixedSteps tiller_fixed_steps_create(TillerInput input, const TillerFixedStepsDef* def) {
    CallOn<InputObject> call{__func__, input.id};
    const TillerFixedStepsDef given = or_defaults(def);
    const Time catch_up = duration(call, given.catch_up, std::chrono::milliseconds{250});
    const Time patience = duration(call, given.patience, std::max(default_patience, catch_up));
    if (!call.require(within(given.rate, 0, 1e6), "`rate` is in steps a second, up to 1,000,000")) return {};
    const int rate = given.rate != 0 ? given.rate : 60;
    return {call.create<FixedStepsObject>(call.object(), *call.object(), rate, catch_up, patience)};
}

void tiller_fixed_steps_destroy(TillerFixedSteps steps) {
    Call{__func__}.destroy(steps.id, FixedStepsObject::kind);
}

bool tiller_fixed_steps_next(TillerFixedSteps steps, TillerStep* step) {
    CallOn<FixedStepsObject> call{__func__, steps.id};
    if (step != nullptr) *step = {};
    if (!call.given(step, "step")) return false;
    if (call->in_loop()) {
        ++call->loop->at;
    } else {
        call->loop.emplace(call->steps, call->whole.frame_serial());
    }
    if (call->loop->at == FixedSteps::Due::end()) {
        call->loop.reset();
        return false;
    }
    *step = {steps.id, ++call->serial, 1};
    return true;
}

bool tiller_fixed_steps_set_paused(TillerFixedSteps steps, bool paused) {
    const CallOn<FixedStepsObject> call{__func__, steps.id};
    if (call.ok()) paused ? call->steps.pause() : call->steps.resume();
    return call.ok();
}

bool tiller_fixed_steps_set_time_scale(TillerFixedSteps steps, float scale) {
    CallOn<FixedStepsObject> call{__func__, steps.id};
    if (call.require(within(scale, 0, 100), "a time scale is from 0 to 100")) call->steps.set_time_scale(scale);
    return call.ok();
}

float tiller_fixed_steps_fraction(TillerFixedSteps steps) {
    const CallOn<FixedStepsObject> call{__func__, steps.id};
    return call.ok() ? call->steps.fraction() : 0;
}
