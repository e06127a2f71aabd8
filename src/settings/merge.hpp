#pragma once

#include <algorithm>
#include <vector>

#include "tiller/settings.hpp"

namespace tiller::detail {

/// `stored`, with what a player changed between `loaded` and `edited` laid over it. The unit of a change is one value,
/// or one action's bindings on one kind of device. Where both changed the same, `edited` wins.
[[nodiscard]] Settings merge_changes(const Settings& loaded, const Settings& edited, Settings stored);

/// The same for a list in which an item is either there or not.
template <class Item>
[[nodiscard]] std::vector<Item> merge_set(const std::vector<Item>& loaded, const std::vector<Item>& edited,
                                          std::vector<Item> stored) {
    const auto has = [](const std::vector<Item>& list, const Item& item) {
        return std::ranges::find(list, item) != list.end();
    };
    std::erase_if(stored, [&](const Item& item) { return has(loaded, item) && !has(edited, item); });
    for (const Item& item : edited) {
        if (!has(loaded, item) && !has(stored, item)) stored.push_back(item);
    }
    return stored;
}

/// The entry for the same pad as `pad`, which is a `Device` or a `SavedCalibration`. Null if there is none.
template <class Calibrations, class Pad>
[[nodiscard]] auto* find_calibration(Calibrations& calibrations, const Pad& pad) {
    const auto found = std::ranges::find_if(
        calibrations, [&](const SavedCalibration& it) { return it.id == pad.id && it.serial == pad.serial; });
    return found == calibrations.end() ? nullptr : &*found;
}

/// Replaces the entry for that pad, or adds one.
void put_calibration(std::vector<SavedCalibration>& calibrations, const SavedCalibration& calibration);

}  // namespace tiller::detail
