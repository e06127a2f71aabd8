#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tiller/control.hpp"
#include "tiller/result.hpp"
#include "tiller/touch.hpp"

namespace tiller {

/// One control of a kind of device that a game declares.
struct DeclaredControl {
    std::string name{};
    ControlType type = ControlType::button;  ///< `button`, `trigger`, `axis`, `stick`, `amount` or `motion`.

    friend bool operator==(const DeclaredControl&, const DeclaredControl&) = default;
};

/// A kind of device that Tiller does not know. Its controls are named `kind.control`, as in `tracker.yaw`.
struct DeclaredKind {
    std::string name{};
    std::vector<DeclaredControl> controls{};

    friend bool operator==(const DeclaredKind&, const DeclaredKind&) = default;
};

/// A control as a binding names it.
struct ControlName {
    Control control{};
    /// For `char.z`, in lower case. `control` is then the key that types it in the US, if any.
    char32_t character = 0;
    std::string joystick{};  ///< For `joy[Throttle].axis0`: a device's id, or a part of its name.

    friend bool operator==(const ControlName&, const ControlName&) = default;
};

/// The names and types of all controls: Tiller's own, and those that a profile declares.
class ControlCatalog {
public:
    /// `catalog_of` makes a profile's. For `action.NAME`, a control is of `action_kind`, at the action's index.
    explicit ControlCatalog(std::span<const DeclaredKind> kinds = {}, std::span<const TouchControl> on_screen = {},
                            std::vector<DeclaredControl> actions = {});

    /// Reads a name in any letter case. The error gives the nearest valid name.
    [[nodiscard]] Result<ControlName> parse(std::string_view name) const;

    /// Reads `a` or `a + b + c`. The last control is the one that acts; the others are its modifiers.
    [[nodiscard]] Result<std::vector<ControlName>> parse_chord(std::string_view chord) const;

    /// The spelling that Tiller writes, such as `pad.left_stick.x`.
    [[nodiscard]] std::string name(Control control) const;
    [[nodiscard]] std::string name(const ControlName& control) const;

    /// `key`, `pad`, or a declared name.
    [[nodiscard]] std::string_view name(DeviceKind kind) const;
    [[nodiscard]] std::optional<DeviceKind> find_kind(std::string_view name) const;
    [[nodiscard]] std::size_t kind_count() const { return kinds_.size(); }

    /// Every whole control of a kind.
    [[nodiscard]] std::vector<Control> controls(DeviceKind kind) const;

    /// Whether the control exists and has that part.
    [[nodiscard]] bool contains(Control control) const;

    /// Whether an `Event` may name it: not `key.shift`, `pad.confirm`, `pad.tilt`, `pad.left_stick.up` or touch.
    [[nodiscard]] bool reportable(Control control) const;

    /// The type of the whole control, whichever part is named.
    [[nodiscard]] ControlType type(Control control) const;

    friend bool operator==(const ControlCatalog&, const ControlCatalog&) = default;

private:
    struct Entry {
        std::string_view name{};  // Empty for an unused index.
        ControlType type = ControlType::button;
    };

    [[nodiscard]] Entry entry(Control control) const;
    [[nodiscard]] std::optional<std::size_t> find_action(std::string_view name) const;
    [[nodiscard]] const DeclaredKind* find(DeviceKind kind) const;
    [[nodiscard]] Result<ControlName> parse_action(std::string_view name) const;
    [[nodiscard]] Error unknown(std::string_view wrong) const;

    std::vector<DeclaredKind> kinds_;  // By `DeviceKind`, each with the controls that follow Tiller's own.
    DeclaredKind actions_;
    std::vector<std::uint16_t> actions_by_name_;
};

}  // namespace tiller
