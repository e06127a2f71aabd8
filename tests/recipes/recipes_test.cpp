// The manual's recipes: each profile and its few lines, against a trace.

#include <gmock/gmock.h>

#include "../../examples/recipes/falling_blocks.hpp"
#include "../../examples/recipes/fighter.hpp"
#include "../../examples/recipes/menu.hpp"
#include "../../examples/recipes/rhythm.hpp"
#include "../../examples/recipes/rts.hpp"
#include "../../examples/recipes/third_person.hpp"
#include "tiller/trace.hpp"

namespace tiller::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::Pair;

const std::string folder = "../../examples/recipes/";

Profile recipe(const std::string& name) {
    Errors warnings;
    Profile profile = load_profile(folder + name + ".toml", &warnings).value();
    EXPECT_EQ(to_string(warnings), "");
    return profile;
}

template <class Game>
void play(Game& game, TraceReplay replay, Time frame) {
    while (!replay.finished()) game.update(replay.frame(game.input.now() + frame));
    EXPECT_EQ(to_string(replay.errors()), "");
}

/// By the length of a frame.
class Recipe : public testing::TestWithParam<Time> {
protected:
    template <class Game>
    Game& play(const std::string& name, std::optional<Game>& game) {
        game.emplace(Game{input_.emplace(recipe(name))});
        test::play(*game, TraceReplay::from_file(*input_, folder + name + ".trace"), GetParam());
        return *game;
    }

    /// What a frame's length may add to or take from a time, in seconds.
    [[nodiscard]] static double slack() { return to_seconds(GetParam()) + 0.01; }

private:
    std::optional<Input> input_;
};

INSTANTIATE_TEST_SUITE_P(AtEachFrameRate, Recipe, testing::Values(4ms, 16'666'667ns, 33ms));

TEST_P(Recipe, ThirdPerson) {
    std::optional<ThirdPerson> room;
    const ThirdPerson& game = play("third-person", room);
    EXPECT_EQ(game.dodges, 1);
    EXPECT_NEAR(game.sprinted, 1, 0.01);
    EXPECT_EQ(game.weapon, 1);
    EXPECT_NEAR(game.played, 5 - 0.9, 2 * slack());
    EXPECT_NEAR(game.driven, 1, 0.01);
    // 80 by the mouse, 1 while aiming, and a tenth of a second of the stick at 0.4 of 180.
    EXPECT_NEAR(game.yaw, 80 + 1 + 7.2, 0.01);
}

TEST_P(Recipe, Menu) {
    std::optional<Menu> room;
    EXPECT_THAT(play("menu", room).chosen, ElementsAre(3, 8, 1));
}

TEST_P(Recipe, Fighter) {
    std::optional<Fighter> room;
    EXPECT_THAT(play("fighter", room).done, ElementsAre("fireball", "jab", "sonic"));
}

TEST_P(Recipe, Rts) {
    std::optional<Rts> room;
    const Rts& game = play("rts", room);
    EXPECT_THAT(game.clicks, ElementsAre(Vec2{100, 100}, Vec2{100, 100}));
    EXPECT_THAT(game.double_clicks, ElementsAre(Vec2{100, 100}));
    EXPECT_THAT(game.boxes, ElementsAre(Pair(Vec2{100, 100}, Vec2{300, 250})));
    EXPECT_THAT(game.orders, ElementsAre(Vec2{300, 250}));
    EXPECT_NEAR(game.camera_x, 0.5, slack());
}

TEST_P(Recipe, FallingBlocks) {
    std::optional<FallingBlocks> room;
    const FallingBlocks& game = play("falling-blocks", room);
    EXPECT_EQ(game.column, 4);
    EXPECT_EQ(game.row, 4);
    EXPECT_EQ(game.turns, 2);
}

TEST_P(Recipe, Rhythm) {
    std::optional<Rhythm> room;
    EXPECT_THAT(play("rhythm", room).errors, ElementsAre(3ms, -7ms, 0ms));
}

TEST(ThirdPersonRecipe, FollowsAPlayersOwnBindingsAndTuning) {
    Input input{recipe("third-person")};
    PlayerControls controls{input};
    ASSERT_EQ(to_string(controls.bind({.action = "evade", .device = "keyboard"}, "key.x")), "");
    ASSERT_EQ(to_string(controls.tune({.action = "aim", .device = "pad", .toggle = true})), "");
    ThirdPerson game{input};
    play(game, TraceReplay::from_text(input, R"(tiller-trace 1
        0 connect pad1
        0 pad1.accel 0 1 0
        100 key.x 1
        150 key.x 0
        200 key.x 1
        950 key.x 0
        990 pad1.gyro 0 -100 0 seconds=0.01
        1000 pad1.left_trigger 1
        1050 pad1.left_trigger 0
        1100 pad1.gyro 0 -100 0 seconds=0.01
        1200 end)"),
         10ms);
    EXPECT_EQ(game.dodges, 1);
    EXPECT_NEAR(game.sprinted, 0.5, 0.01);
    EXPECT_NEAR(game.yaw, 1, 0.01);
}

}  // namespace
}  // namespace tiller::test
