// Measures how many frames a press takes to reach the frame reader and fixed-step readers, at 60 frames a second.

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <future>
#include <random>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "desk.hpp"
#include "platform.hpp"
#include "tiller/profile_file.hpp"

namespace conformance {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr int presses = 100;
constexpr std::array rates{30, 60, 120};
// A display's 59.94 Hz, so that frames drift through every phase of the steps.
constexpr auto frame_time = 16'683'350ns;

// As with a display, a frame that is late misses its turn.
Clock::time_point next_refresh() {
    const Clock::time_point now = Clock::now();
    return now + frame_time - (now.time_since_epoch() % frame_time);
}

// For one reader, the number of the frame in which it saw each press.
using Sightings = std::vector<int>;

void print(const Sightings& seen, const Sightings& reference) {
    int sum = 0;
    int most = 0;
    for (std::size_t i = 0; i < reference.size(); ++i) {
        sum += seen.at(i) - reference[i];
        most = std::max(most, seen.at(i) - reference[i]);
    }
    std::printf("  %5.2f (%d)", static_cast<double>(sum) / static_cast<double>(reference.size()), most);
}

void press_at_random(const std::string& down, const std::string& up) {
    std::mt19937 random{1};
    for (int i = 0; i < presses; ++i) {
        for (const std::string& line : {down, up}) {
            std::this_thread::sleep_for(std::chrono::microseconds{100'000 + (random() % 50'000)});
            desk::perform(line);
        }
    }
    std::this_thread::sleep_for(200ms);
}

void measure(bool key, bool timestamps) {
    tiller::Input input{tiller::load_profile("controls.toml").value()};
    Platform platform{input};
    if (!timestamps && !platform.turn_timestamps_off()) return;
    while (!input.focused() || input.devices().back().kind != tiller::DeviceKind::pad) {
        std::this_thread::sleep_for(frame_time);
        platform.frame();
    }

    const tiller::Button jump = input.button("jump");
    std::vector<tiller::FixedSteps> readers;
    for (const int rate : rates) readers.push_back(input.fixed_steps(rate));
    Sightings polled;
    Sightings in_frames;
    std::array<Sightings, rates.size()> in_steps;

    auto player = key ? std::async(std::launch::async, press_at_random, "key down space", "key up space")
                      : std::async(std::launch::async, press_at_random, "button pad south 1", "button pad south 0");
    bool was_down = false;
    const tiller::Time start = input.now();
    int frame = 0;
    for (; player.wait_until(next_refresh()) == std::future_status::timeout; ++frame) {
        in_frames.insert(in_frames.end(), platform.frame()[jump].presses(), frame);
        if (!std::exchange(was_down, Platform::space_is_down()) && was_down) polled.push_back(frame);
        for (std::size_t i = 0; i < readers.size(); ++i) {
            for (const tiller::Step& step : readers[i].due()) {
                in_steps[i].insert(in_steps[i].end(), step[jump].presses(), frame);
            }
        }
    }
    player.get();

    std::printf("%-22s", key ? "key" : timestamps ? "pad" : "pad, timestamps off");
    const Sightings& reference = key ? polled : in_frames;
    if (reference.size() != presses) {
        std::printf("  polling saw %zu of %d presses; is the machine busy?\n", reference.size(), presses);
        return;
    }
    print(in_frames, reference);
    for (const Sightings& seen : in_steps) print(seen, reference);
    std::printf("  at %.1f frames a second\n", frame / tiller::to_seconds(input.now() - start));
}

}  // namespace
}  // namespace conformance

int main() {
    using namespace conformance;
    desk::open();
    desk::perform("focus back");
    desk::perform("plug pad");

    std::puts("Frames after the first that could know of a press: mean (most)");
    std::printf("%-22s      frame", "");
    for (const int rate : rates) std::printf("  %6d Hz", rate);
    std::puts("");
    measure(true, true);
    measure(false, true);
    measure(false, false);
}
