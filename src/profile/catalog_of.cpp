#include <algorithm>
#include <utility>

#include "tiller/profile.hpp"

namespace tiller {
namespace {

ControlType as_control(ActionType type) {
    switch (type) {
        case ActionType::button: break;
        case ActionType::axis: return ControlType::axis;
        case ActionType::vector: return ControlType::stick;
        case ActionType::amount: return ControlType::amount;
        case ActionType::motion: return ControlType::motion;
        case ActionType::position: return ControlType::position;
    }
    return ControlType::button;
}

}  // namespace

ControlCatalog catalog_of(const Profile& profile) {
    std::vector<DeclaredControl> actions;
    actions.reserve(profile.actions.size());
    for (const Action& action : profile.actions) actions.push_back({action.name, as_control(action.type)});
    actions.resize(std::min(actions.size(), limits::actions));
    return ControlCatalog{profile.devices, profile.touch, std::move(actions)};
}

}  // namespace tiller
