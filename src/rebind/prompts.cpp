#include <algorithm>

#include "rebind/sides.hpp"
#include "rebind/state.hpp"

namespace tiller {

std::string_view PlayerControls::State::device_in_use() const {
    const Device* device = input.device(input.device_in_use(player));
    return names().device(device != nullptr ? device->kind : DeviceKind::keyboard);
}

const Device* PlayerControls::State::pad() const {
    const Device* first = nullptr;
    for (const Device& device : input.devices()) {
        if (device.kind != DeviceKind::pad || !device.connected || !device.drives(player)) continue;
        if (device.handle == input.device_in_use(player)) return &device;
        if (first == nullptr) first = &device;
    }
    return first;
}

PadFamily PlayerControls::State::pad_family() const {
    const Device* found = pad();
    return found != nullptr ? found->family : PadFamily::generic;
}

detail::Hardware PlayerControls::State::hardware() const {
    const PadFamily family = pad_family();
    return {&input.layout(), family, confirm_button(layers.tuned.confirm, family)};
}

const Prompt& PlayerControls::prompt(ActionId action) const {
    State& state = *state_;
    State::PromptCache& cache = state.prompts;
    const Profile& in_force = state.input.profile(state.player);
    const std::span<const ContextId> stack = state.input.contexts(state.player);
    const DeviceHandle device = state.input.device_in_use(state.player);
    if (action.index >= in_force.actions.size()) detail::fail("take the handle from the Input that has these controls");

    if (device != cache.device || state.pad_family() != cache.family || state.input.layout() != cache.layout ||
        !std::ranges::equal(stack, cache.contexts)) {
        cache = {{}, device, state.pad_family(), state.input.layout(), {stack.begin(), stack.end()}};
    }
    cache.by_action.resize(in_force.actions.size());
    std::optional<Prompt>& known = cache.by_action[action.index];
    if (known) return *known;

    std::vector<std::string_view> contexts;
    for (auto active = stack.rbegin(); active != stack.rend(); ++active)
        contexts.emplace_back(in_force.contexts[active->index].name);
    for (const Context& context : in_force.contexts) contexts.emplace_back(context.name);
    for (const std::string_view context : contexts) {
        const auto bindings =
            state.layers.bound.on(context, in_force.actions[action.index].name, state.device_in_use());
        if (!bindings.empty()) return known.emplace(state.prompter().binding(bindings.front()));
    }
    return known.emplace();
}

Prompt PlayerControls::prompt(const Slot& slot) const {
    const Result<Slot> full = state_->complete(slot);
    if (!full) return {};
    const std::vector<Binding> bindings = state_->layers.bound.on(full.value());
    const std::vector<detail::Place> places = detail::places_on(bindings, slot.side);
    if (slot.index >= places.size()) return {};
    const Binding& binding = bindings[places[slot.index].binding];
    if (slot.side == Side::whole) return state_->prompter().binding(binding);
    return prompt_for_control(detail::controls_on(binding, slot.side)[places[slot.index].position]);
}

Prompt PlayerControls::prompt_for_control(std::string_view control) const {
    return state_->prompter().chord(control);
}

std::string PlayerControls::label(const Slot& slot) const {
    const Dictionary& words = dictionary();
    const std::string key = "action." + slot.action;
    const Action* action = state_->profile.action(slot.action);
    const bool labelled = action != nullptr && !action->label.empty() && !words.contains(key);
    std::string name = labelled ? words.text(action->label) : words.title(key, slot.action);
    if (slot.side == Side::whole) return name;

    const std::string side{detail::side_name(slot.side)};
    return words.contains(key + "." + side) ? words.text(key + "." + side) : words.text("side." + side, {name});
}

const Device* PlayerControls::pad() const {
    return state_->pad();
}

const Dictionary& PlayerControls::dictionary() const {
    return state_->dictionary;
}

void PlayerControls::set_dictionary(Dictionary dictionary) {
    state_->dictionary = std::move(dictionary);
    state_->prompts.by_action.clear();
}

}  // namespace tiller
