#include "key_codes.hpp"

#include <algorithm>
#include <array>

#include "tiller/control.hpp"

namespace tiller::detail::usb {
namespace {

/// Codes of keys whose usages follow one another, each ending in a space.
struct Run {
    int first_usage;
    std::string_view codes;
};

constexpr Run runs[] = {
    {0x04,
     "KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM "
     "KeyN KeyO KeyP KeyQ KeyR KeyS KeyT KeyU KeyV KeyW KeyX KeyY KeyZ "},
    {0x1E, "Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Digit0 "},
    {0x28, "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash "},
    {0x33, "Semicolon Quote Backquote Comma Period Slash CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 "},
    {0x46, "PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown "},
    {0x4F, "ArrowRight ArrowLeft ArrowDown ArrowUp "},
    {0x53, "NumLock NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter "},
    {0x59, "Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 Numpad0 NumpadDecimal "},
    {0x64, "IntlBackslash ContextMenu Power NumpadEqual F13 F14 F15 F16 F17 F18 F19 F20 F21 F22 F23 F24 Open Help "},
    {0x77, "Select "},
    {0x79, "Again Undo Cut Copy Paste Find AudioVolumeMute AudioVolumeUp AudioVolumeDown "},
    {0x85, "NumpadComma "},
    {0x87, "IntlRo KanaMode IntlYen Convert NonConvert "},
    {0x90, "Lang1 Lang2 Lang3 Lang4 Lang5 "},
    {key::back.index, "BrowserBack "},
    {0xB6, "NumpadParenLeft NumpadParenRight "},
    {0xE0, "ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight "},
};

constexpr auto code_by_usage = [] {
    std::array<std::string_view, key::usb_count> table{};
    for (const Run& run : runs) {
        auto usage = static_cast<std::size_t>(run.first_usage);
        for (std::string_view rest = run.codes; !rest.empty(); rest.remove_prefix(rest.find(' ') + 1)) {
            table[usage++] = rest.substr(0, rest.find(' '));
        }
    }
    return table;
}();

}  // namespace

std::optional<int> from_code(std::string_view code) {
    if (code == "OSLeft") return left_meta;  // WebKitGTK's names, and an older Firefox's.
    if (code == "OSRight") return right_meta;
    const auto found = std::ranges::find(code_by_usage, code);
    if (code.empty() || found == code_by_usage.end()) return std::nullopt;
    return static_cast<int>(found - code_by_usage.begin());
}

std::string_view to_code(int usage) {
    return code_by_usage[static_cast<std::size_t>(usage)];
}

}  // namespace tiller::detail::usb
