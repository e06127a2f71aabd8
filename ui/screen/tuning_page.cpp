#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "dialogs.hpp"
#include "draw/glyphs.hpp"
#include "pages.hpp"
#include "tiller/settings_fields.hpp"
#include "trial.hpp"

namespace tiller::ui::detail {
namespace {

/// One device comes first. On each, sticks and mice come before buttons, as they are what most players came for.
std::vector<Tuning> in_order(std::vector<Tuning> tunings, const std::string& first_device) {
    std::ranges::stable_sort(tunings, {}, [&](const Tuning& tuning) {
        const bool button = !tuning.sensitivity && !tuning.gyro_sensitivity;
        return std::tuple{tuning.device != first_device, tuning.device, button};
    });
    return tunings;
}

/// One thing that can be chosen to tune: an action on a kind of device or, with no `tuning`, the game's own rows.
struct Subject {
    std::optional<Tuning> tuning;
    std::string heading;
    std::string label;
};

class TuningPage final : public Page {
public:
    void draw(Ui& ui, Rect body) override {
        if (first_device_.empty()) first_device_ = device_in_use(ui.controls);
        list_subjects(ui);
        if (subjects_.empty()) {
            ui.canvas.text(body, ui.say("test.nothing"), {1, ui.theme().faint_text, Align::centre});
            return;
        }
        selected_ = std::min(selected_, subjects_.size() - 1);

        const std::size_t first_row = ui.menu.next_number();
        const bool has_list = body.width >= 46;
        has_list ? draw_list(ui, body.take_left(body.width * 0.25F, 0.8F))
                 : draw_chooser(ui, body.take_top(1.9F, 0.4F));
        const Subject& subject = subjects_[selected_];
        Rect picture;
        // Fingers cannot try a control while they work the menu.
        const bool can_be_tried = subject.tuning && subject.tuning->device != "touch";
        if (can_be_tried && body.width >= 32) picture = body.take_right(12.5F, 0.8F);
        if (can_be_tried && picture.width == 0 && body.height >= 26) picture = body.take_bottom(12, 0.4F);
        if (has_list) draw_form_title(ui, body.take_top(Ui::row_height), subject);

        const std::size_t first_field = ui.menu.next_number();
        draw_form(ui, body, subject);
        if (picture.width > 0) draw_trial(ui, picture, *subject.tuning);
        if (ui.menu.focus() < first_field) return;
        ui.requests.needs_stick = picture.width > 0 && trial_->control()[Part::whole] == pad::left_stick;
        if (ui.menu.take(Verb::back)) ui.menu.set_focus(first_row + (has_list ? selected_ : 0));
    }

private:
    void list_subjects(const Ui& ui) {
        subjects_.clear();
        if (!ui.own_rows.empty()) subjects_.push_back({{}, "", ui.say("tuning.general")});
        for (const Tuning& tuning : in_order(ui.controls.tunings(), first_device_))
            subjects_.push_back({tuning, device_title(ui.controls, tuning.device), ui.controls.label({tuning.action})});
    }

    void draw_list(Ui& ui, Rect area) {
        const std::size_t first_field = ui.menu.next_number() + subjects_.size();
        ui.menu.begin_list(ui.canvas, area, list_scroll_);
        for (std::size_t i = 0; i < subjects_.size(); ++i) {
            const Subject& subject = subjects_[i];
            if (subject.heading != (i == 0 ? "" : subjects_[i - 1].heading)) ui.heading(subject.heading);
            if (i == selected_) ui.menu.start_here();
            const Item item = ui.plate(ui.row(), i == selected_, true);
            ui.canvas.text(item.rect.inset(0.6F, 0.05F), subject.label, {0.95F});
            ui.announce(item, subject.label, subject.heading);
            if (item.arrived || item.chosen()) selected_ = i;
            if (item.focused && subject.tuning) ui.requests.help = description(ui.controls, subject.tuning->action);
            if ((item.chosen() && !item.clicked) || item.command.verb == Verb::right) ui.menu.set_focus(first_field);
        }
        ui.menu.end_list(ui.canvas);
    }

    /// In place of the list where there is no room for it: it opens the list as a dialog.
    void draw_chooser(Ui& ui, Rect rect) {
        const auto title = [&](const Subject& one) {
            return one.heading.empty() ? one.label : ui.say("bindings.part", {one.heading, one.label});
        };
        const Item item = ui.plate(rect, true);
        ui.canvas.arrow(rect.take_right(1.8F).centre(), {0, 1}, 0.6F, ui.theme().text);
        ui.canvas.text(rect.inset(0.6F, 0), title(subjects_[selected_]), {0.95F});
        ui.announce(item, title(subjects_[selected_]));
        if (!item.chosen()) return;
        std::vector<Answer> answers;
        for (std::size_t i = 0; i < subjects_.size(); ++i)
            answers.push_back({.text = subjects_[i].label,
                               .act = [this, i](Ui&) { selected_ = i; },
                               .current = i == selected_,
                               .heading = subjects_[i].heading});
        ui.requests.dialog = question(ui.say("screen.tuning"), std::move(answers));
    }

    static void draw_form_title(const Ui& ui, Rect rect, const Subject& subject) {
        if (subject.tuning) {
            draw_glyphs(ui.canvas, rect.take_right(7).inset(0, 0.35F),
                        ui.controls.prompt(first_slot(ui, *subject.tuning)), Align::right);
        }
        ui.canvas.text(rect.inset(0.6F, 0), subject.label, {1.15F});
    }

    void draw_form(Ui& ui, Rect area, const Subject& subject) {
        ui.menu.begin_list(ui.canvas, area, form_scroll_);
        if (std::optional<Tuning> tuning = subject.tuning) {
            const bool changed = ui.field_rows(*tuning);
            if (draw_factors(ui, *tuning) || changed) ui.report(ui.controls.tune(*tuning));
            if (ui.button(ui.row(), ui.say("screen.reset")).chosen())
                ui.report(ui.controls.tune({tuning->action, tuning->device}));
        } else {
            ui.draw_own_rows();
        }
        ui.menu.end_list(ui.canvas);
    }

    /// A row for each action that slows or speeds this one while it is down, as aiming does. Gives true on a change.
    static bool draw_factors(const Ui& ui, Tuning& tuning) {
        constexpr double step = 0.05;
        bool changed = false;
        for (ScaleWhile& scale : tuning.scale_while) {
            double most = 2;
            for (const ScaleWhile& usual : action_named(ui.controls, tuning.action).scale_while) {
                if (usual.action == scale.action) most = std::clamp(2.0 * usual.factor, 2.0, 20.0);
            }
            const auto rounded = [most](double factor) {
                return std::clamp(std::round(factor / step) * step, 0.0, most);
            };
            const Slider slider{
                .place = [&](double factor) { return static_cast<float>(factor / most); },
                .at = [&](float place) { return rounded(place * most); },
                .stepped = [&](double factor, int way, bool /*hurried*/) { return rounded(factor + (way * step)); },
                .spell =
                    [&](double factor) { return ui.say("unit.percent", {std::to_string(std::lround(factor * 100))}); }};
            const std::string label = ui.say("tuning.scale_while", {ui.controls.label({scale.action})});
            const auto factor = static_cast<float>(ui.slider(ui.row(), label, slider, scale.factor));
            changed |= std::exchange(scale.factor, factor) != factor;
        }
        return changed;
    }

    static Slot first_slot(const Ui& ui, const Tuning& tuning) {
        for (const Slot& slot : ui.controls.slots(tuning.device)) {
            if (slot.action == tuning.action && slot.side == Side::whole && !ui.controls.bound(slot).empty())
                return slot;
        }
        return {};
    }

    void draw_trial(const Ui& ui, Rect area, const Tuning& tuning) {
        if (!trial_ || !trial_->shows(tuning)) trial_.emplace(ui.controls, tuning);
        ui.canvas.box(area, ui.theme().backdrop, 0.4F);
        area = area.inset(0.8F, 0.4F);
        ui.canvas.text(area.take_top(1.6F, 0.2F), ui.say("test.title"), {0.85F, ui.theme().accent});
        trial_->draw(ui, area.inset(0, 0.2F));
    }

    std::string first_device_;  // The one in use when the page was opened.
    std::vector<Subject> subjects_;
    std::size_t selected_ = 0;
    std::optional<Trial> trial_;
    Scroll list_scroll_;
    Scroll form_scroll_;
};

}  // namespace

std::unique_ptr<Page> tuning_page() {
    return std::make_unique<TuningPage>();
}

}  // namespace tiller::ui::detail
