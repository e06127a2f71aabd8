#include "compile/profile_order.hpp"

#include <algorithm>
#include <optional>
#include <unordered_map>
#include <utility>

namespace tiller::detail {
namespace {

/// Puts `items` where `known` has their names, and adds to it. `earlier(item)` lists further names to look for.
/// An index that no item takes is left without a name.
template <class Item, class Earlier>
std::vector<Item> in_known_order(std::vector<std::vector<std::string>>& known, std::vector<Item> items,
                                 Earlier earlier) {
    std::unordered_map<std::string, std::size_t> places;
    for (std::size_t index = 0; index < known.size(); ++index) {
        for (const std::string& name : known[index]) places.try_emplace(name, index);
    }
    for (std::size_t index = 0; index < known.size(); ++index) places[known[index].back()] = index;

    std::vector<Item> ordered(known.size());
    const auto try_place = [&](Item& item, const std::string& name, bool latest_only) {
        const auto place = places.find(name);
        if (item.name.empty() || place == places.end() || !ordered[place->second].name.empty()) return;
        std::vector<std::string>& names = known[place->second];
        if (latest_only && names.back() != name) return;
        std::erase(names, item.name);
        names.push_back(item.name);
        ordered[place->second] = std::exchange(item, {});
    };
    for (const bool latest_only : {true, false}) {
        for (Item& item : items) try_place(item, item.name, latest_only);
    }
    for (Item& item : items) {
        for (const std::string& name : earlier(item)) try_place(item, name, false);
        if (item.name.empty()) continue;
        known.push_back({item.name});
        ordered.push_back(std::move(item));
    }
    return ordered;
}

}  // namespace

Profile ProfileOrder::arrange(Profile profile) {
    profile.actions = in_known_order(actions_, std::move(profile.actions), [](const Action& it) { return it.was; });
    for (std::size_t index = types_.size(); index < actions_.size(); ++index)
        types_.push_back(profile.actions[index].type);

    profile.contexts = in_known_order(contexts_, std::move(profile.contexts), [&](const Context& it) {
        return std::ranges::count(profile.start, it.name) != 0 ? start_ : std::vector<std::string>{};
    });
    start_ = profile.start;
    return extend(std::move(profile));
}

bool ProfileOrder::is_arranged(const Profile& profile) const {
    const auto is_latest = [](const std::vector<std::string>& names, const auto& it) {
        return names.back() == it.name;
    };
    return std::ranges::equal(actions_, profile.actions, is_latest) &&
           std::ranges::equal(contexts_, profile.contexts, is_latest) && profile.start == start_;
}

Profile ProfileOrder::extend(Profile profile) const {
    profile.actions.resize(actions_.size());
    for (std::size_t index = 0; index < actions_.size(); ++index) {
        if (profile.actions[index].name.empty()) profile.actions[index] = {actions_[index].back(), types_[index]};
    }
    profile.contexts.resize(contexts_.size());
    for (std::size_t index = 0; index < contexts_.size(); ++index) {
        if (profile.contexts[index].name.empty()) profile.contexts[index] = {contexts_[index].back()};
    }
    return profile;
}

}  // namespace tiller::detail
