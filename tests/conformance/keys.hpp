#pragma once

#include <linux/input-event-codes.h>

#include <array>
#include <string_view>

namespace conformance {

/// A key's name in Tiller and its number in Linux.
struct Key {
    std::string_view name{};
    int code = 0;
};

/// A whole ISO keyboard.
// clang-format off
inline constexpr auto keys = std::to_array<Key>({
    {"escape", KEY_ESC}, {"f1", KEY_F1}, {"f2", KEY_F2}, {"f3", KEY_F3}, {"f4", KEY_F4}, {"f5", KEY_F5}, {"f6", KEY_F6},
    {"f7", KEY_F7}, {"f8", KEY_F8}, {"f9", KEY_F9}, {"f10", KEY_F10}, {"f11", KEY_F11}, {"f12", KEY_F12},

    {"grave", KEY_GRAVE}, {"1", KEY_1}, {"2", KEY_2}, {"3", KEY_3}, {"4", KEY_4}, {"5", KEY_5}, {"6", KEY_6},
    {"7", KEY_7}, {"8", KEY_8}, {"9", KEY_9}, {"0", KEY_0}, {"minus", KEY_MINUS}, {"equals", KEY_EQUAL},
    {"backspace", KEY_BACKSPACE},

    {"tab", KEY_TAB}, {"q", KEY_Q}, {"w", KEY_W}, {"e", KEY_E}, {"r", KEY_R}, {"t", KEY_T}, {"y", KEY_Y}, {"u", KEY_U},
    {"i", KEY_I}, {"o", KEY_O}, {"p", KEY_P}, {"left_bracket", KEY_LEFTBRACE}, {"right_bracket", KEY_RIGHTBRACE},

    {"caps_lock", KEY_CAPSLOCK}, {"a", KEY_A}, {"s", KEY_S}, {"d", KEY_D}, {"f", KEY_F}, {"g", KEY_G}, {"h", KEY_H},
    {"j", KEY_J}, {"k", KEY_K}, {"l", KEY_L}, {"semicolon", KEY_SEMICOLON}, {"apostrophe", KEY_APOSTROPHE},
    {"backslash", KEY_BACKSLASH}, {"enter", KEY_ENTER},

    {"left_shift", KEY_LEFTSHIFT}, {"non_us_backslash", KEY_102ND}, {"z", KEY_Z}, {"x", KEY_X}, {"c", KEY_C},
    {"v", KEY_V}, {"b", KEY_B}, {"n", KEY_N}, {"m", KEY_M}, {"comma", KEY_COMMA}, {"period", KEY_DOT},
    {"slash", KEY_SLASH}, {"right_shift", KEY_RIGHTSHIFT},

    {"left_ctrl", KEY_LEFTCTRL}, {"left_meta", KEY_LEFTMETA}, {"left_alt", KEY_LEFTALT}, {"space", KEY_SPACE},
    {"right_alt", KEY_RIGHTALT}, {"right_meta", KEY_RIGHTMETA}, {"application", KEY_COMPOSE},
    {"right_ctrl", KEY_RIGHTCTRL},

    {"print_screen", KEY_SYSRQ}, {"scroll_lock", KEY_SCROLLLOCK}, {"pause", KEY_PAUSE}, {"insert", KEY_INSERT},
    {"home", KEY_HOME}, {"page_up", KEY_PAGEUP}, {"delete", KEY_DELETE}, {"end", KEY_END}, {"page_down", KEY_PAGEDOWN},
    {"up", KEY_UP}, {"left", KEY_LEFT}, {"down", KEY_DOWN}, {"right", KEY_RIGHT},

    {"num_lock", KEY_NUMLOCK}, {"keypad_divide", KEY_KPSLASH}, {"keypad_multiply", KEY_KPASTERISK},
    {"keypad_minus", KEY_KPMINUS}, {"keypad_plus", KEY_KPPLUS}, {"keypad_enter", KEY_KPENTER},
    {"keypad_period", KEY_KPDOT}, {"keypad_0", KEY_KP0}, {"keypad_1", KEY_KP1}, {"keypad_2", KEY_KP2},
    {"keypad_3", KEY_KP3}, {"keypad_4", KEY_KP4}, {"keypad_5", KEY_KP5}, {"keypad_6", KEY_KP6}, {"keypad_7", KEY_KP7},
    {"keypad_8", KEY_KP8}, {"keypad_9", KEY_KP9},
});
// clang-format on

}  // namespace conformance
