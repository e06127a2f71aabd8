#include "support/rig.hpp"

#include <cmath>
#include <sstream>

#include "tiller/profile_file.hpp"

namespace tiller::test {
namespace {

std::string_view kind_in(std::string_view device) {
    return device.substr(0, device.find_first_of("0123456789"));
}

}  // namespace

Time ms(double milliseconds) {
    return Time{std::llround(milliseconds * 1e6)};
}

Profile profile_of(const std::string& toml) {
    return parse_profile("format = 1\n" + toml, "test.toml").value();
}

testing::AssertionResult is_near(Vec2 value, Vec2 wanted, float tolerance) {
    if (std::fabs(value.x - wanted.x) <= tolerance && std::fabs(value.y - wanted.y) <= tolerance) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "it is (" << value.x << ", " << value.y << ")";
}

Rig::Rig(const std::string& toml, const InputOptions& options)
    : input(profile_of(toml), options),
      devices_{{"key", DeviceHandle::keyboard}, {"mouse", DeviceHandle::mouse}},
      history_(static_cast<std::size_t>(input.player_count())) {}

Rig& Rig::at(double milliseconds) {
    time_ = std::max(time_, ms(milliseconds));
    while (input.now() + ms(10) <= time_) {
        input.frame(input.now() + ms(10));
        notices.insert(notices.end(), input.notices().begin(), input.notices().end());
        for (const Step& step : steps.due()) {
            for (int number = 1; number <= input.player_count(); ++number) {
                history_[Player{number}.index()].push_back(step.player(Player{number}));
            }
        }
    }
    return *this;
}

Rig& Rig::tap(std::string_view control, double length) {
    return down(control).at((to_seconds(time_) * 1000) + length).up(control);
}

Event Rig::event(std::string_view control, Vec3 value) const {
    const std::string_view name = control.substr(0, control.find('.'));
    const Control named = input.control(std::string{kind_in(name)}.append(control.substr(name.size())));
    return {time_, device(std::string{name}), named, value};
}

Rig& Rig::set(std::string_view control, float x, float y, float z) {
    input.push(event(control, {x, y, z}));
    return *this;
}

Rig& Rig::change(const Change& change) {
    input.push(time_, change);
    return *this;
}

Rig& Rig::command(const detail::Command& command) {
    detail::InputAccess::apply_at(input, time_, command);
    return *this;
}

Rig& Rig::plug(const std::string& name, DeviceInfo info) {
    info.kind = input.catalog().find_kind(kind_in(name)).value_or(DeviceKind::keyboard);
    devices_[name] = input.connect(time_, info);
    return *this;
}

void Rig::finish_step() {
    at(to_seconds(input.now()) * 1000 + 10);
}

const Step& Rig::step_at(double milliseconds, Player player) {
    while (input.now() <= ms(milliseconds)) finish_step();
    for (const Step& step : history_[player.index()]) {
        if (step.end_time() > ms(milliseconds)) return step;
    }
    detail::fail("the reader gave no such step");
}

std::string Rig::edges(std::string_view action, Player player) {
    finish_step();
    std::ostringstream text;
    for (const Step& step : history_[player.index()]) {
        for (const ActionEvent& event : step.events()) {
            if (event.action != input.button(action)) continue;
            text << (text.tellp() > 0 ? " " : "");
            if (event.type == ActionEventType::pressed) text << "press@";
            if (event.type == ActionEventType::released) text << "release@";
            if (event.type == ActionEventType::cancelled) text << "cancel@";
            text << to_seconds(event.time) * 1000;
        }
    }
    return text.str();
}

Vec2 Rig::value(std::string_view action, double milliseconds, Player player) {
    return step_at(milliseconds, player)[Vector{input.find_action(action).value()}];
}

Vec2 Rig::total(std::string_view action) {
    finish_step();
    Vec2 sum;
    for (const Step& step : history_.front()) sum = sum + step[Motion{input.find_action(action).value()}];
    return sum;
}

std::string Rig::why(std::string_view action, Player player) {
    finish_step();
    std::string text;
    for (const Explanation& explanation : steps.explain(input.find_action(action).value(), player)) {
        text.append(text.empty() ? "" : " | ").append(explanation.reason);
    }
    return text;
}

}  // namespace tiller::test
