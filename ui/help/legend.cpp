#include "legend.hpp"

#include <algorithm>

#include "draw/glyphs.hpp"
#include "draw/titles.hpp"

namespace tiller::ui::detail {
namespace {

bool same_controls(const Prompt& a, const Prompt& b) {
    return std::ranges::equal(a.glyphs, b.glyphs, {}, &Glyph::control, &Glyph::control);
}

}  // namespace

bool involves(Control bound, Control physical) {
    if (bound.kind != physical.kind) return false;
    if (tiller::detail::either_side(physical) == bound) return true;
    return bound.index == physical.index && (physical.part == Part::whole || includes(bound.part, physical.part));
}

std::vector<Meaning> meanings(const PlayerControls& controls, const std::string& device) {
    const Input& input = controls.input();
    const std::span<const ContextId> stack = input.contexts(controls.player());
    std::vector<Meaning> found;
    std::vector<Prompt> blocked;
    for (std::size_t level = stack.size(); level-- > 0;) {
        const Context& context = input.profile(controls.player()).contexts[stack[level].index];
        const std::vector<Prompt> blocked_above = blocked;
        for (const ActionBindings& entry : context.bindings) {
            for (const Use& use : controls.uses(context.name, entry.action, device)) {
                const Prompt& prompt = use.prompt;
                if (prompt.glyphs.empty()) continue;
                const Slot slot{.action = entry.action, .side = use.side, .device = device, .context = context.name};
                if (std::ranges::any_of(blocked_above, [&](const Prompt& one) { return same_controls(one, prompt); }))
                    continue;
                if (context.blocks == Blocks::bound) blocked.push_back(prompt);
                if (controls.hidden(slot)) continue;

                auto meaning = std::ranges::find(found, prompt, &Meaning::prompt);
                if (meaning == found.end()) meaning = found.insert(meaning, {prompt});
                add_to_list(meaning->label, controls.label(slot));
                const std::string about = description(controls, slot.action);
                if (!about.empty()) add_to_list(meaning->description, about);
            }
        }
        if (context.blocks == Blocks::all) break;
    }
    return found;
}

Color HelpView::color(bool active, Color usual) const {
    if (active) return canvas.theme.active;
    return std::ranges::any_of(meanings, &Meaning::active) ? mix(usual, canvas.theme.panel, 0.5F) : usual;
}

Color HelpView::fill(Control control) const {
    bool bound = false;
    bool active = false;
    for (const Meaning& meaning : meanings) {
        const bool its = std::ranges::any_of(meaning.prompt.glyphs,
                                             [&](const Glyph& one) { return involves(one.control, control); });
        bound |= its;
        active |= its && meaning.active;
    }
    return bound ? color(active, mix(canvas.theme.control, canvas.theme.accent, 0.33F)) : no_color;
}

void HelpView::hover(Rect rect, Control control) {
    if (!rect.contains(mouse)) return;
    for (const Meaning& meaning : meanings) {
        if (!involves(meaning.control(), control)) continue;
        const bool described = !meaning.description.empty();
        add_to_list(hovered, described
                                 ? controls.dictionary().text("bindings.part", {meaning.label, meaning.description})
                                 : meaning.label);
    }
}

void HelpView::draw_entry(Rect rect, const Meaning& meaning, Align align) {
    hover(rect, meaning.control());
    const float height = std::min(1.4F, rect.height * 0.86F);
    const float width = std::min(std::max(glyphs_width(canvas, meaning.prompt, height), height * 1.3F), rect.width / 2);
    const Rect picture = align == Align::right ? rect.take_right(width, 0.5F) : rect.take_left(width, 0.5F);
    draw_glyphs(canvas, Rect::around(picture.centre(), width, height), meaning.prompt, Align::centre);

    const std::string label = !meaning.prompt.how.empty()
                                  ? controls.dictionary().text("bindings.part", {meaning.prompt.how, meaning.label})
                                  : meaning.label;
    canvas.text(rect, label, {std::min(1.0F, height * 0.72F), color(meaning.active, canvas.theme.text), align});
}

}  // namespace tiller::ui::detail
