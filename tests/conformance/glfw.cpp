#include "tiller/glfw.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <cstdio>
#include <cstdlib>

#include "desk.hpp"
#include "glfw.hpp"
#include "platform.hpp"

namespace conformance {
namespace {

int repeat_count = 0;

// Mesa crashes on a window that has shrunk, unless it is cleared.
void draw(GLFWwindow* window) {
    constexpr unsigned colour_buffer = 0x4000;
    reinterpret_cast<void (*)(unsigned)>(glfwGetProcAddress("glClear"))(colour_buffer);
    glfwSwapBuffers(window);
}

}  // namespace

void Platform::open_window(int width, int height) {
    glfwSetErrorCallback([](int /*code*/, const char* description) {
        std::fprintf(stderr, "GLFW: %s\n", description);
        std::abort();
    });
    glfwInit();
    // Wayland shows a window, and resizes it, only when something is drawn.
    glfwWindowHint(GLFW_CLIENT_API, desk::on_wayland() ? GLFW_OPENGL_API : GLFW_NO_API);
    glfw::window = glfwCreateWindow(width, height, window_title, nullptr, nullptr);
    if (desk::on_wayland()) {
        glfwMakeContextCurrent(glfw::window);
        glfwSwapInterval(0);
        draw(glfw::window);
        glfwSetWindowRefreshCallback(glfw::window, draw);
    }

    // The game's own, which every adapter must go on calling.
    glfwSetKeyCallback(glfw::window, [](GLFWwindow* /*window*/, int /*key*/, int /*scancode*/, int action,
                                        int /*mods*/) { ++(action == GLFW_REPEAT ? repeat_count : glfw::key_calls); });
    glfwSetJoystickCallback([](int /*jid*/, int /*event*/) { ++glfw::joystick_calls; });
}

void Platform::capture_cursor(bool on) {
    glfwSetInputMode(glfw::window, GLFW_CURSOR, on ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
}

void Platform::reset_text_input() {}

bool Platform::space_is_down() {
    return glfwGetKey(glfw::window, GLFW_KEY_SPACE) == GLFW_PRESS;
}

int Platform::repeats() {
    return repeat_count;
}

struct Platform::Adapter : tiller::Glfw {
    using Glfw::Glfw;
};

Platform::Platform(tiller::Input& input) : adapter_(std::make_unique<Adapter>(input, glfw::window)) {}

Platform::~Platform() = default;

const tiller::Step& Platform::frame() {
    glfwPollEvents();
    return adapter_->frame();
}

tiller::Errors Platform::load_mappings(const std::string& path) {
    return adapter_->load_mappings(path);
}

bool Platform::turn_timestamps_off() {
    return false;
}

}  // namespace conformance
