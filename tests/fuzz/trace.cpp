// Any trace plays or is refused, and gives the same steps at two frame rates.

#include "tiller/trace.hpp"

#include <algorithm>

#include "invariants.hpp"
#include "tiller/step_hash.hpp"
#include "varied_profile.hpp"

using namespace tiller;
using namespace std::chrono_literals;

namespace {

/// A trace is played with the bindings of the actions that it names, if only in a comment, and by two if it names a
/// second player.
Profile profile_for(std::string_view text) {
    const auto names = [text](std::string_view word) { return text.find(word) != std::string_view::npos; };
    Profile profile = test::profile_with(names);
    profile.players = names("player=2") ? 2 : 1;
    return profile;
}

struct Outcome {
    std::uint64_t hash = 0;
    Time end{};
    bool refused = false;
};

/// Plays until `end` or, with `never`, until a little after the trace. Three seconds are the most: a held stick has
/// something to say in each step, for as long as a trace claims.
Outcome play(const Profile& profile, std::string_view text, Time frame, Time end) {
    Input input{profile, test::options_with(1024)};
    FixedSteps steps = input.fixed_steps(50, never);
    TraceReplay replay = TraceReplay::from_text(input, std::string{text});
    test::Invariants invariants{input};
    StepHash hash{input};
    const TraceReplay::OnStep on_step = [&](const Step& step) {
        if (replay.start_time() == Time{}) invariants.check(step);
        hash.add(step);
    };
    const auto is_over = [&] {
        if (end != never) return input.now() >= end;
        return input.now() >= 3s || (replay.finished() && input.now() > replay.last_time() + 300ms);
    };
    while (!is_over())
        replay.frame(std::min(input.now() + frame, end), steps, on_step, [](const Step&) { return true; });
    return {hash.value(), input.now(), !replay.errors().empty()};
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text = test::as_text(data, size);
    const Profile profile = profile_for(text);
    const Outcome fine = play(profile, text, 30ms, never);
    if (fine.refused && fine.hash == 0) return 0;  // As most are, before anything happened.
    test::require(play(profile, text, 1500ms, fine.end).hash == fine.hash, "the steps do not depend on the frame rate");
    return 0;
}
