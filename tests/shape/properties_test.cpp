#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <bit>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <vector>

#include "shape/sticks.hpp"
#include "tiller/shape/curve.hpp"
#include "tiller/shape/deadzone.hpp"
#include "tiller/shape/flick.hpp"
#include "tiller/shape/snap.hpp"
#include "tiller/shape/snapback.hpp"

namespace tiller::test::properties_test {
namespace {

using namespace std::chrono_literals;
using enum DeadzoneShape;

/// From `low` up to and including `high`, evenly, however small the case that RapidCheck is trying.
int any_int(int low, int high) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

float between(float low, float high) {
    return low + (high - low) * static_cast<float>(any_int(0, 100'000)) / 100'000;
}

/// Any float from 0 to `high`, with the ends and the tiniest numbers as likely as ordinary ones.
float awkward_up_to(float high) {
    switch (any_int(0, 3)) {
        case 0: return 0;
        case 1: return high;
        case 2: return std::bit_cast<float>(any_int(0, std::bit_cast<int>(high)));
        default: return between(0, high);
    }
}

Vec2 any_stick() {
    return {between(-1, 1), between(-1, 1)};
}

Deadzone any_scaled_zone() {
    return {.shape = *rc::gen::element(scaled_axial, scaled_radial, scaled_bow_tie),
            .inner = between(0, 0.5F),
            .outer = between(0.6F, 1),
            .slope = between(0, 0.5F)};
}

RC_GTEST_PROP(ScaledShapes, AreContinuous, ()) {
    const Deadzone zone = any_scaled_zone();
    const Vec2 from = any_stick() * 0.3F;
    const Vec2 step = polar(0.001, between(0, 360));
    // The steepest that any of them gets: the rescaling, and a bow tie's turning on top of it.
    const float steepest = 1 / (zone.outer - zone.inner) + (1 + zone.slope) / (1 - zone.slope) / zone.outer;
    for (int i = -1000; i < 1000; ++i) {
        const Vec2 stick = from + step * static_cast<float>(i);
        RC_ASSERT(length(apply_deadzone(stick + step, zone) - apply_deadzone(stick, zone)) <= 0.00101F * steepest);
    }
}

RC_GTEST_PROP(ScaledShapes, NeverWeakenAlongARay, ()) {
    const Deadzone zone = any_scaled_zone();
    const Curve curve{.power = between(0.3F, 4)};
    const float degrees = between(0, 360);
    float before = 0;
    for (int i = 0; i <= 300; ++i) {
        const float size = length(apply_curve(apply_deadzone(polar(i / 200.0, degrees), zone), curve));
        RC_ASSERT(size >= before - 1e-6F);
        before = size;
    }
}

RC_GTEST_PROP(ScaledShapes, ReachOne, ()) {
    const Deadzone zone = any_scaled_zone();
    Vec2 edge = polar(zone.outer, between(0, 360));
    if (zone.shape == scaled_axial) {  // its outer edge is a square
        edge = edge * (zone.outer / std::max(std::fabs(edge.x), std::fabs(edge.y)));
    }
    RC_ASSERT(length(apply_deadzone(edge, zone)) >= 1 - 1e-5F);
    RC_ASSERT(apply_deadzone(Vec2{0, -zone.outer}, zone) == (Vec2{0, -1}));
}

RC_GTEST_PROP(AllShapes, AreSymmetric, ()) {
    Deadzone zone = any_scaled_zone();
    zone.shape = static_cast<DeadzoneShape>(any_int(0, 6));
    const Vec2 stick = any_stick();
    const Vec2 shaped = apply_deadzone(stick, zone);
    RC_ASSERT(apply_deadzone(Vec2{-stick.x, stick.y}, zone) == (Vec2{-shaped.x, shaped.y}));
    RC_ASSERT(apply_deadzone(Vec2{stick.y, stick.x}, zone) == (Vec2{shaped.y, shaped.x}));
    RC_ASSERT(apply_deadzone(stick.x, zone) == apply_deadzone(Vec2{stick.x, 0}, zone).x);
}

RC_GTEST_PROP(AnyAcceptedSetting, GivesANumberInRange, ()) {
    const float below_one = std::nextafter(1.0F, 0.0F);
    for (int attempt = 0; attempt < 20; ++attempt) {
        Deadzone zone{.shape = static_cast<DeadzoneShape>(any_int(0, 6)),
                      .inner = awkward_up_to(below_one),
                      .slope = awkward_up_to(below_one)};
        zone.outer = std::max(awkward_up_to(1), std::nextafter(zone.inner, 1.0F));
        Curve curve{.power = std::max(awkward_up_to(1e30F), 1e-30F)};
        for (int i = any_int(-3, 3); i > 0; --i) {
            curve.points.push_back({awkward_up_to(1), awkward_up_to(1)});
        }
        std::ranges::sort(curve.points, {}, &Vec2::x);

        const Vec2 stick{awkward_up_to(2), -awkward_up_to(2)};
        const Vec2 shaped = snap_direction(apply_curve(apply_deadzone(stick, zone), curve), any_int(0, 2) * 4);
        RC_ASSERT(length(shaped) <= 1);  // false for a NaN
        RC_ASSERT(length(make_digital(shaped)) <= 1);
        RC_ASSERT(std::fabs(apply_curve(apply_deadzone_per_axis(stick, zone).y, curve)) <= 1);
    }
}

RC_GTEST_PROP(CuttingTheLength, NeverLeavesItAboveOneAndIsDoneAfterOnce, ()) {
    Noise noise;
    const float size = between(0.8F, 100);
    for (int i = 0; i < 500; ++i) {
        const Vec2 cut = clamp_length({noise(size), noise(size)});
        RC_ASSERT(length(cut) <= 1);
        RC_ASSERT(clamp_length(cut) == cut);
    }
}

RC_GTEST_PROP(StickFilters, DoNotDependOnHowOftenTheyAreRead, ()) {
    struct Filters {
        Vec2 read(Vec2 stick, Time now) {
            turned += double{flick_turn(flick, stick, now, 100ms)};
            return filter_snapback(snapback, stick, now);
        }
        Snapback snapback;
        FlickStick flick;
        double turned = 0;
    };
    Filters seldom;
    Filters often;
    const Time frame = Time{1s} / any_int(7, 2000);
    Time next_frame{};
    Time now{};
    Vec2 stick;
    for (int sample = 0; sample < 60; ++sample) {
        now += any_int(0, 3) * any_int(0, 10'000) * 1us;
        for (; next_frame <= now; next_frame += frame) {
            often.read(stick, next_frame);
        }
        stick = any_stick();
        RC_ASSERT(often.read(stick, now) == seldom.read(stick, now));
        RC_ASSERT(often.turned == seldom.turned);
        RC_ASSERT(often.snapback == seldom.snapback);
    }
}

}  // namespace
}  // namespace tiller::test::properties_test
