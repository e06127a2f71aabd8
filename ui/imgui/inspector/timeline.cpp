#include "timeline.hpp"

#include <imgui.h>

#include <algorithm>
#include <utility>

#include "widgets.hpp"

namespace tiller::imgui::inspect {
namespace {

constexpr int seconds_shown = 5;
constexpr Time time_shown = std::chrono::seconds{seconds_shown};

// An 8 kHz mouse or a 1 kHz stick is drawn no finer than this. Presses and releases keep their exact times.
constexpr Time grain = std::chrono::milliseconds{20};

}  // namespace

struct Timeline::Scale {
    float left = 0;
    float right = 0;
    Time now{};

    [[nodiscard]] float x(Time time) const {
        const auto age = static_cast<float>(to_seconds(now - (std::min)(time, now)) / seconds_shown);
        return (std::max)(left, right - (age * (right - left)));
    }
};

std::vector<Timeline::Lane>::iterator Timeline::find(Source source, const std::string& name) {
    return std::ranges::find_if(lanes_, [&](const Lane& lane) { return lane.source == source && lane.name == name; });
}

Timeline::Lane& Timeline::lane(Source source, const std::string& name) {
    if (const auto known = find(source, name); known != lanes_.end()) return *known;
    return *lanes_.insert(std::ranges::upper_bound(lanes_, source, {}, &Lane::source), {source, name});
}

void Timeline::set(Source source, const std::string& name, Time time, float level) {
    if (level == 0 && find(source, name) == lanes_.end()) return;
    auto& stretches = lane(source, name).stretches;
    if (!stretches.empty() && stretches.back().to == never) {
        Stretch& current = stretches.back();
        if (level == current.level || (level > 0 && time - current.from < grain)) {
            current.level = level;
            return;
        }
        current.to = time;
    }
    if (level > 0) stretches.push_back({.from = time, .level = level});
}

float Timeline::level(Source source, const std::string& name) {
    const auto known = find(source, name);
    return known != lanes_.end() && known->stretches.back().to == never ? known->stretches.back().level : 0;
}

void Timeline::blip(Source source, const std::string& name, Time from, Time to) {
    auto& stretches = lane(source, name).stretches;
    if (!stretches.empty() && from - stretches.back().to < grain) {
        stretches.back().to = to;
    } else {
        stretches.push_back({.from = from, .to = to, .level = 1});
    }
}

void Timeline::rest(Source source, const std::string& prefix, Time time) {
    for (const Lane& lane : lanes_) {
        if (lane.source == source && lane.name.starts_with(prefix)) set(source, lane.name, time, 0);
    }
}

void Timeline::mark(Time time, std::string what) {
    marks_.push_back({time, std::move(what)});
}

void Timeline::advance(Time now) {
    now_ = now;
    const Time oldest = now - time_shown;
    for (Lane& lane : lanes_) {
        while (!lane.stretches.empty() && lane.stretches.front().to < oldest) lane.stretches.pop_front();
    }
    std::erase_if(lanes_, [](const Lane& lane) { return lane.stretches.empty(); });
    while (!marks_.empty() && marks_.front().time < oldest) marks_.pop_front();
}

void Timeline::draw(const Lane& lane, const Scale& scale) const {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float bottom = corner.y + ImGui::GetTextLineHeight();
    const ImU32 color = lane.source == Source::control ? control_color() : action_color();
    ImGui::Dummy({begin_row(lane.name, color), bottom - corner.y});
    canvas.AddRectFilled({scale.left, corner.y}, {scale.right, bottom}, ImGui::GetColorU32(ImGuiCol_FrameBg));

    for (const Stretch& stretch : lane.stretches) {
        // A tap stays visible however short it was.
        const float to = scale.x(stretch.to);
        const ImVec2 top_left{(std::min)(scale.x(stretch.from), to - em(0.12F)),
                              bottom - (std::max)(1.0F, stretch.level * (bottom - corner.y))};
        canvas.AddRectFilled(top_left, {to, bottom}, color);
        if (ImGui::IsItemHovered() && ImGui::IsMouseHoveringRect({top_left.x - 2, corner.y}, {to + 2, bottom})) {
            ImGui::SetTooltip("%s: %.2f from %.3f s, for %.1f ms", lane.name.c_str(), stretch.level,
                              to_seconds(stretch.from), 1000 * to_seconds((std::min)(stretch.to, now_) - stretch.from));
        }
    }
}

void Timeline::draw() const {
    if (lanes_.empty() && marks_.empty()) {
        ImGui::TextDisabled("Nothing in the last %d seconds.", seconds_shown);
        return;
    }
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    const Scale scale{.left = corner.x + (width * name_share), .right = corner.x + width, .now = now_};

    ImGui::PushFont(nullptr, ImGui::GetStyle().FontSizeBase * small_print);
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, em(0.2F));
    for (const Lane& lane : lanes_) draw(lane, scale);

    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const float bottom = ImGui::GetCursorScreenPos().y;
    const ImU32 ink = ImGui::GetColorU32(ImGuiCol_Text);
    for (const Mark& mark : marks_) {
        canvas.AddLine({scale.x(mark.time), corner.y}, {scale.x(mark.time), bottom}, ink);
    }
    ImGui::PopStyleVar();
    ImGui::TextDisabled("last %d s", seconds_shown);
    float free_until = scale.right;
    for (auto mark = marks_.rbegin(); mark != marks_.rend(); ++mark) {
        const float label = ImGui::CalcTextSize(mark->what.c_str()).x;
        const float x = (std::min)(scale.x(mark->time) - (label / 2), scale.right - label);
        if (x + label > free_until) continue;
        canvas.AddText({x, bottom}, ink, mark->what.c_str());
        free_until = x - em(0.5F);
    }
    ImGui::PopFont();
}

}  // namespace tiller::imgui::inspect
