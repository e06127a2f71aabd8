#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "pages.hpp"
#include "tiller/ui/rows.hpp"

namespace tiller::ui {
namespace detail {
namespace {

/// Lays out one of the game's rows with `row`, which gives whether it changed.
template <class Row>
bool own_row(const Ui& ui, std::string_view label, Row row) {
    const bool focused = ui.menu.focus() == ui.menu.next_number();
    const bool changed = row(ui.say(label));
    if (focused) ui.requests.help = ui.controls.dictionary().title(std::string{label} + ".help", "");
    ui.requests.own_row_changed |= changed;
    return changed;
}

/// With as many decimals as `step` needs, up to two.
std::string spell_step(const Ui& ui, float value, float step) {
    const long hundredths = std::labs(std::lround(value * 100));
    const long step_hundredths = std::lround(step * 100);
    const std::size_t decimals = step_hundredths % 10 != 0 || step_hundredths == 0 ? 2
                                 : step_hundredths % 100 != 0                      ? 1
                                                                                   : 0;
    std::string text = (value < 0 && hundredths > 0 ? "-" : "") + std::to_string(hundredths / 100);
    if (decimals > 0) text += ui.say("number.point") + std::to_string(100 + (hundredths % 100)).substr(1, decimals);
    return text;
}

class OwnPage final : public Page {
public:
    void draw(Ui& ui, Rect body) override {
        ui.menu.begin_list(ui.canvas, Rect::around(body.centre(), std::min(body.width, 36.0F), body.height), scroll_);
        ui.draw_own_rows();
        ui.menu.end_list(ui.canvas);
    }

private:
    Scroll scroll_;
};

}  // namespace

std::unique_ptr<Page> own_page() {
    return std::make_unique<OwnPage>();
}

}  // namespace detail

void Rows::heading(std::string_view label) {
    ui_.heading(ui_.say(label));
}

bool Rows::button(std::string_view label) {
    bool chosen = false;
    detail::own_row(ui_, label, [&](const std::string& text) {
        chosen = ui_.button(ui_.row(), text).chosen();
        return false;
    });
    return chosen;
}

bool Rows::toggle(std::string_view label, bool& on) {
    return detail::own_row(ui_, label, [&](const std::string& text) { return ui_.toggle(ui_.row(), text, on); });
}

bool Rows::slider(std::string_view label, float& value, float min, float max, float step) {
    if (!(max > min) || !(step > 0)) tiller::detail::fail("a slider's max must be above its min, and its step above 0");
    const auto rounded = [&](double number) { return std::clamp<double>(std::round(number / step) * step, min, max); };
    const detail::Slider slider{
        .place = [&](double number) { return static_cast<float>((number - min) / (max - min)); },
        .at = [&](float place) { return rounded(min + ((max - min) * place)); },
        .stepped = [&](double number, int way, bool /*hurried*/) { return rounded(number + (way * double{step})); },
        .spell =
            [&](double number) {
                return min >= 0 && max <= 1 ? ui_.say("unit.percent", {std::to_string(std::lround(number * 100))})
                                            : detail::spell_step(ui_, static_cast<float>(number), step);
            }};
    return detail::own_row(ui_, label, [&](const std::string& text) {
        const float before = value;
        value = static_cast<float>(ui_.slider(ui_.row(), text, slider, value));
        return value != before;
    });
}

bool Rows::choice(std::string_view label, int& index, std::initializer_list<std::string_view> choices) {
    if (choices.size() == 0) tiller::detail::fail("give Rows::choice one choice at least");
    std::vector<std::string> names;
    for (const std::string_view choice : choices) names.push_back(ui_.say(choice));
    return detail::own_row(ui_, label, [&](const std::string& text) {
        auto chosen = static_cast<std::size_t>(std::clamp(index, 0, static_cast<int>(names.size()) - 1));
        if (!ui_.chooser(ui_.row(), text, names, chosen)) return false;
        index = static_cast<int>(chosen);
        return true;
    });
}

}  // namespace tiller::ui
