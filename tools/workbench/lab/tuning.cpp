#include "lab/tuning.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "tiller/profile_fields.hpp"
#include "tiller/shape/snap.hpp"
#include "tiller/toml.hpp"

namespace workbench::lab {
namespace {

using tiller::DeadzoneShape;

template <class T>
std::optional<T> unless_default(T value, T usual) {
    return value == usual ? std::nullopt : std::optional{value};
}

tiller::Profile profile_for(const Tuning& tuning) {
    return {.actions = {{.name = "move", .type = tiller::ActionType::vector}},
            .contexts = {{.name = "play", .bindings = {{.action = "move", .bindings = {tuning.binding()}}}}}};
}

}  // namespace

bool is_scaled(DeadzoneShape shape) {
    return shape == DeadzoneShape::scaled_axial || shape == DeadzoneShape::scaled_radial ||
           shape == DeadzoneShape::scaled_bow_tie;
}

bool is_bow_tie(DeadzoneShape shape) {
    return shape == DeadzoneShape::bow_tie || shape == DeadzoneShape::scaled_bow_tie;
}

float tidy(float value) {
    return std::round(value * 100) / 100;
}

void Tuning::widen(float by) {
    zone.inner = tidy(std::clamp(zone.inner + by, 0.0F, zone.outer - least_span));
}

void Tuning::step_shape(int by) {
    zone.shape =
        static_cast<DeadzoneShape>((static_cast<int>(zone.shape) + by % shape_count + shape_count) % shape_count);
}

void Tuning::set_feel(Feel feel) {
    constexpr std::array shapes{DeadzoneShape::none, DeadzoneShape::radial, DeadzoneShape::scaled_radial,
                                DeadzoneShape::scaled_radial};
    zone.shape = shapes[static_cast<std::size_t>(feel)];
    curve = {.power = feel == Feel::curved ? first_power : 1};
    snap = 0;
}

std::optional<Feel> Tuning::feel() const {
    for (const Feel feel : {Feel::raw, Feel::cut_off, Feel::rescaled, Feel::curved}) {
        Tuning other = *this;
        other.set_feel(feel);
        if (other == *this) {
            return feel;
        }
    }
    return {};
}

tiller::Vec2 Tuning::shape(tiller::Vec2 stick) const {
    return snap_direction(apply_curve(apply_deadzone(stick, zone), curve), snap);
}

tiller::Binding Tuning::binding() const {
    constexpr tiller::Deadzone usual;
    tiller::Binding binding{.control = "pad.left_stick", .snapback = snapback, .curve = curve, .snap = snap};
    binding.deadzone.shape = unless_default(zone.shape, usual.shape);
    if (zone.shape != DeadzoneShape::none) {
        binding.deadzone.inner = unless_default(zone.inner, usual.inner);
    }
    if (is_scaled(zone.shape) || binding.deadzone.inner >= usual.outer) {  // inner must be below outer in any shape
        binding.deadzone.outer = unless_default(zone.outer, usual.outer);
    }
    if (is_bow_tie(zone.shape)) {
        binding.deadzone.slope = unless_default(zone.slope, usual.slope);
    }
    return binding;
}

std::string Tuning::toml() const {
    return "move = " + tiller::to_inline_toml(binding());
}

Rig::Rig(const Tuning& tuning) : input_{profile_for(tuning)} {}

void Rig::retune(const Tuning& tuning) {
    [[maybe_unused]] const tiller::Errors errors = input_.use_profile(profile_for(tuning));
    assert(errors.empty() && "the lab's widgets must keep every setting in range");
}

void Rig::move_stick(tiller::Vec2 stick, tiller::Time time) {
    input_.push({.time = time, .device = pad_, .control = tiller::pad::left_stick, .value = {stick.x, stick.y}});
}

}  // namespace workbench::lab
