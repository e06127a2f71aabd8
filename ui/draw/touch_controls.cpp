#include "tiller/ui/touch_controls.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "canvas.hpp"
#include "tiller/shape/math.hpp"

namespace tiller::ui {
namespace detail {
namespace {

/// `touch.NAME` and what follows it, without allocating.
class TouchId {
public:
    TouchId(std::string_view name, std::string_view ending = {}) {
        for (const std::string_view part : {std::string_view{"touch."}, name, ending})
            size_ += part.copy(letters_.data() + size_, letters_.size() - size_);
    }

    [[nodiscard]] std::string_view view() const { return {letters_.data(), size_}; }

private:
    std::array<char, 280> letters_{};
    std::size_t size_ = 0;
};

/// Gives false if the game has no such picture.
bool draw_art(Canvas& canvas, const TouchId& id, Vec2 centre, float radius, bool held) {
    const float aspect = canvas.image_aspect(id.view());
    if (aspect <= 0) return false;
    canvas.image(Rect::around(centre, 2 * radius * aspect, 2 * radius), id.view(), held ? 1 : 0.7F);
    return true;
}

void draw_plate(Canvas& canvas, Vec2 centre, float radius, Color fill) {
    canvas.disc(centre, radius, fill);
    canvas.ring(centre, radius, with_opacity(canvas.theme.text, 0.55F), 0.03F * radius);
}

void draw_touch_button(Canvas& canvas, const Dictionary& words, const TouchControl& button, Vec2 centre, bool held) {
    const TouchId id{button.name};
    if (draw_art(canvas, id, centre, button.radius, held)) return;
    const Theme& theme = canvas.theme;
    draw_plate(canvas, centre, button.radius, with_opacity(held ? theme.accent : theme.panel, held ? 0.8F : 0.5F));

    // As `Dictionary::title` would have it, which allocates.
    std::array<char, 64> title{};
    const std::size_t length = button.name.copy(title.data(), title.size());
    std::ranges::replace(title, '_', ' ');
    if (title[0] >= 'a' && title[0] <= 'z') title[0] = static_cast<char>(title[0] - 'a' + 'A');
    const auto entry = words.entries().find(id.view());
    canvas.text(Rect::around(centre, 1.7F * button.radius, 1.2F * button.radius),
                entry != words.entries().end() ? entry->second : std::string_view{title.data(), length},
                {0.52F * button.radius, held ? theme.panel : theme.text, Align::centre});
}

void draw_touch_stick(Canvas& canvas, const TouchControl& stick, Vec2 centre, const Contact* finger) {
    const Theme& theme = canvas.theme;
    const bool held = finger != nullptr;
    if (held) centre = canvas.from_window(finger->origin);
    const Vec2 lean =
        held ? clamp_length((canvas.from_window(finger->position) - centre) * (1 / stick.radius)) : Vec2{};
    const Vec2 knob = centre + (lean * stick.radius);
    if (!draw_art(canvas, {stick.name}, centre, stick.radius, held))
        draw_plate(canvas, centre, stick.radius, with_opacity(theme.panel, 0.4F));
    if (!draw_art(canvas, {stick.name, ".knob"}, knob, 0.45F * stick.radius, held))
        canvas.disc(knob, 0.45F * stick.radius, with_opacity(held ? theme.accent : theme.text, held ? 0.9F : 0.45F));
}

}  // namespace
}  // namespace detail

void draw_touch_controls(DrawList& list, const PlayerControls& controls, const Theme& theme) {
    const Input& input = controls.input();
    const Vec2 window = input.window_size();
    const float shorter = std::min(window.x, window.y);
    if (shorter <= 0 || input.device_in_use(controls.player()) != DeviceHandle::touch) return;

    detail::Canvas canvas{list, theme, {}, shorter};  // So that a radius needs no converting.
    const std::vector<TouchControl>& declared = input.profile(controls.player()).touch;
    const std::span<const Contact> fingers = input.contacts();
    for (std::size_t i = 0; i < declared.size(); ++i) {
        if (!input.touch_control_active(i)) continue;
        const auto holder = std::ranges::find(fingers, static_cast<int>(i), &Contact::control);
        const Contact* finger = holder != fingers.end() ? &*holder : nullptr;
        const Vec2 centre = canvas.from_window(declared[i].at * window);
        if (declared[i].type == TouchControlType::button) {
            detail::draw_touch_button(canvas, controls.dictionary(), declared[i], centre, finger != nullptr);
        } else {
            detail::draw_touch_stick(canvas, declared[i], centre, finger);
        }
    }
}

}  // namespace tiller::ui
