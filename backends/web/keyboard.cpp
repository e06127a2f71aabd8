#include "keyboard.hpp"

#include <algorithm>
#include <chrono>
#include <string>
#include <utility>

#include "../common/controls.hpp"
#include "key_codes.hpp"
#include "page.hpp"

namespace tiller::detail {

WebKeyboard::WebKeyboard(const Input& input, Pump& pump, Claims& claims)
    : input_(input), pump_(pump), claims_(claims), apple_(page::is_apple()) {
    layout_.primary_is_meta = apple_;
    pump_.push(layout_);
}

bool WebKeyboard::key_down(const EmscriptenKeyboardEvent& event) {
    const Time time = page::to_time(event.timestamp);
    const std::optional<int> usage = usb::from_code(event.code);
    const bool kept = usage && (event.repeat ? kept_[*usage] : key_pressed(event, *usage, time));
    return type(time) || kept;
}

bool WebKeyboard::key_pressed(const EmscriptenKeyboardEvent& event, int usage, Time time) {
    // For AltGr, Windows sends a press of left Ctrl and at the same moment one of right Alt.
    constexpr Time same_moment = std::chrono::milliseconds{5};
    if (usage == usb::right_alt && doubtful_ctrl_ && time - *doubtful_ctrl_ < same_moment) doubtful_ctrl_.reset();
    believe_ctrl();

    if (!usb::is_modifier(usage)) check_modifiers(HeldModifiers::of(event), time);
    if (!event.shiftKey) learn_character(usage, time);
    if (usage == usb::left_ctrl) {
        doubtful_ctrl_ = time;
    } else {
        press(usage, time);
        if (event.shiftKey && !event.metaKey) pump_.learn_shifted(page::event_character());
    }
    // macOS never tells when a key that was pressed under Command is let go, nor Caps Lock. They count as taps.
    const bool under_command = event.metaKey && !usb::is_modifier(usage);
    if (apple_ && (under_command || usage == usb::caps_lock)) release(usage, time);

    kept_[usage] = claims_.keeps(key::from_usb(usage), HeldModifiers::of(event));
    return kept_[usage];
}

// True if the key typed into one of the game's fields. The browser must then not scroll or search on it.
bool WebKeyboard::type(Time time) {
    const char32_t character = input_.wants_text().value_or(TextInput{}).on ? page::event_text() : 0;
    if (character != 0) pump_.push_text(character, time);
    return character != 0;
}

void WebKeyboard::believe_ctrl() {
    if (const auto time = std::exchange(doubtful_ctrl_, std::nullopt)) press(usb::left_ctrl, *time);
}

void WebKeyboard::before_frame() {
    believe_ctrl();
    update_layout();
}

bool WebKeyboard::key_up(const EmscriptenKeyboardEvent& event) {
    const std::optional<int> usage = usb::from_code(event.code);
    if (!usage) return false;

    const Time time = page::to_time(event.timestamp);
    believe_ctrl();
    // On macOS, the press that switches Caps Lock off arrives as a release.
    if (apple_ && *usage == usb::caps_lock) press(*usage, time);
    if (*usage == usb::left_meta || *usage == usb::right_meta) {
        release_meta(*usage, time);
    } else {
        release(*usage, time);
    }
    check_modifiers(HeldModifiers::of(event), time);

    const bool kept = kept_[*usage];
    kept_[*usage] = false;
    return kept;
}

// Windows reports one release for two Shift keys, and the system's own shortcuts swallow that of Meta. Ctrl and Alt
// are left alone, since AltGr and a remapped Caps Lock are down without their flag.
void WebKeyboard::check_modifiers(HeldModifiers modifiers, Time time) {
    believe_ctrl();
    if (!modifiers.shift) {
        release(usb::left_shift, time);
        release(usb::right_shift, time);
    }
    if (!modifiers.meta) {
        release_meta(usb::left_meta, time);
        release_meta(usb::right_meta, time);
    }
}

void WebKeyboard::update_layout() {
    if (!page::take_layout_news()) return;
    const KeyboardLayout before = layout_;
    for (int usage = 0; usage < key::usb_count; ++usage) {
        if (!follows_layout(usage)) continue;
        const char32_t character = page::layout_character(std::string{usb::to_code(usage)});
        if (character != 0) layout_.characters[usage] = character;
    }
    if (layout_ != before) pump_.push(layout_);
}

void WebKeyboard::press(int usage, Time time) {
    release(usage, time);  // It can only be pressed again if its release went missing.
    held_[usage] = true;
    pump_.push({time, DeviceHandle::keyboard, key::from_usb(usage), {1}});
}

void WebKeyboard::release(int usage, Time time) {
    if (!held_[usage]) return;
    held_[usage] = false;
    pump_.push({time, DeviceHandle::keyboard, key::from_usb(usage), {0}});
}

// A key that was down before Command may have been let go under it, unreported.
void WebKeyboard::release_meta(int usage, Time time) {
    if (apple_ && held_[usage]) {
        for (int other = 0; other < usb::left_ctrl; ++other) release(other, time);
    }
    release(usage, time);
}

// Only Chromium describes the layout, and it does not say when that changes.
void WebKeyboard::learn_character(int usage, Time time) {
    const char32_t typed = follows_layout(usage) ? page::event_character() : 0;
    const char32_t assumed = layout_.characters[usage];
    if (typed == 0 || typed == assumed) return;
    // Until it is pressed too, the best guess for the key that had this character is that the two changed places.
    const auto other = std::ranges::find(layout_.characters, typed);
    const bool moved =
        other != layout_.characters.end() && follows_layout(static_cast<int>(other - layout_.characters.begin()));
    if (moved) *other = assumed;
    layout_.characters[usage] = typed;
    pump_.push(layout_, time);
}

}  // namespace tiller::detail
