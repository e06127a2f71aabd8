// What stops a C++ program is an error value in C.

#include <cmath>
#include <set>
#include <thread>
#include <tuple>
#include <type_traits>

#include "c_game.hpp"

namespace tiller::test {
namespace {

struct CMistakes : CGame {
    CMistakes() { tiller_screen_open(screen); }
    ~CMistakes() override { tiller_draw_list_destroy(list); }

    TillerFixedSteps steps = tiller_fixed_steps_create(input, nullptr);
    TillerControls controls = tiller_controls_create(input, nullptr);
    TillerScreen screen = tiller_screen_create(controls, nullptr);
    TillerDrawList list = make_c_list();

    using Ids = std::tuple<TillerInput, TillerAction, TillerStep, TillerFixedSteps, TillerPump, TillerControls,
                           TillerScreen, TillerDrawList>;
    Ids ids{input, action("jump"), tiller_input_last_frame(input), steps, pump, controls, screen, list};

    template <class T>
    static constexpr bool is_id =
        []<class... Id>(std::tuple<Id...>*) { return (std::is_same_v<T, Id> || ...); }(static_cast<Ids*>(nullptr));

    /// An id from `ids`, `text`, or zero.
    template <class T>
    T argument([[maybe_unused]] const char* text) const {
        if constexpr (is_id<T>) {
            return std::get<T>(ids);
        } else if constexpr (std::is_same_v<T, const char*>) {
            return text;
        } else {
            return T{};
        }
    }

    struct Outcome {
        std::string name;
        bool takes_id;
        bool takes_text;
        TillerErrorCode code;
    };

    template <class Result, class... Arguments>
    void call(const std::string& name, Result (*function)(Arguments...), [[maybe_unused]] const char* text,
              std::vector<Outcome>& all) {
        if (name.ends_with("_destroy") || name == "tiller_set_error_handler" || name == "tiller_input_is_valid") return;
        tiller_clear_error();
        function(argument<Arguments>(text)...);
        const TillerError error = tiller_last_error();
        EXPECT_EQ(error.function, error.code == TILLER_ERROR_NONE ? "" : name);
        EXPECT_LE(std::exchange(errors, {}).size(), 1U) << name;
        all.push_back({name, (is_id<Arguments> || ...), (std::is_same_v<Arguments, const char*> || ...), error.code});
    }

    std::vector<Outcome> call_every_function(const char* text = nullptr) {
        std::vector<Outcome> all;
#define FUNCTION(name) call(#name, name, text, all);
#include "c_functions.inc"
#undef FUNCTION
        EXPECT_GT(all.size(), 100U);
        return all;
    }

    void expect_every_id_refused() {
        for (const Outcome& each : call_every_function()) {
            EXPECT_EQ(each.code == TILLER_ERROR_ID, each.takes_id) << each.name;
        }
    }
};

TEST_F(CMistakes, EveryFunctionRefusesANullId) {
    ids = {};
    expect_every_id_refused();
}

TEST_F(CMistakes, EveryFunctionRefusesAStaleId) {
    tiller_input_destroy(input);
    tiller_draw_list_destroy(std::exchange(list, {}));
    expect_every_id_refused();
    tiller_screen_destroy(screen);
    expect_error(TILLER_ERROR_ID, "TillerScreen was destroyed");
}

TEST_F(CMistakes, EveryFunctionRefusesNullText) {
    for (const Outcome& each : call_every_function()) {
        EXPECT_TRUE(!each.takes_text || each.code == TILLER_ERROR_ARGUMENT) << each.name;
    }
}

TEST_F(CMistakes, EveryFunctionRefusesAWrongName) {
    const std::set<std::string> takes_any{
        "tiller_controls_prompt_runs",   "tiller_controls_draw_text",
        "tiller_pump_push_text",         "tiller_controls_copy_preset",
        "tiller_controls_rename_preset", "tiller_controls_delete_preset"};  // These two find the copy.
    for (const Outcome& each : call_every_function("nonesuch")) {
        EXPECT_TRUE(!each.takes_text || takes_any.contains(each.name) || each.code != TILLER_ERROR_NONE) << each.name;
    }
}

TEST_F(CMistakes, TheErrorNamesTheCause) {
    EXPECT_EQ(action("jmup").input.id, 0U);
    expect_error(TILLER_ERROR_NAME, "did you mean 'jump'");
    tiller_step_vector(frame(), action("jump"));
    expect_error(TILLER_ERROR_ARGUMENT, "'jump' is of type button");
    tiller_step_player(frame(), 0);
    expect_error(TILLER_ERROR_ARGUMENT, "there is no player 0");
    tiller_input_leave(input, TILLER_EVERY_PLAYER);
    expect_error(TILLER_ERROR_ARGUMENT, "for one player");
    tiller_action_set_scale(action("jump"), "pad", 2, 1);
    expect_error(TILLER_ERROR_ARGUMENT, "of type button");
    tiller_fixed_steps_set_time_scale(steps, std::nanf(""));
    expect_error(TILLER_ERROR_ARGUMENT, "0 to 100");
    tiller_input_control(input, "key.shift");
    expect_error(TILLER_ERROR_NAME, "no device reports");
    push("pad.south", 1);
    expect_error(TILLER_ERROR_ARGUMENT, "no such control");
    tiller_pump_frame({controls.id});
    expect_error(TILLER_ERROR_ID, "TillerPump");

    for (const TillerSlot slot : {TillerSlot{"jmup"}, {"jump", {}, 0, "mouse"}, {"jump", {}, 0, "", "paly"}}) {
        EXPECT_FALSE(tiller_controls_reset(controls, &slot));
        expect_error(TILLER_ERROR_NAME, "'");
    }
    const TillerSlot sideways{"jump", static_cast<TillerSide>(256)};
    tiller_controls_unbind(controls, &sideways);
    expect_error(TILLER_ERROR_ARGUMENT, "enum");
}

TEST_F(CMistakes, AProfileThatCannotBeUsedIsAnError) {
    const auto create = [](const std::string& bindings) {
        const std::string text = "format = 1\nactions.jump = 'button'\nbindings.play.jump = " + bindings;
        const TillerInputDef def{.path = "mine.toml", .text = text.c_str()};
        EXPECT_EQ(tiller_input_create(&def).id, 0U);
    };
    create("'key.spcae'");
    expect_error(TILLER_ERROR_DATA, "mine.toml:3:");
    create("{ control = 'key.space', on = 'game.cooldown' }");
    expect_error(TILLER_ERROR_DATA, "game.cooldown");
}

TEST_F(CMistakes, AStepOrAnActionOutOfItsPlaceIsAnError) {
    const TillerStep old_frame = frame(0.1);
    TillerStep first{};
    TillerStep second{};
    ASSERT_TRUE(tiller_fixed_steps_next(steps, &first) && tiller_fixed_steps_next(steps, &second));
    tiller_step_seconds(first);
    expect_error(TILLER_ERROR_ID, "stale");
    frame();
    for (const TillerStep step : {old_frame, second}) {
        tiller_step_seconds(step);
        expect_error(TILLER_ERROR_ID, "stale");
    }
    for (const TillerAction foreign : {TillerAction{{pump.id}, 0}, {input, 999}}) {
        tiller_step_button(frame(), foreign);
        expect_error(TILLER_ERROR_ID, "not one of this input's");
    }
}

TEST_F(CMistakes, ACallbackCannotDestroyWhatIsCallingIt) {
    const TillerPumpDef def{[](void* doomed) {
                                tiller_input_destroy(*static_cast<TillerInput*>(doomed));
                                return 0.0;
                            },
                            &input};
    tiller_pump_create(input, &def);
    expect_error(TILLER_ERROR_REFUSED, "a callback");
    EXPECT_TRUE(tiller_input_is_valid(input));
}

TEST_F(CMistakes, AnIdStaysStaleWhenItsPlaceIsTakenAndTheLimitIsAnError) {
    const TillerDrawList stale = make_c_list();
    tiller_draw_list_destroy(stale);
    std::vector<TillerDrawList> lists;
    while (errors.empty()) lists.push_back(make_c_list());
    expect_error(TILLER_ERROR_REFUSED, "the limit is 4096");
    EXPECT_FALSE(tiller_draw_list_clear(stale));
    expect_error(TILLER_ERROR_ID, "destroyed");
    for (const TillerDrawList each : lists) tiller_draw_list_destroy(each);
}

TEST_F(CMistakes, EachThreadHasItsOwnError) {
    tiller_clear_error();
    std::thread{[] {
        tiller_input_create(nullptr);
        EXPECT_EQ(tiller_last_error().code, TILLER_ERROR_ARGUMENT);
    }}.join();
    EXPECT_EQ(tiller_last_error().code, TILLER_ERROR_NONE);
}

}  // namespace
}  // namespace tiller::test
