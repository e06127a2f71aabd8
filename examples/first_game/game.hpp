// All of the game's input, on any platform: move, look, jump, pause, rebinding and saving.
#pragma once

#include <tiller/tiller.hpp>
#include <tiller/ui/controls_screen.hpp>

#include "hero.hpp"

struct Game {
    tiller::Input input{tiller::load_profile("controls.toml").value()};
    tiller::PlayerControls controls{input, tiller::settings_file("my-controls.toml")};
    tiller::ui::ControlsScreen screen{controls};
    tiller::Vector move = input.vector("move");
    tiller::Motion look = input.motion("look");
    tiller::Button jump = input.button("jump");
    tiller::Button pause = input.button("pause");
    tiller::FixedSteps physics = input.fixed_steps(120);
    Hero hero;

    void update(const tiller::Step& frame, tiller::ui::DrawList& list) {
        if (frame[pause].pressed()) screen.open();
        screen.is_open() ? physics.pause() : physics.resume();

        hero.turn(frame[look].x);
        for (const tiller::Step& step : physics.due()) {
            if (step[jump].pressed()) hero.jump();
            hero.walk(step[move].x, step[move].y, step.seconds());
        }

        list.clear();
        hero.draw(list);
        screen.draw(list);
    }
};
