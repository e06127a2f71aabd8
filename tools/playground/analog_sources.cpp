#include "analog_sources.hpp"

#include <algorithm>

#include "tiller/detail/control_types.hpp"

namespace playground {
namespace {

using tiller::Part;
using tiller::Vec2;

void add_sources(const tiller::ControlCatalog& catalog, const tiller::Binding& binding, tiller::ContextId context,
                 std::vector<AnalogSource>& sources) {
    const auto add = [&](const std::string& chord, bool negative) {
        const tiller::ControlName name = catalog.parse_chord(chord)->back();
        const tiller::ControlType type = catalog.type(name.control);
        if (!tiller::detail::is_analog(type)) return;
        const tiller::Control control = name.control;
        sources.push_back(
            {.name = catalog.name(name),
             .control = control,
             .context = context,
             .zone = binding.deadzone.resolve(control, type),
             .scale = binding.scale,
             .planar = type == tiller::ControlType::stick && control.part == Part::whole,
             .negative = negative,
             .one_way = type == tiller::ControlType::trigger || tiller::detail::is_direction(control.part),
             .draggable = control.kind == tiller::DeviceKind::pad && catalog.reportable(control[Part::whole])});
    };
    if (!binding.control.empty()) add(binding.control, false);
    for (const auto* chords : {&binding.x, &binding.y, &binding.positive, &binding.right, &binding.up}) {
        for (const std::string& chord : *chords) add(chord, false);
    }
    for (const auto* chords : {&binding.negative, &binding.left, &binding.down}) {
        for (const std::string& chord : *chords) add(chord, true);
    }
}

}  // namespace

Vec2 AnalogSource::raw(const tiller::Input& input, tiller::Player player) const {
    Vec2 furthest{};
    for (const tiller::Device& device : input.devices()) {
        if (device.kind != control.kind || !device.drives(player)) continue;
        const tiller::Vec3 reported = input.raw_level(device.handle, control);
        const Vec2 level{reported.x, reported.y};
        if (tiller::length(level) > tiller::length(furthest)) furthest = level;
    }
    return negative ? furthest * -1 : furthest;
}

Vec2 AnalogSource::through_zone(Vec2 level) const {
    return planar ? tiller::apply_deadzone(level, zone) : Vec2{tiller::apply_deadzone(level.x, zone)};
}

tiller::Event AnalogSource::report(tiller::Time time, tiller::DeviceHandle pad, Vec2 level) const {
    if (planar) return {time, pad, control, {level.x, level.y}};
    float along = negative ? -level.x : level.x;
    if (one_way) along = std::max(along, 0.0F);
    if (control.part == Part::left || control.part == Part::down) along = -along;
    return {time, pad, control[tiller::detail::axis_of(control.part)], {along}};
}

std::vector<AnalogSource> analog_sources(const tiller::Input& input, tiller::Player player, const std::string& action) {
    std::vector<AnalogSource> sources;
    for (const tiller::Context& context : input.profile(player).contexts) {
        for (const tiller::ActionBindings& entry : context.bindings) {
            if (entry.action != action) continue;
            for (const tiller::Binding& binding : entry.bindings) {
                add_sources(input.catalog(), binding, input.context(context.name), sources);
            }
        }
    }
    return sources;
}

}  // namespace playground
