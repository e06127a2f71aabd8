// What only SDL2 does.

#include <SDL.h>

#include <memory>

#include "fixture.hpp"

namespace conformance {
namespace {

using Sdl2 = Conformance;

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
}  // namespace conformance
