#pragma once

// A game and its player, both doing whatever a string of bytes says: for property tests and for the fuzzers.

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "tiller/input.hpp"
#include "tiller/profile_file.hpp"

namespace tiller::test {

/// Decisions, read from bytes. When those run out, each is the first that is offered.
class Choices {
public:
    explicit Choices(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

    [[nodiscard]] bool left() const { return !bytes_.empty(); }

    /// 0 to 255 at most.
    int below(std::size_t count) {
        if (bytes_.empty() || count == 0) return 0;
        const std::uint8_t byte = bytes_.front();
        bytes_ = bytes_.subspan(1);
        return static_cast<int>(byte % count);
    }

    bool one_in(std::size_t count) { return below(count) == static_cast<int>(count) - 1; }

    template <class List>
    auto among(const List& list) {
        return list[static_cast<std::size_t>(below(std::size(list)))];
    }

    /// -1..1, and often at rest or at an end.
    float level() { return one_in(2) ? static_cast<float>(below(3) - 1) : static_cast<float>(below(255) - 127) / 127; }

private:
    std::span<const std::uint8_t> bytes_;
};

/// It uses every type of action and of control, and every option that remembers something.
inline constexpr std::string_view busy_profile = R"(
start = ["play"]
[actions]
jump = "button"
aim = "button"
reload = "button"
holster = "button"
dash = "button"
crouch = "button"
special = "button"
"go back" = "button"
steer = "axis"
move = "vector"
zoom = "amount"
look = { type = "motion", scale_while = { aim = 0.5 } }
cursor = "position"
sprint = { type = "button", combine = "each" }
box = "button"
pick = "vector"
scroll = "motion"
[bindings.play]
jump = ["key.space", "pad.confirm", "touch.fire", "joy[stick].button0", "tracker.nod", "mouse.wheel.up"]
aim = ["mouse.right", "pad.left_trigger", "key.primary + char.z"]
reload = [{ control = "key.r", on = "tap" }, { control = "pad.west", on = "release" }]
holster = [{ control = "key.r", on = "hold", ms = 60 }, { control = "pad.dpad.up", on = "repeat", ms = 50, every_ms = 20 }]
dash = [{ control = "key.w", on = "double_tap" }, { control = "pad.west", on = "single_tap", ms = 40 }]
crouch = { control = "key.c", on = "toggle" }
special = [{ sequence = ["key.w", "key.s"] }, { control = "pad.west + pad.east", together_ms = 30 }]
steer = [{ negative = "key.s", positive = "key.w", ramp_ms = 70, opposite = "last" }, "joy.axis0", "pad.tilt.x"]
move = [{ up = "key.w", down = "key.s" }, { control = "pad.left_stick", snapback = true, curve = 2 }, "joy.hat0", "touch.walk"]
zoom = ["mouse.wheel.y", "touch.pinch", "tracker.knob", { control = "pad.right_stick", flick = true }]
look = [
    { control = "mouse.motion", scale = 0.1 },
    { control = "pad.right_stick", scale = 120, acceleration = { boost = 1, delay_ms = 20, ramp_ms = 50 } },
    { control = "pad.gyro", space = "player", smooth_below = 5, unless = "pad.east" },
    "touch.drag",
]
cursor = ["mouse.position", "touch.position"]
sprint = [{ control = "action.jump", on = "hold", ms = 30 }, "action.aim + key.w", { control = "key.s", resume = true }]
box = [{ control = "mouse.right", on = "drag" }, { control = "touch.contact", on = "tap" }]
scroll = { control = "action.move", on = "repeat", ms = 40, every_ms = 25 }
[bindings."pause menu"]
"go back" = ["key.space", "pad.cancel"]
cursor = { control = "pad.left_stick", scale = 700 }
pick = [{ control = "mouse.motion", radius = 9 }, { up = "key.w", down = "key.s", toggle = true, opposite = ["last", "positive"] }]
[bindings.car]
steer = ["pad.left_stick.x", { control = "joy.axis0", travel = [0.9, 0.1, -1], resume = true }]
jump = "key.space"
[contexts."pause menu"]
blocks = "all"
[touch]
fire = { type = "button", at = [0.9, 0.9], radius = 0.2, slide = true }
walk = { type = "floating_stick", at = [0.2, 0.5], area = [0.4, 1] }
[devices.tracker]
nod = "button"
knob = "amount"
)";

/// Makes calls on an `Input` of `busy_profile`.
class RandomSession {
public:
    RandomSession(Input& input, Choices& choices) : input_(input), choices_(choices), first_(input.profile()) {
        for (const std::string_view name : {"key.space",
                                            "key.w",
                                            "key.s",
                                            "key.r",
                                            "key.c",
                                            "key.z",
                                            "key.left_ctrl",
                                            "mouse.right",
                                            "mouse.motion",
                                            "mouse.wheel",
                                            "mouse.position",
                                            "pad.south",
                                            "pad.east",
                                            "pad.west",
                                            "pad.left_trigger",
                                            "pad.left_stick",
                                            "pad.left_stick.y",
                                            "pad.right_stick",
                                            "pad.gyro",
                                            "pad.accel",
                                            "pad.dpad",
                                            "pad.dpad.up",
                                            "joy.axis0",
                                            "joy.button0",
                                            "joy.hat0",
                                            "tracker.nod",
                                            "tracker.knob"}) {
            controls_.push_back(input.control(name));
        }
    }

    /// What an adapter reports.
    void happen(Time time) {
        switch (choices_.below(24)) {
            case 1:
            case 2: return connect(time);
            case 3: return choices_.one_in(3) ? input_.push(time, Disconnect{device()}) : void();
            case 4: return input_.push(time, Focus{!choices_.one_in(4)});
            case 5:
                return input_.push(time,
                                   choices_.one_in(4) ? PointerLock{choices_.one_in(2)} : Change{Resize{place()}});
            case 6: return input_.push(time, layout());
            case 7:
            case 8:
            case 9:
                return input_.push(time,
                                   Touch{choices_.below(3) - 1, static_cast<TouchPhase>(choices_.below(4)), place()});
            default: return input_.push(event(time));
        }
    }

    /// What a game does, in a step or after a frame.
    void act() {
        const ContextId context{static_cast<std::uint32_t>(choices_.below(first_.contexts.size()))};
        const Player player{1 + choices_.below(static_cast<std::size_t>(input_.player_count()))};
        const Player some = choices_.one_in(2) ? player : every_player;
        const bool rarely = choices_.one_in(4);
        switch (choices_.below(15)) {
            case 0: return input_.push_context(context, some);
            case 1: return input_.pop_context(context, some);
            case 2: return input_.pop_context(input_.context("pause menu"), some);
            case 3: return input_.push_context(input_.context("play"), some);
            case 4: return input_.set_toggle(input_.button("crouch"), rarely, player);
            case 5: return input_.capture_for_ui(rarely, choices_.one_in(4), choices_.one_in(4));
            case 6:
                return input_.enable(static_cast<DeviceKind>(choices_.below(input_.catalog().kind_count())), !rarely);
            case 7: return input_.mute(rarely);
            case 8: return input_.allow_background(rarely);
            case 9: return input_.allow_joining(!rarely);
            case 10: return input_.assign(device(), player, rarely);
            case 11: return input_.leave(player);
            case 12: return calibrate();
            case 13:
                return input_.set_scale(input_.motion("look"), choices_.among(controls_).kind, choices_.level(), some);
            default: return rarely ? rebind(some) : void();
        }
    }

    [[nodiscard]] Event event(Time time) {
        const Control control = choices_.among(controls_);
        std::vector<DeviceHandle> devices;
        for (const Device& each : input_.devices()) {
            if (each.kind == control.kind) devices.push_back(each.handle);
        }
        const DeviceHandle device = devices.empty() ? DeviceHandle::none : choices_.among(devices);
        const Vec3 levels{choices_.level(), choices_.level(), choices_.level()};
        switch (control.part == Part::up ? ControlType::button : input_.catalog().type(control)) {
            case ControlType::button: return {time, device, control, {static_cast<float>(choices_.below(2))}};
            case ControlType::position: return {time, device, control, {levels.x * 900, levels.y * 900}};
            case ControlType::gyro: return {time, device, control, levels * 40, choices_.one_in(2) ? 0.004F : 0};
            case ControlType::motion: return {time, device, control, {levels.x * 3, levels.y * 3}};
            default: return {time, device, control, levels};
        }
    }

private:
    void connect(Time time) {
        constexpr std::string_view texts[]{"", "a", "b", "Flight \"Stick\" #2\n\\é"};
        const DeviceKind kinds[]{DeviceKind::pad, DeviceKind::pad, DeviceKind::joy, input_.control("tracker.nod").kind};
        if (input_.devices().size() > 7) return;
        input_.connect(time,
                       {choices_.among(kinds), std::string{choices_.among(texts)}, std::string{choices_.among(texts)},
                        std::string{choices_.among(texts)}, static_cast<PadFamily>(choices_.below(4))});
    }

    void calibrate() {
        Calibration calibration{.left_stick{.centre{choices_.level() / 5, 0}, .noise = 0.02F}};
        calibration.right_stick.reach[3] = 0.8F;
        if (choices_.one_in(2)) calibration.gyro_bias = Vec3{choices_.level(), 0, 0.3F};
        input_.calibrate(device(), calibration);
    }

    void rebind(Player player) {
        Profile profile = first_;
        const char* key = choices_.one_in(2) ? "key.c" : "key.space";
        for (ActionBindings& entry : profile.contexts.front().bindings) {
            if (entry.action == "jump") entry.bindings.front().control = key;
        }
        profile.confirm = static_cast<ConfirmButton>(choices_.below(3));
        if (const Errors errors = input_.use_profile(profile, player); !errors.empty()) detail::fail(to_string(errors));
    }

    KeyboardLayout layout() {
        KeyboardLayout layout{.primary_is_meta = choices_.one_in(4)};
        layout.characters[input_.control("key.w").index] = choices_.among(U"z#\"= é");
        layout.characters[input_.control("key.z").index] = choices_.among(U"zw");
        return layout;
    }

    DeviceHandle device() { return choices_.among(input_.devices()).handle; }
    Vec2 place() {
        return {static_cast<float>(choices_.below(250)) * 3.3F, static_cast<float>(choices_.below(250)) * 3.3F};
    }

    Input& input_;
    Choices& choices_;
    Profile first_;
    std::vector<Control> controls_;
};

}  // namespace tiller::test
