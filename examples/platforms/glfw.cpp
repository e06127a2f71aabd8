// The game of game.hpp on GLFW.

#include <GLFW/glfw3.h>

#include <cstdio>
#include <tiller/glfw.hpp>
#include <tiller/profile_file.hpp>

#include "game.hpp"

namespace {

void draw(GLFWwindow* window, Game::Square hero) {
    int width = 0;
    int height = 0;
    glfwGetFramebufferSize(window, &width, &height);
    const auto pixels = [width](int length) { return length * width / Game::width; };

    glDisable(GL_SCISSOR_TEST);
    glClearColor(0.08F, 0.1F, 0.15F, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_SCISSOR_TEST);
    glScissor(pixels(hero.x), height - pixels(hero.y + hero.side), pixels(hero.side), pixels(hero.side));
    glClearColor(1, 0.72F, 0.3F, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glfwSwapBuffers(window);
}

}  // namespace

int main() {
    glfwSetErrorCallback([](int /*code*/, const char* description) { std::fprintf(stderr, "%s\n", description); });
    if (glfwInit() != GLFW_TRUE) return 1;
    glfwWindowHint(GLFW_RESIZABLE, GLFW_FALSE);
    GLFWwindow* window = glfwCreateWindow(Game::width, Game::height, "Tiller on GLFW", nullptr, nullptr);
    if (window == nullptr) return 1;
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);

    tiller::Input input{tiller::load_profile(CONTROLS_FILE).value()};
    tiller::Glfw platform{input, window};
    Game game{input};

    while (game.running()) {
        glfwPollEvents();
        if (glfwWindowShouldClose(window) == GLFW_TRUE) game.quit();
        game.update(platform.frame());
        draw(window, game.hero());
    }
    glfwTerminate();
}
