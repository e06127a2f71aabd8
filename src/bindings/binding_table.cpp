#include "bindings/binding_table.hpp"

#include <algorithm>

#include "bindings/sides.hpp"
#include "profile/check_binding.hpp"

namespace tiller::detail {

BindingTable::BindingTable(Profile profile)
    : profile_(std::move(profile)), names_(std::make_shared<ControlNames>(profile_)) {
    for (std::size_t i = 0; i < profile_.actions.size(); ++i) {
        actions_.emplace(profile_.actions[i].name, i);
        for (const std::string& name : profile_.actions[i].was) earlier_names_.emplace(name, i);
    }
    for (const Context& context : profile_.contexts) {
        contexts_.emplace(context.name, entries_.size());
        Index& entries = entries_.emplace_back();
        for (std::size_t i = 0; i < context.bindings.size(); ++i) entries.emplace(context.bindings[i].action, i);
    }
    find_essential_actions();
}

void BindingTable::find_essential_actions() {
    for (const Action& action : profile_.actions) {
        if (action.essential) essential_.insert(action.name);
    }

    const auto works_menus = [&](const Binding& binding) {
        return std::ranges::any_of(std::array{"key.escape", "pad.start", "pad.confirm", "pad.cancel"},
                                   [&](const char* name) { return names_->overlap(binding.control, name, {}); });
    };
    for (const Context& context : profile_.contexts) {
        for (const ActionBindings& entry : context.bindings) {
            if (std::ranges::any_of(entry.bindings, works_menus)) essential_.insert(entry.action);
        }
    }
    for (const std::string& action : std::set{essential_}) {
        for (const std::string& source : reads(action)) essential_.insert(source);
    }
}

std::set<std::string> BindingTable::reads(std::string_view action) const {
    std::set<std::string> found;
    std::vector<std::string> waiting{std::string{action}};
    const auto note = [&](std::span<const std::string> chords) {
        for (const std::string& chord : chords) {
            for (const ControlName& name : names_->chord(chord)) {
                std::string source = names_->action(name);
                if (!source.empty() && found.insert(source).second) waiting.push_back(std::move(source));
            }
        }
    };
    while (!waiting.empty()) {
        const std::string reader = std::move(waiting.back());
        waiting.pop_back();
        for (const Context& context : profile_.contexts) {
            note(all_controls(all(context.name, reader)));
            for (const Binding& binding : all(context.name, reader)) note(binding.sequence);
        }
    }
    return found;
}

const Action* BindingTable::action(std::string_view name) const {
    const auto found = actions_.find(name);
    return found == actions_.end() ? nullptr : &profile_.actions[found->second];
}

const Context* BindingTable::context(std::string_view name) const {
    const auto found = contexts_.find(name);
    return found == contexts_.end() ? nullptr : &profile_.contexts[found->second];
}

std::string_view BindingTable::current_name(std::string_view name) const {
    const auto found = earlier_names_.find(name);
    return found == earlier_names_.end() || actions_.contains(name) ? name : profile_.actions[found->second].name;
}

bool BindingTable::hidden(std::string_view context, std::string_view action) const {
    return this->context(context)->hidden || this->action(action)->hidden;
}

bool BindingTable::locked(std::string_view context, std::string_view action) const {
    return this->context(context)->locked || this->action(action)->locked;
}

bool BindingTable::lists(std::string_view context, std::string_view action) const {
    const auto place = contexts_.find(context);
    return place != contexts_.end() && entries_[place->second].contains(action);
}

std::string_view BindingTable::home(std::string_view action) const {
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        if (entries_[i].contains(action)) return profile_.contexts[i].name;
    }
    if (!profile_.start.empty()) return profile_.start.front();
    return profile_.contexts.empty() ? std::string_view{} : profile_.contexts.front().name;
}

std::span<const Binding> BindingTable::all(std::string_view context, std::string_view action) const {
    if (!lists(context, action)) return {};
    const std::size_t place = contexts_.find(context)->second;
    return profile_.contexts[place].bindings[entries_[place].find(action)->second].bindings;
}

std::vector<Binding> BindingTable::filter(std::span<const Binding> bindings, std::string_view device,
                                          bool on_it) const {
    std::vector<Binding> kept{bindings.begin(), bindings.end()};
    for (const Side side : all_sides) {
        for (const Place place : places_on(bindings, side)) {
            const std::string& control = controls_on(bindings[place.binding], side)[place.position];
            if ((names_->device(control) == device) != on_it)
                set_control(kept[place.binding], side, place.position, "");
        }
    }
    close_holes(kept);
    return kept;
}

std::vector<Binding> BindingTable::on(std::string_view context, std::string_view action,
                                      std::string_view device) const {
    std::vector<Binding> found = filter(all(context, action), device, true);
    for (Binding& binding : found) binding = with_halves_named(*names_, std::move(binding));
    return found;
}

Errors BindingTable::check(const Action& action, std::span<const Binding> bindings) const {
    for (const Binding& binding : bindings) {
        if (Errors errors = check_binding(names_->catalog(), action.type, binding, action.name); !errors.empty())
            return errors;
    }
    return {};
}

void BindingTable::replace(const BindingOverride& change) {
    const std::size_t context = contexts_.find(change.context)->second;
    std::vector<ActionBindings>& entries = profile_.contexts[context].bindings;
    const auto [entry, is_new] = entries_[context].emplace(change.action, entries.size());
    if (is_new) entries.push_back({.action = change.action});
    std::vector<Binding>& old = entries[entry->second].bindings;

    std::vector<Binding> merged;
    auto next = change.bindings.begin();
    for (const Binding& binding : old) {
        const std::vector<Binding> others = filter({&binding, 1}, change.device, false);
        const bool untouched = !others.empty() && others.front() == binding;
        if (!untouched && next != change.bindings.end()) merged.push_back(*next++);
        merged.insert(merged.end(), others.begin(), others.end());
    }
    merged.insert(merged.end(), next, change.bindings.end());
    old = std::move(merged);
}

}  // namespace tiller::detail
