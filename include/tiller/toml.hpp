#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

#include "tiller/fields.hpp"
#include "tiller/result.hpp"

namespace tiller {

/// Where in its file each setting was read.
struct SourceMap {
    struct Place {
        int line = 0;
        int column = 0;
    };

    std::string file{};
    std::unordered_map<std::string, Place> places{};  ///< By `Error::path`.

    /// Gives each error this file, and the place of its path or of the nearest thing round it. Sorts them by place.
    void locate(Errors& errors) const;
};

namespace detail {
[[nodiscard]] Errors read_toml(const MutableValue& into, std::string_view text, std::string_view file, SourceMap* map);
}

/// Reads a described struct from TOML and validates it: all of it, or every error. What the text leaves out has its
/// default. `file` names the text in errors. Keep `map` to place the errors of your own checks.
template <class T>
Result<T> from_toml(std::string_view text, std::string_view file = "text", SourceMap* map = nullptr) {
    T object{};
    Errors errors = detail::read_toml(object, text, file, map);
    return errors.empty() ? Result<T>{std::move(object)} : Result<T>{std::move(errors)};
}

/// A described record as a file, without what has its default. The bytes do not depend on the locale.
[[nodiscard]] std::string to_toml(const Value& record);

/// Any described value as it stands right of an equals sign: `{ control = "pad.left_stick", deadzone = 0.2 }`.
[[nodiscard]] std::string to_inline_toml(const Value& value);

}  // namespace tiller
