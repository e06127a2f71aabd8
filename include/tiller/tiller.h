// Tiller for C99 and any language that can call C. Link `tiller::c`, or load the shared library `tiller-c-shared`.
//
// An input turns devices into the named actions of a profile. An adapter (glfw.h, sdl3.h, sdl2.h) or a pump feeds it,
// and gives a step for each frame. Fixed steps cut the same input at a steady rate. A player's controls hold their
// bindings and settings, and the controls screen draws a menu of them into a draw list.
//
// These rules hold for every function:
//
// - Objects are small ids, passed by value. An id of zeros is null. Destroying an object destroys those that were made
//   from it, and its id is stale from then on. Destroying a null id does nothing.
// - A member of a `Def` that is zero has its default, and a null `Def` has all of them.
// - A call that fails changes nothing, and returns false, a null id, or a result that is at rest or empty.
//   `tiller_last_error` then says why. A null pointer, a stale id and a wrong name are all such errors.
// - Text is UTF-8 and ends in a zero byte. Tiller copies what it is given. The text and the lists that it returns last
//   until the next frame of their input, unless the function says otherwise. Such text is never null.
// - Times are in seconds. Players count from 1.
// - An input, and all that is made from it, belongs to one thread.
// - A callback may read errors and use fonts. Any other call from it fails.
#pragma once

#include "tiller/c/base.h"
#include "tiller/c/controls.h"
#include "tiller/c/draw.h"
#include "tiller/c/input.h"
#include "tiller/c/players.h"
#include "tiller/c/pump.h"
#include "tiller/c/screen.h"
#include "tiller/c/step.h"
