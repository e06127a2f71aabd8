#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "tiller/prompt.hpp"
#include "tiller/result.hpp"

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
    /// What a swap does to one other slot.
    struct Move {
        Slot slot{};
        Prompt prompt{};  ///< What it has afterwards, with its own tap or hold.
    };

    Slot slot{};
    std::string control{};
    std::vector<Slot> others{};
    /// Those that work. None changes a locked action or puts an essential one out of reach, so it may be empty.
    std::vector<Resolution> choices{};
    /// What `Resolution::swap` would do: to `others`, and to a tap or a hold that shares a control with `slot`.
    std::vector<Move> moves{};
    Error why{};  ///< Why a resolution is missing from `choices`, if one is.
};

/// One control or chord that drives an action, for a help screen or a picture of the pad.
struct Use {
    Side side = Side::whole;
    Prompt prompt{};  ///< The control of its last glyph acts.
};

/// What a capture has seen of the joystick axis that it is measuring, in raw values from -1 to 1.
struct AxisSweep {
    float rest = 0;  ///< Where it began.
    float low = 0;
    float high = 0;
    float now = 0;
};

}  // namespace tiller
