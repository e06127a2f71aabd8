// How the GLFW adapter shares GLFW with the game.

#include "glfw.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>

#include "../../backends/glfw/wheel.hpp"
#include "fixture.hpp"
#include "tiller/glfw.hpp"
#include "tiller/profile_file.hpp"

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
    // The first click may come soon enough to count as the one that brought the focus.
    play("focus back\nexpect devices focused=1\nmouse down left\nmouse up left\nmouse down left\nexpect fire held=1");
    EXPECT_EQ(input->last_frame()[input->button("fire")].pointer().window, (tiller::Vec2{100, 50}));
    play("mouse up left");
}

TEST_F(Glfw, AHandleLeadsToItsJoystickWhileItIsConnected) {
    platform.reset();
    tiller::Glfw adapter{*input, glfw::window};
    const auto wait_for_pads = [&](const std::string& count) {
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds{20};
        while (!tally->mismatch("devices pads=" + count).empty() && std::chrono::steady_clock::now() < deadline) {
            glfwWaitEventsTimeout(0.002);
            adapter.frame();
        }
    };
    play("plug stick\nplug pad");
    wait_for_pads("1");
    const auto pad = std::ranges::find(input->devices(), tiller::DeviceKind::pad, &tiller::Device::kind);
    ASSERT_NE(pad, input->devices().end());
    const tiller::DeviceHandle device = pad->handle;
    EXPECT_STREQ(glfwGetJoystickName(adapter.joystick(device).value()), "Microsoft X-Box 360 pad");
    EXPECT_EQ(adapter.joystick(tiller::DeviceHandle::none), std::nullopt);
    play("unplug pad");
    wait_for_pads("0");
    EXPECT_EQ(adapter.joystick(device), std::nullopt);
}

// A process of its own, where GLFW has no window yet. On Wayland the keymap then comes only after the adapter is made.
TEST(GlfwDeathTest, TheAdapterStartsOnAHiddenWindow) {
    const auto start_twenty_times = [] {
        for (int i = 0; i < 20; ++i) {
            tiller::Input input{tiller::load_profile("controls.toml").value()};
            glfwInit();
            glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
            glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
            tiller::Glfw{input, glfwCreateWindow(64, 48, "hidden", nullptr, nullptr)}.frame();
            glfwTerminate();
        }
        std::exit(0);
    };
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    EXPECT_EXIT(start_twenty_times(), testing::ExitedWithCode(0), "");
}

TEST(GlfwWheel, ANotchIsOneOnWaylandAndMacOs) {
    tiller::detail::WaylandWheel wayland;
    EXPECT_EQ(wayland.notches(-3), -2);
    EXPECT_EQ(wayland.notches(0.25), 0.25F);
    EXPECT_EQ(wayland.notches(1), 1);
    EXPECT_EQ(wayland.notches(-3), -3);
    EXPECT_EQ(wayland.notches(1.5), 1);
    EXPECT_EQ(tiller::detail::macos_notches(-6554.0 / 65536), -1);
    EXPECT_EQ(tiller::detail::macos_notches(3 * 0.1), 0.3F);
    EXPECT_EQ(tiller::detail::macos_notches(0), 0);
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
