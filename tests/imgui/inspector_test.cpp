// What the inspector shows.

#include "tiller/imgui/inspector.hpp"

#include "fixture.hpp"

namespace tiller::test::inspector_test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

/// Reads the inspector through ImGui's own log of the text that it draws.
class Inspecting : public Ui {
protected:
    using Ui::Ui;

    void draw() override {
        ImGui::SetNextWindowPos({0, 0});
        ImGui::SetNextWindowSize({500, 900});
        ImGui::Begin("Input inspector");
        ImGui::LogToClipboard();
        inspector.show();
        ImGui::End();
        shown = ImGui::GetClipboardText();
    }

    imgui::Inspector inspector{input};
    std::string shown;
};

TEST_F(Inspecting, ShowsDevicesAndLiveValues) {
    const DeviceHandle pad = input.connect(input.now(), {.name = "100%s##pad"});
    frames();
    send(pad, pad::left_stick, 0, 0.55F);
    send(pad, pad::south, 1);
    send(pad, pad::south, 0);
    frames();
    EXPECT_THAT(shown, HasSubstr("100%s##pad"));
    EXPECT_THAT(shown, ContainsRegex("left_stick +0 +\\+0.55"));
    EXPECT_THAT(shown, ContainsRegex("move +0 +\\+0.50"));
    EXPECT_THAT(shown, ContainsRegex("jump +1 press"));
}

TEST_F(Inspecting, SaysWhyTheLatestPressDidNothing) {
    key("left_ctrl", true);
    key("s", true);
    frames();
    EXPECT_THAT(shown, ContainsRegex("back[ \n]+hidden by"));

    key("left_ctrl", false);
    key("s", false);
    input.push_context(input.context("menu"));
    frames();
    key("s", true);
    frames();
    EXPECT_THAT(shown, ContainsRegex("top first +menu +play"));
    EXPECT_THAT(shown, ContainsRegex("blocked by .*menu"));

    key("q", true);
    frames();
    EXPECT_THAT(shown, ContainsRegex("key.q[ \n]+it is bound to nothing"));

    input.pop_context(input.context("menu"));
    const DeviceHandle pad = input.connect(input.now(), {});
    frames();
    send(pad, pad::left_stick[Part::y], 0.12F);
    frames();
    EXPECT_THAT(shown, ContainsRegex("move[ \n]+inside the dead zone"));
}

TEST_F(Inspecting, TheTimelineKeepsATapForFiveSecondsAndDropsAnUnpluggedHold) {
    const DeviceHandle pad = input.connect(input.now(), {});
    frames();
    send(pad, pad::south, 1);
    key("s", true);
    key("s", false);
    frames();
    change(Disconnect{pad});
    input.frame(4s);
    frames();
    const auto timeline = [this] { return shown.substr(shown.find("Timeline")); };
    EXPECT_THAT(timeline(), ContainsRegex("pad1.south.*key.s.*jump"));

    input.frame(10s);
    frames();
    EXPECT_THAT(timeline(), HasSubstr("Nothing in the last 5 seconds"));
}

TEST_F(Inspecting, ShowsWatchedStepsInPlaceOfFrames) {
    Input other{input.profile()};
    other.push({1ms, DeviceHandle::keyboard, other.control("key.s"), {1}});
    const Step copy = other.frame(1h);
    inspector.watch(copy);
    left(true);
    frames();
    EXPECT_THAT(shown, ContainsRegex("back +1 press"));
    EXPECT_THAT(shown, Not(ContainsRegex("fire +1 press")));
}

TEST_F(Inspecting, SurvivesAReloadThatAddsActions) {
    frames();
    Profile larger = input.profile();
    larger.actions.push_back({.name = "wave"});
    input.frame(input.now() + 10ms);
    ASSERT_THAT(input.use_profile(larger), testing::IsEmpty());
    feed->new_frame();
    draw();
    ImGui::Render();
    frames();
    EXPECT_THAT(shown, HasSubstr("wave"));
}

class InspectingSeats : public Inspecting {
protected:
    InspectingSeats() : Inspecting{"players = 3\n"} {}
};

TEST_F(InspectingSeats, ShowsWhoHasWhichDevice) {
    const DeviceHandle red = input.connect(input.now(), {.name = "Red", .id = "r"});
    const DeviceHandle blue = input.connect(input.now(), {.name = "Blue", .id = "b"});
    frames();
    send(red, pad::south, 1);
    send(blue, pad::start, 1);
    frames();
    change(Disconnect{blue});
    frames();
    EXPECT_THAT(shown, ContainsRegex("Player 1 +Red\n *Player 2 +waits for its device\n *Player 3 +free"));
}

}  // namespace
}  // namespace tiller::test::inspector_test
