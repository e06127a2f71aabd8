#pragma once

#include <vector>

// TILLER_HOT marks the few functions that every event passes through, and has all that they call in the same file
// inlined: at -O2 the calls would cost as much as the work. TILLER_RARE keeps a slow path out of that.
// `./dev bench` shows the effect.
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define TILLER_HOT [[gnu::flatten, gnu::noinline]]
#define TILLER_RARE [[gnu::noinline]]
#else
#define TILLER_HOT
#define TILLER_RARE
#endif

namespace tiller::detail {

/// `push_back` that never grows the vector, and leaves the item out if it would have to.
template <class Item>
void append_if_room(std::vector<Item>& items, const Item& item) {
    if (items.data() + items.size() != items.data() + items.capacity()) items.push_back(item);
}

}  // namespace tiller::detail
