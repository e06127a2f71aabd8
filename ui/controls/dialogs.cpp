#include "dialogs.hpp"

#include <algorithm>
#include <cmath>

#include "glyphs.hpp"

namespace tiller::imgui::detail {
namespace {

constexpr float margin = 1.3F;

class Question final : public Dialog {
public:
    Question(std::string text, std::vector<Answer> answers, Prompt about)
        : text_(std::move(text)), answers_(std::move(answers)), about_(std::move(about)) {}

    bool draw(Ui& ui) override {
        constexpr float tallest_list = 9.5F * Ui::row_height;
        const float list = std::min(tallest_list, Ui::row_height * static_cast<float>(answers_.size()));
        const float picture = about_.glyphs.empty() ? 0 : 2.4F;
        const bool explains = std::ranges::any_of(answers_, [](const Answer& answer) { return !answer.help.empty(); });
        Rect inside = draw_panel(ui, explains ? 34 : 28, picture + 3.4F + list + (2 * margin));
        if (picture > 0) draw_glyphs(ui.canvas, inside.take_top(picture).inset(0, 0.1F), about_, Align::centre);
        ui.canvas.text(inside.take_top(2.8F, 0.6F), text_, {1.15F, 0, Align::centre});

        if (const auto current = std::ranges::find(answers_, true, &Answer::current);
            fresh_ && current != answers_.end()) {
            ui.menu.set_focus(static_cast<std::size_t>(current - answers_.begin()));
        }
        fresh_ = false;

        const Answer* given = nullptr;
        ui.menu.begin_list(ui.canvas, inside, scroll_);
        for (const Answer& answer : answers_) {
            if (draw_answer(ui, answer, explains).chosen()) given = &answer;
        }
        ui.menu.end_list(ui.canvas);
        if (given != nullptr && given->act) given->act(ui);
        const Mouse& mouse = ui.menu.mouse();
        const bool clicked_beside =
            mouse.pressed && std::fabs(mouse.at.x - inside.centre().x) > (inside.width / 2) + margin;
        return given == nullptr && !clicked_beside && !ui.menu.take(Verb::back);
    }

private:
    static Item draw_answer(const Ui& ui, const Answer& answer, bool explains) {
        if (!explains) return ui.button(ui.row(), answer.text);
        const Item item = ui.plate(ui.row());
        Rect rest = item.rect.inset(0.7F, 0.05F);
        ui.canvas.text(rest.take_left(rest.width * 0.36F, 0.5F), answer.text);
        ui.canvas.text(rest, answer.help, {0.85F, item.focused ? 0 : ui.theme().faint_text, Align::right});
        return item;
    }

    std::string text_;
    std::vector<Answer> answers_;
    Prompt about_;
    Scroll scroll_;
    bool fresh_ = true;
};

}  // namespace

Rect draw_panel(const Ui& ui, float width, float height) {
    const Rect panel = Rect::around(Canvas::stage.centre(), width, height);
    ui.canvas.veil(with_opacity(ui.theme().backdrop, 0.8F));
    ui.canvas.box(panel, ui.theme().panel, 0.6F);
    ui.canvas.frame(panel, ui.theme().outline, 0.6F);
    return panel.inset(margin, margin);
}

std::unique_ptr<Dialog> question(std::string text, std::vector<Answer> answers, Prompt about) {
    return std::make_unique<Question>(std::move(text), std::move(answers), std::move(about));
}

void ask_first(const Ui& ui, std::string text, std::string yes, std::function<void(Ui&)> act) {
    ui.requests.dialog = question(
        std::move(text), {{std::move(yes), std::move(act)}, {.text = ui.say("screen.cancel"), .current = true}});
}

void ask_about(const Ui& ui, const Conflict& conflict, const Slot& swapping) {
    std::string others;
    for (const Slot& other : conflict.others) add_to_list(others, ui.controls.label(other));
    if (conflict.choices.empty()) {
        ui.requests.notice = ui.say("screen.essential", {others});
        return;
    }

    std::vector<Answer> answers;
    for (const Resolution choice : conflict.choices) {
        const bool swaps = choice == Resolution::swap;
        const std::string key = swaps                           ? "conflict.swap"
                                : choice == Resolution::replace ? "conflict.replace"
                                                                : "conflict.keep_both";
        const auto settle = [slot = swaps ? swapping : conflict.slot, control = conflict.control, choice](Ui& then) {
            then.report(then.controls.bind(slot, control, choice), slot);
        };
        answers.push_back({ui.say(key), settle, ui.say(key + ".help", {others, ui.controls.prompt(swapping).text})});
    }
    answers.push_back({ui.say("screen.cancel")});
    const Prompt wanted = ui.controls.prompt_for_control(conflict.control);
    ui.requests.dialog = question(ui.say("conflict.title", {wanted.text, others}), std::move(answers), wanted);
}

void draw_capture(const Ui& ui, const Slot& slot, Time timeout) {
    const bool keyboard = slot.device == "keyboard";
    const ActionType type = action_named(ui.controls, slot.action).type;
    const bool moves =
        slot.side == Side::x || slot.side == Side::y || (slot.side == Side::whole && type != ActionType::button);

    Rect inside = draw_panel(ui, 30, 15.4F);
    const TextStyle faint{0.9F, ui.theme().faint_text, Align::centre};
    ui.canvas.text(inside.take_top(1.5F),
                   ui.say(moves      ? "capture.move"
                          : keyboard ? "capture.key"
                                     : "capture.button"),
                   faint);
    ui.canvas.text(inside.take_top(2.6F, 0.3F), ui.controls.label(slot), {1.7F, 0, Align::centre});

    const Rect clock = inside.take_top(4, 0.6F);
    const double left = to_seconds(ui.controls.time_left());
    ui.canvas.ring(clock.centre(), 1.7F, ui.theme().control, 0.25F);
    ui.canvas.arc(clock.centre(), 1.7F, 0, static_cast<float>(left / to_seconds(timeout)), ui.theme().accent, 0.25F);
    ui.canvas.text(clock, std::to_string(std::lround(std::ceil(left))), {1.5F, 0, Align::centre});

    if (!moves)
        ui.canvas.text(inside.take_top(1.9F), ui.say(keyboard ? "capture.key_chord" : "capture.button_chord"), faint);
    ui.canvas.text(inside.take_bottom(1.9F),
                   ui.say("capture.cancel", {ui.controls.prompt_for_control("key.escape").text}), faint);
}

}  // namespace tiller::imgui::detail
