#pragma once

#include <cstdint>

namespace tiller {

/// What an axis does while both of its directions are held.
enum class Opposite : std::uint8_t {
    cancel,    ///< They subtract.
    last,      ///< The one that went down later wins.
    first,     ///< The one that went down earlier wins.
    positive,  ///< Right, or up, always wins.
    negative,  ///< Left, or down, always wins.
};

/// Two directions, each 0..1, as one axis, -1..1.
[[nodiscard]] static constexpr float resolve_opposite(float negative, float positive, bool positive_is_newer,
                                                      Opposite rule) {
    if (rule == Opposite::cancel || negative == 0 || positive == 0) {
        return positive - negative;
    }
    if (rule == Opposite::positive) return positive;
    if (rule == Opposite::negative) return -negative;
    return positive_is_newer == (rule == Opposite::last) ? positive : -negative;
}

}  // namespace tiller
