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

/// An action of any type. It stays valid for the life of its `Input`, also when the profile is reloaded, and works
/// with every other `Input` that was made from the same actions in the same order. To use it elsewhere, or to use an
/// empty one, stops the program with advice.
struct ActionId {
    std::uint32_t index = 0xFFFFFFFF;  ///< Into `Input::profile().actions`.
    std::uint32_t origin = 0;  ///< A checksum of the actions that its `Input` was made from. With 0, any will do.

    /// It was never given an action.
    [[nodiscard]] constexpr bool empty() const { return index == ActionId{}.index; }

    friend constexpr bool operator==(ActionId a, ActionId b) { return a.index == b.index; }
};

// An action whose type is known, so that a step gives the right thing for it.
struct Button : ActionId {
    static constexpr ActionType type = ActionType::button;
};
struct Axis : ActionId {
    static constexpr ActionType type = ActionType::axis;
};
struct Vector : ActionId {
    static constexpr ActionType type = ActionType::vector;
};
struct Amount : ActionId {
    static constexpr ActionType type = ActionType::amount;
};
struct Motion : ActionId {
    static constexpr ActionType type = ActionType::motion;
};
struct Position : ActionId {
    static constexpr ActionType type = ActionType::position;
};

/// A context. It stays valid as an `ActionId` does.
struct ContextId {
    std::uint32_t index = 0xFFFFFFFF;  ///< Into `Input::profile().contexts`.
    std::uint32_t origin = 0;  ///< A checksum of the contexts that its `Input` was made from. With 0, any will do.

    /// It was never given a context.
    [[nodiscard]] constexpr bool empty() const { return index == ContextId{}.index; }

    friend constexpr bool operator==(ContextId a, ContextId b) { return a.index == b.index; }
};

namespace detail {

[[nodiscard]] constexpr bool same_origin(std::uint32_t a, std::uint32_t b) {
    return a == b || a == 0 || b == 0;
}

[[noreturn]] void fail_handle(bool empty);

/// The handle's index. It stops the program if the handle is empty, or from an `Input` of another origin.
template <class Handle>
std::uint32_t checked_index(Handle handle, std::uint32_t origin) {
    if (handle.empty() || !same_origin(handle.origin, origin)) fail_handle(handle.empty());
    return handle.index;
}

}  // namespace detail

}  // namespace tiller
