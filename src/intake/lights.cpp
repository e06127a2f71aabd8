#include "intake/lights.hpp"

#include <bit>
#include <cstddef>

namespace tiller::detail {

Lights::Lights(const Devices& devices, int players) : devices_(devices), colors_(static_cast<std::size_t>(players)) {
    commands_.reserve(port_count);
}

void Lights::set(std::uint16_t players, std::optional<Color> color) {
    for (std::size_t index = 0; index < colors_.size(); ++index) {
        if (((players >> index) & 1U) != 0) colors_[index] = color;
    }
    written_for_.reset();
}

void Lights::update() {
    written_for_ = devices_.revision();
    for (const Port port : devices_.ports().subspan(builtin_ports)) {
        const DeviceState& device = devices_[port];
        if (!device.is_gamepad()) continue;
        LightCommand wanted{device.handle};
        if (device.attachment.players != 0) {
            const int index = std::countr_zero(device.attachment.players);
            wanted = {device.handle, index + 1, colors_[static_cast<std::size_t>(index)]};
        }
        // A game for one has no seats to show, so the system's numbers stay until it asks for a colour.
        const bool left_alone = colors_.size() == 1 && !wanted.color && written_[port].device != device.handle;
        if (left_alone || wanted == written_[port]) continue;
        written_[port] = wanted;
        commands_.push_back(wanted);
    }
}

}  // namespace tiller::detail
