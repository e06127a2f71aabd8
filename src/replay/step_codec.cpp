#include "replay/step_codec.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>

#include "step/step_grid.hpp"
#include "tiller/limits.hpp"
#include "tiller/shape/math.hpp"

namespace tiller::detail {
namespace {

constexpr std::uint64_t event_types = 5;

// Numbers.

std::uint64_t bits(float value) {
    return std::bit_cast<std::uint32_t>(value);
}

float to_float(std::uint64_t bits) {
    return std::bit_cast<float>(static_cast<std::uint32_t>(bits));
}

std::uint64_t bits(Time time) {
    return static_cast<std::uint64_t>(time.count());
}

Time to_time(std::uint64_t bits) {
    return Time{static_cast<Time::rep>(bits)};
}

// Small differences of either sign become small numbers.
std::uint64_t exchange_near(NumberStream& stream, std::uint64_t actual, std::uint64_t expected) {
    const std::uint64_t difference = actual - expected;
    const std::uint64_t folded = stream.exchange((difference << 1U) ^ (0 - (difference >> 63U)));
    return expected + ((folded >> 1U) ^ (0 - (folded & 1U)));
}

/// A number that is often one of a few, and otherwise near `expected`.
template <std::size_t Count>
struct Guess {
    static constexpr std::uint64_t choices = Count + 1;

    std::array<std::uint64_t, Count> likely{};
    std::uint64_t expected = 0;

    [[nodiscard]] std::uint64_t choose(std::uint64_t actual) const {
        return static_cast<std::uint64_t>(std::find(likely.begin(), likely.end(), actual) - likely.begin());
    }
    std::uint64_t exchange(NumberStream& stream, std::uint64_t choice, std::uint64_t actual) const {
        return choice < Count ? likely[choice] : exchange_near(stream, actual, expected);
    }
};

Guess<4> guess_component(float before, float trend) {
    return {{bits(before), bits(0.0F), bits(1.0F), bits(-1.0F)}, bits(before + trend)};
}

std::size_t exchange_count(NumberStream& stream, std::size_t count, std::size_t most) {
    const std::uint64_t value = stream.exchange(count);
    if (value > most) stream.broken = true;
    return stream.broken ? 0 : static_cast<std::size_t>(value);
}

// Timing.

bool valid_timing(const StepSpan& timing) {
    return timing.number >= 0 && timing.number < never.count() && timing.start >= Time{} &&
           timing.start <= timing.end && timing.end < never && timing.seconds >= 0 && std::isfinite(timing.seconds);
}

StepSpan timing_after(const StepSpan& timing) {
    const double rate = timing.seconds > 0 ? std::round(1 / static_cast<double>(timing.seconds)) : 0;
    const StepGrid grid{static_cast<std::int64_t>(std::min<double>(rate, StepGrid::highest_rate))};
    if (rate >= 1 && rate <= StepGrid::highest_rate && static_cast<double>(timing.number) / rate < to_seconds(never) &&
        timing == grid.span_of(timing.number)) {
        return grid.span_of(timing.number + 1);
    }
    return {timing.number + 1, timing.end, timing.end + (timing.end - timing.start), timing.seconds};
}

StepSpan exchange_timing(NumberStream& stream, const StepSpan& actual, const StepSpan& expected) {
    if (stream.exchange(actual == expected ? 0 : 1) == 0) return expected;
    StepSpan timing;
    timing.number = static_cast<std::int64_t>(
        exchange_near(stream, static_cast<std::uint64_t>(actual.number), static_cast<std::uint64_t>(expected.number)));
    timing.start = to_time(exchange_near(stream, bits(actual.start), bits(expected.start)));
    timing.end = to_time(exchange_near(stream, bits(actual.end), bits(expected.end)));
    timing.seconds = to_float(exchange_near(stream, bits(actual.seconds), bits(expected.seconds)));
    return timing;
}

// Pointers.

/// Bits for `known` and `inside`, each set where the flag is not as the coordinates suggest: at the origin a pointer
/// is unknown, and on the window's edge it has left. They are rarely set, and never in a recording by Tiller 0.1.
std::uint64_t unusual_flags(const Pointer& pointer) {
    const auto on_edge = [](float window, float unit) { return window == 0 || unit == 1; };
    const bool known = pointer.window != Vec2{};
    const bool inside = !on_edge(pointer.window.x, pointer.unit.x) && !on_edge(pointer.window.y, pointer.unit.y);
    return (pointer.known != known ? 1U : 0U) | (pointer.inside != inside ? 2U : 0U);
}

Pointer pointer_at(Vec2 window, Vec2 unit, std::uint64_t unusual) {
    const std::uint64_t flags = unusual_flags({window, unit}) ^ unusual;
    return {window, unit, (flags & 1U) != 0, (flags & 2U) != 0};
}

Pointer moved_to(Vec2 window, const Pointer& pointer) {
    return pointer_at(window, pointer.unit, unusual_flags(pointer));
}

// Events.

bool belongs_to(ActionEventType event, ActionType action) {
    if (event == ActionEventType::moved) return is_distance(action);
    if (event == ActionEventType::changed) return is_deflection(action) || action == ActionType::position;
    return action == ActionType::button;
}

bool valid_time(Time time) {
    return time >= -never && time < never;
}

/// Lists an event, and predicts what it does to its action.
void add_event(StepBuilder& side, const ActionEvent& event, const StepSpan& timing) {
    const std::uint32_t action = event.action.index;
    const ActionType type = side.type(action);
    if (type == ActionType::button) {
        return side.add_edge(action, event.time, event.type,
                             moved_to(event.value, side.data().buttons[action].pointer));
    }
    side.rewrite().events.push_back(event);
    ValueData& level = side.rewrite().values[action];
    if (type == ActionType::position) level = ValueData::of(moved_to(event.value, level.pointer()));
    if (is_deflection(type) && timing.start < timing.end) {
        // A level jumps at its event's time. One that is told only at the step's end has ramped all through it.
        const double left = to_seconds(timing.end - std::max(event.time, timing.start));
        const double share = left > 0 ? left / to_seconds(timing.end - timing.start) : 0.5;
        level.mean = level.mean + (event.value - level.value) * static_cast<float>(share);
    }
    level.value = event.value;
}

/// Its time, x and y share one number that says which guess was right for each.
void exchange_details(NumberStream& stream, ActionEvent& event, const Guess<2>& time, Vec2 before, Vec2 trend) {
    const Guess<4> x = guess_component(before.x, trend.x);
    const Guess<4> y = guess_component(before.y, trend.y);
    constexpr std::uint64_t base = Guess<4>::choices;
    const std::uint64_t choices =
        stream.exchange((((time.choose(bits(event.time)) * base) + x.choose(bits(event.value.x))) * base) +
                        y.choose(bits(event.value.y)));
    event.time = to_time(time.exchange(stream, choices / base / base, bits(event.time)));
    event.value.x = to_float(x.exchange(stream, choices / base % base, bits(event.value.x)));
    event.value.y = to_float(y.exchange(stream, choices % base, bits(event.value.y)));
}

std::uint64_t flags_of(const StepData& side) {
    return (static_cast<std::uint64_t>(side.skipped) << 2U) | (side.resumed ? 2U : 0U) |
           (side.events_dropped ? 1U : 0U);
}

void set_flags(StepData& side, std::uint64_t flags) {
    side.skipped = static_cast<std::int64_t>(flags >> 2U);
    side.resumed = (flags & 2U) != 0;
    side.events_dropped = (flags & 1U) != 0;
}

// The lowest bit of their count says that the step's flags follow, which is rare.
void exchange_events(NumberStream& stream, StepBuilder& builder, std::span<Vec2> trends, const StepData& actual,
                     std::span<const ActionType> types, const StepSpan& timing) {
    StepData& side = builder.rewrite();
    const auto recorded = [&](const ActionEvent& event) { return event.action.index < types.size(); };
    auto next = actual.events.begin();
    const std::uint64_t head =
        stream.exchange((2 * std::count_if(next, actual.events.end(), recorded)) + (flags_of(actual) != 0 ? 1 : 0));
    if (head % 2 != 0) set_flags(side, stream.exchange(flags_of(actual)));

    for (std::uint64_t i = 0; i < head / 2 && !stream.broken; ++i) {
        next = std::find_if(next, actual.events.end(), recorded);
        ActionEvent event = next == actual.events.end() ? ActionEvent{} : *next++;

        const auto what = stream.exchange((event.action.index * event_types) + static_cast<std::uint64_t>(event.type));
        event.type = static_cast<ActionEventType>(what % event_types);
        if (what / event_types >= types.size() || !belongs_to(event.type, types[what / event_types])) {
            stream.broken = true;
            return;
        }
        const auto action = static_cast<std::uint32_t>(what / event_types);
        const bool button = types[action] == ActionType::button;
        const Vec2 before = button ? side.buttons[action].pointer.window : side.values[action].value;
        const std::uint64_t latest = bits(side.events.empty() ? timing.start : side.events.back().time);
        exchange_details(stream, event, {{latest, bits(timing.end)}, latest}, before, trends[action]);
        if (!valid_time(event.time)) {
            stream.broken = true;
            return;
        }
        event.action = {action};
        trends[action] = event.value - before;
        add_event(builder, event, timing);
    }
}

// Corrections.

// All that a step holds of one action. The fields that most often need correcting come first, for a short mask.
using Fields = std::array<std::uint64_t, 16>;

Fields fields_of(const StepData& side, std::size_t action, ActionType type) {
    const ValueData& level = side.value(action);
    const ButtonData& button = side.button(action);
    const auto [value, mean, window, unit] =
        std::array{level.value, level.mean, button.pointer.window, button.pointer.unit};
    const std::uint64_t flags = unusual_flags(type == ActionType::position ? level.pointer() : button.pointer);
    return {bits(mean.x),   bits(mean.y),          bits(button.progress),
            bits(unit.x),   bits(unit.y),          button.last_press_cancelled ? 1U : 0U,
            bits(value.x),  bits(value.y),         bits(window.x),
            bits(window.y), button.presses,        button.releases,
            button.cancels, button.held ? 1U : 0U, bits(button.pressed_at),
            flags};
}

void set_fields(StepData& side, std::size_t action, ActionType type, const Fields& fields) {
    const auto pair = [&](std::size_t first) { return Vec2{to_float(fields[first]), to_float(fields[first + 1])}; };
    const bool position = type == ActionType::position;
    side.values[action] =
        position ? ValueData::of(pointer_at(pair(6), pair(0), fields[15])) : ValueData{pair(6), pair(0)};
    side.buttons[action] = {.presses = static_cast<std::uint32_t>(fields[10]),
                            .releases = static_cast<std::uint32_t>(fields[11]),
                            .cancels = static_cast<std::uint32_t>(fields[12]),
                            .held = fields[13] != 0,
                            .last_press_cancelled = fields[5] != 0,
                            .progress = to_float(fields[2]),
                            .pressed_at = to_time(fields[14]),
                            .pointer = pointer_at(pair(8), pair(3), position ? 0 : fields[15])};
}

std::size_t first_difference(const StepData& side, const StepData& actual, std::span<const ActionType> types,
                             std::size_t action) {
    while (action < types.size() && fields_of(side, action, types[action]) == fields_of(actual, action, types[action]))
        ++action;
    return action;
}

// Each is the action's index plus 1, a mask of its fields, and their differences. A 0 ends the list.
void exchange_corrections(NumberStream& stream, StepData& side, const StepData* actual,
                          std::span<const ActionType> types) {
    const std::size_t actions = types.size();
    for (std::size_t from = 0;;) {
        const std::size_t wrong = actual != nullptr ? first_difference(side, *actual, types, from) : actions;
        from = exchange_count(stream, wrong < actions ? wrong + 1 : 0, actions);
        if (from == 0) return;

        const ActionType type = types[from - 1];
        Fields fields = fields_of(side, from - 1, type);
        const Fields wanted = actual != nullptr ? fields_of(*actual, from - 1, type) : fields;
        std::uint64_t mask = 0;
        for (std::size_t i = 0; i < fields.size(); ++i) mask |= (fields[i] != wanted[i] ? 1U : 0U) << i;
        mask = stream.exchange(mask);
        for (std::size_t i = 0; i < fields.size(); ++i) {
            if (((mask >> i) & 1U) != 0) fields[i] = exchange_near(stream, wanted[i], fields[i]);
        }
        set_fields(side, from - 1, type, fields);
    }
}

// Checks.

bool finite(Vec2 v) {
    return std::isfinite(v.x) && std::isfinite(v.y);
}

bool valid_value(Vec2 value, ActionType type) {
    constexpr float rounding = 1e-5F;
    return finite(value) && (!is_deflection(type) || length(value) <= 1 + rounding);
}

bool valid_button(const ButtonData& button) {
    const auto before = std::int64_t{button.held} + button.releases + button.cancels - button.presses;
    return (before == 0 || before == 1) && button.presses < std::numeric_limits<std::int32_t>::max() &&
           button.progress >= 0 && button.progress <= 1 && valid_time(button.pressed_at) &&
           finite(button.pointer.window) && finite(button.pointer.unit);
}

bool valid_side(const StepData& side, std::span<const ActionType> types) {
    for (std::size_t action = 0; action < types.size(); ++action) {
        const ValueData& level = side.values[action];
        if (!valid_value(level.value, types[action]) || !valid_value(level.mean, types[action])) return false;
        if (!valid_button(side.buttons[action])) return false;
    }
    return std::all_of(side.events.begin(), side.events.end(),
                       [&](const ActionEvent& event) { return valid_value(event.value, types[event.action.index]); });
}

}  // namespace

void exchange_header(NumberStream& stream, RecordingHeader& header) {
    header.players = exchange_count(stream, header.players, limits::players);
    header.types.resize(exchange_count(stream, header.types.size(), limits::actions));
    header.names.resize(header.types.size());
    for (std::size_t action = 0; action < header.types.size(); ++action) {
        header.types[action] = static_cast<ActionType>(exchange_count(
            stream, static_cast<std::size_t>(header.types[action]), static_cast<std::size_t>(ActionType::position)));
        std::string& name = header.names[action];
        name.resize(exchange_count(stream, name.size(), limits::file_bytes));
        for (char& letter : name) letter = static_cast<char>(stream.exchange(static_cast<unsigned char>(letter)));
    }
}

StepCodec::StepCodec(const RecordingHeader& header)
    : types_(header.types), trends_(header.players, std::vector<Vec2>(types_.size())) {
    while (sides_.size() < header.players) sides_.emplace_back(ActionList{types_}, 0);
}

void StepCodec::reserve_events(std::size_t count) {
    for (StepBuilder& side : sides_) side.reserve_events(count);
}

void StepCodec::predict() {
    timing_ = timing_after(timing_);
    for (StepBuilder& side : sides_) side.open(timing_);
    settled_ = true;
}

bool StepCodec::predicted(const StepSpan& timing, std::span<const StepData* const> sides) const {
    for (std::size_t player = 0; player < sides_.size(); ++player) {
        const StepData& actual = sides[player] != nullptr ? *sides[player] : rest_;
        if (!actual.events.empty() || flags_of(actual) != 0) return false;
        if (first_difference(sides_[player].data(), actual, types_, 0) != types_.size()) return false;
    }
    return timing == timing_;
}

void StepCodec::exchange(NumberStream& stream, const StepSpan& timing, std::span<const StepData* const> sides) {
    settled_ = false;
    timing_ = exchange_timing(stream, timing, timing_);
    if (!valid_timing(timing_)) stream.broken = true;
    const bool writing = !sides.empty();
    for (std::size_t player = 0; player < sides_.size() && !stream.broken; ++player) {
        const StepData& actual = writing && sides[player] != nullptr ? *sides[player] : rest_;
        exchange_events(stream, sides_[player], trends_[player], actual, types_, timing_);
        exchange_corrections(stream, sides_[player].rewrite(), writing ? &actual : nullptr, types_);
    }
}

bool StepCodec::valid() const {
    const auto valid = [&](const StepBuilder& side) { return valid_side(side.data(), types_); };
    return valid_timing(timing_) && (settled_ || std::all_of(sides_.begin(), sides_.end(), valid));
}

}  // namespace tiller::detail
