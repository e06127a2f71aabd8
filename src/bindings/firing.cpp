#include "bindings/firing.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "tiller/detail/control_types.hpp"

namespace tiller::detail {
namespace {

bool are_opposite(const ControlName& a, const ControlName& b) {
    const auto pair = [&](Part one, Part other) { return a.control.part == one && b.control == a.control[other]; };
    return a.joystick == b.joystick && (pair(Part::up, Part::down) || pair(Part::left, Part::right));
}

/// Whether `wide` is down whenever `name` is.
bool covers(const ControlName& wide, const ControlName& name) {
    if (wide.character != 0 || name.character != 0) return wide.character == name.character;
    if (!wide.joystick.empty() && wide.joystick != name.joystick) return false;
    return either_side(name.control) == wide.control ||
           (wide.control[Part::whole] == name.control[Part::whole] && includes(wide.control.part, name.control.part));
}

/// Whether the gesture of `b` leaves `a` alone, and the other way round. Each pair is listed in one order.
bool exclude_each_other(const Binding& a, const Binding& b) {
    if (b.on == On::drag) {
        const bool stays_put = a.within.has_value() || a.control == "touch.contact" || a.control == "touch.any";
        return stays_put && a.on != On::drag;
    }
    // Without a time of its own, a tap lasts until the hold fires.
    if (a.on == On::tap) return b.on == On::hold && (!a.ms || *a.ms <= b.ms.value_or(b.default_ms()));
    if (a.on == On::single_tap) return b.on == On::hold || b.on == On::double_tap;
    return a.on == On::double_tap && b.on == On::hold;
}

}  // namespace

bool told_apart(const Binding& a, const Binding& b) {
    return exclude_each_other(a, b) || exclude_each_other(b, a);
}

std::optional<NeverFires> never_fires(const Binding& binding, std::span<const ControlName> chord,
                                      std::span<const ControlName> unless) {
    using Cause = NeverFires::Cause;
    for (const ControlName& control : chord) {
        const bool acts = &control == &chord.back();
        if (control.control[Part::whole] == mouse::wheel && (!acts || binding.on == On::hold || binding.on == On::drag))
            return NeverFires{Cause::not_held, control};
        for (const ControlName& suspender : unless) {
            if (covers(suspender, control)) return NeverFires{Cause::suspended, suspender};
        }
        if (std::ranges::any_of(chord, [&](const ControlName& other) { return are_opposite(control, other); }))
            return NeverFires{Cause::opposite, control};
        if (!acts && control == chord.back()) return NeverFires{Cause::twice, control};
    }
    return {};
}

std::string explain(const NeverFires& why, const ControlCatalog& catalog) {
    const std::string name = in_quotes(catalog.name(why.control));
    switch (why.cause) {
        case NeverFires::Cause::not_held: return "a notch of the wheel cannot be held";
        case NeverFires::Cause::suspended: return name + " also suspends it";
        case NeverFires::Cause::opposite: return "it needs two opposite directions at once";
        case NeverFires::Cause::twice: return name + " would have to be held and then pressed";
    }
    return {};
}

}  // namespace tiller::detail
