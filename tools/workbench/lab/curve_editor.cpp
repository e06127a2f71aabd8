#include "lab/curve_editor.hpp"

#include <implot.h>

#include <algorithm>
#include <array>
#include <vector>

#include "shell/theme.hpp"

namespace workbench::lab {
namespace {

ImVec4 colour(ImU32 packed) {
    return ImGui::ColorConvertU32ToFloat4(packed);
}

/// The curve's own points, or for a power some that lie on it.
std::vector<tiller::Vec2> points_of(const tiller::Curve& curve) {
    std::vector<tiller::Vec2> points = curve.points;
    if (points.empty()) {
        for (const float x : {0.0F, 0.25F, 0.5F, 0.7F, 0.85F, 1.0F}) {
            points.push_back({x, tidy(apply_curve(x, curve))});
        }
    }
    return points;
}

void plot_response(const Tuning& tuning) {
    constexpr int steps = 200;
    std::array<float, steps + 1> outputs{};
    for (std::size_t i = 0; i < outputs.size(); ++i) {
        outputs[i] = tuning.shape({static_cast<float>(i) / steps, 0}).x;
    }
    ImPlot::SetNextLineStyle(colour(theme::accent), 2.5F);
    ImPlot::PlotLine("output", outputs.data(), steps + 1, 1.0 / steps);
}

}  // namespace

CurveEditor::CurveEditor() : context_{ImPlot::CreateContext()} {
    ImPlot::SetCurrentContext(context_);
    ImPlotStyle& style = ImPlot::GetStyle();
    style.PlotPadding = {4, 4};
    style.Colors[ImPlotCol_PlotBg] = colour(theme::well);
    style.Colors[ImPlotCol_PlotBorder] = colour(theme::line);
    style.Colors[ImPlotCol_AxisText] = colour(theme::faint);
}

CurveEditor::~CurveEditor() {
    ImPlot::DestroyContext(context_);
}

void CurveEditor::draw(Tuning& tuning, tiller::Vec2 now, ImVec2 size) {
    ImPlot::SetCurrentContext(context_);
    if (!ImPlot::BeginPlot("##curve", size, ImPlotFlags_CanvasOnly | ImPlotFlags_NoFrame)) {
        return;
    }
    constexpr ImPlotAxisFlags axis = ImPlotAxisFlags_NoHighlight | ImPlotAxisFlags_NoTickMarks;
    ImPlot::SetupAxes("travel", "output", axis, axis);
    ImPlot::SetupAxesLimits(-0.03, 1.03, -0.04, 1.04, ImPlotCond_Always);
    ImPlot::SetupAxisTicks(ImAxis_X1, 0, 1, 5);
    ImPlot::SetupAxisTicks(ImAxis_Y1, 0, 1, 5);

    ImDrawList& list = *ImPlot::GetPlotDrawList();
    if (tuning.zone.shape != tiller::DeadzoneShape::none) {
        list.AddRectFilled(ImPlot::PlotToPixels(0, 1), ImPlot::PlotToPixels(tuning.zone.inner, 0),
                           IM_COL32(6, 8, 12, 170));
    }
    plot_response(tuning);
    drag_points(tuning);
    list.AddLine(ImPlot::PlotToPixels(now.x, 0), ImPlot::PlotToPixels(now.x, now.y), theme::warm, 1.5F);
    list.AddCircleFilled(ImPlot::PlotToPixels(now.x, now.y), 5, theme::good);
    ImPlot::EndPlot();
}

void CurveEditor::drag_points(Tuning& tuning) {
    constexpr float least_gap = 0.02F;
    // The curve comes after the dead zone, so its 0..1 is the part of the travel that a scaled shape stretches.
    const bool scaled = is_scaled(tuning.zone.shape);
    const float start = scaled ? tuning.zone.inner : 0;
    const float span = scaled ? tuning.zone.outer - start : 1;

    std::vector<tiller::Vec2> points = points_of(tuning.curve);
    for (std::size_t i = 1; i + 1 < points.size(); ++i) {
        double travel = start + points[i].x * span;
        double output = points[i].y;
        if (ImPlot::DragPoint(static_cast<int>(i), &travel, &output, colour(theme::text), 5.5F)) {
            const float x = (static_cast<float>(travel) - start) / span;
            points[i] = {tidy(std::min(std::max(x, points[i - 1].x + least_gap), points[i + 1].x - least_gap)),
                         tidy(std::clamp(static_cast<float>(output), 0.0F, 1.0F))};
            tuning.curve = {.points = points};
        }
    }
    first_handle_ = ImPlot::PlotToPixels(start + points[1].x * span, points[1].y);
}

}  // namespace workbench::lab
