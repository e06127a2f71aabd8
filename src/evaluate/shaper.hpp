#pragma once

#include <array>
#include <vector>

#include "evaluate/evaluation.hpp"
#include "tiller/shape/flick.hpp"
#include "tiller/shape/ramp.hpp"
#include "tiller/shape/snapback.hpp"

namespace tiller::detail {

/// How much of a source gets through to its binding.
struct Gate {
    std::uint8_t keys = 0;  ///< How many devices hold it down, for a key.
    Axes open = 0;          ///< For a source without a press.
};

/// Why a binding's value is being worked out again.
enum class Cause : std::uint8_t {
    input,  ///< A control changed.
    time,   ///< Only time has passed.
    reset,  ///< It gained or lost its controls, so nothing eases in or out.
};

[[nodiscard]] inline Vec2 masked(Vec2 value, Axes open) {
    return {(open & x_axis) != 0 ? value.x : 0.0F, (open & y_axis) != 0 ? value.y : 0.0F};
}

/// Whether `a` is stronger than `b` by more than rounding, so that a tie goes to `b`.
[[nodiscard]] inline bool stronger(Vec2 a, Vec2 b) {
    return (a.x * a.x) + (a.y * a.y) > ((b.x * b.x) + (b.y * b.y)) * 1.000001F;
}

/// Turns where one binding's controls are into the binding's value: everything from the snapback filter to `scale`.
class Shaper {
public:
    explicit Shaper(const Evaluation& scope) : scope_(scope) { reset(); }

    /// Starts again on the scope's new tables, with every gate shut.
    void reset();

    [[nodiscard]] Gate& gate(Index source) { return gates_[source]; }
    [[nodiscard]] Gate gate(Index source) const { return gates_[source]; }

    [[nodiscard]] Vec2 measure(const CompiledBinding& binding, Cause cause) {
        return binding.one_control ? measure_one_control(binding) : measure_composite(binding, cause);
    }

    /// For a binding with a memory: when its value must be looked at again though nothing happens, or `never`.
    [[nodiscard]] Time wake(const CompiledBinding& binding) const { return memories_[binding.memory].wake; }
    /// The degrees that its flick stick has turned since this was last asked.
    [[nodiscard]] float take_turn(const CompiledBinding& binding);

    /// One device's raw level through a source's dead zone. One dimension comes back in x.
    [[nodiscard]] static Vec2 through_zone(const Source& source, Vec2 raw);

private:
    /// Both directions of one axis, each 0..1.
    struct Pull {
        float negative = 0;
        float positive = 0;
    };

    struct AxisMemory {
        Pull pull{};
        bool positive_is_newer = false;
        Ramp ramp{};
    };

    struct Memory {
        std::array<AxisMemory, 2> axes{};
        FlickStick flick{};
        float turn = 0;
        Time at_rim_since = never;
        Time wake = never;
    };

    struct Filter {
        Snapback snapback{};
        Vec2 output{};
    };

    [[nodiscard]] Vec2 measure_one_control(const CompiledBinding& binding) const;
    [[nodiscard]] Vec2 measure_composite(const CompiledBinding& binding, Cause cause);
    [[nodiscard]] Vec2 measure_flick(const CompiledBinding& binding, Memory& memory, Cause cause);
    [[nodiscard]] Vec2 strongest_raw(Index index, Memory& memory, Cause cause);
    [[nodiscard]] Vec2 read_analog(Index index, Memory& memory, Cause cause);
    [[nodiscard]] float resolve(const Binding& spec, Pull keys, Pull analog, AxisMemory& axis, Memory& memory,
                                Cause cause) const;
    [[nodiscard]] float accelerate(const Acceleration& acceleration, float deflection, Memory& memory) const;
    [[nodiscard]] Vec2 finish(const CompiledBinding& binding, Vec2 value) const;
    void wake_soon(Memory& memory, Time by) const;

    const Evaluation& scope_;
    std::vector<Gate> gates_;
    std::vector<Memory> memories_;
    std::vector<Filter> filters_;
};

}  // namespace tiller::detail
