#include <algorithm>
#include <array>

#include "dialogs.hpp"
#include "draw/glyphs.hpp"
#include "draw/levels.hpp"
#include "draw/pad_picture.hpp"
#include "pages.hpp"
#include "tiller/detail/start_together.hpp"

namespace tiller::ui::detail {
namespace {

constexpr float width_for_picture = 48;
constexpr float width_for_columns = 30;

// Each row has a control of the left hand and one of the right, from the top of the pad down.
constexpr auto pad_rows = std::to_array<std::array<Control, 2>>({
    {pad::left_trigger, pad::right_trigger},
    {pad::left_shoulder, pad::right_shoulder},
    {pad::dpad[Part::up], pad::north},
    {pad::dpad[Part::right], pad::east},
    {pad::dpad[Part::down], pad::south},
    {pad::dpad[Part::left], pad::west},
    {pad::left_stick, pad::right_stick},
    {pad::left_thumb, pad::right_thumb},
    {pad::back, pad::start},
    {pad::dpad, pad::gyro},
    {pad::touchpad, pad::tilt},
    {pad::paddle2, pad::paddle1},
    {pad::paddle4, pad::paddle3},
    {pad::guide, pad::misc},
});

/// A context, together with those that start with it.
struct View {
    std::string context;
    std::string title{};
};

std::vector<View> views_of(const PlayerControls& controls, const std::vector<Slot>& sides) {
    const Profile& profile = controls.input().profile(controls.player());
    std::vector<View> views;
    for (const Slot& side : sides) {
        auto view = std::ranges::find_if(
            views, [&](const View& one) { return tiller::detail::start_together(profile, one.context, side.context); });
        if (view == views.end()) view = views.insert(view, {side.context});
        add_to_list(view->title, context_title(controls, side.context));
    }
    return views;
}

/// An action's side and a control that drives it.
struct Entry {
    Slot slot;
    Prompt prompt;

    [[nodiscard]] Control control() const { return prompt.glyphs.back().control; }
    [[nodiscard]] bool is_chord() const { return prompt.glyphs.back().joiner == "+"; }

    /// A stick's row stands for its parts too. The d-pad's directions have rows of their own.
    [[nodiscard]] bool shown_at(Control row) const {
        const bool has_own_row = control()[Part::whole] == pad::dpad && direction_on_canvas(control().part) != Vec2{};
        return row == (has_own_row ? control() : control()[Part::whole]);
    }
};

/// What a player can take off a control: the slots that hold it.
std::vector<Entry> slots_on(const PlayerControls& controls, const std::vector<Slot>& sides, Control control) {
    std::vector<Entry> entries;
    for (Slot slot : sides) {
        for (slot.index = 0;; ++slot.index) {
            Entry entry{slot, controls.prompt(slot)};
            if (entry.prompt.glyphs.empty()) break;
            if (entry.shown_at(control)) entries.push_back(std::move(entry));
        }
    }
    return entries;
}

/// All that the pad does in a view, also through other actions, as when a tap and a hold share one row.
std::vector<Entry> effects_in(const PlayerControls& controls, const View& view) {
    const Profile& profile = controls.input().profile(controls.player());
    std::vector<Entry> entries;
    for (const Context& context : profile.contexts) {
        if (!tiller::detail::start_together(profile, context.name, view.context)) continue;
        for (const ActionBindings& bound : context.bindings) {
            for (Use& use : controls.uses(context.name, bound.action, "pad")) {
                Slot slot{.action = bound.action, .side = use.side, .device = "pad", .context = context.name};
                if (!controls.hidden(slot) && !use.prompt.glyphs.empty())
                    entries.push_back({std::move(slot), std::move(use.prompt)});
            }
        }
    }
    return entries;
}

/// The sides of a menu, and the directions that a button could drive besides.
std::vector<Slot> with_directions(std::vector<Slot> sides) {
    for (std::size_t i = 0, offered = sides.size(); i < offered; ++i) {
        for (const Side side : {Side::up, Side::down, Side::left, Side::right, Side::positive, Side::negative}) {
            Slot direction = sides[i];
            direction.side = side;
            if (std::ranges::count(sides, direction) == 0) sides.push_back(direction);
        }
    }
    return sides;
}

/// Gives a control to an action, which also keeps the controls that it has, unless the player swaps.
void assign(Ui& ui, const Slot& first, const std::string& control) {
    Slot added = first;
    added.index = ui.controls.bound(first).size();
    std::optional<Conflict> conflict = ui.controls.find_conflict(added, control);
    if (!conflict) {
        ui.report(ui.controls.bind(added, control));
        return;
    }
    const std::optional<Conflict> instead = ui.controls.find_conflict(first, control);
    if (instead && std::ranges::count(instead->choices, Resolution::swap) != 0) {
        std::erase(conflict->choices, Resolution::swap);
        conflict->choices.insert(conflict->choices.begin(), Resolution::swap);
        conflict->moves = instead->moves;
        conflict->why = instead->why;
    }
    ask_about(ui, *conflict, [first, added, control](Ui& then, Resolution choice) {
        return then.controls.bind(choice == Resolution::swap ? first : added, control, choice);
    });
}

void clear(Ui& ui, const std::vector<Entry>& uses) {
    // From the last, since a slot's index moves down when one before it goes.
    for (std::size_t i = uses.size(); i-- > 0;) ui.report(ui.controls.unbind(uses[i].slot));
}

void ask_for_action(Ui& ui, Control control, const std::vector<Slot>& sides, const std::vector<Entry>& uses) {
    const ControlCatalog& catalog = ui.controls.input().catalog();
    const ControlType type = catalog.type(control);
    const bool one_way = control.part != Part::whole || type == ControlType::button || type == ControlType::trigger;
    std::vector<Answer> answers{{ui.say("bindings.nothing"), [uses](Ui& then) { clear(then, uses); }}};

    for (const Part part : one_way ? std::vector{control.part} : std::vector{Part::whole, Part::x, Part::y}) {
        const std::string name = catalog.name(control[part]);
        for (const Slot& slot : one_way ? with_directions(sides) : sides) {
            // A button is offered "Rise +" and "Rise -", and not "Rise" as well.
            const bool takes_axis = slot.side == Side::whole && ui.controls.fits(slot, "pad.left_stick.x");
            if (ui.controls.locked(slot) || !ui.controls.fits(slot, name) ||
                (takes_axis && one_way && type != ControlType::trigger))
                continue;
            const std::string label = ui.controls.label(slot);
            const bool current = std::ranges::any_of(uses, [&](const Entry& use) {
                return use.slot.action == slot.action && use.slot.side == slot.side && use.control().part == part;
            });
            answers.push_back(
                {.text = part == control.part
                             ? label
                             : ui.say("bindings.part", {ui.controls.prompt_for_control(name).text, label}),
                 .act = [slot, name](Ui& then) { assign(then, slot, name); },
                 .current = current,
                 .heading = part == control.part ? ui.controls.group(slot) : ""});
        }
    }
    const Prompt prompt = ui.controls.prompt_for_control(catalog.name(control));
    ui.requests.dialog = question(ui.say("bindings.choose", {prompt.text}), std::move(answers), prompt);
}

class PadPage final : public Page {
public:
    void draw(Ui& ui, Rect body) override {
        Rect switches = body.take_top(1.9F, 0.4F);
        const float half = std::min(8.5F, (switches.width - 0.3F) / 2);
        std::vector<Slot> sides = ui.controls.slots("pad");
        const Profile& profile = ui.controls.input().profile(ui.controls.player());
        const std::vector<View> views = views_of(ui.controls, sides);
        if (view_ >= views.size()) view_ = 0;
        std::erase_if(sides, [&](const Slot& side) {
            return !tiller::detail::start_together(profile, side.context, views[view_].context);
        });

        const bool was_by_action = by_action_;
        if (ui.button(switches.take_left(half, 0.3F), ui.say("bindings.by_control"), !by_action_).chosen())
            by_action_ = false;
        if (ui.button(switches.take_left(half, 0.8F), ui.say("bindings.by_action"), by_action_).chosen())
            by_action_ = true;
        if (was_by_action || views.empty()) {
            actions_->draw(ui, body);
            return;
        }
        if (views.size() > 1) {
            std::vector<std::string> titles;
            for (const View& view : views) titles.push_back(view.title);
            ui.chooser(
                switches.width < 12 ? body.take_top(1.9F, 0.4F) : switches.take_right(std::min(17.3F, switches.width)),
                "", titles, view_);
        }
        draw_controls(ui, body, sides, effects_in(ui.controls, views[view_]));
    }

private:
    void draw_controls(Ui& ui, Rect body, const std::vector<Slot>& sides, const std::vector<Entry>& uses) {
        std::optional<Control> focused;
        ui.menu.start_here();
        ui.menu.begin_list(ui.canvas, body, scroll_);
        ui.draw_own_rows();
        const float column = body.width >= width_for_picture ? body.width * 0.34F : (body.width - 1.2F) / 2;
        for (const auto& [left, right] : pad_rows) {
            Rect row = ui.row();
            const bool paired = body.width >= width_for_columns;
            if (draw_row(ui, paired ? row.take_left(column) : row, left, sides, uses)) focused = left;
            if (draw_row(ui, paired ? row.take_right(column) : ui.row(), right, sides, uses)) focused = right;
        }
        ui.menu.end_list(ui.canvas);
        if (body.width < width_for_picture) return;

        body.width -= 0.8F;
        const PadPicture picture{ui.canvas, ui.controls, body.inset(column + 0.6F, 0)};
        picture.draw_body();
        picture.draw_controls([&](Control control) {
            if (focused == control || focused == control[Part::whole]) return ui.theme().accent;
            return is_active(ui.controls, control) ? ui.theme().active : no_color;
        });
    }

    /// Gives whether it has the focus.
    static bool draw_row(Ui& ui, Rect rect, Control control, const std::vector<Slot>& sides, std::vector<Entry> uses) {
        const bool modifies = std::ranges::any_of(
            uses, [&](const Entry& use) { return use.is_chord() && use.prompt.glyphs.front().control == control; });
        std::erase_if(uses, [&](const Entry& use) { return !use.shown_at(control); });
        std::string alone;
        std::string chords = modifies ? ui.say("bindings.modifier") : "";
        for (const Entry& use : uses) {
            std::string label = ui.controls.label(use.slot);
            if (!use.prompt.how.empty()) label = ui.say("bindings.part", {use.prompt.how, label});
            if (use.is_chord()) add_to_list(chords, ui.say("bindings.with", {label, use.prompt.glyphs.front().text}));
            if (!use.is_chord()) add_to_list(alone, label);
        }
        std::string actions = alone;
        if (!chords.empty()) add_to_list(actions, chords);

        const Item item = ui.plate(rect);
        const Prompt prompt = ui.controls.prompt_for_control(ui.controls.input().catalog().name(control));
        rect = rect.inset(0.4F, 0.05F);
        draw_glyphs(ui.canvas, rect.take_left(3.4F, 0.4F).inset(0, 0.17F), prompt, Align::centre);
        if (!uses.empty() && std::ranges::all_of(uses, [&](const Entry& use) { return ui.controls.locked(use.slot); }))
            draw_padlock(ui.canvas, rect.take_right(1.2F).centre());
        if (needs_words(prompt) && ui.canvas.width(actions, 0.95F) < rect.width / 2) {
            ui.canvas.text(rect.take_right(rect.width / 2), prompt.text, {0.8F, ui.theme().faint_text, Align::right});
        }
        if (!chords.empty())
            ui.canvas.text(alone.empty() ? rect : rect.take_bottom(0.85F), chords,
                           {alone.empty() ? 0.9F : 0.8F, ui.theme().faint_text});
        ui.canvas.text(rect, actions.empty() ? "-" : alone, {0.95F, actions.empty() ? ui.theme().outline : no_color});
        if (!item.focused) return false;

        ui.announce(item, prompt.text, actions.empty() ? ui.say("bindings.nothing") : actions);
        const std::string about = uses.empty() ? "" : description(ui.controls, uses.front().slot.action);
        ui.requests.help = about;
        uses = slots_on(ui.controls, sides, control);
        const bool customised =
            std::ranges::any_of(uses, [&](const Entry& use) { return ui.controls.customised(use.slot); });
        if (!uses.empty()) ui.requests.hints.push_back({Verb::clear, "screen.clear"});
        if (customised) ui.requests.hints.push_back({Verb::reset, "screen.reset"});

        if (item.chosen()) ask_for_action(ui, control, sides, uses);
        if (item.command.verb == Verb::clear) clear(ui, uses);
        if (item.command.verb == Verb::reset) {
            for (const Entry& use : uses) ui.controls.reset(use.slot);
        }
        return true;
    }

    std::unique_ptr<Page> actions_ = actions_page("pad");
    Scroll scroll_;
    std::size_t view_ = 0;
    bool by_action_ = false;
};

}  // namespace

std::unique_ptr<Page> pad_page() {
    return std::make_unique<PadPage>();
}

}  // namespace tiller::ui::detail
