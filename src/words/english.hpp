#pragma once

#include <span>
#include <string_view>

namespace tiller::detail {

struct Phrase {
    std::string_view key;
    std::string_view text;
};

/// What a `Dictionary` starts with. It keeps to ASCII, which every font has.
[[nodiscard]] std::span<const Phrase> english();

}  // namespace tiller::detail
