#pragma once

#include <array>
#include <vector>

#include "evaluate/evaluation.hpp"

namespace tiller::detail {

using Cause = Shaping::Cause;

[[nodiscard]] inline Vec2 masked(Vec2 value, Axes open) {
    if (open == (x_axis | y_axis)) return value;
    return {(open & x_axis) != 0 ? value.x : 0.0F, (open & y_axis) != 0 ? value.y : 0.0F};
}

/// Whether `a` is stronger than `b` by more than rounding, so that a tie goes to `b`.
[[nodiscard]] inline bool stronger(Vec2 a, Vec2 b) {
    return (a.x * a.x) + (a.y * a.y) > ((b.x * b.x) + (b.y * b.y)) * 1.000001F;
}

/// Turns where one binding's controls are into its value: it puts them together, and runs the binding's filters.
class Shaper {
public:
    /// What gets through from one source.
    struct Input {
        Vec2 level{};           ///< Of an analog control: through its dead zone, unless a filter comes before that.
                                ///< Of a distance with a `radius`: where it has put its stick.
        std::uint8_t keys = 0;  ///< How many devices hold it down, for a key.
        Axes open = 0;          ///< For a source without a press.
        Time moved = never;     ///< When a distance or a pointer last came, open or not, since `open` changed.
    };

    /// Both directions of one axis, each 0..1.
    struct Pull {
        float negative = 0;
        float positive = 0;
    };

    /// Which direction of an axis went down last.
    struct Recency {
        Pull pull{};
        bool positive_is_newer = false;
    };

    Shaper(const Evaluation& eval, PluginState& state) : eval_(eval), state_(state) { reset(); }

    /// Starts again on new tables, with nothing getting through.
    void reset();

    [[nodiscard]] Input& input(Index source) { return inputs_[source]; }
    [[nodiscard]] const Input& input(Index source) const { return inputs_[source]; }
    [[nodiscard]] const std::array<Recency, 2>& recency(Index binding) const { return recency_[binding]; }
    void set_recency(Index binding, const std::array<Recency, 2>& recency) { recency_[binding] = recency; }

    /// What a source's `Input::level` should be, now that the player's devices are where they are.
    [[nodiscard]] Vec2 read(const Source& source, Axes open) const;
    /// That binding's value, from its sources' inputs. The filters' other answers go to `shaping`.
    [[nodiscard]] Vec2 shape(Index index, Shaping& shaping);

    /// The binding must have one.
    [[nodiscard]] const Source& strongest_source(const CompiledBinding& binding) const;

    /// One device's level through a source's dead zone. One dimension comes back in x.
    [[nodiscard]] static Vec2 through_zone(const Source& source, Vec2 level);

private:
    [[nodiscard]] Vec2 run_filters(Range filters, Vec2 value, Shaping& shaping);
    [[nodiscard]] Vec2 value_of(Index index, Shaping& shaping);
    [[nodiscard]] Vec2 put_together(Index index, Shaping& shaping);

    const Evaluation& eval_;
    PluginState& state_;
    std::vector<Input> inputs_;                    // By source.
    std::vector<std::array<Recency, 2>> recency_;  // By binding.
};

}  // namespace tiller::detail
