#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "tiller/path.hpp"
#include "tiller/result.hpp"

namespace tiller::ui {

/// A line of text as coverage from 0 to 255, row by row from the top.
struct TextBitmap {
    int left = 0;  ///< Pixels from the top left of the line's box to the bitmap's; letters may reach beyond that box.
    int top = 0;
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> alpha{};
};

/// A scalable font, through FreeType, for a painter whose renderer has no text; link `tiller::font`. Each character
/// is one glyph, from left to right: scripts that need shaping need a painter on your own text engine.
class Font {
public:
    /// From a TrueType or OpenType file.
    [[nodiscard]] static Result<Font> load(const Path& path);
    /// From the bytes of one.
    [[nodiscard]] static Result<Font> from_bytes(std::vector<std::uint8_t> bytes);

    Font(Font&& other) noexcept;
    Font& operator=(Font&& other) noexcept;
    ~Font();

    /// `size` is from the font's ascent to its descent, as in `Text::rect`.
    [[nodiscard]] float width(std::string_view text, float size) const;
    /// `size` is in pixels. The bitmap is valid until the next call.
    [[nodiscard]] const TextBitmap& render(std::string_view text, float size);

private:
    struct Face;
    explicit Font(std::unique_ptr<Face> face);

    std::unique_ptr<Face> face_;
};

}  // namespace tiller::ui
