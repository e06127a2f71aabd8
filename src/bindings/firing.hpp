#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "tiller/binding.hpp"
#include "tiller/catalog.hpp"

// What warnings and rebinding both need to know of when a binding fires.
namespace tiller::detail {

/// Whether a player can fire either binding without the other when both are on one control, as with a tap and a hold.
[[nodiscard]] bool told_apart(const Binding& a, const Binding& b);

/// Why a chord can never fire its binding.
struct NeverFires {
    enum class Cause : std::uint8_t {
        not_held,   ///< `control` would have to stay down, and is a notch of the wheel.
        suspended,  ///< `control` is also the binding's `unless`.
        opposite,   ///< It needs `control` and the opposite direction at once.
        twice,      ///< `control` would have to be down before it is pressed.
    };
    Cause cause{};
    ControlName control{};
};

/// `chord` and `unless` are physical controls.
[[nodiscard]] std::optional<NeverFires> never_fires(const Binding& binding, std::span<const ControlName> chord,
                                                    std::span<const ControlName> unless);

/// For the programmer, to follow "can never fire: ".
[[nodiscard]] std::string explain(const NeverFires& why, const ControlCatalog& catalog);

}  // namespace tiller::detail
