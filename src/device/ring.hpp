#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace tiller::detail {

/// A queue of fixed size whose items keep their number for good, so that each reader needs only a number.
template <class Item>
class Ring {
public:
    explicit Ring(std::size_t capacity) : items_(std::bit_ceil(capacity)), mask_(items_.size() - 1) {}

    [[nodiscard]] Item& operator[](std::uint64_t number) { return items_[static_cast<std::size_t>(number & mask_)]; }
    [[nodiscard]] const Item& operator[](std::uint64_t number) const {
        return items_[static_cast<std::size_t>(number & mask_)];
    }

    /// The numbers of the oldest item that is kept, and of the next one to come.
    [[nodiscard]] std::uint64_t first() const { return first_; }
    [[nodiscard]] std::uint64_t end() const { return end_; }

    [[nodiscard]] bool full() const { return end_ - first_ > mask_; }
    [[nodiscard]] std::uint64_t middle() const { return first_ + ((end_ - first_) / 2); }

    /// There must be room. The place still holds an old item.
    Item& append() { return (*this)[end_++]; }
    void forget_before(std::uint64_t number) { first_ = number; }

private:
    std::vector<Item> items_;
    std::uint64_t mask_;
    std::uint64_t first_ = 0;
    std::uint64_t end_ = 0;
};

}  // namespace tiller::detail
