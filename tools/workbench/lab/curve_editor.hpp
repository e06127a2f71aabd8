#pragma once

#include <imgui.h>

#include "lab/tuning.hpp"

struct ImPlotContext;

namespace workbench::lab {

/// A plot of output against the stick's travel, with points to drag. Dragging one turns a power into points.
class CurveEditor {
public:
    CurveEditor();
    CurveEditor(const CurveEditor&) = delete;
    CurveEditor& operator=(const CurveEditor&) = delete;
    ~CurveEditor();

    /// `now` is the stick's present travel and output.
    void draw(Tuning& tuning, tiller::Vec2 now, ImVec2 size);

    /// Where on the screen the first point was drawn.
    [[nodiscard]] ImVec2 first_handle() const { return first_handle_; }

private:
    void drag_points(Tuning& tuning);

    ImPlotContext* context_;
    ImVec2 first_handle_;
};

}  // namespace workbench::lab
