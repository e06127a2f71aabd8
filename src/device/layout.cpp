#include <algorithm>
#include <string_view>

#include "tiller/device.hpp"

namespace tiller {
namespace {

using Characters = std::array<char32_t, key::usb_count>;

constexpr int first_digit_key = 0x1E;
constexpr int first_keypad_key = 0x54;

void place(Characters& typed, int usage, std::string_view run) {
    std::ranges::copy(run, typed.begin() + usage);
}

/// What Shift makes of each key, as far as that is known or can be guessed.
Characters shifted_characters(const KeyboardLayout& layout) {
    Characters us{};
    place(us, first_digit_key, "!@#$%^&*()");
    place(us, 0x2D, "_+{}|");
    place(us, 0x33, ":\"~<>?");

    const Characters plain = KeyboardLayout::us_characters();
    Characters typed = layout.shifted;
    for (std::size_t usage = 0; usage < typed.size(); ++usage) {
        // Layouts whose top row types no digits, as the French does, have them under Shift.
        const bool hides_digit = usage - first_digit_key < 10 && layout.characters[usage] != plain[usage];
        const char32_t guess = hides_digit ? plain[usage] : layout.characters[usage] == plain[usage] ? us[usage] : 0;
        if (typed[usage] == 0 && std::ranges::count(layout.shifted, guess) == 0) typed[usage] = guess;
    }
    return typed;
}

template <class Visit>
void for_each_key(const KeyboardLayout& layout, char32_t character, Visit visit) {
    const auto search = [&](const Characters& typed, bool with_shift) {
        bool found = false;
        for (int usage = 0; character != 0 && usage < key::usb_count; ++usage) {
            if (typed[static_cast<std::size_t>(usage)] != character) continue;
            visit(TypingKey{key::from_usb(usage), with_shift});
            found = true;
        }
        return found;
    };
    const bool typed = search(layout.characters, false) || search(shifted_characters(layout), true);
    if (!typed && character >= U'a' && character <= U'z') search(KeyboardLayout::us_characters(), false);

    Characters keypad{};
    place(keypad, first_keypad_key, "/*-+");
    search(keypad, false);
}

}  // namespace

Characters KeyboardLayout::us_characters() {
    Characters typed{};
    place(typed, 0x04, "abcdefghijklmnopqrstuvwxyz1234567890");
    place(typed, 0x2D, "-=[]\\");
    place(typed, 0x33, ";'`,./");
    return typed;
}

std::vector<TypingKey> KeyboardLayout::keys_for(char32_t character) const {
    std::vector<TypingKey> keys;
    for_each_key(*this, character, [&keys](TypingKey key) {
        if (std::ranges::count(keys, key) == 0) keys.push_back(key);
    });
    return keys;
}

std::optional<Control> KeyboardLayout::key_for(char32_t character) const {
    std::optional<Control> first;
    for_each_key(*this, character, [&first](TypingKey key) { first = first.value_or(key.key); });
    return first;
}

}  // namespace tiller
