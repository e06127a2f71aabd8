#pragma once

#include <vector>

namespace tiller::detail {

/// `push_back` that never grows the vector, and leaves the item out if it would have to.
template <class Item>
void append_if_room(std::vector<Item>& items, const Item& item) {
    if (items.data() + items.size() != items.data() + items.capacity()) items.push_back(item);
}

}  // namespace tiller::detail
