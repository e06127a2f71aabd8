// The game of examples/platforms, in a browser.

#include <emscripten.h>

#include "../platforms/game.hpp"
#include "tiller/profile_file.hpp"
#include "tiller/web.hpp"

// clang-format off
EM_JS(void, draw_square, (int x, int y, int side), {
    const pen = document.querySelector("#canvas").getContext("2d");
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.fillStyle = "#56b4ff";
    pen.fillRect(x, y, side, side);
});
// clang-format on

int main() {
    // The browser owns the loop, so these outlive main.
    static tiller::Input input{tiller::load_profile("controls.toml").value()};
    static tiller::Web platform{input, "#canvas"};
    static Game game{input};

    const auto frame = [] {
        game.update(platform.frame());
        const Game::Square hero = game.hero();
        draw_square(hero.x, hero.y, hero.side);
        if (!game.running()) emscripten_cancel_main_loop();
    };
    emscripten_set_main_loop(frame, 0, false);
}
