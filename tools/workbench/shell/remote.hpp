#pragma once

#include <SDL3/SDL_joystick.h>

#include <string>

namespace workbench {

class Shell;

/// What `--remote` adds for tests: a virtual pad, which SDL has only inside a process, and a way to read the scene.
/// Each line on standard input is a command, and its answer comes after the next frame: `=` and then the name and
/// value of every reading. At the end of the input the workbench closes.
///
///     read | plug GAMEPAD_TYPE | unplug | button NUMBER 0|1 | axis NUMBER -32768..32767
class Remote {
public:
    /// Call it between frames.
    void serve(const Shell& shell);

private:
    void obey(const std::string& line);

    SDL_Joystick* pad_ = nullptr;
    std::string unread_;
    bool answer_due_ = false;
};

}  // namespace workbench
