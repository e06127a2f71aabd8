#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <span>

#include "tiller/shape/calibration.hpp"
#include "tiller/shape/math.hpp"

namespace tiller {
namespace {

constexpr Time settling_time = std::chrono::milliseconds{300};
constexpr Time resting_time = settling_time + std::chrono::seconds{1};
constexpr int least_samples = 5;       // so that one stalled frame is not a whole rest
constexpr float furthest_rest = 0.4F;  // beyond this a thumb is holding it
constexpr float widest_jitter = 0.1F;
constexpr float least_reach = 0.5F;
constexpr int laps = 2;

constexpr std::size_t sector_count = StickCalibration{}.reach.size();
constexpr std::size_t rays_per_sector = 8;
constexpr std::size_t ray_count = sector_count * rays_per_sector;

/// Unit vectors evenly round the circle, anticlockwise from the right.
constexpr std::array<Vec2, ray_count> rays = [] {
    constexpr double cos_step = 0.9987954562051724;  // of a 128th of a turn
    constexpr double sin_step = 0.049067674327418015;
    std::array<Vec2, ray_count> all{};
    double x = 1;
    double y = 0;
    for (Vec2& ray : all) {
        ray = {static_cast<float>(x), static_cast<float>(y)};
        const double turned_x = x * cos_step - y * sin_step;
        y = x * sin_step + y * cos_step;
        x = turned_x;
    }
    return all;
}();

double cross(Vec2 a, Vec2 b) {
    return detail::dot(a, {b.y, -b.x});
}

/// How far a ray from the origin goes before it leaves a convex outline that runs anticlockwise round the origin.
float distance_to_edge(Vec2 ray, std::span<const Vec2> outline) {
    double nearest = 4;  // further than any stick goes
    Vec2 from = outline.back();
    for (const Vec2 to : outline) {
        if (const double approach = cross(ray, to - from); approach > 0) {
            nearest = std::min(nearest, cross(from, to) / approach);
        }
        from = to;
    }
    return static_cast<float>(nearest);
}

/// The reach that the stick attains in every direction, also between the 16 that are kept, and despite its noise.
std::array<float, sector_count> fit_reach(std::span<const Vec2> outline, float noise) {
    std::array<float, ray_count> rim{};
    std::ranges::transform(rays, rim.begin(), [&](Vec2 ray) { return distance_to_edge(ray, outline) - noise; });

    StickCalibration fitted;
    for (std::size_t sector = 0; sector < sector_count; ++sector) {
        fitted.reach[sector] = rim[sector * rays_per_sector];
    }
    // Along the flat side of a gate the rim lies inside the blend of two neighbours, so both are drawn in.
    std::array<float, sector_count> attained{};
    attained.fill(1);
    for (std::size_t ray = 0; ray < ray_count; ++ray) {
        float& least = attained[ray / rays_per_sector];
        least = std::min(least, rim[ray] / detail::reach_towards(rays[ray], fitted));
    }
    for (std::size_t sector = 0; sector < sector_count; ++sector) {
        fitted.reach[sector] *= std::min(attained[sector], attained[(sector + sector_count - 1) % sector_count]);
    }
    return fitted.reach;
}

}  // namespace

void StickCalibrator::feed(Vec2 raw, Time now) {
    now_ = now;
    if (phase_ == Phase::let_go) {
        watch_rest(raw);
    } else if (phase_ == Phase::circle) {
        watch_rim(raw - result_.centre);
    }
}

float StickCalibrator::progress() const {
    if (phase_ == Phase::let_go) {
        const double rested = to_seconds(now_ - rest_.start) / to_seconds(resting_time);
        return static_cast<float>(std::clamp(rested, 0.0, 1.0));
    }
    return static_cast<float>(std::accumulate(visits_.begin(), visits_.end(), 0)) / (laps * sector_count);
}

void StickCalibrator::watch_rest(Vec2 raw) {
    if (rest_.start == never || length(raw) > furthest_rest || length(raw - rest_.anchor) > widest_jitter) {
        rest_ = {};
        rest_.start = now_;
        rest_.anchor = raw;
    }
    if (now_ - rest_.start < settling_time) {
        return;
    }
    if (rest_.samples == 0) {
        rest_.low = rest_.high = raw;
    }
    rest_.low = {std::min(rest_.low.x, raw.x), std::min(rest_.low.y, raw.y)};
    rest_.high = {std::max(rest_.high.x, raw.x), std::max(rest_.high.y, raw.y)};
    rest_.sum = rest_.sum + (raw - rest_.anchor);
    ++rest_.samples;

    if (now_ - rest_.start >= resting_time && rest_.samples >= least_samples) {
        result_.centre = rest_.anchor + rest_.sum * (1 / static_cast<float>(rest_.samples));
        const Vec2 below = result_.centre - rest_.low;
        const Vec2 above = rest_.high - result_.centre;
        result_.noise = length(Vec2{std::max(below.x, above.x), std::max(below.y, above.y)});
        phase_ = Phase::circle;
    }
}

void StickCalibrator::watch_rim(Vec2 offset) {
    if (length(offset) < least_reach) {
        return;
    }
    for (std::size_t i = 0; i < outline_.size(); ++i) {
        const Vec2 ray = rays[i * ray_count / outline_.size()];
        if (detail::dot(offset, ray) > detail::dot(outline_[i], ray)) {
            outline_[i] = offset;
        }
    }
    const std::size_t sector = static_cast<std::size_t>(std::lround(detail::sixteenths(offset))) % sector_count;
    if (sector != sector_ && visits_[sector] < laps) {
        ++visits_[sector];
    }
    sector_ = sector;

    if (progress() == 1) {
        result_.reach = fit_reach(outline_, result_.noise);
        phase_ = Phase::done;
    }
}

}  // namespace tiller
