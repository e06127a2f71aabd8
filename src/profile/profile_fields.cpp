#include "tiller/profile_fields.hpp"

#include "tiller/limits.hpp"

namespace tiller {
namespace {

using Names = std::string_view[];

constexpr FieldOptions as_key{.role = FieldRole::key};
constexpr FieldOptions as_type{.role = FieldRole::shorthand, .required = true};
constexpr FieldOptions action_key{.refers_to = "actions", .role = FieldRole::key};

/// A file has each context in two places: `[bindings.NAME]` is this, and `[contexts.NAME]` the rest.
Type context_bindings() {
    static constexpr std::array fields{
        field<&Context::name>("name", "", as_key),
        field<&Context::bindings>("bindings", "", {.role = FieldRole::body}),
    };
    return record<Context>("context", fields);
}

}  // namespace

Type describe(Of<ActionType> /*type*/) {
    static constexpr Names names{"button", "axis", "vector", "amount", "motion", "position"};
    return choice<ActionType>("action_type", names);
}

Type describe(Of<Combine> /*type*/) {
    static constexpr Names names{"strongest", "sum", "override", "each"};
    return choice<Combine>("combine", names);
}

Type describe(Of<Blocks> /*type*/) {
    static constexpr Names names{"bound", "all", "none"};
    return choice<Blocks>("blocks", names);
}

Type describe(Of<Modifiers> /*type*/) {
    static constexpr Names names{"loose", "exact"};
    return choice<Modifiers>("modifiers", names);
}

Type describe(Of<ConfirmButton> /*type*/) {
    static constexpr Names names{"by_family", "south", "east"};
    return choice<ConfirmButton>("confirm", names);
}

Type describe(Of<TouchControlType> /*type*/) {
    static constexpr Names names{"button", "stick", "floating_stick"};
    return choice<TouchControlType>("touch_type", names);
}

/// Only the types that a game may declare.
Type describe(Of<ControlType> /*type*/) {
    static constexpr Names names{"button", "trigger", "axis", "stick", "", "amount", "motion"};
    return choice<ControlType>("control_type", names);
}

Type describe(Of<PadFamily> /*type*/) {
    static constexpr Names names{"generic", "xbox",       "playstation", "nintendo",    "ps3",         "ps5",
                                 "steam",   "steam_deck", "gamecube",    "joycon_left", "joycon_right"};
    return choice<PadFamily>("family", names);
}

Type describe(Of<ScaleWhile> /*type*/) {
    static constexpr std::array fields{
        field<&ScaleWhile::action>("action", "", action_key),
        field<&ScaleWhile::factor>("factor", "", {.min = -1000, .max = 1000, .role = FieldRole::body}),
    };
    return record<ScaleWhile>("factor", fields);
}

Type describe(Of<Action> /*type*/) {
    using T = Action;
    static constexpr std::array fields{
        field<&T::name>("name", "", as_key),
        field<&T::type>("type", "What a step gives for it.", as_type),
        field<&T::label>("label", "What players see, or its key in the game's dictionary."),
        field<&T::description>("description", "The same, for the help overlay."),
        field<&T::combine>("combine",
                           "How an `axis` or a `vector` settles between several bindings; `each` is for a `button`."),
        field<&T::scale_while>("scale_while", "Multiplies it while a button action is down: `{ aim = 0.5 }`."),
        field<&T::was>("was", "Earlier names, whose saved settings it takes over."),
        field<&T::essential>("essential", "A player cannot leave it without a binding."),
        field<&T::hidden>("hidden", "Players get no row, no tuning and no help for it."),
        field<&T::locked>("locked", "Players see its bindings, but cannot change them."),
        field<&T::group>("group", "The heading that it stands under, or its key in the game's dictionary."),
        field<&T::devices>("devices", "The kinds of device on which it has a row. Left out: those its context binds."),
    };
    return record<T>("action", fields);
}

Type describe(Of<ActionBindings> /*type*/) {
    using T = ActionBindings;
    static constexpr std::array fields{
        field<&T::action>("action", "", action_key),
        field<&T::bindings>("bindings", "", {.role = FieldRole::body, .single = true, .most = limits::bindings}),
    };
    return record<T>("bindings", fields);
}

Type describe(Of<Context> /*type*/) {
    using T = Context;
    static constexpr std::array fields{
        field<&T::name>("name", "", as_key),
        field<&T::blocks>("blocks", "What it keeps from the contexts below it."),
        field<&T::modifiers>("modifiers", "With `exact`, an extra Shift, Ctrl, Alt or Meta spoils a match."),
        field<&T::hidden>("hidden", "Players get no rows, no tuning and no help for it."),
        field<&T::locked>("locked", "Players see its bindings, but cannot change them."),
    };
    return record<T>("context", fields);
}

Type describe(Of<BindingOverride> /*type*/) {
    using T = BindingOverride;
    static constexpr std::array fields{
        field<&T::context>("context", "", {.refers_to = "contexts", .role = FieldRole::key}),
        field<&T::action>("action", "", action_key),
        field<&T::device>("device", "", as_key),
        field<&T::bindings>("bindings", "", {.role = FieldRole::body, .most = limits::bindings}),
    };
    return record<T>("override", fields);
}

Type describe(Of<Preset> /*type*/) {
    static constexpr std::array fields{
        field<&Preset::name>("name", "", as_key),
        field<&Preset::bindings>("bindings", "By context, action and kind of device.", {.headers = 2}),
    };
    return record<Preset>("preset", fields);
}

Type describe(Of<TouchControl> /*type*/) {
    using T = TouchControl;
    static constexpr std::array fields{
        field<&T::name>("name", "", as_key),
        field<&T::type>("type", "A floating stick centres on the finger.", as_type),
        field<&T::at>("at", "Its centre, as a fraction of the window from the top left.", {.min = 0, .max = 1}),
        field<&T::radius>("radius", "As a fraction of the window's shorter side. For a stick, its travel.",
                          {.min = 0.001, .max = 1}),
        field<&T::area>("area", "The size of the rectangle round `at` in which a floating stick starts.",
                        {.min = 0.001, .max = 2}),
        field<&T::slide>("slide", "A finger may move from this button to another that has it too."),
    };
    return record<T>("touch control", fields);
}

Type describe(Of<DeclaredControl> /*type*/) {
    static constexpr std::array fields{
        field<&DeclaredControl::name>("name", "", as_key),
        field<&DeclaredControl::type>("type", "What it reports.", as_type),
    };
    return record<DeclaredControl>("declared control", fields);
}

Type describe(Of<DeclaredKind> /*type*/) {
    static constexpr std::array fields{
        field<&DeclaredKind::name>("name", "", as_key),
        field<&DeclaredKind::controls>("controls", "", {.role = FieldRole::body}),
    };
    return record<DeclaredKind>("declared kind", fields);
}

Type describe(Of<Profile> /*type*/) {
    using T = Profile;
    static constexpr std::array fields{
        field<&T::start>("start", "The context stack at start, bottom first. Not needed with one context.",
                         {.refers_to = "contexts"}),
        field<&T::players>("players", "With more than 1, devices join by a press.", {.min = 1, .max = limits::players}),
        field<&T::solo>("solo", "Every device drives player 1 until the game allows joining."),
        field<&T::confirm>("confirm", "Which button `pad.confirm` is. By family: east on Nintendo pads, else south."),
        field<&T::actions>("actions", "What the game asks for.", {.most = limits::actions}),
        field<&T::contexts, list_of<Context, context_bindings>>(
            "bindings", "For each context, each action's binding or list of bindings.",
            {.headers = 2, .most = limits::contexts}),
        field<&T::contexts>("contexts", "The contexts' options.",
                            {.annotates = true, .headers = 2, .most = limits::contexts}),
        field<&T::presets>("presets", "Named sets of differences from the bindings.", {.headers = 2}),
        field<&T::touch>("touch", "On-screen controls, bound as `touch.NAME`.", {.most = limits::declared_controls}),
        field<&T::devices>("devices", "Kinds of device that Tiller does not know, with their controls.",
                           {.headers = 2, .most = limits::declared_kinds}),
    };
    return record<T>("profile", fields, 1);
}

Type describe(Of<StickCalibration> /*type*/) {
    using T = StickCalibration;
    static constexpr std::array fields{
        field<&T::centre>("centre", "Where the stick rests.", {.min = -1, .max = 1}),
        field<&T::reach>("reach", "How far it goes in each direction, anticlockwise from the right.",
                         {.min = 0.05, .max = 3, .single = true}),
        field<&T::noise>("noise", "How far it strays when left alone.", {.min = 0, .max = 1}),
    };
    return record<T>("stick calibration", fields);
}

Type describe(Of<Calibration> /*type*/) {
    using T = Calibration;
    static constexpr std::array fields{
        field<&T::left_stick>("left_stick", "The left stick's flaws."),
        field<&T::right_stick>("right_stick", "The right stick's flaws."),
        field<&T::gyro_bias>("gyro_bias", "What the gyro reads when it is still.",
                             {.min = -10'000, .max = 10'000, .unit = "deg/s"}),
    };
    return record<T>("calibration", fields);
}

Type describe(Of<SavedCalibration> /*type*/) {
    using T = SavedCalibration;
    static constexpr std::array fields{
        field<&T::id>("id", "The pad's id."),
        field<&T::serial>("serial", "Its serial number, if it has one."),
        field<&T::calibration>("calibration", "What was measured."),
        field<&T::saved_at>("saved_at",
                            "When, in seconds since 1970. Among several players' files, the latest counts."),
    };
    return record<T>("saved calibration", fields);
}

}  // namespace tiller
