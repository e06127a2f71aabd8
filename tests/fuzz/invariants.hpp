#pragma once

#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "tiller/input.hpp"

namespace tiller::test {

inline void require(bool holds, std::string_view what) {
    if (!holds) detail::fail(what);
}

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

/// What holds for the steps of any one reader, whatever was fed in.
class Invariants {
public:
    explicit Invariants(const Input& input) : input_(input), held_(static_cast<std::size_t>(input.player_count())) {}

    /// For a recording, which may begin in the middle of a hold.
    void start_from(const Step& first) {
        for (int player = 1; player <= input_.player_count(); ++player) {
            std::vector<int>& held = held_[Player{player}.index()];
            for (ActionId action{0}; action.index < input_.profile().actions.size(); ++action.index) {
                const ButtonState button = first.player(Player{player})[Button{action}];
                held.push_back((button.held() ? 1 : 0) - button.presses() + button.releases() + button.cancels());
            }
        }
    }

    void check(const Step& step) {
        for (int player = 1; player <= input_.player_count(); ++player)
            check_side(step.player(Player{player}), Player{player});
    }

    void check_side(const Step& step, Player player = {}) {
        const std::vector<Action>& actions = input_.profile().actions;
        std::vector<int>& held = held_[player.index()];
        held.resize(actions.size());
        for (ActionId action{0}; action.index < actions.size(); ++action.index) {
            const ActionType type = actions[action.index].type;
            if (type == ActionType::button) {
                const ButtonState button = step[Button{action}];
                held[action.index] += button.presses() - button.releases() - button.cancels();
                require(held[action.index] == (button.held() ? 1 : 0), "presses - releases - cancels = held");
                require(button.progress() >= 0 && button.progress() <= 1, "progress is 0..1");
            } else if (type == ActionType::axis || type == ActionType::vector) {
                for (const Vec2 level : {step[Vector{action}], step.mean(Vector{action})}) {
                    require(std::hypot(level.x, level.y) <= 1.0001F, "a level's length is 1 at most");
                }
            } else {
                require(std::isfinite(step[Motion{action}].x) && std::isfinite(step[Motion{action}].y),
                        "values are finite");
            }
        }
    }

private:
    const Input& input_;
    std::vector<std::vector<int>> held_;  // By player and action.
};

/// Moves every control of a kind that the profile can name, and checks the steps.
inline void exercise(const Profile& profile) {
    require(check_profile(profile).empty(), "the profile is valid");
    if (!check_registered(profile, {}).empty()) return;  // It needs a game's own code.
    Input input{profile};
    FixedSteps steps = input.fixed_steps(50);
    Invariants invariants{input};
    for (std::size_t kind = 0; kind < input.catalog().kind_count(); ++kind) {
        const auto each = static_cast<DeviceKind>(kind);
        if (each != DeviceKind::keyboard && each != DeviceKind::mouse && each != DeviceKind::touch)
            input.connect({}, {each});
    }
    const std::vector<Device> devices{input.devices().begin(), input.devices().end()};
    for (const float level : {1.0F, 0.0F, 0.6F, -1.0F, 0.0F}) {
        for (const Device& device : devices) {
            for (const Control control : input.catalog().controls(device.kind)) {
                input.push({input.now(), device.handle, control, {level, level / 2, 0}});
            }
        }
        input.push(input.now(), Touch{0, level != 0 ? TouchPhase::down : TouchPhase::up, {50, 50}});
        input.push(input.now(), Resize{{100, 100}});
        input.frame(input.now() + std::chrono::milliseconds{150});
        for (const Step& step : steps.due()) invariants.check(step);
    }
}

}  // namespace tiller::test
