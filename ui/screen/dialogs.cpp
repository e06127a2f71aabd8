#include "dialogs.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "draw/glyphs.hpp"

namespace tiller::ui::detail {
namespace {

constexpr float margin = 1;

class Question final : public Dialog {
public:
    Question(std::string text, std::vector<Answer> answers, Prompt about)
        : text_(std::move(text)), answers_(std::move(answers)), about_(std::move(about)) {}

    bool draw(Ui& ui) override {
        const bool explains = std::ranges::any_of(answers_, [](const Answer& answer) { return !answer.help.empty(); });
        const bool stacked = explains && ui.stage.width < 30;
        const float row = Ui::row_height + (stacked ? 1.6F : 0);
        const float list =
            std::min(9.5F * Ui::row_height, std::max(scroll_.content, row * static_cast<float>(answers_.size())));
        const float picture = about_.glyphs.empty() ? 0 : 2.4F;
        const float words = ui.stage.width < 30 ? 3.6F : 2.8F;
        Rect inside = draw_panel(ui, explains ? 34 : 28, picture + words + 0.4F + list + (2 * margin));
        const Rect panel = inside.inset(-margin, -margin);
        if (picture > 0) draw_glyphs(ui.canvas, inside.take_top(picture).inset(0, 0.1F), about_, Align::centre);
        ui.canvas.text(inside.take_top(words, 0.4F), text_, {1.15F, no_color, Align::centre});

        if (const auto current = std::ranges::find(answers_, true, &Answer::current);
            fresh_ && current != answers_.end()) {
            ui.menu.set_focus(static_cast<std::size_t>(current - answers_.begin()));
        }
        fresh_ = false;

        const Answer* given = nullptr;
        ui.menu.begin_list(ui.canvas, inside, scroll_);
        std::string_view heading;
        for (const Answer& answer : answers_) {
            if (std::exchange(heading, answer.heading) != answer.heading && !heading.empty()) {
                ui.heading(heading);
                ui.menu.begin_group();
            }
            const Item item = draw_answer(ui, ui.menu.row(row).inset(0, 0.11F), answer, explains);
            if (item.focused)
                ui.requests.focused = text_ + (text_.ends_with("?") ? " " : ". ") + answer.text +
                                      (answer.help.empty() ? "" : ". " + answer.help);
            if (item.chosen()) given = &answer;
        }
        ui.menu.end_list(ui.canvas);
        if (given != nullptr && given->act) given->act(ui);
        const bool clicked_beside = ui.menu.pointer().pressed && !panel.contains(ui.menu.pointer().at);
        return given == nullptr && !clicked_beside && !ui.menu.take(Verb::back);
    }

private:
    static Item draw_answer(const Ui& ui, Rect rect, const Answer& answer, bool explains) {
        if (!explains || answer.help.empty()) return ui.button(rect, answer.text);
        const Item item = ui.plate(rect);
        const bool stacked = rect.height > Ui::row_height;
        const Color faint = item.focused ? ui.theme().text : ui.theme().faint_text;
        rect = rect.inset(0.7F, 0.05F);
        ui.canvas.text(stacked ? rect.take_top(1.5F) : rect.take_left(rect.width * 0.3F, 0.5F), answer.text,
                       {1, no_color, stacked ? Align::centre : Align::left});
        ui.canvas.text(rect, answer.help, {0.85F, faint, stacked ? Align::centre : Align::right});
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
    const Rect panel = Rect::around(ui.stage.centre(), std::min(width, ui.stage.width - 0.8F),
                                    std::min(height, ui.stage.height - 0.8F));
    // Both are opaque enough to read on, also in a theme that lets the game show through.
    Color veil = ui.theme().backdrop;
    Color plate = ui.theme().panel;
    veil.a = 200;
    plate.a = 255;
    ui.canvas.box(ui.stage, veil, 0);
    ui.canvas.box(panel, plate, 0.6F);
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

void ask_about(const Ui& ui, const Conflict& conflict, const std::function<Errors(Ui&, Resolution)>& settle) {
    std::string others;
    for (const Slot& other : conflict.others) add_to_list(others, ui.controls.label(other));
    if (conflict.choices.empty()) {
        ui.report({conflict.why});
        return;
    }

    std::string moves;
    for (const Conflict::Move& move : conflict.moves)
        moves +=
            (moves.empty() ? "" : " ") + ui.say("conflict.swap.help", {ui.controls.label(move.slot), move.prompt.text});

    std::vector<Answer> answers;
    for (const Resolution choice : conflict.choices) {
        const bool swaps = choice == Resolution::swap;
        const std::string key = swaps                           ? "conflict.swap"
                                : choice == Resolution::replace ? "conflict.replace"
                                                                : "conflict.keep_both";
        answers.push_back({ui.say(key), [settle, choice](Ui& then) { then.report(settle(then, choice)); },
                           swaps ? moves : ui.say(key + ".help", {others})});
    }
    answers.push_back(
        {ui.say("screen.cancel"), {}, conflict.why.reason.empty() ? "" : ui.controls.dictionary().text(conflict.why)});
    const Prompt wanted = ui.controls.prompt_for_control(conflict.control);
    ui.requests.dialog = question(ui.say("conflict.title", {wanted.text, others}), std::move(answers), wanted);
}

void draw_axis(const Ui& ui, Rect bar, const AxisSweep& axis) {
    const auto place = [&](float level) { return bar.x + (bar.width * (std::clamp(level, -1.0F, 1.0F) + 1) / 2); };
    ui.canvas.box(bar, ui.theme().outline, 1);
    ui.canvas.box({place(axis.low), bar.y, place(axis.high) - place(axis.low), bar.height}, ui.theme().accent, 1);
    ui.canvas.disc({place(axis.now), bar.centre().y}, bar.height * 1.3F, ui.theme().active);
}

void draw_capture(const Ui& ui, const Slot& slot, Time timeout, bool by_finger) {
    const bool keyboard = slot.device == "keyboard";
    const ActionType type = action_named(ui.controls, slot.action).type;
    const bool moves =
        slot.side == Side::x || slot.side == Side::y || (slot.side == Side::whole && type != ActionType::button);

    Rect inside = draw_panel(ui, 30, 16);
    const TextStyle faint{0.95F, ui.theme().faint_text, Align::centre};
    ui.requests.focused = ui.controls.capture_hint() + " " + ui.controls.label(slot);
    ui.canvas.text(inside.take_top(2), ui.controls.capture_hint(), faint);
    ui.canvas.text(inside.take_top(2.6F, 0.3F), ui.controls.label(slot), {1.7F, no_color, Align::centre});

    const Rect clock = inside.take_top(4, 0.6F);
    const AxisSweep* sweep = ui.controls.sweep();
    if (sweep != nullptr) {
        draw_axis(ui, Rect::around(clock.centre(), clock.width - 3, 0.5F), *sweep);
    } else {
        const double left = to_seconds(ui.controls.time_left());
        ui.canvas.ring(clock.centre(), 1.7F, ui.theme().control, 0.25F);
        ui.canvas.arc(clock.centre(), 1.7F, 0, static_cast<float>(left / to_seconds(timeout)), ui.theme().accent,
                      0.25F);
        ui.canvas.text(clock, std::to_string(std::lround(std::ceil(left))), {1.5F, no_color, Align::centre});
    }

    const Rect advice = inside.take_top(2.4F);
    if (const Error* refusal = ui.controls.refusal()) {
        const std::string why = ui.controls.dictionary().text(*refusal);
        ui.canvas.text(advice, why, {1, ui.theme().warning, Align::centre});
        ui.requests.focused = why + " " + ui.requests.focused;
    } else if (!moves && sweep == nullptr) {
        ui.canvas.text(advice, ui.say(keyboard ? "capture.key_chord" : "capture.button_chord"), faint);
    }
    // A pad's own buttons are all there to be captured.
    const bool on_pad = ui.controls.prompt_device() == "pad";
    const std::string way_out = ui.controls.prompt_for_control(on_pad ? "pad.cancel" : "key.escape").text;
    ui.canvas.text(inside.take_bottom(2),
                   ui.say(by_finger                        ? "capture.cancel_by_touch"
                          : on_pad && slot.device == "pad" ? "capture.cancel_by_waiting"
                                                           : "capture.cancel",
                          {way_out}),
                   faint);
}

}  // namespace tiller::ui::detail
