#include "input/snapshot.hpp"

#include <algorithm>
#include <variant>

namespace tiller::detail {
namespace {

/// Collects the history out of order, and tells it in order.
class History {
public:
    explicit History(Core& core) : core_(core), now_(core.timeline.latest()) {}

    void tell(Observer& observer) {
        add_setting();
        for (int number = 1; number <= core_.profiles.players(); ++number) add_player(Player{number});
        add_pointers_of_holds();
        for (const Port port : core_.devices.ports()) add_device(port);
        add_pointers();
        for (int number = 1; number <= core_.profiles.players(); ++number) add_latches(Player{number});
        add_conditions();

        std::ranges::stable_sort(items_, {}, &Item::time);
        for (const Item& item : items_) {
            if (const auto* event = std::get_if<Event>(&item.what)) observer.on_event(*event);
            if (const auto* change = std::get_if<Change>(&item.what)) observer.on_change(item.time, *change);
        }
    }

private:
    struct Item {
        Time time{};
        std::variant<Event, Change> what{};
    };

    void add(Time time, Change change) { items_.push_back({std::min(time, now_), std::move(change)}); }
    void add(Time time, DeviceHandle device, Control control, Vec3 value) {
        time = std::min(time, now_);
        items_.push_back({time, Event{time, device, control, value}});
    }

    void add_setting() {
        add({}, core_.profiles.layout());
        if (core_.window != Vec2{}) add({}, Resize{core_.window});
        if (core_.profiles.players() > 1) add({}, AllowJoining{false});  // Seats are given by hand here.
        if (core_.pointer_locked) add({}, PointerLock{true});
        if (core_.ui != CaptureForUi{}) add({}, core_.ui);
        for (std::size_t index = 0; index < core_.profiles.catalog().kind_count(); ++index) {
            const auto kind = static_cast<DeviceKind>(index);
            if ((core_.intake.conditions().disabled & bit(kind)) != 0) add({}, Enable{kind, false});
        }
    }

    void add_player(Player player) {
        const Profile& first = core_.profiles.first();
        if (core_.profiles.of(player) != first) add({}, UseProfile{core_.profiles.tables(player)->profile, player});

        // The stack before its last change says which of the older presses are still good.
        std::vector<ContextId> stack;
        for (const std::string& name : first.start) {
            const auto index = std::ranges::find(first.contexts, name, &Context::name) - first.contexts.begin();
            push_onto(stack, {static_cast<Index>(index)});
        }
        const Stack& history = core_.stacks[player.index()];
        if (history.changed_at > Time{}) restack(stack, history.before, {}, player);
        restack(stack, history.contexts, history.changed_at, player);

        for (const Device& device : core_.seats[player].unplugged) {
            if (core_.profiles.players() == 1) continue;
            add({}, Connect{device.handle, device});
            add({}, Assign{device.handle, player});
            unplugged_.push_back(device.handle);
        }
    }

    void restack(std::vector<ContextId>& stack, const std::vector<ContextId>& wanted, Time time, Player player) {
        const auto [different, first_new] = std::ranges::mismatch(stack, wanted);
        std::for_each(first_new, wanted.end(), [&](ContextId context) { add(time, PushContext{context, player}); });
        std::for_each(different, stack.end(), [&](ContextId context) {
            if (std::ranges::count(wanted, context) == 0) add(time, PopContext{context, player});
        });
        stack = wanted;
    }

    void add_device(Port port) {
        DeviceState& device = core_.devices[port];
        const Device& info = core_.devices.info(port);
        if (port >= builtin_ports) add(device.connected_at, Connect{device.handle, info});
        for (int number = 1; number <= core_.profiles.players() && core_.profiles.players() > 1; ++number) {
            if (info.drives(Player{number}) && port != mouse_port)
                add(device.connected_at, Assign{device.handle, Player{number}, true});
        }
        if (info.kind == DeviceKind::pad) {
            // The search for a gyro's bias starts again here, as it will in the replay.
            device.gyro = {device.gyro.bias, device.gyro.known};
            const Calibration calibration = core_.calibrations.get(port);
            if (calibration != Calibration{}) add(device.connected_at, Calibrate{device.handle, calibration});
        }
        if (port == touch_port) return add_contacts();
        for (const Control control : core_.profiles.catalog().controls(info.kind)) add_control(device, control);
    }

    void add_control(const DeviceState& device, Control control) {
        const ControlState& state = device[key_of(control)];
        if (state.type == ControlType::cross) {
            for (const Part part : {Part::up, Part::down, Part::left, Part::right}) {
                add_held(device, control[part], device[key_of_button(control[part])]);
            }
        } else if (state.type == ControlType::accel) {
            if (device.up != Vec3{}) add(state.since, device.handle, control, device.up);
        } else if (state.type != ControlType::gyro && state.type != ControlType::position) {
            // The first report says whether an axis is a pedal.
            if (state.type == ControlType::axis && state.seen != 0)
                add(device.connected_at, device.handle, control, {state.pedal_end});
            add_held(device, control, state);
        }
    }

    void add_held(const DeviceState& device, Control control, const ControlState& state) {
        if (state.raw != Vec3{state.pedal_end} && !state.silent) add(state.since, device.handle, control, state.raw);
    }

    void add_contacts() {
        const Time landed = core_.devices[touch_port][key_of(touch::any)].since;
        for (const Contact& contact : core_.intake.contacts()) {
            add(landed, Touch{contact.finger, TouchPhase::down, contact.origin});
            add(landed, Touch{contact.finger, TouchPhase::move, contact.position});
        }
    }

    [[nodiscard]] const ControlState& position_of(Port port) const {
        return core_.devices[port][key_of(port == mouse_port ? mouse::position : touch::position)];
    }
    [[nodiscard]] Time last_pointer_move() const {
        return std::max(position_of(mouse_port).since, position_of(touch_port).since);
    }

    /// A hold that fires later, or again, tells where the pointer was at its press.
    void add_pointers_of_holds() {
        for (std::size_t player = 0; player < core_.stacks.size(); ++player) {
            for (const Hold& hold : core_.timeline.frames().player(player).holds().all()) {
                if (hold.due == never || hold.since > last_pointer_move() || hold.pointer.window == Vec2{}) continue;
                add(hold.since, DeviceHandle::mouse, mouse::position, {hold.pointer.window.x, hold.pointer.window.y});
                mouse_was_moved_ = true;
            }
        }
    }

    void add_pointers() {
        const World& world = core_.timeline.frames().world();
        for (const Port port : {world.latest_pointer == mouse_port ? touch_port : mouse_port, world.latest_pointer}) {
            const Vec2 at = world.pointer(port).window;
            if (port == mouse_port &&
                (at != Vec2{} || world.pointer(touch_port).window != Vec2{} || mouse_was_moved_)) {
                add(last_pointer_move(), DeviceHandle::mouse, mouse::position, {at.x, at.y});
            } else if (port == touch_port && position_of(port).raw != Vec3{} && core_.intake.contacts().empty()) {
                // A finger that is cancelled leaves nothing behind but where it was.
                for (const TouchPhase phase : {TouchPhase::down, TouchPhase::cancel})
                    add(last_pointer_move(), Touch{0, phase, at});
            }
        }
    }

    void add_latches(Player player) {
        const Evaluator& evaluator = core_.timeline.frames().player(player.index());
        const Tables& tables = *evaluator.scope().tables;
        for (Index action = 0; action < tables.actions.size(); ++action) {
            const Buttons::Latch& latch = evaluator.buttons().latch(action);
            // A toggle whose key is still held is flipped by that press, so even "off" needs saying.
            const bool held = std::ranges::any_of(evaluator.holds().all(), [&](const Hold& hold) {
                const CompiledBinding& binding = tables.bindings[tables.sources[hold.source].binding];
                return binding.action == action && binding.on == On::toggle;
            });
            if (!latch.on && !held) continue;
            const Time since = StepAccess::data(evaluator.builder().step()).buttons[action].pressed_at;
            if (latch.on) add(std::max(since, Time{}), SetToggle{{{action}}, true, player, {latch.context}});
            if (held) add(now_, SetToggle{{{action}}, latch.on, player, {latch.context}});
        }
    }

    void add_conditions() {
        const Intake::Conditions& conditions = core_.intake.conditions();
        for (const DeviceHandle device : unplugged_) add(now_, Disconnect{device});
        if (core_.profiles.players() > 1 && core_.seats.joining()) add(now_, AllowJoining{true});
        if (conditions.background) add(now_, AllowBackground{true});
        if (!conditions.focused) add(now_, Focus{false});
        if (conditions.muted) add(now_, Mute{true});
    }

    Core& core_;
    Time now_;
    std::vector<Item> items_;
    std::vector<DeviceHandle> unplugged_;
    bool mouse_was_moved_ = false;
};

}  // namespace

void snapshot(Core& core, Observer& observer) {
    History{core}.tell(observer);
}

}  // namespace tiller::detail
