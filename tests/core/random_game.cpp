#include "core/random_game.hpp"

#include <array>
#include <map>
#include <random>
#include <string>

#include "support/rig.hpp"
#include "trigger/triggers.hpp"

namespace tiller::test {
namespace {

using namespace std::chrono_literals;
using namespace detail;

class Dice {
public:
    explicit Dice(std::uint32_t seed) : engine_(seed) {}

    int below(int count) { return static_cast<int>(engine_() % static_cast<std::uint32_t>(count)); }
    bool one_in(int count) { return below(count) == 0; }
    float signed_unit() { return static_cast<float>(below(2001) - 1000) / 1000; }

    template <class Item>
    Item pick(std::initializer_list<Item> items) {
        return items.begin()[below(static_cast<int>(items.size()))];
    }

private:
    std::mt19937 engine_;
};

std::string holdable(Dice& dice) {
    const std::string modifier =
        dice.pick({"", "", "", "key.ctrl + ", "pad.left_trigger + ", "key.ctrl + key.shift + ", "action.action0 + "});
    return modifier +
           dice.pick({"key.a", "key.b", "char.c", "mouse.left", "pad.south", "pad.confirm", "pad.dpad.up",
                      "pad.right_trigger", "pad.left_stick.left", "touch.contact", "touch.left", "touch.right",
                      "char.!", "action.action0", "action.action1", "action.action5.up", "key.tab"});
}

Binding button_binding(Dice& dice) {
    if (dice.one_in(8)) return {.sequence = {holdable(dice), holdable(dice)}};
    const On on =
        builtin_triggers()[static_cast<std::size_t>(dice.below(static_cast<int>(builtin_triggers().size())))].name;
    if (dice.one_in(8))
        return {.control = dice.pick({"key.a + key.b", "key.b + pad.south"}), .on = on, .together_ms = 40};
    if (dice.one_in(12)) return {.control = dice.pick({"mouse.wheel.up", "key.ctrl + mouse.wheel.down"})};
    Binding binding{.control = holdable(dice),
                    .unless = dice.pick({"", "", "", "", "key.alt", "action.action1"}),
                    .resume = dice.one_in(4),
                    .on = on};
    if (find_trigger(on)->info.uses_within && dice.one_in(2)) binding.within = 30;
    binding.toggle = dice.one_in(10);
    if (binding.default_ms() > 0 && dice.one_in(2)) binding.ms = 30;
    return binding;
}

Binding value_binding(Dice& dice, ActionType type) {
    const bool flat = type == ActionType::axis || type == ActionType::amount;
    const bool distance = type == ActionType::amount || type == ActionType::motion;
    if (type == ActionType::position && dice.one_in(2))
        return {.control = dice.pick({"pad.left_stick", "pad.dpad"}), .scale = 900};
    if (!distance && dice.one_in(10)) return {.control = flat ? "mouse.motion.x" : "mouse.motion", .radius = 20};
    if (flat && dice.one_in(8)) return {.control = dice.pick({"action.action4", "action.action5.y", "action.action2"})};
    if (type == ActionType::position) return {.control = dice.pick({"mouse.position", "touch.position"})};
    if (distance && dice.one_in(2)) {
        return {.control = flat ? dice.pick({"mouse.motion.x", "mouse.wheel.y", "pad.gyro.y", "touch.pinch"})
                                : dice.pick({"mouse.motion", "key.ctrl + mouse.motion", "pad.gyro", "touch.drag"}),
                .scale = {0.3F, 0.3F}};
    }
    Binding binding;
    if (dice.one_in(2)) {
        binding.control = std::string{dice.pick({"pad.left_stick", "key.shift + pad.left_stick"})} + (flat ? ".x" : "");
        if (distance && !flat && dice.one_in(3)) return {.control = binding.control, .flick = true};
        binding.snapback = dice.one_in(3);
        if (distance && dice.one_in(3)) binding.acceleration = {.boost = 2, .delay_ms = 5, .ramp_ms = 30};
    } else {
        (flat ? binding.negative : binding.left).push_back(holdable(dice));
        (flat ? binding.positive : binding.up) = Binding::Controls{holdable(dice), holdable(dice)};
        binding.opposite = {static_cast<Opposite>(dice.below(5)), static_cast<Opposite>(dice.below(5))};
        binding.toggle = dice.one_in(6);
        binding.ramp_ms = dice.pick({0.0F, 25.5F});
    }
    if (distance && dice.one_in(4)) {
        binding.on = On::repeat;
        binding.ms = binding.every_ms = 20;
    }
    binding.resume = dice.one_in(4);
    if (dice.one_in(8)) binding.scale_while = {{"action1", 2}};
    if (dice.one_in(3)) binding.curve.power = 2.5F;
    if (dice.one_in(3)) binding.scale = {3, 3};
    return binding;
}

void bind(Dice& dice, Profile& profile, Context& context) {
    context.bindings.clear();
    for (Action& action : profile.actions) {
        ActionBindings entry{action.name};
        for (int count = dice.below(3); count > 0; --count) {
            const Binding binding =
                action.type == ActionType::button ? button_binding(dice) : value_binding(dice, action.type);
            // Some of these combinations make no sense, and are refused. An action that reads only those before it
            // makes no loop.
            Profile alone{.actions = {profile.actions.data(), &action},
                          .contexts = {{"play", {{"it", {binding}}}}},
                          .touch = profile.touch};
            alone.actions.push_back({"it", action.type});
            if (check_profile(alone).empty()) entry.bindings.push_back(binding);
        }
        context.bindings.push_back(entry);
    }
}

Profile random_profile(Dice& dice) {
    Profile profile{.start = {"context0"}, .players = dice.pick({1, 1, 2})};
    profile.touch = {{.name = "left", .at = {0.1F, 0}, .radius = 0.2F, .slide = true},
                     {.name = "right", .at = {0.3F, 0}, .radius = 0.2F, .slide = true}};
    for (int number = 0; number < 9; ++number) {
        Action& action = profile.actions.emplace_back(Action{"action" + std::to_string(number)});
        action.type = static_cast<ActionType>(std::max(number - 3, 0));
        if (action.type == ActionType::axis || action.type == ActionType::vector)
            action.combine = static_cast<Combine>(dice.below(3));
        if (action.type == ActionType::button && dice.one_in(4)) action.combine = Combine::each;
        if (number > 3 && action.type != ActionType::position && dice.one_in(3))
            action.scale_while = {{"action0", 0.7F}};
    }
    for (int number = 0; number < 3; ++number) {
        profile.contexts.push_back({"context" + std::to_string(number),
                                    {},
                                    static_cast<Blocks>(dice.below(3)),
                                    dice.one_in(5) ? Modifiers::exact : Modifiers::loose});
        bind(dice, profile, profile.contexts.back());
    }
    return profile;
}

class Script {
public:
    Script(Dice& dice, RandomGame& game) : dice_(dice), game_(game) {}

    void write() {
        add(Resize{{640, 480}});
        for (std::size_t pad = 0; pad < pads_.size(); ++pad) plug(pad);
        for (int count = 0; count < 400; ++count) {
            time_ += dice_.pick<Time>({0ms, 0ms, 125us, 1ms, 3333333ns, 10ms, 30ms});
            dice_.one_in(12) ? add_change() : add_event();
        }
        add(Focus{true});
        add(Mute{false});
        for (const auto& [control, event] : touched_) add(event.device, event.control, {});
        for (const std::int64_t finger : {0, 1}) add(Touch{finger, TouchPhase::up});
        game_.end = time_ + 1s;
    }

private:
    void add(Change change) { game_.lines.push_back({time_, std::move(change)}); }
    void add(Command command) { game_.lines.push_back({time_, std::move(command)}); }
    void add(DeviceHandle device, Control control, Vec3 value) {
        game_.lines.push_back({time_, Event{time_, device, control, value}});
    }
    void hold(DeviceHandle device, Control control, Vec3 value) {
        touched_[{device, control.index}] = {{}, device, control[Part::whole]};
        add(device, control, value);
    }

    void plug(std::size_t pad) {
        pads_[pad] = static_cast<DeviceHandle>(next_handle_++);
        add(Connect{pads_[pad], {.id = std::to_string(pad), .family = static_cast<PadFamily>(dice_.below(4))}});
    }

    void add_event() {
        const Vec3 on_or_off{static_cast<float>(dice_.below(2))};
        const Vec3 anywhere{dice_.signed_unit(), dice_.signed_unit(), 0};
        const DeviceHandle pad = pads_[static_cast<std::size_t>(dice_.below(2))];
        switch (dice_.below(12)) {
            case 0:
                return hold(DeviceHandle::keyboard, key::from_usb(dice_.pick({0xE0, 0xE1, 0xE2, 0xE4})),
                            dice_.one_in(2) ? on_or_off : Vec3{});
            case 1:
            case 2:
                return hold(DeviceHandle::keyboard, key::from_usb(dice_.pick({4, 5, 6, 4, 5, 6, 0x1E, 0x2B})),
                            on_or_off);
            case 3: return hold(DeviceHandle::mouse, mouse::left, on_or_off);
            case 4: return hold(pad, dice_.pick({pad::south, pad::east, pad::dpad[Part::up]}), on_or_off);
            case 5: return hold(pad, dice_.pick({pad::left_trigger, pad::right_trigger}), anywhere);
            case 6: return hold(pad, dice_.pick({pad::left_stick, pad::left_stick[Part::y]}), anywhere);
            case 7: return add(pad, pad::gyro, anywhere * 90);
            case 8: return add(DeviceHandle::mouse, mouse::wheel, anywhere * 2);
            case 9: return add(Touch{dice_.below(2), static_cast<TouchPhase>(dice_.below(4)), {anywhere.x * 600, 9}});
            default:
                for (int report = dice_.below(6); report >= 0; --report, time_ += 1ms) {
                    add(DeviceHandle::mouse, mouse::motion, {dice_.signed_unit() * 9, dice_.signed_unit()});
                    add(DeviceHandle::mouse, mouse::position, {dice_.signed_unit() * 700, 100});
                }
        }
    }

    void add_change() {
        const ContextId context{static_cast<std::uint32_t>(dice_.below(3))};
        const auto pad = static_cast<std::size_t>(dice_.below(2));
        switch (dice_.below(15)) {
            case 9:
                return add(SetScale{{static_cast<Index>(4 + dice_.below(5))},
                                    dice_.pick<ScaleSource>({0, 1, 2, gyro_source}),
                                    dice_.signed_unit() * 2,
                                    every_player});
            case 10: return add(PointerLock{dice_.one_in(2)});
            case 11: return add(PointerLeave{});
            case 0: return add(Focus{!dice_.one_in(4)});
            case 1: return add(Mute{dice_.one_in(4)});
            case 2: return add(UiCapture{dice_.one_in(4), dice_.one_in(4)});
            case 3: return add(Enable{static_cast<DeviceKind>(dice_.below(3)), !dice_.one_in(4)});
            case 4: return add(Leave{Player{1 + dice_.below(game_.profile.players)}});
            case 5: add(Disconnect{pads_[pad]}); return plug(pad);
            case 6: {
                auto rebound = std::make_shared<Profile>(game_.profile);
                bind(dice_, *rebound, rebound->contexts[context.index]);
                return add(UseProfile{rebound, dice_.pick({every_player, Player{1}})});
            }
            case 7:
            case 8: return add(PopContext{context});
            default: return add(PushContext{context});
        }
    }

    Dice& dice_;
    RandomGame& game_;
    Time time_{};
    std::array<DeviceHandle, 2> pads_{};
    std::uint32_t next_handle_ = 3;
    std::map<std::pair<DeviceHandle, int>, Event> touched_;
};

void keep(std::vector<std::vector<Step>>& steps, const Step& step) {
    for (int number = 1; number <= std::ssize(steps); ++number)
        steps[Player{number}.index()].push_back(step.player(Player{number}));
}

}  // namespace

RandomGame::RandomGame(std::uint32_t seed) {
    Dice dice{seed};
    profile = random_profile(dice);
    Script{dice, *this}.write();
}

Playthrough play(const RandomGame& game, const Schedule& schedule) {
    Input input{game.profile, schedule.options};
    FixedSteps physics = input.fixed_steps(120);
    if (schedule.observer != nullptr) input.add_observer(*schedule.observer);
    const auto players = static_cast<std::size_t>(game.profile.players);
    Playthrough result{std::vector<std::vector<Step>>(players), std::vector<std::vector<Step>>(players)};
    std::map<DeviceHandle, bool> motors;
    Dice dice{schedule.seed};
    int unread = 0;
    auto line = game.lines.begin();
    while (input.now() < game.end) {
        const Time now =
            std::min(game.end, input.now() + 1ns + Time{dice.below(static_cast<int>(schedule.longest_frame.count()))});
        for (; line != game.lines.end() && line->time < now; ++line) {
            if (const auto* event = std::get_if<Event>(&line->what)) input.push(*event);
            if (const auto* change = std::get_if<Change>(&line->what)) input.push(line->time, *change);
            if (const auto* command = std::get_if<Command>(&line->what))
                InputAccess::apply_at(input, line->time, *command);
        }
        keep(result.frames, input.frame(now));
        for (const MotorCommand& command : input.motor_commands()) motors[command.device] = command.low > 0;
        if (schedule.unread_frames > 0 && now < game.end && unread-- > 0) continue;
        if (schedule.unread_frames > 0) unread = dice.below(schedule.unread_frames);
        for (const Step& step : physics.due()) {
            keep(result.steps, step);
            if (schedule.in_each_step) schedule.in_each_step(input, physics, step);
        }
    }
    for (const auto& [device, on] : motors) result.motors_on |= on && input.device(device) != nullptr;
    return result;
}

}  // namespace tiller::test
