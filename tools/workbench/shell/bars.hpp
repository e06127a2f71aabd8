#pragma once

#include <string>

#include "scene.hpp"

namespace workbench {

struct Stage;

/// What frames a scene: the tabs and buttons above, the status line below, and the inspector beside it.
struct Bars {
    /// Gives the room that is left for the scene.
    Viewport draw(Stage& stage, bool mouse_held);

    /// Shows `trouble` and `errors`, if there are any, until they are put right or dismissed.
    void draw_errors(const Viewport& view);

    // What the user can change.
    const SceneEntry* scene = nullptr;
    int frame_cap = 0;
    bool inspector = false;
    bool controls_clicked = false;

    // What they are told.
    std::string news{};
    tiller::Time news_age = tiller::never;
    std::string trouble{};
    tiller::Errors errors{};
};

}  // namespace workbench
