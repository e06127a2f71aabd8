#include <algorithm>
#include <tuple>

#include "glyphs.hpp"
#include "pages.hpp"
#include "tiller/settings_fields.hpp"
#include "trial.hpp"

namespace tiller::imgui::detail {
namespace {

/// One device comes first. On each, sticks and mice come before buttons, as they are what most players came for.
std::vector<Tuning> in_order(std::vector<Tuning> tunings, const std::string& first_device) {
    std::ranges::stable_sort(tunings, {}, [&](const Tuning& tuning) {
        const bool button = !tuning.sensitivity && !tuning.gyro_sensitivity;
        return std::tuple{tuning.device != first_device, tuning.device, button};
    });
    return tunings;
}

class TuningPage final : public Page {
public:
    void draw(Ui& ui, Rect body) override {
        if (first_device_.empty()) first_device_ = device_in_use(ui.controls);
        const std::vector<Tuning> tunings = in_order(ui.controls.tunings(), first_device_);
        if (tunings.empty()) {
            ui.canvas.text(body, ui.say("test.nothing"), {1, ui.theme().faint_text, Align::centre});
            return;
        }
        selected_ = std::min(selected_, tunings.size() - 1);

        const std::size_t first_row = ui.menu.next_number();
        draw_list(ui, body.take_left(15, 1.2F), tunings);
        const Rect picture = body.take_right(15, 1.2F);
        const std::size_t first_field = ui.menu.next_number();
        draw_form(ui, body, tunings[selected_]);
        draw_trial(ui, picture, tunings[selected_]);

        if (ui.menu.focus() >= first_field) {
            ui.requests.needs_stick = trial_->control()[Part::whole] == pad::left_stick;
            if (ui.menu.take(Verb::back)) ui.menu.set_focus(first_row + selected_);
        }
    }

private:
    void draw_list(Ui& ui, Rect area, const std::vector<Tuning>& tunings) {
        const std::size_t first_field = ui.menu.next_number() + tunings.size();
        ui.menu.begin_list(ui.canvas, area, list_scroll_);
        for (std::size_t i = 0; i < tunings.size(); ++i) {
            if (i == 0 || tunings[i].device != tunings[i - 1].device)
                ui.heading(device_title(ui.controls, tunings[i].device));
            if (i == selected_) ui.menu.start_here();
            const Item item = ui.plate(ui.row(), i == selected_, true);
            ui.canvas.text(item.rect.inset(0.7F, 0.05F), ui.controls.label({tunings[i].action}), {0.95F});
            if (item.arrived || item.chosen()) selected_ = i;
            if (item.focused) ui.requests.help = description(ui.controls, tunings[i].action);
            if ((item.chosen() && !item.clicked) || item.command.verb == Verb::right) ui.menu.set_focus(first_field);
        }
        ui.menu.end_list(ui.canvas);
    }

    void draw_form(Ui& ui, Rect area, Tuning tuning) {
        Rect title = area.take_top(Ui::row_height);
        draw_glyphs(ui.canvas, title.take_right(8).inset(0, 0.35F), ui.controls.prompt(first_slot(ui, tuning)),
                    Align::right);
        ui.canvas.text(title.inset(0.6F, 0), ui.controls.label({tuning.action}), {1.15F});

        ui.menu.begin_list(ui.canvas, area, form_scroll_);
        if (ui.field_rows(tuning)) ui.report(ui.controls.tune(tuning));
        if (ui.button(ui.row(), ui.say("screen.reset")).chosen())
            ui.report(ui.controls.tune({tuning.action, tuning.device}));
        ui.menu.end_list(ui.canvas);
    }

    static Slot first_slot(const Ui& ui, const Tuning& tuning) {
        for (const Slot& slot : ui.controls.slots(tuning.device)) {
            if (slot.action == tuning.action && slot.side == Side::whole && !ui.controls.bound(slot).empty())
                return slot;
        }
        return {};
    }

    void draw_trial(const Ui& ui, Rect area, const Tuning& tuning) {
        std::vector<Binding> bindings = tuned_bindings(ui.controls, tuning);
        if (!trial_ || !trial_->shows(tuning, bindings)) trial_.emplace(ui.controls, tuning, std::move(bindings));
        ui.canvas.box(area, ui.theme().backdrop, 0.4F);
        area = area.inset(0.8F, 0.4F);
        ui.canvas.text(area.take_top(1.6F, 0.2F), ui.say("test.title"), {0.85F, ui.theme().accent});
        trial_->draw(ui, area.inset(0, 0.2F));
    }

    std::string first_device_;  // The one in use when the page was opened.
    std::size_t selected_ = 0;
    std::optional<Trial> trial_;
    Scroll list_scroll_;
    Scroll form_scroll_;
};

}  // namespace

std::unique_ptr<Page> tuning_page() {
    return std::make_unique<TuningPage>();
}

}  // namespace tiller::imgui::detail
