#pragma once

#include <span>
#include <string>
#include <string_view>

#include "tiller/vec.hpp"

namespace tiller::cli {

/// An SVG picture under construction. Each element takes its look from a class of the style sheet.
class Svg {
public:
    /// An open line; its class decides whether it is filled.
    void line(std::string_view look, std::span<const Vec2> points);
    void line(std::string_view look, Vec2 from, Vec2 to);
    /// Dots as wide as the class's stroke.
    void dots(std::string_view look, std::span<const Vec2> points);
    void circle(std::string_view look, Vec2 centre, float radius);
    void box(std::string_view look, Vec2 corner, Vec2 size);
    /// Any text is safe: markup is escaped.
    void text(std::string_view look, Vec2 baseline, std::string_view text);

    /// The whole file, on a white page of that size.
    [[nodiscard]] std::string document(Vec2 size, std::string_view title, std::string_view style_sheet) const;

private:
    void element(std::string_view name, std::string_view look, const std::string& rest);

    std::string body_;
};

}  // namespace tiller::cli
