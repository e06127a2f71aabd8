#include <gmock/gmock.h>

#include <cstddef>
#include <functional>
#include <optional>
#include <random>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "fighter.hpp"
#include "support/allocations.hpp"
#include "tiller/scripted_steps.hpp"

namespace tiller::test::moves_test {
namespace {

using ::testing::HasSubstr;

struct Moves : ::testing::Test {
    /// Plays words such as `2`, `6a` and `4*45`: a direction on the screen, the buttons that are down (a and b punch,
    /// x and y kick), and for how many steps. `<` turns the fighter to the left, `!` marks steps in which it cannot
    /// act, `~` those of hit-stop, and `#` cancels a. Gives the names of the moves that come out.
    std::string play(const std::string& words) {
        const MoveList moves = parse_moves(definition).value();
        ScriptedSteps script{input, 60};
        buffer = {};
        taken.clear();
        std::string names;
        Facing facing = Facing::right;
        std::istringstream stream{words};
        for (std::string word; stream >> word;) {
            const auto has = [&](char letter) { return word.find(letter) != std::string::npos; };
            if (has('<')) facing = Facing::left;
            const int column = (word[0] - '1') % 3;
            const int line = (word[0] - '1') / 3;
            script.set(definition.direction, {static_cast<float>(column - 1), static_cast<float>(line - 1)});
            if (has('#')) script.cancel(lp);
            for (const auto& [letter, action] : {std::pair{'a', lp}, {'b', hp}, {'x', lk}, {'y', hk}})
                script.set(action, has(letter));
            for (int left = has('*') ? std::stoi(word.substr(word.find('*') + 1)) : 1; left > 0; --left) {
                buffer.update(moves, script.next(), facing, has('~'));
                if (has('!') || has('~')) continue;
                if (const auto move = buffer.take(moves, allowed)) {
                    names += (names.empty() ? "" : " ") + std::string{move->name};
                    taken.emplace_back(*move).name = {};
                }
            }
        }
        return names;
    }

    void only(const std::string& notation) { definition.moves = {{"it", notation}}; }

    std::string errors_of(const std::string& notation) {
        only(notation);
        return to_string(parse_moves(definition).errors());
    }

    Input input{parse_profile(fighter_controls).value()};
    Button lp = input.button("light_punch");
    Button hp = input.button("heavy_punch");
    Button lk = input.button("light_kick");
    Button hk = input.button("heavy_kick");
    MoveListDefinition definition = karate(input);
    std::function<bool(const Move&)> allowed = [](const Move&) { return true; };
    MoveBuffer buffer;
    std::vector<Move> taken;
};

TEST_F(Moves, AQuarterCircleComesOnceWithItsButton) {
    EXPECT_EQ(play("5 2*3 3*3 6*2 6b*5 5*20"), "fireball");
    EXPECT_EQ(taken.at(0), (Move{.index = 2, .button = hp, .buttons = 2}));
    EXPECT_EQ(play("2 3 6a"), "fireball");
    EXPECT_EQ(play("2 3 6 5*3 5a"), "fireball");
    EXPECT_EQ(play("2 3 6a 6*3 6a"), "fireball punch") << "one motion gives one move";
    EXPECT_EQ(play("2 3a 6"), "punch");
}

TEST_F(Moves, AHeldDiagonalIsNoQuarterCircle) {
    for (const char* words : {"3*30 3a", "5 3 3a", "3*30 6 6a", "5 3 6 6a", "2 3*30 6a", "2 3 3a"})
        EXPECT_EQ(play(words), "punch") << words;
}

TEST_F(Moves, EachPartMustComeWithinTheGap) {
    EXPECT_EQ(play("2 3*10 6*10 6a"), "fireball");
    EXPECT_EQ(play("2 3*11 6 6a"), "punch");
    EXPECT_EQ(play("2 3 6*11 6a"), "punch");
    EXPECT_EQ(play("2 5*9 3 6a"), "fireball");
    EXPECT_EQ(play("2 5*10 3 6a"), "punch");
    definition.moves[2].leniency = {.gap = 20};
    EXPECT_EQ(play("2 3*20 6*20 6a"), "fireball");
}

TEST_F(Moves, AStartMayBeCrouchedOrRolled) {
    for (const char* words : {"2*600 3 6a", "1*600 2 3 6a", "4*9 1 2 3 6a", "1*60 3 6a"})
        EXPECT_EQ(play(words), "fireball") << words;
    EXPECT_EQ(play("6*600 2 3a"), "uppercut");
    EXPECT_EQ(play("3*60 2 3a"), "uppercut");
    definition.leniency.loose_start = false;
    EXPECT_EQ(play("3*60 2 3a"), "punch");
    EXPECT_EQ(play("1*60 3 6a"), "punch");
    EXPECT_EQ(play("1*60 2 3 6a"), "fireball");
}

TEST_F(Moves, ADiagonalMayBeSkippedInAQuickRoll) {
    EXPECT_EQ(play("2*5 6a"), "fireball");
    EXPECT_EQ(play("2*5 5*2 6a"), "fireball");
    EXPECT_EQ(play("2*5 5*3 6a"), "punch") << "that is standing up and walking";
    EXPECT_EQ(play("1*5 6a"), "punch");
    EXPECT_EQ(play("6*2 2*2 4x"), "command_grab");
    EXPECT_EQ(play("6 3 1 4x"), "command_grab");
    EXPECT_EQ(play("6 4x"), "kick");
    EXPECT_EQ(play("6 2 2a"), "punch") << "the last direction is never skipped";
    definition.leniency.skip_diagonals = false;
    EXPECT_EQ(play("2*5 6a"), "punch");
}

TEST_F(Moves, DirectionsAreReadAsTheFighterFacedAtTheTime) {
    EXPECT_EQ(play("2< 1 4a"), "fireball");
    EXPECT_EQ(buffer.direction(), 6);
    EXPECT_EQ(play("2< 3 6a"), "punch");
    EXPECT_EQ(play("2 3 6 6< 6a"), "fireball") << "the opponent jumped over after the motion";
    EXPECT_EQ(play("4*45 4< 4x"), "sonic");
}

TEST_F(Moves, AChargeMustBeHeldLongEnoughAndSpentSoon) {
    EXPECT_EQ(play("4*45 6x"), "sonic");
    EXPECT_EQ(play("4*44 6x"), "kick");
    EXPECT_EQ(play("4*15 1*15 7*15 5*9 6x"), "sonic");
    EXPECT_EQ(play("4*45 5*10 6x"), "kick");
    EXPECT_EQ(play("4*30 5 4*30 6x"), "kick");
    EXPECT_EQ(play("4*45 5 4 6x"), "sonic");
    EXPECT_EQ(play("1*45 7x"), "flash_kick");
    EXPECT_EQ(play("1*70000 6x"), "sonic");

    std::string jabbing;
    for (int i = 0; i < 23; ++i) jabbing += "1a! 1! ";
    EXPECT_EQ(play(jabbing + "8x"), "flash_kick");
    only("[2]P");
    EXPECT_EQ(play("2*43 2a 2a 2b"), "it");
    EXPECT_EQ(taken.at(0).button, hp);
}

TEST_F(Moves, ACircleGoesEitherWayFromAnywhere) {
    for (const char* words : {"6 3 2 1 4 7 8a", "4 1 2 3 6 9 8a", "8 9 6 3 2 1 4a", "2*3 4*3 8*3 6*3 5a"})
        EXPECT_EQ(play(words), "piledriver") << words;
    for (const char* words : {"6 3 2 1 4a", "6 4 2 8a", "6 2 4*11 8a"}) EXPECT_EQ(play(words), "punch") << words;
    definition.moves.push_back({"double", "720P"});
    EXPECT_EQ(play("6 2 4 8 6 2 4a"), "double");
    EXPECT_EQ(play("6 2 4 8 6 2a"), "piledriver");
}

TEST_F(Moves, ADashIsTwoQuickTapsAndNothingElse) {
    EXPECT_EQ(play("5 6*4 5*4 6*30"), "dash");
    EXPECT_TRUE(taken.at(0).button.empty());
    for (const char* words : {"6*30 5 6", "6 5*11 6", "6 3 6", "3 5 6", "6 5 2 3 6"})
        EXPECT_EQ(play(words), "") << words;
    EXPECT_EQ(play("6 5 6 2 3a"), "dash uppercut");
    only("22P");
    EXPECT_EQ(play("2*60 5 2a"), "it");
    EXPECT_EQ(play("2*60 2a"), "");
}

TEST_F(Moves, ALoneDirectionIsWhereTheStickIsAtThePress) {
    definition.moves.push_back({"slide", "3HK"});
    definition.moves.push_back({"overhead", "6+HP"});
    EXPECT_EQ(play("1*99 1y 2 2y 3 3y 5 5y"), "sweep sweep slide kick");
    EXPECT_EQ(play("6*99 6b 6 5b"), "overhead punch");
    EXPECT_EQ(play("2y 2*3 3 6a"), "sweep fireball") << "a normal does not use up the crouch";
}

TEST_F(Moves, TheLongerMoveWinsAndThenTheFirstListed) {
    EXPECT_EQ(play("2 3 6 2 3 6a"), "super");
    EXPECT_EQ(play("2 3 6a 5 2 3 6a"), "fireball super");
    EXPECT_EQ(play("6 2 3 6a"), "uppercut");
    std::swap(definition.moves[1], definition.moves[2]);
    EXPECT_EQ(play("6 2 3 6a"), "fireball");
    definition.moves[2].priority = 1;
    EXPECT_EQ(play("2 3 6 2 3 6a"), "uppercut");
}

TEST_F(Moves, AMoveThatTheGameRefusesGivesWayToTheNext) {
    allowed = [](const Move& move) { return move.name != "super" && move.name != "uppercut"; };
    EXPECT_EQ(play("2 3 6 2 3 6a"), "fireball");
}

TEST_F(Moves, ButtonsAtOnceReplaceTheMoveThatTheFirstBegan) {
    EXPECT_EQ(play("5ax*9"), "throw");
    EXPECT_FALSE(taken.at(0).replaces);
    EXPECT_EQ(play("5a*2 5ax*9"), "punch throw");
    EXPECT_TRUE(taken.at(1).replaces);
    EXPECT_EQ(play("5a*3 5ax*9"), "punch kick");
    EXPECT_EQ(play("2 3 6a 6ab"), "fireball ex_fireball");
    const MoveList moves = parse_moves(definition).value();
    const ButtonSet both = taken.at(1).buttons;
    EXPECT_TRUE(moves.includes(both, lp) && moves.includes(both, hp) && !moves.includes(both, lk));
    EXPECT_EQ(play("5ab*9"), "punch");
    EXPECT_EQ(taken.at(0).button, hp);
}

TEST_F(Moves, OrShorterMovesWaitForThem) {
    definition.leniency = {.buffer = 0, .wait_for_buttons = true};
    EXPECT_EQ(play("5a*2 5ax*9"), "throw");
    EXPECT_EQ(play("2 3 6a 6ab"), "ex_fireball");
    EXPECT_EQ(play("5a*9"), "punch");
    EXPECT_EQ(taken.at(0).steps_ago, 2);
    EXPECT_EQ(play("5b"), "punch") << "no longer move begins with it";
    allowed = [](const Move& move) { return move.name != "throw"; };
    EXPECT_EQ(play("5a"), "punch");
}

TEST_F(Moves, AReleaseFinishesAMoveWhereItMay) {
    EXPECT_EQ(play("5a 2a 3a 6a 6"), "punch");
    definition.leniency.negative_edge = true;
    EXPECT_EQ(play("5a 2a 3a 6a 6"), "punch fireball");
    EXPECT_TRUE(taken.at(1).released);
    EXPECT_EQ(play("2 3 6a*2 6*9"), "fireball");
    EXPECT_EQ(play("5a 2a 3a 6a 6#"), "punch") << "a cancel is no release";
    only("]P[");
    EXPECT_EQ(play("5a*99"), "");
    EXPECT_EQ(play("5a*99 5*9"), "it");
}

TEST_F(Moves, AFinishedMoveWaitsForTheFighterAndThroughHitStop) {
    EXPECT_EQ(play("2 3 6a!*4 5"), "fireball");
    EXPECT_EQ(taken.at(0).steps_ago, 4);
    EXPECT_EQ(play("2 3 6a!*5 5"), "");
    EXPECT_EQ(play("2y 2~ 3~ 6a~ 5~*14 5"), "sweep fireball");
    EXPECT_EQ(play("5a! 5#"), "") << "a menu opened";
}

TEST_F(Moves, ButtonsMayFollowEachOtherAndAMoveMayHaveSeveralWays) {
    definition.moves.push_back({"demon", "LP, LP, 6, LK, HP"});
    EXPECT_EQ(play("5a 5*3 5a 6*3 5x*3 5b"), "punch punch kick demon");
    EXPECT_EQ(play("5a 6*3 5x*3 5b"), "punch kick punch");
    only("214K | 2LK, HP");
    EXPECT_EQ(play("2 1 4y 5*20 2x 5*5 5b 5*20 5x 5b"), "it it");
}

TEST_F(Moves, TheHistoryHasARowForEachChange) {
    play("5*7 2<*3 1 4a*2 4");
    EXPECT_THAT(buffer.history(), ::testing::ElementsAre(InputRow{6, 4, 1, 0, 0, 1}, InputRow{6, 4, 2, 1, 1, 0},
                                                         InputRow{3, 1, 1}, InputRow{2, 2, 3}, InputRow{5, 5, 7}));
}

TEST_F(Moves, AnErrorNamesTheMoveAndThePlace) {
    EXPECT_EQ(errors_of("236LPP+Q"), "moves.it: in '236LPP+Q', at column 8: `buttons` has no 'Q'; did you mean 'P'?\n");
    EXPECT_EQ(parse_moves(definition).errors().at(0).column, 8);
    const std::vector<std::pair<std::string, std::string>> wrong{
        {"", "column 1: expected a direction"},
        {"230P", "column 3: expected a direction"},
        {"236P |", "column 7: expected a direction"},
        {"P,", "column 3: expected a direction"},
        {"236+", "column 5: expected a button"},
        {"LP+", "column 4: expected a button"},
        {"[46P", "column 3: expected ']'"},
        {"[P]", "column 2: a charge is a direction"},
        {"[4]", "column 4: a direction or a button must follow"},
        {"[2]3K", "column 4: this direction only goes on charging"},
        {"6[4]6P", "column 2: a circle or a charge must come first"},
        {"2360P", "column 2: a circle or a charge must come first"},
        {"236]P", "column 6: expected '['"},
        {"PPP", "column 3: one button cannot be pressed twice"},
        {"55", "column 2: neutral"},
        {std::string(40, '6'), "32 parts at most"},
    };
    for (const auto& [notation, error] : wrong) EXPECT_THAT(errors_of(notation), HasSubstr(error));
}

TEST_F(Moves, AWrongDefinitionIsRefusedWithEveryReason) {
    MoveListDefinition wrong{.buttons = {{"P1", {lp}}, {"K", {}}, {"K", {lk}}, {"ALL"}}, .leniency = {.gap = 0}};
    for (std::uint32_t index = 0; index < 17; ++index) wrong.buttons.back().actions.push_back({{index}});
    const std::string errors = to_string(parse_moves(wrong).errors());
    for (const char* part : {"direction: ", "leniency.gap: ", "buttons.P1: ", "one or more", "already", "16 button"})
        EXPECT_THAT(errors, HasSubstr(part));
    definition.moves[0].leniency = {.charge = 121};
    EXPECT_THAT(to_string(parse_moves(definition).errors()), HasSubstr("moves.super.leniency.charge: "));
}

TEST_F(Moves, AnyNotationIsRefusedOrSurvivesMashingWithoutAllocating) {
    std::mt19937 dice{21};
    const std::vector<std::string> words{"1",   "2", "2", "3", "4", "5",  "6",   "6", "8", "360", "720",
                                         "[4]", "[", "]", "P", "K", "LP", "]K[", "+", ",", "|",   " "};
    definition.moves = {{"longest", "720 262626262626262626262626262626 44"}};
    definition.leniency = {.gap = 120, .negative_edge = true, .wait_for_buttons = true};
    for (int tries = 0; tries < 400; ++tries) {
        MoveListDefinition one{definition.direction, definition.buttons, {{}}};
        for (auto count = 1 + (dice() % 6); count > 0; --count) one.moves[0].notation += words[dice() % words.size()];
        if (parse_moves(one)) definition.moves.push_back(one.moves[0]);
    }
    EXPECT_GT(definition.moves.size(), 50U);

    const MoveList moves = parse_moves(definition).value();
    ScriptedSteps script{input, 60};
    int count = 0;
    const std::size_t before = allocations();
    for (int step = 0; step < 300; ++step) {
        script.set(definition.direction, {static_cast<float>(dice() % 3) - 1, static_cast<float>(dice() % 3) - 1});
        for (const Button action : {lp, hp, lk, hk}) script.set(action, dice() % 2 == 0);
        buffer.update(moves, script.next(), Facing::right);
        count += buffer.take(moves) ? 1 : 0;
    }
    EXPECT_EQ(allocations(), before);
    EXPECT_GT(count, 20);
    EXPECT_EQ(buffer.history().size(), MoveBuffer::capacity);
}

}  // namespace
}  // namespace tiller::test::moves_test
