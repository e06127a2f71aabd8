#pragma once

#include <string>
#include <string_view>

#include "tiller/ui/draw_list.hpp"

namespace tiller::ui {

/// Paints a `DrawList` on a browser's 2D canvas, under Emscripten; link `tiller::canvas_painter`. Window coordinates
/// are the canvas's CSS pixels. A game in WebGL lays a second canvas over its own, with `pointer-events: none`.
class CanvasPainter final : public Metrics {
public:
    /// `selector` must find a canvas that has a 2D context or none yet. `font_family` is as in CSS.
    explicit CanvasPainter(const std::string& selector, const std::string& font_family = "system-ui, sans-serif");
    ~CanvasPainter() override;

    /// The game's picture for a glyph id. It is used from the frame in which it has loaded.
    void set_image(const std::string& id, const std::string& url);

    /// For a canvas that shows nothing else: empties it, and gives it as many pixels as it covers. CSS must set its
    /// size.
    void clear();
    /// Paints over what is there, and leaves the context's state as it was.
    void paint(const DrawList& list);

    [[nodiscard]] float text_width(std::string_view text, float size) const override;
    [[nodiscard]] float image_aspect(std::string_view id) const override;
};

}  // namespace tiller::ui
