#pragma once

#include <memory>

#include "tiller/input.hpp"
#include "tiller/path.hpp"

union SDL_Event;
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): SDL2's own names.
struct _SDL_GameController;
struct _SDL_Joystick;
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace tiller {

/// Feeds an `Input` from SDL 2.26 or a later SDL2; link `tiller::sdl2`. The game keeps its own window and loop:
///
///     for (SDL_Event event; SDL_PollEvent(&event);) platform.handle(event);
///     const tiller::Step& frame = platform.frame();
///
/// It starts SDL's game controller subsystem, and opens and closes pads and joysticks. Use it on SDL's main thread.
/// SDL2 does not know when an event happened, so each goes to the start of its frame, as polling would put it.
class Sdl2 {
public:
    /// `input` must outlive the adapter.
    explicit Sdl2(Input& input);
    Sdl2(const Sdl2&) = delete;
    Sdl2& operator=(const Sdl2&) = delete;
    /// Stops the motors and disconnects the pads. It may run before or after `SDL_Quit`.
    ~Sdl2();

    /// Give it every event, also those that a UI wants: `Input::capture_for_ui` keeps them from the game.
    void handle(const SDL_Event& event);

    /// Ends a frame now, and gives what happened since the last one. It also writes rumble and lights, and switches
    /// sensors and text input on or off.
    const Step& frame();

    /// SDL's own object for a pad, for what Tiller leaves out: Steam Input's handle, or adaptive triggers. Null for any
    /// other device, and once it is unplugged. It is the adapter's to close, so ask again after `handle` or `frame`.
    [[nodiscard]] _SDL_GameController* game_controller(DeviceHandle device) const;
    /// The same for a pad or a `joy`, as force feedback needs it.
    [[nodiscard]] _SDL_Joystick* joystick(DeviceHandle device) const;

    /// Adds the pads of a `gamecontrollerdb.txt`, at any time. The errors name each line that was left out.
    [[nodiscard]] Errors load_mappings(const Path& path);

private:
    struct Backend;
    std::unique_ptr<Backend> backend_;
};

}  // namespace tiller
