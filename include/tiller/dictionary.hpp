#pragma once

#include <functional>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>

#include "tiller/result.hpp"

namespace tiller {

/// Every word that a player sees, by key, in UTF-8. It starts out in English.
class Dictionary {
public:
    using Entries = std::map<std::string, std::string, std::less<>>;

    Dictionary();

    void set(std::string key, std::string text);

    /// The text for `key`, with `{0}`, `{1}` and so on replaced by `values`. A key with no entry stands for itself.
    [[nodiscard]] std::string text(std::string_view key, std::initializer_list<std::string_view> values = {}) const;

    /// What to tell a player of a refused change, or of a failed load or save.
    [[nodiscard]] std::string text(const Error& error) const;

    /// The text for `key` or, without an entry, `name` made fit to read: `open_map` becomes `Open map`.
    [[nodiscard]] std::string title(std::string_view key, std::string_view name) const;

    [[nodiscard]] bool contains(std::string_view key) const { return entries_.contains(key); }

    /// What there is to translate.
    [[nodiscard]] const Entries& entries() const { return entries_; }

private:
    Entries entries_;
};

}  // namespace tiller
