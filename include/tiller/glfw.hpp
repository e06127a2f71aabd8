#pragma once

#include <memory>
#include <optional>

#include "tiller/input.hpp"
#include "tiller/path.hpp"

struct GLFWwindow;

namespace tiller {

/// Feeds an `Input` from one window of GLFW 3.3 or later; link `tiller::glfw`. The game keeps its own loop:
///
///     glfwPollEvents();
///     const tiller::Step& frame = platform.frame();
///
/// Callbacks that were set before the adapter was made are still called. One that is set later must call the one it
/// replaces, as Dear ImGui's do. The window's user pointer stays the game's. Use it on GLFW's main thread.
/// GLFW does not know when an event happened, so each goes to the start of its frame, as polling would put it.
class Glfw {
public:
    /// `input` must outlive the adapter. It turns raw mouse motion on, for whenever the game disables the cursor.
    Glfw(Input& input, GLFWwindow* window);
    Glfw(const Glfw&) = delete;
    Glfw& operator=(const Glfw&) = delete;
    /// Disconnects the pads. It may run before or after `glfwDestroyWindow` and `glfwTerminate`.
    ~Glfw();

    /// Polls the pads, ends a frame now, and gives what happened since the last one.
    const Step& frame();

    /// GLFW's own number for a pad or a `joy`, its `jid`. Empty for any other device, and once it is unplugged.
    [[nodiscard]] std::optional<int> joystick(DeviceHandle device) const;

    /// Adds the pads of a `gamecontrollerdb.txt`, at any time. The errors name each line that was left out.
    [[nodiscard]] Errors load_mappings(const Path& path);

private:
    struct Backend;
    std::unique_ptr<Backend> backend_;
};

}  // namespace tiller
