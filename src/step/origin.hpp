#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>

#include "base/crc32.hpp"

namespace tiller::detail {

/// The `origin` of the handles to a first profile's actions, or to its contexts: a checksum of their order, names and
/// types. It is never 0. It is not the `Input`'s address, so that handles and steps can be shared by twins and saved.
template <class Items>
[[nodiscard]] std::uint32_t origin_of(const Items& items) {
    std::string text;
    for (const auto& item : items) {
        text.append(item.name).push_back('\0');
        if constexpr (requires { item.type; }) text.push_back(static_cast<char>(item.type));
    }
    return std::max<std::uint32_t>(1, crc32(std::as_bytes(std::span{text})));
}

}  // namespace tiller::detail
