// Calls on an Input in any order, some of them with nonsense, keep the invariants and leave nothing stuck.

#include <array>
#include <limits>

#include "file/random_session.hpp"
#include "invariants.hpp"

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

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const Profile first = parse_profile(test::busy_profile).value();
    test::Choices choices{{data, size}};
    Profile profile = first;
    profile.players = 1 + choices.below(3);
    Input input{profile, {.event_capacity = choices.one_in(2) ? 16U : 256U}};
    test::RandomSession session{input, choices};
    FixedSteps steps = input.fixed_steps(choices.among(std::array{60, 7, 250}));
    ManualSteps manual = input.manual_steps();
    test::Invariants of_frames{input};
    test::Invariants of_steps{input};
    test::Invariants of_manual{input};

    const auto read = [&] {
        for (const Step& step : steps.due()) {
            of_steps.check(step);
            if (choices.one_in(8)) session.act();
        }
    };
    for (Time time{}; choices.left();
         time += choices.among(std::array<Time, 8>{0ms, 0ms, 1ns, 1ms, 4ms, 17ms, 70ms, 400ms})) {
        switch (choices.below(16)) {
            case 1:
            case 2: of_frames.check(input.frame(time)); break;
            case 3:
            case 4: read(); break;
            case 5: of_manual.check(manual.advance_to(time - choices.below(4) * 5ms)); break;
            case 6: session.act(); break;
            case 7: input.push(spoil(session.event(time), choices)); break;
            case 8: choices.one_in(4) ? steps.pause() : steps.resume(); break;
            case 9: steps.set_time_scale(choices.among(std::array{1.0F, 0.0F, 1e-30F, 0.3F, 1.0F, 7.0F})); break;
            default: session.happen(time);
        }
    }

    // Without the focus all goes to rest, except for a toggle.
    input.allow_background(false);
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
