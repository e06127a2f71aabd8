#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <cmath>
#include <cstdint>

#include "controls.hpp"
#include "tiller/limits.hpp"
#include "tiller/rumble.hpp"

namespace tiller::detail {

/// Writes to pads' motors, and stops them when their lease has run out. SDL does that only as it pumps events, so a
/// pad would shake all through a blocking load. Here one of SDL's timers does it, on SDL's timer thread.
template <class Sdl>
class SdlMotors {
public:
    SdlMotors() = default;
    SdlMotors(const SdlMotors&) = delete;
    SdlMotors& operator=(const SdlMotors&) = delete;
    ~SdlMotors() {
        if (timer_ != 0 && Sdl::running()) Sdl::remove_timer(timer_);
    }

    /// Call it when a pad connects, since it allocates.
    void start_timer() {
        if (timer_ == 0) timer_ = Sdl::template add_timer<&stop_overdue>(check_every_ms);
    }

    static void write(typename Sdl::Joystick* joystick, const MotorCommand& command) {
        const bool on = (std::max)({command.low, command.high, command.left_trigger, command.right_trigger}) > 0;
        const auto id = Sdl::id_of(joystick);
        const Time now = steady_now();
        Sdl::lock_joysticks();
        set_motors(joystick, command);
        auto lease = std::ranges::find(leases, id, &Lease::id);
        if (lease == leases.end()) lease = std::ranges::find(leases, never, &Lease::until);
        if (lease != leases.end()) *lease = {id, on ? now + command.lease : never};
        update_next_due();
        Sdl::unlock_joysticks();
    }

private:
    static constexpr std::uint32_t check_every_ms = 20;

    struct Lease {
        typename Sdl::JoystickId id{};
        Time until = never;
    };

    // SDL cannot wait for a timer's last call to return, so what that uses must outlive the adapter.
    static inline std::array<Lease, limits::devices> leases{};  // Guarded by SDL's joystick lock.
    static inline std::atomic<Time::rep> next_due{never.count()};

    static void set_motors(typename Sdl::Joystick* joystick, const MotorCommand& command) {
        const auto speed = [](float level) { return static_cast<std::uint16_t>(std::lround(level * 0xFFFF)); };
        const auto ms = static_cast<std::uint32_t>(std::chrono::ceil<std::chrono::milliseconds>(command.lease).count());
        Sdl::rumble(joystick, speed(command.low), speed(command.high), ms);
        Sdl::rumble_triggers(joystick, speed(command.left_trigger), speed(command.right_trigger), ms);
    }

    static void update_next_due() { next_due = std::ranges::min_element(leases, {}, &Lease::until)->until.count(); }

    static void stop_overdue() {
        const Time now = steady_now();
        if (now.count() < next_due) return;
        Sdl::lock_joysticks();
        for (Lease& lease : leases) {
            if (now < lease.until) continue;
            if (auto* joystick = Sdl::joystick_from_id(lease.id)) set_motors(joystick, {});
            lease.until = never;
        }
        update_next_due();
        Sdl::unlock_joysticks();
    }

    typename Sdl::TimerId timer_ = 0;
};

}  // namespace tiller::detail
