// How the GLFW adapter shares GLFW with the game.

#include "glfw.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include "fixture.hpp"

namespace {

int joystick_queries = 0;

}  // namespace

// The linker sends the adapter's calls here. Any polling of a slot starts with one of them.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
int __real_glfwJoystickPresent(int jid);
int __real_glfwJoystickIsGamepad(int jid);
int __real_glfwGetGamepadState(int jid, GLFWgamepadstate* state);

int __wrap_glfwJoystickPresent(int jid) {
    ++joystick_queries;
    return __real_glfwJoystickPresent(jid);
}
int __wrap_glfwJoystickIsGamepad(int jid) {
    ++joystick_queries;
    return __real_glfwJoystickIsGamepad(jid);
}
int __wrap_glfwGetGamepadState(int jid, GLFWgamepadstate* state) {
    ++joystick_queries;
    return __real_glfwGetGamepadState(jid, state);
}
}
// NOLINTEND(readability-identifier-naming)

namespace conformance {
namespace {

using Glfw = Conformance;

TEST_F(Glfw, TheGamesCallbacksAreStillCalledOnce) {
    glfw::key_calls = glfw::joystick_calls = 0;
    play("key down space\nkey up space\nexpect jump releases=1\nplug pad\nexpect devices pads=1");
    EXPECT_EQ(glfw::key_calls, 2);
    EXPECT_EQ(glfw::joystick_calls, 1);
}

TEST_F(Glfw, ALibraryThatChainsBetweenTwoAdaptersHearsEachEventOnce) {
    static GLFWscrollfun replaced = nullptr;
    static int calls = 0;
    replaced = glfwSetScrollCallback(glfw::window, [](GLFWwindow* window, double x, double y) {
        ++calls;
        replaced(window, x, y);
    });
    play("wheel up\nexpect scroll total=0,1");
    EXPECT_EQ(calls, 1);

    restart(tiller::Profile{input->profile()});
    play("wheel down\nkey down space\nkey up space\nexpect jump releases=1\nexpect scroll total=0,-1");
    EXPECT_EQ(calls, 2);
}

// SDL keeps the click that brings the focus to itself. GLFW hands it on.
TEST_F(Glfw, AClickIsWhereThePointerWentWhileTheFocusWasAway) {
    play("focus away\nexpect devices focused=0\nmouse to 100 50");
    play("focus back\nexpect devices focused=1\nmouse down left\nexpect fire held=1");
    EXPECT_EQ(input->last_frame()[input->button("fire")].pointer().window, (tiller::Vec2{100, 50}));
    play("mouse up left");
}

TEST_F(Glfw, OnlyConnectedPadsArePolled) {
    const auto queries_in_a_frame = [this] {
        frame();
        joystick_queries = 0;
        frame();
        return joystick_queries;
    };
    EXPECT_EQ(queries_in_a_frame(), 0);
    play("plug pad\nexpect devices pads=1");
    EXPECT_EQ(queries_in_a_frame(), 1);
    play("unplug pad\nexpect devices pads=0");
    EXPECT_EQ(queries_in_a_frame(), 0);
}

}  // namespace
}  // namespace conformance
