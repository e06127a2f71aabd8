#pragma once

#include <memory>
#include <optional>

#include "tiller/input.hpp"

namespace tiller {

/// Feeds an `Input` from a web page, in a program built with Emscripten; link `tiller::web`. It listens by itself,
/// beside the game's own listeners, so the main loop has one call to make:
///
///     const tiller::Step& frame = platform.frame();
///
/// The canvas is the window, measured in CSS pixels. What is bound in a context on the stack is kept from the
/// browser, and nothing else. While the visitor types in one of the page's text fields, the game has no focus.
///
/// A program has one `Web` at a time, on the browser's main thread.
class Web {
public:
    /// `canvas` is the CSS selector of an element that is already in the page. `input` must outlive the adapter.
    explicit Web(Input& input, const char* canvas = "#canvas");
    Web(const Web&) = delete;
    Web& operator=(const Web&) = delete;
    /// Frees the mouse, stops the motors, disconnects the pads and takes the focus away.
    ~Web();

    /// Reads the pads, ends a frame now, writes rumble, and gives what happened since the last one.
    const Step& frame();

    /// Where `navigator.getGamepads()` has a pad or a `joy`. Empty for any other device, and once it is unplugged.
    [[nodiscard]] std::optional<int> gamepad_index(DeviceHandle device) const;

    /// Hides the pointer and lets `mouse.motion` run on without end, unaccelerated where the browser can do that.
    /// Browsers grant it only just after a click or a key, and Escape takes it back. So while this is on, each
    /// click on the canvas asks again. When `Input::pointer_locked` turns false unasked, it is time to pause.
    void lock_pointer(bool on);

    /// With false, events go to the start of their frame, as polling would put them. True at first.
    void use_timestamps(bool on);

private:
    class Backend;
    std::unique_ptr<Backend> backend_;
};

}  // namespace tiller
