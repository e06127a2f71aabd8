#include "report.hpp"

#include <algorithm>
#include <iomanip>
#include <iostream>
#include <optional>
#include <sstream>

#include "tiller/detail/action_types.hpp"
#include "tiller/step_hash.hpp"
#include "tiller/toml.hpp"

namespace tiller::cli {
namespace {

/// What a step gives for an action that is not a button. A position has its 0..1 coordinates in `mean`.
struct Reading {
    Vec2 value{};
    Vec2 mean{};
};

Reading read(const Step& step, ActionId action, ActionType type) {
    switch (type) {
        case ActionType::axis: return {{step[Axis{action}], 0}, {step.mean(Axis{action}), 0}};
        case ActionType::vector: return {step[Vector{action}], step.mean(Vector{action})};
        case ActionType::amount: return {{step[Amount{action}], 0}};
        case ActionType::motion: return {step[Motion{action}]};
        case ActionType::position: return {step[Position{action}].window, step[Position{action}].unit};
        case ActionType::button: break;
    }
    return {};
}

class Table : public Report {
public:
    Table(const Input& input, std::optional<ActionId> only) : input_(input), only_(only) {
        for (const Action& action : input.profile().actions) name_width_ = std::max(name_width_, action.name.size());
    }

    void add(const Step& step) override {
        for (int number = 1; number <= input_.player_count(); ++number)
            add_side(step.player(Player{number}), Player{number});
    }

    void finish() override {
        if (!started_) std::cout << (only_ ? "The action never changed.\n" : "No action changed.\n");
    }

protected:
    [[nodiscard]] const Input& input() const { return input_; }

    virtual void add_side(const Step& step, Player player) {
        const std::span<const ActionEvent> events = step.events();
        std::vector<Time> last_change;  // Of a stick's many moves in one step, the last says enough.
        last_change.resize(events.empty() ? 0 : input_.profile().actions.size());
        for (const ActionEvent& event : events) last_change[event.action.index] = event.time;
        for (const ActionEvent& event : events) {
            if (only_ && event.action != *only_) continue;
            Time& last = last_change[event.action.index];
            if (event.type == ActionEventType::changed) {
                if (event.time != last) continue;
                last = never;
            }
            row(step, event.time, player, event.action, describe(step, event));
        }
    }

    void row(const Step& step, Time time, Player player, ActionId action, const std::string& what) {
        if (!started_) cells("step", "ms", "player", "action", "what");
        started_ = true;
        std::ostringstream milliseconds;
        milliseconds << std::fixed << std::setprecision(3) << to_seconds(time) * 1000;
        cells(std::to_string(step.number()), milliseconds.str(), std::to_string(player.number()),
              input_.profile().actions[action.index].name, what);
    }

private:
    [[nodiscard]] std::string describe(const Step& step, const ActionEvent& event) const {
        const ActionType type = input_.profile().actions[event.action.index].type;
        const Reading reading = read(step, event.action, type);
        const auto numbers = [&](Vec2 value) {
            std::ostringstream text;
            text << std::setprecision(detail::is_deflection(type) ? 3 : 6) << value.x + 0.0F;
            if (!detail::has_one_axis(type)) text << ", " << value.y + 0.0F;
            return text.str();
        };
        switch (event.type) {
            case ActionEventType::pressed: return "pressed";
            case ActionEventType::released: return "released";
            case ActionEventType::cancelled: return "cancelled";
            case ActionEventType::moved: return "moved by " + numbers(reading.value);
            case ActionEventType::changed: break;
        }
        const bool back_at_rest = type != ActionType::position && reading.value == Vec2{} && reading.mean != Vec2{};
        return numbers(reading.value) + (back_at_rest ? " (the step's mean is " + numbers(reading.mean) + ')' : "");
    }

    void cells(const std::string& step, const std::string& time, const std::string& player, const std::string& action,
               const std::string& what) const {
        std::cout << std::right << std::setw(7) << step << ' ' << std::setw(12) << time << "  " << std::left;
        if (input_.player_count() > 1) std::cout << std::setw(8) << player;
        std::cout << std::setw(static_cast<int>(name_width_)) << action << "  " << what << '\n';
    }

    const Input& input_;
    std::optional<ActionId> only_;
    std::size_t name_width_ = 6;
    bool started_ = false;
};

class Explanations final : public Table {
public:
    Explanations(const Input& input, const Reader& reader, ActionId action)
        : Table(input, action),
          reader_(reader),
          action_(action),
          told_(static_cast<std::size_t>(input.player_count())) {}

private:
    /// At first it tells of every binding; after that, of those that were touched and have another reason than before.
    void add_side(const Step& step, Player player) override {
        Table::add_side(step, player);
        std::vector<Explanation> now = reader_.explain(action_, player);
        std::vector<Explanation>& before = told_[player.index()];
        for (const Explanation& each : now) {
            if (!before.empty() && (!each.touched || std::ranges::find(before, each) != before.end())) continue;
            const std::string binding =
                each.control.empty()
                    ? ""
                    : each.control + " in " + input().profile().contexts[each.context.index].name + ": ";
            row(step, step.end_time(), player, action_, "  " + binding + each.reason);
        }
        before = std::move(now);
    }

    const Reader& reader_;
    ActionId action_;
    std::vector<std::vector<Explanation>> told_;  // By player.
};

/// Numbers and strings are spelt in JSON as they are in TOML.
class JsonLines final : public Report {
public:
    explicit JsonLines(const Input& input) : input_(input) {}

    void add(const Step& step) override {
        const std::vector<Action>& actions = input_.profile().actions;
        printed_ = false;
        for (int number = 1; number <= input_.player_count(); ++number) {
            const Step& side = step.player(Player{number});
            for (ActionId action{0}; action.index < actions.size(); ++action.index) {
                const ActionType type = actions[action.index].type;
                const std::string state =
                    type == ActionType::button ? button(side[Button{action}]) : value(read(side, action, type), type);
                if (state.empty()) continue;
                std::cout << R"({"step":)" << step.number() << R"(,"player":)" << number << R"(,"action":)"
                          << to_inline_toml(actions[action.index].name) << state << "}\n";
                printed_ = true;
            }
        }
    }

    [[nodiscard]] bool repeats(const Step& /*step*/) const override { return printed_; }

private:
    static std::string button(const ButtonState& state) {
        if (!state.held() && !state.pressed() && !state.released() && !state.cancelled()) return {};
        return std::string{R"(,"held":)"} + (state.held() ? "true" : "false") + R"(,"presses":)" +
               std::to_string(state.presses()) + R"(,"releases":)" + std::to_string(state.releases()) +
               R"(,"cancels":)" + std::to_string(state.cancels());
    }

    static std::string value(const Reading& reading, ActionType type) {
        if (reading.value == Vec2{} && reading.mean == Vec2{}) return {};
        // Adding zero turns -0 into 0.
        const auto array = [&](Vec2 v) {
            return '[' + to_inline_toml(v.x + 0.0F) +
                   (detail::has_one_axis(type) ? "" : ',' + to_inline_toml(v.y + 0.0F)) + ']';
        };
        std::string text = R"(,"value":)" + array(reading.value);
        if (detail::is_distance(type)) return text;
        return text + (type == ActionType::position ? R"(,"unit":)" : R"(,"mean":)") + array(reading.mean);
    }

    const Input& input_;
    bool printed_ = false;
};

class Hash final : public Report {
public:
    explicit Hash(const Input& input) : hash_(input) {}

    void add(const Step& step) override { hash_.add(step); }
    void finish() override { std::cout << hash_.text() << '\n'; }

private:
    StepHash hash_;
};

}  // namespace

std::unique_ptr<Report> table_report(const Input& input) {
    return std::make_unique<Table>(input, std::nullopt);
}

std::unique_ptr<Report> explanation_report(const Input& input, const Reader& reader, ActionId action) {
    return std::make_unique<Explanations>(input, reader, action);
}

std::unique_ptr<Report> json_report(const Input& input) {
    return std::make_unique<JsonLines>(input);
}

std::unique_ptr<Report> hash_report(const Input& input) {
    return std::make_unique<Hash>(input);
}

}  // namespace tiller::cli
