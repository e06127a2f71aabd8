// A trace that version 0.1.0 recorded, with a line of every kind that it had.

#include <gtest/gtest.h>

#include "tiller/profile_file.hpp"
#include "tiller/step_hash.hpp"
#include "tiller/trace.hpp"

namespace tiller::test::old_trace_test {
namespace {

TEST(TraceOfVersion010, GivesTheStepsThatItDidThen) {
    Input input{load_profile("formats/0.1/controls.toml").value()};
    FixedSteps steps = input.fixed_steps(100, never);
    TraceReplay replay = TraceReplay::from_file(input, "formats/0.1/session.trace");
    StepHash hash{input};
    while (!replay.finished()) {
        replay.frame(input.now() + std::chrono::milliseconds{30}, steps, [&](const Step& step) { hash.add(step); });
    }
    EXPECT_EQ(to_string(replay.errors()), "");
    EXPECT_EQ(hash.text(), "6a056575466113a2");
}

}  // namespace
}  // namespace tiller::test::old_trace_test
