#include "tiller/binding.hpp"

#include "trigger/triggers.hpp"

namespace tiller {

Deadzone DeadzoneOptions::resolve(Control control, ControlType type) const {
    Deadzone zone;
    if (type != ControlType::stick || control.part != Part::whole) zone.shape = DeadzoneShape::scaled_axial;
    if (type == ControlType::trigger) zone.inner = 0.1F;
    // Flight sticks and wheels are precise, and a sensor has no slack to remove.
    if (type == ControlType::axis || type == ControlType::accel) {
        zone.inner = type == ControlType::axis ? 0.02F : 0;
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
