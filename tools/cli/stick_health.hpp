#pragma once

#include <array>
#include <deque>
#include <map>
#include <optional>
#include <utility>

#include "stillness.hpp"
#include "tiller/event.hpp"
#include "tiller/time.hpp"
#include "tiller/vec.hpp"

namespace tiller::cli {

/// What a stick does when nobody is moving it.
struct StickRest {
    Vec2 centre;
    float noise = 0;  ///< It is this close to `centre` for 95% of the time,
    float stray = 0;  ///< and this close for 99%. The rest may be a thumb.
};

/// Works out a stick's health from any recording of it, in memory that does not grow with the recording.
class StickHealth {
public:
    /// `silence` is how long its pad was plugged in before the stick first reported.
    explicit StickHealth(Time silence) : silence_{silence} {}

    /// A report of the whole stick, or of its `x` or `y`.
    void move(const Event& event);
    /// The stick's last position lasted until `now`, when it was unplugged or the recording ended.
    void stop(Time now);

    /// Empty if it never lay still near the middle.
    [[nodiscard]] std::optional<StickRest> rest() const;
    /// The least length seen round the rim. Empty if it never went all the way round.
    [[nodiscard]] std::optional<float> reach() const;

private:
    struct Stay {
        Vec2 position;
        Time from{};
        Time to{};
    };

    /// The time spent at rest in one small square, and a position within it.
    struct Dwell {
        Vec2 position;
        double seconds = 0;
    };

    using Dwells = std::map<std::pair<long, long>, Dwell>;

    void move_to(Vec2 position, Time now);
    void watch_rest(Stay stay);
    void count_rest_until(Time time);
    void end_spell();
    void watch_rim(Vec2 position);
    [[nodiscard]] Vec2 busiest_place() const;

    Time silence_;
    std::optional<Stay> current_;

    std::optional<Vec2> anchor_;  // Where the present spell of stillness began.
    Time settled_{};
    std::deque<Stay> uncounted_;  // Its latest moments, which may turn out to be the start of a move.
    Dwells spell_;                // The rest of it, which counts unless it turns out to be a slow sweep.
    Stillness stillness_;
    Dwells dwells_;

    Vec2 previous_;
    std::array<float, 24> rim_{};  // The greatest length in each direction while sliding round; 0 if it never did.
};

}  // namespace tiller::cli
