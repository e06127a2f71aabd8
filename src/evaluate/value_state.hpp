#pragma once

// What one player's evaluation keeps for each source, binding and action that has a value. They point at each other,
// so that a stick's report goes from its control to its action without a look into any table.

#include <array>
#include <optional>
#include <span>

#include "compile/tables.hpp"
#include "evaluate/own_devices.hpp"
#include "log/source_scales.hpp"
#include "tiller/shape/gyro.hpp"

namespace tiller::detail {

struct BindingState;

/// When a distance or a pointer last came, across and up.
using Moves = std::array<Time, 2>;
inline constexpr Moves no_moves{-never, -never};

/// What gets through from one source.
struct SourceState {
    const Source* source = nullptr;
    BindingState* binding = nullptr;            ///< Null for a button's.
    const OwnDevices::List* devices = nullptr;  ///< Those of its kind.
    SourceState* next_open = nullptr;  ///< Of the same control. One that is blocked is in no list, and costs nothing.
    Vec2 level{};                   ///< Of an analog control: through its dead zone, unless a filter comes before that.
                                    ///< Of a distance with a `radius`: where it has put its stick.
    Moves moved_before = no_moves;  ///< Its control's, when `open` last changed.
    GyroSmoothing smoothing{};
    std::uint8_t keys = 0;  ///< How many devices hold it down, for a key.
    Axes open = 0;          ///< For a source without a press.
    bool adds = false;      ///< Two devices' levels are added up. Otherwise the stronger counts.
};

/// The sources of one control that have no press.
struct ControlSources {
    SourceState* first_open = nullptr;
    Moves moved = no_moves;
    bool is_pressed = false;  ///< Some source uses it as a button.
};

/// Both directions of one axis, each 0..1.
struct Pull {
    float negative = 0;
    float positive = 0;
};

/// Which direction of an axis went down last.
struct Recency {
    Pull pull{};
    bool positive_is_newer = false;
};

struct ActionState {
    BindingState* first_active = nullptr;  ///< The bindings whose value is not zero, in order.
    Index index = 0;
    ActionType type = ActionType::axis;
    Combine combine = Combine::strongest;
    bool is_read = false;
    bool is_scaled = false;  ///< By the game, or by a `scale_while` that holds now.
    SourceScales scales{};
};

struct BindingState {
    const CompiledBinding* compiled = nullptr;
    ActionState* action = nullptr;
    BindingState* next_active = nullptr;
    std::span<SourceState> sources{};
    std::span<const FilterUse> value_filters{};
    const Vec2* lone_level = nullptr;  ///< That of its only source, if that is all there is to put together.
    std::optional<Shaping> shaping{};  ///< If it has a filter in any stage.

    bool has_games_filter = false;
    bool is_bounded = false;  ///< Its value is never longer than 1: it has no filter, and adds up no devices.
    bool moving = false;      ///< It changes with time alone.
    bool stale = false;       ///< A source has changed since the value was worked out.
    bool frozen = false;      ///< It keeps its value while its controls are found again in new tables.
    float gain = 1;           ///< From `scale_while`.
    Vec2 value{};
    Time wake = never;
    std::array<Recency, 2> recency{};
};

}  // namespace tiller::detail
