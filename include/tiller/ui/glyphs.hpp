#pragma once

#include <span>

#include "tiller/prompt.hpp"
#include "tiller/ui/draw_list.hpp"

namespace tiller::ui {

/// Draws a prompt's glyphs from the top left `corner`, `height` high, and gives their width. Each is the game's
/// picture if `Metrics::image_aspect` knows its id, and otherwise made of shapes.
float draw_glyphs(DrawList& list, Vec2 corner, float height, const Prompt& prompt, const Theme& theme = {});

/// Draws one line of text with glyphs in it, as `PlayerControls::prompt_runs` gives it, and gives its width. The text
/// is `size` high, from the top left `corner`; the glyphs reach a little above and below it.
float draw_text(DrawList& list, Vec2 corner, float size, std::span<const Prompt> runs, const Theme& theme = {});

/// The width that `draw_glyphs` would give.
[[nodiscard]] float glyphs_width(const Metrics& metrics, float height, const Prompt& prompt);

}  // namespace tiller::ui
