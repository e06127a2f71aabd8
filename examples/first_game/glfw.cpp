// The game of game.hpp on GLFW. Run it from this folder.

#include <GLFW/glfw3.h>

#include <cstdio>
#include <tiller/glfw.hpp>

#include "game.hpp"
#include "gl_painter.hpp"

int main() {
    glfwSetErrorCallback([](int /*code*/, const char* description) { std::fprintf(stderr, "%s\n", description); });
    GLFWwindow* window =
        glfwInit() == GLFW_TRUE ? glfwCreateWindow(1280, 720, "First game", nullptr, nullptr) : nullptr;
    if (window == nullptr) return 1;
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);

    Game game;
    tiller::Glfw platform{game.input, window};
    GlPainter painter{window, tiller::ui::Font::load(FONT_FILE).value()};
    tiller::ui::DrawList list{painter};
    while (glfwWindowShouldClose(window) == GLFW_FALSE) {
        glfwPollEvents();
        game.update(platform.frame(), list);
        glfwSetInputMode(window, GLFW_CURSOR, game.screen.is_open() ? GLFW_CURSOR_NORMAL : GLFW_CURSOR_DISABLED);

        glClear(GL_COLOR_BUFFER_BIT);
        painter.paint(list);
        glfwSwapBuffers(window);
    }
}
