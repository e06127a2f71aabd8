// A game that ships the controls screen as its own: its colours, pictures and words, a page of its own, and sounds.
#pragma once

#include <SDL3/SDL.h>

#include <cstdio>
#include <fstream>
#include <string>
#include <tiller/sdl3.hpp>
#include <tiller/tiller.hpp>
#include <tiller/ui/controls_screen.hpp>
#include <tiller/ui/glyphs.hpp>
#include <tiller/ui/help_overlay.hpp>
#include <tiller/ui/sdl3_painter.hpp>
#include <tiller/ui/touch_controls.hpp>
#include <utility>

#include "art.hpp"
#include "beeper.hpp"

namespace example {

/// What the game's own page edits. Tiller does not save it.
struct Camera {
    float field_of_view = 75;
    float shake = 0.5F;
    bool follow = true;
    int shoulder = 1;

    static Camera load(const std::string& path) {
        Camera read;
        std::ifstream file{path};
        return file >> read.field_of_view >> read.shake >> read.follow >> read.shoulder ? read : Camera{};
    }

    void save(const std::string& path) const {
        std::ofstream{path} << field_of_view << ' ' << shake << ' ' << follow << ' ' << shoulder << '\n';
    }
};

struct Game {
    /// `user_folder` ends in a separator.
    Game(SDL_Renderer* target, std::string user_folder) : renderer(target), folder(std::move(user_folder)) {
        tiller::Dictionary words;
        words.set("context.play", "On foot");
        words.set("context.camera", "Photo mode");
        words.set("action.move.up", "Forward");
        words.set("action.move.down", "Backward");
        words.set("Camera shake.help", "Lower it if the picture makes you queasy.");
        controls.set_dictionary(std::move(words));
        art.give_to(painter);

        screen.add_rows("camera", [this](tiller::ui::Rows& rows) {
            rows.slider("Field of view", camera.field_of_view, 60, 110, 5);
            rows.slider("Camera shake", camera.shake);
            rows.toggle("Follow the hero", camera.follow);
            rows.choice("Shoulder", camera.shoulder, {"Left", "Right"});
            if (rows.button("Restore the camera")) camera = {};
        });
    }

    /// Plays one frame, and fills `list`. Gives false once the player has closed the window.
    bool frame() {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_EVENT_QUIT) return false;
            platform.handle(event);
        }
        const tiller::Step& frame = platform.frame();
        if (frame[pause].pressed()) screen.open();
        jumps += frame[jump].presses();
        walked += 120 * frame[move].x * frame.seconds();

        list.clear();
        draw_hills(list, input.window_size(), walked);
        if (!screen.is_open()) draw_hud();
        screen.draw(list);

        if (const auto event = screen.event()) {
            beeper.play(*event);
            if (event == tiller::ui::ScreenEvent::applied) camera.save(folder + "camera.txt");
            if (event == tiller::ui::ScreenEvent::cancelled) camera = Camera::load(folder + "camera.txt");
        }
        // A real game hands this to its text-to-speech.
        if (screen.focused_text() != spoken) std::puts((spoken = screen.focused_text()).c_str());
        return true;
    }

    void draw_hud() {
        tiller::ui::draw_text(list, {24, 24}, 24, controls.prompt_runs("Press {jump} to climb"), theme);
        tiller::ui::draw_text(list, {24, 64}, 24, controls.prompt_runs("{pause} Controls"), theme);
        tiller::ui::draw_touch_controls(list, controls, theme);
        help.draw(list);
    }

    SDL_Renderer* renderer;
    std::string folder;
    tiller::Input input{tiller::load_profile(CONTROLS_FILE).value()};
    tiller::Sdl3 platform{input};
    tiller::PlayerControls controls{input, tiller::settings_file(folder + "controls.toml")};
    tiller::Vector move = input.vector("move");
    tiller::Button jump = input.button("jump");
    tiller::Button pause = input.button("pause");

    Art art{renderer, tiller::ui::Font::load(FONT_FILE).value()};
    tiller::ui::Sdl3Painter painter{renderer, tiller::ui::Font::load(FONT_FILE).value()};
    tiller::ui::DrawList list{painter};
    tiller::ui::ControlsScreen screen{controls, theme};
    tiller::ui::HelpOverlay help{controls, "key.f2", theme};
    Beeper beeper;

    Camera camera = Camera::load(folder + "camera.txt");
    std::string spoken;
    float walked = 0;
    int jumps = 0;
};

}  // namespace example
