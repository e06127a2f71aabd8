// What ImGui gets from the feed, and what is left to the game.

#include <array>

#include "fixture.hpp"

namespace tiller::test::feed_test {
namespace {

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

TEST_F(Feeding, TextInputIsOnOnlyInAFieldAndKeepsItsOrderAmongTheKeys) {
    frames();
    EXPECT_FALSE(input.wants_text().value().on);
    click(on_field);
    EXPECT_TRUE(input.wants_text().value().on);
    input.push_text(U'a');
    input.push_text(U'b');
    key("backspace", true);
    key("backspace", false);
    input.push_text(U'é');
    frames(8);
    EXPECT_STREQ(text.data(), "aé");
    click({700, 700});
    EXPECT_FALSE(input.wants_text().value().on);
}

TEST_F(Feeding, TextThatTheGameAlsoHandsOverIsTypedOnce) {
    click(on_field);
    ImGui::GetIO().AddInputCharactersUTF8("a");
    input.push_text(U'a');
    frames();
    ImGui::GetIO().AddInputCharactersUTF8("b");
    frames();
    EXPECT_STREQ(text.data(), "ab");
}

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

}  // namespace
}  // namespace tiller::test::feed_test
