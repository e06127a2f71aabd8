#include <algorithm>
#include <string_view>

#include "tiller/device.hpp"

namespace tiller {

std::array<char32_t, key::usb_count> KeyboardLayout::us_characters() {
    std::array<char32_t, key::usb_count> typed{};
    const auto place = [&typed](int usage, std::string_view run) { std::ranges::copy(run, typed.begin() + usage); };
    place(0x04, "abcdefghijklmnopqrstuvwxyz1234567890");
    place(0x2D, "-=[]\\");
    place(0x33, ";'`,./");
    return typed;
}

std::optional<Control> KeyboardLayout::key_for(char32_t character) const {
    if (character == 0) return std::nullopt;
    for (const auto& typed : {characters, us_characters()}) {
        const auto usage = std::ranges::find(typed, character) - typed.begin();
        if (usage < key::usb_count) return key::from_usb(static_cast<int>(usage));
    }
    return std::nullopt;
}

}  // namespace tiller
