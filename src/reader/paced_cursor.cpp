#include "reader/paced_cursor.hpp"

#include <algorithm>

namespace tiller::detail {

PacedCursor::PacedCursor(const Cursor& frames, const FrameClock& clock, const Observers& observers,
                         std::optional<StepGrid> grid, Time catch_up)
    : clock_(clock),
      observers_(observers),
      grid_(grid),
      catch_up_(std::clamp(catch_up, Time{1}, never)),
      number_(grid ? grid->step_at(clock.now) : 0),
      last_read_(clock.now),
      cursor_(frames, grid ? grid->start_of(number_) : clock.now) {}

/// In a stall no frames go by either. Frames without steps mean that the game has paused this reader.
bool PacedCursor::timed_out(Time at) const {
    return at - last_read_ - (grid_ ? grid_->start_of(1) : Time{}) > catch_up_;
}

void PacedCursor::begin_read() {
    if (paused_by_game_) return;
    // Its clock is ahead only if it had to read a wild time early.
    if (timed_out(clock_.previous) || cursor_.clock() > clock_.now) cursor_.pause();
    if (cursor_.paused()) resume();
    last_read_ = clock_.now;
    if (grid_ && catch_up_ != never) skip_to(grid_->step_at(clock_.now) - grid_->step_at(catch_up_ - Time{1}) - 1);
}

const Step* PacedCursor::next_fixed() {
    const Time end = grid_->start_of(number_ + 1);
    if (cursor_.paused() || end > clock_.now) return nullptr;
    if (number_ != expected_) observers_.tell_gap(Gap{static_cast<int>(grid_->rate), expected_, number_});
    const Step& step =
        cursor_.step_until(end, {end, number_, number_ - expected_, 1 / static_cast<float>(grid_->rate)});
    expected_ = ++number_;
    return &step;
}

const Step& PacedCursor::advance_to(Time end) {
    begin_read();
    end = cursor_.paused() ? cursor_.clock() : std::clamp(end, cursor_.clock(), clock_.now);
    return cursor_.step_until(end, {end, number_++, 0, static_cast<float>(to_seconds(end - cursor_.step_start()))});
}

void PacedCursor::skip_to(std::int64_t number) {
    if (!cursor_.paused()) move_to(std::min(number, grid_->step_at(clock_.now)));
}

void PacedCursor::move_to(std::int64_t number) {
    if (number <= number_) return;
    number_ = number;
    cursor_.skip_to(grid_->start_of(number));
}

void PacedCursor::pause() {
    paused_by_game_ = true;
    cursor_.pause();
}

void PacedCursor::resume() {
    paused_by_game_ = false;
    if (!cursor_.paused()) return;
    last_read_ = clock_.now;
    if (grid_) {
        number_ = grid_->step_at(clock_.now);
        observers_.tell_gap(Gap{static_cast<int>(grid_->rate), expected_, number_, true, clock_.now});
        expected_ = number_;
    }
    cursor_.resume(clock_.now, grid_ ? grid_->start_of(number_) : clock_.now);
}

bool PacedCursor::read_early() {
    if (timed_out(clock_.now)) cursor_.pause();
    if (grid_ && !cursor_.paused()) move_to(grid_->step_at(cursor_.next_unread()));
    cursor_.read_one(grid_ ? grid_->start_of(number_ + 1) : Time{});
    return !cursor_.paused();
}

}  // namespace tiller::detail
