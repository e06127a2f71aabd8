// What games write by hand, for comparison. Neither has time, contexts or checks.

#include <cmath>
#include <string>
#include <unordered_map>
#include <vector>

#include "workload.hpp"

namespace bench {
namespace {

constexpr std::size_t slot_count = 3 * 256;

std::size_t slot_of(tiller::Control control) {
    return (static_cast<std::size_t>(control.kind) * 256) + (2U * control.index) +
           (control.part == tiller::Part::y ? 1 : 0);
}

float without_dead_zone(float value) {
    return std::fabs(value) < dead_zone ? 0 : std::copysign((std::fabs(value) - dead_zone) / (1 - dead_zone), value);
}

}  // namespace

/// Keeps each control's level, and looks an action up by name when asked. It misses a tap within one frame.
double run_string_map(Load load, int actions, std::int64_t frames) {
    struct Bound {
        Kind kind;
        std::array<std::size_t, 2> slots;
    };
    std::unordered_map<std::string, Bound> map;
    std::vector<std::string> names;
    for (int action = 0; action < actions; ++action) {
        names.push_back(name_of(action));
        map[names.back()] = {kind_of(action), {slot_of(controls_of(action)[0]), slot_of(controls_of(action)[1])}};
    }

    Script script{load, {}};
    const std::size_t motion = slot_of(tiller::mouse::motion);
    std::array<float, slot_count> now{};
    double sum = 0;
    for (std::int64_t number = 0; number < frames; ++number) {
        now[motion] = now[motion + 1] = 0;
        const std::array<float, slot_count> before = now;
        for (const tiller::Event& event : script.next_frame()) {
            if (event.control == tiller::mouse::motion) {
                now[motion] += event.value.x;
                now[motion + 1] += event.value.y;
            } else {
                now[slot_of(event.control)] = event.value.x;
            }
        }
        for (const std::string& name : names) {
            const auto [kind, slots] = map.at(name);
            if (kind == Kind::button) {
                sum += now[slots[0]] + now[slots[1]] > 0 && before[slots[0]] + before[slots[1]] == 0 ? 1 : 0;
            } else {
                sum += now[slots[0]] + without_dead_zone(now[slots[1]]);
            }
        }
    }
    return sum;
}

/// Sends each event straight to the actions that it affects: about the least that can be done.
double run_bare_arrays(Load load, int actions, std::int64_t frames) {
    std::vector<std::vector<std::size_t>> targets(slot_count);
    for (int action = 0; action < actions; ++action) {
        for (const tiller::Control control : controls_of(action))
            targets[slot_of(control)].push_back(static_cast<std::size_t>(action));
    }

    Script script{load, {}};
    const std::size_t motion = slot_of(tiller::mouse::motion);
    std::vector<float> values(static_cast<std::size_t>(actions));
    float sum = 0;
    for (std::int64_t number = 0; number < frames; ++number) {
        tiller::Vec2 travel;
        for (const tiller::Event& event : script.next_frame()) {
            if (event.control == tiller::mouse::motion) {
                travel = travel + tiller::Vec2{event.value.x, event.value.y};
                continue;
            }
            const float value = without_dead_zone(event.value.x);
            for (const std::size_t action : targets[slot_of(event.control)]) values[action] = value;
        }
        for (const std::size_t action : targets[motion]) values[action] = travel.x;
        for (const std::size_t action : targets[motion + 1]) values[action] = travel.y;
        for (const float value : values) sum += value;
    }
    return sum;
}

}  // namespace bench
