#include <algorithm>

#include "dialogs.hpp"
#include "draw/glyphs.hpp"
#include "pages.hpp"

namespace tiller::ui::detail {
namespace {

std::string free_name(const Ui& ui) {
    const std::vector<std::string> taken = ui.controls.presets();
    std::string name;
    for (std::size_t n = 1; n <= taken.size(); ++n) {
        name = ui.say("presets.new_name", {std::to_string(n)});
        if (std::ranges::count(taken, name) == 0) break;
    }
    return name;
}

class PresetsPage final : public Page {
public:
    void draw(Ui& ui, Rect body) override {
        const std::vector<std::string> names = ui.controls.presets();
        const bool has_summary = body.width >= 40;
        ui.menu.begin_list(ui.canvas, has_summary ? body.take_left(body.width * 0.56F, 1) : body, scroll_);
        ui.draw_own_rows();
        ui.heading(ui.say("presets.game"));
        for (const std::string& name : names) {
            if (!ui.controls.owns_preset(name)) draw_preset(ui, ui.row(), name);
        }
        ui.heading(ui.say("presets.own"));
        for (const std::string& name : names) {
            if (ui.controls.owns_preset(name)) draw_own_preset(ui, name);
        }
        const Item copy = ui.button(ui.row(), ui.say("presets.copy"));
        if (copy.focused) ui.requests.help = ui.say("presets.copy.help");
        if (copy.chosen()) {
            ui.requests.dialog = naming(free_name(ui), [&controls = ui.controls](const std::string& name) {
                return controls.copy_preset(name);
            });
        }
        ui.menu.end_list(ui.canvas);
        if (has_summary) draw_summary(ui, body);
    }

private:
    static void draw_preset(const Ui& ui, Rect rect, const std::string& name) {
        const bool in_use = ui.controls.settings().preset == name;
        if (in_use) ui.menu.start_here();
        const Item item = ui.plate(rect, in_use);
        const Vec2 bullet = rect.take_left(2).centre();
        ui.canvas.ring(bullet, 0.42F, in_use ? ui.theme().accent : ui.theme().faint_text, 0.08F);
        if (in_use) ui.canvas.disc(bullet, 0.24F, ui.theme().accent);
        ui.canvas.text(rect.inset(0.1F, 0.05F), preset_title(ui.controls, name), {0.95F});
        ui.announce(item, preset_title(ui.controls, name), in_use ? ui.say("flag.on") : "");
        if (item.focused) ui.requests.help = ui.controls.dictionary().title("preset." + name + ".help", "");
        if (item.chosen()) ui.report(ui.controls.use_preset(name));
    }

    static void draw_own_preset(const Ui& ui, const std::string& name) {
        Rect row = ui.row();
        Rect tools = row.width < 24 ? ui.row() : row.take_right(10.6F, 0.3F);
        const Rect remove = tools.take_right(tools.width / 2, 0.3F);
        const Rect rename = tools;
        draw_preset(ui, row, name);
        if (ui.button(rename, ui.say("presets.rename")).chosen()) {
            ui.requests.dialog = naming(name, [&controls = ui.controls, name](const std::string& to) {
                return controls.rename_preset(name, to);
            });
        }
        if (ui.button(remove, ui.say("presets.delete")).chosen()) {
            ask_first(ui, ui.say("presets.delete.question", {name}), ui.say("presets.delete"),
                      [name](Ui& then) { then.report(then.controls.delete_preset(name)); });
        }
    }

    /// What the preset in use comes to, so that a choice shows at once.
    void draw_summary(const Ui& ui, Rect area) {
        const std::string device = ui.controls.pad() != nullptr ? "pad" : device_in_use(ui.controls);
        ui.canvas.box(area, ui.theme().backdrop, 0.4F);
        ui.menu.begin_list(ui.canvas, area.inset(0.5F, 0.3F), summary_scroll_);
        ui.heading(device_title(ui.controls, device));
        for (const Slot& slot : ui.controls.slots(device)) {
            const Prompt prompt = ui.controls.prompt(slot);
            if (prompt.glyphs.empty()) continue;
            Rect row = ui.menu.row(1.6F).inset(0.6F, 0.15F);
            draw_glyphs(ui.canvas, row.take_right(row.width * 0.4F), prompt, Align::right);
            ui.canvas.text(row, ui.controls.label(slot), {0.88F});
        }
        ui.menu.end_list(ui.canvas);
    }

    Scroll scroll_;
    Scroll summary_scroll_;
};

}  // namespace

std::unique_ptr<Page> presets_page() {
    return std::make_unique<PresetsPage>();
}

}  // namespace tiller::ui::detail
