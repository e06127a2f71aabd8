// A whole painter, for OpenGL 2.1: a start for your own renderer's. It has no pictures for glyphs, and rasterises each
// text in each frame, where a shipping one would keep the textures.
#pragma once

#include <GLFW/glfw3.h>

#include <cmath>
#include <tiller/ui/font.hpp>
#include <tiller/ui/mesh.hpp>
#include <utility>
#include <variant>

class GlPainter final : public tiller::ui::Metrics {
public:
    GlPainter(GLFWwindow* window, tiller::ui::Font font) : window_(window), font_(std::move(font)) {
        glGenTextures(1, &texture_);
    }
    ~GlPainter() override { glDeleteTextures(1, &texture_); }

    [[nodiscard]] float text_width(std::string_view text, float size) const override { return font_.width(text, size); }

    void paint(const tiller::ui::DrawList& list) {
        int width = 0;
        int window_width = 0;
        glfwGetFramebufferSize(window_, &width, &height_);
        glfwGetWindowSize(window_, &window_width, nullptr);
        if (width == 0 || window_width == 0) return;
        density_ = static_cast<float>(width) / static_cast<float>(window_width);

        glPushAttrib(GL_ALL_ATTRIB_BITS);
        glViewport(0, 0, width, height_);
        glLoadIdentity();
        glOrtho(0, width, height_, 0, -1, 1);
        glEnable(GL_BLEND);
        glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        for (const tiller::ui::DrawCommand& command : list.commands())
            std::visit([this](const auto& one) { this->draw(one); }, command);
        glPopAttrib();
    }

private:
    /// A `Fill` or a `Stroke`.
    template <class Shape>
    void draw(const Shape& shape) {
        mesh_.clear();
        mesh_.add(shape, 1 / density_);
        glBegin(GL_TRIANGLES);
        for (const int index : mesh_.indices) {
            const auto [position, color] = mesh_.vertices[static_cast<std::size_t>(index)];
            glColor4ub(color.r, color.g, color.b, color.a);
            glVertex2f(position.x * density_, position.y * density_);
        }
        glEnd();
    }

    void draw(const tiller::ui::Text& text) {
        const tiller::ui::TextBitmap& bitmap = font_.render(text.text, text.rect.height * density_);
        glBindTexture(GL_TEXTURE_2D, texture_);
        glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_ALPHA, bitmap.width, bitmap.height, 0, GL_ALPHA, GL_UNSIGNED_BYTE,
                     bitmap.alpha.data());
        glColor4ub(text.color.r, text.color.g, text.color.b, text.color.a);
        glEnable(GL_TEXTURE_2D);
        glBegin(GL_QUADS);
        for (const auto& [u, v] : {std::pair{0, 0}, {1, 0}, {1, 1}, {0, 1}}) {
            glTexCoord2i(u, v);
            glVertex2i(pixels(text.rect.x) + bitmap.left + (u * bitmap.width),
                       pixels(text.rect.y) + bitmap.top + (v * bitmap.height));
        }
        glEnd();
        glDisable(GL_TEXTURE_2D);
    }

    /// None comes, as `image_aspect` is left at 0.
    static void draw(const tiller::ui::Image& /*image*/) {}

    void draw(const tiller::ui::Clip& clip) {
        clip.rect ? glEnable(GL_SCISSOR_TEST) : glDisable(GL_SCISSOR_TEST);
        if (const auto rect = clip.rect)
            glScissor(pixels(rect->x), height_ - pixels(rect->bottom()), pixels(rect->width), pixels(rect->height));
    }

    [[nodiscard]] int pixels(float length) const { return static_cast<int>(std::lround(length * density_)); }

    GLFWwindow* window_;
    tiller::ui::Font font_;
    tiller::ui::Mesh mesh_;
    GLuint texture_ = 0;
    int height_ = 0;     // In pixels.
    float density_ = 1;  // Pixels to a window coordinate.
};
