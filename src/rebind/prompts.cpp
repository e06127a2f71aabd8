#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "bindings/sides.hpp"
#include "bindings/sources.hpp"
#include "rebind/state.hpp"

namespace tiller {
namespace {

constexpr std::size_t most_cached_texts = 256;

/// The families follow `automatic` and `keyboard` in their own order.
std::optional<PadFamily> family_of(Glyphs glyphs) {
    constexpr int first = static_cast<int>(Glyphs::generic);
    static_assert(static_cast<int>(Glyphs::joycon_right) - first == static_cast<int>(PadFamily::joycon_right));
    if (glyphs < Glyphs::generic) return {};
    return static_cast<PadFamily>(static_cast<int>(glyphs) - first);
}

void add_words(std::vector<Prompt>& runs, std::string_view words) {
    if (words.empty()) return;
    if (runs.empty() || !runs.back().glyphs.empty()) runs.emplace_back();
    runs.back().text += words;
}

}  // namespace

std::string_view PlayerControls::State::device_in_use() const {
    const Device* device = input.device(input.device_in_use(player));
    return names().device(device != nullptr ? device->kind : DeviceKind::keyboard);
}

const Device* PlayerControls::State::pad() const {
    const Device* first = nullptr;
    for (const Device& device : input.devices()) {
        if (device.kind != DeviceKind::pad || device.sensors_only || !device.connected || !device.drives(player))
            continue;
        if (device.handle == input.device_in_use(player)) return &device;
        if (first == nullptr) first = &device;
    }
    return first;
}

Glyphs PlayerControls::State::glyphs() const {
    return settings.pad.glyphs != Glyphs::automatic ? settings.pad.glyphs : pinned_glyphs;
}

std::string_view PlayerControls::State::prompt_device() const {
    if (glyphs() == Glyphs::automatic) return device_in_use();
    return glyphs() == Glyphs::keyboard ? "keyboard" : "pad";
}

detail::Hardware PlayerControls::State::hardware() const {
    // Pinned glyphs change what a button is called, but not which one confirms on the pad in the player's hands.
    const Device* held = pad();
    const std::optional<PadFamily> pinned = family_of(glyphs());
    const PadFamily real = held != nullptr ? held->family : pinned.value_or(PadFamily::generic);
    return {&input.layout(), pinned.value_or(real), confirm_button(layers.bound.profile().confirm, real),
            cancel_button(layers.bound.profile().confirm, real), input.devices()};
}

void PlayerControls::State::refresh_prompts() {
    const detail::Hardware now = hardware();
    const std::span<const ContextId> stack = input.contexts(player);
    if (prompt_device() == prompts.device && now.family == prompts.family && now.confirm == prompts.confirm &&
        now.cancel == prompts.cancel && input.layout() == prompts.layout &&
        std::ranges::equal(stack, prompts.contexts)) {
        return;
    }
    prompts = {.device = std::string{prompt_device()},
               .family = now.family,
               .confirm = now.confirm,
               .cancel = now.cancel,
               .layout = input.layout(),
               .contexts = {stack.begin(), stack.end()}};
}

Prompt PlayerControls::State::prompt_for_action(std::string_view action, Side side) const {
    const Profile& in_force = input.profile(player);
    const std::span<const ContextId> stack = input.contexts(player);
    std::vector<std::string_view> contexts;
    for (auto active = stack.rbegin(); active != stack.rend(); ++active)
        contexts.emplace_back(in_force.contexts[active->index].name);
    for (const Context& context : in_force.contexts) contexts.emplace_back(context.name);

    for (const std::string_view context : contexts) {
        for (const Binding& binding : detail::Sources{layers.bound, context, prompt_device()}.of(action)) {
            if (side == Side::whole) return prompter().binding(binding);
            const std::vector<std::string> controls = detail::controls_towards(names(), binding, side);
            if (!controls.empty()) return prompter().control(binding, controls.front());
        }
    }
    return {};
}

const Prompt& PlayerControls::prompt(ActionId action) const {
    State& state = *state_;
    const std::vector<Action>& actions = state.input.profile(state.player).actions;
    const std::uint32_t index = detail::checked_index(action, detail::InputAccess::actions(state.input).origin);
    if (index >= actions.size()) detail::fail("take the handle from the Input that has these controls");
    state.refresh_prompts();
    state.prompts.by_action.resize(actions.size());
    std::optional<Prompt>& known = state.prompts.by_action[action.index];
    return known ? *known : known.emplace(state.prompt_for_action(actions[action.index].name, Side::whole));
}

std::optional<Prompt> PlayerControls::State::prompt_for_name(std::string_view name) const {
    if (profile.action(name) != nullptr) return prompt_for_action(name, Side::whole);
    if (const std::size_t dot = name.rfind('.');
        dot != std::string_view::npos && profile.action(name.substr(0, dot)) != nullptr) {
        for (const Side side : detail::all_sides) {
            if (detail::side_name(side) == name.substr(dot + 1)) return prompt_for_action(name.substr(0, dot), side);
        }
    }
    if (names().chord(name).empty()) return {};
    return prompt_for_control(name);
}

std::vector<Prompt> PlayerControls::State::split_into_runs(std::string_view text) const {
    std::vector<Prompt> runs;
    for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
        add_words(runs, text.substr(0, open));
        text.remove_prefix(open + 1);
        const std::size_t close = text.find_first_of("{}");
        const bool closed = close != std::string_view::npos && text[close] == '}';
        std::optional<Prompt> named = closed ? prompt_for_name(text.substr(0, close)) : std::nullopt;
        if (!named) {
            add_words(runs, "{");
            if (text.starts_with('{')) text.remove_prefix(1);
            continue;
        }
        text.remove_prefix(close + 1);
        if (named->glyphs.empty()) {
            add_words(runs, dictionary.text("prompt.unbound"));
        } else {
            named->text = detail::spell_glyphs(*named);  // The sentence has its own verb.
            runs.push_back(std::move(*named));
        }
    }
    add_words(runs, text);
    return runs;
}

const std::vector<Prompt>& PlayerControls::prompt_runs(std::string_view text) const {
    State& state = *state_;
    state.refresh_prompts();
    auto& known = state.prompts.by_text;
    // A text with a counter in it is new each time. What was handed out in this frame must stay.
    if (known.size() > most_cached_texts && state.prompts.asked != state.input.now()) known.clear();
    state.prompts.asked = state.input.now();
    const auto found = known.find(text);
    if (found != known.end()) return found->second;
    return known.emplace(text, state.split_into_runs(state.dictionary.text(text))).first->second;
}

Prompt PlayerControls::prompt(const Slot& slot) const {
    Slot shown = slot;
    if (shown.device.empty()) shown.device = prompt_device();
    const Result<Slot> full = state_->complete(std::move(shown));
    if (!full) return {};
    const std::vector<Binding> bindings = state_->layers.bound.on(full.value());
    const std::vector<detail::Place> places = detail::places_on(bindings, slot.side);
    if (slot.index >= places.size()) return {};
    const Binding& binding = bindings[places[slot.index].binding];
    return state_->prompter().in_slot(full.value(), binding,
                                      detail::controls_on(binding, slot.side)[places[slot.index].position]);
}

Prompt PlayerControls::State::prompt_for_control(std::string_view control) const {
    const std::string_view device = names().device(control);
    return prompter().in_slot({.device = std::string{device.empty() ? prompt_device() : device}}, {}, control);
}

Prompt PlayerControls::prompt_for_control(std::string_view control) const {
    return state_->prompt_for_control(control);
}

std::vector<Use> PlayerControls::uses(std::string_view context, std::string_view action,
                                      std::string_view device) const {
    std::vector<Use> found;
    for (const Binding& binding : detail::Sources{state_->layers.bound, context, device}.of(action)) {
        for (const Side side : detail::all_sides) {
            for (const std::string& control : detail::controls_on(binding, side))
                found.push_back({side, state_->prompter().control(binding, control)});
        }
    }
    return found;
}

std::string PlayerControls::label(const Slot& slot) const {
    return state_->prompter().label(slot);
}

const Device* PlayerControls::pad() const {
    return state_->pad();
}

void PlayerControls::pin_glyphs(Glyphs glyphs) {
    state_->pinned_glyphs = glyphs;
}

std::string_view PlayerControls::prompt_device() const {
    return state_->prompt_device();
}

PadFamily PlayerControls::prompt_family() const {
    return state_->hardware().family;
}

const Dictionary& PlayerControls::dictionary() const {
    return state_->dictionary;
}

void PlayerControls::set_dictionary(Dictionary dictionary) {
    state_->dictionary = std::move(dictionary);
    state_->prompts = {};
}

}  // namespace tiller
