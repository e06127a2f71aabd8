#pragma once

#include <optional>
#include <vector>

#include "tiller/input.hpp"
#include "timeline.hpp"

namespace tiller::imgui::inspect {

/// What one player's actions are doing, gathered over steps so that a tap or a flick can be seen.
class ActionTable {
public:
    explicit ActionTable(const Input& input) : first_count_(input.profile().actions.size()) {}

    /// Also writes the step into `timeline`.
    void add(const Input& input, const Step& step, Timeline& timeline);

    void clear() { rows_.clear(); }

    /// A click on a row selects its action, and another lets go of it.
    void show(const Input& input, std::optional<ActionId>& selected) const;

private:
    struct Row {
        Vec2 value{};      // For a button, whether it is held and its progress. For a distance, its speed.
        Vec2 travelled{};  // Since the speed was last worked out.
        int presses = 0;
        Time lit_until{};
    };

    static void show_value(const Row& row, ActionType type, Time now, float width);

    std::size_t first_count_;
    std::vector<Row> rows_;
    float seconds_travelled_ = 0;
};

}  // namespace tiller::imgui::inspect
