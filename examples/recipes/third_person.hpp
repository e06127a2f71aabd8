// Dodge and sprint on one button, aim assist, a weapon wheel in slow motion, and a car.
#pragma once

#include <tiller/tiller.hpp>

struct ThirdPerson {
    tiller::Input& input;
    tiller::FixedSteps physics = input.fixed_steps(120);
    tiller::Motion look = input.motion("look");
    tiller::Button dodge = input.button("dodge");
    tiller::Button sprint = input.button("sprint");
    tiller::Button use = input.button("use");
    tiller::Button weapon_wheel = input.button("weapon_wheel");
    tiller::Vector pick = input.vector("pick");
    tiller::Axis accelerate = input.axis("accelerate");
    tiller::ContextId play = input.context("play");
    tiller::ContextId wheel = input.context("wheel");
    tiller::ContextId car = input.context("car");

    float yaw = 0;
    float sprinted = 0;  // In the game's seconds, as are the next two.
    float driven = 0;
    float played = 0;
    int dodges = 0;
    int weapon = 0;
    int pointed_at = 0;

    [[nodiscard]] bool over_target() const { return yaw > 80 && yaw < 100; }

    void update(const tiller::Step& frame) {
        yaw += frame[look].x;
        input.set_scale(look, tiller::DeviceKind::pad, over_target() ? 0.4F : 1);  // The mouse and the gyro stay fast.

        if (frame[weapon_wheel].pressed()) input.push_context(wheel);
        if (tiller::length(frame[pick]) > 0.5F) pointed_at = frame[pick].x > 0 ? 1 : 2;
        if (frame[weapon_wheel].released()) weapon = pointed_at;
        if (!frame[weapon_wheel].held() && input.has_context(wheel)) input.pop_context(wheel);
        physics.set_time_scale(input.has_context(wheel) ? 0.1F : 1);

        for (const tiller::Step& step : physics.due()) simulate(step);
    }

    void simulate(const tiller::Step& step) {
        played += step.seconds();
        dodges += step[dodge].presses();
        if (step[sprint].held()) sprinted += step.seconds();
        driven += step[accelerate] * step.seconds();
        if (step[use].pressed()) {
            const bool driving = input.has_context(car);
            input.pop_context(driving ? car : play);
            input.push_context(driving ? play : car);
        }
    }
};
