#include "run.hpp"

#include <iostream>

#include "report.hpp"
#include "tiller/trace.hpp"

namespace tiller::cli {
namespace {

Result<std::unique_ptr<Report>> choose_report(const RunOptions& options, const Input& input, const FixedSteps& steps) {
    if (options.json) return json_report(input);
    if (options.hash) return hash_report(input);
    if (options.explain.empty()) return table_report(input);
    const Result<ActionId> action = input.find_action(options.explain);
    if (!action) return Error{.message = action.errors().front().message, .file = options.files.profile};
    return explanation_report(input, steps, action.value());
}

}  // namespace

Errors run(const RunOptions& options) {
    const Result<Controls> controls = load_runnable_controls(options.files);
    if (!controls) return controls.errors();
    warn(both(controls->wrong_settings, controls->settings_warnings));

    Input input{controls->profile};
    input.restore_calibrations(controls->calibrations);
    input.set_disabled_devices(controls->disabled_devices);
    FixedSteps steps = input.fixed_steps(options.rate, never);
    TraceReplay replay = TraceReplay::from_file(input, options.trace);
    const Result<std::unique_ptr<Report>> chosen = choose_report(options, input, steps);
    if (!chosen) return chosen.errors();
    Report& report = *chosen.value();

    const TraceReplay::OnStep on_step = [&](const Step& step) {
        // The last frame may reach beyond the trace.
        if (!replay.finished() || step.start_time() <= replay.last_time()) report.add(step);
    };
    const TraceReplay::MaySkip may_skip = [&](const Step& step) { return !report.repeats(step); };

    constexpr Time second = std::chrono::seconds{1};
    const Time frame = second / options.fps;
    while (!replay.finished() && std::cout) {
        // Frames in which nothing arrives make no difference, so this is the one that holds the next line.
        replay.frame((replay.next_time() / frame + 1) * frame, steps, on_step, may_skip);
    }
    replay.frame(replay.last_time() + (second / options.rate) + Time{1}, steps, on_step, may_skip);
    if (replay.errors().empty()) report.finish();
    return replay.errors();
}

}  // namespace tiller::cli
