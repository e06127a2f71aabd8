#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace tiller {

/// Which part of an action a control drives: all of it, or one direction or axis of a composite.
enum class Side : std::uint8_t { whole, up, down, left, right, negative, positive, x, y };

/// A place for one control or chord: "the second key of Move up". Often `{"jump"}` says enough.
struct Slot {
    std::string action{};
    Side side = Side::whole;
    std::size_t index = 0;  ///< Among the controls of that side on that device. Beyond the last, it is a new one.
    /// `keyboard` (with the mouse), `pad`, `joy`, `touch` or a declared kind. Empty: that of the control that is being
    /// bound or captured; otherwise, that of the device in use.
    std::string device{};
    std::string context{};  ///< Empty: the first context that lists the action.

    friend bool operator==(const Slot&, const Slot&) = default;
};

/// What to do about the slots that already have a control.
enum class Resolution : std::uint8_t {
    swap,       ///< They get the control that this slot had.
    replace,    ///< They lose it.
    keep_both,  ///< They share it.
};

/// A control that a slot wants and others have.
struct Conflict {
    Slot slot{};
    std::string control{};
    std::vector<Slot> others{};
    /// Those that work. None that would put an essential action out of reach is among them, so it may be empty.
    std::vector<Resolution> choices{};
};

}  // namespace tiller
