#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace tiller::detail {

/// The CRC-32 of zip and PNG, going on from `before`. The core has no library to ask for it.
[[nodiscard]] inline std::uint32_t crc32(std::span<const std::byte> bytes, std::uint32_t before = 0) {
    static constexpr auto table = [] {
        std::array<std::uint32_t, 256> remainders{};
        for (std::uint32_t byte = 0; byte < remainders.size(); ++byte) {
            std::uint32_t remainder = byte;
            for (int bit = 0; bit < 8; ++bit) remainder = (remainder >> 1U) ^ ((remainder & 1U) * 0xEDB88320U);
            remainders[byte] = remainder;
        }
        return remainders;
    }();
    std::uint32_t crc = ~before;
    for (const std::byte byte : bytes) crc = table[(crc ^ std::to_integer<std::uint32_t>(byte)) & 0xFFU] ^ (crc >> 8U);
    return ~crc;
}

/// Fills `bytes` with the low bytes of `value`, least first.
inline void put_little_endian(std::span<std::byte> bytes, std::uint32_t value) {
    for (std::byte& byte : bytes) {
        byte = static_cast<std::byte>(value & 0xFFU);
        value >>= 8U;
    }
}

/// Of four bytes at most.
[[nodiscard]] inline std::uint32_t get_little_endian(std::span<const std::byte> bytes) {
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) value |= std::to_integer<std::uint32_t>(bytes[i]) << (8 * i);
    return value;
}

inline constexpr std::size_t crc_bytes = 4;

}  // namespace tiller::detail
