// A whole painter, for OpenGL 2.1: a start for your own renderer's. It has no pictures for glyphs, and rasterises each
// text in each frame, where a shipping one would keep the textures.
#pragma once

#include <GLFW/glfw3.h>
#include <math.h>
#include <tiller/ui/font.h>

static inline float text_width(const char* text, float size, void* font) {
    return tiller_font_width(*(TillerFont*)font, text, size);
}

static inline void paint_mesh(TillerMesh mesh, float density) {
    glBegin(GL_TRIANGLES);
    for (int i = 0; i < mesh.index_count; ++i) {
        const TillerVertex vertex = mesh.vertices[mesh.indices[i]];
        glColor4ub(vertex.color.r, vertex.color.g, vertex.color.b, vertex.color.a);
        glVertex2f(vertex.position.x * density, vertex.position.y * density);
    }
    glEnd();
}

static inline void paint_text(TillerDrawCommand text, TillerFont font, float density) {
    const TillerTextBitmap bitmap = tiller_font_render(font, text.text, text.rect.height * density);
    const int left = (int)lroundf(text.rect.x * density) + bitmap.left;
    const int top = (int)lroundf(text.rect.y * density) + bitmap.top;
    glTexImage2D(GL_TEXTURE_2D, 0, GL_ALPHA, bitmap.width, bitmap.height, 0, GL_ALPHA, GL_UNSIGNED_BYTE, bitmap.alpha);
    glColor4ub(text.color.r, text.color.g, text.color.b, text.color.a);
    glEnable(GL_TEXTURE_2D);
    glBegin(GL_TRIANGLE_STRIP);
    for (int corner = 0; corner < 4; ++corner) {
        glTexCoord2i(corner % 2, corner / 2);
        glVertex2i(left + (corner % 2 * bitmap.width), top + (corner / 2 * bitmap.height));
    }
    glEnd();
    glDisable(GL_TEXTURE_2D);
}

static inline void paint(TillerDrawList list, TillerFont font, GLFWwindow* window) {
    int width = 0;
    int height = 0;
    int window_width = 0;
    glfwGetFramebufferSize(window, &width, &height);
    glfwGetWindowSize(window, &window_width, NULL);
    if (width == 0 || window_width == 0) return;
    const float density = (float)width / (float)window_width;  // Pixels to a window coordinate.

    glPushAttrib(GL_ALL_ATTRIB_BITS);
    glViewport(0, 0, width, height);
    glLoadIdentity();
    glOrtho(0, width, height, 0, -1, 1);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glBindTexture(GL_TEXTURE_2D, 0);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    for (int i = 0; i < tiller_draw_list_count(list); ++i) {
        const TillerDrawCommand command = tiller_draw_list_command(list, i);
        const TillerRect rect = command.rect;
        switch (command.type) {
            case TILLER_DRAW_FILL:
            case TILLER_DRAW_STROKE: paint_mesh(tiller_draw_list_mesh(list, i, 1 / density), density); break;
            case TILLER_DRAW_TEXT: paint_text(command, font, density); break;
            case TILLER_DRAW_IMAGE: break;  // None comes, as the list has no `image_aspect`.
            case TILLER_DRAW_CLIP:
                glEnable(GL_SCISSOR_TEST);
                glScissor((int)(rect.x * density), height - (int)ceilf((rect.y + rect.height) * density),
                          (int)ceilf(rect.width * density), (int)ceilf(rect.height * density));
                break;
            case TILLER_DRAW_UNCLIP: glDisable(GL_SCISSOR_TEST); break;
        }
    }
    glPopAttrib();
}
