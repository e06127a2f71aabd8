#include "evaluate/evaluator.hpp"

#include <algorithm>
#include <variant>

namespace tiller::detail {

TILLER_RARE Evaluator::Evaluator(std::shared_ptr<const Tables> tables, const World& world, Alarm& alarm,
                                 std::size_t event_capacity)
    : eval_{std::move(tables), &world, &alarm}, builder_(event_capacity) {
    make_room();
}

TILLER_RARE void Evaluator::make_room() {
    const Tables& tables = *eval_.tables;
    eval_.actions.levels.resize(tables.actions.size());
    state_.reset(tables);
    builder_.grow(tables.action_list);
    feed_.make_room_for(tables);
    cursor_.make_room_for(tables);
}

TILLER_RARE void Evaluator::start_like(const Evaluator& other, Time now) {
    restart(now);
    eval_.devices.set_like(other.eval_.devices);
    eval_.cursor = other.eval_.cursor;
    values_.copy_scales(other.values_);
    for (const ContextId context : other.router_.stack()) router_.push(context);
    router_.withhold(other.router_.withheld());
    for (Index action = 0; action < eval_.tables->actions.size(); ++action) {
        buttons_.set_latch(action, other.buttons_.latch(action), {});
    }
    feed_.drain([this](const ActionFeed::Change& change) { deliver({change.action, change.level, false}); });
    presses_.adopt();
    reroute();
    settle();
}

void Evaluator::run_until(Time time) {
    run_due_timers(time);
    set_time(time);
}

void Evaluator::run_before(Time end) {
    if (eval_.now < end) run_due_timers(end - Time{1});
    set_time(end);
}

void Evaluator::run_due_timers(Time time) {
    // A filter that never comes to rest must not cost a sample for each millisecond of a night's sleep.
    constexpr int most_samples = 4096;
    for (int samples = 0; next_timer() <= time;) {
        const Time next = samples < most_samples ? next_timer() : std::min(presses_.next_timer(), time);
        samples += presses_.next_timer() > next ? 1 : 0;
        set_time(std::max(eval_.now, next));
        if (values_.next_wake() <= eval_.now) values_.wake();
        if (presses_.next_timer() <= eval_.now) presses_.fire_timers(time);
        settle();
    }
}

void Evaluator::set_time(Time time) {
    eval_.now = time;
    if (!cursor_.moving()) return;
    const bool is_due = cursor_.next_wake() <= eval_.now;
    cursor_.advance();
    if (!is_due) return;
    presses_.watch_pointer();
    settle();
}

TILLER_NO_INLINE void Evaluator::drain_feed() {
    feed_.drain([this](const ActionFeed::Change& change) { deliver(change); });
}

void Evaluator::deliver(const ActionFeed::Change& change) {
    const CompiledAction& action = eval_.tables->actions[change.action];
    eval_.actions.levels[change.action] = {.value = change.level, .state = Level::State::known};
    if (action.type == ActionType::position) return cursor_.set_speed(change.action, change.level);
    for (const Index scaled : action.scales) values_.rescale(scaled);
    if (!action.is_control) return;
    const ControlKey control = key_of_action(change.action);
    change.by_player ? move_control(action_port, control) : find_control(action_port, control, Ending::cancelled);
}

void Evaluator::on_press(Port port, ControlKey control) {
    presses_.press(port, control);
    settle_routing(control);
    settle();
}

void Evaluator::on_release(Port port, ControlKey control) {
    presses_.release(port, control);
    settle_routing(control);
    settle();
}

TILLER_NO_INLINE void Evaluator::on_gravity(Port port) {
    for (const Control sensor : {pad::accel, pad::tilt}) on_level(port, key_of(sensor));
}

TILLER_NO_INLINE void Evaluator::move_presses(Port port, ControlKey control) {
    presses_.move(port, control);
    settle_routing(control);
}

void Evaluator::find_control(Port port, ControlKey control, Ending ending) {
    presses_.end_slack(port, control, ending);
    presses_.adopt();
    reroute();
    values_.find_again(eval_.tables->streamed(control));
}

void Evaluator::on_found(Port port, ControlKey control, Ending ending) {
    find_control(port, control, ending);
    settle();
}

void Evaluator::on_travel(const Entry& entry) {
    const bool is_motion = entry.type == EntryType::motion;
    const Vec2 travel = is_motion ? entry.distance.counts() : entry.value;
    if (is_motion && !eval_.tables->motion_is_ordered) {
        values_.add_motion(entry.distance);
    } else {
        for (const Source* source : eval_.tables->streamed(entry.control)) {
            source->role == Role::notch ? presses_.turn(*source, entry.port, travel)
                                        : values_.on_travel(*source, travel);
        }
    }
    if (is_motion && eval_.world->pointer_locked) presses_.watch_pointer(travel);
    settle();
}

void Evaluator::on_pointer_moved(Port port) {
    cursor_.on_pointer_moved();
    values_.on_position(port, key_of(port == mouse_port ? mouse::position : touch::position));
    if (!eval_.tables->watches_pointer) return;
    presses_.watch_pointer();
    settle();
}

void Evaluator::on_window_changed() {
    cursor_.show();
    const Port port = eval_.world->latest_pointer;
    if (eval_.devices.has(port))
        values_.on_position(port, key_of(port == mouse_port ? mouse::position : touch::position));
}

void Evaluator::on_cancel(Port port, ControlKey control) {
    presses_.cancel(port, control);
    on_found(port, control, Ending::cancelled);
}

TILLER_RARE void Evaluator::on_attach(Port port, bool owned) {
    if (!owned && !eval_.devices.has(port)) return;
    eval_.devices.set(port, owned);
    owned ? presses_.adopt() : presses_.cancel(port);
    if (!owned) values_.on_device_lost(eval_.device(port).attachment.kind);
    reroute();
    values_.find_again(eval_.tables->streams);
    settle();
}

void Evaluator::apply(const ReaderCommand& command) {
    std::visit([this](const auto& it) { handle(it); }, command);
    if (!std::holds_alternative<SetScale>(command)) reroute();
    settle();
}

void Evaluator::handle(const SetScale& command) {
    values_.set_scale(command.action.index, command.source, command.factor);
}

void Evaluator::handle(const PushContext& command) {
    router_.push(command.context);
    note_new_stack();
}

void Evaluator::handle(const PopContext& command) {
    router_.pop(command.context);
    buttons_.cancel_latches(command.context.index);
    note_new_stack();
}

void Evaluator::handle(const SetToggle& command) {
    buttons_.set_latch(command.action.index, {command.on, command.context.index}, {});
}

void Evaluator::handle(const Leave& /*command*/) {
    buttons_.cancel_latches(no_index);
}

void Evaluator::handle(const Withheld& command) {
    router_.withhold(command);
    replayable_from_ = eval_.now;
}

TILLER_RARE void Evaluator::handle(const std::shared_ptr<const Tables>& tables) {
    buttons_.keep_for(*tables);
    presses_.keep_for(*tables);
    values_.flush();
    values_.glide();
    for (const Index action : eval_.tables->read_actions) {
        if (eval_.tables->actions[action].moves_cursor) feed_.post({action, {}});
    }
    const std::vector<Values::Kept> kept = values_.keep_for(*tables, state_);
    if (std::ranges::all_of(kept, [](const Values::Kept& it) { return it.filters.empty(); }))
        replayable_from_ = eval_.now;
    eval_.tables = tables;
    make_room();
    router_.reset();
    presses_.reset();
    values_.reset();
    values_.freeze(kept, state_);
    presses_.adopt();
    reroute();
    values_.refresh_all();
    values_.thaw(kept);
}

void Evaluator::note_new_stack() {
    if (stack_changed_ != eval_.now)
        replayable_from_ = std::max(replayable_from_, std::exchange(stack_changed_, eval_.now));
}

void Evaluator::set_paused(bool paused) {
    router_.set_paused(paused);
    reroute();
    if (paused) values_.refresh_all();  // Ramps and flicks stop where they are.
    settle();
}

void Evaluator::reroute() {
    presses_.reroute();
    values_.reroute(eval_.tables->streams);
    values_.reroute_latches();
    buttons_.reroute();
    cursor_.show();
    static_cast<void>(presses_.take_dirty());
}

void Evaluator::reroute_for_modifiers(ControlKey control) {
    const Presses::Dirty dirty = presses_.take_dirty();
    const bool may_spoil = eval_.tables->has_exact_context && modifier_key(control) != 0;
    if (dirty == Presses::Dirty::nothing && !may_spoil) return;
    if (dirty == Presses::Dirty::everything) presses_.reroute();
    values_.reroute(eval_.tables->gated_streams);
}

void Evaluator::restart(Time time) {
    eval_.now = time;
    builder_.restart(time);
}

void Evaluator::snapshot_presses(Snapshot& snapshot) const {
    const Tables& tables = *eval_.tables;
    std::vector<bool> under_way(tables.bindings.size());
    for (const ActivePress& press : presses_.all()) {
        // A press that is hidden, or that follows another, is only so because of what came before it.
        if (press.lingering || press.second || !press.matched) under_way[press.source->binding->index] = true;
        // One that fires later, or again, tells where the pointer was when it went down.
        if (!press.started || !press.pointer.known || press.pointer == eval_.pointer(press.port)) continue;
        snapshot.add(press.since, DeviceHandle::mouse, mouse::position,
                     {press.pointer.window.x, press.pointer.window.y});
    }
    for (const Source& source : tables.sources) {
        if (presses_.remembers(source) || !state_.is_fresh(tables, *source.binding))
            under_way[source.binding->index] = true;
    }
    for (const Source& source : tables.sources) {
        if (under_way[source.binding->index]) snapshot.ask_for_history(source.control, replayable_from_);
    }
}

void Evaluator::snapshot_latches(Snapshot& snapshot, Player player) const {
    const Tables& tables = *eval_.tables;
    // The presses in the snapshot may flip a latch, so even "off" needs saying.
    std::vector<bool> pressed(tables.actions.size());
    for (const ActivePress& press : presses_.all()) pressed[press.source->action] = true;
    for (const Source& source : tables.sources) {
        if (snapshot.history_since(source.control) != never) pressed[source.action] = true;
    }
    for (Index action = 0; action < tables.actions.size(); ++action) {
        if (tables.actions[action].type != ActionType::button) continue;
        const Buttons::Latch& latch = buttons_.latch(action);
        const SetToggle toggle{{{action}}, latch.on, player, {latch.context}};
        if (latch.on) snapshot.add(builder_.data().buttons[action].pressed_at, toggle);
        if (!pressed[action]) continue;
        for (const Time time : {snapshot.now() - Time{1}, snapshot.now()}) snapshot.add(time, toggle);
    }
}

}  // namespace tiller::detail
