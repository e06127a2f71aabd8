#pragma once

// Tiller turns keyboards, mice, pads, flight sticks, touch and gyro into a game's named actions.
//
//   control   a physical thing: `key.space`, `pad.left_stick`
//   action    what the game asks for: jump, move
//   binding   ties controls to an action, inside a context such as play or menu
//   profile   all of those for one game, from a TOML file or built in C++
//   Input     keeps one log of timed events, which an adapter feeds
//   reader    cuts that log into steps: frames, or fixed steps
//   Step      what each action did in one of them, as plain data
//
//     tiller::Input input{tiller::load_profile("controls.toml").value()};
//     tiller::Sdl3 platform{input};
//     const auto jump = input.button("jump");
//     while (running) {
//         for (SDL_Event event; SDL_PollEvent(&event);) platform.handle(event);
//         if (platform.frame()[jump].pressed()) hero.jump();
//     }
//
// The window, the loop, drawing and networking stay with the game. Tiller starts no thread, and has no global state
// but `set_fatal_error_handler`. Inside an update it calls only the observers, triggers and filters that the game adds.
//
// This header is what most games need, besides their adapter: tiller/sdl3.hpp, sdl2.hpp, glfw.hpp or web.hpp.
// Replays, netcode, fighting moves, the controls screen and the shaping functions have headers of their own.

#include "tiller/input.hpp"
#include "tiller/player_controls.hpp"
#include "tiller/profile_file.hpp"
#include "tiller/settings_file.hpp"
