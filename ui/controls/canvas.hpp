#pragma once

#include <imgui.h>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tiller/imgui/theme.hpp"
#include "tiller/vec.hpp"

namespace tiller::imgui::detail {

/// A rectangle in the canvas's units, with y running down.
struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    [[nodiscard]] static Rect around(Vec2 middle, float wide, float high) {
        return {middle.x - (wide / 2), middle.y - (high / 2), wide, high};
    }

    [[nodiscard]] float right() const { return x + width; }
    [[nodiscard]] float bottom() const { return y + height; }
    [[nodiscard]] Vec2 centre() const { return {x + (width / 2), y + (height / 2)}; }
    [[nodiscard]] bool contains(Vec2 p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
    [[nodiscard]] Rect inset(float dx, float dy) const { return {x + dx, y + dy, width - (2 * dx), height - (2 * dy)}; }

    // These cut a strip off one side, and leave the rest less a gap.
    Rect take_left(float size, float gap = 0);
    Rect take_right(float size, float gap = 0);
    Rect take_top(float size, float gap = 0);
    Rect take_bottom(float size, float gap = 0);
};

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    float size = 1;
    ImU32 colour = 0;  ///< 0: the theme's text.
    Align align = Align::left;
};

/// One line of text as it was drawn, for tests of the layout.
struct DrawnText {
    std::string whole;  ///< The text that the line is from.
    Rect rect;
    bool cut = false;  ///< It ends in an ellipsis.
};

/// Draws in units of one line of text, so that a layout holds at any size.
class Canvas {
public:
    /// What the screen and the overlay are laid out in.
    static constexpr Rect stage{0, 0, 64, 36};

    Canvas(ImDrawList& list, const Theme& colours, ImVec2 origin, float unit)
        : theme(colours), list_(list), origin_(origin), unit_(unit) {}

    /// With the stage as large as fits that part of the screen, and centred.
    [[nodiscard]] static Canvas on_stage(ImDrawList& list, const Theme& theme, ImVec2 corner, ImVec2 size,
                                         std::vector<DrawnText>* log);

    [[nodiscard]] ImVec2 to_pixels(Vec2 point) const;
    [[nodiscard]] Vec2 from_pixels(ImVec2 pixel) const;
    [[nodiscard]] float font_pixels(float size) const;

    /// Covers the whole viewport.
    void veil(ImU32 colour);
    void box(Rect rect, ImU32 colour, float rounding = 0.3F, ImDrawFlags corners = 0);
    void frame(Rect rect, ImU32 colour, float rounding = 0.3F, float thickness = 0.06F);
    void disc(Vec2 centre, float radius, ImU32 colour);
    void ring(Vec2 centre, float radius, ImU32 colour, float thickness = 0.06F);
    /// Clockwise from the top, in turns.
    void arc(Vec2 centre, float radius, float from, float to, ImU32 colour, float thickness);
    void line(Vec2 from, Vec2 to, ImU32 colour, float thickness = 0.06F);
    void path(std::span<const Vec2> points, ImU32 colour, float thickness = 0.06F, bool closed = false);
    /// The points go round clockwise.
    void polygon(std::span<const Vec2> points, ImU32 colour);
    /// A triangle that points along `direction`, which has length 1.
    void arrow(Vec2 centre, Vec2 direction, float size, ImU32 colour);

    /// Wraps, then shrinks, and as a last resort cuts the text to fit. It is never read as a format or an id.
    void text(Rect rect, std::string_view text, TextStyle style = {});
    /// Whether `text` would keep every word whole.
    [[nodiscard]] bool fits(Rect rect, std::string_view text, float size) const;
    [[nodiscard]] float width(std::string_view text, float size = 1) const;

    void push_clip(Rect rect);
    void pop_clip();

    const Theme& theme;

private:
    struct Lines {
        std::vector<std::string> lines{};
        float size = 1;
        bool splits_words = false;
        bool cut = false;
    };

    [[nodiscard]] Lines wrap(Rect rect, const std::string& text, float size) const;
    [[nodiscard]] Lines fit(Rect rect, std::string_view text, float size) const;
    [[nodiscard]] ImVec2 snapped(Vec2 point) const;
    [[nodiscard]] float stroke(float thickness) const;

    ImDrawList& list_;
    ImVec2 origin_;
    float unit_;
    std::vector<DrawnText>* log_ = nullptr;
};

/// `share` of the way from one colour to the other.
[[nodiscard]] ImU32 mix(ImU32 from, ImU32 to, float share);
[[nodiscard]] ImU32 with_opacity(ImU32 colour, float opacity);

}  // namespace tiller::imgui::detail
