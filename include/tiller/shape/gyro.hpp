#pragma once

#include <bit>
#include <cstdint>

#include "tiller/shape/math.hpp"
#include "tiller/time.hpp"
#include "tiller/vec.hpp"

namespace tiller {

namespace detail {

/// A stretch of gyro samples, each weighted by its duration.
struct GyroStretch {
    Vec3 degrees;
    float squares = 0;  ///< The sum of speed squared times seconds.
    Time duration{};

    friend constexpr bool operator==(const GyroStretch&, const GyroStretch&) = default;
};

}  // namespace detail

/// What a gyro reads when it is not turning, and the search for it. To recalibrate, assign `{}`.
struct GyroBias {
    Vec3 bias;                   ///< In deg/s; zero until it is `known`.
    bool known = false;          ///< Whether the pad has lain still for long enough.
    detail::GyroStretch moment;  ///< The latest samples, not judged yet.
    detail::GyroStretch still;   ///< The moments before it in which the pad was still.
    detail::GyroStretch rival;   ///< Moments that agree with each other on a reading other than `bias`,
    Time lead{};                 ///< and by how much they outlast those that disagree.

    friend constexpr bool operator==(const GyroBias&, const GyroBias&) = default;
};

/// Which movement of the pad turns the view left and right.
enum class GyroSpace : std::uint8_t {
    local,   ///< Turning about the pad's own vertical axis. Right for a handheld, whose screen moves with it.
    player,  ///< Turning about the room's vertical, however far the pad is tipped towards the player.
};

/// The memory of `smooth_gyro()`. Start from `{}`.
struct GyroSmoothing {
    Vec2 owed;  ///< Degrees taken in and not given out yet.

    friend constexpr bool operator==(const GyroSmoothing&, const GyroSmoothing&) = default;
};

namespace detail {

inline constexpr Time gyro_moment = std::chrono::milliseconds{125};
inline constexpr Time gyro_still_time = std::chrono::seconds{1};
inline constexpr float gyro_tolerance = 0.3F;  // deg/s

[[nodiscard]] static constexpr float float_seconds(Time time) {
    return static_cast<float>(to_seconds(time));
}

/// The part of a gap that closes in `duration`, if half of it closes in `half_life`.
[[nodiscard]] static constexpr float decayed(Time duration, Time half_life) {
    return static_cast<float>(
        1 - exp2_for_float(static_cast<double>(duration.count()) * (-1 / static_cast<double>(half_life.count()))));
}

[[nodiscard]] static constexpr float squared(Vec3 v) {
    return v.x * v.x + v.y * v.y + v.z * v.z;
}

[[nodiscard]] static constexpr Vec3 mean_rate(const GyroStretch& stretch) {
    return stretch.degrees * (1 / float_seconds(stretch.duration));
}

static constexpr void extend(GyroStretch& stretch, const GyroStretch& more) {
    stretch = {stretch.degrees + more.degrees, stretch.squares + more.squares, stretch.duration + more.duration};
}

/// Finds a bias that is large, or far from the one that is known: a reading that holds for longer than a hand could
/// keep a turn even. A moment that disagrees only sets the count back, so a knock on the desk does not start it again.
static inline void vote(GyroBias& state, const GyroStretch& moment) {
    constexpr float worst_bias = 20;  // deg/s
    constexpr Time steadier_than_any_hand = std::chrono::seconds{10};

    if (state.lead <= Time{}) {
        state.rival = moment;
        state.lead = moment.duration;
    } else if (length(mean_rate(moment) - mean_rate(state.rival)) <= gyro_tolerance) {
        extend(state.rival, moment);
        state.lead += moment.duration;
    } else {
        state.lead -= moment.duration;
    }
    if (state.lead < steadier_than_any_hand) return;
    state.lead = {};
    if (length(mean_rate(state.rival)) > worst_bias) return;
    state.bias = mean_rate(state.rival);
    state.known = true;
}

/// A pad is still while it does not shake within a moment, and reads the same from one moment to the next.
static inline void judge_moment(GyroBias& state) {
    constexpr float most_variance = 1;  // (deg/s)^2
    const GyroStretch moment = state.moment;
    state.moment = {};
    vote(state, moment);
    const Vec3 rate = mean_rate(moment);
    if (moment.squares / float_seconds(moment.duration) - squared(rate) > most_variance) {
        state.still = {};
    } else if (state.still.duration > Time{} && length(rate - mean_rate(state.still)) > gyro_tolerance) {
        state.still = moment;
    } else {
        extend(state.still, moment);
    }
}

static inline void learn_from_stillness(GyroBias& state) {
    constexpr float usual_bias = 5;  // deg/s; more is probably a turn
    constexpr float adjustment = 0.25F;

    const GyroStretch still = state.still;
    state.still = {};
    const Vec3 rate = mean_rate(still);
    if (state.known ? length(rate - state.bias) <= gyro_tolerance : length(rate) < usual_bias) {
        state.bias = state.known ? state.bias + (rate - state.bias) * adjustment : rate;
        state.known = true;
        state.lead = {};
    } else if (length(rate - mean_rate(state.rival)) > gyro_tolerance) {
        state.rival = still;
        state.lead = still.duration;
    }
}

}  // namespace detail

/// One gyro sample (deg/s, lasting `duration`) less the bias, which it also helps to find.
///
/// The first still second under 5 deg/s sets the bias. Later ones within 0.3 deg/s of it adjust it, so it follows a
/// warming sensor and leaves a slow turn alone. Any reading up to 20 deg/s that stays even for ten seconds, which no
/// hand can do, replaces it. So a pad that is put down stops drifting, whatever it was taught before.
[[nodiscard]] static inline Vec3 remove_bias(GyroBias& state, Vec3 rate, Time duration) {
    if (duration > Time{}) {
        // One sample says little about a long gap.
        const Time weight = duration < detail::gyro_moment ? duration : detail::gyro_moment;
        const float seconds = detail::float_seconds(weight);
        detail::extend(state.moment, {rate * seconds, detail::squared(rate) * seconds, weight});

        const Time to_go = detail::gyro_still_time - state.still.duration;
        if (state.moment.duration >= detail::gyro_moment || (to_go > Time{} && state.moment.duration >= to_go)) {
            detail::judge_moment(state);
            if (state.still.duration >= detail::gyro_still_time) {
                detail::learn_from_stillness(state);
            }
        }
    }
    return rate - state.bias;
}

/// How fast the view should turn, in deg/s (right is +x, up is +y), for a gyro `rate` of pitch, yaw and roll.
/// `up` comes from `follow_gravity()`; if it is zero, as with no accelerometer, the space is `local`.
[[nodiscard]] static inline Vec2 gyro_aim(Vec3 rate, Vec3 up, GyroSpace space) {
    float yaw = rate.y;
    if (space == GyroSpace::player && detail::squared(up) > 0) {
        // Gravity says which way the player is turning, and the gyro alone how fast. So an error of up to 45 degrees
        // in `up`, or in the axis that the player turns about, costs no speed.
        constexpr float leeway = 1.4142135F;
        const float about_up = (rate.y * up.y + rate.z * up.z) / std::sqrt(detail::squared(up));
        const float speed = std::sqrt(rate.y * rate.y + rate.z * rate.z);
        yaw = detail::clamp(about_up * leeway, -speed, speed);
    }
    return {0.0F - yaw, rate.x};
}

/// The degrees to turn for one sample of `gyro_aim()`. Movement slower than half of `below_deg_per_s` is spread over
/// time (with a half-life of 30 ms), which hides tremor; movement faster than it passes at once; between the two it is
/// shared. Nothing is lost: later samples bring the rest.
[[nodiscard]] static inline Vec2 smooth_gyro(GyroSmoothing& state, Vec2 rate, Time duration, float below_deg_per_s) {
    constexpr Time half_life = std::chrono::milliseconds{30};
    constexpr float negligible = 1e-5F;  // degrees; paid at once, so that the smoothing comes to an end
    const Vec2 degrees = rate * detail::float_seconds(duration);
    if (below_deg_per_s <= 0 && std::bit_cast<std::uint64_t>(state.owed) == 0) return degrees;
    const float speed = length(rate);
    const float direct = speed >= below_deg_per_s ? 1.0F : detail::clamp(2 * speed / below_deg_per_s - 1, 0.0F, 1.0F);
    const Vec2 owed = state.owed + degrees * (1 - direct);
    const Vec2 paid = length(owed) < negligible ? owed : owed * detail::decayed(duration, half_life);
    state.owed = owed - paid;
    return degrees * direct + paid;
}

/// Which way is up, in g and in the pad's axes, after one more accelerometer sample. Shakes are smoothed out with a
/// half-life of 50 ms. Start from zero: the first sample is taken as it is.
[[nodiscard]] static constexpr Vec3 follow_gravity(Vec3 up, Vec3 accel, Time duration) {
    constexpr Time half_life = std::chrono::milliseconds{50};
    return up == Vec3{} ? accel : up + (accel - up) * detail::decayed(duration, half_life);
}

/// The pad's lean as a stick: right is +x and away from the player is +y. Each is 0 when level and reaches 1 at 45
/// degrees, whatever the other is, so a pad held upright steers like a wheel.
[[nodiscard]] static inline Vec2 tilt_from_gravity(Vec3 up) {
    constexpr float sin_45 = 0.70710677F;
    const float full = length(up) * sin_45;
    if (full == 0) {
        return {};
    }
    return {detail::clamp((0.0F - up.x) / full, -1.0F, 1.0F), detail::clamp(up.z / full, -1.0F, 1.0F)};
}

}  // namespace tiller
