#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "tiller/ui/rect.hpp"
#include "tiller/ui/theme.hpp"

// Tiller's UI knows no renderer. It adds commands to a `DrawList`, and a painter draws them in order, blending by
// alpha. All places and sizes are in window coordinates, as the pointer's are.

namespace tiller::ui {

/// A filled polygon. Its points go round clockwise and its sides do not cross. It may be concave.
struct Fill {
    std::span<const Vec2> points{};
    Color color{};
};

/// A line through two or more points.
struct Stroke {
    std::span<const Vec2> points{};
    Color color{};
    float thickness = 1;
    bool closed = false;  ///< It goes on from the last point to the first.
};

/// One line of text, already wrapped and aligned.
struct Text {
    std::string_view text{};  ///< UTF-8 without control characters, followed by a zero byte.
    Rect rect{};              ///< Its height is the size: from the font's ascent to its descent.
    Color color{};
    bool continues = false;  ///< It is a further line of the text before it.
};

/// One of the game's pictures, stretched over `rect`.
struct Image {
    std::string_view id{};  ///< One for which `Metrics::image_aspect` was above 0, followed by a zero byte.
    Rect rect{};
    float opacity = 1;  ///< 0..1.
};

/// What follows shows only inside `rect`; with none, everywhere again. It replaces the clip before it.
struct Clip {
    std::optional<Rect> rect{};
};

using DrawCommand = std::variant<Fill, Stroke, Text, Image, Clip>;

/// What a layout must know of the game's font, art and display. Each painter is one.
class Metrics {
public:
    Metrics() = default;
    Metrics(const Metrics&) = delete;
    Metrics& operator=(const Metrics&) = delete;
    virtual ~Metrics() = default;

    /// The width of one line of UTF-8 that is `size` high.
    [[nodiscard]] virtual float text_width(std::string_view text, float size) const = 0;

    /// Width over height of the game's picture for a `Glyph::id`. With 0, the glyph is drawn from shapes.
    [[nodiscard]] virtual float image_aspect(std::string_view /*id*/) const { return 0; }

    /// Window coordinates to a CSS pixel, an Apple point or an Android dp. It keeps rows high enough for a finger.
    [[nodiscard]] virtual float display_scale() const { return 1; }
};

/// One frame's drawing. It keeps its memory, so it stops allocating once it has held the largest frame.
class DrawList {
public:
    /// `metrics` must outlive it.
    explicit DrawList(const Metrics& metrics) : metrics_(&metrics) {}
    DrawList(const DrawList&) = delete;
    DrawList& operator=(const DrawList&) = delete;
    ~DrawList() = default;

    [[nodiscard]] const Metrics& metrics() const { return *metrics_; }

    /// They, with their points and text, are valid until the next `add` or `clear`.
    [[nodiscard]] std::span<const DrawCommand> commands() const { return commands_; }

    /// Copies the command's points or text. A game may add its own.
    void add(DrawCommand command);

    /// Call it once a frame, after painting.
    void clear();

private:
    const Metrics* metrics_;
    std::vector<DrawCommand> commands_;
    // In blocks that never grow, since commands point into them.
    std::vector<std::vector<Vec2>> points_;
    std::vector<std::vector<char>> text_;
};

}  // namespace tiller::ui
