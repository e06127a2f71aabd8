#include "tiller/limits.hpp"
#include "tiller/profile_fields.hpp"

namespace tiller {
namespace {

using Names = std::string_view[];

constexpr double an_hour = 3'600'000;

constexpr FieldOptions milliseconds(std::string_view group = {}, double least = 0) {
    return {.min = least, .max = an_hour, .unit = "ms", .group = group};
}

Type opposites_type() {
    return {.kind = TypeKind::tuple,
            .element = type_of<Opposite>,
            .size = [](const void*) { return std::size_t{2}; },
            .at = [](void* object, std::size_t index) -> void* {
                auto& rules = *static_cast<Opposites*>(object);
                return index == 0 ? &rules.x : &rules.y;
            }};
}

/// In a settings file there are no actions for the keys to refer to, so `check_binding` looks them up.
Type scale_while_type() {
    static constexpr std::array fields{
        field<&ScaleWhile::action>("action", "", {.role = FieldRole::key}),
        field<&ScaleWhile::factor>("factor", "", {.min = -1000, .max = 1000, .role = FieldRole::body}),
    };
    return record<ScaleWhile>("factor", fields);
}

/// In a file, a trigger is its name.
constexpr Field trigger_field(std::string_view help, FieldOptions options) {
    return {"on", help, options, type_of<std::string>,
            [](void* binding) -> void* { return &static_cast<Binding*>(binding)->on.name; }};
}

}  // namespace

Type describe(Of<DeadzoneShape> /*type*/) {
    static constexpr Names names{"none",          "axial",   "scaled_axial",  "radial",
                                 "scaled_radial", "bow_tie", "scaled_bow_tie"};
    return choice<DeadzoneShape>("deadzone_shape", names);
}

Type describe(Of<Opposite> /*type*/) {
    static constexpr Names names{"cancel", "last", "first", "positive", "negative"};
    return choice<Opposite>("opposite", names);
}

Type describe(Of<Invert> /*type*/) {
    static constexpr Names names{"false", "x", "y", "true"};
    return choice<Invert>("invert", names);
}

Type describe(Of<GyroSpace> /*type*/) {
    static constexpr Names names{"local", "player"};
    return choice<GyroSpace>("space", names);
}

Type describe(Of<DeadzoneOptions> /*type*/) {
    using T = DeadzoneOptions;
    static constexpr std::array fields{
        field<&T::shape>("shape", "How the slack is removed.", {.role = FieldRole::shorthand}),
        field<&T::inner>("inner", "Output starts at this deflection.",
                         {.min = 0, .max = 1, .role = FieldRole::shorthand}),
        field<&T::outer>("outer", "A scaled shape reaches 1 here. Above `inner`.", {.min = 0, .max = 1}),
        field<&T::slope>("slope", "Half the width of a bow tie's wedge at full deflection.", {.min = 0, .max = 0.99}),
    };
    return record<T>("deadzone", fields);
}

Type describe(Of<Curve> /*type*/) {
    using T = Curve;
    static constexpr std::array fields{
        field<&T::power>("power", "The length is raised to this power.",
                         {.min = 0.01, .max = 100, .role = FieldRole::shorthand}),
        field<&T::points>("points", "`[deflection, output]` pairs in rising order, joined by lines.",
                          {.min = 0, .max = 1, .role = FieldRole::shorthand}),
    };
    return record<T>("curve", fields);
}

Type describe(Of<Acceleration> /*type*/) {
    using T = Acceleration;
    static constexpr std::array fields{
        field<&T::boost>("boost", "The extra speed as a multiple: 1 doubles it.",
                         {.min = 0, .max = 100, .role = FieldRole::shorthand}),
        field<&T::delay_ms>("delay_ms", "How long the stick is at the rim before speed builds.", milliseconds()),
        field<&T::ramp_ms>("ramp_ms", "How long it then takes to build in full.", milliseconds()),
        field<&T::rim>("rim", "The deflection that counts as the rim.", {.min = 0.01, .max = 1}),
    };
    return record<T>("acceleration", fields);
}

Type describe(Of<Travel> /*type*/) {
    using T = Travel;
    constexpr FieldOptions marks{.min = -1, .max = 1};
    static constexpr std::array fields{
        field<&T::all>("all", "The raw values at which each axis reads 0 and 1, or -1, 0 and 1.",
                       {.min = -1, .max = 1, .role = FieldRole::shorthand}),
        field<&T::negative>("negative", "The same for the axis in that field alone.", marks),
        field<&T::positive>("positive", "", marks),
        field<&T::up>("up", "", marks),
        field<&T::down>("down", "", marks),
        field<&T::left>("left", "", marks),
        field<&T::right>("right", "", marks),
        field<&T::x>("x", "", marks),
        field<&T::y>("y", "", marks),
    };
    return record<T>("travel", fields);
}

Type describe(Of<Binding> /*type*/) {
    using T = Binding;
    constexpr std::string_view controls = "Controls";
    constexpr std::string_view shaping = "Shaping, in this order";
    constexpr std::string_view looking = "Looking around";
    constexpr std::string_view buttons = "Buttons";
    constexpr std::string_view chords = "Chords";
    constexpr FieldOptions side{.group = controls, .single = true};
    static constexpr std::array fields{
        field<&T::control>("control", "A control or a chord.", {.group = controls, .role = FieldRole::shorthand}),
        field<&T::negative>("negative", "What pushes an `axis` or an `amount` down.", side),
        field<&T::positive>("positive", "What pushes it up.", side),
        field<&T::up>("up", "What pushes a `vector` or a `motion` up.", side),
        field<&T::down>("down", "What pushes it down.", side),
        field<&T::left>("left", "What pushes it left.", side),
        field<&T::right>("right", "What pushes it right.", side),
        field<&T::x>("x", "One axis that gives its x.", side),
        field<&T::y>("y", "One axis that gives its y.", side),
        field<&T::sequence>("sequence", "Controls or chords to press in order.", {.group = controls}),
        field<&T::unless>("unless", "A control that suspends the binding while it is held.", {.group = controls}),
        field<&T::resume>("resume",
                          "A control that is still down when blocking, a mute or lost focus ends counts again at once.",
                          {.group = controls}),
        field<&T::shared>("shared", "Its overlap with other bindings is meant, so it gets no warning.",
                          {.group = controls}),

        field<&T::travel>("travel", "Where a joystick's axis rests, and how far it goes.", {.group = shaping}),
        field<&T::radius>("radius",
                          "An `axis` or a `vector` takes a distance as a stick that is at its rim after this far.",
                          {.min = 0, .max = 1e6, .group = shaping}),
        field<&T::snapback>("snapback", "Ignores the overshoot of a stick that is let go.", {.group = shaping}),
        field<&T::deadzone>("deadzone", "Removes the slack round the centre.", {.group = shaping}),
        field<&T::opposite, opposites_type>("opposite", "Which of two opposite directions wins.",
                                            {.group = shaping, .single = true}),
        field<&T::ramp_ms>("ramp_ms", "Keys take this long to reach full value, and to return.", milliseconds(shaping)),
        field<&T::curve>("curve", "How output grows with deflection.", {.group = shaping}),
        field<&T::snap>("snap", "Turns to the nearest of 4 or 8 directions.",
                        {.min = 0, .max = 8, .multiple_of = 4, .group = shaping}),
        field<&T::digital>("digital", "Any length above 0 becomes 1.", {.group = shaping}),
        field<&T::filter>("filter", "Filters of the game's own, each `game.NAME`.",
                          {.group = shaping, .single = true, .most = limits::bindings}),
        field<&T::invert>("invert", "Reverses one axis, or all.", {.group = shaping}),
        field<&T::scale, type_of<Vec2>>("scale", "Multiplies the result.",
                                        {.min = -1e6, .max = 1e6, .group = shaping, .single = true}),
        field<&T::scale_while, list_of<ScaleWhile, scale_while_type>>(
            "scale_while", "For this binding, replaces the action's own factors.", {.group = shaping}),

        field<&T::acceleration>("acceleration", "Extra speed while a stick is held at the rim.", {.group = looking}),
        field<&T::flick>("flick", "A whole stick turns the view to its bearing, in degrees.", {.group = looking}),
        field<&T::flick_ms>("flick_ms", "How long that turn takes.", milliseconds(looking)),
        field<&T::space>("space", "Whose vertical the gyro turns about: the pad's or the room's.", {.group = looking}),
        field<&T::smooth_below>("smooth_below", "Gyro movement slower than this is smoothed.",
                                {.min = 0, .max = 1000, .unit = "deg/s", .group = looking}),

        field<&T::threshold>("threshold", "An analog control presses here, and releases below three quarters of it.",
                             {.min = 0.01, .max = 1, .group = buttons}),
        trigger_field("When the action goes down: a trigger of Tiller's, or `game.NAME`.", {.group = buttons}),
        field<&T::ms>("ms", "The time limit of `on`, or between the steps of a sequence.", milliseconds(buttons)),
        field<&T::every_ms>("every_ms", "The period of `repeat`.", milliseconds(buttons, 1)),
        field<&T::tap_ms>("tap_ms", "The longest press that `single_tap` and `double_tap` count as a tap.",
                          milliseconds(buttons)),
        field<&T::within>("within", "How far the pointer may stray from the press, or must for `drag`.",
                          {.min = 0, .max = 1e6, .unit = "window units", .group = buttons}),
        field<&T::toggle>("toggle", "What would put the action down, or push it one way, latches it instead.",
                          {.group = buttons}),

        field<&T::hides>("hides", "The chord keeps its last control from bindings with fewer modifiers.",
                         {.group = chords}),
        field<&T::together_ms>("together_ms", "Above 0: its buttons come in any order, but within this time.",
                               milliseconds(chords)),

        field<&T::args>("args", "Numbers for the game's own trigger or filters.",
                        {.group = "The game's own", .single = true, .most = limits::bindings}),
    };
    return record<T>("binding", fields);
}

}  // namespace tiller
