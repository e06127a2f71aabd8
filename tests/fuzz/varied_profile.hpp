#pragma once

// The profiles of the events and trace fuzzers. Each run binds only some actions: that is quick to set up, and it
// reaches what one full profile never does, such as mouse reports that are merged.

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "../../examples/own_trigger/extras.hpp"
#include "file/random_session.hpp"

namespace tiller::test {

/// `busy_profile`, with the options that it lacks and with a trigger and a filter of a game's own.
inline const Profile& full_profile() {
    static const Profile profile = parse_profile(std::string{busy_profile} + R"(
[contexts.editor]
modifiers = "exact"
blocks = "none"
[bindings.editor]
dash = [{ control = "key.space", on = "game.cooldown", ms = 90 }, { control = "char.z", on = "hold", ms = 40, toggle = true }]
steer = { negative = "key.s", positive = "key.w", filter = "game.smooth", ms = 20 }
move = [{ x = "joy.axis0", y = "pad.left_trigger", deadzone = "radial" }, { control = "pad.dpad", snap = 4, digital = true }]
look = { control = "mouse.motion", scale_while = { jump = 2 } }
cursor = { up = "key.w", down = "key.s", scale = 300, acceleration = 1 }
)")
                                       .value();
    return profile;
}

/// With the actions that `wanted` says yes to, and without bindings those that other actions or a session name.
template <class Wanted>
Profile profile_with(Wanted wanted) {
    const Profile& full = full_profile();
    Profile profile{.start = full.start, .touch = full.touch, .devices = full.devices};
    constexpr std::array<std::string_view, 5> named{"jump", "aim", "move", "look", "crouch"};
    for (const Action& action : full.actions) {
        if (wanted(action.name) || std::ranges::count(named, action.name) != 0) profile.actions.push_back(action);
    }
    for (const Context& context : full.contexts) {
        Context& part = profile.contexts.emplace_back(Context{context.name, {}, context.blocks, context.modifiers});
        for (const ActionBindings& entry : context.bindings) {
            if (wanted(entry.action)) part.bindings.push_back(entry);
        }
    }
    return profile;
}

inline InputOptions options_with(std::size_t event_capacity) {
    return {.event_capacity = event_capacity,
            .triggers = {trigger<Cooldown>("game.cooldown")},
            .filters = {filter<Smooth>("game.smooth")}};
}

}  // namespace tiller::test
