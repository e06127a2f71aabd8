#include <algorithm>
#include <utility>

#include "dialogs.hpp"
#include "draw/glyphs.hpp"
#include "draw/levels.hpp"
#include "pages.hpp"

namespace tiller::ui::detail {
namespace {

constexpr std::size_t fewest_columns = 2;
constexpr float cells_share = 0.58F;
constexpr float narrowest_cell = 7.5F;  // With less, the label goes above the cells.
constexpr float gap = 0.3F;

void draw_cross(Canvas& canvas, Vec2 centre, Color color) {
    canvas.line(centre + Vec2{-0.22F, -0.22F}, centre + Vec2{0.22F, 0.22F}, color, 0.09F);
    canvas.line(centre + Vec2{-0.22F, 0.22F}, centre + Vec2{0.22F, -0.22F}, color, 0.09F);
}

void draw_undo_arrow(Canvas& canvas, Vec2 centre, Color color) {
    canvas.arc(centre, 0.38F, 0, 0.76F, color, 0.11F);
    canvas.arrow(centre + Vec2{-0.1F, -0.38F}, {-1, 0}, 0.44F, color);
}

class ActionsPage final : public Page {
public:
    explicit ActionsPage(std::string device) : device_(std::move(device)) {}

    void draw(Ui& ui, Rect body) override {
        const std::vector<Slot> rows = ui.controls.slots(device_);
        std::size_t columns = fewest_columns;
        for (const Slot& row : rows) columns = std::max(columns, ui.controls.bound(row).size());
        const bool several_contexts = !rows.empty() && rows.front().context != rows.back().context;

        ui.menu.begin_list(ui.canvas, body, scroll_);
        ui.draw_own_rows();
        std::string above;
        bool has_groups = false;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const std::string group = ui.controls.group(rows[i]);
            const std::string context = several_contexts || (group.empty() && i > 0 && !above.empty())
                                            ? context_title(ui.controls, rows[i].context)
                                            : "";
            const std::string heading =
                group.empty() || context.empty() ? context + group : ui.say("bindings.part", {context, group});
            if (std::exchange(above, heading) != heading) {
                ui.heading(heading);
                ui.menu.begin_group();
                if (i > 0) has_groups = true;
            }
            draw_row(ui, rows[i], columns, body.width * cells_share < narrowest_cell * static_cast<float>(columns));
        }
        ui.menu.end_list(ui.canvas);
        if (has_groups) ui.requests.hints.push_back({Verb::next_group, "screen.next_group"});
    }

private:
    static void draw_row(Ui& ui, Slot slot, std::size_t columns, bool stacked) {
        Rect rect = ui.menu.row(Ui::row_height + (stacked ? 1.6F : 0)).inset(0, 0.11F);
        const std::size_t first = ui.menu.next_number();
        const bool focused = ui.menu.focus() >= first && ui.menu.focus() < first + columns;
        const bool customised = (focused || ui.canvas.shows(rect)) && ui.controls.customised(slot);
        ui.canvas.box(rect, mix(ui.theme().panel, ui.theme().control, focused ? 0.75F : 0.3F));

        Rect label = stacked ? rect.take_top(1.6F) : rect;
        // For the pointer alone: keys and pads have a shortcut, and should not have to step over it.
        const Rect undo = label.take_right(1.9F);
        const bool on_undo = customised && ui.menu.hovers(undo);
        if (customised) draw_undo_arrow(ui.canvas, undo.centre(), on_undo ? ui.theme().text : ui.theme().accent);
        const bool locked = ui.controls.locked(slot);
        if (locked) draw_padlock(ui.canvas, undo.centre());
        bool reset = on_undo && ui.menu.pointer().released && undo.contains(ui.menu.pressed_at());

        Rect cells =
            stacked ? Rect{rect.x, rect.y, rect.width + gap, rect.height} : label.take_right(rect.width * cells_share);
        if (ui.canvas.shows(label)) ui.canvas.text(label.inset(0.6F, 0), ui.controls.label(slot));
        const float width = (cells.width / static_cast<float>(columns)) - gap;
        for (slot.index = 0; slot.index < columns; ++slot.index) {
            reset |= draw_cell(ui, cells.take_left(width, gap), slot).command.verb == Verb::reset;
        }
        if (focused && ui.requests.help.empty()) ui.requests.help = description(ui.controls, slot.action);
        if (focused && locked) ui.requests.help = ui.say("refusal.locked", {ui.controls.label(slot)});
        if (focused && customised) ui.requests.hints.push_back({Verb::reset, "screen.reset"});
        if (on_undo) ui.requests.help = ui.say("screen.reset");
        if (reset) ui.controls.reset(slot);
    }

    static Item draw_cell(Ui& ui, Rect rect, const Slot& slot) {
        const bool locked = ui.controls.locked(slot);
        const Item item = locked ? ui.menu.item(rect) : ui.plate(rect);
        if (!item.focused && !ui.canvas.shows(rect)) return item;
        if (item.focused && locked) ui.canvas.frame(rect, ui.theme().faint_text, 0.3F, 0.1F);
        const Prompt prompt = ui.controls.prompt(slot);
        const bool bound = !prompt.glyphs.empty();
        ui.announce(item, ui.controls.label(slot), bound ? prompt.text : ui.say("bindings.unbound"));
        draw_prompt(ui.canvas, rect.inset(rect.width > 10 ? 1.3F : 0.4F, 0.22F), prompt);
        if (const std::optional<JoystickAxis> live = bound ? joystick_axis(ui.controls, slot) : std::nullopt) {
            draw_axis(ui, Rect{rect}.take_bottom(0.4F).inset(0.6F, 0.14F),
                      {.now = ui.controls.input().raw_level(live->device, live->axis).x});
            if (item.focused) ui.requests.help = ui.say("bindings.measure");
        }
        if (locked) {
            if (item.chosen() || item.command.verb == Verb::clear)
                ui.refuse(ui.say("refusal.locked", {ui.controls.label(slot)}));
            return item;
        }
        if (!bound) {
            // Only a binding that has been lost is worth a warning.
            const bool lost = slot.index == 0 && ui.controls.customised(slot);
            ui.canvas.text(rect.inset(0.4F, 0), lost ? ui.say("bindings.unbound") : "+",
                           {0.9F, lost ? ui.theme().warning : ui.theme().outline, Align::centre});
        }

        const Rect cross = Rect{rect}.take_right(1.4F);
        const bool has_cross = bound && (ui.menu.pointer().finger ? item.focused : item.hovered);
        const bool on_cross = has_cross && ui.menu.hovers(cross);
        if (has_cross) draw_cross(ui.canvas, cross.centre(), on_cross ? ui.theme().text : ui.theme().faint_text);
        if (item.focused && bound) ui.requests.hints.push_back({Verb::clear, "screen.clear"});

        if (item.command.verb == Verb::clear || (item.clicked && on_cross)) {
            ui.report(ui.controls.unbind(slot));
        } else if (item.chosen()) {
            ui.controls.capture(slot, capture_timeout);
        }
        return item;
    }

    std::string device_;
    Scroll scroll_;
};

}  // namespace

std::unique_ptr<Page> actions_page(const std::string& device) {
    return std::make_unique<ActionsPage>(device);
}

}  // namespace tiller::ui::detail
