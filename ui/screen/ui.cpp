#include "ui.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tiller::ui::detail {
namespace {

constexpr float padding = 0.6F;
constexpr float label_share = 0.42F;

/// How a number's range lies along a slider, and how its value reads.
class Scale {
public:
    explicit Scale(const FieldOptions& options) : options_(options) {}

    [[nodiscard]] float place(double value) const {
        return static_cast<float>(
            std::clamp((warp(value) - warp(options_.min)) / (warp(options_.max) - warp(options_.min)), 0.0, 1.0));
    }

    [[nodiscard]] double at(float place) const {
        const double warped =
            std::lerp(warp(options_.min), warp(options_.max), static_cast<double>(std::clamp(place, 0.0F, 1.0F)));
        const double value = is_percentage() ? warped : std::exp(warped);
        return rounded(value, step_at(value));
    }

    /// A held key hurries.
    [[nodiscard]] double stepped(double value, double sign, bool hurried) const {
        const double step = step_at(value * (1 + (sign * 0.001))) * (is_percentage() && hurried ? 4 : 1);
        return rounded(value + (sign * step), step);
    }

    [[nodiscard]] std::string spell(const Ui& ui, double value) const {
        const long hundredths = std::lround(value * 100);
        if (is_percentage()) return ui.say("unit.percent", {std::to_string(hundredths)});
        std::string number = std::to_string(hundredths / 100);
        if (options_.min < 1) number += ui.say("number.point") + std::to_string(100 + (hundredths % 100)).substr(1);
        return options_.unit.empty() ? number : ui.say("unit." + std::string{options_.unit}, {number});
    }

private:
    // Shares of a whole are spread evenly. Factors and times are felt as ratios.
    [[nodiscard]] bool is_percentage() const { return options_.max <= 1; }
    [[nodiscard]] double warp(double value) const { return is_percentage() ? value : std::log(value); }

    [[nodiscard]] double step_at(double value) const {
        if (is_percentage()) return 0.01;
        const double decade = std::pow(10.0, std::floor(std::log10(std::max(value, options_.min))));
        return std::max(0.05, decade * (value < 2 * decade ? 0.05 : value < 5 * decade ? 0.1 : 0.5));
    }

    [[nodiscard]] double rounded(double value, double step) const {
        return std::clamp(std::round(value / step) * step, options_.min, options_.max);
    }

    const FieldOptions& options_;
};

/// Draws the label of a row, and gives the room that is left for its value.
Rect labelled(const Ui& ui, Rect rect, std::string_view label, float share = label_share) {
    rect = rect.inset(padding, 0);
    if (!label.empty()) ui.canvas.text(rect.take_left(rect.width * share, 0.3F), label, {0.95F});
    return rect;
}

bool is_sideways(const Item& item) {
    return item.command.verb == Verb::left || item.command.verb == Verb::right;
}

double flag_row(const Ui& ui, Rect rect, std::string_view label, bool on) {
    ui.toggle(rect, label, on);
    return on ? 1 : 0;
}

double number_row(const Ui& ui, Rect rect, std::string_view label, const Value& field) {
    const Scale scale{field.options()};
    return ui.slider(rect, label,
                     {[&](double value) { return scale.place(value); }, [&](float place) { return scale.at(place); },
                      [&](double value, int way, bool hurried) { return scale.stepped(value, way, hurried); },
                      [&](double value) { return scale.spell(ui, value); }},
                     field.number());
}

double choice_row(const Ui& ui, Rect rect, std::string_view label, const Value& field) {
    std::vector<std::string> names;
    for (const std::string_view choice : field.type().choices) {
        names.push_back(ui.controls.dictionary().title(label_key(field.type(), choice), choice));
    }
    auto index = static_cast<std::size_t>(field.number());
    ui.chooser(rect, label, names, index);
    return static_cast<double>(index);
}

}  // namespace

void Ui::heading(std::string_view text) const {
    Rect rect = menu.row(row_height).inset(padding, 0);
    canvas.text(rect.take_bottom(1.6F), text, {0.9F, theme().accent});
}

void Ui::draw_own_rows() const {
    Rows rows{*this};
    for (const OwnRows& add : own_rows) add(rows);
}

void Ui::announce(const Item& item, std::string_view label, std::string_view value) const {
    if (!item.focused) return;
    requests.focused = label.empty() || value.empty() ? std::string{label}.append(value)
                                                      : std::string{label}.append(", ").append(value);
}

bool Ui::toggle(Rect rect, std::string_view label, bool& on) const {
    const Item item = plate(rect, false, true);
    const bool changed = item.chosen() || is_sideways(item);
    if (changed) on = !on;
    Rect value = labelled(*this, rect, label, 1 - (6 / rect.width));
    const Rect track = value.take_right(2.1F, 0.4F).inset(0, (rect.height - 1.1F) / 2);
    const std::string state = say(on ? "flag.on" : "flag.off");
    canvas.box(track, on ? theme().accent : theme().outline, 1);
    canvas.disc({on ? track.right() - 0.55F : track.x + 0.55F, track.centre().y}, 0.42F, theme().text);
    canvas.text(value, state, {0.85F, theme().faint_text, Align::right});
    announce(item, label, state);
    return changed;
}

double Ui::slider(Rect rect, std::string_view label, const Slider& scale, double value) const {
    const Item item = plate(rect, false, true);
    Rect room = labelled(*this, rect, label);
    const Rect reading = room.take_right(3.2F, 0.3F);
    const Rect track = room.inset(0.4F, (rect.height - 0.26F) / 2);

    const bool on_track = menu.pressed_at().x >= room.x && menu.pressed_at().x <= room.right();
    if (on_track && ((item.held && menu.slides()) || item.clicked))
        value = scale.at(std::clamp((menu.pointer().at.x - track.x) / track.width, 0.0F, 1.0F));
    if (is_sideways(item))
        value = scale.stepped(value, item.command.verb == Verb::right ? 1 : -1, item.command.repeats > 8);

    const float filled = track.width * std::clamp(scale.place(value), 0.0F, 1.0F);
    const std::string spelled = scale.spell(value);
    canvas.box(track, theme().outline, 1);
    canvas.box({track.x, track.y, filled, track.height}, theme().accent, 1);
    canvas.disc({track.x + filled, track.centre().y}, item.focused ? 0.48F : 0.4F, theme().text);
    canvas.text(reading, spelled, {0.85F, no_color, Align::right});
    announce(item, label, spelled);
    return value;
}

Item Ui::plate(Rect rect, bool selected, bool adjustable) const {
    const Item item = menu.item(rect, adjustable);
    const float tint = (selected ? 0.22F : 0) + (item.focused ? 0.16F : 0) + (item.held ? 0.08F : 0);
    canvas.box(rect, mix(theme().control, theme().accent, tint));
    if (item.focused) canvas.frame(rect, theme().accent, 0.3F, 0.1F);
    return item;
}

Item Ui::button(Rect rect, std::string_view text, bool selected) const {
    const Item item = plate(rect, selected);
    canvas.text(rect.inset(0.4F, 0.05F), text, {0.95F, no_color, Align::centre});
    announce(item, text);
    return item;
}

bool Ui::chooser(Rect rect, std::string_view label, std::span<const std::string> names, std::size_t& index) const {
    const Item item = plate(rect, false, true);
    Rect value = labelled(*this, rect, label);
    const Rect previous = value.take_left(1);
    canvas.arrow(previous.centre(), {-1, 0}, 0.55F, theme().faint_text);
    canvas.arrow(value.take_right(1).centre(), {1, 0}, 0.55F, theme().faint_text);

    const bool changed = item.chosen() || is_sideways(item);
    const bool backwards = item.command.verb == Verb::left ||
                           (item.clicked && previous.inset(-value.width / 4, 0).contains(menu.pointer().at));
    if (changed) index = (index + (backwards ? names.size() - 1 : 1)) % names.size();
    canvas.text(value, names[index], {0.95F, no_color, Align::centre});
    announce(item, label, names[index]);
    return changed;
}

bool Ui::field_rows(const MutableValue& record) const {
    const Dictionary& words = controls.dictionary();
    bool changed = false;
    for (std::size_t i = 0; i < record.size(); ++i) {
        const bool optional = record[i].kind() == TypeKind::optional;
        if (optional && record[i].size() == 0) continue;
        const MutableValue field = optional ? record[i][0] : record[i];
        const TypeKind kind = field.kind();
        if (kind != TypeKind::flag && kind != TypeKind::number && kind != TypeKind::choice) continue;

        const std::string key = label_key(record.type(), record.type().fields[i].name);
        const std::string label = words.title(key, record.type().fields[i].name);
        const std::size_t number = menu.next_number();
        const double value = kind == TypeKind::flag     ? flag_row(*this, row(), label, field.number() != 0)
                             : kind == TypeKind::number ? number_row(*this, row(), label, field)
                                                        : choice_row(*this, row(), label, field);
        if (menu.focus() == number) requests.help = words.title(key + ".help", "");
        changed |= value != field.number();
        field.set_number(value);
    }
    return changed;
}

void Ui::refuse(std::string why) const {
    requests.notice = std::move(why);
    requests.refused = true;
}

void Ui::report(const Errors& errors) const {
    if (!errors.empty()) refuse(controls.dictionary().text(errors.front()));
}

}  // namespace tiller::ui::detail
