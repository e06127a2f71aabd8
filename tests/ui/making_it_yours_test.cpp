// What a game decides of its controls screen: rows, pages, pictures, its place in the window, sounds and speech.

#include <cmath>

#include "ui/desk.hpp"

namespace tiller::test::making_it_yours_test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ui::ScreenEvent;

const std::string grouped = R"(
start = ["play"]
[actions]
jump = { type = "button", group = "Movement" }
fire = { type = "button", group = "Combat" }
crouch = { type = "button", group = "Movement" }
map = { type = "button", group = "Screens", locked = true }
noclip = { type = "button", hidden = true }
[bindings.play]
jump = "key.space"
fire = "key.f"
crouch = "key.c"
map = "key.m"
noclip = "key.n"
)";

TEST(TheProfile, GivesHeadingsLocksAndHidesRows) {
    Desk desk{{}, handheld, grouped};
    EXPECT_THAT(desk.open().page(),
                HasSubstr("Movement\nJump\nSpace\n+\nCrouch\nC\n+\nCombat\nFire\nF\n+\nScreens\nMap\nM\n"));
    EXPECT_FALSE(desk.shows("Noclip") || desk.shows("Gamepad") || desk.shows("Devices"));

    EXPECT_EQ(desk.hit("key.end").screen.focused_text(), "Fire, F");
    desk.hit("key.end key.enter key.delete");
    EXPECT_EQ(desk.controls.capturing(), nullptr);
    EXPECT_TRUE(desk.shows("Map cannot be changed.")) << desk.page();
    EXPECT_THAT(desk.keys("map"), ElementsAre("key.m"));

    desk.hit("key.escape key.f2");
    EXPECT_TRUE(desk.shows("Map") && !desk.shows("Noclip")) << desk.page();
}

TEST(OwnRows, MakeAPageOrJoinOne) {
    Desk desk;
    float fov = 70;
    bool sway = false;
    int hand = 0;
    desk.screen.remove_page("presets");
    desk.screen.add_rows("keyboard", [&](ui::Rows& rows) { rows.choice("Hand", hand, {"Right", "Left"}); });
    desk.screen.add_rows("tuning", [&](ui::Rows& rows) { rows.toggle("Sway", sway); });
    desk.screen.add_rows("first_person", [&](ui::Rows& rows) { rows.slider("fov", fov, 60, 75, 2.5F); });
    Dictionary words;
    words.set("fov", "Field of view");
    words.set("fov.help", "How much you see.");
    desk.controls.set_dictionary(words);

    desk.open().hit("key.right").click("Tuning").click("Sway").click("First person").hit("key.right");
    EXPECT_EQ(desk.screen.focused_text(), "Field of view, 72.5. How much you see.");
    desk.hit("key.right key.right");
    EXPECT_EQ(fov, 75);
    EXPECT_TRUE(sway && hand == 1);
    EXPECT_THAT(desk.page(), Not(HasSubstr("Preset")));
    EXPECT_TRUE(desk.hit("key.escape").shows("Keep your changes?")) << "they count as changes";
}

TEST(OwnRows, MayCloseTheScreen) {
    Desk desk;
    desk.screen.add_rows("keyboard", [&](ui::Rows& rows) {
        if (rows.button("Quit")) desk.screen.close();
    });
    desk.open().click("W").hit("key.i").click("Quit");
    EXPECT_FALSE(desk.screen.is_open() || desk.controls.changed());
    EXPECT_EQ(std::ranges::count(desk.events, ScreenEvent::cancelled), 1);
}

TEST(PagesDeathTest, AWrongNameStopsWithThoseThereAre) {
    Desk desk;
    EXPECT_DEATH(desk.screen.remove_page("gamepad"), "no page 'gamepad'; it has keyboard, pad");
}

TEST(Events, TellEachThingThePlayerDidOnce) {
    using enum ScreenEvent;
    Desk desk;
    EXPECT_THAT(desk.open().events, IsEmpty());
    desk.hit("key.down key.enter key.escape key.enter key.i key.e key.q");
    EXPECT_THAT(desk.events, ElementsAre(moved, confirmed, back, confirmed, adjusted, moved, moved));

    desk.events.clear();
    desk.hit("key.escape key.enter");
    desk.open().screen.close();
    EXPECT_THAT(desk.frames().events, ElementsAre(confirmed, applied, cancelled));
}

TEST(FocusedText, FollowsRowsCapturesAndDialogs) {
    Desk desk;
    EXPECT_EQ(desk.open().screen.focused_text(), "Move up, W. Walk in any direction");
    EXPECT_EQ(desk.hit("key.right").screen.focused_text(), "Move up, Not bound. Walk in any direction");
    EXPECT_EQ(desk.hit("key.left key.enter").screen.focused_text(), "Press a key or a mouse button for Move up");
    EXPECT_EQ(desk.hit("key.c").screen.focused_text(), "C is already used for Crouch. Swap. Crouch moves to W.");
    desk.screen.close();
    EXPECT_EQ(desk.screen.focused_text(), "");
}

TEST(Pictures, TakeThePlaceOfTheGlyphsThatHaveOne) {
    Desk desk;
    desk.font.pictures = {"key.space"};
    desk.open();
    const auto is_space_bar = [](const ui::DrawCommand& command) {
        const auto* image = std::get_if<ui::Image>(&command);
        return image != nullptr && image->id == "key.space" &&
               std::fabs(image->rect.width - (2 * image->rect.height)) <= 2;
    };
    EXPECT_EQ(std::ranges::count_if(desk.list.commands(), is_space_bar), 1);
    EXPECT_TRUE(desk.shows("C") && !desk.shows("Space"));
}

TEST(APartOfTheWindow, HoldsAllOfTheScreenAtTheSameSizeOfText) {
    Desk desk;
    const float size = desk.open().texts.front().size;
    const Vec2 elsewhere = desk.place_of("Reset all") - Vec2{600, 0};
    desk.area = ui::Rect{640, 0, 640, 800};
    EXPECT_EQ(desk.frames().texts.front().size, size);
    for (const ui::DrawCommand& command : desk.list.commands()) {
        if (const auto* fill = std::get_if<ui::Fill>(&command)) {
            EXPECT_GE(std::ranges::min(fill->points, {}, &Vec2::x).x, 640);
        }
    }
    desk.hit("key.enter key.c").hold("mouse.position", elsewhere.x, elsewhere.y).hit("mouse.left");
    EXPECT_TRUE(desk.shows("Swap")) << "a click outside it closed its dialog";
}

}  // namespace
}  // namespace tiller::test::making_it_yours_test
