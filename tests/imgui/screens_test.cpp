// The controls screen, the help and forms, as ImGui shows them.

#include "imgui/fixture.hpp"
#include "tiller/imgui/controls_screen.hpp"
#include "tiller/imgui/form.hpp"
#include "tiller/imgui/glyphs.hpp"
#include "tiller/imgui/help_overlay.hpp"
#include "tiller/settings_file.hpp"

namespace tiller::test::screens_test {
namespace {

class Painting : public Ui {
protected:
    void draw() override { draw_game(); }

    void hit(const std::string& name) {
        for (const bool down : {true, false}) {
            key(name, down);
            frames(2);
        }
    }

    void click(Vec2 at) {
        point(at);
        left(true);
        left(false);
        frames();
    }

    [[nodiscard]] static bool draws(ImU32 color) {
        return std::ranges::any_of(ImGui::GetDrawData()->CmdLists, [&](const ImDrawList* list) {
            return std::ranges::count(list->VtxBuffer, color, &ImDrawVert::col) != 0;
        });
    }

    std::function<void()> draw_game;
};

TEST_F(Painting, AWholeIntegration) {
    const std::string path = ::testing::TempDir() + "tiller-no-such-folder/settings.toml";
    const Button pause = input.button("back");
    const Button jump = input.button("save");

    tiller::PlayerControls controls{input, tiller::settings_file(path)};
    tiller::imgui::ControlsScreen screen{controls};
    tiller::imgui::HelpOverlay help{controls};
    draw_game = [&] {
        const Step& frame = input.last_frame();
        if (frame[pause].pressed()) screen.open();
        screen.draw();
        help.draw();

        const tiller::Prompt& prompt = controls.prompt(jump);
        ImGui::Text("Press %s to jump", prompt.text.c_str());
        tiller::imgui::glyphs(prompt);
        EXPECT_GT(ImGui::GetItemRectSize().x, ImGui::GetItemRectSize().y) << "a chord is wide";
    };
    const ImU32 backdrop = imgui::Theme{}.backdrop;
    hit("s");
    EXPECT_TRUE(screen.is_open() && draws(backdrop));
    hit("escape");
    EXPECT_FALSE(screen.is_open() || draws(backdrop));

    for (const char* name : {"s", "enter", "i"}) hit(name);
    EXPECT_TRUE(controls.changed());
    screen.close();
    EXPECT_FALSE(controls.changed());
    hit("f2");
    EXPECT_EQ(help.page(), imgui::HelpPage::keyboard);
    EXPECT_TRUE(draws(imgui::Theme{}.faint_text));
}

TEST_F(Painting, TheScreenFollowsThePointerWhenZoomedAndShieldsTheWindowsBeneath) {
    PlayerControls controls{input};
    imgui::ControlsScreen screen{controls};
    bool clicked = false;
    zoom = 2;
    draw_game = [&] {
        ImGui::SetNextWindowPos({0, 0});
        ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
        ImGui::Begin("game", nullptr, ImGuiWindowFlags_NoDecoration);
        clicked |= ImGui::Button("all", ImGui::GetContentRegionAvail());
        ImGui::End();
        screen.draw();
    };
    screen.open();
    frames();
    click({400, 865});  // Cancel, in the middle of the foot.
    EXPECT_FALSE(screen.is_open());
    EXPECT_FALSE(clicked);
}

TEST_F(Painting, AGamesPictureTakesAGlyphsPlace) {
    const PlayerControls controls{input};
    const imgui::Pictures pictures{{"key.space", {ImTextureID{77}, 3}}};
    draw_game = [&] {
        ImDrawList& list = *ImGui::GetForegroundDrawList();
        EXPECT_EQ(imgui::draw_glyphs(list, {}, 10, controls.prompt_for_control("key.space"), {.pictures = &pictures}),
                  30);
        EXPECT_TRUE(std::ranges::any_of(
            list.CmdBuffer, [](const ImDrawCmd& one) { return one.TexRef._TexID == 77 && one.ElemCount == 6; }));
    };
    frames(1);
}

struct Camera {
    float fov = 70;
    std::vector<int> marks{1};
    std::string name = "%s";
};

Type describe(Of<Camera> /*type*/) {
    static constexpr std::array fields{
        field<&Camera::fov>("fov", "The field of view.", {.min = 40, .max = 120, .unit = "degrees"}),
        field<&Camera::marks>("marks", "Bookmarks."),
        field<&Camera::name>("name", "What it is called."),
    };
    return record<Camera>("camera", fields);
}

TEST_F(Painting, AFormEditsAGamesOwnStructWithinItsRanges) {
    Camera camera;
    int changes = 0;
    draw_game = [&] {
        ImGui::SetNextWindowPos({0, 0});
        ImGui::SetNextWindowSize({400, 300});
        ImGui::Begin("camera", nullptr, ImGuiWindowFlags_NoTitleBar);
        changes += imgui::form(camera) ? 1 : 0;
        ImGui::End();
    };
    point({300, 15});
    frames();
    EXPECT_EQ(changes, 0);
    left(true);
    frames();
    point({790, 15});
    frames();
    left(false);
    frames();
    EXPECT_EQ(camera.fov, 120);

    click({380, 62});
    for (const char letter : std::string_view{" and a name too long for a short string"})
        input.push_text(static_cast<char32_t>(letter));
    frames();
    EXPECT_EQ(camera.name, "%s and a name too long for a short string");
}

}  // namespace
}  // namespace tiller::test::screens_test
