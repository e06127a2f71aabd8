#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tiller/catalog.hpp"
#include "tiller/detail/control_types.hpp"
#include "tiller/device.hpp"
#include "tiller/profile.hpp"

namespace tiller::detail {

using Chord = std::vector<ControlName>;

/// What a control's numbers mean, which decides whether a binding's `scale` suits it.
enum class Measure : std::uint8_t { level, distance, rotation, place };

/// What `char.z`, `pad.confirm` and `joy[Pedals]` stand for, as far as that is known.
struct Hardware {
    const KeyboardLayout* layout = nullptr;
    PadFamily family = PadFamily::generic;
    std::optional<Control> confirm{};
    std::optional<Control> cancel{};
    std::span<const Device> devices{};

    /// The physical control behind a name, or the name itself where that is not known.
    [[nodiscard]] ControlName resolve(ControlName name) const;
    /// Each way to press the chord: `char./` may be Shift and 7, or a key of the keypad.
    [[nodiscard]] std::vector<Chord> ways_to_press(const Chord& chord) const;
};

/// Answers questions about the strings in bindings. Each is parsed once.
class ControlNames {
public:
    explicit ControlNames(const Profile& profile) : catalog_(catalog_of(profile)) {}

    [[nodiscard]] const ControlCatalog& catalog() const { return catalog_; }

    /// Empty if it is not a valid control or chord.
    [[nodiscard]] const Chord& chord(std::string_view text) const;
    [[nodiscard]] std::string spell(const Chord& chord) const;

    /// The action that `action.NAME` stands for. Empty for a physical control.
    [[nodiscard]] std::string action(const ControlName& name) const;
    [[nodiscard]] bool has_action(std::string_view text) const;

    /// The kind of device under which settings file it: that of its last physical control. Empty if it has none.
    [[nodiscard]] std::string_view device(std::string_view text) const;
    [[nodiscard]] std::string_view device(DeviceKind kind) const;
    [[nodiscard]] std::vector<std::string> devices() const;
    [[nodiscard]] bool has_device(std::string_view name) const;

    [[nodiscard]] Measure measure(std::string_view text) const;
    /// Whether `Binding::travel` applies to it.
    [[nodiscard]] bool is_joystick_axis(const ControlName& name) const {
        return name.control.kind != action_kind && name.character == 0 &&
               catalog_.type(name.control) == ControlType::axis;
    }
    /// Whether it has positions between off and on.
    [[nodiscard]] bool analog(std::string_view text) const;

    /// Whether one movement of the hand would drive both.
    [[nodiscard]] bool overlap(std::string_view a, std::string_view b, const Hardware& hardware) const;

private:
    ControlCatalog catalog_;
    mutable std::map<std::string, Chord, std::less<>> chords_;
};

}  // namespace tiller::detail
