// The feed and the inspector, with the real ImGui and no window.

#include <gmock/gmock.h>
#include <imgui.h>

#include <array>
#include <optional>

#include "tiller/imgui/feed.hpp"
#include "tiller/imgui/inspector.hpp"
#include "tiller/profile_file.hpp"

namespace tiller {
namespace {

using namespace std::chrono_literals;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

constexpr const char* profile_text = R"(
format = 1
start = ["play"]
[actions]
fire = "button"
back = "button"
save = "button"
jump = "button"
zoom = "amount"
move = "vector"
[bindings.play]
fire = ["mouse.left", "touch.contact"]
back = "key.s"
save = "key.ctrl + key.s"
jump = "pad.south"
zoom = "mouse.wheel.y"
move = "pad.left_stick"
[contexts.menu]
blocks = "all"
)";

struct Context {
    Context() {
        ImGui::CreateContext();
        ImGui::GetIO().IniFilename = nullptr;
        ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
    }
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
    ~Context() { ImGui::DestroyContext(); }
};

class Ui : public testing::Test {
protected:
    explicit Ui(const std::string& more_profile = {}) : input{parse_profile(more_profile + profile_text).value()} {
        input.push({}, Resize{{800, 900}});
    }

    void send(DeviceHandle device, Control control, float x, float y = 0) {
        input.push({input.now(), device, control, {x, y}});
    }
    void key(const std::string& name, bool down) {
        send(DeviceHandle::keyboard, input.control("key." + name), down ? 1 : 0);
    }
    void point(Vec2 at) { send(DeviceHandle::mouse, mouse::position, at.x, at.y); }
    void left(bool down) { send(DeviceHandle::mouse, mouse::left, down ? 1 : 0); }
    void change(const Change& what) { input.push(input.now(), what); }

    /// Several, since ImGui plays quick events out one a frame.
    void frames(int count = 4) {
        for (int i = 0; i < count; ++i) {
            const Step& step = input.frame(input.now() + 10ms);
            shots += step[fire].presses();
            zoomed += step[input.amount("zoom")];
            feed->new_frame(1, zoom);
            draw();
            ImGui::Render();
        }
    }

    virtual void draw() = 0;

    Context context;
    Input input;
    std::optional<imgui::Feed> feed{input};
    Button fire = input.button("fire");
    float zoom = 1;
    int shots = 0;
    float zoomed = 0;
};

/// A window in the top left corner, with a button above a text field.
class Feeding : public Ui {
protected:
    static constexpr Vec2 on_button{50, 30};
    static constexpr Vec2 on_field{50, 72};
    static constexpr Vec2 outside{600, 600};

    Feeding() { frames(); }

    void draw() override {
        ImGui::SetNextWindowPos({0, 0});
        ImGui::SetNextWindowSize({200, 200});
        ImGui::Begin("panel", nullptr, ImGuiWindowFlags_NoDecoration);
        if (ImGui::Button("button", {100, 50})) ++clicks;
        ImGui::InputText("field", text.data(), text.size());
        ImGui::End();
        if (ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_Z)) ++undos;
        wheel += ImGui::GetIO().MouseWheel;
    }

    void click(Vec2 at) {
        point(at);
        left(true);
        left(false);
        frames();
    }

    std::array<char, 32> text{};
    int clicks = 0;
    int undos = 0;
    float wheel = 0;
};

TEST_F(Feeding, AClickGoesToTheWindowUnderItOrElseToTheGame) {
    click(on_button);  // The pointer arrives in the same frame as the click.
    EXPECT_EQ(clicks, 1);
    EXPECT_EQ(shots, 0);

    click(outside);  // And leaves in it.
    EXPECT_EQ(clicks, 1);
    EXPECT_EQ(shots, 1);
}

TEST_F(Feeding, ALockedPointerIsTheGamesWhereverItDrifts) {
    point(on_button);
    frames();
    change(PointerLock{true});
    click(on_button);
    send(DeviceHandle::mouse, mouse::wheel, 0, 2);
    frames();
    EXPECT_EQ(clicks, 0);
    EXPECT_EQ(shots, 1);
    EXPECT_EQ(zoomed, 2);

    change(PointerLock{false});
    frames();
    EXPECT_TRUE(ImGui::GetIO().WantCaptureMouse);
    click(on_button);
    EXPECT_EQ(clicks, 1);
    EXPECT_EQ(shots, 1);
}

TEST_F(Feeding, HoldingAWidgetLeavesTheKeysToTheGame) {
    key("s", true);
    point(on_button);
    left(true);
    frames();
    left(false);
    frames();
    EXPECT_EQ(clicks, 1);
    EXPECT_TRUE(input.last_frame()[input.button("back")].held());
}

TEST_F(Feeding, TheKeyboardNavigatesOnlyFromTheFirstArrowUntilEscape) {
    ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
    const auto reaches_game = [this] {
        key("s", true);
        frames();
        const bool held = input.last_frame()[input.button("back")].held();
        key("s", false);
        frames();
        return held;
    };
    const auto tap = [this](const std::string& name) {
        key(name, true);
        key(name, false);
        frames();
    };
    frames();
    EXPECT_TRUE(reaches_game());
    tap("down");
    EXPECT_FALSE(reaches_game());
    tap("escape");
    EXPECT_TRUE(reaches_game());
}

TEST_F(Feeding, ADragThatBeganInTheGameStaysThere) {
    point(outside);
    left(true);
    frames();
    point(on_button);
    frames();
    EXPECT_TRUE(input.last_frame()[fire].held());
    left(false);
    frames();
    EXPECT_FALSE(input.last_frame()[fire].held());
    EXPECT_EQ(clicks, 0);
}

TEST_F(Feeding, TheWheelOverAWindowDoesNotZoomTheGame) {
    point(on_button);
    frames();
    send(DeviceHandle::mouse, mouse::wheel, 0, 2);
    frames();
    EXPECT_EQ(wheel, 2);
    EXPECT_EQ(zoomed, 0);

    point(outside);
    frames();
    send(DeviceHandle::mouse, mouse::wheel, 0, 1);
    frames();
    EXPECT_EQ(zoomed, 1);
}

TEST_F(Feeding, ATextFieldTakesTheKeysAndGivesThemBack) {
    const Button back = input.button("back");
    key("s", true);
    frames();
    ASSERT_TRUE(input.last_frame()[back].held());

    click(on_field);
    EXPECT_FALSE(input.last_frame()[back].held());
    key("s", false);
    ImGui::GetIO().AddInputCharactersUTF8("née");
    frames();
    key("backspace", true);
    key("backspace", false);
    key("s", true);
    frames();
    EXPECT_STREQ(text.data(), "né");
    EXPECT_FALSE(input.last_frame()[back].held());

    key("s", false);
    key("enter", true);
    frames();
    key("s", true);
    frames();
    EXPECT_TRUE(input.last_frame()[back].held());
}

TEST_F(Feeding, EveryKeyThatImGuiSharesWithTillerArrivesUnderItsName) {
    const std::vector<std::pair<std::string, ImGuiKey>> names{{"a", ImGuiKey_A},
                                                              {"z", ImGuiKey_Z},
                                                              {"1", ImGuiKey_1},
                                                              {"9", ImGuiKey_9},
                                                              {"0", ImGuiKey_0},
                                                              {"f12", ImGuiKey_F12},
                                                              {"f24", ImGuiKey_F24},
                                                              {"home", ImGuiKey_Home},
                                                              {"page_down", ImGuiKey_PageDown},
                                                              {"left", ImGuiKey_LeftArrow},
                                                              {"up", ImGuiKey_UpArrow},
                                                              {"keypad_9", ImGuiKey_Keypad9},
                                                              {"minus", ImGuiKey_Minus},
                                                              {"left_alt", ImGuiKey_LeftAlt},
                                                              {"right_meta", ImGuiKey_RightSuper}};
    for (const auto& [name, expected] : names) {
        key(name, true);
        frames(1);
        EXPECT_TRUE(ImGui::IsKeyDown(expected)) << name;
        key(name, false);
        frames(1);
        EXPECT_FALSE(ImGui::IsKeyDown(expected)) << name;
    }
}

TEST_F(Feeding, ShortcutsFollowTheLayoutAndSurviveAChangeOfIt) {
    KeyboardLayout azerty;
    std::swap(azerty.characters.at(input.control("key.w").index), azerty.characters.at(input.control("key.z").index));
    change(azerty);
    key("right_ctrl", true);
    key("w", true);
    frames();
    EXPECT_EQ(undos, 1);

    change(KeyboardLayout{});
    key("w", false);
    frames();
    EXPECT_FALSE(ImGui::IsKeyDown(ImGuiKey_Z));
}

TEST_F(Feeding, LosingTheFocusClicksNothingAndLeavesNothingDown) {
    key("left_alt", true);
    point(on_button);
    left(true);
    frames();
    change(Focus{false});
    frames();
    change(Focus{true});
    key("a", true);
    frames();
    EXPECT_EQ(clicks, 0);
    EXPECT_FALSE(ImGui::GetIO().KeyAlt);
    EXPECT_FALSE(ImGui::IsMouseDown(ImGuiMouseButton_Left));

    click(on_button);  // The pointer has not moved since.
    EXPECT_EQ(clicks, 1);
}

TEST_F(Feeding, AFingerClicksUnlessItIsCancelled) {
    change(Touch{7, TouchPhase::down, on_button});
    frames();
    change(Touch{7, TouchPhase::cancel, on_button});
    frames();
    EXPECT_EQ(clicks, 0);

    change(Touch{8, TouchPhase::down, on_button});
    change(Touch{8, TouchPhase::up, on_button});
    frames(6);
    EXPECT_EQ(clicks, 1);
    EXPECT_EQ(shots, 0);

    change(Touch{9, TouchPhase::down, outside});
    frames();
    EXPECT_EQ(shots, 1);
}

TEST_F(Feeding, APadNavigatesWithItsFamilysConfirmButtonAndTheGameDoesNotJump) {
    ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NavEnableGamepad;
    const DeviceHandle xbox = input.connect(input.now(), {.family = PadFamily::xbox});
    const DeviceHandle nintendo = input.connect(input.now(), {.family = PadFamily::nintendo});
    frames();
    const auto tap = [&](DeviceHandle pad, Control button) {
        send(pad, button, 1);
        frames();
        EXPECT_FALSE(input.last_frame()[input.button("jump")].held());
        send(pad, button, 0);
        frames();
    };
    tap(xbox, pad::dpad[Part::down]);
    tap(xbox, pad::dpad[Part::up]);
    tap(xbox, pad::south);
    EXPECT_EQ(clicks, 1);
    tap(nintendo, pad::east);
    EXPECT_EQ(clicks, 2);
}

TEST_F(Feeding, AnUnpluggedPadLetsGoButAnotherHoldsOn) {
    const DeviceHandle first = input.connect(input.now(), {});
    const DeviceHandle second = input.connect(input.now(), {});
    frames();
    send(first, pad::north, 1);
    send(second, pad::north, 1);
    send(first, pad::left_stick, 0, 1);
    send(second, pad::left_stick, 0.2F, 0);
    frames();
    EXPECT_TRUE(ImGui::IsKeyDown(ImGuiKey_GamepadLStickUp));
    EXPECT_FALSE(ImGui::IsKeyDown(ImGuiKey_GamepadLStickRight));

    change(Disconnect{first});
    frames();
    EXPECT_TRUE(ImGui::IsKeyDown(ImGuiKey_GamepadFaceUp));
    EXPECT_FALSE(ImGui::IsKeyDown(ImGuiKey_GamepadLStickUp));
    change(Disconnect{second});
    frames();
    EXPECT_FALSE(ImGui::IsKeyDown(ImGuiKey_GamepadFaceUp));
}

TEST_F(Feeding, ZoomScalesTheWindowAndThePointer) {
    zoom = 2;
    frames();
    EXPECT_EQ(ImGui::GetIO().DisplaySize.x, 400);
    click({210, 100});
    EXPECT_EQ(clicks, 1);
    EXPECT_EQ(shots, 0);
}

TEST_F(Feeding, TheGameGetsTheMouseBackWhenTheFeedGoes) {
    point(on_button);
    frames();
    feed.reset();
    left(true);
    EXPECT_TRUE(input.frame(input.now() + 10ms)[fire].pressed());
}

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
    send(blue, pad::south, 1);
    frames();
    change(Disconnect{blue});
    frames();
    EXPECT_THAT(shown, ContainsRegex("Player 1 +Red\n *Player 2 +waits for its device\n *Player 3 +free"));
}

}  // namespace
}  // namespace tiller
