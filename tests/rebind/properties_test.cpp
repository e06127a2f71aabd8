#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <locale>

#include "rebind/game.hpp"

namespace tiller::test::properties_test {
namespace {

const Names keys{"key.w", "key.space",  "key.c",          "key.escape",       "key.enter",    "key.h",
                 "key.x", "mouse.left", "mouse.wheel.up", "key.ctrl + key.s", "mouse.motion", "mouse.wheel.x"};
const Names pad_controls{"pad.south",
                         "pad.east",
                         "pad.start",
                         "pad.left_trigger",
                         "pad.left_stick",
                         "pad.right_stick",
                         "pad.right_stick.x",
                         "pad.dpad",
                         "pad.dpad.up",
                         "pad.gyro",
                         "pad.left_shoulder + pad.north"};
const Names name_parts{"\"", "'",   "\\", "\n", "\t", "%s", "##", "../", ".",
                       "]",  "{0}", "Ж",  "名", "🎮", "a",  " ",  {'\0'}};

template <class List>
auto any_of(const List& list) {
    return list[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, list.size()))];
}

float any_between(float low, float high) {
    return low + ((high - low) * static_cast<float>(*rc::gen::resize(100, rc::gen::inRange(0, 997))) / 997);
}

std::string any_name() {
    return any_of(name_parts) + any_of(name_parts) + any_of(name_parts);
}

/// One thing that a player could do in a menu. It may be refused.
void change_something(PlayerControls& controls) {
    const bool on_pad = *rc::gen::arbitrary<bool>();
    Slot slot = any_of(controls.slots(on_pad ? "pad" : "keyboard"));
    slot.index = any_of(std::array<std::size_t, 3>{0, 0, 1});
    switch (any_of(std::array{0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6})) {
        case 0: {
            const std::string control = any_of(on_pad ? pad_controls : keys);
            const Resolution choice = any_of(std::array{Resolution::swap, Resolution::replace, Resolution::keep_both});
            if (controls.bind(slot, control, choice).empty())
                RC_ASSERT(std::ranges::count(controls.bound(slot), control) > 0);
            break;
        }
        case 1: std::ignore = controls.unbind(slot); break;
        case 2:
            controls.reset(slot);
            RC_ASSERT(!controls.customised(slot));
            break;
        case 3: std::ignore = controls.copy_preset(any_name()); break;
        case 4: std::ignore = controls.use_preset(any_of(controls.presets())); break;
        case 5: std::ignore = controls.rename_preset(any_of(controls.presets()), any_name()); break;
        default:
            std::ignore = controls.tune({.action = slot.action,
                                         .device = slot.device,
                                         .sensitivity = any_between(0.05F, 20),
                                         .invert_y = on_pad,
                                         .deadzone = any_between(0, 0.9F),
                                         .outer = any_between(0.1F, 1),
                                         .toggle = on_pad,
                                         .ms = any_between(50, 5000),
                                         .turbo = *rc::gen::arbitrary<bool>(),
                                         .sensitivity_y = any_between(0.05F, 20)});
    }
}

class DecimalComma : public std::numpunct<char> {
    [[nodiscard]] char do_decimal_point() const override { return ','; }
    [[nodiscard]] char do_thousands_sep() const override { return '.'; }
    [[nodiscard]] std::string do_grouping() const override { return "\3"; }
};

TEST(AnySettings, LoadAsTheyWereSavedAndKeepTheMenusInReach) {
    EXPECT_TRUE(rc::check([] {
        std::string saved;
        Game game{shooter, store_in(saved)};
        for (int changes = *rc::gen::inRange(1, 16); changes > 0; --changes) change_something(game.controls);
        RC_ASSERT(game.controls.apply().empty());
        for (const std::string action : {"pause", "accept", "back"}) {
            RC_ASSERT(!game.keys(action).empty() && !game.buttons(action).empty());
        }

        const std::locale usual = std::locale::global(std::locale{std::locale::classic(), new DecimalComma});
        const Game restarted{shooter, store_in(saved)};
        const std::string saved_again = to_toml(restarted.controls.settings());
        std::locale::global(usual);

        RC_ASSERT(to_string(restarted.controls.problems()) == "");
        RC_ASSERT(saved_again == saved);
        RC_ASSERT(restarted.controls.presets() == game.controls.presets());
        RC_ASSERT(restarted.input.profile() == game.input.profile());
    }));
}

TEST(AnyConflict, IsResolvedAsItPromised) {
    const std::string toml = R"(
        [actions]
        move = "vector"
        evade = "button"
        sprint = "button"
        spells = "button"
        heal = "button"
        reload = "button"
        holster = "button"
        next = "button"
        map = { type = "button", locked = true }
        [bindings.play]
        move = [{ up = "key.w", down = "key.s" }, "pad.left_stick"]
        evade = ["key.space", "pad.east"]
        sprint = { control = "action.evade", on = "hold" }
        spells = ["key.ctrl", "pad.left_shoulder"]
        heal = ["action.spells + key.s", "action.spells + pad.north"]
        reload = [{ control = "key.x", on = "tap" }, { control = "pad.south", on = "tap" }]
        holster = [{ control = "key.x", on = "hold" }, { control = "pad.south", on = "hold" }]
        next = ["mouse.wheel.up", "pad.dpad.up"]
        map = ["key.h", "pad.start"])";
    EXPECT_TRUE(rc::check([&] {
        Game game{toml};
        PlayerControls& controls = game.controls;
        for (int changes = 0; changes < 3; ++changes) {
            const bool on_pad = *rc::gen::arbitrary<bool>();
            const Slot slot = any_of(controls.slots(on_pad ? "pad" : "keyboard"));
            const std::string control = any_of(on_pad ? pad_controls : keys);
            const std::optional<Conflict> conflict = controls.find_conflict(slot, control);
            if (!conflict) {
                RC_ASSERT(controls.fits(slot, control) == controls.bind(slot, control).empty());
            } else {
                const Resolution choice = any_of(conflict->choices);
                RC_ASSERT(controls.bind(slot, control, choice).empty());
                for (const Conflict::Move& move : conflict->moves)
                    RC_ASSERT(choice != Resolution::swap || controls.prompt(move.slot).text == move.prompt.text);
            }
            RC_ASSERT(game.keys("map") == Names{"key.h"} && game.buttons("map") == Names{"pad.start"});
            for (const Error& warning : profile_warnings(game.input.profile()))
                RC_ASSERT(warning.message.find("can never fire") == std::string::npos);
        }
    }));
}

}  // namespace
}  // namespace tiller::test::properties_test
