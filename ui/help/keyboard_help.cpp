#include <algorithm>
#include <array>
#include <cmath>
#include <sstream>

#include "draw/glyphs.hpp"
#include "legend.hpp"

namespace tiller::ui::detail {
namespace {

constexpr float keys_across = 18.25F;
constexpr float mouse_keys_across = 2.5F;
constexpr float function_row_gap = 0.15F;

// Each key's name, with its width in quarters of a key if that is not 4. A dot is a gap.
constexpr std::array key_rows{
    "escape . f1 f2 f3 f4 .:2 f5 f6 f7 f8 .:2 f9 f10 f11 f12 .:1 print_screen scroll_lock pause",
    "grave 1 2 3 4 5 6 7 8 9 0 minus equals backspace:8 .:1 insert home page_up",
    "tab:6 q w e r t y u i o p left_bracket right_bracket backslash:6 .:1 delete end page_down",
    "caps_lock:7 a s d f g h j k l semicolon apostrophe enter:9",
    "left_shift:9 z x c v b n m comma period slash right_shift:11 .:5 up",
    "left_ctrl:6 left_meta:5 left_alt:5 space:24 right_alt:5 right_meta:5 application:4 right_ctrl:6 .:1 left down "
    "right",
};

constexpr float label_size = 0.8F;
constexpr float cap_height = 0.72F;
constexpr float list_pitch = 1.9F;

struct Key {
    Rect rect;  ///< From the board's top left.
    Glyph glyph;
    const Meaning* meaning = nullptr;  ///< The one whose label is on it.
};

float key_size(float width) {
    return width / (keys_across + mouse_keys_across);
}

float board_height(float width) {
    return key_size(width) * (static_cast<float>(key_rows.size()) + function_row_gap);
}

Rect label_area(Rect key) {
    Rect face = key.inset(0.14F, 0.1F);
    face.take_top(cap_height);
    return face;
}

Key make_key(const HelpView& view, Rect rect, const std::string& name) {
    Key key{rect, view.controls.prompt_for_control(name).glyphs.front()};
    const auto alone = std::ranges::find_if(view.meanings, [&](const Meaning& meaning) {
        return meaning.prompt.glyphs.size() == 1 && involves(meaning.control(), key.glyph.control);
    });
    if (alone != view.meanings.end() && view.canvas.fits(label_area(rect), alone->label, label_size))
        key.meaning = &*alone;
    return key;
}

std::vector<Key> lay_out_keys(const HelpView& view, float width) {
    const float size = key_size(width);
    Rect board{0, 0, width, board_height(width)};
    std::vector<Key> keys;
    for (const char* names : key_rows) {
        Rect row = board.take_top(size, keys.empty() ? size * function_row_gap : 0);
        std::istringstream words{names};
        for (std::string word; words >> word;) {
            const std::size_t colon = word.find(':');
            const int quarters = colon == std::string::npos ? 4 : std::stoi(word.substr(colon + 1));
            const Rect rect = row.take_left(size * static_cast<float>(quarters) / 4).inset(0.08F, 0.08F);
            if (word.front() != '.') keys.push_back(make_key(view, rect, "key." + word.substr(0, colon)));
        }
    }
    return keys;
}

/// What the keys do not say in full: the mouse, chords, holds, long labels and keys beyond the picture.
std::vector<const Meaning*> listed_meanings(const HelpView& view, const std::vector<Key>& keys) {
    std::vector<const Meaning*> listed;
    for (const Meaning& meaning : view.meanings) {
        if (!meaning.prompt.how.empty() || std::ranges::count(keys, &meaning, &Key::meaning) == 0)
            listed.push_back(&meaning);
    }
    return listed;
}

std::size_t columns_for(std::size_t entries) {
    return entries <= 15 ? 3 : 4 + (entries / 36);
}

std::size_t lines_for(std::size_t entries) {
    return (entries + columns_for(entries) - 1) / columns_for(entries);
}

void draw_key(HelpView& view, Rect rect, const Key& key) {
    Canvas& canvas = view.canvas;
    const Theme& theme = canvas.theme;
    const Color fill = view.fill(key.glyph.control);
    const Color ink =
        fill == theme.active ? theme.backdrop : view.color(false, fill != no_color ? theme.text : theme.faint_text);
    view.hover(rect, key.glyph.control);
    canvas.box(rect, fill != no_color ? fill : theme.panel, 0.25F);

    const Rect cap = rect.inset(0.22F, 0.1F).take_top(cap_height);
    if (const Vec2 way = arrow_of(key.glyph.control); way != Vec2{}) {
        canvas.arrow({cap.x + 0.3F, cap.centre().y}, way, 0.5F, ink);
    } else if (canvas.fits(cap, key.glyph.text, 0.7F)) {
        canvas.text(cap, key.glyph.text, {0.7F, ink});
    }
    if (key.meaning != nullptr) canvas.text(label_area(rect), key.meaning->label, {label_size, ink, Align::centre});
}

void draw_mouse(HelpView& view, Rect area) {
    const auto part = [&](Rect rect, Control control, float rounding, Corners corners) {
        view.hover(rect, control);
        view.canvas.box(rect, view.fill(control) != no_color ? view.fill(control) : view.canvas.theme.panel, rounding,
                        corners);
    };
    Rect body = Rect::around(area.centre(), area.width * 0.72F, area.width * 1.2F);
    const Vec2 flank{body.x - 0.3F, body.centre().y};
    const float round = body.width * 0.45F;
    Rect buttons = body.take_top(body.height * 0.44F, 0.12F);
    const Vec2 wheel = buttons.centre();
    part(buttons.take_left((buttons.width / 2) - 0.06F, 0.12F), mouse::left, round, Corners::top_left);
    part(buttons, mouse::right, round, Corners::top_right);
    part(body, mouse::motion, round, Corners::bottom);
    view.canvas.box(Rect::around(wheel, 1.1F, 2), view.canvas.theme.backdrop, 1);
    const bool clicked = view.fill(mouse::middle) == view.canvas.theme.active;
    part(Rect::around(wheel, 0.8F, 1.7F), clicked || view.fill(mouse::wheel) == no_color ? mouse::middle : mouse::wheel,
         1, Corners::all);
    part(Rect::around(flank + Vec2{0, -0.5F}, 0.4F, 1.1F), mouse::forward, 0.2F, Corners::all);
    part(Rect::around(flank + Vec2{0, 0.8F}, 0.4F, 1.1F), mouse::back, 0.2F, Corners::all);
}

/// In columns, which get closer as there are more entries.
void draw_list(HelpView& view, Rect area, const std::vector<const Meaning*>& entries) {
    if (entries.empty()) return;
    const std::size_t lines = lines_for(entries.size());
    const float width = area.width / static_cast<float>(columns_for(entries.size()));
    const float height = std::min(list_pitch, area.height / static_cast<float>(lines));
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const std::size_t column = i / lines;
        const Rect rect{area.x + (width * static_cast<float>(column)),
                        area.y + (height * static_cast<float>(i % lines)), width - 0.6F, height};
        view.draw_entry(rect, *entries[i], Align::left);
    }
}

}  // namespace

float keyboard_help_height(const HelpView& view, float width) {
    const std::size_t lines = lines_for(listed_meanings(view, lay_out_keys(view, width)).size());
    return board_height(width) + 1 + (list_pitch * static_cast<float>(lines));
}

void draw_keyboard_help(HelpView& view, Rect area) {
    Rect board = area.take_top(board_height(area.width), 1);
    const std::vector<Key> keys = lay_out_keys(view, area.width);
    for (const Key& key : keys)
        draw_key(view, {board.x + key.rect.x, board.y + key.rect.y, key.rect.width, key.rect.height}, key);
    draw_mouse(view, board.take_right(key_size(area.width) * (mouse_keys_across - 0.3F)));
    draw_list(view, area, listed_meanings(view, keys));
}

}  // namespace tiller::ui::detail
