#include "lab/sensors_view.hpp"

#include <algorithm>

#include "shell/theme.hpp"

namespace workbench::lab {
namespace {

constexpr float degrees_to_rim = 30;

void draw_bar(float raw, float shaped, float width) {
    const float height = ImGui::GetTextLineHeight();
    const ImVec2 corner{ImGui::GetCursorScreenPos().x, ImGui::GetItemRectMin().y};  // level with its label
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto bar = [&](float level, float top, float bottom, ImU32 colour) {
        list.AddRectFilled({corner.x, corner.y + top * height}, {corner.x + level * width, corner.y + bottom * height},
                           colour);
    };
    bar(1, 0, 1, theme::well);
    bar(raw, 0, 0.3F, theme::warm);
    bar(shaped, 0.4F, 1, theme::good);
    ImGui::Dummy({width, height});
}

}  // namespace

SensorsView::SensorsView(const tiller::Input& input)
    : triggers_{Trigger{"L", tiller::pad::left_trigger, input.axis("left_trigger")},
                Trigger{"R", tiller::pad::right_trigger, input.axis("right_trigger")}},
      gyro_{input.motion("gyro")} {}

void SensorsView::update(const tiller::Input& source, const tiller::Step& frame) {
    rate_ = {};
    bias_known_ = false;
    for (Trigger& trigger : triggers_) {
        trigger.raw = 0;
        trigger.shaped = frame[trigger.action];
    }
    for (const tiller::Device& device : source.devices()) {
        if (device.kind != tiller::DeviceKind::pad || !device.connected) {
            continue;
        }
        for (Trigger& trigger : triggers_) {
            trigger.raw = std::max(trigger.raw, source.raw_level(device.handle, trigger.control).x);
        }
        rate_ = rate_ + source.raw_level(device.handle, tiller::pad::gyro);
        bias_known_ = bias_known_ || source.calibration(device.handle).gyro_bias.has_value();
    }
    // The aim stops at the rim, so that it is never lost from view.
    aim_ = tiller::clamp_length((aim_ + frame[gyro_]) * (1 / degrees_to_rim)) * degrees_to_rim;
    aim_trail_.add(aim_ * (1 / degrees_to_rim), now_ += frame.end_time() - frame.start_time());
}

void SensorsView::draw(float width) {
    ImGui::BeginGroup();
    for (const Trigger& trigger : triggers_) {
        const float left = ImGui::GetCursorPosX();
        ImGui::TextUnformatted(trigger.label);
        ImGui::SameLine();
        ImGui::SetCursorPosX(left + 18);
        draw_bar(trigger.raw, trigger.shaped, width - 58);
        ImGui::SameLine();
        ImGui::Text("%.2f", trigger.shaped);
    }
    draw_gyro();
    ImGui::EndGroup();
}

void SensorsView::draw_gyro() {
    constexpr float radius = 29;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const Dial dial{{corner.x + radius, corner.y + radius}, radius};
    if (ImGui::InvisibleButton("aim", {2 * radius, 2 * radius})) {
        aim_ = {};
    }
    ImGui::SetItemTooltip("Where the gyro aims, up to %.0f degrees. Click to centre it.", degrees_to_rim);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircleFilled(dial.centre, radius, theme::well);
    list.AddLine(dial.to_screen({-1, 0}), dial.to_screen({1, 0}), theme::line);
    list.AddLine(dial.to_screen({0, -1}), dial.to_screen({0, 1}), theme::line);

    ImGui::SameLine();
    if (rate_ == tiller::Vec3{} && !bias_known_) {
        ImGui::TextDisabled("\nNo gyro");
        return;
    }
    aim_trail_.draw(dial, theme::good);
    list.AddCircleFilled(dial.to_screen(aim_ * (1 / degrees_to_rim)), 3.5F, theme::good);
    ImGui::BeginGroup();
    ImGui::Text("pitch %+.1f deg/s\nyaw %+.1f deg/s", rate_.x, rate_.y);
    ImGui::TextDisabled("%s", bias_known_ ? "Bias removed" : "Lay it down to find the bias");
    ImGui::EndGroup();
}

}  // namespace workbench::lab
