#include "tiller/binding.hpp"

#include "tiller/detail/control_types.hpp"
#include "trigger/triggers.hpp"

namespace tiller {

Deadzone DeadzoneOptions::resolve(Control control, ControlType type) const {
    Deadzone zone;
    const bool planar = type == ControlType::stick || type == ControlType::motion || type == ControlType::gyro;
    if (!planar || control.part != Part::whole) zone.shape = DeadzoneShape::scaled_axial;
    if (type == ControlType::trigger) zone.inner = 0.1F;
    // An action has been through its own dead zones, and a distance or a sensor has no slack to remove.
    const bool exact = control.kind == action_kind || detail::is_distance(type) || type == ControlType::gyro;
    if (exact && *this == DeadzoneOptions{}) zone.shape = DeadzoneShape::none;
    if (exact || type == ControlType::axis || type == ControlType::accel) {
        zone.inner = type == ControlType::axis && !exact ? 0.02F : 0;  // Flight sticks and wheels are precise.
        zone.outer = 1;
    }
    return {shape.value_or(zone.shape), inner.value_or(zone.inner), outer.value_or(zone.outer),
            slope.value_or(zone.slope)};
}

float Binding::default_ms() const {
    if (!sequence.empty()) return 500;
    const TriggerType* type = detail::find_trigger(on);
    return type != nullptr ? type->info.default_ms : 0;
}

}  // namespace tiller
