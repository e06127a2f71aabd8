#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "device/port.hpp"
#include "tiller/detail/action_types.hpp"
#include "tiller/detail/control_types.hpp"
#include "tiller/device.hpp"
#include "tiller/input_options.hpp"
#include "tiller/profile.hpp"

namespace tiller::detail {

/// An index into one of the tables.
using Index = std::uint32_t;
inline constexpr Index no_index = 0xFFFFFFFF;

struct Range {
    Index first = 0;
    Index count = 0;

    template <class Item>
    [[nodiscard]] std::span<const Item> of(const std::vector<Item>& items) const {
        return {items.data() + first, count};
    }
};

/// What a control does for a binding. The first four go down and up, and are routed once, at the press.
/// The rest have no press, and are routed for as long as the contexts and modifiers stay as they are.
enum class Role : std::uint8_t { button, sequence_step, modifier, key, level, distance, notch, gyro, position };

[[nodiscard]] constexpr bool is_pressed(Role role) {
    return role <= Role::key;
}

/// The axes of a control that a source uses, and so keeps from the contexts below.
using Axes = std::uint8_t;
inline constexpr Axes x_axis = 1;
inline constexpr Axes y_axis = 2;

/// Ctrl, Shift, Alt and Meta, a bit each.
using ModifierKeys = std::uint8_t;

[[nodiscard]] constexpr ModifierKeys modifier_key(ControlKey control) {
    const bool is_modifier = control >= first_modifier_key && control < first_modifier_key + 8;
    return is_modifier ? static_cast<ModifierKeys>(1U << (control % 4U)) : 0;
}

/// Where the memory of a trigger or a filter starts, in `Tables::initial_state` and in each evaluator's copy of it.
using StateOffset = Index;

/// One use of a filter.
struct FilterUse {
    const FilterType* type = nullptr;
    StateOffset state = 0;
};

/// One physical control, as one binding uses it. `key.shift` makes two of them, and `pad.dpad` four.
struct Source {
    Role role = Role::button;
    ControlKey control = 0;
    Part part = Part::x;  ///< What is read of the control. Anything with one dimension has only `x`.
    Part lane = Part::x;  ///< Where that goes in the binding's value.
    Axes axes = x_axis;
    bool analog = false;
    bool contested = false;  ///< Who gets its control depends on more than whether the context is reached.
    ModifierKeys allowed_keys = 0;
    std::uint8_t step = 0;  ///< Its place in a sequence.
    Index binding = 0;
    Index action = 0;
    Index context = 0;

    Traits needs = 0;
    Deadzone zone{};
    Range filters{};
    Range modifiers{};
    Index modifier = no_index;  ///< The one that it holds down, in that role.
    Index name = 0;
};

/// One of a chord's modifiers, or an `unless`.
struct Modifier {
    Control identity{};  ///< Equal for those that count as the same when one chord hides another.
    bool suspends = false;
};

struct CompiledBinding {
    const Binding* spec = nullptr;
    Index action = 0;
    Index context = 0;
    Range sources{};  ///< Without those of its modifiers.
    Index unless = no_index;
    Time together{};
    float threshold = 0;

    // Of a button action.
    const TriggerType* trigger = nullptr;
    StateOffset trigger_state = 0;
    Time ms{};

    // Of any other.
    Vec2 factor{1, 1};  ///< `invert` and `scale` together.
    Range key_filters{};
    Range value_filters{};
    bool joint_zone = false;  ///< Two lone axes make a stick, and share `zone`.
    Deadzone zone{};

    Range state{};  ///< Into `Tables::initial_state`: all that its trigger and its filters remember.
};

struct CompiledAction {
    ActionType type = ActionType::button;
    Combine combine = Combine::strongest;
    std::vector<Index> bindings{};
    struct Scaling {
        Index button = 0;
        float factor = 1;
    };
    std::vector<Scaling> scaled_by{};
    std::vector<Index> scales{};  ///< The actions whose `scaled_by` names this one.
};

/// The sources of one control.
struct ControlBindings {
    Range pressed{};  ///< Into `Tables::grouped`, as is the next, which follows it.
    Range streamed{};
};

/// A profile flattened so that an event leads straight to the bindings that it affects. It never changes once made.
struct Tables {
    std::shared_ptr<const Profile> profile;
    std::vector<CompiledAction> actions;
    std::vector<CompiledBinding> bindings;
    std::vector<Source> sources;
    std::vector<Modifier> modifiers;
    std::vector<FilterUse> filters;
    std::vector<std::uint64_t>
        initial_state;  ///< Aligned room for plain data. The first is shared by all that keep nothing.
    ActionList action_list;
    std::vector<std::string> names;  ///< Of chords as they were written, for explanations.

    std::vector<Index> grouped;  ///< Sources, grouped by control; those with a press come first.
    std::vector<ControlBindings> by_control;

    std::vector<Index> streams;        ///< All sources without a press,
    std::vector<Index> gated_streams;  ///< and those of them that a modifier can open or close.
    std::vector<Index> sequences;      ///< Bindings.

    bool has_exact_context = false;
    bool motion_has_direction = false;  ///< Some binding takes the mouse's motion one way only.
    /// Whether pointer motion may be added up before it is read. Not if its sign or its exact time can matter.
    bool motion_merges = true;

    [[nodiscard]] std::span<const Index> pressed(ControlKey control) const {
        return by_control[control].pressed.of(grouped);
    }
    [[nodiscard]] std::span<const Index> streamed(ControlKey control) const {
        return by_control[control].streamed.of(grouped);
    }
    /// Both of those.
    [[nodiscard]] std::span<const Index> all(ControlKey control) const {
        return Range{by_control[control].pressed.first,
                     by_control[control].pressed.count + by_control[control].streamed.count}
            .of(grouped);
    }
};

/// The profile must be valid, and `options` must outlive the tables. Each text in a `joy[...]` that is not yet in
/// `named_joysticks` is added, in lower case; its place there is its trait.
[[nodiscard]] std::shared_ptr<const Tables> compile(std::shared_ptr<const Profile> profile,
                                                    const ControlCatalog& catalog, const KeyboardLayout& layout,
                                                    const InputOptions& options, std::uint32_t origin,
                                                    std::vector<std::string>& named_joysticks);

/// The number that `part` reads of a two-axis value. A direction is never negative.
[[nodiscard]] constexpr float read_part(Vec2 value, Part part) {
    const auto positive = [](float number) { return number > 0 ? number : 0.0F; };
    switch (part) {
        case Part::whole:
        case Part::x: break;
        case Part::y: return value.y;
        case Part::up: return positive(value.y);
        case Part::down: return positive(-value.y);
        case Part::left: return positive(-value.x);
        case Part::right: return positive(value.x);
    }
    return value.x;
}

}  // namespace tiller::detail
