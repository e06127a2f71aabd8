#pragma once

#include <optional>

#include "log/observers.hpp"
#include "reader/cursor.hpp"
#include "step/step_grid.hpp"

namespace tiller::detail {

/// When the latest two frames ended.
struct FrameClock {
    Time now{};
    Time previous{};
};

/// A fixed or manual reader: a cursor, and the rules for when it steps, skips and pauses.
class PacedCursor {
public:
    /// Starts where the frame reader is. Without a grid the game chooses where steps end.
    PacedCursor(const Cursor& frames, const FrameClock& clock, const Observers& observers, std::optional<StepGrid> grid,
                Time catch_up);

    [[nodiscard]] Cursor& cursor() { return cursor_; }
    [[nodiscard]] const std::optional<StepGrid>& grid() const { return grid_; }
    [[nodiscard]] std::int64_t next_number() const { return number_; }

    /// The game is about to take steps. Deals with whatever stall or pause came before.
    void begin_read();
    /// Null if no whole step has gone by.
    [[nodiscard]] const Step* next_fixed();
    [[nodiscard]] const Step& advance_to(Time end);
    void skip_to(std::int64_t number);

    void pause();
    void resume();

    /// Reads one command or entry ahead of time, because the log needs its place. False if that costs nothing
    /// because the reader is paused.
    bool read_early();

private:
    [[nodiscard]] bool timed_out(Time at) const;
    void move_to(std::int64_t number);

    const FrameClock& clock_;
    const Observers& observers_;
    std::optional<StepGrid> grid_;
    Time catch_up_;
    std::int64_t number_;
    std::int64_t expected_ = number_;  // What `number_` would be without skipping.
    Time last_read_;
    bool paused_by_game_ = false;
    Cursor cursor_;
};

}  // namespace tiller::detail
