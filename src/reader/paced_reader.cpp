#include "reader/paced_reader.hpp"

#include <algorithm>
#include <cmath>

#include "tiller/reader.hpp"

namespace tiller::detail {

TILLER_RARE PacedReader::PacedReader(const Cursor& frames, const ReaderSetting& setting, std::optional<int> rate,
                                     Time catch_up)
    : setting_(setting),
      clock_(rate),
      patience_(rate ? std::max(default_patience, catch_up) : default_patience),
      last_read_(setting.frames.now),
      last_due_(clock_ ? clock_->start_of(clock_->step_at(last_read_)) : last_read_),
      cursor_(frames, last_due_) {
    if (!clock_) return;
    if (catch_up < never) {
        most_steps_ = clock_->grid().step_at(std::max(catch_up, Time{1}) - Time{1}) + 1;
        catch_up_ = clock_->grid().start_of(most_steps_);
    }
    seconds_ = 1 / static_cast<float>(clock_->rate());
    set_number(clock_->step_at(last_read_));
}

void PacedReader::set_number(std::int64_t number) {
    game_ = {clock_->grid(), number};
    due_ = clock_->time_of(game_.end());
}

float PacedReader::fraction() const {
    const Time start = game_.end() - game_.length();
    const double share = to_seconds(clock_->shown_at(frames_.now) - start) / to_seconds(game_.length());
    return static_cast<float>(std::clamp(share, 0.0, 1.0));
}

void PacedReader::set_patience(Time patience) {
    patience_ = std::max(patience, Time{});
}

void PacedReader::end_pause() {
    unread_ = unread_ || timed_out(frames_.previous);
    cursor_.pause();
    resume();
}

void PacedReader::skip_steps() {
    const auto speed = static_cast<std::int64_t>(std::max(std::ceil(clock_->stretches().back().scale), 1.0F));
    move_to(clock_->step_at(frames_.now) - (most_steps_ * speed));
}

const Step& PacedReader::give_step() {
    if (has_skipped_) [[unlikely]]
        tell_gap(clock_->start_of(game_.number()), false);
    const Time end = std::max(due_ == game_.end() ? due_ : clock_->input_end(due_), cursor_.clock());
    const Step& step = cursor_.step_until(end, {end, game_.number(), seconds_}, game_.length());
    last_stepped_ = frames_.now;
    last_due_ = due_;
    game_.next();
    due_ = clock_->time_of(game_.end());
    return step;
}

void PacedReader::tell_gap(Time until, bool paused) {
    has_skipped_ = false;
    setting_.observers.tell_recorders(&Recorder::on_gap, {clock_->rate(), last_due_, until, paused});
}

const Step& PacedReader::advance_to(Time end) {
    begin_read();
    end = cursor_.paused() ? cursor_.clock() : std::clamp(end, cursor_.clock(), frames_.now);
    last_stepped_ = frames_.now;
    const auto seconds = static_cast<float>(to_seconds(end - cursor_.step_start()));
    cursor_.count_rates_from(std::min(setting_.stall_counts_from, end - longest_rate), end);
    return cursor_.step_until(end, {.end = end, .number = manual_number_++, .seconds = seconds});
}

void PacedReader::skip_to(std::int64_t number) {
    if (!cursor_.paused()) move_to(std::min(number, clock_->step_at(frames_.now)));
}

void PacedReader::move_to(std::int64_t number) {
    if (number <= game_.number()) return;
    const std::int64_t steps = number - game_.number();
    has_skipped_ = true;
    set_number(number);
    cursor_.skip_to(std::max(clock_->input_end(clock_->start_of(number)), cursor_.clock()), steps);
}

void PacedReader::pause() {
    paused_by_game_ = true;
    cursor_.pause();
}

TILLER_RARE void PacedReader::resume() {
    paused_by_game_ = false;
    if (!cursor_.paused()) return;
    const Time now = last_read_ = frames_.now;
    Time start = now;
    if (clock_) {
        tell_gap(now, true);
        set_number(clock_->step_at(now));
        last_due_ = clock_->start_of(game_.number());
        start = clock_->input_end(now);
    }
    const std::uint64_t ignored = cursor_.resume(now, start);
    if (std::exchange(unread_, false)) setting_.counters.unread_presses += ignored;
}

void PacedReader::set_time_scale(const TimeScale& change) {
    if (!change.clock && change.scale == clock_->stretches().back().scale) return;
    TimeScale made = change;
    if (change.clock) {
        clock_->set({change.from, *change.clock, change.scale});
    } else {
        made.from = clock_->set_scale(change.from, change.scale);
    }
    setting_.observers.tell_recorders(&Recorder::on_time_scale, made);
    // Otherwise a reader that is paused for good, and whose scale keeps changing, would keep every change.
    if (cursor_.paused() || timed_out(frames_.previous)) {
        clock_->forget_before(frames_.previous);
    } else {
        set_number(game_.number());
        if (due_ > made.from) clock_->forget_before(made.from);
    }
}

TILLER_RARE bool PacedReader::read_early() {
    if (!paused_by_game_ && timed_out(frames_.now)) {
        unread_ = true;
        cursor_.pause();
    }
    if (clock_ && !cursor_.paused()) move_to(clock_->step_at(cursor_.next_unread()));
    cursor_.read_one(clock_ && due_ != never ? clock_->input_end(due_) : Time{});
    return !cursor_.paused();
}

void PacedReader::snapshot(Snapshot& snapshot) const {
    if (!clock_ || (clock_->stretches().back().from == Time{} && clock_->stretches().back().scale == 1)) return;
    // A clock cannot be put back, so the replay's stands still until then.
    snapshot.add({}, TimeScale{clock_->rate(), {}, 0});
    for (const StepClock::Stretch& stretch : clock_->stretches()) {
        snapshot.add(stretch.from,
                     TimeScale{clock_->rate(), std::min(stretch.from, snapshot.now()), stretch.scale, stretch.shown});
    }
}

}  // namespace tiller::detail
