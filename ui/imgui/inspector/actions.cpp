#include "actions.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "widgets.hpp"

namespace tiller::imgui::inspect {
namespace {

constexpr auto action_lane = Timeline::Source::action;
constexpr Time shortest_flash = std::chrono::milliseconds{120};
constexpr float seconds_per_speed = 0.1F;

Vec2 value_of(const Step& step, ActionId action, ActionType type) {
    switch (type) {
        case ActionType::button: return {step[Button{action}].held() ? 1.0F : 0.0F, step[Button{action}].progress()};
        case ActionType::axis: return {step[Axis{action}], 0};
        case ActionType::vector: return step[Vector{action}];
        case ActionType::amount: return {step[Amount{action}], 0};
        case ActionType::motion: return step[Motion{action}];
        case ActionType::position: return step[Position{action}].window;
    }
    return {};
}

}  // namespace

void ActionTable::add(const Input& input, const Step& step, Timeline& timeline) {
    const std::vector<Action>& actions = input.profile().actions;
    rows_.resize(actions.size());
    // A step that was made before a reload lacks the actions that this added, so its events must vouch for them.
    std::size_t in_step = first_count_;

    // A replay's steps keep the times at which they were recorded.
    const Time lag = input.now() - step.end_time();
    const Time shift = lag < Time{} || lag > std::chrono::seconds{1} ? lag : Time{};
    const Time end = step.end_time() + shift;

    for (const ActionEvent& event : step.events()) {
        in_step = std::max<std::size_t>(in_step, event.action.index + 1);
        const Action& action = actions[event.action.index];
        if (action.type == ActionType::axis || action.type == ActionType::vector) {
            timeline.set(action_lane, action.name, event.time + shift, std::hypot(event.value.x, event.value.y));
        }
        if (action.type != ActionType::button) continue;
        const bool pressed = event.type == ActionEventType::pressed;
        timeline.set(action_lane, action.name, event.time + shift, pressed ? 1 : 0);
        if (!pressed) continue;
        ++rows_[event.action.index].presses;
        rows_[event.action.index].lit_until = input.now() + shortest_flash;
    }

    seconds_travelled_ += step.seconds();
    const bool speeds_due = seconds_travelled_ >= seconds_per_speed;
    for (std::uint32_t index = 0; index < actions.size(); ++index) {
        const Action& action = actions[index];
        Row& row = rows_[index];
        const bool travels = action.type == ActionType::amount || action.type == ActionType::motion;
        const Vec2 unchanged = travels ? Vec2{} : row.value;
        const Vec2 value = index < in_step ? value_of(step, {index}, action.type) : unchanged;
        if (travels) {
            if (value != Vec2{}) timeline.blip(action_lane, action.name, step.start_time() + shift, end);
            row.travelled = row.travelled + value;
            if (speeds_due) row.value = std::exchange(row.travelled, {}) * (1 / seconds_travelled_);
        } else if (value != row.value) {
            row.value = value;
            if (action.type == ActionType::position) continue;
            timeline.set(action_lane, action.name, end,
                         action.type == ActionType::button ? value.x : std::hypot(value.x, value.y));
        }
    }
    if (speeds_due) seconds_travelled_ = 0;
}

void ActionTable::show_value(const Row& row, ActionType type, Time now, float width) {
    ImGui::PushStyleColor(ImGuiCol_Text,
                          ImGui::GetColorU32(row.value == Vec2{} ? ImGuiCol_TextDisabled : ImGuiCol_Text));
    switch (type) {
        case ActionType::button:
            meter(0, row.value.x != 0 || now < row.lit_until ? 1 : row.value.y, (width / 2) - em(figures_width),
                  action_color());
            ImGui::SameLine(0, em(0.3F));
            ImGui::Text(row.presses == 1 ? "%d press" : "%d presses", row.presses);
            break;
        case ActionType::axis: gauge(row.value.x, -1, width, action_color()); break;
        case ActionType::vector: gauge(row.value, width, action_color()); break;
        case ActionType::amount: ImGui::Text("%.1f a second", row.value.x); break;
        case ActionType::motion: ImGui::Text("%.1f, %.1f a second", row.value.x, row.value.y); break;
        case ActionType::position: ImGui::Text("at %.0f, %.0f", row.value.x, row.value.y); break;
    }
    ImGui::PopStyleColor();
}

void ActionTable::show(const Input& input, std::optional<ActionId>& selected) const {
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(rows_.size()));
    while (clipper.Step()) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
            const ActionId id{static_cast<std::uint32_t>(index)};
            const Action& action = input.profile().actions[id.index];
            const ImVec2 corner = ImGui::GetCursorScreenPos();
            ImGui::PushID(index);
            if (ImGui::Selectable("##row", selected == id))
                selected = selected == id ? std::nullopt : std::optional{id};
            ImGui::PopID();
            ImGui::SetCursorScreenPos(corner);
            const float width = begin_row(action.name, ImGui::GetColorU32(ImGuiCol_Text));
            show_value(rows_[id.index], action.type, input.now(), width);
        }
    }
}

}  // namespace tiller::imgui::inspect
