#include "rebind/game.hpp"

namespace tiller::test::warnings_test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

Names warnings_of(const std::string& toml) {
    Names messages;
    for (const Error& warning : profile_warnings(profile_of(toml))) messages.push_back(warning.message);
    return messages;
}

/// A strategy game: an order on each letter, and on it with Ctrl and with Shift, in two contexts.
std::string strategy(const std::string& options_of_the_modifiers, const std::string& rest = "") {
    std::string actions = "start = ['map']\n[actions]\nforce = 'button'\nqueue = 'button'\n";
    std::string bindings = "force = { control = 'key.left_ctrl'" + options_of_the_modifiers + " }\n" +
                           "queue = { control = 'key.shift'" + options_of_the_modifiers + " }\n";
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        for (const auto& [name, modifier] :
             {std::pair{"order_", ""}, {"all_", "key.ctrl + "}, {"later_", "key.shift + "}}) {
            actions += name + std::string{letter} + " = 'button'\n";
            bindings += name + std::string{letter} + " = '" + modifier + "key." + letter + "'\n";
        }
    }
    return actions + "[bindings.map]\n" + bindings + "[bindings.battle]\n" + bindings + rest;
}

TEST(Warnings, AreOneForEachBareModifier) {
    EXPECT_THAT(
        warnings_of(strategy("")),
        ElementsAre("'key.ctrl + key.a' clashes: a player who holds 'key.ctrl' for force and presses 'key.a' for "
                    "order_a gets all_a instead (likewise all_b, all_c, all_d and 48 more); if that is meant, "
                    "set shared = true on force",
                    HasSubstr("'key.shift' for queue")));
}

TEST(Warnings, AreNoneForAModifierThatIsSharedOrTappedOrExact) {
    EXPECT_THAT(warnings_of(strategy(", shared = true")), IsEmpty());
    EXPECT_THAT(warnings_of(strategy(", on = 'tap'")), IsEmpty());
    EXPECT_THAT(warnings_of(strategy("", "[contexts]\nmap.modifiers = 'exact'\nbattle.modifiers = 'exact'")),
                IsEmpty());
}

TEST(Warnings, AreOneForActionsThatShareSeveralControls) {
    const auto with = [](const std::string& option) {
        return warnings_of(R"(
            [actions]
            move = "vector"
            navigate = "vector"
            aim = "position"
            point = "position"
            jump = "button"
            submit = "button"
            skip = "button"
            [bindings.play]
            aim = "mouse.position"
            point = "mouse.position"
            jump = "key.space"
            submit = "key.space"
            skip = "key.space"
            move = { up = "key.w", down = "key.s", left = "key.a", right = "key.d" }
            navigate = { up = "key.w", down = "key.s", left = "key.a", right = "key.d")" +
                           option + " }");
    };
    const auto space = HasSubstr("'key.space' drives jump, submit and skip in");
    EXPECT_THAT(with(""), ElementsAre(space,
                                      "'key.w' drives both move and navigate in this context (likewise 'key.s', "
                                      "'key.a' and 'key.d'); if that is meant, set shared = true"));
    EXPECT_THAT(with(", shared = true"), ElementsAre(space));
}

TEST(Warnings, SeeThroughActions) {
    const std::string meant = R"(
        [actions]
        evade = "button"
        dodge = "button"
        sprint = "button"
        noise = "button"
        spells = "button"
        attack = "button"
        heal = "button"
        other = "button"
        [bindings.play]
        evade = ["key.left_shift", "pad.east"]
        dodge = { control = "action.evade", on = "tap" }
        sprint = { control = "action.evade", on = "hold" }
        spells = "pad.left_shoulder"
        attack = ["pad.west", "mouse.wheel.up"]
        noise = "action.attack"
        heal = "action.spells + pad.west"
    )";
    EXPECT_THAT(warnings_of(meant), IsEmpty());
    for (const auto& [binding, wanted] : {
             std::pair{"{ control = 'action.evade', on = 'tap' }", "drives both dodge and other"},
             {"'action.spells + action.attack'", "'pad.left_shoulder + pad.west' drives both heal and other"},
             {"{ control = 'action.attack', on = 'hold' }", "'mouse.wheel.up' can never fire"},
             {"'action.dodge + pad.north'", "dodge is only ever down for an instant"},
             {"{ control = 'pad.east + pad.north', unless = 'action.evade' }", "'pad.east' also suspends it"},
         }) {
        EXPECT_THAT(warnings_of(meant + "other = " + binding), ElementsAre(HasSubstr(wanted)));
    }
}

}  // namespace
}  // namespace tiller::test::warnings_test
