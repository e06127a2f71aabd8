// What must hold however devices come and go.

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "support/rig.hpp"
#include "tiller/trace.hpp"

namespace tiller::test::hot_plug_test {
namespace {

const Profile& couch_profile() {
    static const Profile profile = profile_of(R"(
        players = 3
        solo = true
        [actions]
        jump = 'button'
        run = 'button'
        guessed = 'axis'
        gas = 'axis'
        [bindings.play]
        jump = ['pad.south', 'key.space', 'mouse.left']
        guessed = 'joy[pedal#2].axis0'
        run = { control = 'pad.east', resume = true }
        gas = { control = 'joy[pedal#1].axis0', travel = [1, -1], deadzone = 'none' })");
    return profile;
}

/// Pads and pedals that are plugged in, pulled out and pressed at random.
class Couch {
public:
    struct Thing {
        DeviceInfo info{};
        DeviceHandle handle = DeviceHandle::none;
        DeviceHandle stale = DeviceHandle::none;  ///< A connection that the platform has not missed yet.
        float position = 0;
    };

    explicit Couch(std::uint32_t seed) : dice_(seed) {}

    std::size_t pick(std::size_t choices) { return dice_() % choices; }
    Player any_player() { return Player{1 + static_cast<int>(pick(3))}; }

    const Step& frame() { return input.frame(input.now() + ms(30)); }

    void tap(DeviceHandle device, Control control) {
        input.push({input.now() + ms(1), device, control, {1}});
        input.push({input.now() + ms(2), device, control, {0}});
    }

    void disturb() {
        Thing& thing = things[pick(things.size())];
        const bool is_pad = thing.info.kind == DeviceKind::pad;
        thing.position = std::array{-1.0F, -0.9F, -0.5F, 0.0F, 0.5F, 1.0F}[pick(6)];
        switch (thing.handle == DeviceHandle::none ? 0 : pick(6)) {
            case 0:
                if (thing.handle != DeviceHandle::none && thing.info.serial.empty()) break;
                unplug(thing.stale);
                thing.stale = thing.handle;
                thing.handle = input.connect(input.now(), thing.info);
                break;
            case 1: unplug(thing.stale); break;
            case 2: unplug(thing.handle); return unplug(thing.stale);
            case 3: tap(DeviceHandle::mouse, mouse::left); break;
            default: tap(thing.handle, is_pad ? pad::south : input.control("joy.button0"));
        }
        if (!is_pad) input.push({input.now(), thing.handle, input.control("joy.axis0"), {thing.position}});
    }

    Input input{couch_profile()};
    std::array<Thing, 6> things{{{{.kind = DeviceKind::joy, .id = "pedal", .port = "1"}},
                                 {{.kind = DeviceKind::joy, .id = "pedal", .port = "2"}},
                                 {{.id = "pad", .serial = "a"}},
                                 {{.id = "pad", .serial = "b"}},
                                 {{.id = "pad", .serial = "c"}},
                                 {{.id = "pad"}}}};

private:
    void unplug(DeviceHandle& handle) {
        if (handle != DeviceHandle::none) input.push(input.now(), Disconnect{handle});
        handle = DeviceHandle::none;
    }

    std::mt19937 dice_;
};

template <class Property>
void for_random_couches(Property property) {
    EXPECT_TRUE(rc::check([&] {
        Couch couch{*rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint32_t>()))};
        property(couch);
    }));
}

TEST(HotPlugging, AnAxisWithTravelReadsTheSameForTheSamePosition) {
    for_random_couches([](Couch& couch) {
        const Couch::Thing& pedal = couch.things[0];
        // Until both have been there at once, they could be one pedal that was moved to another port.
        while (pedal.handle == DeviceHandle::none || couch.things[1].handle == DeviceHandle::none) {
            couch.disturb();
            couch.frame();
        }
        for (int turn = 0; turn < 100; ++turn) {
            if (couch.pick(8) == 0) couch.input.mute(couch.pick(3) == 0);
            couch.disturb();
            const float gas = couch.frame()[couch.input.axis("gas")];
            const bool counts = pedal.handle != DeviceHandle::none && !couch.input.muted();
            RC_ASSERT(std::fabs(gas - (counts ? (1 - pedal.position) / 2 : 0)) < 1e-6F);
        }
    });
}

TEST(HotPlugging, ASeatedPadWithASerialNumberDrivesItsOwnPlayer) {
    for_random_couches([](Couch& couch) {
        couch.input.allow_joining(true);
        std::array<std::uint16_t, 6> seats{};
        for (int turn = 0; turn < 80; ++turn) {
            if (couch.pick(20) == 0) couch.input.allow_joining(couch.pick(2) == 0);
            couch.disturb();
            couch.frame();
            const std::size_t which = 2 + couch.pick(3);
            const DeviceHandle pad = couch.things[which].handle;
            if (pad == DeviceHandle::none) continue;
            couch.tap(pad, pad::south);
            const Step& step = couch.frame();
            for (int number = 1; number <= 3 && seats[which] != 0; ++number) {
                const bool is_own = ((seats[which] >> (number - 1)) & 1) != 0;
                RC_ASSERT(step.player(Player{number})[couch.input.button("jump")].pressed() == is_own);
            }
            seats[which] = couch.input.device(pad)->players;
        }
    });
}

TEST(HotPlugging, ARecordingThatBeginsAtAnyTimeReplaysTheSameSteps) {
    const auto describe = [](const Input& input, const Step& step) {
        std::vector<float> numbers;
        for (int number = 1; number <= 3; ++number) {
            const Step& own = step.player(Player{number});
            numbers.insert(numbers.end(), {static_cast<float>(own[input.button("jump")].presses()),
                                           own[input.button("run")].held() ? 1.0F : 0.0F, own[input.axis("guessed")],
                                           own[input.axis("gas")], input.joined(Player{number}) ? 1.0F : 0.0F});
        }
        return numbers;
    };
    for_random_couches([&](Couch& couch) {
        Input& live = couch.input;
        std::optional<TraceRecorder> recorder;
        std::vector<std::pair<Time, std::vector<float>>> frames;
        const std::size_t first_recorded = couch.pick(60);
        for (std::size_t turn = 0; turn < 100; ++turn) {
            if (turn == first_recorded) recorder.emplace(live);
            const DeviceHandle some = couch.things[couch.pick(6)].handle;
            switch (couch.pick(30)) {
                case 0:
                case 1: live.allow_joining(couch.pick(3) != 0); break;
                case 2: live.play_solo(); break;
                case 3: live.leave(couch.any_player()); break;
                case 4: live.mute(true, couch.any_player()); break;
                case 5: live.mute(false); break;
                case 6: live.enable(some, couch.pick(2) == 0); break;
                case 7: live.assign(some, couch.any_player(), couch.pick(2) == 0); break;
                case 8: live.push(live.now(), Focus{!live.focused()}); break;
                case 9:
                case 10:
                case 11: live.push({live.now() + ms(1), some, pad::east, {static_cast<float>(couch.pick(2))}}); break;
                default: couch.disturb();
            }
            const Step& step = couch.frame();
            if (recorder) frames.emplace_back(live.now(), describe(live, step));
        }

        RC_LOG() << recorder->text();
        Input input{couch_profile()};
        TraceReplay replay = TraceReplay::from_text(input, recorder->text());
        replay.frame(replay.start_time());
        for (const auto& [time, numbers] : frames) {
            RC_LOG() << to_seconds(time) << ' ';
            RC_ASSERT(describe(input, replay.frame(time)) == numbers);
        }
        RC_ASSERT(to_string(replay.errors()) == "");
    });
}

}  // namespace
}  // namespace tiller::test::hot_plug_test
