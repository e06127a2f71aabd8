#pragma once

#include <utility>

#include "tiller/vec.hpp"

namespace tiller::detail {

/// A window that moves under a still pointer, as when it is resized from a corner or goes full screen, changes the
/// pointer's coordinates. This keeps that out of the mouse's motion.
class WindowShift {
public:
    /// `corner` is the window's top left on the desktop.
    explicit WindowShift(Vec2 corner = {}) : corner_(corner), corner_at_last_motion_(corner) {}

    void move_to(Vec2 corner) { corner_ = corner; }

    /// Wayland does not say where a window is. After a resize the next motion may hold any shift, so it is left out.
    void lose_track() { lost_ = true; }

    /// Raw motion, and the first after the pointer came in, hold no shift. So the shorter reading is the true one.
    Vec2 correct(Vec2 motion) {
        if (std::exchange(lost_, false)) return {};
        const Vec2 on_desktop = motion + (corner_ - corner_at_last_motion_);
        corner_at_last_motion_ = corner_;
        return squared_length(on_desktop) < squared_length(motion) ? on_desktop : motion;
    }

private:
    static float squared_length(Vec2 v) { return (v.x * v.x) + (v.y * v.y); }

    Vec2 corner_;
    Vec2 corner_at_last_motion_;
    bool lost_ = false;
};

}  // namespace tiller::detail
