#include <cmath>

#include "ui/desk.hpp"

namespace tiller::test::screen_test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ui::HelpPage;
using ui::Rect;

class ControlsScreen : public ::testing::Test {
protected:
    ControlsScreen() {
        desk.plug("pad1", {.id = "worn", .family = PadFamily::xbox});
        desk.frames(1).hit("key.pause");
    }

    /// Opens it as a player who has just used the pad.
    Desk& open_with_pad() { return desk.frames().hit("pad1.left_thumb").open(); }

    std::string saved;
    Desk desk{store_in(saved)};
};

TEST_F(ControlsScreen, WorksWithTheKeyboardAlone) {
    desk.open().hit("key.enter key.c");
    EXPECT_TRUE(desk.shows("C is already used for Crouch")) << desk.page();
    desk.hit("key.enter key.escape");
    EXPECT_TRUE(desk.shows("Keep your changes?")) << desk.page();
    desk.hit("key.enter");
    EXPECT_FALSE(desk.screen.is_open());
    EXPECT_THAT(saved, HasSubstr("crouch.keyboard = [\"key.w\"]"));
    EXPECT_EQ(desk.edges("crouch") + desk.edges("pause"), "") << "the game heard the screen's keys";
    EXPECT_TRUE(desk.frames().fires("key.w", "crouch"));
}

TEST_F(ControlsScreen, WorksWithThePadAlone) {
    // From LT down to Y, whose first action after "Nothing" is Jump.
    open_with_pad().hit("pad1.dpad.down pad1.dpad.down pad1.dpad.right pad1.south");
    EXPECT_TRUE(desk.shows("What should Y do?")) << desk.page();
    desk.hit("pad1.dpad.down pad1.dpad.down pad1.dpad.down pad1.south");
    EXPECT_THAT(desk.buttons("jump"), ElementsAre("pad.south", "pad.north"));

    desk.hold("pad1.left_stick", 0, -1).hold("pad1.left_stick", 0, 0).hit("pad1.south pad1.dpad.up pad1.south");
    EXPECT_TRUE(desk.shows("B is already used for Crouch")) << desk.page();
    desk.hit("pad1.south pad1.start");
    EXPECT_FALSE(desk.screen.is_open());
    EXPECT_THAT(desk.buttons("crouch"), ElementsAre("pad.south"));
    EXPECT_THAT(saved, HasSubstr("jump.pad = [\"pad.east\", \"pad.north\"]"));
}

TEST_F(ControlsScreen, WorksWithTheMouseAlone) {
    desk.open().click("Space").hit("mouse.left").frames();
    EXPECT_TRUE(desk.shows("Left click is already used for Fire")) << desk.page();
    desk.click("Keep both");
    EXPECT_THAT(desk.keys("jump"), ElementsAre("mouse.left"));
    EXPECT_EQ(desk.controls.capturing(), nullptr);

    desk.click("C", {7.3F, 0});
    EXPECT_THAT(desk.keys("crouch"), IsEmpty());
    desk.click("Not bound", {26, 0});
    EXPECT_THAT(desk.keys("crouch"), ElementsAre("key.c"));

    desk.click("Tuning").click("Invert up/down").click("Apply");
    EXPECT_THAT(saved, HasSubstr("invert_y = true"));
}

TEST_F(ControlsScreen, ACapturedControlDoesNotWorkTheMenu) {
    desk.open().hit("key.enter key.enter");
    EXPECT_EQ(desk.controls.capturing(), nullptr);
    desk.hit("key.enter").hold("key.down", 1).frames(80).hold("key.down", 0).hit("key.enter key.i");
    EXPECT_THAT(desk.keys("move", Side::up), ElementsAre("key.i")) << "the focus moved";
    desk.hit("key.enter key.escape");
    EXPECT_TRUE(desk.shows("Controls")) << "Escape ended more than the capture";

    desk.hit("key.down key.enter key.f2");
    EXPECT_THAT(desk.keys("move", Side::down), ElementsAre("key.f2"));
    EXPECT_EQ(desk.help.page(), HelpPage::off);
}

TEST_F(ControlsScreen, CancelAndDiscardTakeEverythingBack) {
    desk.open().hit("key.enter key.i").click("Cancel");
    EXPECT_FALSE(desk.screen.is_open());
    desk.open().hit("key.enter key.i key.escape").click("Discard");
    EXPECT_FALSE(desk.screen.is_open());
    EXPECT_THAT(desk.keys("move", Side::up), ElementsAre("key.w"));
    EXPECT_EQ(saved, "");
}

TEST_F(ControlsScreen, ConfirmsWithTheButtonThatThePlayerChose) {
    open_with_pad().click("Devices").hit("pad1.dpad.left pad1.dpad.down pad1.dpad.left");
    EXPECT_EQ(desk.controls.settings().pad, (PadOptions{0.99F, ConfirmButton::east}));
    desk.hit("pad1.south");
    EXPECT_TRUE(desk.shows("Keep your changes?")) << desk.page();
}

TEST_F(ControlsScreen, TunesWhileTheStickIsBeingTried) {
    open_with_pad().hit("pad1.right_shoulder");
    for (int push = 0; push < 2; ++push) desk.hold("pad1.left_stick", 1, 0).frames(50).hold("pad1.left_stick", 0, 0);
    desk.hit("pad1.dpad.right pad1.dpad.down pad1.dpad.down pad1.dpad.down pad1.dpad.down pad1.dpad.left");
    EXPECT_THAT(desk.controls.settings().tuning,
                ElementsAre(Tuning{.action = "move", .device = "pad", .sensitivity = 1.05F, .deadzone = 0.14F}));
    desk.click("Reset");
    EXPECT_FALSE(desk.controls.changed());
}

TEST_F(ControlsScreen, TheTrialShowsWhatTheGameWouldGet) {
    open_with_pad().hit("pad1.right_shoulder").click("Fire");
    EXPECT_FALSE(desk.hold("pad1.right_trigger", 0.4F).frames().shows("On"));
    EXPECT_TRUE(desk.hold("pad1.right_trigger", 0.6F).frames().shows("On"));
    EXPECT_OK(desk.controls.tune({.action = "fire", .device = "pad", .threshold = 0.9F}));
    EXPECT_FALSE(desk.frames().shows("On"));
}

TEST_F(ControlsScreen, CalibratesAWornStick) {
    open_with_pad().hold("pad1.left_stick", 0.2F, -0.1F).click("Devices").click("Calibrate").frames(160);
    for (int degrees = 0; degrees < 800 && !desk.shows("Calibrated"); degrees += 5) {
        const float angle = static_cast<float>(degrees) / 57.3F;
        desk.hold("pad1.left_stick", 0.2F + (0.75F * std::cos(angle)), -0.1F + (0.75F * std::sin(angle)));
    }
    desk.hold("pad1.left_stick", 0.2F, -0.1F).frames().click("Apply");
    const Settings settings = parse_settings(saved).value();
    ASSERT_EQ(settings.calibrations.size(), 1U);
    EXPECT_TRUE(is_near(settings.calibrations[0].calibration.left_stick.centre, {0.2F, -0.1F}, 0.01F));
    EXPECT_EQ(settings.tuning.size() + settings.bindings.size(), 0U);
}

TEST_F(ControlsScreen, APresetsNameStaysText) {
    const Names names{"%s%n ## {0} qw", "%s%n ###same", "other ###same"};
    desk.open().click("Presets");
    for (const std::string& name : names)
        desk.click("Save as new preset").frames().type(std::u32string{name.begin(), name.end()}).hit("key.w key.enter");
    for (const std::string& name : names) {
        desk.click(name);
        EXPECT_EQ(desk.controls.settings().preset, name);
        EXPECT_TRUE(desk.shows("Preset: " + name));
    }
}

TEST_F(ControlsScreen, NamesAPresetWithoutAKeyboard) {
    desk.open()
        .click("Presets")
        .click("Save as new preset")
        .click("Shift")
        .click("M")
        .click("Shift")
        .click("e")
        .click("OK");
    desk.click("Rename").click("Backspace").click("y").frames().type(U"!").click("OK");
    EXPECT_THAT(desk.controls.presets(), ElementsAre("", "southpaw", "My!"));

    desk.click("Save as new preset").frames().type(U"southpaw").hit("key.enter");
    EXPECT_TRUE(desk.shows("That name is empty or taken."));
    desk.hit("key.escape").click("Delete").hit("key.up key.enter");
    EXPECT_THAT(desk.controls.presets(), ElementsAre("", "southpaw"));
}

TEST(ControlsScreenProblems, AreShownAndKeepItOpen) {
    Desk desk{{.load = [] { return Error{.message = "expected ']'", .reason = "problem.damaged", .subject = "1"}; },
               .save = [](const Settings&) { return Errors{{.message = "ENOSPC", .reason = "problem.disk_full"}}; }}};
    EXPECT_THAT(desk.open().page(), HasSubstr("is damaged at line 1."));
    EXPECT_THAT(desk.click("Apply").page(), HasSubstr("the disk is full"));
}

TEST_F(ControlsScreen, TextInputIsOnOnlyWhileTheNameIsAskedForAndKeepsItsOrderAmongTheKeys) {
    desk.open().click("Presets");
    EXPECT_FALSE(desk.input.wants_text());
    desk.click("Save as new preset");
    const TextInput field = desk.input.wants_text().value();
    EXPECT_TRUE(field.on && (Rect{field.corner.x, field.corner.y, field.size.x, field.size.y}.contains(
                                desk.place_of("My controls 1"))));

    // All in one frame.
    for (const char32_t letter : {U'é', U'x'}) desk.input.push_text(letter);
    desk.down("key.backspace").up("key.backspace");
    desk.input.push_text(U'日');
    desk.down("key.enter").up("key.enter");
    EXPECT_EQ(desk.frames(6).controls.settings().preset, "é日");
    EXPECT_FALSE(desk.input.wants_text());
}

TEST_F(ControlsScreen, LeavesTheGamesOwnMuteAlone) {
    desk.input.mute(true);
    desk.open().hit("key.enter key.i").click("Apply");
    EXPECT_FALSE(desk.screen.is_open() || desk.fires("key.space", "jump"));
    desk.open().input.mute(false);
    EXPECT_FALSE(desk.fires("key.c", "crouch"));
}

TEST_F(ControlsScreen, ACaptureSaysWhyItRefusesAndGoesOnListening) {
    desk.open().hit(
        "key.down key.down key.down key.down key.down key.down key.down key.down key.down key.down key.down key.enter");
    ASSERT_EQ(desk.controls.capturing()->action, "use");
    desk.hold("mouse.wheel", 0, 1).frames();
    EXPECT_TRUE(desk.shows("Wheel up cannot be held down, so this would never work.")) << desk.page();
    EXPECT_EQ(std::ranges::count(desk.events, ui::ScreenEvent::refused), 1);
    desk.hit("key.g");
    EXPECT_THAT(desk.keys("use"), ElementsAre("key.g"));
}

TEST_F(ControlsScreen, BindsTheGyroAndTilt) {
    open_with_pad().hit("pad1.dpad.right");
    const auto go_down_to = [&](const std::string& words) {
        for (int presses = 0; presses < 20 && desk.screen.focused_text().find(words) == std::string::npos; ++presses)
            desk.hit("pad1.dpad.down");
    };
    for (const auto& [control, action] : {std::pair{"Gyro", "? Look"}, {"Tilt", "? Move"}}) {
        go_down_to(control);
        desk.hit("pad1.south");
        go_down_to(action);
        desk.hit("pad1.south");
    }
    EXPECT_THAT(desk.buttons("look"), ElementsAre("pad.right_stick", "pad.gyro"));
    EXPECT_THAT(desk.buttons("move"), ElementsAre("pad.left_stick", "pad.tilt"));
}

TEST_F(ControlsScreen, PinsTheGlyphs) {
    open_with_pad().click("Devices").click("Automatic");
    EXPECT_TRUE(desk.shows("Esc")) << desk.page();
    desk.click("Apply");
    EXPECT_THAT(saved, HasSubstr("glyphs = \"keyboard\""));
}

TEST(ThePadPage, SaysWhichActionIsTheTapAndWhatASwapWillGive) {
    Desk desk{{}, handheld, R"(
start = ["play"]
[actions]
jump = "button"
dodge = "button"
sprint = "button"
[bindings.play]
jump = "pad.south"
dodge = { control = "pad.east", on = "tap" }
sprint = { control = "pad.east", on = "hold" }
)"};
    desk.plug("pad1", {.family = PadFamily::xbox});
    EXPECT_TRUE(desk.frames().open().shows("Tap: Dodge, Hold: Sprint")) << desk.page();
    desk.click("By action").hit("pad1.dpad.down pad1.south pad1.east");
    EXPECT_TRUE(desk.shows("Dodge moves to Tap A. Sprint moves to Hold A.")) << desk.page();
    desk.hit("pad1.south");
    EXPECT_EQ(desk.controls.prompt(desk.input.button("sprint")).text, "Hold A");
}

const std::string layered = R"(
start = ["play"]
[actions]
look = { type = "motion", scale_while = { aim = 0.5 } }
aim = "button"
fire = "button"
evade = "button"
dodge = "button"
sprint = "button"
spells = "button"
heal = "button"
[bindings.play]
look = { control = "pad.right_stick", scale = 120 }
aim = "pad.left_trigger"
fire = "pad.right_shoulder"
evade = ["key.left_shift", "pad.east"]
dodge = { control = "action.evade", on = "tap" }
sprint = { control = "action.evade", on = "hold" }
spells = "pad.left_shoulder"
heal = "action.spells + pad.west"
)";

TEST(ActionsAsControls, ShowAsThePhysicalOnesOnThePadPageAndInTheHelp) {
    Desk desk{{}, handheld, layered};
    desk.plug("pad1", {.family = PadFamily::xbox});
    EXPECT_OK(desk.controls.bind({"evade"}, "key.v"));
    EXPECT_THAT(desk.frames().open().page(), HasSubstr("Tap: Dodge, Hold: Sprint"));
    EXPECT_TRUE(desk.shows("Heal (with LB)")) << desk.page();

    desk.click("Apply").hit("key.f2");
    EXPECT_THAT(desk.page(), HasSubstr("V\nTap: Dodge\nV\nHold: Sprint"));
    EXPECT_THAT(desk.hit("key.f2").page(), HasSubstr("LB\n+\nX\nHeal"));
}

TEST(ActionsAsControls, CanBeTriedThroughTheActionThatDrivesThem) {
    Desk desk{{}, handheld, layered};
    desk.plug("pad1");
    EXPECT_OK(desk.controls.bind({"spells"}, "pad.left_trigger", Resolution::swap));
    desk.frames().open().hit("pad1.right_shoulder").click("Heal");
    EXPECT_FALSE(desk.hold("pad1.west", 1).frames().shows("On"));
    desk.hold("pad1.west", 0).hold("pad1.left_trigger", 1);
    EXPECT_TRUE(desk.hold("pad1.west", 1).frames().shows("On")) << desk.page();
}

TEST(Accessibility, ToggleTurboTimingAndAimingSpeedAreOnTheScreen) {
    Desk desk{{}, handheld, layered};
    desk.plug("pad1");
    desk.frames().open().click("Tuning").click("Look").click("During Aim").hit("key.left");
    desk.click("Fire").click("Turbo").click("Sprint").click("Toggle").click("Timing").hit("key.left");
    desk.click("Apply");

    const std::vector<Tuning>& tuned = desk.controls.settings().tuning;
    const auto of = [&](std::string_view action) { return *std::ranges::find(tuned, action, &Tuning::action); };
    ASSERT_EQ(tuned.size(), 4U) << "sprint has one binding, and so one tuning, for both devices";
    EXPECT_FLOAT_EQ(of("look").scale_while.at(0).factor, 0.45F);
    EXPECT_EQ(of("fire").turbo, true);
    EXPECT_EQ(of("sprint").toggle, true);
    EXPECT_TRUE(of("sprint").ms);
}

TEST(Help, CyclesAndSkipsThePadThatIsNotThere) {
    Desk desk;
    EXPECT_EQ(desk.hit("key.f2").help.page(), HelpPage::keyboard);
    EXPECT_EQ(desk.hit("key.f2").help.page(), HelpPage::off);
    desk.plug("pad1");
    EXPECT_EQ(desk.hit("key.f2 key.f2").help.page(), HelpPage::gamepad);
    desk.unplug("pad1");
    EXPECT_EQ(desk.frames().help.page(), HelpPage::off);
}

TEST(Help, LabelsWhatTheActiveContextsDoNow) {
    Desk desk;
    desk.plug("pad1");
    EXPECT_OK(desk.controls.bind({"ping"}, "key.keypad_5"));
    desk.hit("key.f2");
    for (const char* label : {"Move up", "Look", "Zoom", "Jump", "Fire", "Hold: Use", "Ping", "Quick save", "Pause"}) {
        EXPECT_TRUE(desk.shows(label)) << label;
    }
    desk.push("car");
    desk.hit("key.f2");
    EXPECT_TRUE(desk.shows("Horn") && desk.shows("Crouch") && !desk.shows("Jump")) << desk.page();
    desk.push("menu");
    EXPECT_TRUE(desk.frames().shows("Accept") && !desk.shows("Fire")) << desk.page();
}

TEST(Help, LightsWhatIsActiveAndDescribesWhatIsHovered) {
    Desk desk;
    const ui::Theme theme;
    desk.hit("key.f2").hold("key.m", 1);
    EXPECT_TRUE(desk.draws(theme.text) && !desk.draws(theme.active));
    desk.hold("key.space", 1);
    EXPECT_TRUE(desk.draws(theme.active));
    EXPECT_TRUE(desk.input.last_frame()[desk.input.button("jump")].pressed()) << "the game goes on";
    EXPECT_TRUE(desk.point_at("Jump").shows("Jump: Clear low walls")) << desk.page();
}

}  // namespace
}  // namespace tiller::test::screen_test
