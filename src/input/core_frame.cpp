// What `Core` does in every frame.

#include "input/core.hpp"

namespace tiller::detail {

void Core::push(std::span<const Event> events) {
    const Event* const end = events.data() + events.size();
    for (const Event* event = events.data(); event != end; event = intake_.push(event, end)) {
        if (event->device == DeviceHandle::mouse && event->control.index <= mouse::forward.index) offer_click(*event);
    }
}

const Step& Core::end_frame(Time now) {
    if (tables_from_ < tables_until_) drop_old_tables();
    intake_.catch_up(now);
    timeline_.end_frame(now);
    observers_.tell_frame(timeline_.now());
    const Step& step = readers_.end_frame();
    seats_.end_frame();
    devices_.end_frame();
    rumbler_.end_frame(timeline_.now());
    lights_.end_frame();
    for (std::size_t index = interruptions_.size(); index-- > 0;) interruptions_[index].first->after_frame();
    return step;
}

}  // namespace tiller::detail
