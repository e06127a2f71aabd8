#include "motion.hpp"

#include <optional>
#include <utility>

#include "page.hpp"

namespace tiller::detail {

void WebMotion::poll() {
    if (!listening_) return;
    const int quarters = page::screen_quarters();
    // Safari gives the pull of gravity, where the standard has the force that holds the phone up.
    const float to_g = (page::is_apple() ? -1.0F : 1.0F) / standard_gravity;
    while (const std::optional<page::MotionSample> sample = page::take_motion()) {
        const float seconds = clock_.advance(sample->time);
        const auto report = [&](Control control, Vec3 value) {
            pump_.push({sample->time, device_, control, turn_with_screen(value, quarters), seconds});
        };
        if (sample->acceleration) report(pad::accel, *sample->acceleration * to_g);
        if (sample->turn) report(pad::gyro, *sample->turn);
    }
}

void WebMotion::offer(bool on) {
    if (std::exchange(offered_, on) == on) return;
    if (device_ != DeviceHandle::none) pump_.push(Disconnect{device_});
    device_ = on ? pump_.connect(built_in_sensors()) : DeviceHandle::none;
}

void WebMotion::run() {
    const bool wanted = device_ != DeviceHandle::none && input_.needs_sensors(device_);
    if (std::exchange(listening_, wanted) != wanted) page::listen_to_motion(wanted);
}

}  // namespace tiller::detail
