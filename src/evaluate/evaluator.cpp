#include "evaluate/evaluator.hpp"

namespace tiller::detail {

Evaluator::Evaluator(std::shared_ptr<const Tables> tables, const World& world, std::size_t event_capacity)
    : scope_{std::move(tables), &world}, builder_(event_capacity) {
    builder_.grow(*scope_.tables);
}

void Evaluator::start_like(const Evaluator& other, Time now) {
    restart(now);
    scope_.ports = other.scope_.ports;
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

void Evaluator::run_and_glide(Time time, Time last_timer) {
    if (last_timer >= scope_.now) run_timers(last_timer);
    scope_.now = time;
    values_.glide();
}

void Evaluator::on_found(ControlKey control) {
    holds_.adopt();
    reroute();
    values_.take_level(control);
}

void Evaluator::on_travel(const Entry& entry) {
    const Vec2 travel = entry.type == EntryType::motion ? entry.distance.counts() : Vec2{entry.value.x, entry.value.y};
    for (const Index index : scope_.tables->streamed(entry.control)) {
        const Source& source = scope_.source(index);
        if (source.role == Role::notch) {
            holds_.turn(index, entry.port, travel);
        } else {
            values_.on_travel(index, travel);
        }
    }
}

void Evaluator::on_cancel(Port port, std::optional<ControlKey> control) {
    holds_.cancel(port, control);
    reroute();
    if (control) values_.take_level(*control);
}

void Evaluator::on_attach(Port port, bool owned) {
    const std::uint64_t device = std::uint64_t{1} << port;
    std::uint64_t& ports = scope_.ports[static_cast<std::size_t>(scope_.device(port).attachment.kind)];
    if (!owned && (ports & device) == 0) return;
    ports = owned ? ports | device : ports & ~device;
    if (owned) {
        holds_.adopt();
        reroute();
    } else {
        on_cancel(port, std::nullopt);
    }
    values_.take_levels(scope_.device(port));
}

void Evaluator::apply(const ReaderCommand& order) {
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
    values_.reroute(scope_.tables->streams, Cause::reset);
    static_cast<void>(holds_.take_upset());
}

void Evaluator::settle_routing(ControlKey control) {
    const Holds::Dirty upset = holds_.take_upset();
    const bool may_spoil = scope_.tables->has_exact_context && modifier_key(control) != 0;
    if (upset == Holds::Dirty::nothing && !may_spoil) return;
    if (upset == Holds::Dirty::everything) holds_.reroute();
    values_.reroute(scope_.tables->gated_streams, Cause::input);
}

/// A hold that fires later, or again, tells where the pointer was at its press.
void Evaluator::snapshot_presses(Snapshot& snapshot) const {
    for (const Hold& hold : holds_.all()) {
        if (hold.due == never || hold.pointer.window == Vec2{}) continue;
        snapshot.add(hold.since, DeviceHandle::mouse, mouse::position, {hold.pointer.window.x, hold.pointer.window.y});
    }
}

void Evaluator::snapshot_latches(Snapshot& snapshot, Player player) const {
    const Tables& tables = *scope_.tables;
    for (Index action = 0; action < tables.actions.size(); ++action) {
        const Buttons::Latch& latch = buttons_.latch(action);
        // A toggle whose key is still held is flipped by that press, so even "off" needs saying.
        const bool held = std::ranges::any_of(holds_.all(), [&](const Hold& hold) {
            const CompiledBinding& binding = tables.bindings[tables.sources[hold.source].binding];
            return binding.action == action && binding.on == On::toggle;
        });
        const SetToggle toggle{{{action}}, latch.on, player, {latch.context}};
        if (latch.on) snapshot.add(StepAccess::data(builder_.step()).buttons[action].pressed_at, toggle);
        if (held) snapshot.add(snapshot.now(), toggle);
    }
}

void Evaluator::restart(Time time) {
    scope_.now = time;
    builder_.restart(time);
}

}  // namespace tiller::detail
