// The game's look. A real game would load its pictures; this one makes them, so that it needs no files.
#pragma once

#include <SDL3/SDL.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <tiller/ui/sdl3_painter.hpp>
#include <vector>

namespace example {

inline constexpr tiller::ui::Theme theme{.backdrop = {26, 12, 30, 214},
                                         .panel = {38, 27, 33, 240},
                                         .control = {64, 46, 50},
                                         .outline = {146, 116, 104},
                                         .text = {250, 238, 218},
                                         .faint_text = {204, 182, 164},
                                         .accent = {244, 184, 92},
                                         .active = {148, 212, 124},
                                         .warning = {255, 142, 116}};

using Texture = std::unique_ptr<SDL_Texture, void (*)(SDL_Texture*)>;

/// A cut gem in a brass setting, with a letter on it.
inline Texture make_gem(SDL_Renderer* renderer, tiller::ui::Font& font, const char* letter, SDL_Color gem) {
    constexpr int size = 72;
    const tiller::ui::TextBitmap& mark = font.render(letter, 42);
    std::vector<SDL_Color> pixels;
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            const float across = std::fabs(static_cast<float>(x) - 35.5F);
            const float down = static_cast<float>(y) - 35.5F;
            const float reach = std::max({across, std::fabs(down), (across + std::fabs(down)) * 0.72F});
            const float light = 1 - (down / 110);
            const float setting = std::clamp((reach - 29) / 2, 0.0F, 1.0F);
            const int column = x - ((size - mark.width) / 2);
            const int row = y - ((size - mark.height) / 2);
            const bool on_mark = column >= 0 && column < mark.width && row >= 0 && row < mark.height;
            const int place = (row * mark.width) + column;
            const float ink = on_mark ? static_cast<float>(mark.alpha[static_cast<std::size_t>(place)]) / 255 : 0;
            const auto part = [&](float stone, float brass) {
                return static_cast<Uint8>(
                    std::min(255.0F, std::lerp(std::lerp(stone, brass, setting) * light, 255.0F, ink)));
            };
            pixels.push_back({part(gem.r, 206), part(gem.g, 160), part(gem.b, 88),
                              static_cast<Uint8>(255 * std::clamp((36 - reach) / 2, 0.0F, 1.0F))});
        }
    }
    Texture texture{SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, size, size),
                    SDL_DestroyTexture};
    SDL_UpdateTexture(texture.get(), nullptr, pixels.data(), 4 * size);
    return texture;
}

/// Pictures for an Xbox pad's face buttons. Every other glyph keeps Tiller's shapes.
class Art {
public:
    Art(SDL_Renderer* renderer, tiller::ui::Font font)
        : gems_{make_gem(renderer, font, "A", {44, 124, 66}), make_gem(renderer, font, "B", {168, 44, 52}),
                make_gem(renderer, font, "X", {46, 88, 172}), make_gem(renderer, font, "Y", {158, 112, 20})} {}

    void give_to(tiller::ui::Sdl3Painter& painter) const {
        painter.set_image("pad.xbox.south", gems_[0].get());
        painter.set_image("pad.xbox.east", gems_[1].get());
        painter.set_image("pad.xbox.west", gems_[2].get());
        painter.set_image("pad.xbox.north", gems_[3].get());
    }

private:
    std::array<Texture, 4> gems_;
};

/// Hills at dusk, which slide by as the hero walks. A game may add to the draw list too.
inline void draw_hills(tiller::ui::DrawList& list, tiller::Vec2 window, float walked) {
    const std::array sky{tiller::Vec2{-1, -1}, tiller::Vec2{window.x + 1, -1}, window + tiller::Vec2{1, 1},
                         tiller::Vec2{-1, window.y + 1}};
    list.add(tiller::ui::Fill{sky, {226, 140, 98}});
    float depth = 1;
    for (const tiller::Color color : {tiller::Color{176, 96, 96}, {118, 66, 88}, {62, 42, 68}}) {
        std::array<tiller::Vec2, 35> ridge{sky[2], sky[3]};
        for (std::size_t i = 2; i < ridge.size(); ++i) {
            const float x = (window.x * static_cast<float>(i - 2) / 32) - 1;
            const float along = ((x + (walked * depth)) / window.y * 4) + (depth * 7);
            ridge[i] = {
                x, window.y * (0.26F + (0.17F * depth) + (0.06F * std::sin(along)) + (0.02F * std::sin(along * 2.7F)))};
        }
        ridge.back().x = sky[2].x;
        list.add(tiller::ui::Fill{ridge, color});
        ++depth;
    }
}

}  // namespace example
