// What only SDL2 does.

#include <SDL.h>

#include <memory>

#include "sdl_fixture.hpp"

namespace {

bool switch_pad_behind_steam = false;

}  // namespace

// From 2.30 on, SDL2 gives the numbers of the pad behind Steam's virtual one. The linker sends the adapter's calls
// here. NOLINTBEGIN(readability-identifier-naming)
extern "C" {
Uint16 __real_SDL_JoystickGetVendor(SDL_Joystick* joystick);
Uint16 __real_SDL_JoystickGetProduct(SDL_Joystick* joystick);

Uint16 __wrap_SDL_JoystickGetVendor(SDL_Joystick* joystick) {
    return switch_pad_behind_steam ? 0x057e : __real_SDL_JoystickGetVendor(joystick);
}
Uint16 __wrap_SDL_JoystickGetProduct(SDL_Joystick* joystick) {
    return switch_pad_behind_steam ? 0x2009 : __real_SDL_JoystickGetProduct(joystick);
}
}
// NOLINTEND(readability-identifier-naming)

namespace conformance::sdl2_test {
namespace {

class Sdl2 : public Sdl {};

TEST_F(Sdl2, UnderSteamASwitchPadsAIsOnTheRight) {
    switch_pad_behind_steam = true;
    sdl::VirtualPad pad{{0x28de, 0x11ff}};
    expect("devices pads=1 family=nintendo");
    switch_pad_behind_steam = false;
    pad.press(0, true);
    play("expect cancel presses=1\nexpect jump presses=0");
}

TEST_F(Sdl2, APhonesAccelerometerIsNotAJoystick) {
    const sdl::VirtualPad accelerometer{{.name = "Android Accelerometer", .wheel = true}};
    const sdl::VirtualPad pad;
    expect("devices pads=1 joys=0");
}

TEST_F(Sdl2, APlayStationPadIsSwitchedToFullReportsOnlyOnceTheyAreNeeded) {
    SDL_ResetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE);
    sdl::VirtualPad pad{{0x054c, 0x09cc}};
    pick_up(pad);
    EXPECT_EQ(SDL_GetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE), nullptr);
    input->rumble({.low = 1, .duration = std::chrono::minutes{1}});
    wait_for_motors(pad, true);
    EXPECT_STREQ(SDL_GetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE), "1");
    EXPECT_STREQ(SDL_GetHint(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE), "1");
}

TEST_F(Sdl2, TextInputThatIsOnFromTheStartEndsOnceAUiHasNoField) {
    sdl::set_text_input(true);
    TextField field{*input};
    field.answer = tiller::TextInput{};
    frame();
    EXPECT_FALSE(sdl::text_input_is_on());
}

TEST_F(Sdl2, PositionsAreInARenderersLogicalUnits) {
    // Otherwise SDL makes the window anew for OpenGL, under the tests that follow.
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    const std::unique_ptr<SDL_Renderer, void (*)(SDL_Renderer*)> renderer{
        SDL_CreateRenderer(SDL_GetKeyboardFocus(), -1, SDL_RENDERER_SOFTWARE), SDL_DestroyRenderer};
    ASSERT_EQ(SDL_RenderSetLogicalSize(renderer.get(), 160, 120), 0) << SDL_GetError();
    frame();
    play("mouse to 480 120\nexpect pointer value=120,30 unit=0.75,0.25");

    restart(tiller::Profile{input->profile()});
    expect("pointer value=120,30 unit=0.75,0.25");
}

}  // namespace
}  // namespace conformance::sdl2_test
