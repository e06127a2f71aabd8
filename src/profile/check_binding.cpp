#include "profile/check_binding.hpp"

#include <algorithm>

#include "base/error_list.hpp"
#include "base/format.hpp"
#include "base/text.hpp"
#include "fields/layout.hpp"
#include "tiller/detail/action_types.hpp"
#include "tiller/detail/control_types.hpp"
#include "tiller/limits.hpp"
#include "tiller/profile_fields.hpp"
#include "trigger/triggers.hpp"

namespace tiller::detail {
namespace {

constexpr std::size_t most_curve_points = 64;

bool is_games_own(std::string_view name) {
    return name.starts_with(game_prefix) && name.size() > game_prefix.size();
}

/// `"tap", "hold" or "repeat"`.
std::string triggers_that(bool (*test)(const TriggerInfo&)) {
    std::string text;
    for (const TriggerType& type : builtin_triggers()) {
        if (test(type.info)) text.append(text.empty() ? "\"" : ", \"").append(type.name).append("\"");
    }
    const std::size_t last = text.rfind(',');
    return last == std::string::npos ? text : text.replace(last, 1, " or");
}

/// What a control gives a binding.
struct Bound {
    Control control{};
    ControlType type{};

    [[nodiscard]] bool position() const { return type == ControlType::position; }
    [[nodiscard]] bool gyro() const { return type == ControlType::gyro; }
    [[nodiscard]] bool distance() const { return is_distance(type) || gyro(); }
    [[nodiscard]] bool holdable() const { return !position() && !distance(); }
    [[nodiscard]] bool digital() const { return type == ControlType::button || type == ControlType::cross; }
    [[nodiscard]] bool analog() const { return holdable() && !digital(); }
    [[nodiscard]] bool stick() const { return type == ControlType::stick; }
    [[nodiscard]] bool lone_axis() const { return type == ControlType::axis && control.kind != action_kind; }
    [[nodiscard]] bool cross() const { return type == ControlType::cross; }
    [[nodiscard]] bool has_sign() const {
        return control.part >= Part::x || (type == ControlType::axis && !direction());
    }
    [[nodiscard]] bool direction() const { return is_direction(control.part); }
    [[nodiscard]] bool key() const { return type == ControlType::button || (cross() && direction()); }
    [[nodiscard]] bool notch() const { return control[Part::whole] == mouse::wheel && direction(); }
    [[nodiscard]] bool planar() const {
        return control.part == Part::whole &&
               (stick() || cross() || gyro() || type == ControlType::motion || type == ControlType::accel);
    }
};

class Examiner {
public:
    Examiner(const ControlCatalog& catalog, ActionType type, const Binding& binding, const std::string& path)
        : catalog_(catalog), type_(type), binding_(binding), path_(path) {}

    BindingReport run() {
        read_controls();
        if (errors_.size() == 0) check_form();
        if (errors_.size() == 0) {
            for (const BoundChord& chord : report_.chords) check_chord(chord);
        }
        check_curve();
        check_names();
        // What is wrong with the options follows from the controls, so it is not worth saying while they are wrong.
        if (errors_.size() == 0) {
            check_shaping();
            check_buttons();
            check_deadzone();
            check_travel();
            check_scale_while();
        }
        report_.errors = errors_.take();
        return std::move(report_);
    }

private:
    void read_controls() {
        const Binding& b = binding_;
        if (!b.control.empty()) read(b.control, ChordPlace::control, name_of(b, b.control), path_of(b.control));
        for (const auto* list : {&b.negative, &b.positive}) read_list(*list, ChordPlace::side);
        for (const auto* list : {&b.up, &b.down, &b.left, &b.right}) read_list(*list, ChordPlace::direction);
        for (const auto* list : {&b.x, &b.y}) read_list(*list, ChordPlace::component);
        read_list(b.sequence, ChordPlace::sequence);
        if (!b.unless.empty()) read(b.unless, ChordPlace::unless, name_of(b, b.unless), path_of(b.unless));
    }

    void read_list(const Binding::Controls& list, ChordPlace place) {
        if (list.empty()) return;
        const std::string_view field = name_of(binding_, list);
        if (list.size() > limits::sequence_controls) {
            return errors_.add(path_of(list), "too many controls in " + std::string{field} + ": the limit is " +
                                                  std::to_string(limits::sequence_controls));
        }
        for (std::size_t i = 0; i < list.size(); ++i) read(list[i], place, field, join(path_of(list), i));
    }

    void read(const std::string& text, ChordPlace place, std::string_view field, const std::string& path) {
        if (errors_.full()) return;
        auto controls = catalog_.parse_chord(text);
        if (!controls && text.find("\xC2\xA0") != std::string::npos) {
            return errors_.add(path, in_quotes(text) + " has a no-break space in it; type a plain one");
        }
        for (const Error& error : controls.errors()) errors_.add(path, error.message);
        if (controls) report_.chords.push_back({place, field, path, std::move(controls).value()});
    }

    void check_form() {
        const char* takes = type_ == ActionType::button ? "control or sequence"
                            : has_one_axis(type_)       ? "control, or negative and positive"
                                                        : "control; up, down, left and right; or x and y";
        if (report_.chords.empty() || report_.chords.front().place == ChordPlace::unless) {
            return errors_.add(path_, "the binding names no control; " + action() + " takes " + takes);
        }
        const BoundChord& first = report_.chords.front();
        for (const BoundChord& chord : report_.chords) {
            if (!takes_place(chord.place)) {
                return errors_.add(chord.path,
                                   action() + " cannot take " + std::string{chord.field} + "; it takes " + takes);
            }
            if (chord.place != first.place && chord.place != ChordPlace::unless) {
                return errors_.add(chord.path, std::string{first.field} + " and " + std::string{chord.field} +
                                                   " cannot be in one binding; make a list of two");
            }
        }
        if (binding_.sequence.size() == 1)
            errors_.add(path_of(binding_.sequence), "a sequence needs two controls or more");
    }

    [[nodiscard]] bool takes_place(ChordPlace place) const {
        switch (place) {
            case ChordPlace::side: return has_one_axis(type_);
            case ChordPlace::direction:
            case ChordPlace::component: return is_planar();
            case ChordPlace::sequence: return type_ == ActionType::button;
            case ChordPlace::control:
            case ChordPlace::unless: break;
        }
        return true;
    }

    void check_chord(const BoundChord& chord) {
        const auto& controls = chord.controls;
        const bool suspends = chord.place == ChordPlace::unless;
        if (suspends && controls.size() > 1) return errors_.add(chord.path, "unless takes one control, not a chord");
        for (auto control = controls.begin(); control != controls.end(); ++control) {
            const std::string name = in_quotes(catalog_.name(*control));
            if (std::find(controls.begin(), control, *control) != control) {
                errors_.add(chord.path, name + " is in the chord twice");
            } else if (control->control.kind == action_kind && !source(*control).holdable()) {
                errors_.add(chord.path, name + " cannot be a control: only a button, an axis or a vector can");
            } else if (!suspends && control + 1 == controls.end()) {
                sources_.push_back(source(*control));
                const std::string why = misfit(sources_.back(), name, chord.place);
                if (!why.empty()) errors_.add(chord.path, why);
            } else if (source(*control).holdable()) {
                modifiers_.push_back(source(*control));
            } else {
                errors_.add(chord.path, name + " cannot be held, so it cannot " +
                                            (suspends ? "suspend a binding" : "be a modifier; put it last"));
            }
        }
    }

    /// Why that control cannot act in this place. Empty if it can.
    [[nodiscard]] std::string misfit(Bound source, const std::string& name, ChordPlace place) const {
        const bool whole = place == ChordPlace::control;
        if (source.position()) {
            if (type_ != ActionType::position)
                return name + " is a place, which " + action() + " cannot take; make the action a position";
            return whole ? "" : name + " is a place, so it cannot be a direction";
        }
        if (type_ == ActionType::position && source.distance()) {
            return action() + " takes 'mouse.position', 'touch.position', a stick or keys, not " + name;
        }
        const bool as_stick = is_deflection(type_) && binding_.radius > 0;
        if (source.distance() && as_stick && (source.direction() || (!whole && place != ChordPlace::component))) {
            return "with radius, " + name +
                   " must be able to move both ways: name it whole, or its x or y, as control, x or y";
        }
        if (source.distance() && !is_distance(type_) && !as_stick && !(type_ == ActionType::button && source.notch())) {
            const bool wheel = source.control[Part::whole] == mouse::wheel && type_ == ActionType::button;
            return name + " reports a distance, which " + action() + " cannot take; make the action " +
                   (source.planar() || has_two_axes(type_) ? "a motion" : "an amount") +
                   (wheel                  ? ", or bind one direction, as in 'mouse.wheel.up'"
                    : is_deflection(type_) ? ", or give a radius"
                                           : "");
        }
        if (source.planar() && (whole ? has_one_axis(type_) && !binding_.flick : place != ChordPlace::sequence)) {
            const std::string parts =
                name + " has two axes; name one part, as in " +
                in_quotes(catalog_.name(source.control[place == ChordPlace::direction ? Part::up : Part::x]));
            return whole ? parts + ", or make the action " + (is_distance(type_) ? "a motion" : "a vector") : parts;
        }
        if (!source.planar() && whole && is_planar()) {
            return name + " has one axis, and " + action() + " needs two; give it as up, down, left, right, x or y";
        }
        return {};
    }

    void check_curve() {
        const Curve& curve = binding_.curve;
        if (curve.points.empty()) return;
        const std::string path = join(path_of(curve), name_of(curve, curve.points));
        if (curve.points.size() > most_curve_points) {
            return errors_.add(path, "too many points: the limit is " + std::to_string(most_curve_points));
        }
        if (curve.power != 1) errors_.add(path, "a curve has a power or points, not both");
        for (std::size_t i = 1; i < curve.points.size(); ++i) {
            if (curve.points[i].x > curve.points[i - 1].x) continue;
            errors_.add(join(path, i), "each point of a curve must lie to the right of the one before");
        }
    }

    void check_names() {
        if (find_trigger(binding_.on) == nullptr && !is_games_own(binding_.on.name)) {
            std::vector<std::string> names;
            for (const TriggerType& type : builtin_triggers()) names.emplace_back(type.name);
            const std::string nearest = suggest(binding_.on.name, names);
            errors_.add(path_of(binding_.on), "unknown trigger " + in_quotes(binding_.on.name) +
                                                  (nearest.empty() ? "; it is " + triggers_that([](const TriggerInfo&) {
                                                                         return true;
                                                                     }) + ", or a game's own, as in \"game.cooldown\""
                                                                   : nearest));
        }
        for (const std::string& name : binding_.filter) {
            if (is_games_own(name)) continue;
            errors_.add(path_of(binding_.filter),
                        in_quotes(name) + " is no filter of the game's: those are named as in 'game.smooth'");
        }
    }

    void check_shaping() {
        const bool value = type_ != ActionType::button && !any(&Bound::position);
        const bool levels = value && (!any(&Bound::distance) || is_deflection(type_)) && !binding_.flick;
        const std::string_view to_levels = type_ == ActionType::button
                                               ? "axes, vectors, amounts and motions, not to a button action"
                                           : !value ? "axes, vectors, amounts and motions, not to a position action"
                                           : binding_.flick ? "a stick's level, not to a flick"
                                                            : "sticks, triggers and keys, not to a distance";
        const bool directions =
            form() == ChordPlace::side || form() == ChordPlace::direction || (value && any(&Bound::cross));
        const bool whole_stick = form() == ChordPlace::control && any(&Bound::stick) && any(&Bound::planar);
        if (!value && binding_.snapback)
            refuse(&binding_.snapback, std::string{to_levels} + "; set threshold above the overshoot");
        if (value) only(&Binding::snapback, any(&Bound::stick), "a stick or a part of one");
        only(&Binding::deadzone, levels || (type_ == ActionType::button && !any(&Bound::distance)), to_levels);
        only(&Binding::opposite, directions, "opposite directions, such as negative and positive");
        only(&Binding::ramp_ms, levels, to_levels);
        only(&Binding::curve, levels, to_levels);
        only(&Binding::snap, levels && is_planar(), levels ? "a vector or a motion" : to_levels);
        only(&Binding::digital, levels, to_levels);
        only(&Binding::filter, levels, to_levels);
        only(&Binding::invert, value || any(&Bound::has_sign),
             "axes, vectors, amounts and motions, and to a button on an axis");
        only(&Binding::scale, value, to_levels);
        only(&Binding::acceleration, levels && !is_deflection(type_),
             levels ? "an amount, a motion or a position" : to_levels);
        only(&Binding::flick, whole_stick && is_distance(type_), "a whole stick on an amount or a motion");
        only(&Binding::flick_ms, binding_.flick, "flick = true");
        only(&Binding::space, any(&Bound::gyro), "'pad.gyro'");
        only(&Binding::smooth_below, any(&Bound::gyro), "'pad.gyro'");

        only(&Binding::radius, is_deflection(type_) && any(&Bound::distance),
             "a distance, such as 'mouse.motion', on an axis or a vector");
        only(&Binding::scale_while, value && type_ != ActionType::position, "axes, vectors, amounts and motions");

        if (levels) idle(&Binding::deadzone, any(&Bound::analog) || any(&Bound::distance), "these are keys or buttons");
        if (levels)
            idle(&Binding::ramp_ms, any(&Bound::digital),
                 "only keys and buttons ramp; for a stick or a trigger use a curve");
        if (!value) idle(&Binding::deadzone, false, "a button presses at its threshold, before the dead zone");
        if (is_planar()) return;
        const Vec2 scale = binding_.scale;
        if (value && scale.y != scale.x && scale.y != 1 && scale.y != 0) {
            errors_.add(path_of(binding_.scale), action() + " has one axis; give scale one number");
        }
    }

    void check_buttons() {
        // Nothing is known here of a game's own trigger, which may read any option.
        const bool own = is_games_own(binding_.on.name);
        const TriggerInfo info = own ? TriggerInfo{1, true, true, true} : find_trigger(binding_.on)->info;
        const bool button = type_ == ActionType::button;
        const bool sequence = form() == ChordPlace::sequence;
        const bool chord =
            std::ranges::any_of(report_.chords, [](const BoundChord& c) { return c.controls.size() > 1; });
        const auto& first = report_.chords.front().controls;
        const bool keys = std::ranges::all_of(first, [&](const ControlName& name) { return source(name).key(); });
        const bool moves_by_repeat =
            binding_.on == On::repeat && is_distance(type_) && !any(&Bound::distance) && !binding_.flick;
        only(&Binding::on, (button && !sequence) || moves_by_repeat,
             sequence ? "a control, not to a sequence"
                      : "a button action; \"repeat\" also moves an amount or a motion by sticks and keys");
        only(&Binding::within, button && info.uses_within,
             "on = ", [](const TriggerInfo& it) { return it.uses_within; });
        only(&Binding::toggle, button ? binding_.on != On::toggle : type_ != ActionType::position && !moves_by_repeat,
             "a button with another trigger, or to the keys of an axis, a vector, an amount or a motion");
        if (!button) idle(&Binding::toggle, any(&Bound::digital), "only keys and buttons latch");
        only(&Binding::resume, !sequence, "a control, not to a sequence");
        only(&Binding::ms, sequence || info.default_ms > 0 || !binding_.filter.empty(),
             "a sequence, or to on = ", [](const TriggerInfo& it) { return it.default_ms > 0; });
        only(&Binding::every_ms, info.uses_every_ms, "on = ", [](const TriggerInfo& it) { return it.uses_every_ms; });
        only(&Binding::tap_ms, info.uses_tap_ms, "on = ", [](const TriggerInfo& it) { return it.uses_tap_ms; });
        only(&Binding::args, own || !binding_.filter.empty(), "a trigger or a filter of the game's own");
        only(&Binding::hides, chord, "a chord");
        only(&Binding::together_ms, button && !sequence && chord && keys,
             "a chord of keys or digital buttons on a button action");
        const bool presses =
            ((button || moves_by_repeat) && any(&Bound::analog)) || std::ranges::any_of(modifiers_, &Bound::analog);
        idle(&Binding::threshold, presses, "no analog control acts as a button here");
    }

    void check_deadzone() {
        for (const Bound source : sources_) {
            const Deadzone zone = binding_.deadzone.resolve(source.control, source.type);
            // A number that is out of its range has an error of its own.
            if (zone.inner < zone.outer || !(zone.inner <= 1 && zone.outer >= 0)) continue;
            return errors_.add(path_of(binding_.deadzone), "the dead zone's inner (" + format_number(zone.inner) +
                                                               ") must be below its outer (" +
                                                               format_number(zone.outer) + ')');
        }
    }

    void check_travel() {
        const Travel& travel = binding_.travel;
        idle(&Binding::travel, any(&Bound::lone_axis), "there is no joystick's axis here");
        for (const Travel::Marks* marks : {&travel.all, &travel.negative, &travel.positive, &travel.up, &travel.down,
                                           &travel.left, &travel.right, &travel.x, &travel.y}) {
            const auto go = [marks](float way) {
                constexpr float least_gap = 0.001F;
                return std::ranges::adjacent_find(
                           *marks, [way](float a, float b) { return (b - a) * way < least_gap; }) == marks->end();
            };
            if (marks->empty() || ((marks->size() == 2 || marks->size() == 3) && (go(1) || go(-1)))) continue;
            errors_.add(join(path_of(travel), name_of(travel, *marks)),
                        "travel is two or three raw values that all rise or all fall, as in [1, -1] or [-0.8, 0, 0.8]");
        }
    }

    void check_scale_while() {
        for (const ScaleWhile& scale : binding_.scale_while) {
            const Result<ControlName> button = catalog_.parse("action." + scale.action);
            const bool named = button && catalog_.name(button->control[Part::whole]) == "action." + scale.action;
            if (named && catalog_.type(button->control) == ControlType::button) continue;
            errors_.add(join(path_of(binding_.scale_while), scale.action),
                        "scale_while needs a button action, and " + in_quotes(scale.action) + " is not one");
        }
    }

    /// Refuses an option that is set where it would be ignored. With `takes_it`, the names of triggers follow `to`.
    template <class Member>
    void only(Member Binding::* option, bool applies, std::string_view to,
              bool (*takes_it)(const TriggerInfo&) = nullptr) {
        if (!applies && binding_.*option != standard_.*option) refuse(&(binding_.*option), to, takes_it);
    }

    void refuse(const void* option, std::string_view to, bool (*takes_it)(const TriggerInfo&) = nullptr) {
        const std::string name{name_at(type_of<Binding>(), &binding_, option)};
        errors_.add(join(path_, name), name + " applies only to " + std::string{to} +
                                           (takes_it != nullptr ? triggers_that(takes_it) : ""));
    }

    /// Allows an option that would count again if a player chose another control.
    template <class Member>
    void idle(Member Binding::* option, bool applies, std::string_view why) {
        if (!applies && binding_.*option != standard_.*option) warn(&(binding_.*option), why);
    }

    void warn(const void* option, std::string_view why) {
        const std::string name{name_at(type_of<Binding>(), &binding_, option)};
        report_.warnings.push_back({name + " has no effect: " + std::string{why}, join(path_, name)});
    }

    template <class Member>
    [[nodiscard]] std::string path_of(const Member& member) const {
        return join(path_, name_of(binding_, member));
    }

    [[nodiscard]] Bound source(const ControlName& name) const {
        return {name.control, name.character != 0 ? ControlType::button : catalog_.type(name.control)};
    }

    [[nodiscard]] bool any(bool (Bound::*test)() const) const { return std::ranges::any_of(sources_, test); }
    /// A position takes a stick or keys as a vector does, and moves by them.
    [[nodiscard]] bool is_planar() const { return has_two_axes(type_) || type_ == ActionType::position; }
    [[nodiscard]] ChordPlace form() const { return report_.chords.front().place; }
    [[nodiscard]] std::string action() const {
        return (has_one_axis(type_) ? "an " : "a ") + std::string{choice_name(type_)} + " action";
    }

    const ControlCatalog& catalog_;
    ActionType type_;
    const Binding& binding_;
    const std::string& path_;
    Binding standard_;
    std::vector<Bound> sources_;    // The controls that act.
    std::vector<Bound> modifiers_;  // With `unless`.
    BindingReport report_;
    ErrorList errors_;
};

}  // namespace

BindingReport examine_binding(const ControlCatalog& catalog, ActionType type, const Binding& binding,
                              const std::string& path) {
    return Examiner{catalog, type, binding, path}.run();
}

Errors check_binding(const ControlCatalog& catalog, ActionType type, const Binding& binding, const std::string& path) {
    Errors errors = validate(binding);
    for (Error& error : errors) error.path = path + '.' + error.path;
    for (Error& error : examine_binding(catalog, type, binding, path).errors) errors.push_back(std::move(error));
    return errors;
}

}  // namespace tiller::detail
