#pragma once

#include "tiller/device.hpp"

namespace tiller::detail {

/// Whether `layout` has yet to learn that `key` types `character` with Shift. Capitals need no entry.
[[nodiscard]] inline bool is_new_shifted(const KeyboardLayout& layout, Control key, char32_t character) {
    if (key.kind != DeviceKind::keyboard || key.index >= key::usb_count) return false;
    const char32_t plain = layout.characters[key.index];
    const auto is_latin = [](char32_t c) { return (c >= U'a' && c <= U'z') || (c >= U'A' && c <= U'Z'); };
    const bool is_letter = is_latin(plain) || is_latin(character) || (plain >= 0x80 && character >= 0x80);
    if (plain == 0 || is_letter || character == plain || character <= U' ' || character > 0x10FFFF) return false;
    return layout.shifted[key.index] != character && layout.key_for(character) != key;
}

}  // namespace tiller::detail
