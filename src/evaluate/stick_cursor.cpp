#include "evaluate/stick_cursor.hpp"

#include <algorithm>

#include "evaluate/shaper.hpp"

namespace tiller::detail {

bool StickCursor::has_own_pointer() const {
    const Port port = eval_.world->latest_pointer;
    return eval_.cursor || (eval_.devices.has(port) && eval_.world->pointer(port).known);
}

void StickCursor::put_at(Vec2 place) {
    eval_.cursor = eval_.world->pointer_at(place);
    eval_.cursor->inside = true;
}

void StickCursor::set_speed(Index action, Vec2 speed) {
    advance();
    anchor_ = has_own_pointer() ? eval_.pointer(action_port).window : eval_.world->window * 0.5F;
    anchored_at_ = eval_.now;
    std::erase_if(drivers_, [action](const Driver& it) { return it.action == action; });
    if (speed != Vec2{}) drivers_.push_back({action, speed});
    advance();
}

void StickCursor::advance() {
    next_wake_ = never;
    if (!moving()) return;
    eval_.alarm->set(-never);  // It has moved on by the time of any event.
    Vec2 speed;
    for (const Driver& driver : drivers_) speed = stronger(driver.speed, speed) ? driver.speed : speed;
    put_at(anchor_ + (Vec2{speed.x, -speed.y} * static_cast<float>(to_seconds(eval_.now - anchored_at_))));
    for (const Driver& driver : drivers_) builder_.set_pointer(driver.action, *eval_.cursor);

    constexpr Time tick = std::chrono::milliseconds{1};
    if (eval_.tables->watches_pointer) next_wake_ = eval_.now - (eval_.now % tick) + tick;
}

void StickCursor::on_pointer_moved() {
    if (!moving()) eval_.cursor.reset();
}

void StickCursor::show() {
    const auto is_reached = [this](Index index) {
        const CompiledBinding& binding = eval_.tables->bindings[index];
        return binding.sources.count != 0 && eval_.tables->sources[binding.sources.first].role != Role::position &&
               router_.reaches(binding);
    };
    if (eval_.cursor) put_at(eval_.cursor->window);
    for (const Index action : eval_.tables->read_actions) {
        const CompiledAction& compiled = eval_.tables->actions[action];
        if (!compiled.moves_cursor || std::ranges::none_of(compiled.bindings, is_reached)) continue;
        if (!has_own_pointer() && eval_.world->window != Vec2{}) put_at(eval_.world->window * 0.5F);
        if (eval_.cursor) builder_.set_pointer(action, *eval_.cursor);
    }
}

}  // namespace tiller::detail
