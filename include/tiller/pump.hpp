#pragma once

#include <functional>
#include <span>
#include <vector>

#include "tiller/input.hpp"

namespace tiller {

/// The stamp of an event whose time the platform does not know. A stamp that only says when the platform's queue was
/// emptied is no better: leave it out.
inline constexpr Time unstamped{};

/// What every adapter shares. It takes events as a live platform gives them, on the platform's own clock, and feeds
/// them to an `Input` in order:
///
/// - A stamp is made monotonic and clamped to the frame in which it arrives.
/// - An `unstamped` event goes to the start of that frame, as polling would put it, but never more than 50 ms back,
///   so that a stall invents no long hold.
/// - Releases that directly precede a `Disconnect` or a loss of `Focus` are the platform's and not the player's.
///   They become cancels.
/// - When the focus returns, the rest of that frame happens at the same moment. So a trigger that is read afresh in
///   it counts as found where it is, and not as pulled.
///
/// Any number of events may come between two frames. Only the constructor and `connect` allocate.
class Pump {
public:
    /// `clock` gives the present on the clock that stamps the events; where it starts does not matter.
    /// `input` must outlive the pump.
    Pump(Input& input, std::function<Time()> clock);

    /// `event.time` is on the platform's clock, or `unstamped`.
    void push(const Event& event);
    /// For `Disconnect`, `Focus`, `PointerLock`, `Resize`, `Touch` and `KeyboardLayout`.
    void push(const Change& change, Time stamp = unstamped);

    /// `levels` say where the device's controls are now, which for its axes is where they rest. Their `time` and
    /// `device` are not read. Gives `DeviceHandle::none` beyond `limits::devices`.
    DeviceHandle connect(const DeviceInfo& info, std::span<const Event> levels = {});

    /// Ends a frame now. Write `Input::motor_commands` to the pads after it.
    const Step& frame();

    /// With false, every event counts as `unstamped`. True at first.
    void use_timestamps(bool on) { timestamps_ = on; }

private:
    [[nodiscard]] Time read_clock() const;
    Time place(Time stamp, Time now);
    void deliver(std::size_t count, Time now);
    void drop_releases_before(const Change& change);

    Input* input_;
    std::function<Time()> clock_;
    Time origin_;                 // The platform's time at the Input's time 0.
    Time earliest_;               // No further event may lie before this.
    std::vector<Event> waiting_;  // Held back, since what follows may turn the last of them into cancels.
    bool timestamps_ = true;
    bool refocused_ = false;  // In this frame.
};

}  // namespace tiller
