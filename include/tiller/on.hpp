#pragma once

#include <string>
#include <string_view>
#include <type_traits>

namespace tiller {

/// When a button action goes down: the name of a trigger. It is one of these, or one that the game has registered.
struct On {
    static constexpr std::string_view press = "press";
    static constexpr std::string_view release = "release";
    static constexpr std::string_view tap = "tap";
    static constexpr std::string_view single_tap = "single_tap";
    static constexpr std::string_view hold = "hold";
    static constexpr std::string_view double_tap = "double_tap";
    static constexpr std::string_view repeat = "repeat";
    static constexpr std::string_view toggle = "toggle";
    static constexpr std::string_view drag = "drag";

    On() = default;
    template <class Text, class = std::enable_if_t<std::is_convertible_v<const Text&, std::string_view>>>
    On(const Text& trigger) : name(std::string_view{trigger}) {}  // NOLINT(google-explicit-constructor)

    friend bool operator==(const On&, const On&) = default;

    std::string name{press};
};

}  // namespace tiller
