#pragma once

#include <algorithm>
#include <vector>

#include "log/timeline.hpp"
#include "step/step_grid.hpp"

namespace tiller::detail {

/// When a fixed reader's steps fall due. It runs at the game's time scale, so it shows "game time", on which step n
/// always begins at n / rate. Every other time here is the player's.
class StepClock {
public:
    /// From `from` on, game time runs on from `shown` at `scale`.
    struct Stretch {
        Time from{};
        Time shown{};
        float scale = 1;
    };

    static constexpr float highest_scale = 100;

    explicit StepClock(int rate);

    [[nodiscard]] int rate() const { return static_cast<int>(grid_.rate); }
    [[nodiscard]] const StepGrid& grid() const { return grid_; }
    /// Oldest first. The last is the present one.
    [[nodiscard]] const std::vector<Stretch>& stretches() const { return stretches_; }

    /// From `time`, or from the latest change if that came later. Gives the time that was used.
    Time set_scale(Time time, float scale);
    /// Puts the clock forward as well.
    void set(Stretch stretch);
    /// Nothing before `time` will be asked about again.
    void forget_before(Time time) {
        if (stretches_.size() > 1) forget_stretches_before(time);
    }

    [[nodiscard]] Time shown_at(Time time) const {
        return time >= steady_.from ? steady_.shown + std::min(time - steady_.from, last_time - steady_.shown)
                                    : search_shown(time);
    }
    [[nodiscard]] std::int64_t step_at(Time time) const { return grid_.step_at(shown_at(time)); }
    /// `never` if the clock stands still before then.
    [[nodiscard]] Time time_of(Time shown) const {
        return shown > steady_.shown ? std::min(shown + (steady_.from - steady_.shown), never) : search_time(shown);
    }
    [[nodiscard]] Time start_of(std::int64_t number) const { return time_of(grid_.start_of(number)); }
    /// How far a step that falls due at `time` reads the log. At any scale that is a line of the grid, so that mouse
    /// reports which share an entry are never on both sides of it.
    [[nodiscard]] Time input_end(Time time) const { return grid_.start_of(grid_.step_at(time)); }

private:
    void forget_stretches_before(Time time);
    [[nodiscard]] Time search_shown(Time time) const;
    [[nodiscard]] Time search_time(Time shown) const;

    StepGrid grid_;
    std::vector<Stretch> stretches_;
    Stretch steady_{};  // The last of them if its scale is 1, and otherwise one that is never reached.
};

}  // namespace tiller::detail
