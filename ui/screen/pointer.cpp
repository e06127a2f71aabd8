#include "pointer.hpp"

#include "tiller/detail/control_types.hpp"

namespace tiller::ui::detail {

PointerFrame& PointerQueue::frame_at(Vec2 position, bool finger) {
    const bool has_room =
        !waiting_.empty() && !waiting_.back().pressed && !waiting_.back().released && !waiting_.back().right_clicked;
    PointerFrame& frame = has_room ? waiting_.back() : waiting_.emplace_back(latest_);
    frame.at = latest_.at = position;
    frame.finger = latest_.finger = finger;
    return frame;
}

void PointerQueue::add(const Event& mouse_event, Vec2 position) {
    const Control control = mouse_event.control[Part::whole];
    const bool down = mouse_event.value.x != 0;
    if (finger_) return;
    if (control == mouse::position) {
        frame_at({mouse_event.value.x, mouse_event.value.y}, false).moved = true;
    } else if (control == mouse::wheel) {
        frame_at(position, false).wheel += tiller::detail::after(mouse_event).y;
    } else if (control == mouse::right && down) {
        frame_at(position, false).right_clicked = true;
    } else if (control == mouse::left) {
        PointerFrame& frame = frame_at(position, false);
        frame.pressed = down;
        frame.released = !down && latest_.down;
        frame.down = latest_.down = down;
    }
}

void PointerQueue::add(const Touch& touch) {
    if (!finger_ && touch.phase == TouchPhase::down) finger_ = touch.finger;
    if (finger_ != touch.finger) return;
    PointerFrame& frame = frame_at(touch.position, true);
    frame.pressed = touch.phase == TouchPhase::down;
    frame.released = touch.phase == TouchPhase::up;
    frame.down = latest_.down = touch.phase == TouchPhase::down || touch.phase == TouchPhase::move;
    if (frame.down) return;
    finger_.reset();
    latest_.at = PointerFrame::nowhere;
}

void PointerQueue::flush() {
    waiting_.clear();
    finger_.reset();
    latest_.down = false;
}

PointerFrame PointerQueue::take() {
    if (waiting_.empty()) return latest_;
    const PointerFrame oldest = waiting_.front();
    waiting_.pop_front();
    return oldest;
}

}  // namespace tiller::ui::detail
