// The screen with several players, and with joysticks.

#include "ui/desk.hpp"

namespace tiller::test::devices_test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::StartsWith;
using ui::Rect;

TEST(TwoScreens, EachRebindsItsOwnPlayerWhileAThirdPlaysOn) {
    Desk desk{{}, handheld, "players = 3\n" + shooter};
    for (const char* pad : {"pad1", "pad2"}) desk.plug(pad, {.family = PadFamily::xbox});
    desk.frames().hit("pad1.south pad2.south key.space");
    PlayerControls second_controls{desk.input, {}, Player{2}};
    ui::ControlsScreen& first = desk.screen;
    ui::ControlsScreen second{second_controls};
    ui::DrawList list{desk.font};
    desk.draw_game = [&] {
        list.clear();
        first.draw(list, Rect{0, 0, 640, 800});
        second.draw(list, Rect{640, 0, 640, 800});
    };
    desk.area = Rect{};  // The desk itself draws nothing.
    first.open();
    second.open();

    // Both capture at once: the first for Jump, the second for Crouch.
    const auto go_to = [&](const ui::ControlsScreen& screen, const std::string& words, const std::string& presses) {
        for (int count = 0; count < 20 && !screen.focused_text().starts_with(words); ++count) desk.hit(presses);
        ASSERT_THAT(screen.focused_text(), StartsWith(words));
    };
    desk.frames();
    for (const auto& [screen, pad, row] :
         {std::tuple{&first, std::string{"pad1"}, "Jump"}, {&second, "pad2", "Crouch"}}) {
        go_to(*screen, "By ", pad + ".dpad.up");
        go_to(*screen, "By action", pad + ".dpad.right");
        desk.hit(pad + ".south");
        go_to(*screen, row, pad + ".dpad.down");
        desk.hit(pad + ".dpad.left " + pad + ".south");
    }
    ASSERT_TRUE(desk.controls.capturing() != nullptr && second_controls.capturing() != nullptr)
        << first.focused_text() << "; " << second.focused_text();
    const std::string jumps = desk.edges("jump", Player{3});
    desk.hit("key.space key.escape pad2.right_thumb pad1.north key.down").frames();
    EXPECT_THAT(desk.edges("jump", Player{3}).substr(jumps.size()), HasSubstr("press"));
    EXPECT_THAT(desk.buttons("jump"), ElementsAre("pad.north"));
    EXPECT_THAT(second_controls.bound({.action = "crouch", .device = "pad"}), ElementsAre("pad.right_thumb"));
    EXPECT_THAT(desk.buttons("crouch"), ElementsAre("pad.east"));

    desk.hit("pad1.start pad1.north pad2.right_thumb").frames();
    EXPECT_TRUE(!first.is_open() && second.is_open());
    EXPECT_THAT(desk.edges("jump"), HasSubstr("press"));
    EXPECT_THAT(desk.edges("crouch", Player{2}), IsEmpty());
}

class WithPedals : public ::testing::Test {
protected:
    WithPedals() {
        desk.plug("joy1", {.name = "Club Pedals", .id = "0eb7:183b"}).set("joy1.axis1", 1);
        desk.plug("pad1", {.name = "Twitchy pad", .id = "1234:5678"});
        desk.frames().open();
    }

    /// The x of the dot that shows an axis.
    [[nodiscard]] float dot() const {
        for (const ui::DrawCommand& command : desk.list.commands()) {
            const auto* fill = std::get_if<ui::Fill>(&command);
            if (fill != nullptr && fill->color == ui::Theme{}.active) return fill->points.front().x;
        }
        ADD_FAILURE() << "no axis shows";
        return 0;
    }

    std::string saved;
    Desk desk{store_in(saved), {1280, 1200}, R"(
start = ["drive"]
[actions]
gas = "axis"
[bindings.drive]
gas = ["key.w", "pad.right_trigger", { control = "joy[pedals].axis1", travel = [1, -1] }]
)"};
};

TEST_F(WithPedals, AnAxisShowsLiveOnBothPages) {
    for (const char* page : {"Joystick", "Devices"}) {
        desk.click(page).hold("joy1.axis1", 1);
        const float at_rest = dot();
        desk.hold("joy1.axis1", -1);
        EXPECT_LT(dot(), at_rest - 100) << page;
    }
}

TEST_F(WithPedals, AWornPedalIsMeasuredAgain) {
    desk.hold("joy1.axis1", 0.9F).click("Devices").click("Axis 2: Gas");
    for (const float level : {0.3F, -0.2F, -0.6F, 0.0F, 0.9F}) desk.hold("joy1.axis1", level).frames();
    for (int waited = 0; waited < 100 && desk.controls.capturing() != nullptr; ++waited) desk.frames(1).wait(90);
    desk.frames().click("Apply").hold("joy1.axis1", -0.6F).frames();
    EXPECT_THAT(saved, HasSubstr("travel"));
    EXPECT_NEAR(desk.input.last_frame()[desk.input.axis("gas")], 1, 0.01F);
}

TEST_F(WithPedals, ADeviceIsSwitchedOffButNotByItself) {
    desk.change(BatteryChange{desk.device("pad1"), {0.4F}});
    desk.click("Devices").point_at("Twitchy pad (battery 40%)").hit("pad1.south");
    EXPECT_TRUE(desk.shows("Use another device to switch this one off.")) << desk.page();
    EXPECT_THAT(desk.input.disabled_devices(), IsEmpty());

    desk.hit("key.enter").click("Cancel");
    EXPECT_THAT(desk.input.disabled_devices(), IsEmpty());
    desk.open().click("Devices").click("Twitchy pad (battery 40%)").click("Apply").hold("pad1.right_trigger", 1);
    EXPECT_EQ(desk.input.last_frame()[desk.input.axis("gas")], 0);
    EXPECT_THAT(saved, HasSubstr("1234:5678"));
}

}  // namespace
}  // namespace tiller::test::devices_test
