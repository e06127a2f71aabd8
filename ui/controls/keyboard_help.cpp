#include <algorithm>
#include <array>
#include <cmath>
#include <sstream>

#include "glyphs.hpp"
#include "legend.hpp"

namespace tiller::imgui::detail {
namespace {

constexpr float keys_across = 18.25F;
constexpr float mouse_keys_across = 2.5F;
constexpr float function_row_gap = 0.15F;

// Each key's name, with its width in quarters of a key if that is not 4. A dot is a gap.
constexpr std::array rows{
    "escape . f1 f2 f3 f4 .:2 f5 f6 f7 f8 .:2 f9 f10 f11 f12 .:1 print_screen scroll_lock pause",
    "grave 1 2 3 4 5 6 7 8 9 0 minus equals backspace:8 .:1 insert home page_up",
    "tab:6 q w e r t y u i o p left_bracket right_bracket backslash:6 .:1 delete end page_down",
    "caps_lock:7 a s d f g h j k l semicolon apostrophe enter:9",
    "left_shift:9 z x c v b n m comma period slash right_shift:11 .:5 up",
    "left_ctrl:6 left_meta:5 left_alt:5 space:24 right_alt:5 right_meta:5 application:4 right_ctrl:6 .:1 left down "
    "right",
};

/// Draws one key, and notes the meaning that it has room to show in full, if any.
void draw_key(HelpView& view, Rect rect, const std::string& name, std::vector<const Meaning*>& shown) {
    Canvas& canvas = view.canvas;
    const Theme& theme = canvas.theme;
    const Glyph glyph = view.controls.prompt(name).glyphs.front();
    const ImU32 fill = view.fill(glyph.control);
    const ImU32 ink =
        fill == theme.active ? theme.backdrop : view.colour(false, fill != 0 ? theme.text : theme.outline);
    view.hover(rect, glyph.control);
    canvas.box(rect, fill != 0 ? fill : theme.panel, 0.25F);

    Rect face = rect.inset(0.14F, 0.1F);
    const Rect cap = face.take_top(0.72F).inset(0.08F, 0);
    if (const Vec2 way = arrow_of(glyph.control); way != Vec2{}) {
        canvas.arrow({cap.x + 0.3F, cap.centre().y}, way, 0.5F, ink);
    } else if (canvas.fits(cap, glyph.text, 0.66F)) {
        canvas.text(cap, glyph.text, {0.66F, fill != 0 ? ink : view.colour(false, theme.faint_text)});
    }

    const auto plain = std::ranges::find_if(view.meanings, [&](const Meaning& meaning) {
        return meaning.prompt.glyphs.size() == 1 && !has_trigger(meaning.prompt) &&
               involves(meaning.control(), glyph.control);
    });
    if (plain == view.meanings.end() || !canvas.fits(face, plain->label, 0.8F)) return;
    canvas.text(face, plain->label, {0.8F, ink, Align::centre});
    shown.push_back(&*plain);
}

void draw_mouse(HelpView& view, Rect area) {
    const auto part = [&](Rect rect, Control control, float rounding, ImDrawFlags corners) {
        view.hover(rect, control);
        view.canvas.box(rect, view.fill(control) != 0 ? view.fill(control) : view.canvas.theme.panel, rounding,
                        corners);
    };
    Rect body = Rect::around(area.centre(), area.width * 0.72F, area.width * 1.2F);
    const Vec2 flank{body.x - 0.3F, body.centre().y};
    const float round = body.width * 0.45F;
    Rect buttons = body.take_top(body.height * 0.44F, 0.12F);
    const Vec2 wheel = buttons.centre();
    part(buttons.take_left((buttons.width / 2) - 0.06F, 0.12F), mouse::left, round, ImDrawFlags_RoundCornersTopLeft);
    part(buttons, mouse::right, round, ImDrawFlags_RoundCornersTopRight);
    part(body, mouse::motion, round, ImDrawFlags_RoundCornersBottom);
    view.canvas.box(Rect::around(wheel, 1.1F, 2), view.canvas.theme.backdrop, 1);
    const bool clicked = view.fill(mouse::middle) == view.canvas.theme.active;
    part(Rect::around(wheel, 0.8F, 1.7F), clicked || view.fill(mouse::wheel) == 0 ? mouse::middle : mouse::wheel, 1, 0);
    part(Rect::around(flank + Vec2{0, -0.5F}, 0.4F, 1.1F), mouse::forward, 0.2F, 0);
    part(Rect::around(flank + Vec2{0, 0.8F}, 0.4F, 1.1F), mouse::back, 0.2F, 0);
}

/// In columns, which get closer as there are more entries.
void draw_list(HelpView& view, Rect area, const std::vector<const Meaning*>& entries) {
    const std::size_t columns = entries.size() <= 15 ? 3 : 4 + (entries.size() / 36);
    const std::size_t lines = std::max<std::size_t>(1, (entries.size() + columns - 1) / columns);
    const float width = area.width / static_cast<float>(columns);
    const float height = std::min(1.9F, area.height / static_cast<float>(lines));
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const std::size_t column = i / lines;
        const Rect rect{area.x + (width * static_cast<float>(column)),
                        area.y + (height * static_cast<float>(i % lines)), width - 0.6F, height};
        view.draw_entry(rect, *entries[i], Align::left);
    }
}

}  // namespace

void draw_keyboard_help(HelpView& view, Rect area) {
    const float key = area.width / (keys_across + mouse_keys_across);
    Rect board = area.take_top(key * (static_cast<float>(rows.size()) + function_row_gap), 1);
    draw_mouse(view, board.take_right(key * (mouse_keys_across - 0.3F)));

    std::vector<const Meaning*> shown;
    for (const char* names : rows) {
        Rect row = board.take_top(key, names == rows.front() ? key * function_row_gap : 0);
        std::istringstream words{names};
        for (std::string word; words >> word;) {
            const std::size_t colon = word.find(':');
            const int quarters = colon == std::string::npos ? 4 : std::stoi(word.substr(colon + 1));
            const Rect rect = row.take_left(key * static_cast<float>(quarters) / 4).inset(0.08F, 0.08F);
            if (word.front() != '.') draw_key(view, rect, "key." + word.substr(0, colon), shown);
        }
    }

    std::vector<const Meaning*> others;
    for (const Meaning& meaning : view.meanings) {
        if (std::ranges::count(shown, &meaning) == 0) others.push_back(&meaning);
    }
    draw_list(view, area, others);
}

}  // namespace tiller::imgui::detail
