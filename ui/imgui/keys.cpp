#include "keys.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace tiller::imgui::detail {
namespace {

/// Keys that follow each other both by USB usage and in ImGui.
struct Run {
    int usage = 0;
    ImGuiKey first = ImGuiKey_None;
    int count = 1;
};

constexpr auto by_position = std::to_array<Run>({
    {30, ImGuiKey_1, 9},
    {39, ImGuiKey_0},
    {40, ImGuiKey_Enter},
    {41, ImGuiKey_Escape},
    {42, ImGuiKey_Backspace},
    {43, ImGuiKey_Tab},
    {44, ImGuiKey_Space},
    {57, ImGuiKey_CapsLock},
    {58, ImGuiKey_F1, 12},
    {70, ImGuiKey_PrintScreen},
    {71, ImGuiKey_ScrollLock},
    {72, ImGuiKey_Pause},
    {73, ImGuiKey_Insert},
    {74, ImGuiKey_Home},
    {75, ImGuiKey_PageUp},
    {76, ImGuiKey_Delete},
    {77, ImGuiKey_End},
    {78, ImGuiKey_PageDown},
    {79, ImGuiKey_RightArrow},
    {80, ImGuiKey_LeftArrow},
    {81, ImGuiKey_DownArrow},
    {82, ImGuiKey_UpArrow},
    {83, ImGuiKey_NumLock},
    {84, ImGuiKey_KeypadDivide},
    {85, ImGuiKey_KeypadMultiply},
    {86, ImGuiKey_KeypadSubtract},
    {87, ImGuiKey_KeypadAdd},
    {88, ImGuiKey_KeypadEnter},
    {89, ImGuiKey_Keypad1, 9},
    {98, ImGuiKey_Keypad0},
    {99, ImGuiKey_KeypadDecimal},
    {101, ImGuiKey_Menu},
    {103, ImGuiKey_KeypadEqual},
    {104, ImGuiKey_F13, 12},
    {224, ImGuiKey_LeftCtrl, 4},
    {228, ImGuiKey_RightCtrl, 4},
});

constexpr auto punctuation = std::to_array<std::pair<char32_t, ImGuiKey>>({
    {U'\'', ImGuiKey_Apostrophe},
    {U',', ImGuiKey_Comma},
    {U'-', ImGuiKey_Minus},
    {U'.', ImGuiKey_Period},
    {U'/', ImGuiKey_Slash},
    {U';', ImGuiKey_Semicolon},
    {U'=', ImGuiKey_Equal},
    {U'[', ImGuiKey_LeftBracket},
    {U'\\', ImGuiKey_Backslash},
    {U']', ImGuiKey_RightBracket},
    {U'`', ImGuiKey_GraveAccent},
});

constexpr auto pad_buttons = std::to_array<std::pair<Control, ImGuiKey>>({
    {pad::west, ImGuiKey_GamepadFaceLeft},
    {pad::north, ImGuiKey_GamepadFaceUp},
    {pad::back, ImGuiKey_GamepadBack},
    {pad::start, ImGuiKey_GamepadStart},
    {pad::left_shoulder, ImGuiKey_GamepadL1},
    {pad::right_shoulder, ImGuiKey_GamepadR1},
    {pad::left_thumb, ImGuiKey_GamepadL3},
    {pad::right_thumb, ImGuiKey_GamepadR3},
    {pad::dpad[Part::up], ImGuiKey_GamepadDpadUp},
    {pad::dpad[Part::down], ImGuiKey_GamepadDpadDown},
    {pad::dpad[Part::left], ImGuiKey_GamepadDpadLeft},
    {pad::dpad[Part::right], ImGuiKey_GamepadDpadRight},
});

ImGuiKey after(ImGuiKey first, int steps) {
    return static_cast<ImGuiKey>(first + steps);
}

}  // namespace

ImGuiKey imgui_key(Control key, const KeyboardLayout& layout) {
    for (const Run& run : by_position) {
        const int offset = key.index - run.usage;
        if (offset >= 0 && offset < run.count) return after(run.first, offset);
    }
    for (char32_t letter = U'a'; letter <= U'z'; ++letter) {
        if (layout.key_for(letter) == key) return after(ImGuiKey_A, static_cast<int>(letter - U'a'));
    }
    for (const auto& [character, name] : punctuation) {
        if (layout.key_for(character) == key) return name;
    }
    return ImGuiKey_None;
}

ImGuiKey imgui_pad_button(Control button) {
    if (button == pad::confirm) return ImGuiKey_GamepadFaceDown;
    if (button == pad::cancel) return ImGuiKey_GamepadFaceRight;
    for (const auto& [control, name] : pad_buttons) {
        if (control == button) return name;
    }
    return ImGuiKey_None;
}

}  // namespace tiller::imgui::detail
