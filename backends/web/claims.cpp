#include "claims.hpp"

#include <algorithm>

#include "key_codes.hpp"
#include "tiller/detail/control_types.hpp"

namespace tiller::detail {
namespace {

/// `key.ctrl` for either Ctrl key and, where it means that, for `key.primary`. Any other control is unchanged.
Control sideless(Control control, const KeyboardLayout& layout) {
    if (control == key::primary) return layout.primary_is_meta ? key::meta : key::ctrl;
    return either_side(control).value_or(control);
}

/// Reload, full screen and the developer tools.
bool is_way_out(Control key) {
    return key.index == usb::f5 || key.index == usb::f11 || key.index == usb::f12;
}

}  // namespace

Claims::Claims(Input& input) : input_(input) {
    input_.add_observer(*this);
}

Claims::~Claims() {
    input_.remove_observer(*this);
}

bool Claims::keeps(Control control, HeldModifiers held) {
    const bool is_key = control.kind == DeviceKind::keyboard;
    // A key that is kept types nothing, and the game's text box needs it to.
    if (is_key && input_.ui_capture().keyboard) return false;
    // A controls screen that waits for a press, or a UI, wants what is not bound as well.
    const bool wants_all =
        is_key ? input_.muted() && !is_way_out(control) : input_.muted() || input_.ui_capture().mouse;
    if (wants_all && !held.ctrl && !held.alt && !held.meta) return true;

    refresh();
    // Ctrl+R still reloads a game that binds R, unless Ctrl crouches in it.
    const auto fits = [&](bool is_held, bool needed, Control modifier) {
        return needed ? is_held : !is_held || is_an_action(modifier);
    };
    return std::any_of(claims_.begin(), claims_.end(), [&](const Claim& claim) {
        return names(claim.control, control) && in_force(claim) && (held.shift || !claim.needs.shift) &&
               fits(held.ctrl, claim.needs.ctrl, key::ctrl) && fits(held.alt, claim.needs.alt, key::alt) &&
               fits(held.meta, claim.needs.meta, key::meta);
    });
}

bool Claims::keeps_touch() {
    if (input_.muted() || input_.ui_capture().mouse) return true;
    refresh();
    return std::any_of(claims_.begin(), claims_.end(),
                       [&](const Claim& claim) { return claim.control.kind == DeviceKind::touch && in_force(claim); });
}

void Claims::on_change(Time /*time*/, const Change& change) {
    if (std::holds_alternative<KeyboardLayout>(change)) stale_ = true;
}

void Claims::refresh() {
    if (!stale_) return;
    stale_ = false;
    claims_.clear();
    for (int number = 1; number <= input_.player_count(); ++number) {
        const Player player{number};
        ContextId id{0};
        for (const Context& context : input_.profile(player).contexts) {
            for (const ActionBindings& action : context.bindings) {
                for (const Binding& b : action.bindings) {
                    add(player, id, b.control);
                    for (const auto* list :
                         {&b.negative, &b.positive, &b.up, &b.down, &b.left, &b.right, &b.x, &b.y, &b.sequence}) {
                        for (const std::string& chord : *list) add(player, id, chord);
                    }
                }
            }
            ++id.index;
        }
    }
}

void Claims::add(Player player, ContextId context, const std::string& chord) {
    if (chord.empty()) return;
    const auto parsed = input_.catalog().parse_chord(chord);
    const auto has = [&](Control modifier) {
        return std::any_of(parsed->begin(), parsed->end(), [&](const ControlName& name) {
            return sideless(name.control, input_.layout()) == modifier;
        });
    };
    const HeldModifiers needs{has(key::ctrl), has(key::shift), has(key::alt), has(key::meta)};
    for (const ControlName& name : parsed.value()) {
        // An action's own bindings claim its controls.
        if (name.control.kind == action_kind) continue;
        if (name.character != 0) {
            for (const auto [typing, with_shift] : input_.layout().keys_for(name.character)) {
                claims_.push_back(
                    {player, context, typing, {needs.ctrl, needs.shift || with_shift, needs.alt, needs.meta}});
            }
            continue;
        }
        // Space in `key.space + mouse.left` must not scroll. Ctrl in `key.ctrl + key.s` does nothing by itself.
        const bool is_modifier = sideless(name.control, input_.layout()).index >= key::usb_count;
        if (!is_modifier || &name == &parsed->back()) claims_.push_back({player, context, name.control, needs});
    }
}

bool Claims::in_force(const Claim& claim) const {
    return input_.has_context(claim.context, claim.player);
}

bool Claims::names(Control bound, Control control) const {
    const KeyboardLayout& layout = input_.layout();
    if (bound.kind != control.kind) return false;
    if (bound.index >= key::usb_count) return sideless(bound, layout) == sideless(control, layout);
    return bound.index == control.index && includes(bound.part, control.part);
}

bool Claims::is_an_action(Control modifier) const {
    return std::any_of(claims_.begin(), claims_.end(), [&](const Claim& claim) {
        return sideless(claim.control, input_.layout()) == modifier && in_force(claim);
    });
}

}  // namespace tiller::detail
