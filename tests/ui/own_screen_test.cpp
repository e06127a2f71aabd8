// examples/own_screen on the real SDL, with a virtual pad and no display. Where the variable SCREENSHOTS names a
// folder, it gets a picture of each page that is visited.

#include <gmock/gmock.h>

#include <cstdlib>
#include <filesystem>
#include <optional>
#include <random>

#include "../../examples/own_screen/game.hpp"

namespace tiller::test {
namespace {

using ::testing::ElementsAre;
using ::testing::StartsWith;

constexpr SDL_GamepadButton confirm = SDL_GAMEPAD_BUTTON_SOUTH;
constexpr SDL_GamepadButton next_page = SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER;
constexpr SDL_GamepadButton down = SDL_GAMEPAD_BUTTON_DPAD_DOWN;

/// One run of the game, from SDL's start to its end.
class Session {
public:
    Session(const std::filesystem::path& folder, int width, int height) : size_(std::to_string(width)) {
        SDL_SetHint(SDL_HINT_VIDEO_DRIVER, std::getenv("SCREENSHOTS") != nullptr ? nullptr : "dummy");
        SDL_SetHint(SDL_HINT_AUDIO_DRIVER, "dummy");
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        EXPECT_TRUE(SDL_CreateWindowAndRenderer("test", width, height, 0, &window_, &renderer_)) << SDL_GetError();
        game.emplace(renderer_, (folder / "").string());
        game->input.allow_background(true);

        SDL_VirtualJoystickDesc pad;
        SDL_INIT_INTERFACE(&pad);
        pad.type = SDL_JOYSTICK_TYPE_GAMEPAD;
        pad.vendor_id = 0x045E;  // An Xbox 360's.
        pad.product_id = 0x028E;
        pad.naxes = SDL_GAMEPAD_AXIS_COUNT;
        pad.nbuttons = SDL_GAMEPAD_BUTTON_DPAD_RIGHT + 1;
        pad.name = "Xbox 360 Controller";
        pad_ = SDL_OpenJoystick(SDL_AttachVirtualJoystick(&pad));
        game->frame();
        game->frame();
    }
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session() {
        game.reset();
        SDL_Quit();
    }

    /// Each is down and up again within one frame, so that none repeats however slow the machine is.
    void press(std::initializer_list<SDL_GamepadButton> buttons) {
        for (const SDL_GamepadButton button : buttons) {
            for (const bool is_down : {true, false}) {
                SDL_SetJoystickVirtualButton(pad_, button, is_down);
                SDL_UpdateJoysticks();
            }
            game->frame();
            game->frame();
        }
    }

    /// Presses a button until a screen reader would begin with these words.
    void go_to(const std::string& words, SDL_GamepadButton button) {
        for (int presses = 0; presses < 40 && !game->spoken.starts_with(words); ++presses) press({button});
        ASSERT_THAT(game->spoken, StartsWith(words));
    }

    void tap(Vec2 share_of_window) {
        for (const SDL_EventType type : {SDL_EVENT_FINGER_DOWN, SDL_EVENT_FINGER_UP}) {
            SDL_Event event{.tfinger = {.type = type,
                                        .timestamp = SDL_GetTicksNS(),
                                        .touchID = 1,
                                        .fingerID = 1,
                                        .x = share_of_window.x,
                                        .y = share_of_window.y,
                                        .windowID = SDL_GetWindowID(window_)}};
            SDL_PushEvent(&event);
            game->frame();
        }
        game->frame();
    }

    /// How many pixels are within a little of that colour.
    int look(const std::string& name, SDL_Color color = {}) {
        game->painter.paint(game->list);
        SDL_Surface* read = SDL_RenderReadPixels(renderer_, nullptr);
        SDL_Surface* picture = SDL_ConvertSurface(read, SDL_PIXELFORMAT_RGBA32);
        if (const char* folder = std::getenv("SCREENSHOTS"))
            SDL_SaveBMP(picture, (folder + ("/" + size_ + "-" + name + ".bmp")).c_str());
        const std::span pixels{static_cast<const SDL_Color*>(picture->pixels),
                               static_cast<std::size_t>(picture->w) * static_cast<std::size_t>(picture->h)};
        const auto count = std::ranges::count_if(pixels, [&](SDL_Color one) {
            return std::abs(one.r - color.r) + std::abs(one.g - color.g) + std::abs(one.b - color.b) < 24;
        });
        SDL_DestroySurface(picture);
        SDL_DestroySurface(read);
        return static_cast<int>(count);
    }

    std::optional<example::Game> game;

private:
    std::string size_;
    SDL_Window* window_ = nullptr;
    SDL_Renderer* renderer_ = nullptr;
    SDL_Joystick* pad_ = nullptr;
};

class OwnScreen : public ::testing::Test {
protected:
    OwnScreen() { std::filesystem::create_directories(folder); }
    ~OwnScreen() override { std::filesystem::remove_all(folder); }

    std::filesystem::path folder = ::testing::TempDir() + "tiller-own-screen-" + std::to_string(std::random_device{}());
};

TEST_F(OwnScreen, APadAloneRebindsAndTheChangeIsThereAfterARestart) {
    constexpr SDL_Color green_gem{44, 124, 66};
    constexpr SDL_Color lettering{250, 238, 218};
    {
        Session first{folder, 1280, 800};
        EXPECT_EQ(first.game->input.profile().actions.size(), 80U);
        first.press({confirm});
        EXPECT_EQ(first.game->jumps, 1);
        EXPECT_GT(first.look("game", green_gem), 50) << "the game's picture is not in its prompt";

        for (const char* page : {"help-keyboard", "help-pad", "game"}) {
            first.game->help.cycle();
            first.game->frame();
            first.look(page);
        }

        first.press({SDL_GAMEPAD_BUTTON_START});
        EXPECT_GT(first.look("pad", lettering), 2000);
        first.press({SDL_GAMEPAD_BUTTON_DPAD_UP});
        first.go_to("By action", SDL_GAMEPAD_BUTTON_DPAD_RIGHT);
        first.press({confirm});
        first.go_to("Jump", down);
        first.go_to("Jump, A", SDL_GAMEPAD_BUTTON_DPAD_LEFT);
        first.look("actions");
        first.press({confirm});
        first.look("capture");
        first.press({SDL_GAMEPAD_BUTTON_NORTH});
        EXPECT_THAT(first.game->spoken, StartsWith("Y is already used for Drink potion"));
        first.look("conflict");
        first.press({confirm});

        first.go_to("Move, Gamepad", next_page);
        first.look("tuning");
        first.go_to("Field of view", next_page);
        first.press({SDL_GAMEPAD_BUTTON_DPAD_RIGHT, down});
        first.look("camera");
        first.press({SDL_GAMEPAD_BUTTON_START});
        EXPECT_FALSE(first.game->screen.is_open());
    }

    Session second{folder, 1280, 800};
    second.press({confirm});
    EXPECT_EQ(second.game->jumps, 0);
    second.press({SDL_GAMEPAD_BUTTON_NORTH});
    EXPECT_EQ(second.game->jumps, 1);
    EXPECT_THAT(second.game->controls.bound({.action = "drink_potion", .device = "pad"}), ElementsAre("pad.south"));
    EXPECT_EQ(second.game->camera.field_of_view, 80);
}

TEST_F(OwnScreen, AFingerOpensItOnAPhoneAndEveryPageIsPainted) {
    for (const auto& [width, height] : {std::pair{390, 844}, {844, 390}, {1280, 800}}) {
        Session phone{folder, width, height};
        phone.tap({0.6F, 0.3F});
        phone.look("touch");
        phone.tap({0.9F, 0.12F});
        ASSERT_TRUE(phone.game->screen.is_open());
        for (int page = 0; page < 6; ++page) {
            EXPECT_GT(phone.look("page" + std::to_string(page), {250, 238, 218}), 200);
            phone.press({next_page});
        }
    }
}

}  // namespace
}  // namespace tiller::test
