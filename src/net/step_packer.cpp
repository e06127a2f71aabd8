#include <algorithm>
#include <cmath>

#include "base/crc32.hpp"
#include "net/pack_layout.hpp"
#include "step/step_access.hpp"
#include "tiller/packed_steps.hpp"

namespace tiller {
namespace {

using detail::largest_signed;
using detail::largest_unsigned;
using detail::PackLayout;

class BitWriter {
public:
    explicit BitWriter(std::span<std::byte> bytes) : bytes_(bytes) {}

    /// The low `bits` of `value`, in place of what was there.
    void put(std::int64_t value, unsigned bits) {
        for (unsigned bit = 0; bit < bits; ++bit, ++position_) {
            std::byte& byte = bytes_[position_ / 8];
            if (((std::to_integer<int>(byte) >> (position_ % 8)) & 1) == ((value >> bit) & 1)) continue;
            byte ^= std::byte{1} << (position_ % 8);
            changed_ = true;
        }
    }

    [[nodiscard]] bool changed() const { return changed_; }

private:
    std::span<std::byte> bytes_;
    std::size_t position_ = 0;
    bool changed_ = false;
};

std::int32_t nearest(double value, std::int32_t low, std::int32_t high) {
    return static_cast<std::int32_t>(std::round(std::clamp<double>(value, low, high)));
}

// Sends as much of what is owed as one step can hold. A cancel that must wait keeps its press back too, or the
// receiver would take the end of that press for a release.
void put_edges(BitWriter& writer, std::int64_t& owed_presses, std::int64_t& owed_cancels, detail::PackTotals& sent) {
    const auto cancels = std::min<std::int64_t>(owed_cancels, PackLayout::most_cancels);
    const auto presses = std::clamp<std::int64_t>(owed_presses - (owed_cancels - cancels), 0, PackLayout::most_presses);
    owed_presses -= presses;
    owed_cancels -= cancels;
    sent.presses += static_cast<std::uint32_t>(presses);
    sent.cancels += static_cast<std::uint32_t>(cancels);
    writer.put(sent.presses, PackLayout::press_bits);
    writer.put(sent.cancels, PackLayout::cancel_bits);
}

void put_deflection(BitWriter& writer, const PackLayout& layout, double value, double mean) {
    const std::int32_t full = largest_signed(layout.value_bits);
    writer.put(nearest(value * full, -full, full), layout.value_bits);

    const std::int32_t farthest = largest_signed(layout.mean_bits);
    const double root = std::sqrt(std::fabs(mean - value) / detail::largest_mean_offset);
    writer.put(nearest(std::copysign(root, mean - value) * farthest, -farthest, farthest), layout.mean_bits);
}

void put_distance(BitWriter& writer, double distance, double& owed, std::uint32_t& sent) {
    const std::int32_t most = PackLayout::most_ticks;
    owed += distance * PackLayout::ticks_per_distance;
    // A remainder of half a tick would round away from zero in every still step, back and forth.
    const std::int32_t ticks = std::fabs(owed) > 0.5 ? nearest(owed, -most, most) : 0;
    owed -= ticks;
    sent += static_cast<std::uint32_t>(ticks);
    writer.put(sent, PackLayout::distance_bits);
}

void put_place(BitWriter& writer, Vec2 place, double ticks_per_unit) {
    for (const double component : {place.x, place.y}) {
        writer.put(nearest(component * ticks_per_unit, 0, largest_unsigned(PackLayout::position_bits)),
                   PackLayout::position_bits);
    }
}

}  // namespace

StepPacker::StepPacker(const PackFormat& format)
    : layout_(format.layout_),
      sent_(layout_->all.types.size()),
      owed_(layout_->all.types.size()),
      bytes_(layout_->size) {}

std::span<const std::byte> StepPacker::pack(const Step& step) {
    const PackLayout& layout = *layout_;
    const detail::StepData& data = detail::StepAccess::data(step, layout.all.origin);
    const auto body = std::span{bytes_}.first(layout.size - detail::crc_bytes);
    BitWriter writer{body.subspan(PackLayout::head_bytes)};

    std::uint32_t edges = 0;
    for (const std::uint32_t action : layout.packed) {
        const ActionType type = layout.all.types[action];
        const auto& [value, mean, known, inside] = data.value(action);
        Owed& owed = owed_[action];
        if (type == ActionType::button) {
            const detail::ButtonData& button = data.button(action);
            owed.presses += button.presses;
            owed.cancels += button.cancels;
            writer.put(button.held ? 1 : 0, 1);
            put_edges(writer, owed.presses, owed.cancels, sent_[action]);
            edges += sent_[action].presses + sent_[action].cancels;
        } else if (detail::is_deflection(type)) {
            put_deflection(writer, layout, value.x, mean.x);
            if (detail::has_two_axes(type)) put_deflection(writer, layout, value.y, mean.y);
        } else if (detail::is_distance(type)) {
            put_distance(writer, value.x, owed.x, sent_[action].x);
            if (detail::has_two_axes(type)) put_distance(writer, value.y, owed.y, sent_[action].y);
        } else {
            put_place(writer, value, PackLayout::ticks_per_window_unit);
            put_place(writer, mean, largest_unsigned(PackLayout::position_bits));
            writer.put(known ? 1 : 0, 1);
            writer.put(inside ? 1 : 0, 1);
        }
    }

    if (writer.changed()) ++revision_;
    BitWriter head{body};
    head.put(revision_, PackLayout::revision_bits);
    head.put(edges, PackLayout::edge_bits);
    detail::put_little_endian(std::span{bytes_}.last(detail::crc_bytes), detail::crc32(body, layout.fingerprint));
    return bytes_;
}

}  // namespace tiller
