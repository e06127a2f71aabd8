// What the tests in this folder share.

import assert from "node:assert/strict";

export const same = assert.deepEqual;
export const button = (name, binding) => [name, "button", JSON.stringify(binding)];
export const tap = (name) => [`${name} pressed`, `${name} released`];

export const JUMP = button("jump", "key.space");
export const FIRE = button("fire", "mouse.left");
export const AIM = ["aim", "position", '"mouse.position"'];
export const LOOK = ["look", "motion", '"mouse.motion"'];
export const SCROLL = ["scroll", "motion", '"mouse.wheel"'];

/** Makes up key events, each `[type, code, more]`, and runs a frame. */
export const madeUpKeys = (game, ...events) =>
  game.after((all) => {
    for (const [type, code, more] of all) {
      document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true, ...more }));
    }
  }, events);
