// Any trace plays or is refused, and gives the same steps at two frame rates.

#include "tiller/trace.hpp"

#include "file/random_session.hpp"
#include "invariants.hpp"
#include "tiller/step_hash.hpp"

using namespace tiller;
using namespace std::chrono_literals;

namespace {

/// Of the first three seconds: a held stick has something to say in each step, for as long as a trace claims.
std::uint64_t play(std::string_view text, Time frame) {
    static const Profile profile = parse_profile(test::busy_profile).value();
    Input input{profile};
    FixedSteps steps = input.fixed_steps(50, never);
    TraceReplay replay = TraceReplay::from_text(input, std::string{text});
    test::Invariants invariants{input};
    StepHash hash{input};
    const TraceReplay::OnStep on_step = [&](const Step& step) {
        if (replay.start_time() == Time{}) invariants.check(step);
        hash.add(step);
    };
    while (input.now() < 3s) replay.frame(input.now() + frame, steps, on_step, [](const Step&) { return true; });
    return hash.value();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text = test::as_text(data, size);
    test::require(play(text, 30ms) == play(text, 1500ms), "the steps do not depend on the frame rate");
    return 0;
}
