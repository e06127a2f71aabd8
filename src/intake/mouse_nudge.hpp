#pragma once

#include "device/device_state.hpp"

namespace tiller::detail {

/// Tells a hand on the mouse from a bumped desk. That moves the mouse a little, or to and fro; a hand moves it far in
/// one direction.
class MouseNudge {
public:
    [[nodiscard]] bool is_deliberate_after(Vec2 counts, Time now) {
        constexpr Time window = std::chrono::milliseconds{250};
        constexpr float deliberate_counts = 50;
        if (now > until_) [[unlikely]] {
            until_ = now + window;
            travel_ = {};
        }
        travel_ = travel_ + counts;
        if (is_near(travel_, {}, deliberate_counts)) return false;
        until_ = -never;
        return true;
    }

private:
    Time until_ = -never;
    Vec2 travel_{};
};

}  // namespace tiller::detail
