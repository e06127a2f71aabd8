// All of the game's input, on any platform: move, look, jump, a pause menu, rebinding and saving.
#pragma once

#include <imgui.h>

#include <tiller/imgui/controls_screen.hpp>
#include <tiller/tiller.hpp>

#include "hero.hpp"

struct Game {
    tiller::Input input{tiller::load_profile("controls.toml").value()};
    tiller::PlayerControls controls{input, tiller::settings_file("my-controls.toml")};
    tiller::imgui::ControlsScreen screen{controls};
    tiller::Vector move = input.vector("move");
    tiller::Motion look = input.motion("look");
    tiller::Button jump = input.button("jump");
    tiller::Button pause = input.button("pause");
    tiller::ContextId menu = input.context("menu");
    tiller::FixedSteps physics = input.fixed_steps(120);
    Hero hero;

    [[nodiscard]] bool paused() const { return input.has_context(menu); }

    void update(const tiller::Step& frame) {
        if (frame[pause].pressed()) paused() ? input.pop_context(menu) : input.push_context(menu);
        paused() ? physics.pause() : physics.resume();

        hero.turn(frame[look].x);
        for (const tiller::Step& step : physics.due()) {
            if (step[jump].pressed()) hero.jump();
            hero.walk(step[move].x, step[move].y, step.seconds());
        }

        if (paused() && !screen.is_open()) {
            ImGui::Begin("Paused", nullptr, ImGuiWindowFlags_AlwaysAutoResize);
            if (ImGui::Button("Resume")) input.pop_context(menu);
            if (ImGui::Button("Controls")) screen.open();
            ImGui::End();
        }
        screen.draw();
    }
};
