// Every page at every size, and the screen under a finger.

#include <cctype>
#include <set>

#include "ui/desk.hpp"

namespace tiller::test::layout_test {
namespace {

using ::testing::ElementsAre;
using ui::Rect;

bool overlap(Rect a, Rect b) {
    constexpr float slack = 1.5F;
    return a.x + slack < b.right() && b.x + slack < a.right() && a.y + slack < b.bottom() && b.y + slack < a.bottom();
}

void expect_valid_layout(const Desk& desk, const std::string& page) {
    const Rect window{0, 0, desk.input.window_size().x, desk.input.window_size().y};
    for (const Readable& text : desk.texts) {
        EXPECT_FALSE(text.whole.ends_with("...")) << page << ": '" << text.whole << "' is cut short";
        EXPECT_TRUE(window.contains({text.rect.x, text.rect.y}) &&
                    window.contains({text.rect.right(), text.rect.bottom()}))
            << page << ": '" << text.whole << "' is off the screen";
        for (const Readable* other = &text + 1; other != desk.texts.data() + desk.texts.size(); ++other) {
            EXPECT_FALSE(overlap(text.rect, other->rect))
                << page << ": '" << text.whole << "' and '" << other->whole << "'";
        }
    }
}

/// Whether it has four letters in a row outside brackets.
bool has_english(std::string_view text) {
    int depth = 0;
    int letters = 0;
    for (const char letter : text) {
        depth += letter == '[' ? 1 : letter == ']' ? -1 : 0;
        letters = depth == 0 && std::isalpha(static_cast<unsigned char>(letter)) != 0 ? letters + 1 : 0;
        if (letters == 4) return true;
    }
    return false;
}

TEST(EveryPage, HoldsInAMadeUpLanguageThatMissesNoWord) {
    Desk desk{{}, handheld, toured_game()};
    desk.controls.set_dictionary(made_up_language(desk.input.profile()));
    std::set<std::string> pages;
    tour(desk, [&](const std::string& page) {
        expect_valid_layout(desk, page);
        EXPECT_TRUE(pages.insert(desk.page()).second) << page << " was not reached";
        for (const Readable& text : desk.texts) {
            EXPECT_TRUE(!has_english(text.whole) || text.whole == desk.controls.pad()->name)
                << page << ": " << text.whole;
        }
    });
}

TEST(EveryPage, CanBeReadOnAHandheldAndFromASofa) {
    // Lines of 16 pixels have letters of Valve's 9 at least; 23 at 1080p are the same share of the width.
    for (const auto& [size, smallest] : {std::pair{handheld, 16.0F}, {Vec2{1920, 1080}, 23.0F}}) {
        Desk desk{{}, size, toured_game()};
        tour(desk, [&, least = smallest](const std::string& page) {
            expect_valid_layout(desk, page);
            if (page.starts_with("help")) return;
            for (const Readable& text : desk.texts)
                EXPECT_TRUE(text.size >= least || text.whole.size() == 1)
                    << page << ": " << text.whole << " " << text.size;
        });
    }
}

TEST(EveryPage, HoldsOnAPhone) {
    for (const Vec2 size : {upright_phone, sideways_phone}) {
        Desk desk{{}, size, toured_game()};
        tour(desk, [&](const std::string& page) {
            if (!page.starts_with("help")) expect_valid_layout(desk, page);
        });
    }
}

class OnAPhone : public ::testing::Test {
protected:
    OnAPhone() { desk.touch(TouchPhase::down, {}).touch(TouchPhase::up, {}).open(); }

    void swipe(Vec2 from, Vec2 way) {
        desk.touch(TouchPhase::down, from);
        for (int step = 1; step <= 5; ++step)
            desk.touch(TouchPhase::move, from + (way * (static_cast<float>(step) / 5)));
        desk.touch(TouchPhase::up, from + way).frames(1);
    }

    std::string saved;
    Desk desk{store_in(saved), upright_phone};
};

TEST_F(OnAPhone, AFingerTunesAndApplies) {
    ASSERT_TRUE(desk.shows("Tuning")) << desk.page();
    const Vec2 track = desk.place_of("Sensitivity") + Vec2{160, 0};
    swipe(track, {0, -60});
    EXPECT_FALSE(desk.controls.changed()) << "a swipe that began on a slider moved it";
    swipe(desk.place_of("Sensitivity") + Vec2{160, 0}, {200, 0});
    desk.tap_on("Invert up/down").tap_on("Apply");
    const Tuning tuned = parse_settings(saved).value().tuning.at(0);
    EXPECT_EQ(tuned.sensitivity, 20);
    EXPECT_EQ(tuned.invert_y, true);
}

TEST_F(OnAPhone, ASwipeScrollsAndChoosesNothing) {
    desk.tap_on("Tuning", {-7, 0}).tap_on("Gamepad", {-7, 0});
    ASSERT_TRUE(desk.shows("Move up")) << desk.page();
    swipe(desk.place_of("Mouse"), {0, -300});
    EXPECT_EQ(desk.controls.capturing(), nullptr);
    EXPECT_FALSE(desk.shows("Move up"));
    EXPECT_TRUE(desk.frames(100).shows("Horn")) << "it did not coast to the end";
}

TEST_F(OnAPhone, ATapEndsACaptureAndACancelledFingerChoosesNothing) {
    desk.tap_on("Tuning", {-7, 0}).tap_on("Gamepad", {-7, 0});
    const Vec2 key = desk.place_of("W");
    desk.touch(TouchPhase::down, key).touch(TouchPhase::cancel, key).frames();
    EXPECT_EQ(desk.controls.capturing(), nullptr);
    desk.tap_on("W").tap_on("To cancel, tap the screen.");
    EXPECT_EQ(desk.controls.capturing(), nullptr);
    EXPECT_THAT(desk.keys("move", Side::up), ElementsAre("key.w"));
}

}  // namespace
}  // namespace tiller::test::layout_test
