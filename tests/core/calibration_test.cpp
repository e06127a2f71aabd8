// A calibrated stick beside mutes and the focus.

#include "support/rig.hpp"

namespace tiller::test::calibration_test {
namespace {

class OffCentreStick : public testing::Test {
protected:
    static constexpr Vec2 centre{-0.2F, 0};

    OffCentreStick() { rig.plug("pad1").input.calibrate(rig.device("pad1"), {.left_stick{.centre = centre}}); }

    Rig rig{"[actions]\nmove = 'vector'\n[bindings.play]\nmove = 'pad.left_stick'"};
};

TEST_F(OffCentreStick, RestsAfterAMuteIfItHasNotReported) {
    rig.at(10).command(detail::Mute{true}).at(20).command(detail::Mute{false});
    EXPECT_EQ(rig.value("move", 40), Vec2{});
    rig.at(50).set("pad1.left_stick", 0.5F);
    EXPECT_GT(rig.value("move", 60).x, 0.6F);
}

TEST_F(OffCentreStick, RestsAfterAMuteThatEndsWithoutTheFocus) {
    rig.at(10).set("pad1.left_stick", centre.x).command(detail::Mute{true});
    rig.at(20).change(Focus{false}).at(30).command(detail::Mute{false});
    EXPECT_EQ(rig.value("move", 40), Vec2{});
}

TEST_F(OffCentreStick, RestsAtZeroWhenItsCalibrationIsTakenAway) {
    rig.at(10).set("pad1.left_stick", 0.5F).at(20).set("pad1.left_stick", 0).at(30);
    rig.input.calibrate(rig.device("pad1"), {});
    EXPECT_EQ(rig.value("move", 40), Vec2{});
}

}  // namespace
}  // namespace tiller::test::calibration_test
