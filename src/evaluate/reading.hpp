#pragma once

#include "compile/tables.hpp"
#include "evaluate/world.hpp"
#include "tiller/detail/inlining.hpp"
#include "tiller/shape/gyro.hpp"
#include "tiller/shape/travel.hpp"

namespace tiller::detail {

/// `level_of` for a source that takes something else than intake has worked out.
TILLER_RARE inline Vec2 own_reading(const Source& source, const DeviceLevels& device) {
    if (source.reading == Reading::accel) return clamp_length({device.up.x, device.up.y});
    if (source.reading == Reading::tilt) return tilt_from_gravity(device.up);
    const Level& level = device.levels[source.place];
    if (!level.counts(source.resumes)) return {};
    return {source.reading == Reading::travel ? apply_travel(level.raw, source.travel) : level.raw, 0};
}

/// Where a source's control is on one device, as the source sees it.
[[nodiscard]] TILLER_INLINE Vec2 level_of(const Source& source, const DeviceLevels& device) {
    if (source.reading != Reading::corrected) [[unlikely]]
        return own_reading(source, device);
    const Level& level = device.levels[source.place];
    return level.counts(source.resumes) ? level.value : Vec2{};
}

}  // namespace tiller::detail
