#include "tiller/ui/font.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_ADVANCES_H

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string>
#include <unordered_map>
#include <utility>

#include "tiller/detail/native_path.hpp"
#include "tiller/detail/utf8.hpp"

namespace tiller::ui {
namespace {

/// Takes one character off the front. Malformed bytes give some character, which a font draws or lacks.
char32_t take_character(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    char32_t character = lead < 0x80 ? lead : lead & (lead >= 0xF0 ? 0x07U : lead >= 0xE0 ? 0x0FU : 0x1FU);
    for (text.remove_prefix(1); !text.empty() && tiller::detail::continues_character(text.front());
         text.remove_prefix(1))
        character = (character << 6U) | (static_cast<unsigned char>(text.front()) & 0x3FU);
    return character;
}

void stamp(TextBitmap& line, const FT_Bitmap& letter, int left, int top) {
    for (int y = (std::max)(0, -top); y < (std::min)(static_cast<int>(letter.rows), line.height - top); ++y) {
        for (int x = (std::max)(0, -left); x < (std::min)(static_cast<int>(letter.width), line.width - left); ++x) {
            const int place = ((top + y) * line.width) + left + x;
            std::uint8_t& pixel = line.alpha[static_cast<std::size_t>(place)];
            pixel = (std::max)(pixel, letter.buffer[(y * letter.pitch) + x]);
        }
    }
}

}  // namespace

struct Font::Face {
    struct Letter {
        FT_UInt glyph = 0;
        FT_Fixed advance = 0;
    };

    Face() = default;
    Face(const Face&) = delete;
    Face& operator=(const Face&) = delete;
    ~Face() { FT_Done_FreeType(library); }

    /// From the font's units to those of `size`.
    [[nodiscard]] float scale(float size) const { return size / static_cast<float>(face->ascender - face->descender); }

    /// Tells `place` each glyph and its distance from the start, and gives the width, in the font's units. With no
    /// hinting, a line is as wide at any pixel density as it was measured.
    template <class Place>
    float lay_out(std::string_view text, Place place) {
        FT_Pos pen = 0;
        FT_UInt previous = 0;
        while (!text.empty()) {
            const auto [entry, fresh] = letters.try_emplace(take_character(text));
            Letter& letter = entry->second;
            if (fresh) {
                letter.glyph = FT_Get_Char_Index(face, entry->first);
                FT_Get_Advance(face, letter.glyph, FT_LOAD_NO_SCALE, &letter.advance);
            }
            FT_Vector kerning{};
            FT_Get_Kerning(face, std::exchange(previous, letter.glyph), letter.glyph, FT_KERNING_UNSCALED, &kerning);
            place(letter.glyph, static_cast<float>(pen + kerning.x));
            pen += kerning.x + letter.advance;
        }
        return static_cast<float>(pen);
    }

    std::vector<std::uint8_t> bytes;
    FT_Library library = nullptr;  // It owns the face.
    FT_Face face = nullptr;
    std::unordered_map<char32_t, Letter> letters;
    TextBitmap bitmap;
};

Font::Font(std::unique_ptr<Face> face) : face_(std::move(face)) {}
Font::Font(Font&& other) noexcept = default;
Font& Font::operator=(Font&& other) noexcept = default;
Font::~Font() = default;

Result<Font> Font::from_bytes(std::vector<std::uint8_t> bytes) {
    auto font = std::make_unique<Face>();
    font->bytes = std::move(bytes);
    if (FT_Init_FreeType(&font->library) != 0) return Error{"FreeType could not start"};
    const auto size = static_cast<FT_Long>(font->bytes.size());
    if (FT_New_Memory_Face(font->library, font->bytes.data(), size, 0, &font->face) != 0 ||
        !FT_IS_SCALABLE(font->face) || font->face->ascender <= font->face->descender)
        return Error{"this is not a TrueType or OpenType font"};
    return Font{std::move(font)};
}

Result<Font> Font::load(const Path& path) {
    const auto native = tiller::detail::native_path(path);
    if (!native) return native.errors();
    const std::filesystem::path& name = native.value();
    std::error_code failure;
    const std::uintmax_t size = std::filesystem::file_size(name, failure);
    if (failure) return Error{.message = failure.message(), .file = path.text()};
    std::vector<std::uint8_t> bytes(static_cast<std::size_t>(size));
    // NOLINTNEXTLINE(*-reinterpret-cast): streams read only chars.
    if (!std::ifstream{name, std::ios::binary}.read(reinterpret_cast<char*>(bytes.data()),
                                                    static_cast<std::streamsize>(size)))
        return Error{.message = "the file cannot be read", .file = path.text()};
    Result<Font> font = from_bytes(std::move(bytes));
    if (!font) return Error{.message = font.errors().front().message, .file = path.text()};
    return font;
}

float Font::width(std::string_view text, float size) const {
    return face_->lay_out(text, [](FT_UInt /*glyph*/, float /*pen*/) {}) * face_->scale(size);
}

const TextBitmap& Font::render(std::string_view text, float size) {
    FT_Face face = face_->face;
    TextBitmap& line = face_->bitmap;
    const float scale = face_->scale(size);
    const int margin = static_cast<int>(size / 4) + 1;
    const int baseline = margin + static_cast<int>(std::lround(static_cast<float>(face->ascender) * scale));
    line.left = line.top = -margin;
    line.width = static_cast<int>(width(text, size)) + (2 * margin);
    line.height = static_cast<int>(size) + (2 * margin);
    line.alpha.assign(static_cast<std::size_t>(line.width) * static_cast<std::size_t>(line.height), 0);

    FT_Set_Char_Size(face, 0, std::lround(static_cast<float>(face->units_per_EM) * scale * 64), 72, 72);
    face_->lay_out(text, [&](FT_UInt glyph, float pen) {
        const float whole = std::floor(pen * scale);
        FT_Vector fraction{std::lround(((pen * scale) - whole) * 64), 0};
        FT_Set_Transform(face, nullptr, &fraction);
        if (FT_Load_Glyph(face, glyph, FT_LOAD_RENDER | FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT) != 0) return;
        stamp(line, face->glyph->bitmap, margin + static_cast<int>(whole) + face->glyph->bitmap_left,
              baseline - face->glyph->bitmap_top);
    });
    return line;
}

}  // namespace tiller::ui
