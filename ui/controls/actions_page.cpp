#include <algorithm>

#include "glyphs.hpp"
#include "pages.hpp"

namespace tiller::imgui::detail {
namespace {

constexpr std::size_t fewest_columns = 2;
constexpr float cells_width = 29;
constexpr float gap = 0.3F;

void draw_cross(Canvas& canvas, Vec2 centre, ImU32 colour) {
    canvas.line(centre + Vec2{-0.22F, -0.22F}, centre + Vec2{0.22F, 0.22F}, colour, 0.09F);
    canvas.line(centre + Vec2{-0.22F, 0.22F}, centre + Vec2{0.22F, -0.22F}, colour, 0.09F);
}

void draw_undo_arrow(Canvas& canvas, Vec2 centre, ImU32 colour) {
    canvas.arc(centre, 0.38F, 0, 0.76F, colour, 0.11F);
    canvas.arrow(centre + Vec2{-0.1F, -0.38F}, {-1, 0}, 0.44F, colour);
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
        for (std::size_t i = 0; i < rows.size(); ++i) {
            if (several_contexts && (i == 0 || rows[i].context != rows[i - 1].context)) {
                ui.heading(context_title(ui.controls, rows[i].context));
            }
            draw_row(ui, rows[i], columns);
        }
        ui.menu.end_list(ui.canvas);
    }

private:
    static void draw_row(Ui& ui, Slot slot, std::size_t columns) {
        Rect rect = ui.row();
        const std::size_t first = ui.menu.next_number();
        const bool focused = ui.menu.focus() >= first && ui.menu.focus() < first + columns;
        const bool customised = ui.controls.customised(slot);
        ui.canvas.box(rect, mix(ui.theme().panel, ui.theme().control, focused ? 0.75F : 0.3F));

        // For the mouse alone: keys and pads have a shortcut, and should not have to step over it.
        const Rect undo = rect.take_right(rect.height);
        const bool on_undo = customised && ui.menu.hovers(undo);
        if (customised) draw_undo_arrow(ui.canvas, undo.centre(), on_undo ? ui.theme().text : ui.theme().accent);
        bool reset = on_undo && ui.menu.mouse().pressed;

        Rect cells = rect.take_right(cells_width);
        ui.canvas.text(rect.inset(0.8F, 0), ui.controls.label(slot));
        const float width = (cells_width / static_cast<float>(columns)) - gap;
        for (slot.index = 0; slot.index < columns; ++slot.index) {
            reset |= draw_cell(ui, cells.take_left(width, gap), slot).command.verb == Verb::reset;
        }
        if (focused) ui.requests.help = description(ui.controls, slot.action);
        if (focused && customised) ui.requests.hints.push_back({Verb::reset, "screen.reset"});
        if (on_undo) ui.requests.help = ui.say("screen.reset");
        if (reset) ui.controls.reset(slot);
    }

    static Item draw_cell(Ui& ui, Rect rect, const Slot& slot) {
        const Item item = ui.plate(rect);
        const Prompt prompt = ui.controls.prompt(slot);
        const bool bound = !prompt.glyphs.empty();
        draw_prompt(ui.canvas, rect.inset(1.3F, 0.22F), prompt);
        if (!bound) {
            // Only a binding that has been lost is worth a warning.
            const bool lost = slot.index == 0 && ui.controls.customised(slot);
            ui.canvas.text(rect.inset(0.4F, 0), lost ? ui.say("bindings.unbound") : "+",
                           {0.9F, lost ? ui.theme().warning : ui.theme().outline, Align::centre});
        }

        const Rect cross = Rect{rect}.take_right(1.4F);
        const bool on_cross = bound && ui.menu.hovers(cross);
        if (bound && item.hovered)
            draw_cross(ui.canvas, cross.centre(), on_cross ? ui.theme().text : ui.theme().faint_text);
        if (item.focused && bound) ui.requests.hints.push_back({Verb::clear, "screen.clear"});

        if (item.command.verb == Verb::clear || (item.clicked && on_cross)) {
            ui.report(ui.controls.unbind(slot), slot);
        } else if (item.chosen()) {
            ui.controls.capture(slot, capture_timeout);
        }
        return item;
    }

    std::string device_;
    Scroll scroll_;
};

}  // namespace

std::unique_ptr<Page> actions_page(std::string device) {
    return std::make_unique<ActionsPage>(std::move(device));
}

}  // namespace tiller::imgui::detail
