// The draw list, its triangles, glyphs and touch controls.

#include <array>
#include <cmath>

#include "support/allocations.hpp"
#include "tiller/ui/glyphs.hpp"
#include "tiller/ui/mesh.hpp"
#include "tiller/ui/touch_controls.hpp"
#include "ui/desk.hpp"

namespace tiller::test::drawing_test {
namespace {

using ::testing::IsEmpty;

/// The area of its triangles, each by its mean opacity. Where they overlap, it counts twice.
float ink_of(const ui::Mesh& mesh) {
    float ink = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](std::size_t n) {
            return mesh.vertices.at(static_cast<std::size_t>(mesh.indices[i + n]));
        };
        const Vec2 a = corner(1).position - corner(0).position;
        const Vec2 b = corner(2).position - corner(0).position;
        const int alpha = corner(0).color.a + corner(1).color.a + corner(2).color.a;
        ink += std::fabs((a.x * b.y) - (a.y * b.x)) / 2 * static_cast<float>(alpha) / (3 * 255);
    }
    return ink;
}

TEST(Mesh, CoversAConcaveShapeOnceAndALineByItsThickness) {
    constexpr auto letter_u =
        std::to_array<Vec2>({{0, 0}, {10, 0}, {10, 30}, {20, 30}, {20, 0}, {30, 0}, {30, 40}, {0, 40}});
    ui::Mesh mesh;
    mesh.add(ui::Fill{letter_u, {}});
    EXPECT_NEAR(ink_of(mesh), 900, 2);
    for (const float thickness : {3.0F, 0.5F}) {
        mesh.clear();
        mesh.add(ui::Stroke{letter_u, {}, thickness, true});
        EXPECT_NEAR(ink_of(mesh), 200 * thickness, 2);
    }
}

TEST(DrawList, KeepsItsOwnCopiesWhileItGrows) {
    const FixedFont font;
    ui::DrawList list{font};
    for (int i = 0; i < 500; ++i) list.add(ui::Text{"line " + std::to_string(i)});
    for (std::size_t i = 0; i < 500; ++i)
        ASSERT_EQ(std::get<ui::Text>(list.commands()[i]).text, "line " + std::to_string(i));
}

TEST(Glyphs, EachOfEveryFamilyStaysInItsBoxAndKeepsItsLetters) {
    const FixedFont font;
    ui::DrawList list{font};
    for (const Glyph& glyph : all_glyphs()) {
        list.clear();
        const Prompt prompt{glyph.text, {glyph}};
        const float width = ui::draw_glyphs(list, {100, 100}, 40, prompt);
        EXPECT_EQ(width, ui::glyphs_width(font, 40, prompt));
        EXPECT_THAT(list.commands(), ::testing::Not(IsEmpty())) << glyph.id;
        const ui::Rect box = ui::Rect{100, 100, width, 40}.inset(-3, -3);
        for (const ui::DrawCommand& command : list.commands()) {
            if (const auto* text = std::get_if<ui::Text>(&command)) {
                EXPECT_FALSE(text->continues || text->text.ends_with("...")) << glyph.id;
            } else if (const auto* fill = std::get_if<ui::Fill>(&command)) {
                EXPECT_TRUE(std::ranges::all_of(fill->points, [&](Vec2 point) { return box.contains(point); }))
                    << glyph.id;
            }
        }
    }
}

class Hud : public ::testing::Test {
protected:
    Hud() {
        desk.draw_game = [this] { draw(); };
    }

    void draw() {
        ui::draw_touch_controls(desk.list, desk.controls);
        ui::draw_text(desk.list, {10, 10}, 20, desk.controls.prompt_runs("Press {jump} to climb"));
    }

    [[nodiscard]] std::optional<Vec2> picture(std::string_view id) const {
        for (const ui::DrawCommand& command : desk.list.commands()) {
            if (const auto* image = std::get_if<ui::Image>(&command); image != nullptr && image->id == id)
                return image->rect.centre();
        }
        return {};
    }

    Desk desk{{}, {800, 400}, R"(
start = ["play"]
[touch]
move = { type = "floating_stick", at = [0.25, 0.5], radius = 0.1 }
leap_high = { type = "button", at = [0.9, 0.8] }
[actions]
move = "vector"
jump = "button"
[bindings.play]
move = "touch.move"
jump = ["key.space", "touch.leap_high"]
[contexts.menu]
blocks = "all"
)"};
};

TEST_F(Hud, TextRunsOnRoundItsGlyphs) {
    EXPECT_EQ(desk.frames().page(), "Press \nSpace\n to climb\n");
    EXPECT_LT(desk.texts[0].rect.right(), desk.texts[1].rect.x);
    EXPECT_LT(desk.texts[1].rect.right(), desk.texts[2].rect.x);
}

TEST_F(Hud, TouchControlsShowOnceTouchedAndFollowTheFinger) {
    desk.font.pictures = {"touch.move", "touch.move.knob"};
    desk.frames();
    EXPECT_FALSE(picture("touch.move"));
    desk.touch(TouchPhase::down, {100, 100}).touch(TouchPhase::move, {300, 100});
    EXPECT_EQ(picture("touch.move"), (Vec2{100, 100}));
    EXPECT_EQ(picture("touch.move.knob"), (Vec2{140, 100}));
    EXPECT_TRUE(is_near(desk.place_of("Leap high"), {720, 320}, 2));
    desk.touch(TouchPhase::up, {300, 100});
    EXPECT_EQ(picture("touch.move.knob"), (Vec2{200, 200}));

    desk.push("menu");
    desk.frames();
    EXPECT_FALSE(picture("touch.move")) << "no binding reaches it";
}

TEST_F(Hud, NothingAllocatesOnceTheListHasGrown) {
    desk.touch(TouchPhase::down, {720, 320}).frames();
    const std::size_t before = allocations();
    desk.list.clear();
    draw();
    desk.screen.draw(desk.list);
    desk.help.draw(desk.list);
    EXPECT_EQ(allocations(), before);
    EXPECT_GT(desk.list.commands().size(), 5U);
}

}  // namespace
}  // namespace tiller::test::drawing_test
