#pragma once

#include <cstdint>

namespace tiller {

/// What an action gives the game in each step.
enum class ActionType : std::uint8_t {
    button,    ///< Presses, releases and whether it is held.
    axis,      ///< -1..1.
    vector,    ///< Two axes, of length 1 at most.
    amount,    ///< How far it travelled during the step.
    motion,    ///< The same in two dimensions.
    position,  ///< Where the pointer is.
};

/// An action of any type. It stays valid for the life of its `Input`, also when the profile is reloaded.
struct ActionId {
    std::uint32_t index = 0xFFFFFFFF;  ///< Into `Input::profile().actions`.

    friend constexpr bool operator==(ActionId, ActionId) = default;
};

// An action whose type is known, so that a step gives the right thing for it.
struct Button : ActionId {};
struct Axis : ActionId {};
struct Vector : ActionId {};
struct Amount : ActionId {};
struct Motion : ActionId {};
struct Position : ActionId {};

/// A context. It stays valid as an `ActionId` does.
struct ContextId {
    std::uint32_t index = 0xFFFFFFFF;  ///< Into `Input::profile().contexts`.

    friend constexpr bool operator==(ContextId, ContextId) = default;
};

}  // namespace tiller
