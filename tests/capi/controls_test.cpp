#include <algorithm>

#include "c_game.hpp"

namespace tiller::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

struct CControls : CGame {
    TillerControls load() {
        const TillerControlsDef def{.load = [](void* game) { return static_cast<CControls*>(game)->stored(); },
                                    .save =
                                        [](const char* text, void* game) {
                                            auto& self = *static_cast<CControls*>(game);
                                            if (self.can_save) self.saved = text;
                                            return self.can_save;
                                        },
                                    .user = this};
        return tiller_controls_create(input, &def);
    }
    [[nodiscard]] const char* stored() const { return saved.empty() ? nullptr : saved.c_str(); }

    std::string saved;
    bool can_save = true;
    TillerControls controls = load();
    const TillerSlot jump{.action = "jump"};
};

TEST_F(CControls, AChangeActsAtOnceAndIsSavedOrTakenBack) {
    EXPECT_TRUE(tiller_controls_bind(controls, &jump, "key.j", TILLER_RESOLVE_REPLACE));
    EXPECT_TRUE(fires("key.j", "jump"));
    EXPECT_TRUE(tiller_controls_changed(controls));
    tiller_controls_cancel(controls);
    EXPECT_TRUE(fires("key.space", "jump"));

    tiller_controls_bind(controls, &jump, "key.c", TILLER_RESOLVE_SWAP);
    can_save = false;
    EXPECT_FALSE(tiller_controls_apply(controls));
    expect_error(TILLER_ERROR_DATA, "`save` failed");
    EXPECT_THAT(tiller_controls_problems(controls), HasSubstr("`save` failed"));
    can_save = true;
    EXPECT_TRUE(tiller_controls_apply(controls));
    EXPECT_THAT(saved, HasSubstr("key.space"));

    tiller_controls_reset_all(controls);
    EXPECT_TRUE(fires("key.space", "jump"));
    tiller_controls_destroy(controls);
    EXPECT_STREQ(tiller_controls_slot_info(load(), &jump).control, "key.c");
}

TEST_F(CControls, ARefusalHasWordsForThePlayer) {
    const TillerSlot pause{.action = "pause", .device = "keyboard"};
    EXPECT_FALSE(tiller_controls_unbind(controls, &pause));
    EXPECT_THAT(tiller_last_error().for_player, HasSubstr("Pause"));
    expect_error(TILLER_ERROR_REFUSED, "pause");
    const TillerSlot photo{.action = "photo"};
    EXPECT_FALSE(tiller_controls_capture(controls, &photo, 0));
    expect_error(TILLER_ERROR_REFUSED, "locked");
}

TEST_F(CControls, ACaptureWaitsAtAConflict) {
    tiller_controls_capture(controls, &jump, 0);
    const TillerCaptureInfo capture = tiller_controls_capture_info(controls);
    EXPECT_STREQ(capture.hint, "Press a key or a mouse button for");
    EXPECT_STREQ(capture.slot.action, "jump");
    EXPECT_EQ(capture.time_left, 5);
    tap("key.w");
    EXPECT_FALSE(tiller_controls_is_capturing(controls));

    const TillerConflict conflict = tiller_controls_conflict(controls);
    ASSERT_TRUE(conflict.found && conflict.can_swap);
    EXPECT_STREQ(tiller_controls_slot_info(controls, &items_of(conflict.others).at(0)).label, "Move up");
    tiller_controls_resolve(controls, TILLER_RESOLVE_KEEP_BOTH);
    EXPECT_TRUE(fires("key.w", "jump"));
    const TillerSlot up{.action = "move", .side = TILLER_SIDE_UP};
    EXPECT_STREQ(tiller_controls_slot_info(controls, &up).control, "key.w");
}

TEST_F(CControls, AMenuCanBeMadeOfSlots) {
    std::vector<std::string> rows;
    for (const TillerSlot slot : items_of(tiller_controls_slots(controls, "keyboard"))) {
        const TillerSlotInfo info = tiller_controls_slot_info(controls, &slot);
        rows.push_back(std::string{info.label} + ": " + info.prompt.text + (info.locked ? " (locked)" : ""));
    }
    EXPECT_THAT(rows, testing::IsSupersetOf({"Jump: Space", "Move left: A", "Photo: F12 (locked)"}));

    const TillerSlot move{.action = "move"};
    EXPECT_FALSE(tiller_controls_fits(controls, &move, "key.j"));
    EXPECT_TRUE(tiller_controls_fits(controls, &jump, "key.j"));
    EXPECT_FALSE(tiller_controls_find_conflict(controls, &jump, "key.j").found);
    const TillerConflict with_pause = tiller_controls_find_conflict(controls, &jump, "key.p");
    EXPECT_TRUE(with_pause.found && !with_pause.can_replace);
    EXPECT_STRNE(with_pause.why, "");

    tiller_controls_unbind(controls, &jump);
    EXPECT_TRUE(tiller_controls_slot_info(controls, &jump).customised);
    tiller_controls_reset(controls, &jump);
    EXPECT_EQ(tiller_controls_slot_info(controls, &jump).control_count, 1);
}

TEST_F(CControls, PromptsFollowTheDeviceAndTheLanguage) {
    tiller_controls_load_dictionary(controls, nullptr, "\"key.space\" = \"Espace\"");
    const std::vector runs = items_of(tiller_controls_prompt_runs(controls, "Press {jump}"));
    ASSERT_EQ(runs.size(), 2U);
    EXPECT_STREQ(runs[1].text, "Espace");

    const TillerDeviceDef def{.family = TILLER_PAD_XBOX};
    const TillerDevice pad = tiller_pump_connect(pump, &def);
    frame();
    tap("pad.south", pad);
    const TillerPrompt prompt = tiller_controls_prompt(controls, action("jump"));
    ASSERT_EQ(prompt.glyph_count, 1);
    EXPECT_STREQ(prompt.glyphs[0].id, "pad.xbox.south");
}

TEST_F(CControls, PresetsAreUsedCopiedRenamedAndDeleted) {
    tiller_controls_use_preset(controls, "lefty");
    EXPECT_TRUE(fires("key.enter", "jump"));
    tiller_controls_copy_preset(controls, "Mine");
    tiller_controls_rename_preset(controls, "Mine", "Zoë's");
    const TillerPreset last = items_of(tiller_controls_presets(controls)).at(2);
    EXPECT_STREQ(last.name, "Zoë's");
    EXPECT_TRUE(last.owned && last.in_use);
    tiller_controls_delete_preset(controls, last.name);
    EXPECT_EQ(tiller_controls_presets(controls).count, 2);
}

TEST_F(CControls, TuningOneOptionLeavesTheOthers) {
    tiller_controls_tune(controls, "look", "keyboard", "sensitivity", 2);
    tiller_controls_tune(controls, "look", "keyboard", "invert_y", 1);
    push("mouse.motion", 0, 3);
    EXPECT_EQ(tiller_step_motion(frame(), action("look")).y, -3);

    const std::vector all = items_of(tiller_controls_tunings(controls));
    const auto found = std::ranges::find_if(all, [](const TillerTuning& it) {
        return it.action == std::string{"look"} && it.option == std::string{"sensitivity"};
    });
    ASSERT_NE(found, all.end());
    EXPECT_EQ(std::tuple(found->value, found->min, found->max, found->is_switch),
              std::tuple(2.0F, 0.05F, 20.0F, false));

    EXPECT_FALSE(tiller_controls_tune(controls, "look", "keyboard", "speed", 2));
    expect_error(TILLER_ERROR_NAME, "it has sensitivity");
    EXPECT_FALSE(tiller_controls_tune(controls, "look", "keyboard", "sensitivity", 1000));
    expect_error(TILLER_ERROR_REFUSED, "20");
}

TEST_F(CControls, SettingsPassAsTextAndOutliveAReload) {
    tiller_controls_set_rumble_strength(controls, 0.25F);
    tiller_controls_set_confirm(controls, TILLER_CONFIRM_EAST);
    const std::string text = tiller_controls_settings(controls);
    tiller_controls_reset_all(controls);
    EXPECT_EQ(tiller_controls_confirm(controls), TILLER_CONFIRM_AS_PROFILE);
    tiller_controls_set_settings(controls, text.c_str());

    std::string profile = "format = 1\n" + c_profile;
    profile.replace(profile.find("key.space"), 9, "key.tab");
    EXPECT_TRUE(tiller_controls_reload(controls, nullptr, profile.c_str()));
    EXPECT_TRUE(fires("key.tab", "jump"));
    EXPECT_EQ(tiller_controls_confirm(controls), TILLER_CONFIRM_EAST);
    EXPECT_EQ(tiller_controls_rumble_strength(controls), 0.25F);
}

TEST_F(CControls, TheScreenDrawsInTheGamesColorsAndSaves) {
    const TillerScreenDef def{.theme = {.backdrop = {1, 2, 3, 255}}};
    const TillerScreen screen = tiller_screen_create(controls, &def);
    const TillerDrawList list = make_c_list();
    const auto press = [&](const char* key) {
        tap(key);
        tiller_draw_list_clear(list);
        tiller_screen_draw(screen, list, nullptr);
        return tiller_screen_event(screen);
    };
    tiller_screen_open(screen);
    press("key.f9");
    EXPECT_EQ(press("key.f9"), TILLER_SCREEN_NONE);
    EXPECT_THAT(tiller_screen_focused_text(screen), HasSubstr("Jump"));

    std::vector<std::string> texts;
    std::vector<int> blues;
    for (int index = 0; index < tiller_draw_list_count(list); ++index) {
        const TillerDrawCommand command = tiller_draw_list_command(list, index);
        if (command.type == TILLER_DRAW_TEXT) texts.emplace_back(command.text);
        if (command.type == TILLER_DRAW_FILL)
            blues.push_back(tiller_draw_list_mesh(list, index, 1).vertices[0].color.b);
    }
    EXPECT_THAT(texts, Contains("Move up"));
    EXPECT_THAT(blues, Contains(3));

    for (const char* key : {"key.enter", "key.j", "key.escape"}) press(key);
    EXPECT_EQ(press("key.enter"), TILLER_SCREEN_APPLIED);
    EXPECT_FALSE(tiller_screen_is_open(screen));
    EXPECT_THAT(saved, HasSubstr("key.j"));
    tiller_draw_list_destroy(list);
}

TEST_F(CControls, AListGivesBackWhatTheGameAdded) {
    const TillerDrawList list = make_c_list();
    const std::vector<TillerVec2> points{{0, 0}, {9, 0}, {9, 9}};
    for (int type = TILLER_DRAW_FILL; type <= TILLER_DRAW_UNCLIP; ++type) {
        const TillerDrawCommand command{
            static_cast<TillerDrawType>(type), {1, 2, 3, 128}, points.data(), 3, 2, true, {1, 2, 3, 4}, "word"};
        tiller_draw_list_add(list, &command);
        EXPECT_EQ(tiller_draw_list_command(list, type).type, type);
    }
    const TillerDrawCommand stroke = tiller_draw_list_command(list, TILLER_DRAW_STROKE);
    EXPECT_EQ(std::tuple(stroke.points[2].y, stroke.point_count, stroke.thickness, stroke.closed),
              std::tuple(9.0F, 3, 2.0F, true));
    const TillerDrawCommand image = tiller_draw_list_command(list, TILLER_DRAW_IMAGE);
    EXPECT_EQ(std::tuple(std::string{image.text}, image.rect.height, +image.color.a), std::tuple("word", 4.0F, 128));
    EXPECT_EQ(tiller_draw_list_mesh(list, TILLER_DRAW_TEXT, 1).index_count, 0);
    expect_error(TILLER_ERROR_ARGUMENT, "only a fill or a stroke");
    tiller_draw_list_destroy(list);
}

}  // namespace
}  // namespace tiller::test
