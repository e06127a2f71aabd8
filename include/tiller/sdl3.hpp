#pragma once

#include <memory>
#include <string_view>

#include "tiller/input.hpp"

union SDL_Event;

namespace tiller {

/// Feeds an `Input` from SDL 3.2 or later; link `tiller::sdl3`. The game keeps its own window and loop:
///
///     for (SDL_Event event; SDL_PollEvent(&event);) platform.handle(event);
///     const tiller::Step& frame = platform.frame();
///
/// It starts SDL's gamepad subsystem, and opens and closes pads and joysticks. Use it on SDL's main thread.
class Sdl3 {
public:
    /// `input` must outlive the adapter.
    explicit Sdl3(Input& input);
    Sdl3(const Sdl3&) = delete;
    Sdl3& operator=(const Sdl3&) = delete;
    /// Stops the motors and disconnects the pads. It may run before or after `SDL_Quit`.
    ~Sdl3();

    /// Give it every event, also those that a UI wants: `Input::capture_for_ui` keeps them from the game.
    void handle(const SDL_Event& event);

    /// Ends a frame now, writes rumble, and gives what happened since the last one.
    const Step& frame();

    /// Adds the pads of a `gamecontrollerdb.txt`, at any time. The errors name each line that was left out.
    [[nodiscard]] Errors load_mappings(std::string_view path);

    /// With false, events go to the start of their frame, as polling would put them. True at first.
    void use_timestamps(bool on);

private:
    struct Backend;
    std::unique_ptr<Backend> backend_;
};

}  // namespace tiller
