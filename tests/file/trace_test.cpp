#include "tiller/trace.hpp"

#include <gmock/gmock.h>

#include <array>
#include <bit>
#include <cmath>
#include <random>
#include <sstream>

#include "base/format.hpp"
#include "file/random_session.hpp"
#include "step/step_access.hpp"
#include "tiller/limits.hpp"
#include "tiller/toml.hpp"
#include "trace/trace_words.hpp"

namespace tiller::trace_test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

Profile busy_profile(int players = 1) {
    static const Profile first = parse_profile(test::busy_profile).value();
    Profile profile = first;
    profile.players = players;
    return profile;
}

/// What the `Input` was told, in the recorder's spelling; or else the errors.
std::string replayed(std::string text, const TraceOptions& options = {}) {
    Input input{busy_profile()};
    const TraceRecorder recorder{input};
    const std::size_t preamble = recorder.text().rfind("0 end");
    TraceReplay player = TraceReplay::from_text(input, std::move(text), "t", options);
    while (!player.finished()) player.frame(player.next_time() + 1ns);
    if (!player.errors().empty()) return to_string(player.errors());
    const std::string recorded = recorder.text();
    return recorded.substr(preamble, recorded.rfind('\n', recorded.size() - 2) + 1 - preamble);
}

std::string lines(const std::string& text) {
    return replayed("tiller-trace 1\n" + text);
}

TEST(Trace, HasALineForEverythingThatEntersAnInput) {
    const std::string everything = R"(1 connect pad1 id="04:5e" serial=7 family=xbox name="An \"X\" # pad"
1 connect tracker1
2 window 800 600
3 key.w 1
3.000001 mouse.motion 3 -0.25
4 pad1.left_stick 0.5 -0.1
4 pad1.dpad.up 1
4 pad1.gyro 0.2 -31.5 0 seconds=0.004
4 tracker1.knob 2
5 on_screen 11
5 touch -3 down 10.5 20
6 layout primary=meta a="" w=z 3="#"
7 push "pause menu"
8 pop "pause menu" player=1
9 toggle crouch 1 player=1 context=play
10 ui 1 0 1
11 enable joy 0
12 mute 1
13 background 1
14 joining 0
15 focus 0
16 calibrate pad1
| gyro_bias = [1, 0, 0]
16 battery pad1 level=0.5 charging=1
16 connect pad2 port=usb-1 sensors_only=1 ordinal=3
16 enable pad2 0
16 mute 0 player=1
16 seat player=1 in_use=key in_hand=pad1 at=4
16 control pad1.right_stick 0.5 0 rest=0.1 -0.2 since=3 pushed=1 silent=1
16 reserve joy player=1 id=x
17 disconnect pad1
)";
    EXPECT_EQ(lines(everything), everything);
}

TEST(Trace, AsPeopleSaveItIsTheSame) {
    const std::string clean = "0 connect pad1 family=xbox\n0.5 key.space 1\n10 pad1.left_stick 0.5 -1\n";
    EXPECT_EQ(
        replayed("\xEF\xBB\xBF# café\r\n Tiller-Trace\t1 \r\n\r\n0 CONNECT Pad1 Family=Xbox\r.5\tKEY.Space 1.0# up\n"
                 "\t1e1 PAD1.left_stick +5E-1 -1.00"),
        clean);
}

TEST(Trace, ClampsValuesAndIgnoresWhatChangesNothing) {
    EXPECT_EQ(
        lines("0 connect pad1\n1 pad1.left_trigger 1e60\n2 key.w 1\n3 key.w 1\n4 disconnect pad1\n5 pad1.south 1\n"
              "6 disconnect pad1\n9.9999999999 connect pad1"),
        "0 connect pad1\n1 pad1.left_trigger 1\n2 key.w 1\n4 disconnect pad1\n10 connect pad2\n");
}

TEST(Trace, NamesThePlaceAndCauseOfAMistake) {
    const std::pair<std::string, std::string> cases[]{
        {"20 key.a 1\n10 key.a 0", "t:3:1: time runs backwards, from 20 to 10"},
        {"-1 key.a 1", "t:2:1: a time must be from 0"},
        {"1e300 key.a 1", "to 100 years"},
        {"key.a 1", "'key.a' is not a time"},
        {"1,5 key.a 1", "decimals take a point"},
        {"1", "t:2:2: control or keyword is missing"},
        {"1 key.spcae 1", "t:2:3: unknown control 'key.spcae'; did you mean 'key.space'?"},
        {"1 key.shift 1", "as in 'key.left_shift'"},
        {"1 mouse.motion 1", "t:2:17: a number is missing"},
        {"1 mouse.motion 1 inf", "t:2:18: 'inf' is not a finite number"},
        {"1 key.a 1e999", "not a finite number"},
        {"1 key.a 1 0", "t:2:11: did not expect '0'"},
        {"1 pad1.south 1", "it needs the line 'connect pad1' first"},
        {"1 pad.south 1", "did you mean 'pad1'?"},
        {"1 conect pad1", "did you mean 'connect'?"},
        {"1 connect pda1", "unknown device 'pda'; did you mean 'pad'?"},
        {"1 connect pad1 famly=xbox", "did you mean 'family='?"},
        {"1 connect pad1 name=\"x", "the quotes are not closed"},
        {"1 connect pad1\n2 connect pad1", "t:3:11: 'pad1' is connected already"},
        {"1 disconnect mouse", "always connected"},
        {"1 layout w=zz", "not one character"},
        {"1 push cra", "did you mean 'car'?"},
        {"1 push car player=2", "from 1 to 1"},
        {"1 toggle move 1", "not a button action"},
        {"1 skip rate=60", "until=TIME"},
        {"1 end\n2 key.a 1", "t:3:3: nothing may follow 'end'"},
        {"1 profile\n| [actions]\n| jump = 'buton'", "t:4:10: type must be"},
        {"1 profile\n| [actions]\n| jump = 'axis'", "t:2:"},
        {"1 key.a 1 #" + std::string(limits::trace_line_bytes, 'x'), "t:2:1: the line is too long: the limit is 4 KiB"},
    };
    for (const auto& [text, message] : cases) EXPECT_THAT(lines(text), HasSubstr(message));
    EXPECT_THAT(replayed(""), HasSubstr("t:1:1: a trace starts with the line 'tiller-trace 1'"));
    EXPECT_THAT(replayed("tiller-trace 2"), HasSubstr("t:1:14: trace format '2' is not known"));

    std::string many;
    for (std::size_t i = 0; i <= limits::devices; ++i) many += "0 connect pad" + std::to_string(i) + '\n';
    EXPECT_THAT(lines(many), HasSubstr("t:34:11: too many devices: the limit is 32"));
}

TEST(Trace, OfAnotherGamePlaysWithDevicesOnly) {
    EXPECT_EQ(replayed("tiller-trace 1\n0 connect mat1 id=x\n1 push shop\n2 mat1.step 1\n3 key.w 1\n4 leave player=9",
                       {.devices_only = true}),
              "3 key.w 1\n");
}

TEST(Trace, NumbersAndTimesReadBackExactly) {
    std::mt19937_64 random{1};
    for (int i = 0; i < 20'000; ++i) {
        const auto number = std::bit_cast<float>(static_cast<std::uint32_t>(random()));
        const Time time{random() >> (3 + (i % 60))};
        if (!std::isfinite(number)) continue;
        const std::string line = detail::format_time(time) + ' ' + detail::format_number(number);
        detail::TraceWords words{line};
        ASSERT_EQ(words.time(), time) << line;
        ASSERT_EQ(words.number(), number) << line;
    }
}

/// Each player's side of each step, in order.
using Steps = std::vector<Step>;

void keep(const Input& input, const Step& step, Steps& steps) {
    for (int player = 1; player <= input.player_count(); ++player) steps.push_back(step.player(Player{player}));
}

Steps play(const Profile& profile, const std::string& trace, int rate, Time frame, Time end) {
    Input input{profile};
    FixedSteps reader = input.fixed_steps(rate, never);
    TraceReplay player = TraceReplay::from_text(input, trace);
    Steps steps;
    while (input.now() < end) {
        player.frame(std::min(end, input.now() + frame), reader, [&](const Step& step) { keep(input, step, steps); });
    }
    EXPECT_EQ(to_string(player.errors()), "");
    return steps;
}

TEST(TraceReplay, KeepsEachEventInItsStepHoweverManyAFrameHolds) {
    std::string trace = "tiller-trace 1\n";
    for (int i = 0; i < 12'000; ++i)
        trace += std::to_string(i / 1000 * 10) + " key.space " + (i % 2 == 0 ? "1\n" : "0\n");
    const Steps steps = play(busy_profile(), trace, 100, 1s, 120ms);
    ASSERT_EQ(steps.size(), 12U);
    for (const Step& step : steps) EXPECT_EQ(step[Button{{0}}].presses(), 500);
}

TEST(TraceReplay, SkipsSteadyStretchesButNoTimer) {
    Input input{busy_profile()};
    FixedSteps reader = input.fixed_steps(1000, never);
    TraceReplay player = TraceReplay::from_text(input, "tiller-trace 1\n1e12 key.r 1\n2e12 end");
    int given = 0;
    std::vector<std::int64_t> pressed;
    const auto on_step = [&](const Step& step) {
        ++given;
        if (step[input.button("holster")].pressed()) pressed.push_back(step.number());
    };
    player.frame(3'000'000'000s, reader, on_step, [](const Step&) { return true; });
    EXPECT_THAT(pressed, testing::ElementsAre(1'000'000'000'060));
    EXPECT_LT(given, 100);
}

/// Lets go of everything, and then moves some controls and keeps them there. It leaves none of what a recording
/// cannot begin with: a gesture that is half done, or a position that its control has since left behind.
void hold_some_controls(Input& input, test::RandomSession& session, FixedSteps& reader) {
    const auto wait = [&] {
        for (int frame = 0; frame < 12; ++frame) {
            input.frame(input.now() + 50ms);
            for ([[maybe_unused]] const Step& step : reader.due()) continue;
        }
    };
    reader.resume();
    input.allow_background(false);
    input.push(input.now(), Focus{false});
    input.push(input.now(), Focus{true});
    input.mute(false);
    input.capture_for_ui(false, false);
    input.enable(DeviceKind::mouse, true);
    input.push_context(input.context("play"));
    for (int player = 1; player <= input.player_count(); ++player) {
        input.assign(DeviceHandle::mouse, Player{player}, true);
        input.set_toggle(input.button("crouch"), false, Player{player});
    }
    input.push({input.now(), DeviceHandle::mouse, mouse::position, {1, 2}});
    wait();
    for (int i = 0; i < 12; ++i) {
        const Event event = session.event(input.now() + i * 1ms);
        if (event.control != pad::gyro) input.push(event);
    }
    wait();
}

/// Plays a random game with stalls and pauses, and records it from the frame `first_recorded` on.
struct LiveSession {
    LiveSession(unsigned seed, int first_recorded) : profile(busy_profile(1 + static_cast<int>(seed % 2))) {
        std::mt19937 random{seed};
        std::vector<std::uint8_t> bytes(20'000);
        for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random());
        test::Choices choices{bytes};
        Input input{profile};
        test::RandomSession session{input, choices};
        FixedSteps reader = input.fixed_steps(rate, 100ms);
        std::optional<TraceRecorder> recorder;
        Time start = never;
        for (int frame = 0; frame < 80; ++frame) {
            if (frame == first_recorded) {
                if (frame > 0) hold_some_controls(input, session, reader);
                recorder.emplace(input);
                start = input.now();
            }
            const Time length =
                choices.one_in(20) ? 300ms : choices.among(std::array<Time, 5>{0ms, 3ms, 10ms, 16'666'667ns, 40ms});
            // Some stamps run backwards, and some lie beyond the frame.
            for (int i = 0, events = choices.below(8); i < events; ++i)
                session.happen(input.now() + length * (i + choices.below(3) - 1) / events);
            input.frame(input.now() + length);
            if (choices.one_in(10)) session.act();
            if (choices.one_in(30)) reader.pause();
            if (choices.one_in(3) || frame > 75) reader.resume();
            if (frame < 75 && choices.one_in(5)) continue;
            for (const Step& step : reader.due()) {
                if (step.start_time() >= start) keep(input, step, steps);
                if (choices.one_in(20)) session.act();
            }
        }
        trace = recorder->text();
        end = input.now();
    }

    static constexpr int rate = 120;
    Profile profile;
    std::string trace;
    Steps steps;
    Time end{};
};

enum class Order { as_it_happened, by_action_within_an_instant };

std::string describe(const Profile& profile, const Step& step, Order order) {
    std::ostringstream text;
    text << "step " << step.number() << " at " << detail::format_time(step.start_time()) << ", " << step.skipped()
         << " skipped" << (step.resumed() ? ", resumed\n" : "\n");
    const detail::StepData& data = detail::StepAccess::data(step);
    for (std::size_t i = 0; i < profile.actions.size(); ++i) {
        const detail::ButtonData& button = data.buttons[i];
        text << profile.actions[i].name << ' ' << to_inline_toml(data.values[i].value)
             << to_inline_toml(data.values[i].mean) << (button.held ? " held " : " ") << button.progress << '\n';
    }
    std::vector<ActionEvent> events{step.events().begin(), step.events().end()};
    if (order == Order::by_action_within_an_instant) {
        std::ranges::stable_sort(events, {}, [](const ActionEvent& it) { return std::pair{it.time, it.action.index}; });
    }
    for (const ActionEvent& event : events) {
        text << detail::format_time(event.time) << ' ' << profile.actions[event.action.index].name << ' '
             << static_cast<int>(event.type) << ' ' << to_inline_toml(event.value) << '\n';
    }
    return text.str();
}

void expect_replay(const LiveSession& live, Time frame, Order order = Order::as_it_happened) {
    const Steps steps = play(live.profile, live.trace, LiveSession::rate, frame, live.end);
    for (std::size_t i = 0; i < std::min(steps.size(), live.steps.size()); ++i) {
        ASSERT_EQ(describe(live.profile, live.steps[i], order), describe(live.profile, steps[i], order)) << live.trace;
    }
    EXPECT_EQ(steps.size(), live.steps.size());
}

TEST(TraceRecorder, GivesTheSessionsStepsAtAnyFrameRate) {
    for (unsigned seed = 1; seed <= 40 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        const LiveSession live{seed, 0};
        ASSERT_GT(live.steps.size(), 20U);
        for (const Time frame : std::array<Time, 2>{7ms, 1s}) expect_replay(live, frame);
    }
}

TEST(TraceRecorder, MayBeginInTheMiddleOfASession) {
    for (unsigned seed = 1; seed <= 40 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        expect_replay(LiveSession{seed, 40}, 16ms, Order::by_action_within_an_instant);
    }
}

TEST(TraceRecorder, TellsOfAHoldThatBeganBeforeIt) {
    Input input{busy_profile()};
    input.push({10ms, DeviceHandle::keyboard, input.control("key.r"), {1}});
    input.frame(50ms);

    const tiller::TraceRecorder recorder{input};
    input.frame(100ms);
    const std::string trace = recorder.text();  // or recorder.save("bug.trace")

    const Steps steps = play(busy_profile(), trace, 100, 16ms, 100ms);
    ASSERT_EQ(steps.size(), 5U);
    EXPECT_EQ(steps[2].number(), 7);
    EXPECT_TRUE(steps[2][input.button("holster")].pressed());
}

TEST(TraceRecorder, SplitsAProfilesLongLines) {
    Profile changed = busy_profile();
    for (int i = 0; i < 3000; ++i) changed.actions[0].description += "é ";
    Input live{busy_profile()};
    const TraceRecorder recorder{live};
    ASSERT_EQ(to_string(live.use_profile(changed)), "");
    live.frame(1ms);

    Input input{busy_profile()};
    TraceReplay::from_text(input, recorder.text()).frame(1ms);
    EXPECT_EQ(input.profile(), changed);
}

}  // namespace
}  // namespace tiller::trace_test
