#pragma once

#include <gtest/gtest.h>

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "input/input_access.hpp"
#include "tiller/input.hpp"

namespace tiller::test {

[[nodiscard]] Time ms(double milliseconds);

/// A profile from TOML without its `format` line.
[[nodiscard]] Profile profile_of(const std::string& toml);

[[nodiscard]] testing::AssertionResult is_near(Vec2 value, Vec2 wanted, float tolerance = 1e-4F);

/// An `Input` that is played by hand, with a frame every 10 ms and a reader whose step n covers [10n, 10n + 10) ms.
/// Controls are named as in a trace: `key.w`, `pad1.south`.
class Rig {
public:
    explicit Rig(const std::string& toml, const InputOptions& options = {});

    /// Lets frames go by, so that what comes next happens at this time.
    Rig& at(double milliseconds);
    Rig& down(std::string_view control) { return set(control, 1); }
    Rig& up(std::string_view control) { return set(control, 0); }
    Rig& tap(std::string_view control, double length = 10);
    Rig& set(std::string_view control, float x, float y = 0, float z = 0);
    Rig& change(const Change& change);
    /// One of the game's calls, made at the present time and not at the end of a step.
    Rig& command(const detail::Command& command);
    Rig& push(std::string_view context) { return command(detail::PushContext{input.context(context)}); }
    Rig& pop(std::string_view context) { return command(detail::PopContext{input.context(context)}); }
    /// `pad1` is a pad and `joy1` a joystick, whatever `info.kind` says.
    Rig& plug(const std::string& name, DeviceInfo info = {});
    Rig& unplug(const std::string& name) { return change(Disconnect{device(name)}); }

    [[nodiscard]] DeviceHandle device(const std::string& name) const { return devices_.at(name); }
    [[nodiscard]] Event event(std::string_view control, Vec3 value) const;

    /// The step that holds this time, once it has gone by.
    const Step& step_at(double milliseconds, Player player = {});
    /// An action's edges so far, as in `press@10 release@25 press@40 cancel@50`.
    std::string edges(std::string_view action, Player player = {});
    /// Any action but a button at the end of the step that holds this time.
    Vec2 value(std::string_view action, double milliseconds, Player player = {});
    /// An amount's or a motion's sum so far.
    Vec2 total(std::string_view action);
    /// The reasons that the reader gives for an action once the present step is over, joined by ` | `.
    std::string why(std::string_view action, Player player = {});

    Input input;
    FixedSteps steps = input.fixed_steps(100);
    std::vector<Notice> notices;

private:
    void finish_step();

    Time time_{};
    std::map<std::string, DeviceHandle> devices_;
    std::vector<std::vector<Step>> history_;  // By player.
};

}  // namespace tiller::test
