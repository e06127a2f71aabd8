#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "tiller/ui/draw_list.hpp"

namespace tiller::ui::detail {

inline constexpr Color no_color{0, 0, 0, 0};

enum class Align : std::uint8_t { left, centre, right };

/// Which corners of a box are round: a bit for each, clockwise from the top left.
enum class Corners : std::uint8_t { top_left = 1, top_right = 2, top = 3, bottom = 12, all = 15 };

struct TextStyle {
    float size = 1;
    Color color = no_color;  ///< None: the theme's text.
    Align align = Align::left;
};

/// Draws into a list in units of one line of text, so that a layout holds at any size.
class Canvas {
public:
    /// `origin` and `unit` are in window coordinates.
    Canvas(DrawList& list, const Theme& colors, Vec2 origin, float unit)
        : theme(colors), list_(list), origin_(origin), unit_(unit) {}

    [[nodiscard]] Vec2 from_window(Vec2 point) const { return (point - origin_) * (1 / unit_); }
    /// In whole window coordinates.
    [[nodiscard]] Rect snapped(Rect rect) const;
    [[nodiscard]] float image_aspect(std::string_view id) const { return list_.metrics().image_aspect(id); }

    void box(Rect rect, Color color, float rounding = 0.3F, Corners corners = Corners::all);
    void frame(Rect rect, Color color, float rounding = 0.3F, float thickness = 0.06F);
    void disc(Vec2 centre, float radius, Color color);
    void ring(Vec2 centre, float radius, Color color, float thickness = 0.06F);
    /// Clockwise from the top, in turns.
    void arc(Vec2 centre, float radius, float from, float to, Color color, float thickness);
    void line(Vec2 from, Vec2 to, Color color, float thickness = 0.06F);
    /// These take `most_points` at most. A polygon's go round clockwise.
    void path(std::span<const Vec2> points, Color color, float thickness = 0.06F, bool closed = false);
    void polygon(std::span<const Vec2> points, Color color);
    /// A triangle that points along `direction`, which has length 1.
    void arrow(Vec2 centre, Vec2 direction, float size, Color color);
    void image(Rect rect, std::string_view id, float opacity = 1);

    /// Wraps, then shrinks, and as a last resort cuts the text to fit. It is never read as a format or an id.
    void text(Rect rect, std::string_view text, TextStyle style = {});
    /// Whether `text` would keep every word whole.
    [[nodiscard]] bool fits(Rect rect, std::string_view text, float size) const;
    [[nodiscard]] float width(std::string_view text, float size = 1) const;

    /// Clips nest, up to four deep.
    void push_clip(Rect rect);
    void pop_clip();
    /// Whether any of it lies inside the clip.
    [[nodiscard]] bool shows(Rect rect) const;

    static constexpr std::size_t most_points = 160;

    const Theme& theme;

private:
    /// The points of one shape, in window coordinates.
    struct Outline {
        std::array<Vec2, most_points> points;
        std::size_t count = 0;

        void add_arc(Vec2 centre, float radius, float from, float to);
        void add_box(Rect rect, float radius, Corners corners);
        [[nodiscard]] std::span<const Vec2> all() const { return {points.data(), count}; }
    };

    struct Lines {
        std::array<std::string_view, 8> lines{};
        std::size_t count = 0;
        float size = 1;
        bool splits_words = false;
        bool cut = false;  // An ellipsis follows the last.
    };

    [[nodiscard]] std::size_t longest_start(std::string_view text, float size, float room) const;
    [[nodiscard]] Lines wrap(Rect rect, std::string_view text, float size) const;
    [[nodiscard]] Lines fit(Rect rect, std::string_view text, float size) const;
    [[nodiscard]] Vec2 to_window(Vec2 point) const { return origin_ + (point * unit_); }
    [[nodiscard]] float font_size(float size) const;
    [[nodiscard]] float stroke(float thickness) const;
    Outline& new_outline();

    DrawList& list_;
    Vec2 origin_;
    float unit_;
    Outline outline_;
    std::array<Rect, 4> clips_{};
    std::size_t clip_count_ = 0;
};

/// `share` of the way from one colour to the other.
[[nodiscard]] Color mix(Color from, Color to, float share);
[[nodiscard]] Color with_opacity(Color color, float opacity);

}  // namespace tiller::ui::detail
