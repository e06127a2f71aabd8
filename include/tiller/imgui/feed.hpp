#pragma once

#include <memory>

#include "tiller/input.hpp"

namespace tiller::imgui {

/// Dear ImGui's platform layer, made from Tiller's own events, so that it serves every back end: keys, mouse, wheel,
/// touch, pad navigation, focus, the window's size and the time. What ImGui wants is kept from the game.
///
/// It brings typed text too, and has the adapter keep text input on only while one of ImGui's fields has the focus.
class Feed {
public:
    /// Feeds the current ImGui context, which must stay current. That context and `input` must outlive it.
    explicit Feed(Input& input);
    Feed(const Feed&) = delete;
    Feed& operator=(const Feed&) = delete;
    /// Lets go of whatever ImGui holds, and gives the game its devices back.
    ~Feed();

    /// Call it in place of `ImGui::NewFrame`, after the `Input`'s frame.
    /// `pixel_density` is pixels to a window coordinate, as on a Retina display. `zoom` enlarges the whole UI.
    void new_frame(float pixel_density = 1, float zoom = 1);

private:
    class Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace tiller::imgui
