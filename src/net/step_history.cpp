#include "tiller/step_history.hpp"

#include <algorithm>
#include <utility>

#include "tiller/result.hpp"

namespace tiller {

StepHistory::StepHistory(const PackFormat& format, int reach) : reach_(reach), start_(format), built_(format) {
    if (reach < 1 || reach > 65536) detail::fail("the reach of a StepHistory runs from 1 to 65,536 steps");
    kept_.reserve(static_cast<std::size_t>(2 * reach_));
    while (std::ssize(kept_) < 2 * reach_) {
        kept_.push_back({.bytes = std::vector<std::byte>(format.size()), .after = StepUnpacker{format}});
    }
}

std::int64_t StepHistory::oldest() const {
    return std::max<std::int64_t>(0, std::min(confirmed_, read_) - reach_);
}

std::int64_t StepHistory::horizon() const {
    return std::min(confirmed_, read_) + reach_;
}

std::size_t StepHistory::place(std::int64_t number) const {
    return static_cast<std::size_t>(number % std::ssize(kept_));
}

std::span<const std::byte> StepHistory::bytes(std::int64_t number) const {
    if (number < oldest() || kept_[place(number)].stored != number) return {};
    return kept_[place(number)].bytes;
}

// Leaves the step in `built_`, so that it can be compared with the one that it replaces.
void StepHistory::build(std::int64_t number) {
    built_ = number == 0 ? start_ : kept_[place(number - 1)].after;
    if (built_.unpack(bytes(number)) == nullptr) built_.predict();
}

Stored StepHistory::store(std::int64_t number, std::span<const std::byte> bytes) {
    if (number < 0 || !start_.accepts(bytes)) return Stored::refused;
    if (number < confirmed_ || !this->bytes(number).empty()) return Stored::known;
    if (number >= horizon()) return Stored::too_early;

    Kept& kept = kept_[place(number)];
    kept.stored = number;
    std::copy(bytes.begin(), bytes.end(), kept.bytes.begin());

    for (std::int64_t later = number; later < read_; ++later) {
        build(later);
        StepUnpacker& given = kept_[place(later)].after;
        if (built_.step() != given.step()) rollback_ = std::min(later, rollback_.value_or(later));
        given = built_;
    }
    while (!this->bytes(confirmed_).empty()) ++confirmed_;
    return Stored::added;
}

const Step& StepHistory::operator[](std::int64_t number) {
    if (number < oldest()) detail::fail("that step has left the StepHistory: make it with a longer reach");
    if (number >= horizon()) detail::fail("wait for missing steps before reading at StepHistory::horizon() or beyond");
    for (; read_ <= number; ++read_) {
        build(read_);
        kept_[place(read_)].after = built_;
    }
    return kept_[place(number)].after.step();
}

std::optional<std::int64_t> StepHistory::take_rollback() {
    return std::exchange(rollback_, std::nullopt);
}

}  // namespace tiller
