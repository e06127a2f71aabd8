#include "tiller/step_hash.hpp"

#include <bit>
#include <cinttypes>
#include <cstdio>
#include <initializer_list>

#include "input/input_access.hpp"
#include "step/step_access.hpp"
#include "tiller/input.hpp"

namespace tiller {
namespace {

// Each kind of entry starts with its own word, so that no two runs read as the same list of words.
enum class Item : std::uint8_t { event = 1, edges, value };

std::uint64_t word(Vec2 v) {
    // Adding zero turns -0 into 0, which a game cannot tell from it.
    return (std::uint64_t{std::bit_cast<std::uint32_t>(v.x + 0.0F)} << 32U) | std::bit_cast<std::uint32_t>(v.y + 0.0F);
}

std::uint64_t word(Time time) {
    return static_cast<std::uint64_t>(time.count());
}

// The SplitMix64 finaliser: every bit of the word reaches every bit of the hash.
std::uint64_t mix(std::uint64_t hash, std::uint64_t word) {
    hash = (hash ^ word) + 0x9E3779B97F4A7C15U;
    hash = (hash ^ (hash >> 30U)) * 0xBF58476D1CE4E5B9U;
    hash = (hash ^ (hash >> 27U)) * 0x94D049BB133111EBU;
    return hash ^ (hash >> 31U);
}

}  // namespace

StepHash::StepHash(const Input& input)
    : actions_(detail::InputAccess::actions(input)),
      levels_(static_cast<std::size_t>(input.player_count()), std::vector<detail::ValueData>(actions_.types.size())) {}

void StepHash::add(const Step& step) {
    for (int number = 1; number <= detail::StepAccess::players(step); ++number) {
        add_side(detail::StepAccess::data(step.player(Player{number}), actions_.origin), Player{number}.index());
    }
}

void StepHash::add_side(const detail::StepData& step, std::size_t player) {
    if (player >= levels_.size()) detail::fail("this step has more players than the Input of the StepHash");
    const auto enter = [&](Item entry, std::size_t action, std::initializer_list<std::uint64_t> words) {
        value_ = mix(value_, (std::uint64_t{action} << 16U) | (player << 8U) | static_cast<std::uint64_t>(entry));
        value_ = mix(value_, static_cast<std::uint64_t>(step.span.number));
        for (const std::uint64_t each : words) value_ = mix(value_, each);
    };

    for (const ActionEvent& event : step.events) {
        enter(Item::event, event.action.index,
              {static_cast<std::uint64_t>(event.type), word(event.time), word(event.value)});
    }
    for (std::size_t action = 0; action < actions_.types.size(); ++action) {
        const detail::ButtonData& button = step.button(action);
        if (button.presses != 0 || button.releases != 0 || button.cancels != 0) {
            enter(Item::edges, action, {button.presses, button.releases, button.cancels, button.held ? 1U : 0U});
        }
        const detail::ValueData& value = step.value(action);
        detail::ValueData& level = levels_[player][action];
        if (value.value != level.value || value.mean != level.mean)
            enter(Item::value, action, {word(value.value), word(value.mean)});
        if (detail::is_deflection(actions_.types[action])) level = {value.value, value.value};
        if (actions_.types[action] == ActionType::position) level = value;
    }
}

std::string StepHash::text() const {
    char digits[17];
    std::snprintf(digits, sizeof digits, "%016" PRIx64, value_);
    return digits;
}

}  // namespace tiller
