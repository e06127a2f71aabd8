#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace tiller::detail {

/// A queue of fixed size whose items keep their number for good, so that each reader needs only a number.
template <class Item>
class Ring {
public:
    explicit Ring(std::size_t capacity)
        : items_(std::bit_ceil(capacity)), mask_(items_.size() - 1), limit_(items_.size()) {}

    [[nodiscard]] Item& operator[](std::uint64_t number) { return items_[static_cast<std::size_t>(number & mask_)]; }
    [[nodiscard]] const Item& operator[](std::uint64_t number) const {
        return items_[static_cast<std::size_t>(number & mask_)];
    }

    /// As many of the items from `first` up to `end` as lie side by side.
    [[nodiscard]] std::span<const Item> run(std::uint64_t first, std::uint64_t end) const {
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

private:
    std::vector<Item> items_;
    std::uint64_t mask_;
    std::uint64_t limit_;
    std::uint64_t end_ = 0;
};

}  // namespace tiller::detail
