#include "titles.hpp"

namespace tiller::ui::detail {

const Action& action_named(const PlayerControls& controls, const std::string& name) {
    return controls.input().profile(controls.player()).actions[controls.input().find_action(name)->index];
}

std::string device_in_use(const PlayerControls& controls) {
    const Input& input = controls.input();
    const Device* device = input.device(input.device_in_use(controls.player()));
    return std::string{device == nullptr || device->kind == DeviceKind::keyboard ? "keyboard"
                                                                                 : input.catalog().name(device->kind)};
}

std::string description(const PlayerControls& controls, const std::string& action) {
    const std::string key = "action." + action + ".help";
    return controls.dictionary().text(controls.dictionary().contains(key) ? key
                                                                          : action_named(controls, action).description);
}

std::string context_title(const PlayerControls& controls, const std::string& context) {
    return controls.dictionary().title("context." + context, context);
}

std::string device_title(const PlayerControls& controls, const std::string& device) {
    return controls.dictionary().title("device." + device, device);
}

std::string preset_title(const PlayerControls& controls, const std::string& preset) {
    if (preset.empty()) return controls.dictionary().text("presets.default");
    return controls.owns_preset(preset) ? preset : controls.dictionary().title("preset." + preset, preset);
}

void add_to_list(std::string& list, const std::string& text) {
    if ((", " + list + ", ").find(", " + text + ", ") == std::string::npos) list += (list.empty() ? "" : ", ") + text;
}

}  // namespace tiller::ui::detail
