#include "fixture.hpp"

#include <chrono>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <thread>
#include <vector>

#include "desk.hpp"
#include "tiller/profile_file.hpp"

namespace conformance {

using namespace std::chrono_literals;

void Conformance::SetUp() {
    const tiller::Profile profile = tiller::load_profile("controls.toml").value();
    desk::open();
    restart(profile);

    // Once a key has come through, so has everything that an earlier test left behind.
    play("unplug all\nwindow 100 100 640 480\nfocus back\nexpect devices focused=1 pads=0 joys=0");
    const auto centred = [this] {
        // Again each time, since on Wayland the window may still be on its way.
        desk::perform("mouse to 320 240");
        frame();
        return tally->mismatch("pointer value=320,240 unit=0.5,0.5").empty();
    };
    wait_until(centred, [] { return "the pointer did not reach the window's centre"; });
    play("key tap escape\nexpect cancel releases=1");
    restart(profile);
}

void Conformance::TearDown() {
    if (input) {
        EXPECT_EQ(input->counters().dropped, 0U);
        EXPECT_EQ(input->counters().clamped_times, 0U);
    }
    if (!HasFailure()) return;
    // Spare the tests that follow.
    Platform::capture_cursor(false);
    for (const char* key : {"space", "escape", "w", "d"}) desk::perform(std::string{"key up "} + key);
    desk::perform("mouse up left");
    desk::perform("layout us");
}

void Conformance::restart(const tiller::Profile& profile) {
    platform.reset();
    input.emplace(profile);
    tally.emplace(*input);
    platform.emplace(*input);
}

void Conformance::restart(const std::string& toml) {
    restart(tiller::parse_profile("format = 1\n" + toml).value());
}

const tiller::Step& Conformance::frame() {
    const tiller::Step& step = platform->frame();
    tally->add(step);
    return step;
}

void Conformance::wait_until(const std::function<bool()>& done, const std::function<std::string()>& complaint) {
    const auto deadline = std::chrono::steady_clock::now() + 20s;
    for (frame(); !done(); frame()) {
        if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error{complaint()};
        std::this_thread::sleep_for(2ms);
    }
}

void Conformance::expect(const std::string& expectation) {
    wait_until([&] { return tally->mismatch(expectation).empty(); },
               [&] { return "expected " + expectation + ", but found " + tally->mismatch(expectation); });
}

void Conformance::play(const std::string& lines) {
    std::istringstream stream{lines};
    for (std::string line; std::getline(stream >> std::ws, line);) {
        const std::string rest = line.substr(line.find(' ') + 1);
        if (line.starts_with("expect ")) {
            expect(rest);
        } else if (line.starts_with("forget ")) {
            tally->forget(rest);
        } else if (line.starts_with("key repeat ")) {
            const int before = Platform::repeats();
            wait_until([&] { return Platform::repeats() > before + 1; }, [] { return "the key did not repeat"; });
        } else if (!line.starts_with("needs ")) {
            desk::perform(line);
        }
    }
}

namespace {

struct Case {
    std::string name{};
    std::string lines{};
};

void PrintTo(const Case& scripted, std::ostream* out) {
    *out << scripted.name;
}

std::vector<Case> read_script() {
    std::vector<Case> cases;
    std::ifstream script{"script.txt"};
    for (std::string line; std::getline(script, line);) {
        if (line.starts_with("case ")) {
            cases.push_back({.name = line.substr(line.find(' ') + 1)});
        } else if (!line.empty() && !line.starts_with('#')) {
            cases.at(cases.size() - 1).lines += line + '\n';
        }
    }
    return cases;
}

class Script : public Conformance, public testing::WithParamInterface<Case> {};

TEST_P(Script, Holds) {
    play(GetParam().lines);
}

INSTANTIATE_TEST_SUITE_P(Shared, Script, testing::ValuesIn(read_script()), testing::PrintToStringParamName());

}  // namespace
}  // namespace conformance
