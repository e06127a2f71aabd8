#include "input/core.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "tiller/fields.hpp"
#include "tiller/profile_fields.hpp"

namespace tiller::detail {
namespace {

bool is_coordinate(Vec2 position) {
    return std::fabs(position.x) <= Distance::most && std::fabs(position.y) <= Distance::most;
}

}  // namespace

Core::Core(const Profile& profile, const InputOptions& options)
    : profiles(profile),
      timeline(profiles.tables(), options.event_capacity, observers, counters),
      devices(timeline, profiles.catalog(), profiles.named_joysticks()),
      seats(devices, profile.players),
      intake(timeline, devices, seats, observers, counters),
      calibrations(timeline, devices, intake, observers),
      rumbler(devices, seats, profile.players),
      stacks(static_cast<std::size_t>(profile.players)),
      published_(stacks.size(), profiles.tables()) {
    publish_tables(When::latest);
    for (const std::string& name : profiles.first().start) {
        const auto index = std::ranges::find(profile.contexts, name, &Context::name) - profile.contexts.begin();
        apply(When::latest, PushContext{{static_cast<Index>(index)}});
    }
    timeline.start();
}

Player Core::one(Player player) const {
    if (knows(player)) return player;
    fail("there is no player " + std::to_string(player.number()) + ": they count from 1 to the profile's `players`");
}

std::uint16_t Core::bits(Player player) const {
    if (player == every_player) return static_cast<std::uint16_t>((1U << stacks.size()) - 1);
    return knows(player) ? bit(player) : 0;
}

void Core::push_new_motion(const Event& event) {
    if (!routine().start_motion(event)) push_with_care(event);
}

void Core::push_other(const Event& event) {
    if (!routine().take(event)) push_with_care(event);
}

void Core::push_with_care(const Event& event) {
    if (!observers.empty() && event.device == DeviceHandle::mouse && event.control.index <= mouse::forward.index &&
        event.value.x >= 0.5F) {
        timeline.stamp(event.time);
        const Vec3 at = devices[mouse_port][key_of(mouse::position)].raw;
        ask_ui({at.x, at.y});
    }
    intake.push(event);
}

/// A UI learns only a frame later where the pointer is, which is too late for a tap or a click in mid-move.
void Core::ask_ui(Vec2 position) {
    if (const auto wanted = observers.want_press(position))
        apply(When::latest, CaptureForUi{ui.keyboard, *wanted, ui.pad});
}

void Core::watch(Observer& observer, Recorder* recorder) {
    observers.add(observer, recorder);
    intake.forget_routine();
}

void Core::update_mute() {
    apply(When::latest, Mute{muted_by_game || !interruptions.empty()});
}

void Core::tell_interruptions() {
    for (std::size_t index = interruptions.size(); index-- > 0;) interruptions[index]->after_frame();
}

void Core::apply(When when, const Change& change) {
    intake.forget_routine();
    if (!std::visit([&](const auto& it) { return take(when, it); }, change)) ++counters.dropped;
}

void Core::announce(When when, const Change& change) const {
    observers.tell_change(timeline.time_of(when), change, when == When::end_of_step);
}

DeviceHandle Core::connect(const DeviceInfo& info) {
    const Port port = devices.connect(info);
    if (port == Devices::no_port) {
        ++counters.dropped;
        return DeviceHandle::none;
    }
    announce(When::latest, Connect{devices[port].handle, info});
    intake.admit(port);
    seats.on_connect(port);
    calibrations.on_connect(port);
    return devices[port].handle;
}

bool Core::take(When /*when*/, const Connect& change) {
    connect(change.info);
    return true;
}

bool Core::take(When when, const Disconnect& change) {
    const Port port = devices.port_of(change.device);
    if (port < builtin_ports || port == Devices::no_port) return false;
    announce(when, change);
    for (int number = 1; number <= profiles.players(); ++number) {
        if (seats.in_use(Player{number}) == port) rumbler.stop(bit(Player{number}));
    }
    seats.on_disconnect(port);
    devices.disconnect(port);
    return true;
}

bool Core::set_condition(const Change& change, bool Intake::Conditions::* condition, bool on) {
    Intake::Conditions conditions = intake.conditions();
    if (std::exchange(conditions.*condition, on) == on) return false;
    announce(When::latest, change);
    intake.set_conditions(conditions);
    return true;
}

bool Core::take(When /*when*/, const Focus& change) {
    if (!set_condition(change, &Intake::Conditions::focused, change.focused)) return true;
    devices.notify({change.focused ? NoticeType::focus_gained : NoticeType::focus_lost});
    if (!change.focused) rumbler.stop(bits(every_player));
    return true;
}

bool Core::take(When /*when*/, const Mute& change) {
    set_condition(change, &Intake::Conditions::muted, change.on);
    return true;
}

bool Core::take(When /*when*/, const AllowBackground& change) {
    set_condition(change, &Intake::Conditions::background, change.on);
    return true;
}

bool Core::take(When when, const PointerLock& change) {
    if (std::exchange(pointer_locked, change.locked) != change.locked) announce(when, change);
    return true;
}

bool Core::take(When when, const Resize& change) {
    // A minimised window may report no size, which says nothing of where things are in it.
    if (change.size == window || change.size.x == 0 || change.size.y == 0) return true;
    if (!is_coordinate(change.size) || change.size.x < 1 || change.size.y < 1) return false;
    announce(when, change);
    window = change.size;
    timeline.append(EntryType::resize, mouse_port).value = {window.x, window.y};
    return true;
}

bool Core::take(When when, const Touch& change) {
    if (!is_coordinate(change.position) || change.phase > TouchPhase::cancel) return false;
    if (change.phase == TouchPhase::down) ask_ui(change.position);
    announce(when, change);
    intake.touch(change, profiles.of().touch, window);
    return true;
}

bool Core::take(When when, const KeyboardLayout& change) {
    if (change == profiles.layout()) return true;
    announce(when, change);
    profiles.set_layout(change);
    publish_tables(when);
    return true;
}

template <class StackChange, class Edit>
bool Core::edit_stacks(When when, const StackChange& change, Edit edit) {
    const std::uint16_t players = bits(change.player);
    if (players == 0 || change.context.index >= profiles.of().contexts.size()) return false;
    announce(when, change);
    for (std::size_t index = 0; index < stacks.size(); ++index) {
        if (((players >> index) & 1U) == 0) continue;
        Stack& stack = stacks[index];
        if (stack.changed_at != timeline.time_of(when)) stack.before = stack.contexts;
        stack.changed_at = timeline.time_of(when);
        edit(stack.contexts);
    }
    timeline.command(when, players, change);
    return true;
}

bool Core::take(When when, const PushContext& change) {
    return edit_stacks(when, change, [&](std::vector<ContextId>& stack) { push_onto(stack, change.context); });
}

bool Core::take(When when, const PopContext& change) {
    return edit_stacks(when, change, [&](std::vector<ContextId>& stack) { std::erase(stack, change.context); });
}

bool Core::take(When when, const SetToggle& change) {
    const std::vector<Action>& actions = profiles.of().actions;
    if (bits(change.player) == 0 || change.action.index >= actions.size()) return false;
    if (actions[change.action.index].type != ActionType::button) return false;
    announce(when, change);
    timeline.command(when, bits(change.player), change);
    return true;
}

bool Core::take(When when, const CaptureForUi& change) {
    if (change == ui) return true;
    announce(when, change);
    ui = change;
    withhold(when);
    return true;
}

bool Core::take(When when, const Enable& change) {
    if (static_cast<std::size_t>(change.kind) >= profiles.catalog().kind_count()) return false;
    Intake::Conditions conditions = intake.conditions();
    if (((conditions.disabled & bit(change.kind)) == 0) == change.on) return true;
    announce(when, change);
    conditions.disabled ^= bit(change.kind);
    intake.set_conditions(conditions);
    withhold(when);
    return true;
}

void Core::withhold(When when) {
    Kinds for_ui = 0;
    if (ui.keyboard) for_ui |= bit(DeviceKind::keyboard);
    if (ui.mouse) for_ui |= bit(DeviceKind::mouse) | bit(DeviceKind::touch);
    if (ui.pad) for_ui |= bit(DeviceKind::pad);
    timeline.command(when, bits(every_player), Withheld{for_ui, intake.conditions().disabled});
}

bool Core::take(When when, const AllowJoining& change) {
    if (change.on != seats.joining()) announce(when, change);
    seats.allow_joining(change.on);
    return true;
}

bool Core::take(When when, const Assign& change) {
    const Port port = devices.port_of(change.device);
    if (port == Devices::no_port || !knows(change.player)) return false;
    announce(when, change);
    seats.assign(port, change.player, change.shared);
    return true;
}

bool Core::take(When when, const Leave& change) {
    if (!knows(change.player)) return false;
    announce(when, change);
    seats.leave(change.player);
    rumbler.stop(bit(change.player));
    timeline.command(when, bit(change.player), change);
    return true;
}

bool Core::take(When when, const Calibrate& change) {
    const Port port = devices.port_of(change.device);
    if (port == Devices::no_port || devices[port].attachment.kind != DeviceKind::pad) return false;
    if (!validate(change.calibration).empty()) return false;
    announce(when, change);
    calibrations.set(port, change.calibration);
    return true;
}

bool Core::take(When when, const UseProfile& change) {
    return change.profile && bits(change.player) != 0 && use_profile(when, change).empty();
}

Errors Core::use_profile(When when, const UseProfile& change) {
    const std::size_t joysticks = profiles.named_joysticks().size();
    Errors errors = profiles.use(*change.profile, bits(change.player));
    if (!errors.empty()) return errors;
    announce(when, change);
    publish_tables(when);
    if (profiles.named_joysticks().size() != joysticks) devices.rename_joysticks();
    return errors;
}

void Core::publish_tables(When when) {
    bool motion_merges = true;
    for (int number = 1; number <= profiles.players(); ++number) {
        const Player player{number};
        const std::shared_ptr<const Tables>& tables = profiles.tables(player);
        motion_merges = motion_merges && tables->motion_merges;
        stacks[player.index()].contexts.reserve(tables->profile->contexts.size());
        stacks[player.index()].before.reserve(tables->profile->contexts.size());
        if (std::exchange(published_[player.index()], tables) != tables) timeline.command(when, bit(player), tables);
    }
    timeline.allow_merging(motion_merges);
}

}  // namespace tiller::detail
