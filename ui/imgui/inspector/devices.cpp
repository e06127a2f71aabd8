#include "devices.hpp"

#include <array>
#include <utility>

#include "widgets.hpp"

namespace tiller::imgui::inspect {
namespace {

constexpr std::array directions{Part::up, Part::down, Part::left, Part::right};

std::string device_name(const Input& input, const Device& device) {
    return device.name.empty() ? std::string{input.catalog().name(device.kind)} : device.name;
}

void show_held(const Input& input, const Device& device, Control control) {
    if (input.raw_level(device.handle, control).x != 0) chip(control_name(input, control), control_color(), true);
}

void show_level(const Input& input, const Device& device, Control control, ControlType type) {
    const Vec3 level = input.raw_level(device.handle, control);
    // Only a pad's sticks and triggers are sure to exist, so the rest show once they are away from zero.
    const bool sure = device.kind == DeviceKind::pad && (type == ControlType::stick || type == ControlType::trigger);
    if (level == Vec3{} && !sure) return;

    const float width = begin_row(control_name(input, control), ImGui::GetColorU32(ImGuiCol_TextDisabled));
    if (type == ControlType::stick) {
        gauge(Vec2{level.x, level.y}, width, control_color());
    } else if (type == ControlType::axis || type == ControlType::trigger) {
        gauge(level.x, type == ControlType::axis ? -1 : 0, width, control_color());
    } else {
        ImGui::Text("%+.2f  %+.2f  %+.2f", level.x, level.y, level.z);
    }
}

void show_device(const Input& input, const Device& device) {
    const bool in_use = input.device_in_use() == device.handle && input.player_count() == 1;
    paragraph(device_name(input, device), ImGui::GetColorU32(ImGuiCol_Text));
    if (!device.id.empty()) ImGui::SetItemTooltip("id %s", device.id.c_str());
    if (in_use) chip("in use", action_color(), true);
    if (device.kind == DeviceKind::touch) {
        chip(std::to_string(input.contacts().size()) + " down", control_color(), true);
        return;
    }

    std::vector<std::pair<Control, ControlType>> levels;
    for (const Control control : input.catalog().controls(device.kind)) {
        if (!input.catalog().reportable(control) && input.catalog().type(control) != ControlType::cross) continue;
        switch (const ControlType type = input.catalog().type(control)) {
            case ControlType::button: show_held(input, device, control); break;
            case ControlType::cross:
                for (const Part direction : directions) show_held(input, device, control[direction]);
                break;
            case ControlType::amount:
            case ControlType::motion:
            case ControlType::position: break;
            default: levels.emplace_back(control, type);
        }
    }
    for (const auto& [control, type] : levels) show_level(input, device, control, type);
}

void show_seat(const Input& input, Player player) {
    ImGui::Text("Player %d", player.number());
    bool has_device = false;
    for (const Device& device : input.devices()) {
        if (!device.connected || !device.drives(player)) continue;
        const bool in_use = input.device_in_use(player) == device.handle;
        chip(device_name(input, device), in_use ? action_color() : ImGui::GetColorU32(ImGuiCol_TextDisabled), true);
        has_device = true;
    }
    if (has_device) return;
    ImGui::SameLine();
    ImGui::TextDisabled(input.joined(player) ? "waits for its device" : "free");
}

void show_counters(const Counters& counters) {
    for (const auto& [count, what] : {std::pair{counters.dropped, " events dropped"},
                                      {counters.clamped_values, " values clamped"},
                                      {counters.clamped_times, " times clamped"},
                                      {counters.overflows, " overflows"}}) {
        if (count != 0) paragraph(std::to_string(count) + what, control_color());
    }
}

}  // namespace

std::string control_name(const Input& input, Control control) {
    const std::string name = input.catalog().name(control);
    return name.substr(name.find('.') + 1);
}

void show_devices(const Input& input) {
    for (const Device& device : input.devices()) {
        // The touch screen is always listed, also on a machine that has none.
        const bool unseen = device.kind == DeviceKind::touch && input.contacts().empty();
        if (device.connected && !unseen) show_device(input, device);
    }
    if (input.player_count() > 1) {
        ImGui::Separator();
        for (int number = 1; number <= input.player_count(); ++number) show_seat(input, Player{number});
    }
    show_counters(input.counters());
}

}  // namespace tiller::imgui::inspect
