#pragma once

#include <gmock/gmock.h>

#include <span>
#include <string>
#include <vector>

#include "tiller/tiller.h"

namespace tiller::test {

inline const std::string c_profile = R"(
start = ["play"]
[actions]
jump = { type = "button", label = "Jump" }
crouch = "button"
pause = { type = "button", essential = true }
photo = { type = "button", locked = true }
steer = "axis"
move = "vector"
zoom = "amount"
look = "motion"
cursor = "position"
[bindings.play]
jump = ["key.space", "pad.south", "touch.hop"]
crouch = { control = "key.c", on = "toggle" }
pause = "key.p"
photo = "key.f12"
steer = { negative = "key.q", positive = "key.e" }
move = [{ up = "key.w", down = "key.s", left = "key.a", right = "key.d" }, "pad.left_stick"]
zoom = "mouse.wheel.y"
look = { control = "mouse.motion", scale = 0.5 }
cursor = "mouse.position"
[bindings.menu]
pause = "key.p"
[contexts.menu]
blocks = "all"
[presets.lefty.bindings.play]
jump.keyboard = ["key.enter"]
[touch]
hop = { type = "button", at = [0.9, 0.9] }
)";

template <class List>
auto items_of(List list) {
    return std::vector(list.items, list.items + list.count);
}

/// A game on the C API alone, with a clock that the test turns. An error that no test asked for fails it.
class CGame : public testing::Test {
public:
    explicit CGame(const std::string& more = "") {
        tiller_set_error_handler(
            [](const TillerError* error, void* game) {
                static_cast<CGame*>(game)->errors.push_back({error->code, error->message});
            },
            this);
        const std::string text = "format = 1\n" + more + c_profile;
        const TillerInputDef def{.text = text.c_str()};
        input = tiller_input_create(&def);
        const TillerPumpDef clock{[](void* game) { return static_cast<CGame*>(game)->now; }, this};
        pump = tiller_pump_create(input, &clock);
        tiller_pump_set_window_size(pump, 1280, 720);
        frame();
    }
    ~CGame() override {
        if (tiller_input_is_valid(input)) tiller_input_destroy(input);
        for (const Heard& error : errors) ADD_FAILURE() << error.message;
        tiller_set_error_handler(nullptr, nullptr);
    }

    [[nodiscard]] TillerAction action(const char* name) const { return tiller_input_action(input, name); }

    void push(const char* control, float x, float y = 0, TillerDevice device = 0, double time = 0) const {
        const TillerEvent event{
            .control = tiller_input_control(input, control), .x = x, .y = y, .device = device, .time = time};
        tiller_pump_push(pump, &event);
    }

    TillerStep frame(double seconds = 0.01) {
        now += seconds;
        return tiller_pump_frame(pump);
    }

    /// A tap, and the frame in which it came.
    TillerStep tap(const char* control, TillerDevice device = 0) {
        push(control, 1, 0, device);
        push(control, 0, 0, device);
        return frame();
    }

    bool fires(const char* control, const char* name) { return tiller_step_button(tap(control), action(name)).pressed; }

    /// Exactly one error has come since the last check.
    void expect_error(TillerErrorCode code, const std::string& words) {
        const std::vector<Heard> heard = std::exchange(errors, {});
        ASSERT_EQ(heard.size(), 1U) << words;
        EXPECT_EQ(heard[0].code, code) << heard[0].message;
        EXPECT_THAT(heard[0].message, testing::HasSubstr(words));
    }

    struct Heard {
        TillerErrorCode code;
        std::string message;
    };
    std::vector<Heard> errors;
    double now = 100;
    TillerInput input{};
    TillerPump pump{};
};

/// Each character is half as wide as it is high.
inline TillerDrawList make_c_list() {
    const TillerDrawListDef def{.text_width = [](const char* text, float size, void* /*user*/) {
        return static_cast<float>(std::string_view{text}.size()) * size / 2;
    }};
    return tiller_draw_list_create(&def);
}

}  // namespace tiller::test
