#include "trigger/triggers.hpp"

#include <algorithm>

#include "trigger/double_tap.hpp"
#include "trigger/drag.hpp"
#include "trigger/hold.hpp"
#include "trigger/press.hpp"
#include "trigger/release.hpp"
#include "trigger/repeat.hpp"
#include "trigger/single_tap.hpp"
#include "trigger/tap.hpp"
#include "trigger/toggle.hpp"

namespace tiller::detail {

std::span<const TriggerType> builtin_triggers() {
    static constexpr TriggerType all[]{
        trigger<PressTrigger>(On::press),           //
        trigger<ReleaseTrigger>(On::release),       //
        trigger<TapTrigger>(On::tap),               //
        trigger<SingleTapTrigger>(On::single_tap),  //
        trigger<HoldTrigger>(On::hold),             //
        trigger<DoubleTapTrigger>(On::double_tap),  //
        trigger<RepeatTrigger>(On::repeat),         //
        trigger<ToggleTrigger>(On::toggle),         //
        trigger<DragTrigger>(On::drag),             //
    };
    return all;
}

const TriggerType* find_trigger(const On& on, std::span<const TriggerType> registered) {
    const std::span<const TriggerType> types = on.name.starts_with(game_prefix) ? registered : builtin_triggers();
    const auto found = std::ranges::find(types, on.name, &TriggerType::name);
    return found == types.end() ? nullptr : &*found;
}

}  // namespace tiller::detail
