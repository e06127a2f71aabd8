#include "long_trace.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <initializer_list>
#include <random>
#include <string_view>

namespace tiller::test {
namespace {

constexpr int microseconds = 120'000'000;
constexpr int still_at_first = 2'000'000;  // For the gyro's bias.

constexpr std::array<std::string_view, 19> buttons{
    "key.w",     "key.a",      "key.s",     "key.d",        "key.space",     "key.e",      "key.q",
    "key.j",     "key.k",      "key.z",     "key.y",        "key.left_ctrl", "mouse.left", "pad1.south",
    "pad1.east", "pad1.north", "pad1.west", "pad1.dpad.up", "pad1.dpad.left"};

std::string thousandths(int number) {
    const std::string fraction = std::to_string(1000 + (std::abs(number) % 1000)).substr(1);
    return (number < 0 ? "-" : "") + std::to_string(std::abs(number) / 1000) + "." + fraction;
}

class Player {
public:
    std::string play() {
        for (const char* line : {"window 1280 720", "connect joy1", "connect pad1 id=a family=playstation"}) say(line);
        for (; now_ < microseconds; now_ += between(500, 7500)) {
            sense();
            if (now_ < still_at_first) continue;
            if (one_in(3)) press();
            if (one_in(2)) lean();
            if (one_in(4)) point();
            if (one_in(5)) touch();
            if (one_in(300)) interrupt();
        }
        say("end");
        return text_;
    }

private:
    // The engine's numbers are fixed by the standard, and a distribution's are not.
    int between(int low, int high) { return low + static_cast<int>(dice_() % static_cast<unsigned>(high - low + 1)); }
    bool one_in(int chances) { return between(1, chances) == 1; }

    // The values are in braces because only those fix the order in which the dice are thrown.
    void say(std::string_view what, std::initializer_list<int> values = {}) {
        text_ += thousandths(now_) + " " + std::string{what};
        for (const int value : values) text_ += " " + thousandths(value);
        text_ += "\n";
    }

    void sense() {
        const int vigour = now_ < still_at_first ? 0 : 4000;
        for (int& rate : turning_) rate = (rate * 49 / 50) + between(-vigour, vigour);
        say("pad1.gyro", {turning_[0] + between(-950, -850), turning_[1] + between(100, 200), turning_[2] + 400});
        if (one_in(3)) say("pad1.accel", {turning_[2] / 60, between(990, 1000), turning_[0] / 60});
    }

    void press() {
        const auto which = static_cast<std::size_t>(between(0, buttons.size() - 1));
        down_[which] = !down_[which];
        say(std::string{buttons[which]} + (down_[which] ? " 1" : " 0"));
    }

    void lean() {
        const int side = between(0, 1);
        const std::string name = side == 0 ? "pad1.left_" : "pad1.right_";
        auto& stick = sticks_[side];
        // Mostly it drifts; now and then it is flicked, or let go so that it springs past the centre.
        const bool flicked = one_in(60);
        const bool let_go = one_in(90);
        for (int& axis : stick) {
            axis = let_go ? axis * -2 / 5
                          : std::clamp(flicked ? between(-1300, 1300) : axis + between(-40, 40), -1000, 1000);
        }
        say(name + "stick", {stick[0], stick[1]});
        if (one_in(8)) say(name + "trigger", {std::max(between(-300, 1000), 0)});
        if (one_in(8)) say("joy1.axis0", {between(-1000, 1000)});
    }

    void point() {
        say("mouse.motion", {between(-9000, 9000), between(-9000, 9000)});
        if (one_in(4)) say("mouse.position", {between(0, 1'280'000), between(0, 720'000)});
        if (one_in(10)) say("mouse.wheel", {0, between(-3, 4) * 400});
    }

    void touch() {
        const int number = between(0, 2);
        Finger& finger = fingers_[number];
        std::string phase = finger.down ? "move" : "down";
        if (!finger.down) finger = {true, between(0, 1'280'000), between(200'000, 720'000)};
        if (phase == "move" && one_in(15)) {
            phase = one_in(4) ? "cancel" : "up";
            finger.down = false;
        }
        finger.x += between(-20'000, 20'000);
        finger.y += between(-20'000, 20'000);
        say("touch " + std::to_string(number) + " " + phase, {finger.x, finger.y});
    }

    void interrupt() {
        if (!undo_.empty()) {
            say(undo_);
            undo_ = {};
            return;
        }
        constexpr std::array<std::array<std::string_view, 2>, 5> interruptions{
            {{"push menu", "pop menu"},
             {"push car", "pop car"},
             {"focus 0", "focus 1"},
             {"layout y=z z=y", "layout q=q"},
             {"disconnect pad1", "connect pad1 id=a family=playstation"}}};
        const auto& [start, undo] = interruptions[interruptions_++ % interruptions.size()];
        say(start);
        undo_ = undo;
    }

    struct Finger {
        bool down = false;
        int x = 0;
        int y = 0;
    };

    std::mt19937 dice_{2718};
    std::string text_ = "tiller-trace 1\n";
    int now_ = 0;
    std::array<bool, buttons.size()> down_{};
    std::array<std::array<int, 2>, 2> sticks_{};
    std::array<int, 3> turning_{};
    std::array<Finger, 3> fingers_{};
    std::string_view undo_;
    std::size_t interruptions_ = 0;
};

}  // namespace

std::string long_trace() {
    return Player{}.play();
}

}  // namespace tiller::test
