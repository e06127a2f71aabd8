#pragma once

#include "tiller/profile.hpp"
#include "workload.hpp"

namespace bench {

inline tiller::Profile make_profile(int actions) {
    using tiller::ActionType;
    const tiller::ControlCatalog catalog;
    tiller::Profile profile{.contexts = {{"play"}}};
    for (int action = 0; action < actions; ++action) {
        const Kind kind = kind_of(action);
        const ActionType type = kind == Kind::button ? ActionType::button
                                : kind == Kind::axis ? ActionType::axis
                                                     : ActionType::amount;
        profile.actions.push_back({name_of(action), type});
        const auto [first, second] = controls_of(action);
        tiller::Binding on_pad{catalog.name(second)};
        if (kind != Kind::button) on_pad.deadzone.inner = dead_zone;
        profile.contexts[0].bindings.push_back({name_of(action), {{catalog.name(first)}, on_pad}});
    }
    return profile;
}

}  // namespace bench
