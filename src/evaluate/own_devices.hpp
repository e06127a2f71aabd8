#pragma once

#include <array>
#include <bit>
#include <span>

#include "evaluate/world.hpp"

namespace tiller::detail {

/// One player's devices, by kind. Their own actions count as one.
class OwnDevices {
public:
    using List = std::span<const DeviceLevels* const>;

    OwnDevices(const World& world, const DeviceLevels& actions) : world_(world) {
        sorted_.back() = &actions;
        by_kind_.back() = List{sorted_}.last(1);
    }
    OwnDevices(const OwnDevices&) = delete;
    OwnDevices& operator=(const OwnDevices&) = delete;
    ~OwnDevices() = default;

    [[nodiscard]] const List& of(DeviceKind kind) const { return by_kind_[static_cast<std::size_t>(kind)]; }
    [[nodiscard]] bool has(Port port) const { return ((ports_ >> port) & 1U) != 0; }

    void set(Port port, bool owned) {
        const std::uint64_t bit = std::uint64_t{1} << port;
        set_ports(owned ? ports_ | bit : ports_ & ~bit);
    }
    void set_like(const OwnDevices& other) { set_ports(other.ports_); }

private:
    void set_ports(std::uint64_t ports) {
        ports_ = ports;
        std::size_t count = 0;
        for (std::size_t kind = 0; kind < most_kinds; ++kind) {
            const std::size_t first = count;
            for (std::uint64_t left = ports; left != 0; left &= left - 1) {
                const DeviceLevels& device = world_.devices[static_cast<std::size_t>(std::countr_zero(left))];
                if (device.attachment.kind == static_cast<DeviceKind>(kind)) sorted_[count++] = &device;
            }
            by_kind_[kind] = List{sorted_}.subspan(first, count - first);
        }
    }

    const World& world_;
    std::uint64_t ports_ = 0;  // A bit each.
    std::array<const DeviceLevels*, port_count + 1> sorted_{};
    std::array<List, most_kinds + 1> by_kind_{};
};

}  // namespace tiller::detail
