#include <algorithm>
#include <cstdint>
#include <string>

#include "base/crc32.hpp"
#include "input/input_access.hpp"
#include "net/pack_layout.hpp"
#include "step/step_grid.hpp"
#include "tiller/input.hpp"
#include "tiller/packed_steps.hpp"

namespace tiller {
namespace {

using detail::PackLayout;

// Part of the fingerprint. Change it whenever the bits change their meaning.
constexpr int version = 2;

std::size_t bits_of(ActionType type, const PackLayout& layout) {
    if (type == ActionType::button) return 1 + PackLayout::press_bits + PackLayout::cancel_bits;
    if (type == ActionType::position) return (4 * PackLayout::position_bits) + 2;
    const std::size_t each =
        detail::is_distance(type) ? PackLayout::distance_bits : layout.value_bits + layout.mean_bits;
    return detail::has_two_axes(type) ? 2 * each : each;
}

std::size_t most_events_of(ActionType type) {
    return type == ActionType::button ? (2 * detail::largest_unsigned(PackLayout::press_bits)) + 1 : 1;
}

std::uint32_t longest_gap(const PackLayout& layout) {
    std::int32_t gap = detail::largest_signed(PackLayout::revision_bits);
    std::int32_t most_edges = 0;
    for (const std::uint32_t action : layout.packed) {
        const ActionType type = layout.all.types[action];
        if (type == ActionType::button) {
            most_edges += PackLayout::most_presses + PackLayout::most_cancels;
            gap = std::min(gap, detail::largest_unsigned(PackLayout::edge_bits) / most_edges);
        } else if (detail::is_distance(type)) {
            gap = std::min(gap, detail::largest_signed(PackLayout::distance_bits) / PackLayout::most_ticks);
        }
    }
    return static_cast<std::uint32_t>(gap);
}

}  // namespace

PackFormat::PackFormat(const Input& input, int rate, const PackOptions& options) {
    detail::require_rate(rate);
    if (options.axis_bits < 6 || options.axis_bits > 16) detail::fail("PackOptions::axis_bits runs from 6 to 16");
    const auto value_bits = static_cast<unsigned>(options.axis_bits);
    PackLayout layout{.all = detail::InputAccess::actions(input),
                      .rate = rate,
                      .value_bits = value_bits,
                      .mean_bits = value_bits - 2};

    std::vector<bool> packed(layout.all.types.size(), options.actions.empty());
    for (const ActionId action : options.actions) {
        if (detail::checked_index(action, layout.all.origin) >= packed.size())
            detail::fail("take the actions to pack from the Input that is given");
        packed[action.index] = true;
    }

    std::string description = std::to_string(version) + ' ' + std::to_string(rate) + ' ' + std::to_string(value_bits);
    std::size_t bits = 0;
    for (std::uint32_t action = 0; action < packed.size(); ++action) {
        if (!packed[action]) continue;
        const ActionType type = layout.all.types[action];
        layout.packed.push_back(action);
        layout.most_events += most_events_of(type);
        if (type == ActionType::position && !layout.pointer_bit) layout.pointer_bit = bits;
        bits += bits_of(type, layout);
        description += '\n' + std::to_string(static_cast<int>(type)) + input.profile().actions[action].name;
    }
    layout.longest_gap = longest_gap(layout);
    layout.size = PackLayout::head_bytes + ((bits + 7) / 8) + detail::crc_bytes;
    layout.fingerprint = detail::crc32(std::as_bytes(std::span{description}));
    layout_ = std::make_shared<const PackLayout>(std::move(layout));
}

std::size_t PackFormat::size() const {
    return layout_->size;
}

std::uint32_t PackFormat::fingerprint() const {
    return layout_->fingerprint;
}

}  // namespace tiller
