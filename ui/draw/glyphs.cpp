#include "tiller/ui/glyphs.hpp"

#include <algorithm>
#include <array>

#include "glyphs.hpp"

namespace tiller::ui {
namespace detail {
namespace {

// Sizes are shares of the glyph's height.
constexpr float lettering = 0.62F;
constexpr float glyph_gap = 0.14F;
constexpr float joiner_width = 0.6F;
constexpr float stroke = 0.06F;

constexpr std::array directions{Part::up, Part::down, Part::left, Part::right};

enum class Look : std::uint8_t { key, arrow_key, mouse, face, stick, dpad, shoulder, trigger, pill };

Look look_of(const Glyph& glyph) {
    const Control whole = glyph.control[Part::whole];
    if (whole.kind == DeviceKind::keyboard) return arrow_of(whole) == Vec2{} ? Look::key : Look::arrow_key;
    if (whole.kind == DeviceKind::mouse) return Look::mouse;
    if (is_face_button(whole)) return Look::face;
    if (whole == pad::dpad) return Look::dpad;
    if (whole == pad::left_shoulder || whole == pad::right_shoulder) return Look::shoulder;
    if (whole == pad::left_trigger || whole == pad::right_trigger) return Look::trigger;
    const bool stick = whole == pad::left_stick || whole == pad::right_stick;
    return stick || whole == pad::left_thumb || whole == pad::right_thumb ? Look::stick : Look::pill;
}

bool is_lettered(Look look) {
    return look == Look::key || look == Look::shoulder || look == Look::trigger || look == Look::pill;
}

float glyph_width(const Canvas& canvas, const Glyph& glyph, float height) {
    if (const float aspect = canvas.image_aspect(glyph.id); aspect > 0) return height * aspect;
    if (!is_lettered(look_of(glyph))) return height;
    return std::max(height, canvas.width(glyph.text, lettering * height) + (0.55F * height));
}

void draw_mouse(Canvas& canvas, Rect rect, Control control) {
    const float size = rect.height;
    const Color lit = canvas.theme.accent;
    const Control whole = control[Part::whole];
    const bool moves = whole == mouse::motion || whole == mouse::position;
    const float shrink = moves ? 0.6F : 1.0F;
    const Rect body = Rect::around(rect.centre(), 0.66F * size * shrink, 0.96F * size * shrink);
    const float round = body.width * 0.48F;
    const float waist = body.y + (body.height * 0.46F);

    canvas.box(body, canvas.theme.panel, round);
    if (whole == mouse::left || whole == mouse::right) {
        canvas.push_clip({whole == mouse::left ? body.x : body.centre().x, body.y, body.width / 2, waist - body.y});
        canvas.box(body, lit, round);
        canvas.pop_clip();
    }
    canvas.frame(body, canvas.theme.text, round, stroke * size * 0.7F);
    canvas.line({body.x, waist}, {body.right(), waist}, canvas.theme.text, stroke * size * 0.7F);
    canvas.line({body.centre().x, body.y}, {body.centre().x, waist}, canvas.theme.text, stroke * size * 0.7F);
    if (whole == mouse::middle || whole == mouse::wheel) {
        canvas.box(Rect::around({body.centre().x, body.y + (0.27F * size)}, 0.22F * size, 0.36F * size), lit, size);
    }
    if (whole == mouse::back || whole == mouse::forward) {
        const float y = waist + ((whole == mouse::back ? 0.2F : -0.1F) * size);
        canvas.box(Rect::around({body.x, y}, 0.2F * size, 0.28F * size), lit, size);
    }
    for (const Part direction : directions) {
        const Vec2 way = direction_on_canvas(direction);
        if (moves && includes(control.part, direction))
            canvas.arrow(rect.centre() + (way * (0.43F * size)), way, 0.2F * size, lit);
        if (!moves && control.part == direction)
            canvas.arrow({body.centre().x, waist + (0.25F * size)}, way, 0.28F * size, lit);
    }
}

void draw_stick(Canvas& canvas, Rect rect, const Glyph& glyph) {
    const Control control = glyph.control;
    const float size = rect.height;
    const Control whole = control[Part::whole];
    const bool click = whole == pad::left_thumb || whole == pad::right_thumb;
    const bool partial = control.part != Part::whole;
    if (!partial) canvas.ring(rect.centre(), 0.48F * size, canvas.theme.faint_text, stroke * size * 0.7F);
    canvas.disc(rect.centre(), (partial ? 0.3F : 0.36F) * size, click ? canvas.theme.accent : canvas.theme.text);
    canvas.text(rect,
                whole == pad::left_stick || whole == pad::left_thumb ? "L"
                : glyph.family == PadFamily::gamecube                ? "C"
                                                                     : "R",
                {0.54F * size, canvas.theme.panel, Align::centre});
    for (const Part direction : directions) {
        const Vec2 way = direction_on_canvas(direction);
        if (partial && includes(control.part, direction)) {
            canvas.arrow(rect.centre() + (way * (0.44F * size)), way, 0.24F * size, canvas.theme.accent);
        }
    }
}

void draw_dpad(Canvas& canvas, Rect rect, Part part) {
    const float arm = rect.height * 0.33F;
    for (const Part direction : directions) {
        const Color lit = part == Part::whole ? canvas.theme.text : canvas.theme.accent;
        canvas.box(Rect::around(rect.centre() + (direction_on_canvas(direction) * arm), arm, arm),
                   includes(part, direction) ? lit : canvas.theme.outline, arm * 0.2F);
    }
    canvas.box(Rect::around(rect.centre(), arm, arm), canvas.theme.outline, 0);
}

void draw_glyph(Canvas& canvas, Rect rect, const Glyph& glyph) {
    if (canvas.image_aspect(glyph.id) > 0) {
        canvas.image(rect, glyph.id);
        return;
    }
    const Theme& theme = canvas.theme;
    const float size = rect.height;
    const Color cap = mix(theme.text, theme.faint_text, 0.15F);
    const Look look = look_of(glyph);
    switch (look) {
        case Look::mouse: draw_mouse(canvas, rect, glyph.control); break;
        case Look::stick: draw_stick(canvas, rect, glyph); break;
        case Look::dpad: draw_dpad(canvas, rect, glyph.control.part); break;
        case Look::face:
            canvas.disc(rect.centre(), size / 2, theme.panel);
            canvas.ring(rect.centre(), size / 2, theme.faint_text, stroke * size * 0.7F);
            draw_face_mark(canvas, rect.centre(), size / 2, glyph);
            break;
        case Look::key:
        case Look::arrow_key:
            canvas.box(rect, mix(theme.faint_text, theme.panel, 0.25F), 0.2F * size);
            rect.take_bottom(0.09F * size);
            canvas.box(rect, cap, 0.2F * size);
            break;
        case Look::shoulder: canvas.box(rect.inset(0, 0.13F * size), cap, 0.2F * size); break;
        case Look::trigger: canvas.box(rect.inset(0, 0.04F * size), cap, 0.45F * size, Corners::top); break;
        case Look::pill: canvas.box(rect.inset(0, 0.08F * size), cap, size); break;
    }
    if (look == Look::arrow_key) canvas.arrow(rect.centre(), arrow_of(glyph.control), 0.42F * size, theme.panel);
    if (is_lettered(look)) canvas.text(rect, glyph.text, {lettering * size, theme.panel, Align::centre});
}

}  // namespace

void draw_padlock(Canvas& canvas, Vec2 centre) {
    const Color color = canvas.theme.faint_text;
    canvas.arc(centre + Vec2{0, -0.2F}, 0.22F, -0.32F, 0.32F, color, 0.1F);
    canvas.box(Rect::around(centre + Vec2{0, 0.18F}, 0.72F, 0.56F), color, 0.1F);
}

bool needs_words(const Prompt& prompt) {
    const Glyph& last = prompt.glyphs.back();
    const Look look = look_of(last);
    return look == Look::mouse || look == Look::stick || look == Look::dpad ||
           (look == Look::face && last.family == PadFamily::generic);
}

Vec2 direction_on_canvas(Part part) {
    if (part == Part::up || part == Part::down) return {0, part == Part::up ? -1.0F : 1.0F};
    if (part == Part::left || part == Part::right) return {part == Part::left ? -1.0F : 1.0F, 0};
    return {};
}

Vec2 arrow_of(Control key) {
    constexpr int first_arrow = 0x4F;
    constexpr std::array arrows{Part::right, Part::left, Part::down, Part::up};
    const bool is_arrow = key.kind == DeviceKind::keyboard && key.index >= first_arrow && key.index < first_arrow + 4;
    return is_arrow ? direction_on_canvas(arrows[key.index - first_arrow]) : Vec2{};
}

void draw_face_mark(Canvas& canvas, Vec2 centre, float radius, const Glyph& glyph, Color color) {
    // South, east, west and north.
    constexpr std::array places{Vec2{0, 1}, Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, -1}};
    constexpr Color green = Color{110, 214, 120};
    constexpr Color red = Color{255, 112, 112};
    constexpr Color blue = Color{116, 176, 255};
    constexpr std::array xbox{green, red, blue, Color{255, 208, 84}};
    constexpr std::array playstation{blue, red, Color{240, 150, 220}, Color{92, 216, 188}};

    const std::size_t button = glyph.control.index;
    constexpr Color grey{214, 216, 222};
    constexpr std::array gamecube{Color{84, 210, 184}, grey, red, grey};
    const PadFamily base = base_family(glyph.family);
    if (color == no_color) {
        // The Deck's buttons and a DualSense's have no colours.
        color = glyph.family == PadFamily::steam_deck || glyph.family == PadFamily::ps5 ? canvas.theme.text
                : glyph.family == PadFamily::gamecube                                   ? gamecube[button]
                : base == PadFamily::xbox                                               ? xbox[button]
                : base == PadFamily::playstation                                        ? playstation[button]
                                                                                        : canvas.theme.text;
    }

    const float reach = radius * 0.44F;
    const float thickness = radius * 0.15F;
    const auto at = [&](float x, float y) { return centre + (Vec2{x, y} * reach); };
    if (glyph.family == PadFamily::generic) {
        for (std::size_t i = 0; i < places.size(); ++i) {
            canvas.disc(centre + (places[i] * (radius * 0.5F)), radius * (i == button ? 0.28F : 0.17F),
                        i == button ? color : with_opacity(color, 0.35F));
        }
    } else if (glyph.family == PadFamily::joycon_left) {
        canvas.arrow(centre, places[button], radius * 0.95F, color);
    } else if (base != PadFamily::playstation) {
        canvas.text(Rect::around(centre, 2 * radius, 2 * radius), glyph.text, {radius * 1.4F, color, Align::centre});
    } else if (glyph.control == pad::south) {
        canvas.line(at(-1, -1), at(1, 1), color, thickness);
        canvas.line(at(-1, 1), at(1, -1), color, thickness);
    } else if (glyph.control == pad::east) {
        canvas.ring(centre, reach * 1.2F, color, thickness);
    } else if (glyph.control == pad::west) {
        canvas.path(std::array{at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)}, color, thickness, true);
    } else {
        canvas.path(std::array{at(0, -1.2F), at(1.1F, 0.75F), at(-1.1F, 0.75F)}, color, thickness, true);
    }
}

float glyphs_width(const Canvas& canvas, const Prompt& prompt, float height) {
    float width = 0;
    for (const Glyph& glyph : prompt.glyphs) {
        if (width > 0) width += (glyph.joiner.empty() ? glyph_gap : joiner_width) * height;
        width += glyph_width(canvas, glyph, height);
    }
    return width;
}

Rect draw_glyphs(Canvas& canvas, Rect rect, const Prompt& prompt, Align align) {
    if (!canvas.shows(rect)) return {};
    float height = rect.height;
    while (height > rect.height / 3 && glyphs_width(canvas, prompt, height) > rect.width) height *= 0.94F;
    const float width = glyphs_width(canvas, prompt, height);
    const Rect used{rect.x + ((rect.width - width) * static_cast<float>(align) / 2), rect.centre().y - (height / 2),
                    width, height};

    Rect rest = used;
    for (const Glyph& glyph : prompt.glyphs) {
        if (&glyph != &prompt.glyphs.front()) {
            const Rect between = rest.take_left((glyph.joiner.empty() ? glyph_gap : joiner_width) * height);
            canvas.text(between, glyph.joiner, {lettering * height, canvas.theme.faint_text, Align::centre});
        }
        draw_glyph(canvas, rest.take_left(glyph_width(canvas, glyph, height)), glyph);
    }
    return used;
}

void draw_prompt(Canvas& canvas, Rect rect, const Prompt& prompt) {
    if (prompt.glyphs.empty()) return;
    const float size = lettering * rect.height;
    for (const std::string& text : {needs_words(prompt) ? prompt.text : "", prompt.how}) {
        if (text.empty()) continue;
        const float pictures = glyphs_width(canvas, prompt, rect.height) + (0.3F * rect.height);
        const float words = std::min(canvas.width(text, size), rect.width - pictures);
        if (words > 0 && canvas.fits({0, 0, words, rect.height}, text, size)) {
            rect = Rect::around(rect.centre(), pictures + words, rect.height);
            const bool leads = text == prompt.how;
            canvas.text(leads ? rect.take_left(words) : rect.take_right(words), text, {size});
            draw_glyphs(canvas, rect, prompt, leads ? Align::right : Align::left);
            return;
        }
    }
    draw_glyphs(canvas, rect, prompt, Align::centre);
}

}  // namespace detail

float draw_glyphs(DrawList& list, Vec2 corner, float height, const Prompt& prompt, const Theme& theme) {
    detail::Canvas canvas{list, theme, corner, height};
    const float width = detail::glyphs_width(canvas, prompt, 1);
    detail::draw_glyphs(canvas, {0, 0, width, 1}, prompt);
    return width * height;
}

float draw_text(DrawList& list, Vec2 corner, float size, std::span<const Prompt> runs, const Theme& theme) {
    constexpr float glyph_height = 1.35F;
    detail::Canvas canvas{list, theme, corner, size};
    float x = 0;
    for (const Prompt& run : runs) {
        const float width =
            run.glyphs.empty() ? canvas.width(run.text) : detail::glyphs_width(canvas, run, glyph_height);
        if (run.glyphs.empty()) canvas.text({x, 0, width, 1}, run.text);
        detail::draw_glyphs(canvas, {x, (1 - glyph_height) / 2, width, glyph_height}, run);
        x += width;
    }
    return x * size;
}

float glyphs_width(const Metrics& metrics, float height, const Prompt& prompt) {
    DrawList unused{metrics};
    const Theme theme;
    return detail::glyphs_width({unused, theme, {}, height}, prompt, 1) * height;
}

}  // namespace tiller::ui
