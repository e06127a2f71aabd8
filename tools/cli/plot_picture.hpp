#pragma once

#include <span>
#include <string>
#include <string_view>

#include "../common/stick_map.hpp"
#include "tiller/control.hpp"

namespace tiller::cli {

/// One analog control of one binding.
struct PlotRow {
    std::string title{};
    std::string settings{};
    bool on_stick = false;  ///< Whether it is a stick or part of one; otherwise a lone axis, which moves along x.
    Part part = Part::whole;
    stick_map::Shaping shaping{};  ///< A single number comes in `x`.
};

/// The rows one under another, as an SVG file.
[[nodiscard]] std::string draw_plot(std::string_view title, std::span<const PlotRow> rows);

}  // namespace tiller::cli
