// Calls on an Input in any order, some of them with nonsense, keep the invariants and leave nothing stuck.

#include <algorithm>
#include <array>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "invariants.hpp"
#include "tiller/player_controls.hpp"
#include "tiller/trace.hpp"
#include "varied_profile.hpp"

using namespace tiller;
using namespace std::chrono_literals;

namespace {

Event spoil(Event event, test::Choices& choices) {
    using Limits = std::numeric_limits<float>;
    const float number = choices.among(std::array{Limits::quiet_NaN(), Limits::infinity(), Limits::max(),
                                                  Limits::lowest(), Limits::denorm_min(), -7.0F});
    switch (choices.below(6)) {
        case 0: event.value.x = number; break;
        case 1: event.value.y = event.value.z = number; break;
        case 2: event.seconds = number; break;
        case 3: event.time = choices.among(std::array{Time::min(), Time::max(), Time{-1}, Time{}, never}); break;
        case 4: event.device = static_cast<DeviceHandle>(choices.below(256)); break;
        default:
            event.control = {static_cast<DeviceKind>(choices.below(20)), static_cast<Part>(choices.below(9)),
                             static_cast<std::uint16_t>(choices.below(256) * 3)};
    }
    return event;
}

Profile choose_profile(test::Choices& choices) {
    const std::vector<Action>& actions = test::full_profile().actions;
    std::vector<std::string> bound(1 + static_cast<std::size_t>(choices.below(4)));
    for (std::string& name : bound) name = actions[static_cast<std::size_t>(choices.below(actions.size()))].name;
    const bool all = choices.one_in(64);
    Profile profile =
        test::profile_with([&](const std::string& name) { return all || std::ranges::count(bound, name) != 0; });
    profile.players = choices.among(std::array{1, 1, 2, 3});
    profile.solo = choices.one_in(4);
    return profile;
}

/// The calls that a `RandomSession` does not make, since a trace does not have all of them.
class OtherCalls {
public:
    OtherCalls(Input& input, test::Choices& choices) : input_(input), choices_(choices) {}

    void make(Time time) {
        const Player player{1 + choices_.below(static_cast<std::size_t>(input_.player_count()))};
        const DeviceHandle device = choices_.among(input_.devices()).handle;
        const ActionId action{static_cast<std::uint32_t>(choices_.below(input_.profile().actions.size()))};
        const bool on = choices_.one_in(2);
        switch (choices_.below(16)) {
            case 0: return input_.play_solo();
            case 1: return input_.enable(device, on);
            case 2: return input_.set_disabled_devices({});
            case 3: return input_.mute(on, player);
            case 4: return input_.set_scale(input_.motion("look"), pad::gyro, choices_.level() * 3, player);
            case 5: return input_.set_scale(input_.vector("move"), DeviceKind::pad, choices_.level(), player);
            case 6: return input_.push(time, PointerLeave{});
            case 7: return input_.push(time, BatteryChange{device, {choices_.level(), on}});
            case 8: return input_.rumble({choices_.level(), 1, choices_.below(4) * 30ms, 10ms, 10ms, 1}, player);
            case 9: return input_.set_light(on ? std::optional{Color{255}} : std::nullopt, player);
            case 10: return input_.recalibrate_gyro(device);
            case 11: return connect(time, on);
            case 12: return explain(action, player);
            case 13: return tune(action, on);
            case 14: return on ? void(recorder_.emplace(input_)) : recorder_.reset();
            default: return input_.push_context(input_.context("editor"), player);
        }
    }

private:
    void connect(Time time, bool sensors_only) {
        if (input_.devices().size() > 7) return;
        input_.connect(time, {.id = "a",
                              .family = static_cast<PadFamily>(choices_.below(11)),
                              .port = choices_.among(std::array{"", "1", "2"}),
                              .sensors_only = sensors_only});
    }

    void explain(ActionId action, Player player) {
        for (const Explanation& answer : input_.explain(action, player))
            test::require(!answer.reason.empty(), "an explanation has a reason");
    }

    void tune(ActionId action, bool on_pad) {
        if (!controls_) controls_.emplace(input_);
        const Tuning tuning{.action = input_.profile().actions[action.index].name,
                            .device = on_pad ? "pad" : "keyboard",
                            .sensitivity = 2 + choices_.level(),
                            .ms = 70 + (20 * choices_.level()),
                            .turbo = choices_.one_in(2)};
        test::require(controls_->tune(tuning).empty(), "a tuning that is in range is taken");
    }

    Input& input_;
    test::Choices& choices_;
    std::optional<PlayerControls> controls_;
    std::optional<TraceRecorder> recorder_;
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    test::Choices choices{{data, size}};
    const Profile profile = choose_profile(choices);
    Input input{profile, test::options_with(choices.one_in(2) ? 16 : 64)};
    test::RandomSession session{input, choices};
    OtherCalls other_calls{input, choices};
    FixedSteps steps = input.fixed_steps(choices.among(std::array{60, 7, 250}));
    std::optional<ManualSteps> manual;
    test::Invariants of_frames{input};
    test::Invariants of_steps{input};
    test::Invariants of_manual{input};

    const auto read = [&] {
        for (const Step& step : steps.due()) {
            of_steps.check(step);
            if (choices.one_in(8)) session.act();
        }
    };
    const auto read_manual = [&](Time end) {
        const bool is_new = !manual;  // It starts late, and so perhaps in the middle of a hold.
        if (is_new) manual = input.manual_steps(choices.among(std::array<Time, 3>{1s, 20ms, never}));
        const Step& step = manual->advance_to(end);
        if (is_new) of_manual.start_from(step);
        of_manual.check(step);
    };
    for (Time time{}; choices.left();
         time += choices.among(std::array<Time, 8>{0ms, 0ms, 1ns, 1ms, 4ms, 17ms, 70ms, 400ms})) {
        switch (choices.below(16)) {
            case 1:
            case 2: of_frames.check(input.frame(time)); break;
            case 3:
            case 4: read(); break;
            case 5: read_manual(time - choices.below(4) * 5ms); break;
            case 6: session.act(); break;
            case 7: input.push(spoil(session.event(time), choices)); break;
            case 8: choices.one_in(4) ? steps.pause() : steps.resume(); break;
            case 9: steps.set_time_scale(choices.among(std::array{1.0F, 0.0F, 1e-30F, 0.3F, 1.0F, 7.0F})); break;
            case 10: other_calls.make(time); break;
            default: session.happen(time);
        }
    }

    // Without the focus all goes to rest, except for a toggle in a context that stays.
    input.allow_background(false);
    input.pop_context(input.context("editor"));
    input.push(input.now(), Focus{false});
    for (int frame = 0; frame < 4; ++frame) of_frames.check(input.frame(input.now() + 1s));
    for (int player = 1; player <= input.player_count(); ++player) {
        const Step& step = input.last_frame().player(Player{player});
        for (ActionId action{0}; action.index < profile.actions.size(); ++action.index) {
            const Action& each = profile.actions[action.index];
            if (each.type == ActionType::position || each.name == "crouch") continue;
            test::require(
                each.type == ActionType::button ? !step[Button{action}].held() : step[Motion{action}] == Vec2{},
                each.name + " is stuck");
        }
    }
    return 0;
}
