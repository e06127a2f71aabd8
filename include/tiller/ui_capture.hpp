#pragma once

namespace tiller {

/// The kinds of device that `Input::capture_for_ui` has given to a UI.
struct UiCapture {
    bool keyboard = false;
    bool mouse = false;  ///< With the touch screen.
    bool pad = false;

    friend constexpr bool operator==(UiCapture, UiCapture) = default;
};

}  // namespace tiller
