#pragma once

#include <cstdint>
#include <limits>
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

/// Under Alt or Command it belongs to the system.
inline constexpr Control tab_key = key::from_usb(0x2B);

/// Ctrl, Shift, Alt and Meta, a bit each.
using ModifierKeys = std::uint8_t;

[[nodiscard]] constexpr ModifierKeys modifier_key(ControlKey control) {
    const bool is_modifier = control >= first_modifier_key && control < first_modifier_key + 8;
    return is_modifier ? static_cast<ModifierKeys>(1U << (control % 4U)) : 0;
}

/// Where the memory of a trigger or a filter starts, in `Tables::initial_state` and in each evaluator's copy of it.
using StateOffset = Index;

inline constexpr float no_limit = std::numeric_limits<float>::infinity();

/// One factor of a `scale_while`.
struct Scaling {
    Index button = 0;
    float factor = 1;
};

/// One use of a filter.
struct FilterUse {
    decltype(FilterType::apply) apply = nullptr;
    StateOffset state = 0;
};

/// What a source takes of a joystick's axis, or of a pad's sense of which way is up.
enum class Reading : std::uint8_t {
    corrected,  ///< As intake has it: calibrated, or taken for a pedal.
    raw,
    travel,
    accel,
    tilt,
};

struct CompiledBinding;

/// One physical control, as one binding uses it. `key.shift` makes two of them, and `pad.dpad` four.
struct Source {
    const CompiledBinding* binding = nullptr;
    Index index = 0;
    Index action = 0;
    Index context = 0;
    ControlKey control = 0;
    std::uint16_t place = 0;  ///< The two halves of `control`: its index on a device, and the kind of that.
    DeviceKind kind = DeviceKind::keyboard;
    Role role = Role::button;
    Part part = Part::x;  ///< What is read of the control. Anything with one dimension has only `x`.
    Part lane = Part::x;  ///< Where that goes in the binding's value.
    Axes axes = x_axis;
    bool analog = false;
    bool gated = false;   ///< Modifiers have a say in who gets its control.
    bool shared = false;  ///< Another context binds its control too.
    bool resumes = false;
    Reading reading = Reading::corrected;
    ModifierKeys allowed_keys = 0;
    std::uint8_t step = 0;  ///< Its place in a sequence.

    Traits needs = 0;
    std::span<const float> travel{};
    float within = no_limit;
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
    Index index = 0;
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
    Index value_index = no_index;  ///< Its number among those.
    Vec2 factor{1, 1};             ///< `invert` and `scale` together.
    Range scalings{};
    Range key_filters{};
    Range value_filters{};
    bool joint_zone = false;  ///< Two lone axes make a stick, and share `zone`.
    Deadzone zone{};

    Range state{};  ///< Into `Tables::initial_state`: all that its trigger and its filters remember.

    /// Whether a binding of other tables is this one, unchanged. What it has under way then goes on.
    [[nodiscard]] bool is_same(const CompiledBinding& other) const {
        return action == other.action && context == other.context && *spec == *other.spec;
    }
};

struct CompiledAction {
    ActionType type = ActionType::button;
    Combine combine = Combine::strongest;
    std::vector<Index> bindings{};
    std::vector<Index> scales{};  ///< The actions that have it in a `scale_while`.
    bool is_control = false;      ///< Some binding names it as `action.NAME`.
    bool moves_cursor = false;    ///< A position that sticks or keys drive.
    bool is_read = false;         ///< For any of those three reasons, something but the game needs to hear of it.
};

using SourceList = std::span<const Source* const>;

/// The sources of one control.
struct ControlBindings {
    SourceList pressed{};  ///< Into `Tables::grouped`, as is the next, which follows it.
    SourceList streamed{};
};

/// A profile flattened so that an event leads straight to the bindings that it affects. It never changes once made.
struct Tables {
    Tables() = default;
    Tables(const Tables&) = delete;  // Its parts point at each other.
    Tables& operator=(const Tables&) = delete;
    ~Tables() = default;

    std::shared_ptr<const Profile> profile;
    std::vector<CompiledAction> actions;
    std::vector<CompiledBinding> bindings;
    std::vector<Source> sources;
    std::vector<Modifier> modifiers;
    std::vector<FilterUse> filters;
    std::vector<Scaling> scalings;
    std::vector<std::uint64_t>
        initial_state;  ///< Aligned room for plain data. The first is shared by all that keep nothing.
    ActionList action_list;
    std::vector<std::string> names;  ///< Of chords as they were written, for explanations.

    std::vector<const Source*> grouped;   ///< Sources, grouped by control; those with a press come first.
    std::vector<ControlBindings> groups;  ///< The first is empty, for all the controls that have no source.
    std::vector<std::uint16_t> group_of;  ///< By control.

    std::vector<const Source*> streams;        ///< All sources without a press,
    std::vector<const Source*> gated_streams;  ///< and those of them that a modifier can open or close.
    std::vector<Index> sequences;              ///< Bindings,
    std::vector<Index> latching;               ///< and those whose directions latch.
    std::vector<Index> read_actions;           ///< Those that are `is_read`.

    Index value_bindings = 0;  ///< How many bindings are not a button's.
    bool has_exact_context = false;
    bool reads_gravity = false;      ///< Some binding has `pad.tilt` or `pad.accel`.
    bool watches_pointer = false;    ///< Some trigger needs to know when the pointer strays.
    bool motion_is_ordered = false;  ///< Some binding gives another result if the mouse's reports are added up first.
    bool motion_merges = true;       ///< Neither that nor their exact times can matter.

    [[nodiscard]] SourceList pressed(ControlKey control) const { return groups[group_of[control]].pressed; }
    [[nodiscard]] SourceList streamed(ControlKey control) const { return groups[group_of[control]].streamed; }
    /// Both of those.
    [[nodiscard]] SourceList all(ControlKey control) const {
        return {pressed(control).data(), pressed(control).size() + streamed(control).size()};
    }
};

/// The profile must be valid, and `options` must outlive the tables. Each text in a `joy[...]` that is not yet in
/// `named_joysticks` is added, in lower case; its place there is its trait.
[[nodiscard]] std::shared_ptr<const Tables> compile(std::shared_ptr<const Profile> profile,
                                                    const KeyboardLayout& layout, const InputOptions& options,
                                                    std::uint32_t origin, std::vector<std::string>& named_joysticks);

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
