#pragma once

#include <cstdint>
#include <deque>
#include <optional>

#include "tiller/event.hpp"
#include "tiller/touch.hpp"

namespace tiller::ui::detail {

/// The mouse, or the first finger, in one frame.
struct PointerFrame {
    static constexpr Vec2 nowhere{-1e6F, -1e6F};

    Vec2 at = nowhere;
    float wheel = 0;
    bool finger = false;
    bool moved = false;
    bool down = false;
    bool pressed = false;
    bool released = false;
    bool right_clicked = false;
};

/// Spreads what the mouse and fingers do over frames, so that a press and its release in one frame are both seen.
class PointerQueue {
public:
    /// `position` is where the mouse is, in window coordinates.
    void add(const Event& mouse_event, Vec2 position);
    void add(const Touch& touch);
    /// Forgets what is waiting. A button or finger that is down clicks nothing.
    void flush();

    [[nodiscard]] PointerFrame take();

private:
    PointerFrame& frame_at(Vec2 position, bool finger);

    std::deque<PointerFrame> waiting_;
    PointerFrame latest_;  // With no edges.
    std::optional<std::int64_t> finger_;
};

}  // namespace tiller::ui::detail
