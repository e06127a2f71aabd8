#pragma once

#include <array>
#include <vector>

#include "tiller/time.hpp"
#include "tiller/vec.hpp"

namespace tiller::cli {

/// Tells a stick that jitters in one place from one that sweeps, however slowly.
class Stillness {
public:
    /// The stick was at `position` for `length`.
    void add(Vec2 position, Time length);

    /// Whether it has kept its place for three moments in a row.
    [[nodiscard]] bool seen() const { return seen_; }

private:
    struct Stay {
        Vec2 position;
        float share = 0;  ///< Of its moment.
    };

    /// A fifth of a second.
    struct Moment {
        std::vector<Stay> stays;

        [[nodiscard]] Vec2 mean() const;
        /// The root mean square of the distances from `mean`.
        [[nodiscard]] float spread() const;
    };

    void end_moment();

    std::array<Moment, 3> moments_;  // The middle one is judged when the last is full.
    Time filled_{};                  // Of the last.
    bool seen_ = false;
};

}  // namespace tiller::cli
