// What SDL3, SDL2 and GLFW must all do, beyond the script that they share with the browser.

#include <gmock/gmock.h>
#include <unistd.h>

#include <cmath>
#include <filesystem>
#include <fstream>
#include <thread>

#include "desk.hpp"
#include "fixture.hpp"
#include "support/allocations.hpp"

namespace conformance {
namespace {

using namespace std::chrono_literals;
using Desktop = Conformance;

// The names of the buttons that go down, in order.
class Presses : public tiller::Observer {
public:
    explicit Presses(tiller::Input& input) : input_(input) { input_.add_observer(*this); }
    ~Presses() override { input_.remove_observer(*this); }

    void on_event(const tiller::Event& event) override {
        const tiller::ControlType type = input_.catalog().type(event.control);
        const bool button = type == tiller::ControlType::button || type == tiller::ControlType::cross;
        if (button && event.value.x == 1) names.push_back(input_.catalog().name(event.control));
    }

    std::vector<std::string> names;

private:
    tiller::Input& input_;
};

TEST_F(Desktop, EveryKeyHasTheNameOfItsPosition) {
    const Presses presses{*input};
    std::string names;
    std::vector<std::string> wanted;
    // Twice, which leaves the lock keys as they were.
    for (int round = 0; round < 2; ++round) {
        for (const desk::Key& key : desk::keys()) {
            names += ' ' + key.name;
            wanted.push_back("key." + key.name);
        }
    }
    desk::perform("key tap" + names);
    desk::perform("mouse down right");
    play("mouse up right\nexpect aim releases=1");
    wanted.emplace_back("mouse.right");
    EXPECT_EQ(presses.names, wanted);
}

TEST_F(Desktop, EveryMouseAndPadButtonHasItsName) {
    play("plug pad\nexpect devices pads=1");
    const Presses presses{*input};
    std::vector<std::string> wanted;
    const auto press = [&](const std::string& line, const std::string& name) {
        play(line);
        wanted.push_back(name);
        wait_until([&] { return presses.names.size() >= wanted.size(); }, [&] { return name + " did not come"; });
    };
    for (const std::string name : {"left", "middle", "right", "back", "forward"}) {
        press("mouse down " + name + "\nmouse up " + name, "mouse." + name);
    }
    for (const std::string name : {"south", "east", "west", "north", "back", "guide", "start", "left_shoulder",
                                   "right_shoulder", "left_thumb", "right_thumb"}) {
        press("button pad " + name + " 1", "pad." + name);
    }
    press("hat pad 0 -1", "pad.dpad.up");
    press("hat pad 0 1", "pad.dpad.down");
    press("hat pad -1 0", "pad.dpad.left");
    press("hat pad 1 0", "pad.dpad.right");
    EXPECT_EQ(presses.names, wanted);
}

TEST_F(Desktop, AHatIsNotAlsoFourButtons) {
    play("plug stick\nexpect devices joys=1");
    const Presses presses{*input};
    play("hat stick 0 -1\nexpect view value=0,1\nbutton stick 0 1\nexpect launch held=1");
    EXPECT_THAT(presses.names, testing::ElementsAre("joy.hat0.up", "joy.button0"));
}

TEST_F(Desktop, ShortcutsFollowTheLayoutAndPositionsDoNot) {
    restart(R"(actions = { undo = "button", forward = "button" }
               contexts.play.blocks = "none"
               bindings.play = { undo = "char.z", forward = "key.w" })");
    play("key down z\nkey up z\nexpect undo presses=1");

    play("layout fr");
    play(R"(key down w
            key up w
            expect forward presses=1
            expect undo presses=2)");
    EXPECT_EQ(input->layout().characters[input->control("key.apostrophe").index], U'\u00F9');

    play("layout us");
    play("key down z\nkey up z\nexpect undo presses=3");
}

TEST_F(Desktop, ACharacterUnderShiftIsFoundAtItsFirstPress) {
    restart("actions.search = 'button'\nbindings.play.search = 'char./'");
    Platform::reset_text_input();
    play("layout de");
    play("key down left_shift\nkey down 7\nkey up 7\nkey up left_shift\nexpect search presses=1 releases=1");
    EXPECT_EQ(input->layout().shifted[input->control("key.7").index], U'/');
    play("layout us");
}

TEST_F(Desktop, TypedTextKeepsItsOrderAmongTheKeys) {
    TextField field{*input};
    field.answer = tiller::TextInput{true};
    frame();
    play("key tap a backspace b");
    wait_until([&] { return field.seen.size() >= 5; }, [] { return "the text did not come"; });
    EXPECT_EQ(field.seen, U"_a__b");
}

TEST_F(Desktop, AStickIsNeverSeenBetweenItsTwoAxes) {
    restart(R"(actions.move = "vector"
               bindings.play.move = { control = "pad.left_stick", deadzone = 0 })");
    play("plug pad\nexpect devices pads=1\nstick pad 0.125 0.125\nexpect move value=0.125,-0.125");
    // Between two frames. The first report leaves x out, and a later one y.
    const std::vector<tiller::Vec2> path{{1, 2}, {3, 3}, {4, 1}, {2, 1}, {5, 4}, {-2, -3}};  // In eighths.
    for (const auto [x, y] : path) desk::perform("stick pad " + std::to_string(x / 8) + ' ' + std::to_string(y / 8));

    std::vector<tiller::Vec2> seen;
    const auto arrived = [&] {
        for (const tiller::ActionEvent& event : input->last_frame().events()) {
            seen.push_back({std::round(event.value.x * 8), std::round(event.value.y * -8)});
        }
        return !seen.empty() && seen.back() == path.back();
    };
    wait_until(arrived, [] { return "the stick did not arrive"; });
    EXPECT_THAT(seen, testing::Each(testing::AnyOfArray(path)));
}

TEST_F(Desktop, AKeyReachesTheFrameInWhichTheLibraryHasIt) {
    desk::perform("key down space");
    wait_until(Platform::space_is_down, [] { return "the library never saw the key"; });
    EXPECT_TRUE(input->last_frame()[input->button("jump")].pressed());
    desk::perform("key up space");
}

TEST_F(Desktop, ATapBetweenTwoFramesIsNotLost) {
    play("key down space\nkey up space\nexpect jump presses=1 releases=1");
}

TEST_F(Desktop, AStallInventsNoLongHold) {
    if (desk::on_wayland()) platform->turn_timestamps_off();  // They are true there, and so is the hold.
    frame();
    play("key down space");
    std::this_thread::sleep_for(300ms);
    expect("jump presses=1");
    // A loaded machine may add to it while the queue is emptied, but it never reaches back to the frame before.
    const tiller::Step& step = input->last_frame();
    EXPECT_LT(step.held_for(input->button("jump")), step.end_time() - step.start_time() - 200ms);
    desk::perform("key up space");
}

TEST_F(Desktop, CapturingTheCursorMakesNoJump) {
    const auto settle = [this](int nth) {
        play("key down space\nkey up space\nexpect jump releases=" + std::to_string(nth));
    };
    play("mouse to 20 30\nexpect pointer value=20,30\nforget look");

    Platform::capture_cursor(true);
    settle(1);
    EXPECT_TRUE(input->pointer_locked());
    // Further than the window is wide.
    for (int i = 1; i <= 4; ++i) {
        play("mouse by 200 -10");
        expect("look total=" + std::to_string(200 * i) + ',' + std::to_string(10 * i));
    }
    expect("pointer value=20,30");

    Platform::capture_cursor(false);
    settle(2);
    EXPECT_FALSE(input->pointer_locked());
    play("mouse by -7 5");
    expect("look total=793,35");
}

TEST_F(Desktop, ResizingFromTheCornerMakesNoJump) {
    play("mouse to 300 200\nexpect pointer value=300,200\nforget look");
    play("window 20 50 800 500");
    wait_until([this] { return input->window_size() == tiller::Vec2{800, 500}; }, [] { return "no new size"; });

    play("key tap space\nexpect jump releases=1\nmouse by 4 0");
    expect("pointer value=384,250 unit=0.48,0.5");
    // Wayland does not say how far the window has moved, so there the first report may be lost.
    if (!desk::on_wayland() || !tally->mismatch("look total=0,0").empty()) expect("look total=4,0");
    play("forget look\nmouse by 3 0\nexpect look total=3,0");
}

TEST_F(Desktop, ComingBackIntoTheWindowMakesNoJump) {
    play("mouse to 630 200\nexpect pointer value=630,200\nmouse to 700 200\nkey down space\nkey up space");
    play("expect jump releases=1\nforget look\nmouse to 10 400\nexpect pointer value=10,400");
    play("mouse to 13 400\nexpect pointer value=13,400\nexpect look total=3,0");
}

TEST_F(Desktop, ANewAdapterFindsThingsAsTheyAre) {
    play("plug pad\nexpect devices pads=1\naxis pad left_x 1\nexpect move value=1,0");
    restart(tiller::Profile{input->profile()});
    expect("devices pads=1 focused=1");
    expect("pointer value=320,240 unit=0.5,0.5");
    EXPECT_EQ(input->raw_level(input->devices().back().handle, tiller::pad::left_stick).x, 1);

    play("focus away\nexpect devices focused=0");
    restart(tiller::Profile{input->profile()});
    frame();
    EXPECT_FALSE(input->focused());
}

TEST_F(Desktop, PadsActInTheBackgroundOnlyWhenAllowed) {
    play("plug pad\nexpect devices pads=1\nfocus away\nexpect devices focused=0");
    play("button pad east 1\nplug stick\nexpect devices joys=1");
    input->allow_background(true);
    play("button pad south 1\nexpect jump presses=1\nexpect cancel presses=0");
}

TEST_F(Desktop, ATriggerThatHasNotReportedIsAtRest) {
    play(R"(plug silent_pad
            expect devices pads=1
            button silent_pad south 1
            expect jump presses=1
            expect gas peak=0
            expect fire presses=0
            axis silent_pad left_trigger 1
            expect gas value=1)");
}

TEST_F(Desktop, SticksThatHaveNotReportedAreAtRest) {
    play(R"(plug unsigned_pad
            expect devices pads=1
            button unsigned_pad south 1
            expect jump presses=1
            centre unsigned_pad
            button unsigned_pad south 0
            expect jump releases=1
            expect move peak=0
            axis unsigned_pad left_x 1
            expect move value=1,0)");
}

TEST_F(Desktop, AFlightStickThatHasNotReportedIsNotTakenForPedals) {
    play(R"(plug unsigned_stick
            expect devices joys=1
            centre unsigned_stick
            button unsigned_stick 0 1
            expect launch held=1
            expect roll peak=0
            axis unsigned_stick 0 0
            expect roll value=-1
            expect devices joys=1)");
}

TEST_F(Desktop, AFrameAllocatesNothing) {
    play("plug pad\nplug stick\nexpect devices pads=1 joys=1");
    for (const char* line : {"key down space", "key up space", "mouse to 10 20", "wheel up", "axis pad left_x 1",
                             "hat stick 1 0", "axis stick 0 1"}) {
        desk::perform(line);
    }
    const tiller::Axis roll = input->axis("roll");
    const std::size_t before = tiller::test::allocations();
    float level = 0;
    for (int tries = 0; tries < 10'000 && level != 1; ++tries) {
        std::this_thread::sleep_for(2ms);
        level = platform->frame()[roll];
    }
    EXPECT_EQ(tiller::test::allocations(), before);
    EXPECT_EQ(level, 1);
}

TEST_F(Desktop, APadsSensorsAreNotAJoystick) {
    play("plug pad_sensors\nplug pad\nplug stick\nexpect devices pads=1 joys=1 id=1209:0001");
}

TEST_F(Desktop, NintendoButtonsGoByPosition) {
    play("plug switch_pad\nexpect devices pads=1 family=nintendo");
    const Presses presses{*input};
    for (const std::string name : {"south", "east", "west", "north"}) {
        const std::size_t before = presses.names.size();
        play("button switch_pad " + name + " 1");
        wait_until([&] { return presses.names.size() > before; }, [&] { return name + " did not come"; });
    }
    EXPECT_THAT(presses.names, testing::ElementsAre("pad.south", "pad.east", "pad.west", "pad.north"));
}

TEST_F(Desktop, AMappingMakesAPadOfAJoystick) {
    play("plug arcade\nexpect devices pads=0 joys=1");

    // As Notepad saves it, with a line that was pasted badly.
    const auto path = std::filesystem::path{testing::TempDir()} / ("mappings-" + std::to_string(getpid()) + ".txt");
    std::ofstream{path} << "\xEF\xBB\xBF  03000000091200000300000001000000,Arcade,a:b2,leftx:a0,lefty:a1\r\n"
                           "# A comment\r\n\r\n"
                           "Arcade,a:b0,b:b1\r\n";
    const tiller::Errors errors = platform->load_mappings(path);
    std::filesystem::remove(path);
    ASSERT_EQ(errors.size(), 1U);
    EXPECT_EQ(errors[0].line, 4);

    play(R"(expect devices pads=1 joys=0 id=1209:0003
            button arcade 2 1
            expect jump presses=1
            axis arcade 1 -1
            expect move value=0,1
            expect gas peak=0)");
}

TEST_F(Desktop, MappingsThatCannotBeReadAreAnError) {
    for (const std::string path : {"no-such-file.txt", "."}) {
        EXPECT_THAT(to_string(platform->load_mappings(path)), testing::StartsWith(path + ": cannot read"));
    }
}

}  // namespace
}  // namespace conformance
