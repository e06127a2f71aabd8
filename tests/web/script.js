// Plays tests/conformance/script.txt against rig.cpp, in any browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { until } from "./patience.js";

export const PROFILE = readFileSync("../conformance/controls.toml", "utf8");

/** Each as `[name, lines]`. */
export const CASES = readFileSync("../conformance/script.txt", "utf8")
  .replace(/^#.*/gm, "")
  .split(/^case /m)
  .slice(1)
  .map((text) => text.split(/\n([^]*)/));
assert.notEqual(CASES.length, 0);

// A hat without a mapping is one axis, whose eight directions run clockwise from up.
const HAT_AXIS = 3;
const HAT_CENTRE = 9 / 7;
const HAT_DIRECTIONS = ["0 -1", "1 -1", "1 0", "1 1", "0 1", "-1 1", "-1 0", "-1 -1"];

const JOYSTICK = { mapping: "", buttons: 4 };
const DEVICES = {
  pad: { id: "Xbox 360 Controller (STANDARD GAMEPAD Vendor: 045e Product: 028e)" },
  stick: { id: "Tiller Flight Stick (Vendor: 1209 Product: 0001)", ...JOYSTICK, axes: [0, 0, 0, HAT_CENTRE] },
  throttle: { id: "Tiller Throttle (Vendor: 1209 Product: 0002)", ...JOYSTICK, axes: [0, 0, -1] },
};
const BUTTONS = { south: 0, east: 1, left_shoulder: 4, left_trigger: 6, right_trigger: 7 };
const AXES = { left_x: 0, left_y: 1 };
const DPAD_UP = 12;

/** What the script's words for pads and joysticks do to fake_pads.js. */
function padCommands(page) {
  const slots = [];
  const set = (device, list, number, value) =>
    page.evaluate(
      ([slot, name, index, level]) => (window.pads[slot][name][index] = level),
      [slots.indexOf(device), list, number, value],
    );
  const button = (device, control, level) => set(device, "values", BUTTONS[control] ?? control, Number(level));

  return {
    plug(device) {
      if (!slots.includes(device)) slots.push(device);
      return page.evaluate((both) => window.plug(...both), [slots.indexOf(device), DEVICES[device]]);
    },
    unplug: (device) => page.evaluate((slot) => (window.pads[slot] = null), slots.indexOf(device)),
    button,
    axis: (device, control, level) =>
      control in BUTTONS
        ? button(device, control, level)
        : set(device, "axes", AXES[control] ?? control, Number(level)),
    async hat(device, x, y) {
      if (device === "pad") {
        for (const [index, held] of [y < 0, y > 0, x < 0, x > 0].entries()) await button(device, DPAD_UP + index, held);
      } else {
        const direction = HAT_DIRECTIONS.indexOf(`${x} ${y}`);
        await set(device, "axes", HAT_AXIS, direction < 0 ? HAT_CENTRE : direction / 3.5 - 1);
      }
    },
  };
}

/**
 * Brings a page that has loaded the rig to the start that the script describes, and gives a function that plays lines.
 * `page` has an `evaluate` like Playwright's. `hands` has a function for each of key, mouse, wheel and focus.
 */
export async function startScript(page, hands) {
  const commands = {
    ...hands,
    ...padCommands(page),
    needs: (feature) => assert.equal(feature, "hats"),
    forget: (action) => page.evaluate((name) => window.rig.forget(name), action),
    async expect(...words) {
      const expectation = words.join(" ");
      const mismatch = () => page.evaluate((text) => (window.rig.frame(), window.rig.mismatch(text)), expectation);
      let found;
      await until(async () => !(found = await mismatch()), () => `expected ${expectation}, but found ${found}`);
    },
  };
  const play = async (text) => {
    for (const line of text.split("\n").filter((each) => each.trim())) {
      const [command, ...words] = line.trim().split(/\s+/);
      await commands[command](...words);
    }
  };
  const restart = () => page.evaluate((profile) => (window.pads.fill(null), window.rig.start(profile)), PROFILE);

  // Once the pointer has arrived, so has everything that an earlier case left behind.
  await restart();
  await play("focus back\nexpect devices focused=1\nmouse to 321 241\nmouse to 320 240\nexpect pointer value=320,240");
  await restart();
  await play("expect devices focused=1");
  return play;
}
