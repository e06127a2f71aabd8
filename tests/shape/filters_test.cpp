// The functions of time: ramps, acceleration, snapback, flick stick and the gyro.

#include <gtest/gtest.h>

#include <chrono>
#include <cmath>

#include "shape/sticks.hpp"
#include "tiller/shape/acceleration.hpp"
#include "tiller/shape/flick.hpp"
#include "tiller/shape/gyro.hpp"
#include "tiller/shape/ramp.hpp"
#include "tiller/shape/snapback.hpp"

namespace tiller::test::filters_test {
namespace {

using namespace std::chrono_literals;

TEST(Ramps, MoveAtASteadyPaceAndStopExactlyOnTheTarget) {
    const Ramp up = ramp_towards({}, 1, 1s, 100ms);
    EXPECT_EQ(ramp_value(up, 1s, 100ms), 0);
    EXPECT_EQ(ramp_value(up, 1025ms, 100ms), 0.25F);
    EXPECT_EQ(ramp_value(up, 1100ms, 100ms), 1);
    EXPECT_EQ(ramp_towards(up, 1, 1050ms, 100ms), up);

    const Ramp back = ramp_towards(up, -1, 1050ms, 100ms);
    EXPECT_EQ(ramp_value(back, 1100ms, 100ms), 0);
    EXPECT_EQ(ramp_end(back, 100ms), 1200ms);
    EXPECT_EQ(ramp_value(back, 1h, 100ms), -1);
}

TEST(Ramps, OfNoLengthJump) {
    EXPECT_EQ(ramp_value(ramp_towards({}, 1, 1s, 0ms), 1s, 0ms), 1);
}

TEST(LookAcceleration, BuildsAfterItsDelayAndThenHolds) {
    const Acceleration acceleration{.boost = 2, .delay_ms = 100, .ramp_ms = 400};
    EXPECT_EQ(acceleration_factor(acceleration, 100ms), 1);
    EXPECT_EQ(acceleration_factor(acceleration, 300ms), 2);
    EXPECT_EQ(acceleration_time(acceleration), 500ms);
    EXPECT_EQ(acceleration_factor(acceleration, 1h), 3);
    EXPECT_EQ(acceleration_factor({}, 1h), 1);
    EXPECT_EQ(acceleration_factor({.boost = 1, .delay_ms = 0, .ramp_ms = 0}, 0ms), 2);
}

/// A filter whose stick was at `position` for the first second.
Snapback held_at(Vec2 position) {
    Snapback state;
    EXPECT_EQ(filter_snapback(state, position, 0s), position);
    return state;
}

/// A stick let go at the rim after one second: it rings at 50 Hz, so its first overshoot lasts 10 ms. That reaches
/// -0.45.
float released_stick(Time now) {
    const double half_swings = to_seconds(now - 1s) * 100;
    return now < 1s ? 1 : static_cast<float>(std::pow(0.44, half_swings) * std::cos(half_swings * std::numbers::pi));
}

TEST(SnapbackFilter, HidesAnOvershootAtEverySampleRate) {
    for (const int rate : {60, 125, 250, 500, 1000}) {
        // At 60 Hz the first overshoot and the far smaller second can look like one long one.
        const float least = rate == 60 ? -0.1F : -0.01F;
        for (Time phase{}; phase < 17ms; phase += 1ms) {
            Snapback state;
            for (Time now = 900ms + phase; now < 1200ms; now += Time{1s} / rate) {
                const Vec2 stick{released_stick(now), 0};
                ASSERT_GT(filter_snapback(state, stick, now).x, least) << rate << " Hz";
                ASSERT_GT(filter_snapback(state, stick, now + Time{1s} / rate - 1ns).x, least) << rate << " Hz";
            }
        }
    }
}

TEST(SnapbackFilter, HidesAnOvershootWhoseAxesArriveApart) {
    for (const Time apart : {Time{0}, Time{5us}}) {
        Snapback state = held_at({0.7F, 0.7F});
        EXPECT_EQ(filter_snapback(state, {-0.32F, 0.7F}, 1s).y, 0.7F);
        EXPECT_EQ(filter_snapback(state, {-0.32F, -0.32F}, 1s + apart), Vec2{});
        EXPECT_EQ(filter_snapback(state, {0, -0.32F}, 1010ms), Vec2{});
    }
}

TEST(SnapbackFilter, LetsAMoveToTheOtherSideThroughWithin20Milliseconds) {
    Snapback state = held_at({1, 0});
    EXPECT_EQ(filter_snapback(state, {-0.3F, 0}, 1s), Vec2{});
    EXPECT_EQ(filter_snapback(state, {-0.5F, 0}, 1010ms), Vec2{});
    const Time deadline = snapback_deadline(state);
    EXPECT_LT(deadline, 1020ms);
    EXPECT_EQ(filter_snapback(state, {-0.5F, 0}, deadline - 1ns), Vec2{});
    EXPECT_EQ(filter_snapback(state, {-0.5F, 0}, deadline), (Vec2{-0.5F, 0}));
    EXPECT_EQ(snapback_deadline(state), never);
    EXPECT_EQ(filter_snapback(state, {-0.6F, 0}, 1021ms), (Vec2{-0.6F, 0}));
}

TEST(SnapbackFilter, LetsAFullFlickThroughAtOnceAndGuardsItsRelease) {
    Snapback state = held_at({1, 0});
    EXPECT_EQ(filter_snapback(state, {-1, 0}, 1s), (Vec2{-1, 0}));
    EXPECT_EQ(filter_snapback(state, {0.45F, 0}, 1030ms), Vec2{});
}

TEST(SnapbackFilter, DoesNotDelayOtherMovement) {
    Snapback state = held_at({1, 0});
    EXPECT_EQ(filter_snapback(state, {}, 1s), Vec2{});
    EXPECT_EQ(filter_snapback(state, {-0.45F, 0}, 1100ms), (Vec2{-0.45F, 0}));
    for (int sample = 0; sample < 100; ++sample) {
        const Vec2 stick = polar(0.6, 180 + sample * 30);
        ASSERT_EQ(filter_snapback(state, stick, 2s + sample * 8ms), stick);
    }
}

/// A flick stick and how far it has turned.
struct Flicker {
    float move(Vec2 stick, Time now) { return total += flick_turn(state, stick, now, 100ms); }

    FlickStick state;
    float total = 0;
};

TEST(FlickSticks, TurnToTheBearingOverTheDuration) {
    for (const double degrees : {0.0, 30.0, 90.0, -120.0, 179.0}) {
        Flicker flicker;
        EXPECT_EQ(flicker.move(bearing(degrees), 1s), 0);
        EXPECT_NEAR(flicker.move(bearing(degrees), 1050ms), 0.75 * degrees, 1e-3);
        EXPECT_EQ(flick_turning(flicker.state), degrees != 0);
        EXPECT_NEAR(flicker.move(bearing(degrees), 1100ms), degrees, 1e-3);
        EXPECT_FALSE(flick_turning(flicker.state));
    }
}

TEST(FlickSticks, IgnoreTheMiddleAndFinishAfterBeingLetGo) {
    Flicker flicker;
    flicker.move({0, -0.85F}, 0s);
    EXPECT_EQ(flicker.move({1, 0}, 1s), 0);
    flicker.move({-0.45F, 0}, 1020ms);
    EXPECT_EQ(flicker.move({}, 2s), 90);
}

TEST(FlickSticks, FollowTheStickRoundTheRim) {
    Flicker flicker;
    flicker.move(bearing(90), 0s);
    for (int degrees = 90; degrees <= 810; degrees += 20) {
        ASSERT_NEAR(flicker.move(bearing(degrees) * 0.85F, 1s + degrees * 1ms), degrees, 1e-3);
    }
}

TEST(FlickSticks, ThatStartAtTheRimOnlyFollow) {
    Flicker flicker{.state = flick_from(bearing(90))};
    EXPECT_EQ(flicker.move(bearing(90), 1s), 0);
    EXPECT_NEAR(flicker.move(bearing(120), 2s), 30, 1e-3);
}

TEST(FlickSticks, AddAFlickToOneInProgress) {
    Flicker flicker;
    flicker.move({1, 0}, 0s);
    flicker.move({}, 20ms);
    flicker.move({1, 0}, 40ms);
    EXPECT_EQ(flicker.move({}, 1s), 180);
}

TEST(FlickSticks, TakeAJumpAcrossTheMiddleForANewFlick) {
    Flicker flicker;
    flicker.move({1, 0}, 0s);
    flicker.move({-1, 0}, 1s);
    EXPECT_EQ(flicker.move({}, 2s), 0);
}

TEST(FlickSticks, AreNotTurnedByAxesThatArriveApart) {
    Flicker flicker;
    flicker.move({0.28F, 0}, 0s);
    flicker.move({0.28F, 0.96F}, 0s);
    const float turned = flicker.move({0.28F, 0.96F}, 1s);
    flicker.move({0, 0.96F}, 1s);
    EXPECT_EQ(flicker.move({}, 1s), turned);
    EXPECT_NEAR(turned, 16.26F, 0.01F);
}

/// A gyro with a bias and noise.
struct Gyro {
    /// Gives the degrees that it was seen to turn.
    Vec3 turn(Vec3 rate, Time duration) {
        Vec3 degrees;
        for (Time passed{}; passed < duration; passed += period) {
            const Vec3 sample = rate + bias + Vec3{noise(jitter), noise(jitter), noise(jitter)};
            degrees = degrees + remove_bias(state, sample, period) * static_cast<float>(to_seconds(period));
        }
        return degrees;
    }

    [[nodiscard]] float error() const { return length(state.bias - bias); }

    Vec3 bias{-0.9F, 0.4F, -1.6F};
    Time period = 4ms;
    float jitter = 0.2F;
    GyroBias state;
    Noise noise;
};

TEST(GyroBiases, AreSetByTheFirstStillSecond) {
    for (const Time period : {1ms, 4ms, 10ms, 20ms}) {
        Gyro gyro{.period = period};
        gyro.turn({}, 980ms);
        EXPECT_FALSE(gyro.state.known);
        gyro.turn({}, 20ms);
        EXPECT_TRUE(gyro.state.known);
        EXPECT_LT(gyro.error(), 0.05F);
        EXPECT_LT(length(gyro.turn({}, 20s)), 0.2F);
    }
}

TEST(GyroBiases, AreNotLearnedFromASteadyTurn) {
    Gyro gyro;
    gyro.turn({0, 8, 0}, 5s);
    gyro.turn({0, -30, 0}, 30s);
    EXPECT_FALSE(gyro.state.known);
    gyro.turn({}, 1200ms);
    EXPECT_LT(gyro.error(), 0.05F);
}

TEST(GyroBiases, AreNotLearnedFromASwayingOrShakingPad) {
    Gyro gyro;
    for (int sway = 0; sway < 40; ++sway) {
        gyro.turn({0, sway % 2 == 0 ? 0.5F : -0.5F, 0}, 400ms);
    }
    gyro.jitter = 3;
    gyro.turn({}, 20s);
    EXPECT_FALSE(gyro.state.known);
}

TEST(GyroBiases, AreFoundInTheEndEvenWhenLarge) {
    Gyro gyro{.bias = {9, -7, 2}};
    gyro.turn({}, 11s);
    EXPECT_LT(gyro.error(), 0.05F);
}

TEST(GyroBiases, LeaveASlowTurnAlone) {
    Gyro gyro;
    gyro.turn({}, 1500ms);
    for (const float rate : {0.5F, 1.0F, 1.0F, -1.0F, 3.0F}) {
        EXPECT_NEAR(gyro.turn({0, rate, 0}, 8s).y, 8 * rate, 0.2F);
        gyro.turn({}, 2s);
    }
}

TEST(GyroBiases, AreUnlearnedOnceThePadLiesStill) {
    for (const float pan : {0.35F, 2.0F, -4.0F}) {
        Gyro gyro;
        gyro.turn({0, pan, 0}, 1500ms);
        EXPECT_NEAR(gyro.error(), std::fabs(pan), 0.05F);
        gyro.turn({8, 0, 0}, 9s);
        gyro.turn({}, 12s);
        EXPECT_LT(gyro.error(), 0.05F) << pan;
    }
}

TEST(GyroBiases, CatchUpWithWarmingDuringPlayOnADeskThatIsKnocked) {
    Gyro gyro;
    gyro.turn({}, 1500ms);
    for (int stroke = 0; stroke < 40; ++stroke) gyro.turn({0, stroke % 2 == 0 ? 20.0F : -20.0F, 0}, 500ms);
    gyro.bias.y += 0.5F;
    for (int knock = 0; knock < 25; ++knock) {
        gyro.turn({}, 980ms);
        gyro.turn({30, 0, 0}, 20ms);
    }
    EXPECT_LT(gyro.error(), 0.05F);
}

TEST(GyroBiases, AreFoundInANoisySensor) {
    Gyro gyro{.jitter = 1.2F};
    gyro.turn({}, 20s);
    EXPECT_LT(gyro.error(), 0.05F);
}

TEST(GyroBiases, FollowAWarmingSensor) {
    Gyro gyro;
    for (int second = 0; second < 100; ++second) {
        gyro.turn({}, 1s);
        gyro.bias.x += 0.01F;
    }
    EXPECT_LT(gyro.error(), 0.06F);
}

TEST(GyroBiases, AreNotLearnedFromOneLongSample) {
    GyroBias state;
    EXPECT_EQ(remove_bias(state, {0, 2, 0}, 5s).y, 2);
    EXPECT_EQ(remove_bias(state, {0, 2, 0}, 0s).y, 2);
    EXPECT_FALSE(state.known);
}

TEST(GyroAim, TurningRightIsPlusXAndPitchingUpIsPlusY) {
    for (const GyroSpace space : {GyroSpace::local, GyroSpace::player}) {
        EXPECT_EQ(gyro_aim({5, -30, 0}, {0, 1, 0}, space), (Vec2{30, 5}));
        EXPECT_EQ(gyro_aim({5, -30, 9}, {}, space), (Vec2{30, 5}));
        EXPECT_EQ(gyro_aim({0, 0, 40}, {0, 1, 0}, space), Vec2{});
    }
}

TEST(GyroAim, PlayerSpaceTurnsAlikeHoweverThePadIsTipped) {
    for (int tipped = 0; tipped < 360; tipped += 15) {
        const Vec2 vertical = polar(1, tipped);
        const Vec3 up{0, vertical.x, vertical.y};
        EXPECT_TRUE(is_near(gyro_aim(up * -30, up, GyroSpace::player), {30, 0}, 1e-4F));
        EXPECT_TRUE(is_near(gyro_aim(up * -30, up, GyroSpace::local), {30 * up.y, 0}, 1e-4F));
    }
}

TEST(GyroSmoothings, PassFastMovementAtOnce) {
    GyroSmoothing state;
    EXPECT_EQ(smooth_gyro(state, {10, 0}, 500ms, 10), (Vec2{5, 0}));
    EXPECT_EQ(smooth_gyro(state, {1, 0}, 500ms, 0), (Vec2{0.5F, 0}));
}

TEST(GyroSmoothings, CalmTremorAndKeepTheTotal) {
    GyroSmoothing state;
    float total = 0;
    for (int sample = 0; sample < 250; ++sample) {
        const float turn = smooth_gyro(state, {sample % 2 == 0 ? 4.0F : -2.0F, 0}, 4ms, 10).x;
        ASSERT_NEAR(turn, 0.002F, 0.003F);  // unsmoothed, 0.016 and -0.008
        total += turn;
    }
    for (int sample = 0; sample < 250; ++sample) {
        total += smooth_gyro(state, {}, 4ms, 10).x;
    }
    EXPECT_NEAR(total, 1, 1e-4F);
    EXPECT_EQ(state, GyroSmoothing{});
}

TEST(Gravity, StartsAtTheFirstSampleAndFollowsAlikeAtAnyRate) {
    for (const Time period : {1ms, 10ms, 50ms}) {
        Vec3 up = follow_gravity({}, {0, 1, 0}, period);
        EXPECT_EQ(up, (Vec3{0, 1, 0}));
        for (Time passed{}; passed < 100ms; passed += period) {
            up = follow_gravity(up, {1, 0, 0}, period);
        }
        EXPECT_TRUE(is_near({up.x, up.y}, {0.75F, 0.25F}));
    }
}

TEST(Tilt, LeaningRightIsPlusXAndAwayIsPlusY) {
    EXPECT_EQ(tilt_from_gravity({}), Vec2{});
    EXPECT_EQ(tilt_from_gravity({0, 1, 0}), Vec2{});
    EXPECT_TRUE(is_near(tilt_from_gravity({-1, 1, 0}), {1, 0}));
    EXPECT_TRUE(is_near(tilt_from_gravity({0, 0.866025F, 0.5F}), {0, 0.70711F}));
    EXPECT_TRUE(is_near(tilt_from_gravity({0.5F, 0, -0.866025F}), {-0.70711F, -1}));  // upright, like a wheel
}

}  // namespace
}  // namespace tiller::test::filters_test
