#include "intake/known_devices.hpp"

#include <algorithm>
#include <cstddef>
#include <tuple>

#include "device/device_names.hpp"

namespace tiller::detail {

KnownDevices::Known& KnownDevices::recognise(const DeviceInfo& info) {
    const auto is_in_use = [&](int ordinal, bool only_connected) {
        return std::ranges::any_of(known_, [&](const Known& it) {
            return are_identical(it.info, info) && it.info.ordinal == ordinal && (it.connected || !only_connected);
        });
    };
    // A recording says which it was.
    const int given = info.ordinal > 0 && !is_in_use(info.ordinal, true) ? info.ordinal : 0;
    const auto unlikeness = [&info](const Known& it) {
        return std::tuple{it.info.port != info.port, it.info.name != info.name, it.info.ordinal};
    };
    Known* best = nullptr;
    for (Known& it : known_) {
        if (it.connected || !are_identical(it.info, info) || (given != 0 && it.info.ordinal != given)) continue;
        if (best == nullptr || unlikeness(it) < unlikeness(*best)) best = &it;
    }
    if (best != nullptr) return *best;

    constexpr std::size_t most_known = 4 * limits::devices;
    if (known_.size() == most_known) known_.erase(std::ranges::find(known_, false, &Known::connected));
    int ordinal = std::max(given, 1);
    while (is_in_use(ordinal, false) && given == 0) ++ordinal;
    return known_.emplace_back(Known{{.name = info.name, .ordinal = ordinal}});
}

void KnownDevices::on_connect(const DeviceInfo& info, DeviceState& state) {
    Known& known = recognise(info);
    // A wheel and its pedals may share an id, and their axes have nothing in common.
    if (known.info.name != info.name) known.rests.clear();
    const int ordinal = known.info.ordinal;
    known.info = info;
    known.info.ordinal = ordinal;
    known.handle = state.handle;
    known.connected = true;
    for (const auto& [index, rest] : known.rests) {
        ControlState& axis = state.controls[index];
        axis.raw.x = axis.pedal_end = rest;
        axis.guessed = true;
    }
    if (info.ordinal == 0) order_by_port(info);
}

/// The order of connecting changes from run to run, and the order of the ports does not.
void KnownDevices::order_by_port(const DeviceInfo& model) {
    std::vector<DeviceInfo*> identical;
    std::vector<int> ordinals;
    for (Known& known : known_) {
        if (!are_identical(known.info, model)) continue;
        if (known.info.port.empty()) return;
        identical.push_back(&known.info);
        ordinals.push_back(known.info.ordinal);
    }
    std::ranges::sort(ordinals);
    std::ranges::sort(identical, {}, [](const DeviceInfo* it) { return std::tie(it->port, it->ordinal); });
    for (std::size_t index = 0; index < identical.size(); ++index) identical[index]->ordinal = ordinals[index];
}

void KnownDevices::on_disconnect(const DeviceState& state) {
    Known& known = *std::ranges::find(known_, state.handle, &Known::handle);
    known.connected = false;
    known.has_left = true;
    if (state.attachment.kind != DeviceKind::joy || saved_name(known.info).empty()) return;

    decltype(known.rests) rests;
    for (std::size_t index = 0; index < state.controls.size(); ++index) {
        const ControlState& axis = state.controls[index];
        if (axis.guessed) rests.emplace_back(static_cast<std::uint16_t>(index), axis.pedal_end);
    }
    // Until a device's first report, Linux puts every axis at its low end. Adapters then connect it again.
    const bool never_reported = !state.moved && rests.size() >= 2 &&
                                std::ranges::all_of(rests, [](const auto& it) { return it.second < -0.999F; });
    if (!never_reported) known.rests = std::move(rests);
}

int KnownDevices::ordinal(DeviceHandle device) const {
    return std::ranges::find(known_, device, &Known::handle)->info.ordinal;
}

void KnownDevices::snapshot(Snapshot& snapshot) const {
    for (const Known& known : known_) {
        if (!known.has_left || known.info.kind != DeviceKind::joy) continue;
        snapshot.add({}, Connect{known.handle, known.info});
        for (const auto& [index, rest] : known.rests) {
            const Control axis{DeviceKind::joy, Part::whole, index};
            snapshot.add({}, known.handle, axis, {rest});
            if (rest != 0) snapshot.add({}, known.handle, axis, {rest * 0.99F});  // It shows that it has reported.
        }
        snapshot.add({}, Disconnect{known.handle});
    }
}

}  // namespace tiller::detail
