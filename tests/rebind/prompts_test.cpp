#include <cstdio>
#include <fstream>
#include <random>
#include <tuple>

#include "rebind/game.hpp"
#include "support/allocations.hpp"
#include "tiller/dictionary_file.hpp"

namespace tiller::test::prompts_test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// Each run of glyphs as its ids in angle brackets.
std::string drawn(const std::vector<Prompt>& runs) {
    std::string all;
    for (const Prompt& run : runs) {
        if (run.glyphs.empty()) all += run.text;
        for (const Glyph& glyph : run.glyphs) all += '<' + glyph.id + '>';
    }
    return all;
}

TEST(Prompts, SayWhetherToTapOrHold) {
    const Game game;
    const Prompt& use = game.controls.prompt(game.input.button("use"));
    EXPECT_TRUE(use.on == On::hold);
    EXPECT_EQ(use.how, "Hold");
    const Prompt& jump = game.controls.prompt(game.input.button("jump"));
    EXPECT_TRUE(jump.on == On::press);
    EXPECT_EQ(jump.how, "");
}

TEST(Prompts, StandInASentence) {
    Game game;
    PlayerControls& controls = game.controls;
    Names parts;
    const auto draw_text = [&](const std::string& text) { parts.push_back(text); };
    const auto draw_glyphs = [&](const Prompt& run) { parts.push_back(run.glyphs.at(0).id); };
    for (const tiller::Prompt& run : controls.prompt_runs("Press {jump} to climb")) {
        if (run.glyphs.empty()) {
            draw_text(run.text);
        } else {
            draw_glyphs(run);
        }
    }
    EXPECT_THAT(parts, ElementsAre("Press ", "key.space", " to climb"));

    EXPECT_EQ(drawn(controls.prompt_runs("{move.up}{lean.negative} {key.enter} {ping}")),
              "<char.w><char.q> <key.enter> [not bound]");
    EXPECT_EQ(drawn(controls.prompt_runs("{{jump} {nothing} {} { {jump}")), "{jump} {nothing} {} { <key.space>");
    EXPECT_EQ(controls.prompt_runs("Hold {use}").at(1).text, "F");
    EXPECT_TRUE(controls.prompt_runs("Hold {use}").at(1).on == On::hold);

    Dictionary german;
    german.set("hint.climb", "Mit {jump} und {move.up} klettern");
    controls.set_dictionary(german);
    game.plug("pad1", {.family = PadFamily::xbox});
    game.wait().press("pad1.north");
    EXPECT_EQ(drawn(controls.prompt_runs("hint.climb")), "Mit <pad.xbox.south> und <pad.xbox.left_stick.up> klettern");
    EXPECT_OK(controls.bind({"jump"}, "pad.north"));
    EXPECT_THAT(drawn(controls.prompt_runs("hint.climb")), HasSubstr("<pad.xbox.north>"));
}

TEST(Prompts, NameEachFamilysOwnButtons) {
    using enum PadFamily;
    for (const auto& [family, control, text, id] : {
             std::tuple{ps5, "pad.back", "Create", "pad.ps5.back"},
             {ps5, "pad.confirm", "Cross", "pad.playstation.south"},
             {ps3, "pad.start", "Start", "pad.ps3.start"},
             {playstation, "pad.back", "Share", "pad.playstation.back"},
             {steam, "pad.confirm", "A", "pad.xbox.south"},
             {steam_deck, "pad.left_trigger", "L2", "pad.steam_deck.left_trigger"},
             {gamecube, "pad.confirm", "A", "pad.gamecube.south"},
             {gamecube, "pad.cancel", "B", "pad.gamecube.west"},
             {gamecube, "pad.right_stick.up", "C-Stick up", "pad.gamecube.right_stick.up"},
             {joycon_left, "pad.confirm", "Right button", "pad.joycon_left.east"},
             {joycon_right, "pad.left_shoulder", "SL", "pad.joycon_right.left_shoulder"},
         }) {
        Game game{"actions.jump = 'button'\nbindings.play.jump = 'pad.south'"};
        game.plug("pad1", {.family = family}).at(10);
        const Glyph glyph = game.controls.prompt_for_control(control).glyphs.at(0);
        EXPECT_EQ(glyph.text, text);
        EXPECT_EQ(glyph.id, id);
        EXPECT_EQ(glyph.family, family);
        EXPECT_EQ(std::ranges::count(all_glyphs(), id, &Glyph::id), 1);
    }
}

TEST(Prompts, ArePinnedByTheGameAndThenByThePlayer) {
    std::string saved;
    Game game{shooter, store_in(saved)};
    game.plug("pad1", {.family = PadFamily::nintendo});
    game.wait().press("key.m");
    EXPECT_EQ(game.prompt("jump"), "Space");
    game.controls.pin_glyphs(Glyphs::ps5);
    EXPECT_EQ(game.prompt("jump"), "Cross");
    EXPECT_EQ(game.prompt("accept"), "Circle") << "the pad in hand still confirms with its right button";

    EXPECT_OK(game.controls.set_settings({.pad = {.glyphs = Glyphs::keyboard}}));
    EXPECT_EQ(game.press("pad1.north").prompt("jump"), "Space");
    EXPECT_OK(game.controls.apply());
    EXPECT_THAT(saved, HasSubstr("glyphs = \"keyboard\""));
}

TEST(Prompts, FollowTheDeviceInUseItsFamilyAndRebinding) {
    Game game;
    EXPECT_EQ(game.prompt("move"), "W A S D");
    EXPECT_EQ(game.prompt("save"), "Ctrl + S");
    EXPECT_EQ(game.prompt("ping"), "");

    game.plug("pad1", {.family = PadFamily::xbox}).plug("pad2", {.family = PadFamily::playstation});
    game.plug("pad3", {.family = PadFamily::nintendo}).at(10);
    for (const auto& [pad, text, id] : {std::tuple{"pad1", "A", "pad.xbox.south"},
                                        {"pad2", "Cross", "pad.playstation.south"},
                                        {"pad3", "B", "pad.nintendo.south"}}) {
        game.press(std::string{pad} + ".north");
        EXPECT_EQ(game.prompt("jump"), text);
        EXPECT_EQ(game.controls.prompt(game.input.button("jump")).glyphs.at(0).id, id);
    }
    EXPECT_OK(game.controls.bind({"jump"}, "pad.left_trigger + pad.dpad.up"));
    EXPECT_EQ(game.prompt("jump"), "ZL + D-pad up");
    EXPECT_EQ(game.press("key.m").prompt("jump"), "Space");
    EXPECT_EQ(game.controls.prompt_for_control("joy[Pedals].axis2.negative").text, "Axis 3 -");
}

TEST(Prompts, ConfirmFollowsTheFamilyAndThePlayersChoice) {
    Game game;
    game.plug("pad1", {.family = PadFamily::nintendo}).push("menu").at(10);
    EXPECT_TRUE(game.fires("pad1.east", "accept"));
    EXPECT_EQ(game.prompt("accept"), "A");
    EXPECT_OK(game.controls.set_settings({.pad = {.confirm = ConfirmButton::south}}));
    EXPECT_TRUE(game.fires("pad1.south", "accept"));
    EXPECT_EQ(game.prompt("accept"), "B");
    EXPECT_EQ(game.prompt("back"), "A");
}

TEST(Prompts, FollowTheLayout) {
    Game game;
    EXPECT_EQ(game.prompt("move"), "W A S D");
    KeyboardLayout azerty;
    for (const auto& [key, types] : {std::pair{"key.w", U'z'},
                                     {"key.z", U'w'},
                                     {"key.a", U'q'},
                                     {"key.q", U'a'},
                                     {"key.2", U'é'},
                                     {"key.apostrophe", U'ù'}}) {
        azerty.characters[game.input.control(key).index] = types;
    }
    azerty.primary_is_meta = true;
    game.change(azerty);
    EXPECT_EQ(game.wait().prompt("move"), "Z Q S D");
    EXPECT_EQ(game.prompt("save"), "Cmd + S");
    EXPECT_EQ(game.controls.prompt_for_control("char.z").glyphs.at(0).control, game.input.control("key.w"));
    EXPECT_EQ(game.controls.prompt_for_control("key.2 + key.apostrophe").text, "2 + Ù");
}

TEST(Prompts, AllocateNothingFromFrameToFrame) {
    Game game;
    const Button jump = game.input.button("jump");
    EXPECT_EQ(game.controls.prompt(jump).text, "Space");
    EXPECT_EQ(game.controls.prompt_runs("Press {jump} to climb the ladder").size(), 3U);
    const std::size_t before = allocations();
    for (int frame = 1; frame < 10; ++frame) {
        game.input.frame(ms(frame));
        EXPECT_EQ(game.controls.prompt(jump).glyphs.size(), 1U);
        EXPECT_EQ(game.controls.prompt_runs("Press {jump} to climb the ladder").size(), 3U);
    }
    EXPECT_EQ(allocations(), before);
}

TEST(Words, AreReadFromAFileAsAnEditorSavesIt) {
    const std::string path = ::testing::TempDir() + "tiller words " + std::to_string(std::random_device{}());
    std::ofstream{path, std::ios::binary} << "\xEF\xBB\xBF[action]\r\njump = 'Springen'\r\nfire = 'Feuer'";
    EXPECT_EQ(load_dictionary(path)->text("action.fire"), "Feuer");
    std::ofstream{path} << "\naction.jump = 3";
    EXPECT_EQ(to_string(load_dictionary(path).errors()), path + ":2:15: action.jump must be text in quotes\n");
    std::remove(path.c_str());
}

TEST(Words, ComeFromTheGamesDictionary) {
    Game game;
    EXPECT_EQ(game.controls.label({"move", Side::left}), "Move left");
    EXPECT_EQ(game.prompt("jump"), "Space");
    game.controls.set_dictionary(parse_dictionary(R"(
        "Quick save" = "Schnellspeichern"
        key.space = "Leertaste"
        "action.move" = "Gehen"
        "action.move.up" = "Vorwärts"
        [side]
        left = "Nach links: {0}")")
                                     .value());
    EXPECT_EQ(game.prompt("jump"), "Leertaste");
    EXPECT_EQ(game.controls.label({"save"}), "Schnellspeichern");
    EXPECT_EQ(game.controls.label({"move", Side::up}), "Vorwärts");
    EXPECT_EQ(game.controls.label({"move", Side::left}), "Nach links: Gehen");
    EXPECT_THAT(to_string(parse_dictionary("\nkey.space = 1", "de.toml").errors()), HasSubstr("de.toml:2:"));
}

TEST(Words, AValueIsNeverReadAsAPattern) {
    EXPECT_EQ(Dictionary{}.text("bindings.part", {"{1}%s", "{0}"}), "{1}%s: {0}");
    EXPECT_EQ(Dictionary{}.text("{ {9} {"), "{ {9} {");
}

}  // namespace
}  // namespace tiller::test::prompts_test
