#include "canvas.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <string>

#include "tiller/detail/utf8.hpp"

namespace tiller::ui::detail {
namespace {

constexpr std::array shrink_steps{1.0F, 0.9F, 0.8F, 0.7F};
constexpr float turn = 2 * std::numbers::pi_v<float>;
constexpr std::string_view ellipsis = "...";

bool is_control_character(char byte) {
    return static_cast<unsigned char>(byte) < 0x20;
}

}  // namespace

Color mix(Color from, Color to, float share) {
    const auto part = [share](std::uint8_t a, std::uint8_t b) {
        return static_cast<std::uint8_t>(std::lround(static_cast<float>(a) + (static_cast<float>(b - a) * share)));
    };
    return {part(from.r, to.r), part(from.g, to.g), part(from.b, to.b), part(from.a, to.a)};
}

Color with_opacity(Color color, float opacity) {
    return mix({color.r, color.g, color.b, 0}, color, opacity);
}

void Canvas::Outline::add_arc(Vec2 centre, float radius, float from, float to) {
    // Enough sides to stay within about a tenth of a window coordinate of the circle.
    const float in_a_turn = std::clamp(7 * std::sqrt(std::max(0.0F, radius)), 8.0F, 96.0F);
    const int sides = std::max(1, static_cast<int>(std::ceil(in_a_turn * std::min(1.0F, to - from))));
    for (int i = 0; i <= sides; ++i) {
        const float angle = turn * (from + ((to - from) * static_cast<float>(i) / static_cast<float>(sides)));
        const Vec2 point{centre.x + (radius * std::sin(angle)), centre.y - (radius * std::cos(angle))};
        const auto repeats = [&](Vec2 other) {
            return std::fabs(other.x - point.x) + std::fabs(other.y - point.y) < 0.01F;
        };
        if (count == 0 || (!repeats(points[count - 1]) && !repeats(points[0]))) points[count++] = point;
    }
}

void Canvas::Outline::add_box(Rect rect, float radius, Corners corners) {
    radius = std::max(0.0F, std::min({radius, rect.width / 2, rect.height / 2}));
    constexpr std::array outwards{Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}};
    for (std::size_t i = 0; i < outwards.size(); ++i) {
        const float round = ((static_cast<unsigned>(corners) >> i) & 1U) != 0 ? radius : 0;
        const Vec2 reach{(rect.width / 2) - round, (rect.height / 2) - round};
        const float quarter = static_cast<float>(i) / 4;
        add_arc(rect.centre() + (outwards[i] * reach), round, quarter - 0.25F, quarter);
    }
}

Canvas::Outline& Canvas::new_outline() {
    outline_.count = 0;
    return outline_;
}

Rect Canvas::snapped(Rect rect) const {
    const Vec2 first = to_window({rect.x, rect.y});
    const Vec2 last = to_window({rect.right(), rect.bottom()});
    return {std::round(first.x), std::round(first.y), std::round(last.x) - std::round(first.x),
            std::round(last.y) - std::round(first.y)};
}

float Canvas::font_size(float size) const {
    return std::max(1.0F, std::round(size * unit_));  // Painters keep a font for each size.
}

float Canvas::stroke(float thickness) const {
    return std::max(1.0F, thickness * unit_);
}

void Canvas::box(Rect rect, Color color, float rounding, Corners corners) {
    const Rect place = snapped(rect);
    if (place.width <= 0 || place.height <= 0 || !shows(rect)) return;
    new_outline().add_box(place, rounding * unit_, corners);
    list_.add(Fill{outline_.all(), color});
}

void Canvas::frame(Rect rect, Color color, float rounding, float thickness) {
    if (!shows(rect)) return;
    const float whole = std::round(stroke(thickness));
    new_outline().add_box(snapped(rect).inset(whole / 2, whole / 2), (rounding * unit_) - (whole / 2), Corners::all);
    list_.add(Stroke{outline_.all(), color, whole, true});
}

void Canvas::disc(Vec2 centre, float radius, Color color) {
    if (radius <= 0 || !shows(Rect::around(centre, 2 * radius, 2 * radius))) return;
    new_outline().add_arc(to_window(centre), radius * unit_, 0, 1);
    list_.add(Fill{outline_.all(), color});
}

void Canvas::ring(Vec2 centre, float radius, Color color, float thickness) {
    if (radius <= 0 || !shows(Rect::around(centre, 2 * radius, 2 * radius))) return;
    new_outline().add_arc(to_window(centre), radius * unit_, 0, 1);
    list_.add(Stroke{outline_.all(), color, stroke(thickness), true});
}

void Canvas::arc(Vec2 centre, float radius, float from, float to, Color color, float thickness) {
    new_outline().add_arc(to_window(centre), radius * unit_, from, std::max(from, to));
    if (outline_.count > 1) list_.add(Stroke{outline_.all(), color, stroke(thickness), to - from >= 1});
}

void Canvas::line(Vec2 from, Vec2 to, Color color, float thickness) {
    path(std::array{from, to}, color, thickness);
}

void Canvas::path(std::span<const Vec2> points, Color color, float thickness, bool closed) {
    Outline& outline = new_outline();
    for (const Vec2 point : points) outline.points.at(outline.count++) = to_window(point);
    list_.add(Stroke{outline.all(), color, stroke(thickness), closed});
}

void Canvas::polygon(std::span<const Vec2> points, Color color) {
    Outline& outline = new_outline();
    for (const Vec2 point : points) outline.points.at(outline.count++) = to_window(point);
    list_.add(Fill{outline.all(), color});
}

void Canvas::arrow(Vec2 centre, Vec2 direction, float size, Color color) {
    const Vec2 across = Vec2{-direction.y, direction.x} * (size * 0.55F);
    const Vec2 base = centre - (direction * (size * 0.35F));
    polygon(std::array{centre + (direction * (size * 0.45F)), base + across, base - across}, color);
}

void Canvas::image(Rect rect, std::string_view id, float opacity) {
    if (shows(rect)) list_.add(Image{id, snapped(rect), opacity});
}

float Canvas::width(std::string_view text, float size) const {
    return text.empty() ? 0 : list_.metrics().text_width(text, font_size(size)) / unit_;
}

/// How many bytes of whole characters fit.
std::size_t Canvas::longest_start(std::string_view text, float size, float room) const {
    if (width(text, size) <= room) return text.size();
    const auto whole = [&](std::size_t length) {
        while (length > 0 && tiller::detail::continues_character(text[length])) --length;
        return length;
    };
    std::size_t fitting = 0;
    for (std::size_t too_long = text.size(); too_long - fitting > 1;) {
        const std::size_t middle = (fitting + too_long) / 2;
        (width(text.substr(0, whole(middle)), size) <= room ? fitting : too_long) = middle;
    }
    return whole(fitting);
}

Canvas::Lines Canvas::wrap(Rect rect, std::string_view text, float size) const {
    const float room = rect.width + (1 / unit_);  // A rectangle that was measured from the text must hold it.
    Lines result{.size = size};
    const auto most = static_cast<std::size_t>(
        std::clamp((rect.height + 0.01F) / size, 1.0F, static_cast<float>(result.lines.size())));
    for (std::string_view rest = text; !rest.empty();) {
        std::size_t length = longest_start(rest, size, room);
        if (length < rest.size() && (length == 0 || result.count + 1 == most)) {
            result.lines[result.count++] = rest.substr(0, longest_start(rest, size, room - width(ellipsis, size)));
            result.cut = true;
            break;
        }
        if (length < rest.size()) {
            const std::size_t space = rest.rfind(' ', length);
            const bool one_word = space == std::string_view::npos || space == 0;
            result.splits_words |= one_word;
            if (!one_word) length = space;
        }
        result.lines[result.count++] = rest.substr(0, length);
        rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(' ', length)));
    }
    return result;
}

Canvas::Lines Canvas::fit(Rect rect, std::string_view text, float size) const {
    Lines lines;
    for (const float step : shrink_steps) {
        lines = wrap(rect, text, size * step);
        if (!lines.cut && !lines.splits_words) break;
    }
    return lines;
}

bool Canvas::fits(Rect rect, std::string_view text, float size) const {
    const Lines lines = fit(rect, text, size);
    return !lines.cut && !lines.splits_words;
}

void Canvas::text(Rect rect, std::string_view text, TextStyle style) {
    if (!shows(rect)) return;
    std::string flat;
    if (std::ranges::any_of(text, is_control_character)) {
        flat = text;
        std::ranges::replace_if(flat, is_control_character, ' ');
        text = flat;
    }
    const Lines fitted = fit(rect, text, style.size);
    float y = rect.centre().y - (fitted.size * static_cast<float>(fitted.count) / 2);
    for (std::size_t i = 0; i < fitted.count; ++i, y += fitted.size) {
        const bool cut = fitted.cut && i + 1 == fitted.count;
        const std::string shortened = cut ? std::string{fitted.lines[i]}.append(ellipsis) : std::string{};
        const std::string_view line = cut ? shortened : fitted.lines[i];
        const float used = width(line, fitted.size);
        const Rect corner = snapped({rect.x + ((rect.width - used) * static_cast<float>(style.align) / 2), y});
        list_.add(Text{line,
                       {corner.x, corner.y, used * unit_, font_size(fitted.size)},
                       style.color != no_color ? style.color : theme.text,
                       i > 0});
    }
}

bool Canvas::shows(Rect rect) const {
    return clip_count_ == 0 || (rect.bottom() > clips_[clip_count_ - 1].y && rect.y < clips_[clip_count_ - 1].bottom());
}

void Canvas::push_clip(Rect rect) {
    if (clip_count_ > 0) {
        const Rect outer = clips_[clip_count_ - 1];
        const Vec2 first{std::max(rect.x, outer.x), std::max(rect.y, outer.y)};
        rect = {first.x, first.y, std::max(0.0F, std::min(rect.right(), outer.right()) - first.x),
                std::max(0.0F, std::min(rect.bottom(), outer.bottom()) - first.y)};
    }
    clips_.at(clip_count_++) = rect;
    list_.add(Clip{snapped(rect)});
}

void Canvas::pop_clip() {
    list_.add(--clip_count_ > 0 ? Clip{snapped(clips_[clip_count_ - 1])} : Clip{});
}

}  // namespace tiller::ui::detail
