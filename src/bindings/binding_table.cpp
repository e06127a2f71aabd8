#include "bindings/binding_table.hpp"

#include <algorithm>

#include "bindings/sides.hpp"
#include "profile/check_binding.hpp"

namespace tiller::detail {

BindingTable::BindingTable(Profile profile)
    : contents_(std::make_shared<Contents>(Contents{std::move(profile)})),
      names_(std::make_shared<Names>(Names{ControlNames{contents_->profile}})) {
    const std::vector<Action>& actions = contents_->profile.actions;
    for (std::size_t i = 0; i < actions.size(); ++i) {
        names_->actions.emplace(actions[i].name, i);
        for (const std::string& name : actions[i].was) names_->earlier_actions.emplace(name, i);
    }
    contents_->listings.resize(actions.size());
    const std::vector<Context>& contexts = contents_->profile.contexts;
    for (std::size_t context = 0; context < contexts.size(); ++context) {
        names_->contexts.emplace(contexts[context].name, context);
        for (std::size_t entry = 0; entry < contexts[context].bindings.size(); ++entry) {
            const auto action = names_->actions.find(contexts[context].bindings[entry].action);
            if (action != names_->actions.end()) contents_->listings[action->second].push_back({context, entry});
        }
    }
    find_essential_actions();
}

void BindingTable::find_essential_actions() {
    for (const Action& action : profile().actions) {
        if (action.essential) names_->essential.insert(action.name);
    }

    const auto works_menus = [&](const Binding& binding) {
        return std::ranges::any_of(std::array{"key.escape", "pad.start", "pad.confirm", "pad.cancel"},
                                   [&](const char* name) { return names().overlap(binding.control, name, {}); });
    };
    for (const Context& context : profile().contexts) {
        for (const ActionBindings& entry : context.bindings) {
            if (std::ranges::any_of(entry.bindings, works_menus)) names_->essential.insert(entry.action);
        }
    }
    for (const std::string& action : std::set{names_->essential}) {
        for (const std::string& source : reads(action)) names_->essential.insert(source);
    }
}

std::set<std::string> BindingTable::reads(std::string_view action) const {
    std::set<std::string> found;
    std::vector<std::string> waiting{std::string{action}};
    const auto note = [&](std::span<const std::string> chords) {
        for (const std::string& chord : chords) {
            for (const ControlName& name : names().chord(chord)) {
                std::string source = names().action(name);
                if (!source.empty() && found.insert(source).second) waiting.push_back(std::move(source));
            }
        }
    };
    while (!waiting.empty()) {
        const std::string reader = std::move(waiting.back());
        waiting.pop_back();
        for (const Context* context : contexts_of(reader)) {
            note(all_controls(all(context->name, reader)));
            for (const Binding& binding : all(context->name, reader)) note(binding.sequence);
        }
    }
    return found;
}

const Action* BindingTable::action(std::string_view name) const {
    const auto found = names_->actions.find(name);
    return found == names_->actions.end() ? nullptr : &profile().actions[found->second];
}

const Context* BindingTable::context(std::string_view name) const {
    const auto found = names_->contexts.find(name);
    return found == names_->contexts.end() ? nullptr : &profile().contexts[found->second];
}

std::string_view BindingTable::current_name(std::string_view name) const {
    const auto found = names_->earlier_actions.find(name);
    return found == names_->earlier_actions.end() || names_->actions.contains(name)
               ? name
               : profile().actions[found->second].name;
}

bool BindingTable::hidden(std::string_view context, std::string_view action) const {
    return this->context(context)->hidden || this->action(action)->hidden;
}

bool BindingTable::locked(std::string_view context, std::string_view action) const {
    return this->context(context)->locked || this->action(action)->locked;
}

std::span<const BindingTable::Listing> BindingTable::listings(std::string_view action) const {
    const auto found = names_->actions.find(action);
    return found == names_->actions.end() ? std::span<const Listing>{} : contents_->listings[found->second];
}

const BindingTable::Listing* BindingTable::find_listing(std::string_view context, std::string_view action) const {
    const auto place = names_->contexts.find(context);
    if (place == names_->contexts.end()) return nullptr;
    const std::span<const Listing> all = listings(action);
    const auto found = std::ranges::lower_bound(all, place->second, {}, &Listing::context);
    return found != all.end() && found->context == place->second ? &*found : nullptr;
}

bool BindingTable::lists(std::string_view context, std::string_view action) const {
    return find_listing(context, action) != nullptr;
}

std::vector<const Context*> BindingTable::contexts_of(std::string_view action) const {
    std::vector<const Context*> contexts;
    for (const Listing& listing : listings(action)) contexts.push_back(&profile().contexts[listing.context]);
    return contexts;
}

std::string_view BindingTable::home(std::string_view action) const {
    if (const auto all = listings(action); !all.empty()) return profile().contexts[all.front().context].name;
    if (!profile().start.empty()) return profile().start.front();
    return profile().contexts.empty() ? std::string_view{} : profile().contexts.front().name;
}

std::span<const Binding> BindingTable::all(std::string_view context, std::string_view action) const {
    const Listing* listing = find_listing(context, action);
    if (listing == nullptr) return {};
    return profile().contexts[listing->context].bindings[listing->entry].bindings;
}

std::vector<Binding> BindingTable::filter(std::span<const Binding> bindings, std::string_view device,
                                          bool on_it) const {
    std::vector<Binding> kept{bindings.begin(), bindings.end()};
    for (const Side side : all_sides) {
        for (const Place place : places_on(bindings, side)) {
            const std::string& control = controls_on(bindings[place.binding], side)[place.position];
            if ((names().device(control) == device) != on_it)
                set_control(kept[place.binding], side, place.position, "");
        }
    }
    close_holes(kept);
    return kept;
}

std::vector<Binding> BindingTable::on(std::string_view context, std::string_view action,
                                      std::string_view device) const {
    std::vector<Binding> found = filter(all(context, action), device, true);
    for (Binding& binding : found) binding = with_halves_named(names(), std::move(binding));
    return found;
}

Errors BindingTable::check(const Action& action, std::span<const Binding> bindings) const {
    for (const Binding& binding : bindings) {
        if (Errors errors = check_binding(names().catalog(), action.type, binding, action.name); !errors.empty())
            return errors;
    }
    return {};
}

BindingTable::Contents& BindingTable::own_contents() {
    if (contents_.use_count() > 1) contents_ = std::make_shared<Contents>(*contents_);
    return *contents_;
}

void BindingTable::set_confirm(ConfirmButton confirm) {
    if (confirm != profile().confirm) own_contents().profile.confirm = confirm;
}

void BindingTable::replace(const BindingOverride& change) {
    Contents& contents = own_contents();
    const std::size_t context = names_->contexts[change.context];
    std::vector<ActionBindings>& entries = contents.profile.contexts[context].bindings;
    std::vector<Listing>& listed = contents.listings[names_->actions[change.action]];
    auto listing = std::ranges::lower_bound(listed, context, {}, &Listing::context);
    if (listing == listed.end() || listing->context != context) {
        listing = listed.insert(listing, {context, entries.size()});
        entries.push_back({.action = change.action});
    }
    std::vector<Binding>& old = entries[listing->entry].bindings;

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
