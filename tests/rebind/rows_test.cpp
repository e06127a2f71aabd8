#include "rebind/game.hpp"

namespace tiller::test::rows_test {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

const std::string many = R"(
start = ["play"]
[actions]
fire = { type = "button", group = "Combat" }
map = "button"
drive = { type = "axis", group = "Travel" }
block = { type = "button", group = "Combat", locked = true }
wheel = { type = "button", devices = ["pad"] }
any_key = { type = "button", hidden = true }
next = "button"
fly = "button"

[bindings.play]
fire = ["mouse.left", "pad.right_trigger"]
map = "pad.back"
drive = { negative = "key.s", positive = "key.w" }
block = "mouse.right"
wheel = "pad.left_shoulder"
any_key = "key.f9"

[bindings.radial]
next = "pad.dpad.right"

[contexts.debug]
hidden = true
[bindings.debug]
fly = "key.f5"
)";

Names rows(const Game& game, std::string_view device) {
    Names labels;
    for (const Slot& slot : game.controls.slots(device)) {
        const std::string group = game.controls.group(slot);
        labels.push_back((group.empty() ? "" : group + ": ") + game.controls.label(slot));
    }
    return labels;
}

TEST(Rows, AreThoseThatTheGameShowsInItsGroups) {
    const Game game{many};
    EXPECT_THAT(rows(game, "keyboard"),
                ElementsAre("Map", "Combat: Fire", "Combat: Block", "Travel: Drive +", "Travel: Drive -"));
    EXPECT_THAT(rows(game, "pad"), ElementsAre("Map", "Wheel", "Combat: Fire", "Travel: Drive", "Next"));
    EXPECT_THAT(rows(game, "touch"), IsEmpty());
    EXPECT_TRUE(game.controls.locked({"block"}));
    EXPECT_TRUE(game.controls.hidden({"fly"}));
    EXPECT_FALSE(game.controls.hidden({"block"}) || game.controls.locked({"fly"}));
}

TEST(Rows, StayForWhatAPlayerHasChanged) {
    Game game{many};
    EXPECT_OK(game.controls.bind({"wheel"}, "key.tab"));
    EXPECT_OK(game.controls.unbind({.action = "next", .device = "pad"}));
    EXPECT_EQ(rows(game, "keyboard").at(1), "Wheel");
    EXPECT_EQ(rows(game, "pad").back(), "Next");
}

TEST(Rows, LetAnUnknownPadBeBoundInAGameWithoutJoysticks) {
    Game game{many};
    EXPECT_THAT(rows(game, "joy"), IsEmpty());
    game.plug("joy1").at(10);
    EXPECT_THAT(rows(game, "joy"), ElementsAre("Map", "Combat: Fire", "Travel: Drive", "Next"));
}

TEST(Rows, AreOfferedInTheFormThatSuitsTheDevice) {
    const Game game{
        "[actions]\nmove = { type = 'vector', devices = ['keyboard', 'pad', 'joy', 'mat'] }\n[bindings.play]\nmove = "
        "[]\n[devices.mat]\nstomp = 'button'"};
    const auto sides = [&](std::string_view device) {
        std::vector<Side> offered;
        for (const Slot& slot : game.controls.slots(device)) offered.push_back(slot.side);
        return offered;
    };
    EXPECT_THAT(sides("pad"), ElementsAre(Side::whole));
    EXPECT_THAT(sides("joy"), ElementsAre(Side::x, Side::y));
    EXPECT_THAT(sides("keyboard"), ElementsAre(Side::up, Side::down, Side::left, Side::right));
    EXPECT_EQ(sides("mat"), sides("keyboard"));
}

}  // namespace
}  // namespace tiller::test::rows_test
