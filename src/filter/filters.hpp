#pragma once

#include <span>
#include <vector>

#include "tiller/filter.hpp"

namespace tiller::detail {

/// One that the game has `registered`. Null if there is none of that name.
[[nodiscard]] const FilterType* find_filter(std::string_view name, std::span<const FilterType> registered);

/// The filters that a binding asks for in one stage, in order. All that it names must have been `registered`.
[[nodiscard]] std::vector<const FilterType*> filters_of(const Binding& binding, FilterStage stage,
                                                        std::span<const FilterType> registered);

}  // namespace tiller::detail
