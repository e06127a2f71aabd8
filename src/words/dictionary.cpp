#include "tiller/dictionary.hpp"

#include <algorithm>

#include "tiller/catalog.hpp"
#include "words/english.hpp"

namespace tiller {

Dictionary::Dictionary() {
    for (const auto& [key, text] : detail::english()) entries_.emplace(key, text);

    // Every other key is called what it is named, unless it is known by the character on it.
    const ControlCatalog catalog;
    for (const Control key : catalog.controls(DeviceKind::keyboard)) {
        const std::string id = catalog.name(key);
        const std::string_view name = std::string_view{id}.substr(id.find('.') + 1);
        if (name.size() > 1 && key != key::primary) entries_.emplace(id, title(id, name));
    }
}

void Dictionary::set(std::string key, std::string text) {
    entries_.insert_or_assign(std::move(key), std::move(text));
}

std::string Dictionary::text(std::string_view key, std::initializer_list<std::string_view> values) const {
    const auto entry = entries_.find(key);
    const std::string_view pattern = entry == entries_.end() ? key : entry->second;
    std::string result;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const bool braced = pattern[i] == '{' && i + 2 < pattern.size() && pattern[i + 2] == '}';
        const std::size_t number = braced ? static_cast<std::size_t>(pattern[i + 1] - '0') : values.size();
        if (number < values.size()) {
            result += values.begin()[number];
            i += 2;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

std::string Dictionary::text(const Error& error) const {
    return text(error.reason.empty() ? "problem.other" : std::string_view{error.reason}, {error.subject});
}

std::string Dictionary::title(std::string_view key, std::string_view name) const {
    if (contains(key)) return text(key);
    std::string words{name};
    std::ranges::replace(words, '_', ' ');
    if (!words.empty() && words[0] >= 'a' && words[0] <= 'z') words[0] = static_cast<char>(words[0] - 'a' + 'A');
    return words;
}

}  // namespace tiller
