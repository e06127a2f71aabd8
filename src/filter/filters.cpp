#include "filter/filters.hpp"

#include <algorithm>

#include "filter/acceleration.hpp"
#include "filter/curve.hpp"
#include "filter/digital.hpp"
#include "filter/flick.hpp"
#include "filter/latch.hpp"
#include "filter/ramp.hpp"
#include "filter/repeat.hpp"
#include "filter/scale.hpp"
#include "filter/snap.hpp"
#include "filter/snapback.hpp"

namespace tiller::detail {
namespace {

template <class T>
void add_if_wanted(std::vector<const FilterType*>& chain, const Binding& binding) {
    static constexpr FilterType type = filter<T>({});
    if (T::wanted(binding)) chain.push_back(&type);
}

}  // namespace

const FilterType* find_filter(std::string_view name, std::span<const FilterType> registered) {
    const auto found = std::ranges::find(registered, name, &FilterType::name);
    return found == registered.end() ? nullptr : &*found;
}

TILLER_RARE std::vector<const FilterType*> filters_of(const Binding& binding, FilterStage stage,
                                                      std::span<const FilterType> registered) {
    std::vector<const FilterType*> chain;
    add_if_wanted<SnapbackFilter>(chain, binding);
    add_if_wanted<LatchFilter>(chain, binding);
    add_if_wanted<RampFilter>(chain, binding);
    add_if_wanted<CurveFilter>(chain, binding);
    add_if_wanted<SnapFilter>(chain, binding);
    add_if_wanted<DigitalFilter>(chain, binding);
    for (const std::string& name : binding.filter) chain.push_back(find_filter(name, registered));
    add_if_wanted<FlickFilter>(chain, binding);
    add_if_wanted<RepeatFilter>(chain, binding);
    add_if_wanted<ScaleFilter>(chain, binding);
    add_if_wanted<AccelerationFilter>(chain, binding);
    std::erase_if(chain, [stage](const FilterType* type) { return type->stage != stage; });
    return chain;
}

}  // namespace tiller::detail
