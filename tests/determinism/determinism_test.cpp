#include <gtest/gtest.h>

#include <cstdio>
#include <string>
#include <vector>

#include "base/crc32.hpp"
#include "every_feature.hpp"
#include "long_trace.hpp"
#include "tiller/packed_steps.hpp"
#include "tiller/profile_file.hpp"
#include "tiller/step_hash.hpp"
#include "tiller/step_recording.hpp"
#include "tiller/trace.hpp"

namespace tiller::test {
namespace {

// Every platform must give these. A change that means to alter what steps hold changes them too: paste the new line
// that the test prints, and say so in the changelog, since players' traces will then replay differently.
constexpr std::string_view stored = "steps 56a09815524cd0c3 unpacked 1668c15d5aa03bcf recording 2558694902";

constexpr int rate = 120;

struct Played {
    std::string hashes;
    std::vector<std::string> silent_actions;
    std::string steps;
    std::vector<std::byte> recording;
};

Played play(int frames_a_second) {
    Played played;
    Input input{parse_profile(every_feature).value()};
    FixedSteps steps = input.fixed_steps(rate, never);
    TraceReplay trace = TraceReplay::from_text(input, long_trace());

    const PackFormat format{input, rate};
    StepPacker packer{format};
    StepUnpacker unpacker{format};
    StepRecorder recorder{input, [&](std::span<const std::byte> bytes) {
                              played.recording.insert(played.recording.end(), bytes.begin(), bytes.end());
                              return true;
                          }};
    StepHash hash{input};
    StepHash unpacked{input};
    std::vector<bool> acted(input.profile().actions.size());

    // A whole number of seconds, so that every frame rate ends on the same step.
    for (std::int64_t frame = 1; frame <= 121 * frames_a_second; ++frame) {
        trace.frame(Time{frame * 1'000'000'000 / frames_a_second}, steps, [&](const Step& step) {
            hash.add(step);
            recorder.add(step);
            unpacked.add(*unpacker.unpack(packer.pack(step)));
            for (const ActionEvent& event : step.events()) acted[event.action.index] = true;
        });
    }
    EXPECT_TRUE(trace.finished());
    EXPECT_EQ(to_string(trace.errors()) + to_string(recorder.finish()), "");

    for (std::size_t action = 0; action < acted.size(); ++action) {
        if (!acted[action]) played.silent_actions.push_back(input.profile().actions[action].name);
    }
    played.steps = hash.text();
    played.hashes = "steps " + hash.text() + " unpacked " + unpacked.text() + " recording " +
                    std::to_string(detail::crc32(played.recording));
    return played;
}

const Played& at_sixty() {
    static const Played played = play(60);
    return played;
}

TEST(Determinism, TheLongTraceGivesTheStoredHashes) {
    std::printf("%s\n", at_sixty().hashes.c_str());
    EXPECT_EQ(at_sixty().hashes, stored);
}

TEST(Determinism, TheLongTraceReachesEveryAction) {
    EXPECT_EQ(at_sixty().silent_actions, std::vector<std::string>{});
}

TEST(Determinism, TheFrameRateChangesNothing) {
    EXPECT_EQ(play(7).hashes, at_sixty().hashes);
    EXPECT_EQ(play(241).hashes, at_sixty().hashes);
}

TEST(Determinism, ItsRecordingReplaysToTheSameHash) {
    const Input input{parse_profile(every_feature).value()};
    StepReplay replay{input};
    ASSERT_EQ(to_string(replay.play(at_sixty().recording)), "");
    StepHash hash{input};
    while (replay.playing()) hash.add(replay.next());
    EXPECT_EQ(hash.text(), at_sixty().steps);
}

}  // namespace
}  // namespace tiller::test
