#include <initializer_list>

#include "rebind/game.hpp"

namespace tiller::test::axes_test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

const std::string racer = R"(
[actions]
steer = "axis"
throttle = "axis"
brake = "axis"
drive = "axis"
fly = "vector"
boost = "button"

[bindings.play]
steer = "pad.left_stick.x"
throttle = "pad.right_trigger"
brake = "pad.left_trigger"
drive = []
fly = []
boost = "pad.south"
)";

class CapturingAnAxis : public ::testing::Test, public Game {
protected:
    CapturingAnAxis() : Game(racer) {
        plug("joy1", {.id = "wheel"});
        wait();
    }

    /// Starts at the first position, goes through the others at a hand's speed, and waits for the capture to end.
    void capture(const Slot& slot, std::string_view axis, std::initializer_list<float> path) {
        float at = *path.begin();
        move(axis, at).controls.capture(slot);
        for (const float next : path) {
            for (int i = 1; i <= 10; ++i) move(axis, at + ((next - at) * static_cast<float>(i) / 10));
            at = next;
            wait(200);
        }
        while (controls.capturing() != nullptr) wait(100);
        wait();
    }

    float reads(std::string_view action, std::string_view axis, float raw) {
        return move(axis, raw).input.last_frame()[input.axis(action)];
    }
};

constexpr float dead_zone = 0.021F;

TEST_F(CapturingAnAxis, MeasuresAPedalEitherWayRound) {
    capture({"throttle"}, "joy1.axis1", {1, -0.8F, 1});
    capture({"brake"}, "joy1.axis2", {-0.7F, 0.9F, -0.7F});
    EXPECT_THAT(to_toml(controls.settings()), HasSubstr("travel = [1, -0.8]"));
    EXPECT_EQ(reads("throttle", "joy1.axis1", -0.8F), 1);
    EXPECT_EQ(reads("throttle", "joy1.axis1", 1), 0);
    EXPECT_NEAR(reads("brake", "joy1.axis2", 0.1F), 0.5F, dead_zone);
    EXPECT_EQ(reads("brake", "joy1.axis2", -0.7F), 0);
}

TEST_F(CapturingAnAxis, GivesCombinedPedalsAHalfEach) {
    capture({"throttle"}, "joy1.axis1", {0, -0.9F, 0.1F, 0});
    capture({"brake"}, "joy1.axis1", {0, 0.8F, 0});
    EXPECT_EQ(controls.conflict(), nullptr);
    EXPECT_EQ(reads("throttle", "joy1.axis1", -0.9F), 1);
    EXPECT_EQ(reads("brake", "joy1.axis1", -0.9F), 0);
    EXPECT_EQ(reads("brake", "joy1.axis1", 0.8F), 1);
    EXPECT_EQ(reads("throttle", "joy1.axis1", 0.8F), 0);
}

TEST_F(CapturingAnAxis, MeasuresAWornWheelWhicheverWayItTurnsFirst) {
    for (const float first : {-0.6F, 0.8F}) {
        capture({"steer"}, "joy1.axis0", {0.1F, first, 0.2F - first, 0.1F});
        EXPECT_NEAR(reads("steer", "joy1.axis0", -0.6F), -1, 1e-3F);
        EXPECT_NEAR(reads("steer", "joy1.axis0", 0.8F), 1, 1e-3F);
        EXPECT_EQ(reads("steer", "joy1.axis0", 0.1F), 0);
    }
}

TEST_F(CapturingAnAxis, TakesWhereALeverIsLeftForItsIdle) {
    capture({"throttle"}, "joy1.axis3", {0.3F, -1, 1});
    EXPECT_EQ(reads("throttle", "joy1.axis3", 1), 0);
    EXPECT_EQ(reads("throttle", "joy1.axis3", -1), 1);
}

TEST_F(CapturingAnAxis, DoesNotTakeAPedalThatIsKeptDownForOneAtRest) {
    capture({"throttle"}, "joy1.axis1", {1, -1});
    EXPECT_EQ(reads("throttle", "joy1.axis1", 1), 0);
    EXPECT_EQ(reads("throttle", "joy1.axis1", -1), 1);
}

TEST_F(CapturingAnAxis, MeasuresItAgain) {
    capture({"throttle"}, "joy1.axis1", {1, -1, 1});
    capture({"throttle"}, "joy1.axis1", {1, 0, 1});
    EXPECT_EQ(reads("throttle", "joy1.axis1", 0), 1);
    EXPECT_THAT(controls.bound({.action = "throttle", .device = "joy"}), ElementsAre("joy[wheel].axis1"));
}

TEST_F(CapturingAnAxis, KeepsATravelForEachAxisOfOneAction) {
    capture({"drive", Side::positive}, "joy1.axis1", {1, -1, 1});
    capture({"drive", Side::negative}, "joy1.axis2", {-1, 1, -1});
    EXPECT_EQ(reads("drive", "joy1.axis1", -1), 1);
    EXPECT_EQ(reads("drive", "joy1.axis2", 1), 0);
    EXPECT_EQ(reads("drive", "joy1.axis1", 1), -1);

    capture({"fly", Side::x}, "joy1.axis4", {0, 0.6F, -0.6F, 0});
    capture({"fly", Side::y}, "joy1.axis5", {0, -1, 1, 0});
    move("joy1.axis4", 0.3F).move("joy1.axis5", -0.5F);
    EXPECT_TRUE(is_near(input.last_frame()[input.vector("fly")], {0.5F, 0.5F}, dead_zone));
}

TEST_F(CapturingAnAxis, TakesEachTravelAlongInASwap) {
    capture({"throttle"}, "joy1.axis1", {1, -1, 1});
    capture({"brake"}, "joy1.axis2", {-1, 1, -1});
    capture({"brake"}, "joy1.axis1", {1, 0, 1});
    EXPECT_OK(controls.resolve(Resolution::swap));
    EXPECT_EQ(wait().input.last_frame()[input.axis("throttle")], 0);
    EXPECT_EQ(reads("throttle", "joy1.axis2", 1), 1);
    EXPECT_EQ(reads("brake", "joy1.axis1", 0), 1);
}

TEST_F(CapturingAnAxis, AsksForTheWholeMovementAndWaitsForIt) {
    controls.capture({"steer"});
    wait(4900).move("joy1.axis0", 0.7F).wait(1000);
    ASSERT_NE(controls.sweep(), nullptr);
    EXPECT_EQ(controls.sweep()->high, 0.7F);
    EXPECT_THAT(controls.capture_hint(), HasSubstr("both ends"));
    unplug("joy1");
    wait();
    EXPECT_EQ(controls.capturing(), nullptr);
    EXPECT_FALSE(controls.changed());
}

TEST(CombinedPedalsOfTheGames, AreTwoControls) {
    const std::string toml = R"(
        actions = { throttle = "axis", brake = "axis" }
        bindings.play.throttle = { control = "joy.axis1", travel = [0, -1] }
        bindings.play.brake = { control = "joy.axis1", travel = [0, 0.5] })";
    EXPECT_OK(profile_warnings(profile_of(toml)));
    Game game{toml};
    game.plug("joy1").at(10);
    EXPECT_OK(game.controls.bind({"throttle"}, "joy.axis1.positive", Resolution::swap));
    EXPECT_EQ(game.wait().move("joy1.axis1", 0.5F).input.last_frame()[game.input.axis("throttle")], 1);
    EXPECT_EQ(game.move("joy1.axis1", -1).input.last_frame()[game.input.axis("brake")], 1);
}

}  // namespace
}  // namespace tiller::test::axes_test
