#include <algorithm>
#include <array>

#include "dialogs.hpp"
#include "glyphs.hpp"
#include "levels.hpp"
#include "pad_picture.hpp"
#include "pages.hpp"
#include "tiller/detail/start_together.hpp"

namespace tiller::imgui::detail {
namespace {

constexpr float column_width = 19.5F;

// Each row has a control of the left hand and one of the right, from the top of the pad down.
constexpr auto rows = std::to_array<std::array<Control, 2>>({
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

/// A slot that is shown, and what is in it.
struct Use {
    Slot slot;
    Prompt prompt;

    [[nodiscard]] Control control() const { return prompt.glyphs.back().control; }

    /// A stick's row stands for its parts too. The d-pad's directions have rows of their own.
    [[nodiscard]] bool shown_at(Control row) const {
        const bool has_own_row = control()[Part::whole] == pad::dpad && direction_on_canvas(control().part) != Vec2{};
        return row == (has_own_row ? control() : control()[Part::whole]);
    }
};

std::vector<Use> uses_in(const PlayerControls& controls, const std::vector<Slot>& sides) {
    std::vector<Use> uses;
    for (Slot slot : sides) {
        for (slot.index = 0; !controls.prompt(slot).glyphs.empty(); ++slot.index)
            uses.push_back({slot, controls.prompt(slot)});
    }
    return uses;
}

/// The sides of a menu, and the directions that a button could drive besides.
std::vector<Slot> with_directions(std::vector<Slot> sides) {
    for (std::size_t i = 0, offered = sides.size(); i < offered; ++i) {
        for (const Side side : {Side::up, Side::down, Side::left, Side::right, Side::negative, Side::positive}) {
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
        ui.report(ui.controls.bind(added, control), added);
        return;
    }
    const std::optional<Conflict> instead = ui.controls.find_conflict(first, control);
    if (instead && std::ranges::count(instead->choices, Resolution::swap) != 0) {
        conflict->choices.insert(conflict->choices.begin(), Resolution::swap);
    }
    ask_about(ui, *conflict, first);
}

void clear(Ui& ui, const std::vector<Use>& uses) {
    // From the last, since a slot's index moves down when one before it goes.
    for (std::size_t i = uses.size(); i-- > 0;) ui.report(ui.controls.unbind(uses[i].slot), uses[i].slot);
}

void ask_for_action(Ui& ui, Control control, const std::vector<Slot>& sides, const std::vector<Use>& uses) {
    const ControlCatalog& catalog = ui.controls.input().catalog();
    const ControlType type = catalog.type(control);
    const bool one_way = control.part != Part::whole || type == ControlType::button || type == ControlType::trigger;
    std::vector<Answer> answers{{ui.say("bindings.nothing"), [uses](Ui& then) { clear(then, uses); }}};

    for (const Part part : one_way ? std::vector{control.part} : std::vector{Part::whole, Part::x, Part::y}) {
        const std::string name = catalog.name(control[part]);
        for (const Slot& slot : one_way ? with_directions(sides) : sides) {
            // A button is offered "Rise +" and "Rise -", and not "Rise" as well.
            const bool takes_axis = slot.side == Side::whole && ui.controls.fits(slot, "pad.left_stick.x");
            if (!ui.controls.fits(slot, name) || (takes_axis && one_way && type != ControlType::trigger)) continue;
            const std::string label = ui.controls.label(slot);
            const bool current = std::ranges::any_of(uses, [&](const Use& use) {
                return use.slot.action == slot.action && use.slot.side == slot.side && use.control().part == part;
            });
            answers.push_back(
                {.text = part == control.part
                             ? label
                             : ui.say("bindings.part", {ui.controls.prompt_for_control(name).text, label}),
                 .act = [slot, name](Ui& then) { assign(then, slot, name); },
                 .current = current});
        }
    }
    const Prompt prompt = ui.controls.prompt_for_control(catalog.name(control));
    ui.requests.dialog = question(ui.say("bindings.choose", {prompt.text}), std::move(answers), prompt);
}

class PadPage final : public Page {
public:
    void draw(Ui& ui, Rect body) override {
        Rect switches = body.take_top(1.8F, 0.5F);
        std::vector<Slot> sides = ui.controls.slots("pad");
        const Profile& profile = ui.controls.input().profile(ui.controls.player());
        const std::vector<View> views = views_of(ui.controls, sides);
        if (view_ >= views.size()) view_ = 0;
        std::erase_if(sides, [&](const Slot& side) {
            return !tiller::detail::start_together(profile, side.context, views[view_].context);
        });

        const bool was_by_action = by_action_;
        if (ui.button(switches.take_left(9.6F, 0.3F), ui.say("bindings.by_control"), !by_action_).chosen())
            by_action_ = false;
        if (ui.button(switches.take_left(9.6F), ui.say("bindings.by_action"), by_action_).chosen()) by_action_ = true;
        if (was_by_action) {
            actions_->draw(ui, body);
            return;
        }
        if (views.size() > 1) {
            std::vector<std::string> titles;
            for (const View& view : views) titles.push_back(view.title);
            ui.chooser(Rect::around({body.centre().x - 0.4F, switches.centre().y}, 15, switches.height), "", titles,
                       view_);
        }
        draw_controls(ui, body, sides);
    }

private:
    void draw_controls(Ui& ui, Rect body, const std::vector<Slot>& sides) {
        const std::vector<Use> uses = uses_in(ui.controls, sides);
        std::optional<Control> focused;
        ui.menu.start_here();
        ui.menu.begin_list(ui.canvas, body, scroll_);
        for (const auto& [left, right] : rows) {
            Rect row = ui.row();
            if (draw_row(ui, row.take_left(column_width), left, sides, uses)) focused = left;
            if (draw_row(ui, row.take_right(column_width), right, sides, uses)) focused = right;
        }
        ui.menu.end_list(ui.canvas);

        body.width -= 0.8F;
        const PadPicture picture{ui.canvas, ui.controls, body.inset(column_width + 0.8F, 0)};
        picture.draw_body();
        picture.draw_controls([&](Control control) {
            if (focused == control || focused == control[Part::whole]) return ui.theme().accent;
            return is_active(ui.controls, control) ? ui.theme().active : 0;
        });
    }

    /// Gives whether it has the focus.
    static bool draw_row(Ui& ui, Rect rect, Control control, const std::vector<Slot>& sides, std::vector<Use> uses) {
        std::erase_if(uses, [&](const Use& use) { return !use.shown_at(control); });
        std::string actions;
        for (const Use& use : uses) {
            const std::string label = ui.controls.label(use.slot);
            const bool chord = use.prompt.glyphs.back().joiner == "+";
            add_to_list(actions, chord ? ui.say("bindings.with", {label, use.prompt.glyphs.front().text}) : label);
        }

        const Item item = ui.plate(rect);
        const Prompt prompt = ui.controls.prompt_for_control(ui.controls.input().catalog().name(control));
        rect = rect.inset(0.4F, 0.05F);
        draw_glyphs(ui.canvas, rect.take_left(4.4F, 0.5F).inset(0, 0.17F), prompt, Align::centre);
        if (needs_words(prompt) && ui.canvas.width(actions, 0.95F) < rect.width / 2) {
            ui.canvas.text(rect.take_right(rect.width / 2), prompt.text, {0.75F, ui.theme().faint_text, Align::right});
        }
        ui.canvas.text(rect, uses.empty() ? "-" : actions, {0.95F, uses.empty() ? ui.theme().outline : 0});
        if (!item.focused) return false;

        const std::string about = uses.empty() ? "" : description(ui.controls, uses.front().slot.action);
        ui.requests.help = about.empty() ? prompt.text : ui.say("bindings.part", {prompt.text, about});
        const bool customised =
            std::ranges::any_of(uses, [&](const Use& use) { return ui.controls.customised(use.slot); });
        if (!uses.empty()) ui.requests.hints.push_back({Verb::clear, "screen.clear"});
        if (customised) ui.requests.hints.push_back({Verb::reset, "screen.reset"});

        if (item.chosen()) ask_for_action(ui, control, sides, uses);
        if (item.command.verb == Verb::clear) clear(ui, uses);
        if (item.command.verb == Verb::reset) {
            for (const Use& use : uses) ui.controls.reset(use.slot);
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

}  // namespace tiller::imgui::detail
