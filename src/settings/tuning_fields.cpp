#include "settings/tuning_fields.hpp"

#include <algorithm>
#include <vector>

// Each factor of `scale_while` counts as a field of its own.

namespace tiller::detail {

void fill_from(Tuning& tuning, const Tuning& other) {
    for_each_option(tuning, other, [](const MutableValue& mine, const Value& its) {
        if (mine.size() == 0) mine.assign(its);
    });
    for (const ScaleWhile& factor : other.scale_while) {
        if (std::ranges::count(tuning.scale_while, factor.action, &ScaleWhile::action) == 0)
            tuning.scale_while.push_back(factor);
    }
}

Tuning overlaid(Tuning defaults, const Tuning& changes) {
    for_each_option(defaults, changes, [](const MutableValue& value, const Value& change) {
        if (value.kind() == TypeKind::optional && value.size() != 0 && change.size() != 0) value.assign(change);
    });
    for (ScaleWhile& factor : defaults.scale_while) {
        const auto change = std::ranges::find(changes.scale_while, factor.action, &ScaleWhile::action);
        if (change != changes.scale_while.end()) factor = *change;
    }
    return defaults;
}

Tuning differences(Tuning tuning, const Tuning& defaults) {
    for_each_option(tuning, defaults, [](const MutableValue& value, const Value& given) {
        if (value.equals(given)) value.resize(0);
    });
    std::erase_if(tuning.scale_while,
                  [&](const ScaleWhile& factor) { return std::ranges::count(defaults.scale_while, factor) != 0; });
    return tuning;
}

bool is_empty(const Tuning& tuning) {
    return tuning == Tuning{tuning.action, tuning.device};
}

}  // namespace tiller::detail
