#pragma once

#include <memory>

#include "tiller/input.hpp"
#include "tiller/path.hpp"

union SDL_Event;
struct SDL_Gamepad;
struct SDL_Joystick;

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
    /// Positions are in the window's units, also after `SDL_ConvertEventToRenderCoordinates`.
    void handle(const SDL_Event& event);

    /// Ends a frame now, and gives what happened since the last one. It also writes rumble and lights, and switches
    /// sensors and text input on or off.
    const Step& frame();

    /// SDL's own object for a pad, for what Tiller leaves out: Steam Input's handle, or adaptive triggers. Null for any
    /// other device, and once it is unplugged. It is the adapter's to close, so ask again after `handle` or `frame`.
    [[nodiscard]] SDL_Gamepad* gamepad(DeviceHandle device) const;
    /// The same for a pad or a `joy`, as force feedback needs it.
    [[nodiscard]] SDL_Joystick* joystick(DeviceHandle device) const;

    /// Adds the pads of a `gamecontrollerdb.txt`, at any time. The errors name each line that was left out.
    [[nodiscard]] Errors load_mappings(const Path& path);

    /// With false, events go to the start of their frame, as polling would put them. True at first.
    void use_timestamps(bool on);

private:
    struct Backend;
    std::unique_ptr<Backend> backend_;
};

}  // namespace tiller
