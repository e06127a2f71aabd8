// The functions without a memory: arithmetic, raw values, dead zones, curves, snapping and calibration.

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <functional>
#include <limits>
#include <numbers>

#include "shape/sticks.hpp"
#include "tiller/shape/calibration.hpp"
#include "tiller/shape/curve.hpp"
#include "tiller/shape/deadzone.hpp"
#include "tiller/shape/math.hpp"
#include "tiller/shape/opposite.hpp"
#include "tiller/shape/raw.hpp"
#include "tiller/shape/snap.hpp"

namespace tiller::test::shaping_test {
namespace {

using namespace std::chrono_literals;
using enum DeadzoneShape;

constexpr float diagonal = 0.70710678F;

TEST(PortableMath, PowIsWithinOneUnitInTheLastPlace) {
    for (const float power : {0.05F, 0.5F, 1.5F, 2.0F, std::numbers::e_v<float>, 3.0F, 8.0F, 100.0F}) {
        for (int step = 1; step <= 8192; ++step) {
            const float base = static_cast<float>(step) / 4096;
            const auto exact = static_cast<float>(std::pow(double{base}, double{power}));
            const int units = std::bit_cast<int>(portable::pow(base, power)) - std::bit_cast<int>(exact);
            ASSERT_LE(std::abs(units), 1) << base << " ^ " << power;
        }
        EXPECT_EQ(portable::pow(0, power), 0);
        EXPECT_EQ(portable::pow(1, power), 1);
    }
}

TEST(PortableMath, PowStaysFinite) {
    EXPECT_EQ(portable::pow(1e30F, 1e30F), std::numeric_limits<float>::max());
    EXPECT_EQ(portable::pow(std::numeric_limits<float>::denorm_min(), 1e30F), 0);
}

TEST(PortableMath, Log2AndExp2AreWithinOnePartInATrillion) {
    for (int step = -5000; step <= 5000; ++step) {
        const double x = step * 0.0297;
        ASSERT_NEAR(portable::exp2(x) / std::exp2(x), 1, 1e-12) << x;
        ASSERT_NEAR(portable::log2(std::exp2(x)), x, 1e-12) << x;
    }
}

TEST(PortableMath, Atan2IsWithinAMillionthOfADegree) {
    for (int tenth = -1799; tenth < 1800; ++tenth) {
        const Vec2 v = polar(0.7, tenth / 10.0);
        const double exact = std::atan2(double{v.y}, double{v.x}) * 180 / std::numbers::pi;
        ASSERT_NEAR(portable::atan2_degrees(v.y, v.x), exact, 1e-6);
    }
    EXPECT_EQ(portable::atan2_degrees(0, 0), 0);
    EXPECT_EQ(portable::atan2_degrees(1, 0), 90);
    EXPECT_EQ(portable::atan2_degrees(-1, -1), -135);
    EXPECT_EQ(portable::atan2_degrees(-0.0, -1), 180);
}

TEST(PortableMath, ShapingGivesTheSameBitsOnEveryPlatform) {
    StickCalibration worn{.centre = {0.2F, -0.1F}, .noise = 0.01F};
    Noise noise;
    for (float& reach : worn.reach) {
        reach = 0.9F + noise(0.1F);
    }
    std::uint32_t hash = 2166136261U;
    for (int i = 0; i < 7000; ++i) {
        const Vec2 stick = apply_calibration({noise(1), noise(1)}, worn);
        const Vec2 zoned = apply_deadzone(stick, {.shape = static_cast<DeadzoneShape>(i % 7)});
        const Vec2 shaped = snap_direction(apply_curve(zoned, {.power = 2.718F}), i % 3 * 4);
        for (const float part : {shaped.x, shaped.y}) {
            hash = (hash ^ std::bit_cast<std::uint32_t>(part)) * 16777619U;
        }
    }
    EXPECT_EQ(hash, 2339932443U);
}

TEST(RawValues, AllOfAnAxisStayInOrderAndInRange) {
    const Curve curve{.power = 2.718F};
    const auto shaped = [&](float axis) { return apply_curve(apply_deadzone(axis, {}), curve); };
    float before = axis_from_int16(-32768);
    EXPECT_EQ(shaped(before), -1);
    for (int raw = -32767; raw <= 32767; ++raw) {
        const float axis = axis_from_int16(static_cast<std::int16_t>(raw));
        ASSERT_LT(before, axis) << raw;
        ASSERT_LE(shaped(before), shaped(axis)) << raw;
        before = axis;
    }
    EXPECT_EQ(shaped(before), 1);
    EXPECT_EQ(axis_from_int16(-32768), -1);
    EXPECT_EQ(axis_from_int16(0), 0);
    EXPECT_EQ(axis_from_int16(32767), 1);
}

TEST(RawValues, TriggersRunFromZeroToOne) {
    EXPECT_EQ(trigger_from_int16(-32768), 0);
    EXPECT_EQ(trigger_from_int16(0), 0);
    EXPECT_EQ(trigger_from_int16(32767), 1);
    EXPECT_EQ(trigger_from_signed(-1.5F), 0);
    EXPECT_EQ(trigger_from_signed(-1), 0);
    EXPECT_EQ(trigger_from_signed(0), 0.5F);
    EXPECT_EQ(trigger_from_signed(1), 1);
}

Vec2 zoned(DeadzoneShape shape, Vec2 stick) {
    return apply_deadzone(stick, {.shape = shape, .inner = 0.25F, .outer = 0.75F, .slope = 0.2F});
}

TEST(Deadzones, TheCrossAndTheCircleDifferOnTheDiagonal) {
    EXPECT_EQ(zoned(axial, {0.18F, 0.24F}), Vec2{});
    EXPECT_EQ(zoned(scaled_axial, {0.18F, 0.24F}), Vec2{});
    EXPECT_EQ(zoned(radial, {0.18F, 0.24F}), (Vec2{0.18F, 0.24F}));
    EXPECT_TRUE(is_near(zoned(scaled_radial, {0.18F, 0.24F}), {0.06F, 0.08F}));
}

TEST(Deadzones, OnlyScaledShapesUseTheOuterEdge) {
    for (const DeadzoneShape shape : {none, axial, radial, bow_tie}) {
        EXPECT_EQ(zoned(shape, {0, -0.8F}), (Vec2{0, -0.8F}));
    }
    for (const DeadzoneShape shape : {scaled_axial, scaled_radial, scaled_bow_tie}) {
        EXPECT_EQ(zoned(shape, {0, -0.8F}), (Vec2{0, -1}));
    }
}

TEST(Deadzones, TheInnerEdgeItselfIsOutside) {
    EXPECT_EQ(zoned(axial, {0.25F, 0}).x, 0.25F);
    EXPECT_EQ(zoned(radial, {0.25F, 0}).x, 0.25F);
}

TEST(Deadzones, ABowTieWidensWithTheOtherAxis) {
    EXPECT_EQ(zoned(bow_tie, {0.4F, 0.1F}), (Vec2{0.4F, 0.1F}));
    EXPECT_EQ(zoned(bow_tie, {0.9F, 0.1F}), (Vec2{0.9F, 0}));
    EXPECT_EQ(zoned(scaled_bow_tie, {0.9F, 0.1F}), (Vec2{1, 0}));
    EXPECT_TRUE(is_near(zoned(scaled_bow_tie, {0.3F, 0.4F}), with_length({0.22F, 0.34F}, 0.5F)));
}

TEST(Deadzones, TheCornerOfASquareGateIsCutForAStickButNotForItsAxes) {
    EXPECT_TRUE(is_near(zoned(scaled_axial, {1, -1}), {diagonal, -diagonal}));
    EXPECT_EQ(apply_deadzone_per_axis({1, -1}, {.shape = scaled_axial}), (Vec2{1, -1}));
    EXPECT_EQ(apply_deadzone_per_axis({1.2F, -1}, {.shape = radial}), (Vec2{1, -1}));
}

TEST(Deadzones, AnAxisOfAStickSeesTheOtherAxis) {
    EXPECT_EQ(apply_deadzone_per_axis({0.1F, 0}, {.shape = radial}).x, 0);
    EXPECT_EQ(apply_deadzone_per_axis({0.1F, 0.9F}, {.shape = radial}).x, 0.1F);
}

TEST(Deadzones, RestIsNeverNegativeZero) {
    EXPECT_FALSE(std::signbit(apply_deadzone(-0.1F, {})));
    EXPECT_FALSE(std::signbit(apply_deadzone(Vec2{-0.1F, 0}, {}).x));
}

TEST(Curves, APowerKeepsSignAndDirection) {
    EXPECT_EQ(apply_curve(-0.5F, {.power = 3}), -0.125F);
    EXPECT_TRUE(is_near(apply_curve(Vec2{0.3F, -0.4F}, {.power = 2}), {0.15F, -0.2F}));
}

TEST(Curves, PointsAreJoinedByLines) {
    const Curve curve{.points = {{0, 0}, {0.5F, 0.25F}, {1, 1}}};
    EXPECT_EQ(apply_curve(0.25F, curve), 0.125F);
    EXPECT_EQ(apply_curve(0.5F, curve), 0.25F);
    EXPECT_EQ(apply_curve(-0.75F, curve), -0.625F);
    EXPECT_EQ(apply_curve(1.0F, curve), 1);
}

TEST(Curves, PointsStartAtTheOriginAndEndLevel) {
    const Curve curve{.points = {{0.5F, 0.75F}}};
    EXPECT_EQ(apply_curve(0.25F, curve), 0.375F);
    EXPECT_EQ(apply_curve(1.0F, curve), 0.75F);
}

TEST(Curves, OneThatStartsHighStillRestsAtZero) {
    const Curve curve{.points = {{0, 0.3F}, {1, 1}}};
    EXPECT_EQ(apply_curve(0.0F, curve), 0);
    EXPECT_NEAR(apply_curve(1e-6F, curve), 0.3F, 1e-5F);
}

TEST(Snapping, KeepsTheLengthAndSettlesTiesHorizontally) {
    EXPECT_TRUE(is_near(snap_direction({0.3F, -0.4F}, 4), {0, -0.5F}));
    EXPECT_TRUE(is_near(snap_direction({-0.5F, 0.5F}, 4), {-diagonal, 0}));
    EXPECT_EQ(snap_direction({}, 8), Vec2{});
    EXPECT_EQ(snap_direction({0.3F, 0.1F}, 0), (Vec2{0.3F, 0.1F}));
}

TEST(Snapping, GoesToTheNearestDirection) {
    for (const int ways : {4, 8}) {
        const double width = 360.0 / ways;
        for (int whole = 0; whole < 360; ++whole) {
            const double degrees = whole + 0.25;
            const Vec2 nearest = polar(0.6, std::round(degrees / width) * width);
            ASSERT_TRUE(is_near(snap_direction(polar(0.6, degrees), ways), nearest)) << degrees;
        }
    }
}

TEST(Snapping, DigitalMakesAnyLengthOne) {
    EXPECT_TRUE(is_near(make_digital({3e-30F, -4e-30F}), {0.6F, -0.8F}));
    EXPECT_EQ(make_digital({}), Vec2{});
}

TEST(OppositeDirections, FollowTheRuleOnlyWhileBothAreHeld) {
    EXPECT_EQ(resolve_opposite(1, 0.25F, true, Opposite::cancel), -0.75F);
    EXPECT_EQ(resolve_opposite(1, 0.25F, true, Opposite::last), 0.25F);
    EXPECT_EQ(resolve_opposite(1, 0.25F, false, Opposite::last), -1);
    EXPECT_EQ(resolve_opposite(1, 0.25F, true, Opposite::first), -1);
    EXPECT_EQ(resolve_opposite(1, 0.25F, false, Opposite::first), 0.25F);
    EXPECT_EQ(resolve_opposite(1, 0, true, Opposite::last), -1);
    EXPECT_EQ(resolve_opposite(0, 1, true, Opposite::first), 1);
}

/// A pad whose stick rests off centre and jitters, in the hands of a player who follows the routine.
struct WornStick {
    using Phase = StickCalibrator::Phase;
    static constexpr Vec2 rest{0.2F, -0.1F};

    Vec2 read(Vec2 position) { return position + Vec2{noise(0.008F), noise(0.008F)}; }

    void hold(Vec2 position, Time duration) {
        for (const Time end = now + duration; now < end; now += 16ms) {
            routine.feed(read(position), now);
        }
    }

    void sweep(const std::function<Vec2(double)>& gate, double degrees, double per_frame) {
        for (int frame = 0; frame * per_frame < degrees; ++frame) {
            hold(gate(frame * per_frame), 16ms);
        }
    }

    StickCalibrator routine;
    Noise noise;
    Time now = 5s;
};

Vec2 round_gate(double degrees) {
    return polar(0.93, degrees);
}

Vec2 polygon_gate(double degrees, int sides, double to_side) {
    const double width = 360.0 / sides;
    const double off_side = std::fmod(degrees + 45, width) - width / 2;
    return polar(to_side / std::cos(off_side * std::numbers::pi / 180), degrees);
}

TEST(Calibration, TheDefaultChangesNothing) {
    Noise noise;
    for (int i = 0; i < 1000; ++i) {
        const Vec2 raw{noise(1), noise(1)};
        ASSERT_EQ(apply_calibration(raw, {}), raw);
    }
    EXPECT_EQ(apply_calibration({1, -1e-30F}, {}), (Vec2{1, -1e-30F}));
}

TEST(Calibration, AWornStickRestsAtZeroAndReachesOneAllRound) {
    const std::function<Vec2(double)> gates[] = {
        round_gate,
        [](double degrees) { return polygon_gate(degrees, 8, 0.85); },
        [](double degrees) { return polygon_gate(degrees, 4, 0.95); },
    };
    for (const auto& gate : gates) {
        for (const double per_frame : {3.1, 10.0, 23.0}) {
            WornStick stick;
            stick.hold(WornStick::rest, 1500ms);
            stick.sweep(gate, 1080, per_frame);
            ASSERT_EQ(stick.routine.phase(), WornStick::Phase::done);

            const StickCalibration& result = stick.routine.result();
            EXPECT_TRUE(is_near(result.centre, WornStick::rest, 0.003F));
            EXPECT_NEAR(result.noise, 0.012F, 0.003F);
            for (int degrees = 0; degrees < 360; ++degrees) {
                const Vec2 at_rest = apply_calibration(stick.read(WornStick::rest), result);
                ASSERT_EQ(apply_deadzone(at_rest, {.inner = 0.02F}), Vec2{});
                const float at_rim = length(apply_calibration(gate(degrees), result));
                ASSERT_GE(at_rim, 1) << degrees;
                ASSERT_LE(at_rim, 1.25F) << degrees;
            }
        }
    }
}

TEST(Calibration, ARoundGateLosesLittleOfItsTravel) {
    WornStick stick;
    stick.hold(WornStick::rest, 1500ms);
    stick.sweep(round_gate, 720, 4);
    for (int degrees = 0; degrees < 360; ++degrees) {
        ASSERT_NEAR(length(apply_calibration(round_gate(degrees), stick.routine.result())), 1.02F, 0.02F);
    }
}

TEST(Calibration, DoesNotTakeAHeldOrMovingStickForItsCentre) {
    WornStick stick;
    stick.hold({0.6F, 0}, 5s);
    EXPECT_EQ(stick.routine.progress(), 0);
    stick.sweep([](double degrees) { return polar(0.2, degrees); }, 1000, 2);
    EXPECT_EQ(stick.routine.phase(), WornStick::Phase::let_go);
    EXPECT_EQ(stick.routine.result(), StickCalibration{});
}

TEST(Calibration, LetsTheStickSettleBeforeMeasuring) {
    WornStick stick;
    stick.hold(WornStick::rest + Vec2{0.06F, 0}, 100ms);
    stick.hold(WornStick::rest, 1400ms);
    EXPECT_EQ(stick.routine.phase(), WornStick::Phase::circle);
    EXPECT_LT(stick.routine.result().noise, 0.015F);
}

TEST(Calibration, AStalledFrameIsNotARest) {
    StickCalibrator routine;
    routine.feed({0.1F, 0}, 0s);
    routine.feed({0.1F, 0}, 3s);
    EXPECT_EQ(routine.phase(), StickCalibrator::Phase::let_go);
}

TEST(Calibration, WaitsForTheWholeRim) {
    WornStick stick;
    stick.hold(WornStick::rest, 1500ms);
    for (int pass = 0; pass < 5; ++pass) {
        stick.sweep(round_gate, 180, 3);
    }
    EXPECT_EQ(stick.routine.phase(), WornStick::Phase::circle);
    EXPECT_NEAR(stick.routine.progress(), 0.5F, 0.1F);
}

}  // namespace
}  // namespace tiller::test::shaping_test
