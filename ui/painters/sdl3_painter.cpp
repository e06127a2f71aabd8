#include "tiller/ui/sdl3_painter.hpp"

#include <SDL3/SDL.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

#include "tiller/ui/mesh.hpp"

namespace tiller::ui {
namespace {

constexpr std::uint64_t paints_to_keep_text = 8;

/// Lets one unit be one pixel of the whole target while it lives.
class PlainPixels {
public:
    explicit PlainPixels(SDL_Renderer* renderer) : renderer_(renderer) {
        SDL_GetRenderLogicalPresentation(renderer, &logical_.x, &logical_.y, &presentation_);
        SDL_GetRenderScale(renderer, &scale_.x, &scale_.y);
        SDL_GetRenderDrawBlendMode(renderer, &blend_);
        if (SDL_RenderViewportSet(renderer)) SDL_GetRenderViewport(renderer, &viewport_.emplace());
        if (SDL_RenderClipEnabled(renderer)) SDL_GetRenderClipRect(renderer, &clip_.emplace());
        SDL_SetRenderLogicalPresentation(renderer, 0, 0, SDL_LOGICAL_PRESENTATION_DISABLED);
        SDL_SetRenderScale(renderer, 1, 1);
        SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
        SDL_SetRenderViewport(renderer, nullptr);
        SDL_SetRenderClipRect(renderer, nullptr);
    }
    PlainPixels(const PlainPixels&) = delete;
    PlainPixels& operator=(const PlainPixels&) = delete;
    ~PlainPixels() {
        SDL_SetRenderLogicalPresentation(renderer_, logical_.x, logical_.y, presentation_);
        SDL_SetRenderScale(renderer_, scale_.x, scale_.y);
        SDL_SetRenderDrawBlendMode(renderer_, blend_);
        SDL_SetRenderViewport(renderer_, viewport_ ? &*viewport_ : nullptr);
        SDL_SetRenderClipRect(renderer_, clip_ ? &*clip_ : nullptr);
    }

private:
    SDL_Renderer* renderer_;
    SDL_Point logical_{};
    SDL_RendererLogicalPresentation presentation_{};
    SDL_FPoint scale_{};
    SDL_BlendMode blend_{};
    std::optional<SDL_Rect> viewport_;
    std::optional<SDL_Rect> clip_;
};

SDL_FColor to_floats(Color color) {
    const auto part = [](std::uint8_t level) { return static_cast<float>(level) / 255; };
    return {part(color.r), part(color.g), part(color.b), part(color.a)};
}

}  // namespace

class Sdl3Painter::Impl {
public:
    Impl(SDL_Renderer* target, Font letters) : renderer(target), font(std::move(letters)) {}

    void paint(const DrawList& list) {
        const PlainPixels plain{renderer};
        int pixels = 0;
        int window = 0;
        SDL_GetCurrentRenderOutputSize(renderer, &pixels, nullptr);
        if (SDL_Window* own = SDL_GetRenderWindow(renderer)) SDL_GetWindowSize(own, &window, nullptr);
        density_ = window > 0 && pixels > 0 ? static_cast<float>(pixels) / static_cast<float>(window) : 1;

        ++paints_;
        for (const DrawCommand& command : list.commands()) std::visit([this](const auto& one) { draw(one); }, command);
        flush();
        std::erase_if(lines_, [this](const Line& line) { return line.painted + paints_to_keep_text < paints_; });
    }

    SDL_Renderer* renderer;
    Font font;
    std::map<std::string, SDL_Texture*, std::less<>> images;

private:
    struct Line {
        std::string text;
        float size;
        std::unique_ptr<SDL_Texture, void (*)(SDL_Texture*)> texture;
        SDL_FRect place;  // From the top left of its box, in pixels.
        std::uint64_t painted;
    };

    void draw(const Fill& fill) { mesh_.add(fill, 1 / density_); }
    void draw(const Stroke& stroke) { mesh_.add(stroke, 1 / density_); }

    void draw(const Text& text) {
        Line& line = line_of(text.text, text.rect.height * density_);
        line.painted = paints_;
        draw_texture(line.texture.get(),
                     {std::round(text.rect.x * density_) + line.place.x,
                      std::round(text.rect.y * density_) + line.place.y, line.place.w, line.place.h},
                     text.color);
    }

    void draw(const Image& image) {
        const auto found = images.find(image.id);
        const Color tint{255, 255, 255, static_cast<std::uint8_t>(255 * image.opacity)};
        if (found != images.end()) draw_texture(found->second, in_pixels(image.rect), tint);
    }

    void draw(const Clip& clip) {
        flush();
        const SDL_FRect exact = in_pixels(clip.rect.value_or(Rect{}));
        const auto whole = [](float number) { return static_cast<int>(std::lround(number)); };
        const SDL_Rect rect{whole(exact.x), whole(exact.y), whole(exact.w), whole(exact.h)};
        SDL_SetRenderClipRect(renderer, clip.rect ? &rect : nullptr);
    }

    [[nodiscard]] SDL_FRect in_pixels(Rect rect) const {
        return {rect.x * density_, rect.y * density_, rect.width * density_, rect.height * density_};
    }

    void draw_texture(SDL_Texture* texture, SDL_FRect place, Color tint) {
        flush();
        Color before;
        SDL_GetTextureColorMod(texture, &before.r, &before.g, &before.b);
        SDL_GetTextureAlphaMod(texture, &before.a);
        SDL_SetTextureColorMod(texture, tint.r, tint.g, tint.b);
        SDL_SetTextureAlphaMod(texture, tint.a);
        SDL_RenderTexture(renderer, texture, nullptr, &place);
        SDL_SetTextureColorMod(texture, before.r, before.g, before.b);
        SDL_SetTextureAlphaMod(texture, before.a);
    }

    /// Draws the shapes that have gathered.
    void flush() {
        if (mesh_.indices.empty()) return;
        vertices_.clear();
        for (const Vertex& vertex : mesh_.vertices)
            vertices_.push_back({(vertex.position * density_).as<SDL_FPoint>(), to_floats(vertex.color), {}});
        SDL_RenderGeometry(renderer, nullptr, vertices_.data(), static_cast<int>(vertices_.size()),
                           mesh_.indices.data(), static_cast<int>(mesh_.indices.size()));
        mesh_.clear();
    }

    Line& line_of(std::string_view text, float size) {
        const auto known =
            std::ranges::find_if(lines_, [&](const Line& line) { return line.size == size && line.text == text; });
        if (known != lines_.end()) return *known;

        const TextBitmap& bitmap = font.render(text, size);
        std::vector<std::uint32_t> pixels;
        pixels.reserve(bitmap.alpha.size());
        for (const std::uint32_t alpha : bitmap.alpha) pixels.push_back((alpha << 24U) | 0xFFFFFFU);
        SDL_Texture* texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                                 bitmap.width, bitmap.height);
        SDL_UpdateTexture(texture, nullptr, pixels.data(), 4 * bitmap.width);
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
        const SDL_Rect whole{bitmap.left, bitmap.top, bitmap.width, bitmap.height};
        SDL_FRect place;
        SDL_RectToFRect(&whole, &place);
        return lines_.emplace_back(Line{std::string{text}, size, {texture, SDL_DestroyTexture}, place, paints_});
    }

    Mesh mesh_;
    std::vector<SDL_Vertex> vertices_;
    std::vector<Line> lines_;
    float density_ = 1;  // Pixels to a window coordinate.
    std::uint64_t paints_ = 0;
};

Sdl3Painter::Sdl3Painter(SDL_Renderer* renderer, Font font)
    : impl_(std::make_unique<Impl>(renderer, std::move(font))) {}

Sdl3Painter::~Sdl3Painter() = default;

void Sdl3Painter::set_image(std::string id, SDL_Texture* texture) {
    impl_->images.erase(id);
    if (texture != nullptr) impl_->images.emplace(std::move(id), texture);
}

void Sdl3Painter::paint(const DrawList& list) {
    impl_->paint(list);
}

float Sdl3Painter::text_width(std::string_view text, float size) const {
    return impl_->font.width(text, size);
}

float Sdl3Painter::image_aspect(std::string_view id) const {
    const auto found = impl_->images.find(id);
    return found != impl_->images.end() ? static_cast<float>(found->second->w) / static_cast<float>(found->second->h)
                                        : 0;
}

float Sdl3Painter::display_scale() const {
    SDL_Window* window = SDL_GetRenderWindow(impl_->renderer);
    const float scale = window != nullptr ? SDL_GetWindowDisplayScale(window) / SDL_GetWindowPixelDensity(window) : 1;
    return scale > 0 ? scale : 1;
}

}  // namespace tiller::ui
