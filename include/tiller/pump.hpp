#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "tiller/input.hpp"

namespace tiller {

/// The stamp of an event whose time the platform does not know. A stamp that only says when the platform's queue was
/// emptied is no better: leave it out.
inline constexpr Time unstamped{};

/// What every adapter shares. It takes events as a live platform gives them, on the platform's own clock, and feeds
/// them to an `Input` in order:
///
/// - A stamp is clamped to the frame in which it arrives.
/// - Different devices' events go in the order of their stamps. One device's keep their order.
///   `Touch`, `PointerLeave` and text count as events. Any other change keeps its place: what was pushed before it
///   happens before it.
/// - An `unstamped` event goes to the start of that frame, as polling would put it, but never more than 50 ms back,
///   so that a stall invents no long hold.
/// - Releases that directly precede a `Disconnect` or a loss of `Focus` are the platform's and not the player's.
///   They become cancels.
/// - Keys and mouse buttons count as let go once the focus is lost, as their releases go to another window.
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
    void push(const Event& event) {
        if (count_ == capacity) make_room();
        events_[count_++] = event;
    }
    /// For what an adapter reports: see change.hpp.
    void push(const Change& change, Time stamp = unstamped);
    /// What the keyboard typed, in UTF-8. Push it after the key that typed it.
    void push_text(std::string_view text, Time stamp = unstamped);
    /// The same for one character.
    void push_text(char32_t character, Time stamp = unstamped);

    /// For a platform that cannot fill in `KeyboardLayout::shifted`: the key whose press was pushed last types
    /// `character` with Shift. The layout learns that in time for this very press, and allocates if it is news.
    void learn_shifted(char32_t character);

    /// Gives `Input` all that has been pushed, now and not at the end of the frame. What follows cannot go before it.
    void flush();

    /// `levels` say where the device's controls are now, which for its axes is where they rest. Their `time` and
    /// `device` are not read. Gives `DeviceHandle::none` beyond `limits::devices`.
    DeviceHandle connect(const DeviceInfo& info, std::span<const Event> levels = {});

    /// Ends a frame now. Write `Input::motor_commands` to the pads after it.
    const Step& frame();

    /// With false, every event counts as `unstamped`. True at first.
    void use_timestamps(bool on) { timestamps_ = on; }

private:
    // Half of it holds a release of every control that a keyboard and a mouse, or any one device, can have.
    static constexpr std::size_t capacity = 1024;

    // What keeps its order among the events. The one at `place` only says when and on which device.
    struct Other {
        std::size_t place;
        std::variant<Touch, PointerLeave, char32_t> what;
    };
    // A stretch of `events_` that is in the order of time.
    struct Run {
        const Event* next;
        const Event* end;
    };
    struct Window;

    [[nodiscard]] Time read_clock() const;
    void make_room();
    void push_other(const Event& when, const decltype(Other::what)& what);
    void deliver(std::size_t count, Time now);
    void place_in_runs(std::span<Event> batch, Time now);
    void place_late(Event& event, Time time);
    void merge_runs();
    void hand_over(std::span<const Event> in_order);
    void drop_releases_before(const Change& change);

    Input* input_;
    std::function<Time()> clock_;
    Time origin_;    // The platform's time at the Input's time 0.
    Time earliest_;  // No further event may lie before this.
    // The first `count_` wait, as what follows may have happened earlier, or turn the last of them into cancels.
    std::vector<Event> events_;
    std::size_t count_ = 0;
    std::vector<Other> others_;  // In the order of their places.
    std::vector<Run> runs_;
    bool timestamps_ = true;
    bool refocused_ = false;  // In this frame.
};

}  // namespace tiller
