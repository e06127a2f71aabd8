#include "device/builtin_controls.hpp"

#include <string>
#include <string_view>
#include <utility>

namespace tiller::detail {
namespace {

/// Names controls that follow each other from `first` on. `names` is split at spaces.
constexpr void name_controls(std::span<BuiltinControl> kind, Control first, ControlType type, std::string_view names) {
    std::size_t index = first.index;
    for (const char letter : names) {
        if (letter == ' ') {
            ++index;
            continue;
        }
        kind[index].letters[kind[index].length++] = letter;
        kind[index].type = type;
    }
}

constexpr void number_control(std::span<BuiltinControl> kind, Control control, ControlType type, std::string_view word,
                              int number) {
    name_controls(kind, control, type, word);
    BuiltinControl& named = kind[control.index];
    for (const int unit : {100, 10, 1}) {
        if (number >= unit || unit == 1) named.letters[named.length++] = static_cast<char>('0' + (number / unit % 10));
    }
}

constexpr auto keyboard_controls = [] {
    std::array<BuiltinControl, key::primary.index + 1> kind{};
    const auto keys = [&kind](int usage, std::string_view names) {
        name_controls(kind, key::from_usb(usage), ControlType::button, names);
    };
    keys(0x04, "a b c d e f g h i j k l m n o p q r s t u v w x y z 1 2 3 4 5 6 7 8 9 0");
    keys(0x28, "enter escape backspace tab space minus equals left_bracket right_bracket backslash non_us_hash");
    keys(0x33, "semicolon apostrophe grave comma period slash caps_lock f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12");
    keys(0x46, "print_screen scroll_lock pause insert home page_up delete end page_down right left down up num_lock");
    keys(0x54, "keypad_divide keypad_multiply keypad_minus keypad_plus keypad_enter keypad_1 keypad_2 keypad_3");
    keys(0x5C, "keypad_4 keypad_5 keypad_6 keypad_7 keypad_8 keypad_9 keypad_0 keypad_period non_us_backslash");
    keys(0x65, "application power keypad_equals f13 f14 f15 f16 f17 f18 f19 f20 f21 f22 f23 f24");
    keys(0x74, "execute help menu select stop again undo cut copy paste find mute volume_up volume_down");
    keys(0x82, "locking_caps_lock locking_num_lock locking_scroll_lock keypad_comma keypad_equals_as400");
    keys(0x87, "international1 international2 international3 international4 international5 international6");
    keys(0x8D, "international7 international8 international9 lang1 lang2 lang3 lang4 lang5 lang6 lang7 lang8 lang9");
    keys(0x99, "alt_erase sys_req cancel clear prior return2 separator out oper clear_again cr_sel ex_sel");
    keys(key::back.index, "back");
    keys(0xB0, "keypad_00 keypad_000 thousands_separator decimal_separator currency_unit currency_subunit");
    keys(0xB6, "keypad_left_paren keypad_right_paren keypad_left_brace keypad_right_brace keypad_tab");
    keys(0xBB, "keypad_backspace keypad_a keypad_b keypad_c keypad_d keypad_e keypad_f keypad_xor keypad_power");
    keys(0xC4, "keypad_percent keypad_less keypad_greater keypad_ampersand keypad_double_ampersand keypad_bar");
    keys(0xCA, "keypad_double_bar keypad_colon keypad_hash keypad_space keypad_at keypad_exclamation");
    keys(0xD0, "keypad_memory_store keypad_memory_recall keypad_memory_clear keypad_memory_add");
    keys(0xD4, "keypad_memory_subtract keypad_memory_multiply keypad_memory_divide keypad_plus_minus keypad_clear");
    keys(0xD9, "keypad_clear_entry keypad_binary keypad_octal keypad_decimal keypad_hexadecimal");
    keys(0xE0, "left_ctrl left_shift left_alt left_meta right_ctrl right_shift right_alt right_meta");
    keys(key::ctrl.index, "ctrl shift alt meta primary");
    return kind;
}();

constexpr auto mouse_controls = [] {
    std::array<BuiltinControl, mouse::position.index + 1> kind{};
    name_controls(kind, mouse::left, ControlType::button, "left right middle back forward");
    name_controls(kind, mouse::motion, ControlType::motion, "motion wheel");
    name_controls(kind, mouse::position, ControlType::position, "position");
    return kind;
}();

constexpr auto pad_controls = [] {
    std::array<BuiltinControl, pad::cancel.index + 1> kind{};
    name_controls(kind, pad::south, ControlType::button,
                  "south east west north back guide start left_shoulder right_shoulder");
    name_controls(kind, pad::left_thumb, ControlType::button, "left_thumb right_thumb paddle1 paddle2 paddle3 paddle4");
    name_controls(kind, pad::misc, ControlType::button, "misc touchpad");
    name_controls(kind, pad::left_trigger, ControlType::trigger, "left_trigger right_trigger");
    name_controls(kind, pad::left_stick, ControlType::stick, "left_stick right_stick");
    name_controls(kind, pad::gyro, ControlType::gyro, "gyro");
    name_controls(kind, pad::accel, ControlType::accel, "accel");
    name_controls(kind, pad::dpad, ControlType::cross, "dpad");
    name_controls(kind, pad::tilt, ControlType::stick, "tilt");
    name_controls(kind, pad::confirm, ControlType::button, "confirm cancel");
    return kind;
}();

constexpr auto joy_controls = [] {
    std::array<BuiltinControl, joy::hat(joy::hat_count - 1).index + 1> kind{};
    for (int n = 0; n < joy::axis_count; ++n) number_control(kind, joy::axis(n), ControlType::axis, "axis", n);
    for (int n = 0; n < joy::button_count; ++n) number_control(kind, joy::button(n), ControlType::button, "button", n);
    for (int n = 0; n < joy::hat_count; ++n) number_control(kind, joy::hat(n), ControlType::cross, "hat", n);
    return kind;
}();

constexpr auto touch_controls = [] {
    std::array<BuiltinControl, first_on_screen> kind{};
    name_controls(kind, touch::any, ControlType::button, "any contact");
    name_controls(kind, touch::position, ControlType::position, "position");
    name_controls(kind, touch::drag, ControlType::motion, "drag");
    name_controls(kind, touch::pinch, ControlType::amount, "pinch");
    return kind;
}();

}  // namespace

std::string_view usual_name(std::string_view name) {
    constexpr std::pair<std::string_view, std::string_view> other_names[]{
        {"key.escape", "key.esc"},
        {"key.enter", "key.return"},
        {"key.space", "key.spacebar"},
        {"key.delete", "key.del"},
        {"key.insert", "key.ins"},
        {"key.grave", "key.tilde key.backquote"},
        {"key.up", "key.arrow_up key.arrowup key.up_arrow key.uparrow"},
        {"key.down", "key.arrow_down key.arrowdown key.down_arrow key.downarrow"},
        {"key.left", "key.arrow_left key.arrowleft key.left_arrow key.leftarrow"},
        {"key.right", "key.arrow_right key.arrowright key.right_arrow key.rightarrow"},
        {"key.ctrl", "key.control"},
        {"key.meta", "key.cmd key.command key.win key.super key.gui"},
        {"key.left_shift", "key.lshift"},
        {"key.right_shift", "key.rshift"},
        {"key.left_ctrl", "key.lctrl"},
        {"key.right_ctrl", "key.rctrl"},
        {"key.left_alt", "key.lalt"},
        {"key.right_alt", "key.ralt"},
        {"mouse.motion", "mouse.delta mouse.move"},
        {"mouse.wheel", "mouse.scroll"},
        {"pad.south", "pad.a pad.cross"},
        {"pad.east", "pad.b pad.circle"},
        {"pad.west", "pad.x pad.square"},
        {"pad.north", "pad.y pad.triangle"},
        {"pad.back", "pad.select pad.view pad.share"},
        {"pad.start", "pad.menu pad.options"},
        {"pad.left_shoulder", "pad.lb pad.l1 pad.left_bumper"},
        {"pad.right_shoulder", "pad.rb pad.r1 pad.right_bumper"},
        {"pad.left_trigger", "pad.lt pad.l2"},
        {"pad.right_trigger", "pad.rt pad.r2"},
        {"pad.left_thumb", "pad.l3"},
        {"pad.right_thumb", "pad.r3"},
    };
    const auto spaced = [](std::string_view text) { return ' ' + std::string{text} + ' '; };
    for (const auto& [usual, others] : other_names) {
        if (spaced(others).find(spaced(name)) != std::string::npos) return usual;
    }
    return {};
}

std::span<const BuiltinControl> builtin_controls(DeviceKind kind) {
    if (kind == DeviceKind::keyboard) return keyboard_controls;
    if (kind == DeviceKind::mouse) return mouse_controls;
    if (kind == DeviceKind::pad) return pad_controls;
    if (kind == DeviceKind::joy) return joy_controls;
    if (kind == DeviceKind::touch) return touch_controls;
    return {};
}

}  // namespace tiller::detail
