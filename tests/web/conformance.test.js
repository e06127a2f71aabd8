// The script that every adapter follows, with Chromium's own keys, mouse and tabs; then latency, and the example.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PATIENCE_MS, openTab, site } from "./chromium.js";
import { Game } from "./game.js";

const profile = readFileSync("../conformance/controls.toml", "utf8");
const script = readFileSync("../conformance/script.txt", "utf8");

// A hat without a mapping is one axis, whose eight directions run clockwise from up.
const HAT_AXIS = 3;
const HAT_CENTRE = 9 / 7;
const HAT_DIRECTIONS = ["0 -1", "1 -1", "1 0", "1 1", "0 1", "-1 1", "-1 0", "-1 -1"];

const DEVICES = {
  pad: { id: "Xbox 360 Controller (STANDARD GAMEPAD Vendor: 045e Product: 028e)" },
  stick: { id: "Tiller Flight Stick (Vendor: 1209 Product: 0001)", mapping: "", axes: [0, 0, 0, HAT_CENTRE], buttons: 4 },
  throttle: { id: "Tiller Throttle (Vendor: 1209 Product: 0002)", mapping: "", axes: [0, 0, -1], buttons: 4 },
};
const BUTTONS = { south: 0, east: 1, left_shoulder: 4, left_trigger: 6, right_trigger: 7 };
const AXES = { left_x: 0, left_y: 1 };
const DPAD_UP = 12;
const WHEEL = { up: [0, 1], down: [0, -1], left: [-1, 0], right: [1, 0] };

const codeOf = (name) => (name.length === 1 ? "Key" : "") + name[0].toUpperCase() + name.slice(1);

/** What each of the script's first words does. */
function commandsFor(game) {
  const { page } = game;
  const slots = [];
  const set = (device, list, number, value) =>
    page.evaluate(([slot, name, index, level]) => (pads[slot][name][index] = level), [slots.indexOf(device), list, number, value]);
  const button = (device, control, level) => set(device, "values", BUTTONS[control] ?? control, Number(level));

  return {
    key: (what, name) => page.keyboard[what === "up" ? "up" : "down"](codeOf(name)), // A second `down` is a repeat.
    mouse: (what, a, b) => (what === "to" ? game.moveMouse(Number(a), Number(b)) : page.mouse[what]({ button: a })),
    wheel: (direction) => game.turnWheel(...WHEEL[direction]),
    focus: (what) => (what === "away" ? game.hide() : game.show()),
    plug(device) {
      if (!slots.includes(device)) slots.push(device);
      return page.evaluate(([slot, description]) => plug(slot, description), [slots.indexOf(device), DEVICES[device]]);
    },
    unplug: (device) => page.evaluate((slot) => (pads[slot] = null), slots.indexOf(device)),
    button,
    axis: (device, control, level) =>
      control in BUTTONS ? button(device, control, level) : set(device, "axes", AXES[control] ?? control, Number(level)),
    async hat(device, x, y) {
      if (device === "pad") {
        for (const [index, held] of [y < 0, y > 0, x < 0, x > 0].entries()) await button(device, DPAD_UP + index, held);
      } else {
        const direction = HAT_DIRECTIONS.indexOf(`${x} ${y}`);
        await set(device, "axes", HAT_AXIS, direction < 0 ? HAT_CENTRE : direction / 3.5 - 1);
      }
    },
    needs: (feature) => assert.equal(feature, "hats"),
    forget: (action) => game.call("forget", action),
    async expect(...words) {
      const expectation = words.join(" ");
      const deadline = Date.now() + PATIENCE_MS / 4;
      let mismatch;
      do {
        await game.frame();
        mismatch = await game.call("mismatch", expectation);
      } while (mismatch && Date.now() < deadline);
      assert.equal(mismatch, "", `expected ${expectation}, but found ${mismatch}`);
    },
  };
}

const cases = script.replace(/^#.*/gm, "").split(/^case /m).slice(1);
assert.notEqual(cases.length, 0);
for (const text of cases) {
  const [name, ...lines] = text.split("\n").filter(Boolean);
  test(name, async (t) => {
    const game = await Game.start(t, profile);
    await game.moveMouse(320, 240);
    await game.frame();
    await game.call("forget", "look");
    const commands = commandsFor(game);
    for (const [command, ...words] of lines.map((line) => line.trim().split(/\s+/))) await commands[command](...words);
  });
}

/** In the page: runs frames until the fixed reader has seen a press, and counts those from when polling saw it. */
function countFramesToNextPress() {
  let keyIsDown = false;
  addEventListener("keydown", () => (keyIsDown = true), { once: true });
  const hasPress = (events) => events.some(({ type }) => type === "pressed");
  window.lateness = (async () => {
    const late = {};
    for (let frames = 0; late.fixed === undefined; frames += keyIsDown ? 1 : 0) {
      await new Promise(requestAnimationFrame);
      const { frame, fixed } = rig.frame();
      if (hasPress(frame)) late.frame = frames;
      if (hasPress(fixed)) late.fixed = frames;
    }
    return late;
  })();
  return new Promise(requestAnimationFrame);
}

// The fixed reader's figures depend on the machine's load, so they are reported and not judged.
test("the frame reader sees a key in the same frame as polling does", async (t) => {
  const presses = Number(process.env.LATENCY_PRESSES ?? 10);
  const game = await Game.start(t, profile);
  for (const timestamps of [true, false]) {
    const histogram = {};
    for (let press = 0; press < presses; press++) {
      await game.call("start", profile); // So that steps and frames meet at another phase.
      await game.call("useTimestamps", timestamps);
      await game.page.evaluate(countFramesToNextPress);
      await game.page.waitForTimeout(20 + ((press * 7) % 17));
      await game.page.keyboard.down("Space");
      const { frame, fixed } = await game.page.evaluate(() => lateness);
      await game.page.keyboard.up("Space");
      assert.equal(frame, 0);
      histogram[fixed] = (histogram[fixed] ?? 0) + 1;
    }
    t.diagnostic(`timestamps ${timestamps}: presses by frames late in a 60 Hz reader: ${JSON.stringify(histogram)}`);
  }
});

test("the example jumps and draws", async (t) => {
  const page = await openTab(t);
  await page.goto(`${site}bin/example-web.html`);
  await page.waitForFunction(() => canvas.getContext("2d").getImageData(320, 240, 1, 1).data[3] > 0);
  await Promise.all([page.waitForEvent("console", (message) => message.text() === "jump"), page.keyboard.press("Space")]);
});
