#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tiller/binding.hpp"
#include "tiller/catalog.hpp"
#include "tiller/device.hpp"
#include "tiller/handle.hpp"
#include "tiller/result.hpp"
#include "tiller/touch.hpp"

namespace tiller {

/// How an action settles between several bindings.
enum class Combine : std::uint8_t {
    strongest,  ///< On a tie, the one listed first.
    sum,        ///< Added, then clamped.
    override,   ///< For each component, the last listed above 0.1; failing that, the strongest.
    each,       ///< For a button: a further control that goes down while it is held releases and presses it again.
};

/// Something that the game asks for.
struct Action {
    std::string name{};
    ActionType type = ActionType::button;
    std::string label{};        ///< What players see, or its key in the game's dictionary.
    std::string description{};  ///< The same, for the help overlay.
    Combine combine = Combine::strongest;
    std::vector<ScaleWhile> scale_while{};
    std::vector<std::string> was{};  ///< Earlier names, whose saved settings it takes over.
    bool essential = false;          ///< A player cannot leave it without a binding.

    // What players see of it. None of these changes how it plays.
    bool hidden = false;  ///< It has no row, no tuning and no help, and rebinding leaves its controls alone.
    bool locked = false;  ///< It is shown, but a player cannot change its bindings.
    std::string group{};  ///< The heading that it stands under, or that heading's key in the game's dictionary.
    /// The kinds of device on which it has a row, as in `BindingOverride`. Empty: those that its context binds.
    std::vector<std::string> devices{};

    friend bool operator==(const Action&, const Action&) = default;
};

/// One action's bindings in one context.
struct ActionBindings {
    std::string action{};
    std::vector<Binding> bindings{};

    friend bool operator==(const ActionBindings&, const ActionBindings&) = default;
};

/// What a context keeps from the contexts below it.
enum class Blocks : std::uint8_t { bound, all, none };

/// With `exact`, a Shift, Ctrl, Alt or Meta that a binding does not name spoils its match.
enum class Modifiers : std::uint8_t { loose, exact };

/// A set of bindings that is switched on as one: play, a menu, a car.
struct Context {
    std::string name{};
    std::vector<ActionBindings> bindings{};
    Blocks blocks = Blocks::bound;
    Modifiers modifiers = Modifiers::loose;
    bool hidden = false;  ///< As `Action::hidden`, for all that it binds.
    bool locked = false;  ///< As `Action::locked`, for all that it binds.

    friend bool operator==(const Context&, const Context&) = default;
};

/// Takes the place of the bindings that one action has, in one context, on one kind of device.
struct BindingOverride {
    std::string context{};
    std::string action{};
    std::string device{};             ///< `keyboard` (with the mouse), `pad`, `joy`, `touch` or a declared kind.
    std::vector<Binding> bindings{};  ///< Empty: unbound on purpose.

    friend bool operator==(const BindingOverride&, const BindingOverride&) = default;
};

/// A named set of differences from the profile's bindings.
struct Preset {
    std::string name{};
    std::vector<BindingOverride> bindings{};

    friend bool operator==(const Preset&, const Preset&) = default;
};

/// Which button `pad.confirm` is; `pad.cancel` is the other. By family it is east on Nintendo pads, else south.
enum class ConfirmButton : std::uint8_t { by_family, south, east };

/// What `pad.confirm` is on a pad of that family: `pad::south` or `pad::east`.
[[nodiscard]] constexpr Control confirm_button(ConfirmButton choice, PadFamily family) {
    if (choice == ConfirmButton::by_family) return east_confirms(family) ? pad::east : pad::south;
    return choice == ConfirmButton::east ? pad::east : pad::south;
}

/// What `pad.cancel` is: the other of those two, but B on a GameCube pad, which lies to the west of A.
[[nodiscard]] constexpr Control cancel_button(ConfirmButton choice, PadFamily family) {
    if (choice == ConfirmButton::by_family && family == PadFamily::gamecube) return pad::west;
    return confirm_button(choice, family) == pad::south ? pad::east : pad::south;
}

/// A game's controls: plain data, read from TOML or built in C++.
struct Profile {
    std::vector<Action> actions{};
    std::vector<Context> contexts{};
    std::vector<std::string> start{};  ///< The context stack at start, bottom first. Not needed with one context.
    int players = 1;
    std::vector<Preset> presets{};
    std::vector<TouchControl> touch{};
    std::vector<DeclaredKind> devices{};
    ConfirmButton confirm = ConfirmButton::by_family;
    bool solo = false;  ///< With several `players`: every device drives player 1 until the game allows joining.

    friend bool operator==(const Profile&, const Profile&) = default;
};

/// The controls that its bindings can name, its own actions among them.
[[nodiscard]] ControlCatalog catalog_of(const Profile& profile);

/// Everything that keeps a profile from being used. Empty if it is valid.
[[nodiscard]] Errors check_profile(const Profile& profile);

/// What is allowed in a valid profile but probably not meant: bindings that can never fire, and clashes.
[[nodiscard]] Errors profile_warnings(const Profile& profile);

}  // namespace tiller
