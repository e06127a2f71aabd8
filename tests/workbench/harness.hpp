#pragma once

#include <SDL3/SDL_gamepad.h>

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

struct SDL_Process;

namespace workbench::testing {

/// The scene's readings by name, exact to the bit, and the shell's: `time` (seconds), `frame_cap`, `scene` (its tab,
/// from 0), `pads`, `focused`, `mouse_look`, `inspector`, `help`, `controls`, `error`, `reloads`, and the view's
/// `view_x`, `view_y`, `view_width` and `view_height`. Use `at`.
using Readings = std::map<std::string, double>;

struct Outcome {
    int code = 0;
    std::string output{};  ///< With standard error.
};

/// Runs a program, such as `WORKBENCH_PROGRAM`, to its end.
Outcome run(const std::vector<std::string>& words);

/// A new folder, removed with all that is in it.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

/// The real program on the test's X display. Every call returns once the workbench has drawn a frame that saw its
/// effect, and throws, which fails the test, if that does not happen in time.
class Workbench {
public:
    /// Starts it and waits until it has the focus. Its settings go to a scratch folder unless `arguments` has
    /// `--user-folder`, which is how a restart is tested.
    explicit Workbench(std::vector<std::string> arguments = {});
    Workbench(const Workbench&) = delete;
    Workbench& operator=(const Workbench&) = delete;
    ~Workbench();

    [[nodiscard]] Readings read();
    [[nodiscard]] double read(const std::string& name) { return read().at(name); }
    Readings wait_until(const std::string& what, const std::function<bool(const Readings&)>& condition);
    Readings wait_for(const std::string& name, double value);

    // The keyboard and the mouse, through the X server. Keys have X's names: `w`, `space`, `F2`, `Escape`.
    void key(const std::string& name, bool down);
    void tap(const std::string& name);
    void point_at(int x, int y);
    void click(int x, int y);
    void xdotool(const std::vector<std::string>& arguments);

    /// Gives the keyboard's focus to the workbench, or takes it away.
    void focus(bool focused);

    // An SDL virtual pad, named "Test Pad".
    void plug_pad(SDL_GamepadType type = SDL_GAMEPAD_TYPE_XBOXONE);
    void unplug_pad();
    void button(SDL_GamepadButton which, bool down);
    void tap(SDL_GamepadButton which);
    /// -1..1 with down as +y, as SDL has it; 0..1 for a trigger.
    void axis(SDL_GamepadAxis which, double level);

    /// What it has printed so far.
    [[nodiscard]] const std::string& log() const { return log_; }

    /// Closes it as its window's button would, and gives its exit code.
    int quit();

private:
    Readings command(const std::string& line);
    [[nodiscard]] std::string read_line();
    void settle();

    ScratchFolder scratch_;
    SDL_Process* process_ = nullptr;
    std::string window_;
    std::string unread_;
    std::string log_;
    std::vector<std::string> held_keys_;
};

}  // namespace workbench::testing
