#include <algorithm>
#include <cmath>

#include "base/crc32.hpp"
#include "net/pack_layout.hpp"
#include "step/step_builder.hpp"
#include "step/step_grid.hpp"
#include "tiller/packed_steps.hpp"
#include "tiller/shape/math.hpp"

namespace tiller {
namespace {

using detail::largest_signed;
using detail::largest_unsigned;
using detail::PackLayout;

std::int32_t as_signed(std::uint32_t value, unsigned bits) {
    return static_cast<std::int32_t>(value << (32 - bits)) >> (32 - bits);
}

class BitReader {
public:
    explicit BitReader(std::span<const std::byte> bytes) : bytes_(bytes) {}

    std::uint32_t get(unsigned bits) {
        std::uint32_t value = 0;
        for (unsigned bit = 0; bit < bits; ++bit, ++position_) {
            value |= ((std::to_integer<std::uint32_t>(bytes_[position_ / 8]) >> (position_ % 8)) & 1U) << bit;
        }
        return value;
    }

    /// -1..1, in equal steps.
    double get_fraction(unsigned bits) {
        return std::max(-1.0, static_cast<double>(as_signed(get(bits), bits)) / largest_signed(bits));
    }

    /// How much a wrapping total has grown since it was `seen`.
    std::uint32_t get_growth(std::uint32_t& seen, unsigned bits) {
        const std::uint32_t before = seen;
        seen = get(bits);
        return (seen - before) << (32 - bits) >> (32 - bits);
    }

private:
    std::span<const std::byte> bytes_;
    std::size_t position_ = 0;
};

// Edges alternate, so the counts and the final state fix their order, but for which ends were the cancels. Those are
// taken to be the last, since what cancels a hold also keeps further presses away. Gives how much its
// two totals grew.
std::uint32_t get_button(BitReader& reader, detail::StepBuilder& step, std::uint32_t action, detail::PackTotals& seen,
                         const Pointer& pointer) {
    const detail::ButtonData& button = step.data().buttons[action];
    const bool held = reader.get(1) != 0;
    std::uint32_t presses = reader.get_growth(seen.presses, PackLayout::press_bits);
    const std::uint32_t cancels = reader.get_growth(seen.cancels, PackLayout::cancel_bits);
    const std::uint32_t growth = presses + cancels;
    if (held && !button.held && presses == 0) presses = 1;  // Packing began in the middle of this hold.

    std::uint32_t ends = presses + (button.held ? 1 : 0) - (held ? 1 : 0);
    while (presses + ends != 0) {
        ActionEventType type = ActionEventType::pressed;
        if (button.held) type = ends <= cancels ? ActionEventType::cancelled : ActionEventType::released;
        --(button.held ? ends : presses);
        step.add_edge(action, step.data().span.start, type, pointer);
    }
    return growth;
}

void get_component(BitReader& reader, const PackLayout& layout, float& value, float& mean) {
    const double level = reader.get_fraction(layout.value_bits);
    const double root = reader.get_fraction(layout.mean_bits);
    value = static_cast<float>(level);
    mean = static_cast<float>(std::clamp(level + (root * std::fabs(root) * detail::largest_mean_offset), -1.0, 1.0));
}

detail::ValueData get_deflection(BitReader& reader, const PackLayout& layout, ActionType type) {
    Vec2 value;
    Vec2 mean;
    get_component(reader, layout, value.x, mean.x);
    if (detail::has_two_axes(type)) get_component(reader, layout, value.y, mean.y);
    return {clamp_length(value), clamp_length(mean)};
}

float get_distance(BitReader& reader, std::uint32_t& seen) {
    const std::int32_t ticks = as_signed(reader.get_growth(seen, PackLayout::distance_bits), PackLayout::distance_bits);
    return static_cast<float>(ticks / PackLayout::ticks_per_distance);
}

Vec2 get_place(BitReader& reader, double ticks_per_unit) {
    const double x = reader.get(PackLayout::position_bits);
    const double y = reader.get(PackLayout::position_bits);
    return {static_cast<float>(x / ticks_per_unit), static_cast<float>(y / ticks_per_unit)};
}

Pointer get_pointer(BitReader& reader) {
    const Vec2 window = get_place(reader, PackLayout::ticks_per_window_unit);
    const Vec2 unit = get_place(reader, largest_unsigned(PackLayout::position_bits));
    const bool known = reader.get(1) != 0;
    const bool inside = reader.get(1) != 0;
    return {window, unit, known, known && inside};
}

// A press carries the pointer, whose bits may come after its own.
Pointer first_pointer(std::span<const std::byte> bytes, const PackLayout& layout) {
    if (!layout.pointer_bit) return {};
    BitReader reader{bytes.subspan(*layout.pointer_bit / 8)};
    reader.get(*layout.pointer_bit % 8);
    return get_pointer(reader);
}

}  // namespace

StepUnpacker::StepUnpacker(const PackFormat& format)
    : layout_(format.layout_), seen_(layout_->all.types.size()), builder_(layout_->all, layout_->most_events) {}

const Step& StepUnpacker::step() const {
    return builder_->step();
}

bool StepUnpacker::accepts(std::span<const std::byte> bytes) const {
    return bytes.size() == layout_->size &&
           detail::get_little_endian(bytes.last(detail::crc_bytes)) ==
               detail::crc32(bytes.first(bytes.size() - detail::crc_bytes), layout_->fingerprint);
}

const Step& StepUnpacker::predict() {
    builder_->open(detail::StepGrid{layout_->rate}.span_of(next_number_++));
    return step();
}

const Step* StepUnpacker::unpack(std::span<const std::byte> bytes) {
    if (!accepts(bytes)) return nullptr;
    predict();

    const PackLayout& layout = *layout_;
    BitReader reader{bytes};
    std::uint32_t revision = revision_;
    const std::uint32_t gap = reader.get_growth(revision, PackLayout::revision_bits);
    if (as_signed(gap, PackLayout::revision_bits) < 0) {
        outcome_ = Unpacked::late;
        return &step();
    }
    revision_ = revision;

    std::uint32_t missing_edges = reader.get_growth(edges_, PackLayout::edge_bits);
    const Pointer pointer = first_pointer(bytes.subspan(PackLayout::head_bytes), layout);
    for (const std::uint32_t action : layout.packed) {
        const ActionType type = layout.all.types[action];
        detail::PackTotals& seen = seen_[action];
        if (type == ActionType::button) {
            missing_edges -= get_button(reader, *builder_, action, seen, pointer);
        } else if (detail::is_deflection(type)) {
            builder_->set_result(action, get_deflection(reader, layout, type));
        } else if (detail::is_distance(type)) {
            const float x = get_distance(reader, seen.x);
            builder_->add_travel(action, {x, detail::has_two_axes(type) ? get_distance(reader, seen.y) : 0});
        } else {
            builder_->set_result(action, detail::ValueData::of(get_pointer(reader)));
        }
    }
    builder_->finish();
    outcome_ = missing_edges == 0 && gap <= layout.longest_gap ? Unpacked::exact : Unpacked::incomplete;
    return &step();
}

}  // namespace tiller
