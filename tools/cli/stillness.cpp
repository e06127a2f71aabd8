#include "stillness.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <utility>

#include "tiller/shape/math.hpp"

namespace tiller::cli {

Vec2 Stillness::Moment::mean() const {
    Vec2 sum;
    for (const Stay& stay : stays) {
        sum = sum + stay.position * stay.share;
    }
    return sum;
}

float Stillness::Moment::spread() const {
    const Vec2 centre = mean();
    float sum = 0;
    for (const Stay& stay : stays) {
        const float distance = length(stay.position - centre);
        sum += distance * distance * stay.share;
    }
    return std::sqrt(sum);
}

void Stillness::add(Vec2 position, Time length) {
    constexpr Time moment = std::chrono::milliseconds{200};
    while (!seen_ && length > Time{}) {
        const Time part = std::min(length, moment - filled_);
        moments_.back().stays.push_back({position, static_cast<float>(to_seconds(part) / to_seconds(moment))});
        length -= part;
        filled_ += part;
        if (filled_ == moment) {
            end_moment();
        }
    }
}

// Jitter leaves the mean where it was. A sweep of any speed moves it by over three times the spread in each moment.
void Stillness::end_moment() {
    constexpr float rounding = 1e-4F;
    const Moment& judged = moments_[1];
    const auto is_near = [&judged](const Moment& other) {
        return !other.stays.empty() && length(other.mean() - judged.mean()) <= judged.spread() + rounding;
    };
    seen_ = is_near(moments_.front()) && is_near(moments_.back());
    moments_ = {std::move(moments_[1]), std::move(moments_[2]), {}};
    filled_ = {};
}

}  // namespace tiller::cli
