#pragma once

// Plain values, from C and to it.

#include <cmath>
#include <cstdint>
#include <string_view>

#include "tiller/detail/c_call.hpp"
#include "tiller/device.hpp"
#include "tiller/time.hpp"

namespace tiller::detail::capi {

[[nodiscard]] inline std::string_view or_empty(const char* text) {
    return text != nullptr ? text : "";
}

template <class Def>
[[nodiscard]] Def or_defaults(const Def* def) {
    return def != nullptr ? *def : Def{};
}

/// False for NaN.
[[nodiscard]] inline bool within(double number, double least, double most) {
    return number >= least && number <= most;
}

/// Clamped between 0 and `never`. NaN is 0.
[[nodiscard]] inline Time to_time(double seconds) {
    if (seconds >= to_seconds(never)) return never;
    return seconds > 0 ? Time{std::llround(seconds * 1e9)} : Time{};
}

/// A length of time, for which 0 means `usual`.
[[nodiscard]] inline Time duration(Call& call, double seconds, Time usual = {}) {
    call.require(seconds >= 0, "a length of time is in seconds, and 0 or more");
    return seconds == 0 ? usual : to_time(seconds);
}

/// For an enum that C lists in the same order as C++.
template <class Enum>
[[nodiscard]] Enum choice(Call& call, int number, Enum last) {
    const bool known = number >= 0 && number <= static_cast<int>(last);
    return call.require(known, "an enum has none of its values") ? static_cast<Enum>(number) : last;
}

template <class CEnum, class Enum>
[[nodiscard]] constexpr bool same_number(CEnum in_c, Enum in_cpp) {
    return static_cast<int>(in_c) == static_cast<int>(in_cpp);
}

[[nodiscard]] inline TillerVec2 to_c(Vec2 vector) {
    return {vector.x, vector.y};
}

// One more than the handle, so that none is 0.
[[nodiscard]] inline TillerDevice to_c(DeviceHandle device) {
    return static_cast<std::uint32_t>(device) + 1;
}
[[nodiscard]] inline DeviceHandle to_handle(TillerDevice device) {
    return static_cast<DeviceHandle>(device - 1);
}

}  // namespace tiller::detail::capi
