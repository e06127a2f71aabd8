// What must hold for any profile and any play.

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <cmath>

#include "core/random_game.hpp"
#include "tiller/profile_file.hpp"

namespace tiller::test::properties_test {
namespace {

using namespace std::chrono_literals;

/// Checks a property on random games. A seed is not shrunk: a smaller one is no simpler.
template <class Property>
void for_random_games(Property property) {
    EXPECT_TRUE(rc::check([&] {
        const auto seed = *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint32_t>()));
        property(RandomGame{seed}, seed);
    }));
}

template <class Handle>
Handle handle(std::size_t index) {
    return {{static_cast<std::uint32_t>(index)}};
}

void check_button(const std::vector<Step>& steps, Button button) {
    int balance = 0;
    bool listed_down = false;
    for (const Step& step : steps) {
        const ButtonState state = step[button];
        balance += state.presses() - state.releases() - state.cancels();
        RC_ASSERT(balance == static_cast<int>(state.held()));
        RC_ASSERT(state.progress() >= 0 && state.progress() <= 1);
        for (const ActionEvent& event : step.events()) {
            if (event.action != button) continue;
            RC_ASSERT((event.type == ActionEventType::pressed) != listed_down);
            listed_down = !listed_down;
        }
        RC_ASSERT(listed_down == state.held());
    }
}

void check_value(const Step& step, std::size_t index, ActionType type) {
    const Vec2 value = step[handle<Vector>(index)];
    const Vec2 mean = step.mean(handle<Vector>(index));
    RC_ASSERT(std::isfinite(value.x + value.y + mean.x + mean.y));
    if (type == ActionType::axis || type == ActionType::vector) RC_ASSERT(length(value) <= 1 && length(mean) <= 1);
    if (type == ActionType::axis || type == ActionType::amount) RC_ASSERT(value.y == 0);
    if (type == ActionType::position) RC_ASSERT(mean.x >= 0 && mean.x <= 1 && value.x >= 0 && value.x <= 640);
}

void check_steps(const Profile& profile, const std::vector<Step>& steps) {
    for (std::size_t index = 0; index < profile.actions.size(); ++index) {
        if (profile.actions[index].type == ActionType::button) check_button(steps, handle<Button>(index));
        for (const Step& step : steps) check_value(step, index, profile.actions[index].type);
    }
    for (const Step& step : steps) {
        RC_ASSERT(std::ranges::is_sorted(step.events(), {}, &ActionEvent::time));
        if (step.events().empty()) continue;
        RC_ASSERT(step.events().front().time >= step.start_time());
        RC_ASSERT(step.events().back().time <= step.end_time());
    }
}

template <class Test>
bool any_profile(const RandomGame& game, Test test) {
    return test(game.profile) || std::ranges::any_of(game.lines, [&](const RandomGame::Line& line) {
               const auto* use = std::get_if<detail::UseProfile>(std::get_if<detail::Command>(&line.what));
               return use != nullptr && test(*use->profile);
           });
}

/// The actions that have a binding which passes `test`.
template <class Test>
std::vector<std::string> actions_bound(const Profile& profile, Test test) {
    std::vector<std::string> actions;
    for (const Context& context : profile.contexts) {
        for (const ActionBindings& entry : context.bindings) {
            if (std::ranges::any_of(entry.bindings, test)) actions.push_back(entry.action);
        }
    }
    return actions;
}

template <class Test>
bool any_binding(const RandomGame& game, Test test) {
    return any_profile(game, [&](const Profile& profile) { return !actions_bound(profile, test).empty(); });
}

bool reads_a_mouses_stick(const Profile& profile) {
    const std::string text = to_toml(profile);
    const auto is_read = [&](const std::string& action) { return text.find("action." + action) != std::string::npos; };
    return std::ranges::any_of(actions_bound(profile, [](const Binding& it) { return it.radius > 0; }), is_read);
}

int presses(const std::vector<Step>& steps, Button button) {
    int count = 0;
    for (const Step& step : steps) count += step[button].presses();
    return count;
}

double travel(const std::vector<Step>& steps, Motion motion) {
    double sum = 0;
    for (const Step& step : steps) sum += step[motion].x;
    return sum;
}

TEST(AnyGame, GivesTheSameFixedStepsHoweverItIsCutIntoFrames) {
    for_random_games([](const RandomGame& game, std::uint32_t seed) {
        RC_ASSERT(play(game, {seed, 6ms}).steps == play(game, {seed + 1, 240ms}).steps);
    });
}

TEST(AnyGame, DoesSoAlsoWhenItsOwnStepsChangeTheContexts) {
    for_random_games([](RandomGame game, std::uint32_t seed) {
        // Which on-screen control a finger lands on is decided as it lands, before any step can change that.
        std::erase_if(game.lines, [](const RandomGame::Line& line) {
            return std::holds_alternative<detail::Command>(line.what) ||
                   std::get_if<Touch>(std::get_if<Change>(&line.what)) != nullptr;
        });
        const auto flip = [](Input& input, FixedSteps& /*reader*/, const Step& step) {
            const ContextId context{static_cast<std::uint32_t>(step.number() % 2) + 1};
            if (!step[handle<Button>(1)].pressed() && step.number() % 37 != 0) return;
            input.has_context(context) ? input.pop_context(context) : input.push_context(context);
        };
        RC_ASSERT(play(game, {seed, 6ms, {}, flip}).steps == play(game, {seed + 1, 240ms, {}, flip}).steps);
    });
}

TEST(AnyGame, KeepsItsEdgesInBalanceAndItsValuesInRangeEvenThroughStallsAndOverflows) {
    for_random_games([](const RandomGame& game, std::uint32_t seed) {
        const Playthrough played = play(game, {seed, seed % 2 == 0 ? 30ms : 900ms, {seed % 3 == 0 ? 16U : 4096U}});
        for (const std::vector<Step>& steps : played.steps) check_steps(game.profile, steps);
        for (const std::vector<Step>& frames : played.frames) check_steps(game.profile, frames);
    });
}

TEST(AnyGame, ShowsFramesAndFixedStepsTheSamePressesAndTravel) {
    for_random_games([](RandomGame game, std::uint32_t seed) {
        // The last frame ends after the last step, so no latched direction may run on until then.
        game.lines.push_back({game.lines.back().time + 1ms, Focus{false}});
        const Playthrough played = play(game, {seed, 100ms});
        for (std::size_t index = 0; index < 4; ++index) {
            RC_ASSERT(presses(played.steps[0], handle<Button>(index)) ==
                      presses(played.frames[0], handle<Button>(index)));
        }
        for (const std::size_t index : {6U, 7U}) {
            RC_ASSERT(std::fabs(travel(played.steps[0], handle<Motion>(index)) -
                                travel(played.frames[0], handle<Motion>(index))) < 0.01);
        }
    });
}

TEST(AnyGame, ComesToRestWithItsMotorsOff) {
    for_random_games([](RandomGame game, std::uint32_t seed) {
        const Time let_go = game.lines.back().time;
        // A latched direction, and a stick that the mouse has pushed, are meant to stay until something ends them.
        const auto stays = [](const Binding& binding) { return binding.toggle || binding.radius > 0; };
        if (any_binding(game, stays)) game.lines.push_back({let_go + 400ms, Focus{false}});
        for (std::size_t index = 0; index < 4; ++index) {
            game.lines.push_back({let_go + 500ms + (static_cast<int>(index) * 450ms),
                                  detail::SetToggle{handle<Button>(index), false, every_player}});
        }
        game.end += 1400ms;
        const auto shake = [let_go](Input& input, FixedSteps& /*reader*/, const Step& step) {
            if (step.end_time() < let_go && step.number() % 20 == 0) input.rumble({.low = 1}, every_player);
        };
        const Playthrough played = play(game, {seed, 50ms, {}, shake});
        RC_ASSERT(!played.motors_on);
        for (const std::vector<Step>& steps : played.steps) {
            for (std::size_t index = 0; index < 8; ++index) {
                RC_ASSERT(!steps.back()[handle<Button>(index)].held());
                RC_ASSERT(steps.back()[handle<Vector>(index)] == Vec2{});
            }
        }
    });
}

TEST(AnyGame, IsUnchangedByAnIdleDevice) {
    for_random_games([](const RandomGame& game, std::uint32_t seed) {
        // It connects last, so that the other devices keep their handles, and then trembles inside its dead zone.
        const auto is_connect = [](const RandomGame::Line& line) {
            return std::get_if<Connect>(std::get_if<Change>(&line.what)) != nullptr;
        };
        RandomGame crowded = game;
        const auto last_connect = std::ranges::find_if(crowded.lines.rbegin(), crowded.lines.rend(), is_connect);
        const auto idle = static_cast<DeviceHandle>(3 + std::ranges::count_if(game.lines, is_connect));
        for (auto line = crowded.lines.insert(last_connect.base(), {last_connect->time, Connect{}});
             crowded.lines.end() - line > 3;) {
            line += 2;
            const Time time = line->time + ((line[1].time - line->time) / 3);
            const Event tremble{
                time, idle, pad::left_trigger, {static_cast<float>((line - crowded.lines.begin()) % 5) / 100}};
            line = crowded.lines.insert(line + 1, {time, tremble});
        }
        RC_ASSERT(play(game, {seed, 50ms}).steps == play(crowded, {seed, 50ms}).steps);
    });
}

/// Changes the time scale from the game's own steps, and back to 1 before its end.
auto changing_speed(const RandomGame& game) {
    return [end = game.end](Input& /*input*/, FixedSteps& reader, const Step& step) {
        constexpr float scales[]{0.05F, 3, 0.7F, 1, 20, 0.3F};
        const bool ending = step.end_time() > end - 600ms;
        if (ending || step.number() % 7 == 0) reader.set_time_scale(ending ? 1 : scales[step.number() / 7 % 6]);
    };
}

TEST(AnyGame, GivesTheSameStepsAtAnyFrameRateWhileItChangesItsTimeScale) {
    for_random_games([](const RandomGame& game, std::uint32_t seed) {
        RC_ASSERT(play(game, {seed, 6ms, {}, changing_speed(game)}).steps ==
                  play(game, {seed + 1, 60ms, {}, changing_speed(game)}).steps);
    });
}

TEST(AnyGame, LosesNoEdgeAtAnyTimeScaleHoweverSeldomItIsRead) {
    for_random_games([](const RandomGame& game, std::uint32_t seed) {
        const Playthrough played = play(game, {seed, 30ms, {}, changing_speed(game), nullptr, 30});
        check_steps(game.profile, played.steps[0]);
        for (std::size_t index = 0; index < 4; ++index) {
            RC_ASSERT(presses(played.steps[0], handle<Button>(index)) ==
                      presses(played.frames[0], handle<Button>(index)));
        }
    });
}

TEST(AnyGame, IsUnchangedByAnObserverEvenIfSomeEventsAreInvalid) {
    for_random_games([](RandomGame game, std::uint32_t seed) {
        for (std::size_t line = seed % 9; line < game.lines.size(); line += 9) {
            if (auto* event = std::get_if<Event>(&game.lines[line].what)) event->value.z = std::nanf("");
        }
        Observer observer;
        RC_ASSERT(play(game, {seed, 50ms}).steps == play(game, {seed, 50ms, {}, {}, &observer}).steps);
    });
}

TEST(AnyGame, IsUnchangedByReportingItsSticksAnAxisAtATime) {
    for_random_games([](RandomGame game, std::uint32_t seed) {
        // A lone axis would pair with the half that follows it.
        std::erase_if(game.lines, [](const RandomGame::Line& line) {
            const auto* event = std::get_if<Event>(&line.what);
            return event != nullptr && event->control == pad::left_stick[Part::y];
        });
        RandomGame split = game;
        split.lines.clear();
        for (const RandomGame::Line& line : game.lines) {
            const auto* event = std::get_if<Event>(&line.what);
            if (event == nullptr || event->control != pad::left_stick) {
                split.lines.push_back(line);
                continue;
            }
            const Event x{line.time, event->device, event->control[Part::x], {event->value.x}};
            const Event y{line.time, event->device, event->control[Part::y], {event->value.y}};
            split.lines.push_back({line.time, seed % 2 == 0 ? x : y});
            split.lines.push_back({line.time, seed % 2 == 0 ? y : x});
        }
        RC_ASSERT(play(game, {seed, 50ms}).steps == play(split, {seed, 50ms}).steps);
    });
}

TEST(AnyGame, IsUnchangedBySplittingItsMouseMotion) {
    for_random_games([](RandomGame game, std::uint32_t seed) {
        RC_PRE(!any_profile(game, reads_a_mouses_stick));  // That stick moves, and is listed, with each report.
        RandomGame split = game;
        split.lines.clear();
        for (RandomGame::Line& line : game.lines) {
            auto* event = std::get_if<Event>(&line.what);
            if (event == nullptr || event->control != mouse::motion) {
                split.lines.push_back(line);
                continue;
            }
            const Vec3 third{std::round(event->value.x), std::round(event->value.y)};
            event->value = third * 3;
            split.lines.insert(split.lines.end(), 3,
                               {line.time, Event{line.time, event->device, event->control, third}});
        }
        RC_ASSERT(play(game, {seed, 50ms}).steps == play(split, {seed, 50ms}).steps);
    });
}

}  // namespace
}  // namespace tiller::test::properties_test
