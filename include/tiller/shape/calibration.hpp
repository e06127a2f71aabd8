#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "tiller/shape/math.hpp"
#include "tiller/time.hpp"
#include "tiller/vec.hpp"

namespace tiller {

/// How one physical stick differs from a perfect one. The default changes nothing.
struct StickCalibration {
    /// Where it rests.
    Vec2 centre;
    /// How far it goes from `centre` (above 0) in 16 directions, anticlockwise from the right.
    std::array<float, 16> reach{1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
    /// How far it strays from `centre` when left alone.
    float noise = 0;

    friend bool operator==(const StickCalibration&, const StickCalibration&) = default;
};

namespace detail {

/// A direction in sixteenths of a turn, anticlockwise from the right: 0..16.
[[nodiscard]] static constexpr double sixteenths(Vec2 v) {
    const double degrees = portable::atan2_degrees(static_cast<double>(v.y), static_cast<double>(v.x));
    return (degrees < 0 ? degrees + 360 : degrees) / 22.5;
}

[[nodiscard]] static inline float reach_towards(Vec2 direction, const StickCalibration& calibration) {
    const double place = sixteenths(direction);
    const auto sector = static_cast<std::size_t>(place);
    const float from = calibration.reach[sector % 16];
    const float to = calibration.reach[(sector + 1) % 16];
    return from + (to - from) * static_cast<float>(place - static_cast<double>(sector));
}

}  // namespace detail

/// A raw position as a perfect stick would report it: zero at rest (and within `noise` of it), and length 1 at the rim.
/// The length is not cut; the dead zone does that.
[[nodiscard]] static inline Vec2 apply_calibration(Vec2 raw, const StickCalibration& calibration) {
    const Vec2 offset = raw - calibration.centre;
    if (length(offset) <= calibration.noise) {
        return {};
    }
    const float reach = detail::reach_towards(offset, calibration);
    return {offset.x / reach, offset.y / reach};
}

/// The guided routine that measures a stick. Show the player what `phase()` asks for and how far along it is, and feed
/// it the raw stick until it is done. Unlike the rest of tiller/shape/, it is part of the compiled library.
class StickCalibrator {
public:
    enum class Phase : std::uint8_t {
        let_go,  ///< "Let go of the stick." Starts again whenever the stick moves, and waits while it is pushed out.
        circle,  ///< "Roll it round the rim", twice, in either direction.
        done,
    };

    /// Call it every frame, also when the stick has not moved, with the position before any calibration.
    void feed(Vec2 raw, Time now);

    [[nodiscard]] Phase phase() const { return phase_; }

    /// How much of the current phase is done, 0..1.
    [[nodiscard]] float progress() const;

    /// What has been measured: the centre and noise once `let_go` is over, and the reach too when `done`.
    [[nodiscard]] const StickCalibration& result() const { return result_; }

private:
    /// A spell in which the stick has stayed in one place.
    struct Rest {
        Time start = never;
        Vec2 anchor;
        Vec2 low;   ///< The corners of the box around what has been measured,
        Vec2 high;  ///< which leaves out the time that the stick is given to settle.
        Vec2 sum;
        int samples = 0;
    };

    void watch_rest(Vec2 raw);
    void watch_rim(Vec2 offset);

    Phase phase_ = Phase::let_go;
    StickCalibration result_;
    Time now_{};
    Rest rest_;
    std::array<Vec2, 64> outline_{};  ///< The furthest point seen in each of 64 directions: the gate's convex outline.
    std::array<std::uint8_t, 16> visits_{};
    std::size_t sector_ = 16;  ///< The sixteenth of the rim that was visited last; none at first.
};

}  // namespace tiller
