#include "action/evaluator.hpp"

namespace tiller::detail {

Evaluator::Evaluator(std::shared_ptr<const Tables> tables, const World& world, std::size_t event_capacity)
    : scope_{std::move(tables), &world}, builder_(event_capacity) {
    builder_.grow(*scope_.tables);
}

void Evaluator::start_like(const Evaluator& other, Time now) {
    restart(now);
    scope_.slots = other.scope_.slots;
    for (const ContextId context : other.router_.stack()) router_.push(context);
    router_.withhold(other.router_.withheld());
    for (Index action = 0; action < scope_.tables->actions.size(); ++action) {
        buttons_.set_latch(action, other.buttons_.latch(action), {});
    }
    holds_.adopt();
    reroute();
}

void Evaluator::run_due_timers(Time time) {
    while (next_timer() <= time) {
        scope_.now = std::max(scope_.now, next_timer());
        values_.glide();
        if (values_.next_wake() <= scope_.now) values_.wake();
        if (holds_.next_timer() <= scope_.now) holds_.fire_timers(time);
    }
}

void Evaluator::on_button(const Entry& entry) {
    if (entry.type == EntryType::press) {
        holds_.press(entry.slot, entry.control);
    } else {
        holds_.release(entry.slot, entry.control);
    }
    if (scope_.tables->has_exact_context && modifier_key(entry.control) != 0) {
        values_.reroute(scope_.tables->gated_streams, Occasion::input);
    }
    settle_routing();
}

void Evaluator::on_level(Slot slot, ControlKey control, Axes moved) {
    if (!scope_.tables->pressed(control).empty()) {
        holds_.move(slot, control, scope_.device(slot)[control]);
        settle_routing();
    }
    values_.on_level(control, moved, Occasion::input);
}

void Evaluator::on_travel(const Entry& entry) {
    for (const Index source : scope_.tables->streamed(entry.control)) {
        if (scope_.source(source).role == Role::notch) {
            holds_.turn(source, entry.slot, entry.distance);
        } else {
            values_.on_travel(source, entry.distance);
        }
    }
}

void Evaluator::on_cancel(Slot slot, std::optional<ControlKey> control) {
    holds_.cancel(slot, control);
    reroute();
    if (control) values_.on_level(*control, x_axis | y_axis, Occasion::reset);
}

void Evaluator::on_attach(Slot slot, bool owned) {
    const std::uint64_t device = std::uint64_t{1} << slot;
    std::uint64_t& slots = scope_.slots[static_cast<std::size_t>(scope_.device(slot).attachment.kind)];
    if (!owned && (slots & device) == 0) return;
    slots = owned ? slots | device : slots & ~device;
    if (owned) {
        holds_.adopt();
        reroute();
    } else {
        on_cancel(slot, std::nullopt);
    }
    values_.take_levels(scope_.device(slot));
}

void Evaluator::obey(const Order& order) {
    if (const auto* push = std::get_if<PushContext>(&order)) {
        router_.push(push->context);
    } else if (const auto* pop = std::get_if<PopContext>(&order)) {
        router_.pop(pop->context);
        buttons_.cancel_latches(pop->context.index);
    } else if (const auto* toggle = std::get_if<SetToggle>(&order)) {
        buttons_.set_latch(toggle->action.index, {toggle->on, toggle->context.index}, {});
    } else if (std::holds_alternative<Leave>(order)) {
        buttons_.cancel_latches(no_index);
    } else if (const auto* withheld = std::get_if<Withheld>(&order)) {
        router_.withhold(*withheld);
    } else if (const auto* tables = std::get_if<std::shared_ptr<const Tables>>(&order)) {
        use(*tables);
    }
    reroute();
}

void Evaluator::use(std::shared_ptr<const Tables> tables) {
    buttons_.carry_over(*tables);
    holds_.carry_over(*tables);
    values_.flush();
    scope_.tables = std::move(tables);
    builder_.grow(*scope_.tables);
    router_.reset();
    holds_.reset();
    values_.reset();
    holds_.adopt();
    reroute();
    values_.refresh_all();
}

void Evaluator::set_paused(bool paused) {
    router_.set_paused(paused);
    reroute();
    if (paused) values_.refresh_all();  // Ramps and flicks stop where they are.
}

void Evaluator::reroute() {
    holds_.reroute();
    values_.reroute(scope_.tables->streams, Occasion::reset);
    static_cast<void>(holds_.take_upset());
}

void Evaluator::settle_routing() {
    const Holds::Upset upset = holds_.take_upset();
    if (upset == Holds::Upset::nothing) return;
    if (upset == Holds::Upset::everything) holds_.reroute();
    values_.reroute(scope_.tables->gated_streams, Occasion::input);
}

void Evaluator::restart(Time time) {
    scope_.now = time;
    builder_.restart(time);
}

void Evaluator::finish(const StepTiming& timing) {
    catch_up(timing.end);
    values_.flush();
    if (scope_.tables->has_holds) holds_.report_progress(builder_);
    builder_.finish(timing);
}

}  // namespace tiller::detail
