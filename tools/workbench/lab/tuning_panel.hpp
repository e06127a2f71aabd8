#pragma once

#include <imgui.h>

#include <array>
#include <optional>
#include <string>

#include "lab/curve_editor.hpp"
#include "lab/stick_view.hpp"
#include "lab/tuning.hpp"

namespace workbench::lab {

/// The middle of the ImGui item that was drawn last.
[[nodiscard]] ImVec2 item_centre();

/// The widgets that show and change a `Tuning`. Each draws at ImGui's cursor.
class TuningPanel {
public:
    explicit TuningPanel(const Tuning& tuning) { retune(tuning); }

    /// Works out the maps and the TOML anew.
    void retune(const Tuning& tuning);
    void show_raw(tiller::Vec2 raw, tiller::Time time);
    void show_shaped(tiller::Vec2 shaped, tiller::Time time);

    /// The large map with the trails, and the curve beside it.
    void draw_plots(Tuning& tuning, float height);
    /// Every shape side by side, each with the stick as it would shape it.
    void draw_shapes(Tuning& tuning, float radius);
    static void draw_settings(Tuning& tuning, float width);
    void draw_toml();

    /// Where the mouse holds the stand-in stick, while it does.
    [[nodiscard]] std::optional<tiller::Vec2> dragged() const { return dragged_; }

    /// Where things were last drawn on the screen.
    struct Places {
        Dial map;
        ImVec2 first_handle;
        ImVec2 first_shape;
        ImVec2 copy;
    };
    [[nodiscard]] const Places& places() const { return places_; }

private:
    void draw_map(float side);

    ZoneMap map_;
    std::array<ZoneMap, shape_count> shape_maps_;
    std::optional<tiller::Deadzone> mapped_zone_;
    std::string toml_;
    bool copied_ = false;

    tiller::Vec2 raw_;
    tiller::Vec2 shaped_;
    Trail raw_trail_;
    Trail shaped_trail_;
    std::optional<tiller::Vec2> dragged_;

    CurveEditor curve_editor_;
    Places places_;
};

}  // namespace workbench::lab
