#include "ship/deck.hpp"

#include <algorithm>
#include <utility>

#include "paths.hpp"

namespace workbench::ship {
namespace {

std::filesystem::path without_extension(std::filesystem::path path) {
    return path.extension() == ".steps" || path.extension() == ".trace" ? path.replace_extension() : path;
}

}  // namespace

Deck::Rerun::Rerun(const tiller::Profile& profile, const std::filesystem::path& path)
    : input(profile),
      steps(input.fixed_steps(step_rate, tiller::never)),
      trace(tiller::TraceReplay::from_file(input, path)) {}

Deck::Deck(tiller::Input& input, tiller::Profile profile, OnStep on_step)
    : input_(input),
      profile_(std::move(profile)),
      on_step_(std::move(on_step)),
      physics_(input.fixed_steps(step_rate)),
      flight_(input),
      replay_(input) {}

Deck::~Deck() {
    stop();
}

void Deck::update(const tiller::Step& frame) {
    for (const tiller::Step& live : physics_.due()) {
        const tiller::Step& step = replay_.pass(live);
        if (mode_ == Mode::replaying_trace) continue;
        if (mode_ == Mode::recording) {
            if (step.start_time() < recording_since_) continue;  // A trace leaves this one out too.
            step_recorder_->add(step);
        }
        fly(step);
        if (mode_ == Mode::replaying_steps && !replay_.playing()) stop();
    }
    if (rerun_) advance_rerun(frame.end_time() - frame.start_time());
    if (input_.now() - news_since_ > std::chrono::seconds{8}) news_.clear();
}

void Deck::fly(const tiller::Step& step) {
    on_step_(flight_.advance(step));
}

void Deck::advance_rerun(tiller::Time elapsed) {
    tiller::TraceReplay& trace = rerun_->trace;
    const tiller::Time now = std::max(rerun_->input.now(), trace.start_time()) + elapsed;
    trace.frame(now, rerun_->steps, [&](const tiller::Step& step) {
        const bool after_the_end = trace.finished() && step.end_time() > trace.last_time();
        if (!after_the_end) fly(step);
    });
    if (trace.finished()) stop();
}

void Deck::begin(Mode mode) {
    mode_ = mode;
    flight_ = Flight{input_};
    ending_.reset();
    tell({});
}

void Deck::record(const std::filesystem::path& path) {
    stop();
    auto recorder = tiller::StepRecorder::to_file(input_, text_of(without_extension(path)) + ".steps");
    if (!succeeded(recorder.errors())) return;
    path_ = without_extension(path);
    step_recorder_ = std::move(recorder).value();
    trace_recorder_.emplace(input_);
    recording_since_ = input_.now();
    begin(Mode::recording);
}

void Deck::replay(const std::filesystem::path& path) {
    stop();
    if (without_extension(path) != path_) recorded_ending_.reset();
    if (path.extension() != ".trace") {
        if (!succeeded(replay_.play_file(path))) return;
        begin(Mode::replaying_steps);
        if (!replay_.playing()) stop();
        return;
    }
    auto rerun = std::make_unique<Rerun>(profile_, path);
    if (!succeeded(rerun->trace.errors())) return;
    rerun_ = std::move(rerun);
    begin(Mode::replaying_trace);
}

void Deck::stop() {
    const Mode ended = std::exchange(mode_, Mode::live);
    if (ended == Mode::live) return;
    ending_ = Ending{flight_.world().player().ship.position, flight_.steps()};
    if (ended == Mode::recording) {
        save_recording();
        return;
    }
    const bool cut_off = rerun_ ? !rerun_->trace.finished() : replay_.playing();
    if (cut_off || !recorded_ending_) {
        tell(cut_off ? "Replay stopped. The ship is yours." : "Replay over. The ship is yours.");
    } else {
        tell(ending_ == recorded_ending_ ? "The replay ended where the recording did, bit for bit."
                                         : "The replay ended somewhere else than the recording did.");
    }
    if (rerun_) succeeded(rerun_->trace.errors());
    replay_.stop();
    rerun_.reset();
}

void Deck::save_recording() {
    recorded_ending_ = ending_;
    tell("Saved " + text_of(path_) + ".steps and .trace");
    succeeded(step_recorder_->finish());
    succeeded(trace_recorder_->save(text_of(path_) + ".trace"));
    step_recorder_.reset();
    trace_recorder_.reset();
}

void Deck::tell(std::string news) {
    news_ = std::move(news);
    news_since_ = input_.now();
    failed_ = false;
}

bool Deck::succeeded(const tiller::Errors& errors) {
    if (errors.empty()) return true;
    tell(to_string(errors.front()));
    failed_ = true;
    return false;
}

}  // namespace workbench::ship
