// What only SDL3 has: true timestamps, cancelled touches, virtual pads with sensors, and news from Steam.

#include <SDL3/SDL.h>

#include <cstdlib>
#include <fstream>
#include <optional>
#include <thread>

#include "desk.hpp"
#include "sdl_fixture.hpp"
#include "tiller/sdl3.hpp"

namespace conformance::sdl3_test {
namespace {

using namespace std::chrono_literals;

class Sdl3 : public Sdl {
protected:
    // How long the game is told that a button was down, for a press of 200 ms or more between two frames.
    tiller::Time length_of_a_press_in_a_stall(const std::string& down = "button pad south 1",
                                              const std::string& up = "button pad south 0") {
        // SDL learns how the kernel's clock lies to its own from the reports that it reads promptly.
        play("plug pad\nexpect devices pads=1\nbutton pad east 1\nexpect cancel presses=1");
        desk::perform(down);
        std::this_thread::sleep_for(200ms);
        desk::perform(up);

        tiller::Time length{};
        const auto released = [&] {
            for (const tiller::ActionEvent& event : input->last_frame().events()) length = event.time - length;
            return tally->mismatch("jump presses=1 releases=1").empty();
        };
        wait_until(released, [] { return "the press did not come"; });
        return length;
    }
};

TEST_F(Sdl3, APadsPressKeepsItsLengthThroughAStall) {
    EXPECT_GT(length_of_a_press_in_a_stall(), 100ms);
}

TEST_F(Sdl3, AKeysPressKeepsItsLengthThroughAStallOnWayland) {
    if (!desk::on_wayland()) GTEST_SKIP() << "SDL has no true timestamps of keys on X11";
    EXPECT_GT(length_of_a_press_in_a_stall("key down space", "key up space"), 100ms);
}

TEST_F(Sdl3, TimestampsCanBeTurnedOff) {
    platform->turn_timestamps_off();
    EXPECT_LE(length_of_a_press_in_a_stall(), 50ms);
}

TEST_F(Sdl3, APadsSensorsRunOnlyWhileABindingNeedsThemAndTakeOverFromThePhones) {
    sdl::phone.present = true;
    restart("start = ['menu']\nactions.aim = 'motion'\nbindings = { menu = {}, play = { aim = 'pad.gyro' } }");
    std::optional<sdl::VirtualPad> pad{std::in_place};
    expect("devices pads=1");
    EXPECT_TRUE(pad->sensors_on);  // Until the gyro's bias is known.
    input->calibrate(input->devices().back().handle, {.gyro_bias = tiller::Vec3{}});
    frame();
    EXPECT_FALSE(pad->sensors_on);
    input->push_context(input->context("play"));
    frame();
    EXPECT_TRUE(pad->sensors_on);
    EXPECT_EQ(sdl::phone.open_sensors, 0);
    input->pop_context(input->context("play"));
    frame();
    EXPECT_FALSE(pad->sensors_on);

    input->push_context(input->context("play"));
    pad.reset();
    expect("devices pads=0");
    EXPECT_EQ(sdl::phone.open_sensors, 2);
}

TEST_F(Sdl3, ThePadThatSteamPutsBehindItsVirtualOneDecidesTheFamily) {
    play("plug steam_pad\nexpect devices pads=1 family=steam");
    // SDL reads this every three seconds.
    std::ofstream{std::getenv("SteamVirtualGamepadInfo")}
        << "[slot 0]\nname=Pro Controller\nVID=0x057e\nPID=0x2009\ntype=switchpro\nhandle=1\n";
    play(R"(expect devices pads=1 id=057e:2009 family=nintendo
            button steam_pad south 1
            expect cancel presses=1
            expect jump presses=0)");
}

TEST_F(Sdl3, EventsInARenderersCoordinatesAreTakenInTheWindows) {
    SDL_Renderer* renderer = SDL_GetRenderer(SDL_GetKeyboardFocus());
    SDL_SetRenderLogicalPresentation(renderer, 100, 100, SDL_LOGICAL_PRESENTATION_LETTERBOX);
    play(R"(mouse to 400 100
            expect pointer value=400,100
            forget look
            mouse to 480 120
            mouse down left
            mouse up left
            expect fire releases=1 at=480,120
            expect pointer unit=0.75,0.25
            expect look total=80,-20)");
    sdl::push_finger(1, tiller::TouchPhase::down, {0.25F, 0.5F});
    wait_until([this] { return !input->contacts().empty(); }, [] { return "the finger did not come"; });
    EXPECT_EQ(input->contacts()[0].position, (tiller::Vec2{160, 240}));
    SDL_SetRenderLogicalPresentation(renderer, 0, 0, SDL_LOGICAL_PRESENTATION_DISABLED);
}

TEST_F(Sdl3, AnEventThatTheGameHasMovedStaysMoved) {
    platform.reset();
    tiller::Sdl3 adapter{*input};
    sdl::push_motion(30);
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_EVENT_MOUSE_MOTION) event.motion.x -= 10;
        adapter.handle(event);
    }
    EXPECT_EQ(adapter.frame()[input->position("pointer")].window.x, 20);
}

TEST_F(Sdl3, ACancelledTouchIsACancel) {
    restart("actions.jump = 'button'\nbindings.play.jump = 'touch.any'");
    sdl::push_finger(1, tiller::TouchPhase::down, {0.5F, 0.5F});
    sdl::push_finger(1, tiller::TouchPhase::cancel, {});
    expect("jump presses=1 releases=0 cancels=1");
}

}  // namespace
}  // namespace conformance::sdl3_test
