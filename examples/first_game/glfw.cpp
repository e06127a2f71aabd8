// The game of game.hpp on GLFW. Run it from this folder.

#include <GLFW/glfw3.h>
#include <imgui_impl_opengl3.h>

#include <tiller/glfw.hpp>
#include <tiller/imgui/feed.hpp>

#include "game.hpp"

int main() {
    glfwSetErrorCallback([](int /*code*/, const char* description) { std::fprintf(stderr, "%s\n", description); });
    GLFWwindow* window =
        glfwInit() == GLFW_TRUE ? glfwCreateWindow(1280, 720, "First game", nullptr, nullptr) : nullptr;
    if (window == nullptr) return 1;
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard | ImGuiConfigFlags_NavEnableGamepad;
    ImGui_ImplOpenGL3_Init();

    Game game;
    tiller::Glfw platform{game.input, window};
    tiller::imgui::Feed feed{game.input};
    while (glfwWindowShouldClose(window) == GLFW_FALSE) {
        glfwPollEvents();
        const tiller::Step& frame = platform.frame();
        ImGui_ImplOpenGL3_NewFrame();
        feed.new_frame();
        game.update(frame);
        glfwSetInputMode(window, GLFW_CURSOR, game.paused() ? GLFW_CURSOR_NORMAL : GLFW_CURSOR_DISABLED);

        game.hero.draw();
        ImGui::Render();
        glClear(GL_COLOR_BUFFER_BIT);
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
        glfwSwapBuffers(window);
    }
}
