#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "tiller/ui/draw_list.hpp"
#include "tiller/ui/font.hpp"

struct SDL_Renderer;  // NOLINT(readability-identifier-naming): SDL's name.
struct SDL_Texture;   // NOLINT(readability-identifier-naming): SDL's name.

namespace tiller::ui {

/// Paints a `DrawList` with SDL 3's 2D renderer; link `tiller::sdl3_painter`.
class Sdl3Painter final : public Metrics {
public:
    /// `renderer` must outlive it.
    Sdl3Painter(SDL_Renderer* renderer, Font font);
    ~Sdl3Painter() override;

    /// The game's picture for a glyph id, or null for none. The texture stays the game's, and must last while it is
    /// set.
    void set_image(std::string id, SDL_Texture* texture);

    /// Paints over the whole of the renderer's target at its full resolution, whatever its viewport, scale and logical
    /// presentation, and leaves those as they were. Call it once a frame: it keeps each text as a texture until a few
    /// calls have gone by without it, and allocates only for a new one.
    void paint(const DrawList& list);

    [[nodiscard]] float text_width(std::string_view text, float size) const override;
    [[nodiscard]] float image_aspect(std::string_view id) const override;
    [[nodiscard]] float display_scale() const override;

private:
    class Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace tiller::ui
