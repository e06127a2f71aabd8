#include "seat.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "tiller/settings_file.hpp"
#include "tiller/ui/glyphs.hpp"

namespace playground {
namespace {

/// Every action has a card with a canvas, and a browser cannot animate thousands.
constexpr std::size_t most_actions_shown = 60;

tiller::SettingsStore settings_in(const val& store, tiller::Player player) {
    const auto load = [=]() -> tiller::Result<tiller::Settings> {
        const val text = store.call<val>("read", player.number());
        return text.isString() ? tiller::parse_settings(text.as<std::string>()) : tiller::Settings{};
    };
    const auto save = [=](const tiller::Settings& settings) {
        store.call<void>("write", player.number(), tiller::to_toml(settings));
        return tiller::Errors{};
    };
    return {load, save};
}

/// Whether a context binds it, with none above that blocks everything.
bool is_in_play(const tiller::Input& input, tiller::Player player, const std::string& action) {
    bool bound = false;
    for (const tiller::ContextId id : input.contexts(player)) {
        const tiller::Context& context = input.profile(player).contexts[id.index];
        if (context.blocks == tiller::Blocks::all) bound = false;
        if (!context.hidden && std::ranges::count(context.bindings, action, &tiller::ActionBindings::action) != 0)
            bound = true;
    }
    return bound;
}

}  // namespace

Seat::Seat(tiller::Input& input, tiller::Player player, const val& store)
    : controls(input, settings_in(store, player), player) {
    for (const tiller::Action& action : input.profile(player).actions) {
        if (actions.size() < most_actions_shown) actions.emplace_back(controls, action);
    }
}

void Seat::draw_prompts(tiller::ui::DrawList& list) const {
    if (controls.prompt_device() == "touch") return;  // On-screen controls bear their own names.
    constexpr float margin = 12;
    constexpr float size = 15;
    constexpr float row_height = 28;
    const tiller::Input& input = controls.input();
    const tiller::Vec2 window = input.window_size();
    tiller::Vec2 corner{margin, margin};
    for (const tiller::Action& action : input.profile(controls.player()).actions) {
        if (action.hidden || !is_in_play(input, controls.player(), action.name)) continue;
        const tiller::Prompt& prompt = controls.prompt(input.find_action(action.name).value());
        if (prompt.glyphs.empty()) continue;
        // Runs, and not a text with braces, since a label may have braces of its own.
        const std::string label = ' ' + (action.label.empty() ? action.name : action.label);
        const std::array runs{tiller::Prompt{.text = prompt.how.empty() ? "" : prompt.how + ' '}, prompt,
                              tiller::Prompt{.text = label}};
        tiller::ui::DrawList trial{list.metrics()};
        const float width = tiller::ui::draw_text(trial, {}, size, runs);
        if (corner.x > margin && corner.x + width > window.x - margin) corner = {margin, corner.y + row_height};
        if (corner.y > window.y / 3) return;
        tiller::ui::draw_text(list, corner, size, runs);
        corner.x += width + (1.5F * margin);
    }
}

}  // namespace playground
