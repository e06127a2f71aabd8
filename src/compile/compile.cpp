#include <algorithm>
#include <string_view>
#include <tuple>
#include <unordered_map>

#include "compile/control_index.hpp"
#include "compile/motion_merging.hpp"
#include "compile/physical_controls.hpp"
#include "compile/tables.hpp"
#include "filter/filters.hpp"
#include "trigger/triggers.hpp"

namespace tiller::detail {
namespace {

template <class Item>
Index next_index(const std::vector<Item>& items) {
    return static_cast<Index>(items.size());
}

Axes axes_of(Part part) {
    if (part == Part::whole) return x_axis | y_axis;
    return axis_of(part) == Part::y ? y_axis : x_axis;
}

/// Where a button of a cross goes when the cross, or an axis of it, is bound to `lane`.
std::optional<Part> lane_of_button(Part lane, Part direction) {
    if (lane == Part::whole || lane == Part::x) return direction;
    if (lane == Part::y) return direction == Part::left ? Part::down : Part::up;
    return direction == Part::right ? std::optional{lane} : std::nullopt;
}

Role role_of(ActionType action, ControlType control) {
    if (action == ActionType::button) return is_distance(control) ? Role::notch : Role::button;
    switch (control) {
        case ControlType::button:
        case ControlType::cross: return Role::key;
        case ControlType::trigger:
        case ControlType::axis:
        case ControlType::stick:
        case ControlType::accel: break;
        case ControlType::amount:
        case ControlType::motion: return Role::distance;
        case ControlType::position: return Role::position;
        case ControlType::gyro: return Role::gyro;
    }
    return Role::level;
}

bool is_planar(ActionType type) {
    return has_two_axes(type) || type == ActionType::position;
}

Reading reading_of(Control named, const Physical& physical) {
    if (physical.control == key_of(pad::accel)) return Reading::accel;
    if (physical.control == key_of(pad::tilt)) return Reading::tilt;
    // Only an axis that is centred has halves, so nothing is guessed of one that is named by a half.
    const bool half = physical.type == ControlType::axis && named.kind != action_kind && is_direction(named.part);
    return half ? Reading::raw : Reading::corrected;
}

Vec2 factor_of(const Binding& binding, ActionType type) {
    const bool flip_x = binding.invert != Invert::none && (has_one_axis(type) || binding.invert != Invert::y);
    const bool flip_y = binding.invert == Invert::y || binding.invert == Invert::both;
    return binding.scale * Vec2{flip_x ? -1.0F : 1.0F, flip_y ? -1.0F : 1.0F};
}

class Compiler {
public:
    Compiler(Tables& tables, const ControlCatalog& catalog, const InputOptions& options, PhysicalControls physical)
        : tables_(tables), catalog_(catalog), options_(options), physical_(physical) {}

    void run() {
        const Profile& profile = *tables_.profile;
        tables_.initial_state.resize(1);
        make_room(profile);
        add_actions(profile.actions);
        for (Index context = 0; context < profile.contexts.size(); ++context) {
            for (const ActionBindings& entry : profile.contexts[context].bindings) {
                for (const Binding& binding : entry.bindings) add_binding(binding, actions_[entry.action], context);
            }
        }
        for (Index index = 0; index < tables_.actions.size(); ++index) {
            CompiledAction& action = tables_.actions[index];
            action.is_read = action.is_control || action.moves_cursor || !action.scales.empty();
            if (action.is_read) tables_.read_actions.push_back(index);
        }
        tables_.sources.shrink_to_fit();
        index_by_control(tables_);
        decide_motion_merging(tables_);
    }

private:
    void make_room(const Profile& profile) {
        std::size_t bindings = 0;
        for (const Context& context : profile.contexts) {
            for (const ActionBindings& entry : context.bindings) bindings += entry.bindings.size();
        }
        actions_.reserve(profile.actions.size());
        tables_.actions.reserve(profile.actions.size());
        tables_.bindings.reserve(bindings);  // Sources point into it.
        tables_.sources.reserve(bindings);
        tables_.names.reserve(bindings);
    }

    void add_actions(const std::vector<Action>& actions) {
        for (const Action& action : actions) {
            actions_.try_emplace(action.name, next_index(tables_.actions));
            tables_.action_list.types.push_back(action.type);
            tables_.actions.push_back({action.type, is_distance(action.type) ? Combine::sum : action.combine});
        }
    }

    /// The action's factors, but for those that the binding has its own in place of.
    Range add_scalings() {
        const Index first = next_index(tables_.scalings);
        const std::vector<ScaleWhile>& own = binding_.spec->scale_while;
        const auto add = [this](const ScaleWhile& scaling) {
            const Index button = actions_[scaling.action];
            tables_.scalings.push_back({button, scaling.factor});
            std::vector<Index>& scaled = tables_.actions[button].scales;
            if (std::ranges::count(scaled, binding_.action) == 0) scaled.push_back(binding_.action);
        };
        for (const ScaleWhile& scaling : tables_.profile->actions[binding_.action].scale_while) {
            if (std::ranges::count(own, scaling.action, &ScaleWhile::action) == 0) add(scaling);
        }
        std::ranges::for_each(own, add);
        return {first, next_index(tables_.scalings) - first};
    }

    void add_binding(const Binding& spec, Index action, Index context) {
        const ActionType type = tables_.actions[action].type;
        binding_ = {.spec = &spec,
                    .index = next_index(tables_.bindings),
                    .action = action,
                    .context = context,
                    .factor = factor_of(spec, type)};
        binding_.threshold = spec.threshold;
        binding_.state.first = next_index(tables_.initial_state);
        if (type == ActionType::button) {
            binding_.trigger = find_trigger(spec.on, options_.triggers);
            binding_.trigger_state = add_state(*binding_.trigger);
            binding_.ms =
                from_milliseconds(spec.ms.value_or(std::max(spec.default_ms(), binding_.trigger->info.default_ms)));
        } else {
            binding_.value_index = tables_.value_bindings++;
            binding_.scalings = add_scalings();
            binding_.key_filters = add_filters(FilterStage::keys);
            binding_.value_filters = add_filters(FilterStage::value);
        }
        binding_.together = from_milliseconds(spec.together_ms);
        binding_.sources.first = next_index(tables_.sources);

        if (!spec.unless.empty()) binding_.unless = add_modifier(catalog_.parse(spec.unless).value(), true);
        travel_ = spec.travel.all;
        if (!spec.control.empty()) add_chord(spec.control, is_planar(type) ? Part::whole : Part::x);
        const Travel& travel = spec.travel;
        for (const auto& [chords, marks, lane] : {std::tuple{&spec.negative, &travel.negative, Part::left},
                                                  {&spec.positive, &travel.positive, Part::right},
                                                  {&spec.up, &travel.up, Part::up},
                                                  {&spec.down, &travel.down, Part::down},
                                                  {&spec.left, &travel.left, Part::left},
                                                  {&spec.right, &travel.right, Part::right},
                                                  {&spec.x, &travel.x, Part::x},
                                                  {&spec.y, &travel.y, Part::y}}) {
            travel_ = marks->empty() ? travel.all : *marks;
            for (const std::string& chord : *chords) add_chord(chord, lane);
        }
        travel_ = spec.travel.all;
        for (std::size_t step = 0; step < spec.sequence.size(); ++step) add_chord(spec.sequence[step], Part::x, step);
        finish_binding();
    }

    void finish_binding() {
        const Binding& spec = *binding_.spec;
        const Index index = binding_.index;
        binding_.sources.count = next_index(tables_.sources) - binding_.sources.first;
        binding_.state.count = next_index(tables_.initial_state) - binding_.state.first;

        const std::span sources{tables_.sources.data() + binding_.sources.first, binding_.sources.count};
        const auto lone_axis = [this](const Source& source) {
            return source.role == Role::level && !is_direction(source.lane) && source.lane != Part::whole &&
                   catalog_.type({source.kind, Part::whole, source.place}) != ControlType::stick;
        };
        if (spec.deadzone.shape && spec.control.empty() && !sources.empty() &&
            std::ranges::all_of(sources, lone_axis)) {
            binding_.joint_zone = true;
            binding_.zone = sources.front().zone;
            for (Source& source : sources) source.zone.shape = DeadzoneShape::none;
        }

        if (!spec.sequence.empty()) tables_.sequences.push_back(index);
        if (spec.toggle && binding_.trigger == nullptr) tables_.latching.push_back(index);
        tables_.actions[binding_.action].bindings.push_back(index);
        tables_.bindings.push_back(binding_);
        tables_.sources.insert(tables_.sources.end(), modifier_sources_.begin(), modifier_sources_.end());
        modifier_sources_.clear();
    }

    /// Room for what a trigger or a filter remembers, as it is at first.
    template <class TriggerOrFilter>
    StateOffset add_state(const TriggerOrFilter& type) {
        if (type.state_size == 0) return 0;
        const StateOffset offset = next_index(tables_.initial_state);
        tables_.initial_state.resize(offset + ((type.state_size + sizeof(std::uint64_t) - 1) / sizeof(std::uint64_t)));
        type.create(&tables_.initial_state[offset]);
        return offset;
    }

    Range add_filters(FilterStage stage) {
        const Index first = next_index(tables_.filters);
        for (const FilterType* type : filters_of(*binding_.spec, stage, options_.filters)) {
            tables_.filters.push_back({type->apply, add_state(*type)});
        }
        return {first, next_index(tables_.filters) - first};
    }

    /// A chord that comes in any order is compiled as one ordinary chord for each control that can come last.
    void add_chord(const std::string& text, Part lane, std::size_t step = 0) {
        const std::vector<ControlName> chord = catalog_.parse_chord(text).value();
        tables_.names.emplace_back();
        for (const ControlName& name : chord) {
            tables_.names.back().append(tables_.names.back().empty() ? "" : " + ").append(catalog_.name(name));
        }
        for (std::size_t last = binding_.together > Time{} ? 0 : chord.size() - 1; last < chord.size(); ++last) {
            Source source = blank_source();
            source.step = static_cast<std::uint8_t>(step);
            source.name = next_index(tables_.names) - 1;
            const std::vector<Physical> physicals = physical_.of(chord[last]);
            for (const bool with_shift : {false, true}) {
                if (std::ranges::count(physicals, with_shift, &Physical::with_shift) == 0) continue;
                add_modifiers(source, chord, last, with_shift);
                for (const Physical& each : physicals) {
                    if (each.with_shift == with_shift) add_source(source, each, chord[last].control, lane);
                }
            }
        }
    }

    /// Makes the rest of a chord, and Shift if its `last` control is a character that takes it, a source's modifiers.
    void add_modifiers(Source& source, std::vector<ControlName> chord, std::size_t last, bool with_shift) {
        const auto is_shift = [this](const ControlName& name) { return physical_.identity(name) == key::shift; };
        if (with_shift && std::ranges::none_of(chord, is_shift)) chord.push_back({key::shift});
        source.modifiers = {next_index(tables_.modifiers), static_cast<Index>(chord.size() - 1)};
        for (std::size_t member = 0; member < chord.size(); ++member) {
            if (member != last) add_modifier(chord[member], false);
            for (const Physical& each : physical_.of(chord[member])) source.allowed_keys |= modifier_key(each.control);
        }
    }

    void add_source(Source source, Physical physical, Control named, Part lane) {
        const Binding& spec = *binding_.spec;
        source.role = role_of(tables_.actions[binding_.action].type, physical.type);
        source.lane = lane;
        if (source.role == Role::button) {
            if (!as_button(physical, named, spec.invert != Invert::none)) return;
            if (!spec.sequence.empty()) source.role = Role::sequence_step;
        } else if (physical.direction != Part::whole) {
            const std::optional<Part> button_lane = lane_of_button(lane, physical.direction);
            if (!button_lane) return;
            source.lane = *button_lane;
        }
        describe(source, physical);
        source.reading = reading_of(named, physical);
        CompiledAction& action = tables_.actions[binding_.action];
        if (physical.type == ControlType::axis && source.kind != action_kind) {
            source.travel = travel_;
            if (is_planar(action.type) && source.lane >= Part::x) source.reading = Reading::raw;
            if (!travel_.empty()) source.reading = Reading::travel;
        }
        if (!is_pressed(source.role)) {
            // A direction that repeats has a threshold, which like a button's comes before any dead zone.
            const bool no_zone = spec.on == On::repeat && spec.deadzone == DeadzoneOptions{};
            source.zone = no_zone ? Deadzone{DeadzoneShape::none} : spec.deadzone.resolve(named, physical.type);
        }
        if (source.role == Role::level) source.filters = add_filters(FilterStage::control);
        if (binding_.trigger != nullptr && binding_.trigger->info.uses_within) source.within = within_of(named);
        action.moves_cursor |= action.type == ActionType::position && source.role != Role::position;
        tables_.sources.push_back(source);
    }

    [[nodiscard]] float within_of(Control control) const {
        constexpr float for_a_finger = 16;  // It rolls as it lands, and any further is a swipe.
        const bool finger = control == touch::contact || control == touch::any;
        return binding_.spec->within.value_or(
            binding_.trigger->info.default_within.value_or(finger ? for_a_finger : no_limit));
    }

    Index add_modifier(const ControlName& name, bool suspends) {
        Source source = blank_source();
        source.role = Role::modifier;
        source.modifier = next_index(tables_.modifiers);
        tables_.modifiers.push_back({physical_.identity(name), suspends});
        for (Physical physical : physical_.of(name)) {
            if (!as_button(physical, name.control, false)) continue;
            describe(source, physical);
            source.reading = reading_of(name.control, physical);
            modifier_sources_.push_back(source);
        }
        return source.modifier;
    }

    /// An axis presses on its positive side, or inverted on the other. False for the button of a cross on that other.
    static bool as_button(Physical& physical, Control named, bool inverted) {
        if (physical.direction != Part::whole) {
            return named.part == Part::whole || physical.direction == (inverted ? Part::left : Part::right);
        }
        if (inverted && physical.type != ControlType::button) {
            if (physical.part == Part::x) physical.part = Part::left;
            if (physical.part == Part::y) physical.part = Part::down;
        }
        return true;
    }

    [[nodiscard]] Source blank_source() const {
        return {.binding = tables_.bindings.data() + binding_.index,
                .action = binding_.action,
                .context = binding_.context,
                .resumes = binding_.spec->resume};
    }

    void describe(Source& source, const Physical& physical) {
        if (kind_of(physical.control) == action_kind) tables_.actions[index_of(physical.control)].is_control = true;
        source.control = physical.control;
        source.place = static_cast<std::uint16_t>(index_of(physical.control));
        source.kind = kind_of(physical.control);
        source.part = physical.part;
        source.axes = axes_of(physical.part);
        source.analog = physical.type != ControlType::button;
        source.needs = physical.needs;
    }

    Tables& tables_;
    const ControlCatalog& catalog_;
    const InputOptions& options_;
    PhysicalControls physical_;
    std::unordered_map<std::string_view, Index> actions_;
    std::span<const float> travel_;  // For the axes that are being added.
    CompiledBinding binding_;        // The one being built, and the sources of its modifiers.
    std::vector<Source> modifier_sources_;
};

}  // namespace

std::shared_ptr<const Tables> compile(std::shared_ptr<const Profile> profile, const KeyboardLayout& layout,
                                      const InputOptions& options, std::uint32_t origin,
                                      std::vector<std::string>& named_joysticks) {
    auto tables = std::make_shared<Tables>();
    tables->profile = std::move(profile);
    const ControlCatalog catalog = catalog_of(*tables->profile);
    tables->action_list.origin = origin;
    Compiler{*tables, catalog, options, {catalog, layout, tables->profile->confirm, named_joysticks}}.run();
    return tables;
}

}  // namespace tiller::detail
