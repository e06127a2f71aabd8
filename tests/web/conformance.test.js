// The script that every adapter follows, with Chromium's own keys, mouse and tabs; then latency, and the example.

import assert from "node:assert/strict";
import { test } from "node:test";
import { site } from "./chromium.js";
import { Game } from "./game.js";
import { CASES, PROFILE, startScript } from "./script.js";
import { borrowTab, coverTab } from "./tab.js";

const WHEEL = { up: [0, 1], down: [0, -1], left: [-1, 0], right: [1, 0] };

const codeOf = (name) => (name.length === 1 ? "Key" : "") + name[0].toUpperCase() + name.slice(1);

function handsFor(game) {
  const { keyboard, mouse } = game.page;
  let uncover;
  return {
    key: (what, name) => keyboard[what === "up" ? "up" : "down"](codeOf(name)), // A second `down` is a repeat.
    mouse: (what, a, b) => (what === "to" ? game.moveMouse(Number(a), Number(b)) : mouse[what]({ button: a })),
    wheel: (direction) => game.turnWheel(...WHEEL[direction]),
    focus: async (where) => (uncover = await (where === "away" ? coverTab() : uncover?.())),
  };
}

test("the script", async (t) => {
  const game = await Game.start(t, PROFILE);
  const hands = handsFor(game);
  for (const [name, lines] of CASES) await t.test(name, async () => (await startScript(game.page, hands))(lines));
});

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
  const game = await Game.start(t, PROFILE);
  for (const timestamps of [true, false]) {
    const histogram = {};
    for (let press = 0; press < presses; press++) {
      await game.call("start", PROFILE); // So that steps and frames meet at another phase.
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
  const { page } = await borrowTab(t);
  await page.goto(`${site}bin/example-web.html`);
  await page.waitForFunction(() => canvas.getContext("2d").getImageData(320, 240, 1, 1).data[3] > 0);
  await Promise.all([page.waitForEvent("console", (message) => message.text() === "jump"), page.keyboard.press("Space")]);
});
