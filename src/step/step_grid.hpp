#pragma once

#include <cstdint>

#include "tiller/result.hpp"
#include "tiller/step.hpp"

namespace tiller::detail {

/// Where fixed steps lie in time. Whole seconds are split off first, so that nothing overflows.
struct StepGrid {
    static constexpr std::int64_t second = 1'000'000'000;
    static constexpr int highest_rate = 1'000'000;

    std::int64_t rate = 1;

    /// floor(number * 10^9 / rate)
    [[nodiscard]] constexpr Time start_of(std::int64_t number) const {
        return Time{(number / rate * second) + (number % rate * second / rate)};
    }

    [[nodiscard]] constexpr StepSpan span_of(std::int64_t number) const {
        return {number, start_of(number), start_of(number + 1), 1.0F / static_cast<float>(rate)};
    }

    /// When the step that `time` is in ends.
    [[nodiscard]] constexpr Time end_after(Time time) const {
        const std::uint64_t within = static_cast<std::uint64_t>(time.count()) % second;
        const std::uint64_t steps = (((within + 1) * static_cast<std::uint64_t>(rate) - 1) / second) + 1;
        return time + Time{static_cast<std::int64_t>((steps * second / static_cast<std::uint64_t>(rate)) - within)};
    }

    [[nodiscard]] constexpr std::int64_t step_at(Time time) const {
        return (time.count() / second * rate) + ((((time.count() % second) + 1) * rate - 1) / second);
    }
};

/// One step of a grid. It goes on to the next without dividing.
class GridWalk {
public:
    GridWalk() = default;
    GridWalk(StepGrid grid, std::int64_t number)
        : rate_(grid.rate),
          shortest_(StepGrid::second / rate_),
          spare_(StepGrid::second % rate_),
          carried_(number % rate_ * StepGrid::second % rate_),
          number_(number - 1),
          end_(grid.start_of(number)) {
        next();
    }

    [[nodiscard]] std::int64_t number() const { return number_; }
    [[nodiscard]] Time end() const { return end_; }
    [[nodiscard]] Time length() const { return length_; }

    void next() {
        ++number_;
        length_ = shortest_;
        carried_ += spare_;
        if (carried_ >= rate_) {
            carried_ -= rate_;
            ++length_;
        }
        end_ += length_;
    }

private:
    std::int64_t rate_ = 1;
    Time shortest_{};
    std::int64_t spare_ = 0;  // Both in nanoseconds divided by the rate.
    std::int64_t carried_ = 0;
    std::int64_t number_ = 0;
    Time end_{};
    Time length_{};
};

/// Ends the program unless `rate` is one that a grid can have.
inline void require_rate(int rate) {
    if (rate < 1 || rate > StepGrid::highest_rate) fail("a rate is in steps a second, from 1 to 1,000,000");
}

}  // namespace tiller::detail
