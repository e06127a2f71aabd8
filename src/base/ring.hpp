#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace tiller::detail {

/// A queue whose items keep their number for good, so that each reader needs only a number.
template <class Item>
class Ring {
public:
    explicit Ring(std::size_t capacity)
        : items_(std::bit_ceil(capacity)), mask_(items_.size() - 1), limit_(items_.size()) {}

    [[nodiscard]] Item& operator[](std::uint64_t number) { return items_[static_cast<std::size_t>(number & mask_)]; }
    [[nodiscard]] const Item& operator[](std::uint64_t number) const {
        return items_[static_cast<std::size_t>(number & mask_)];
    }

    /// The items from one number up to another, or as many of them as lie side by side.
    [[nodiscard]] std::span<const Item> stretch(std::uint64_t first, std::uint64_t end) const {
        return {&(*this)[first], static_cast<std::size_t>(std::min(end, (first | mask_) + 1) - first)};
    }

    /// The numbers of the oldest item that is kept, and of the next one to come.
    [[nodiscard]] std::uint64_t first() const { return limit_ - items_.size(); }
    [[nodiscard]] std::uint64_t end() const { return end_; }

    [[nodiscard]] bool full() const { return end_ == limit_; }
    [[nodiscard]] std::uint64_t middle() const { return first() + ((end_ - first()) / 2); }

    /// There must be room. The place still holds an old item.
    Item& append() { return (*this)[end_++]; }
    void forget_before(std::uint64_t number) { limit_ = number + items_.size(); }

    /// The oldest item that has not been overwritten, though every reader may be past it.
    [[nodiscard]] std::uint64_t oldest() const {
        return std::max(end_ - std::min<std::uint64_t>(end_, items_.size()), grown_at_);
    }

    /// Doubles its size.
    void grow() {
        std::vector<Item> larger(2 * items_.size());
        grown_at_ = first();
        mask_ = larger.size() - 1;
        for (auto number = grown_at_; number != end_; ++number) {
            larger[static_cast<std::size_t>(number & mask_)] =
                std::move(items_[static_cast<std::size_t>(number & (mask_ / 2))]);
        }
        items_ = std::move(larger);
        forget_before(grown_at_);
    }

private:
    std::vector<Item> items_;
    std::uint64_t mask_;
    std::uint64_t limit_;
    std::uint64_t end_ = 0;
    std::uint64_t grown_at_ = 0;
};

}  // namespace tiller::detail
