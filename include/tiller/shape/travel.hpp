#pragma once

#include <algorithm>
#include <span>

namespace tiller {

/// Where an axis is within its travel. Two `marks` are the raw values for 0 and 1, and three those for -1, 0 and 1.
/// They all rise, or all fall.
[[nodiscard]] static constexpr float apply_travel(float raw, std::span<const float> marks) {
    const float rest = marks[marks.size() - 2];
    const float forwards = (raw - rest) / (marks.back() - rest);
    if (forwards >= 0 || marks.size() == 2) return std::clamp(forwards, 0.0F, 1.0F);
    return -(std::min)((raw - rest) / (marks.front() - rest), 1.0F);
}

}  // namespace tiller
