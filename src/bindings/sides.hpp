#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bindings/control_names.hpp"
#include "tiller/binding.hpp"
#include "tiller/handle.hpp"
#include "tiller/slot.hpp"

// A binding seen as lists of controls, one for each `Side`.
namespace tiller::detail {

/// An axis that rests further out than this has one side only, as a pedal does.
inline constexpr float pedal_rest = 0.5F;

/// In the order in which a menu lists them.
inline constexpr std::array all_sides{Side::whole,    Side::up,       Side::down, Side::left, Side::right,
                                      Side::positive, Side::negative, Side::x,    Side::y};

[[nodiscard]] std::string_view side_name(Side side);

/// The sides that make up one composite with `side`, itself included.
[[nodiscard]] std::span<const Side> composite_of(Side side);

/// Whether the binding has a control on any of those.
[[nodiscard]] bool in_composite(const Binding& binding, Side side);

/// The directions that an action of that type has: two, four or none.
[[nodiscard]] std::span<const Side> directions_of(ActionType type);

/// A sequence counts as its last control.
[[nodiscard]] std::span<const std::string> controls_on(const Binding& binding, Side side);
[[nodiscard]] std::vector<std::string> controls_on(std::span<const Binding> bindings, Side side);
[[nodiscard]] std::vector<std::string> all_controls(std::span<const Binding> bindings);

/// The controls that move the action towards `side`, whatever form the binding has: for the left of `pad.left_stick`,
/// that is `pad.left_stick.left`.
[[nodiscard]] std::vector<std::string> controls_towards(const ControlNames& names, const Binding& binding, Side side);

/// Whether two slots differ at most in their index and their device.
[[nodiscard]] bool same_side(const Slot& a, const Slot& b);

/// Empty if the binding has none.
[[nodiscard]] std::string_view first_control(const Binding& binding);

/// Adds a control to a direction or an axis. On the whole side it takes the place of what is there.
void add_control(Binding& binding, Side side, std::string control);

/// The `travel` that applies to the axes on that side.
[[nodiscard]] const Travel::Marks& travel_on(const Binding& binding, Side side);
/// Leaves the travel of the other sides as it is.
void set_travel(Binding& binding, Side side, Travel::Marks marks);

/// The same binding, with each axis whose `travel` starts near the centre named as the half that it uses. So the two
/// pedals of a combined axis are two controls.
[[nodiscard]] Binding with_halves_named(const ControlNames& names, Binding binding);

/// Where a slot's control is stored.
struct Place {
    std::size_t binding = 0;
    std::size_t position = 0;
};
[[nodiscard]] std::vector<Place> places_on(std::span<const Binding> bindings, Side side);

/// An empty `control` leaves a hole, so that other places stay valid until `close_holes`.
void set_control(Binding& binding, Side side, std::size_t position, std::string control);

/// Also removes the bindings that have no control left.
void close_holes(std::vector<Binding>& bindings);

/// The binding's options alone.
[[nodiscard]] Binding without_controls(Binding binding);

/// Whether `after` leaves the player unable to do something that `before` allowed.
[[nodiscard]] bool loses_reach(std::span<const Binding> before, std::span<const Binding> after);

}  // namespace tiller::detail
