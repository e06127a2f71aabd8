#pragma once

#include <memory>

#include "tiller/input.hpp"

namespace tiller::imgui {

/// A developer's window on an `Input`: live actions, the context stack, devices and seats, a timeline of events and
/// actions, and "why did that not fire?". It changes nothing. Unlike the library, it allocates as it goes.
class Inspector {
public:
    /// `input` must outlive it.
    explicit Inspector(Input& input);
    Inspector(const Inspector&) = delete;
    Inspector& operator=(const Inspector&) = delete;
    ~Inspector();

    /// Call it every frame, between ImGui's `NewFrame` and `Render`. While `*open` is false it only keeps its
    /// timeline. The arguments are those of `ImGui::Begin`.
    void show(bool* open = nullptr, int window_flags = 0);

    /// From the first call on, it shows the steps given here in place of the frames: fixed steps, a replay's or a
    /// bot's. Give it every one, for each player.
    void watch(const Step& step, Player player = {});

    /// Asks `reader` for its reasons in place of the frames. Pass null before that reader is moved or destroyed,
    /// unless `show` is never called again.
    void explain_with(const Reader* reader);

private:
    class Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace tiller::imgui
