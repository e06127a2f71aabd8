#pragma once

#include <cstdint>
#include <string>

#include "tiller/vec.hpp"

namespace tiller {

enum class TouchControlType : std::uint8_t { button, stick, floating_stick };

/// An on-screen button or stick, bound as `touch.NAME`. A finger that lands on it keeps it until it lifts.
/// It takes a finger only while a binding that is not blocked names it.
struct TouchControl {
    std::string name{};
    TouchControlType type = TouchControlType::button;
    Vec2 at{0.5F, 0.5F};    ///< Its centre, as 0..1 of the window from the top left.
    float radius = 0.1F;    ///< As a fraction of the window's shorter side. For a stick, the travel to full deflection.
    Vec2 area{0.5F, 1.0F};  ///< A floating stick centres on a finger that lands in a rectangle of this size round `at`.
    bool slide = false;     ///< A finger may move from this button to another that has it too.

    friend bool operator==(const TouchControl&, const TouchControl&) = default;
};

enum class TouchPhase : std::uint8_t { down, move, up, cancel };

/// What one finger did.
struct Touch {
    std::int64_t finger = 0;  ///< Any number that stays the same while the finger is down.
    TouchPhase phase = TouchPhase::down;
    Vec2 position{};  ///< In window coordinates.
};

/// A finger that is down.
struct Contact {
    std::int64_t finger = 0;
    Vec2 position{};   ///< In window coordinates.
    Vec2 origin{};     ///< The centre of the stick that it holds; otherwise where it landed.
    int control = -1;  ///< The on-screen control that it holds, as an index into `Profile::touch`, or -1.
};

}  // namespace tiller
