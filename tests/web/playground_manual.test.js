// Every whole profile in the manual and every example plays: each action that keys, a mouse or fingers can drive fires.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { PATIENCE_MS } from "./patience.js";
import { DESKTOP, manualProfiles, paste, screenshot, shows, touchScreen, visit } from "./visitor.js";

const RECIPES = "../../examples/recipes";
const TAPS = { release: 1, tap: 1, single_tap: 1, double_tap: 2 };
const SIDES = ["control", "positive", "right", "up", "x", "negative", "left", "down", "y"];
const KEYS = {
  ...Object.fromEntries(["up", "down", "left", "right"].map((way) => [way, `Arrow${capital(way)}`])),
  ...{ ctrl: "Control", primary: "Control", left_ctrl: "ControlLeft", right_ctrl: "ControlRight" },
  ...{ left_shift: "ShiftLeft", right_shift: "ShiftRight", left_alt: "AltLeft", right_alt: "AltRight" },
  ...{ left_bracket: "BracketLeft", right_bracket: "BracketRight", grave: "Backquote", equals: "Equal" },
};

function capital(word) {
  return word[0].toUpperCase() + word.slice(1);
}

function parseToml(text) {
  const script = "import json, sys, tomllib; json.dump(tomllib.load(sys.stdin.buffer), sys.stdout)";
  return JSON.parse(execFileSync("python3", ["-c", script], { input: text }));
}

/** Works the controls that one profile names. A grip is `{ down, up }`, or undefined for a control that it cannot. */
class Hands {
  constructor(page, profile) {
    Object.assign(this, { page, profile });
  }

  async measureStage() {
    this.stage = await this.page.locator("#stage").boundingBox();
  }

  #place([across, down]) {
    return [this.stage.x + across * this.stage.width, this.stage.y + down * this.stage.height];
  }

  /** A way to play the action in that context: `grips`, and how many `taps` it takes if it is not to be held. */
  wayToPlay(context, action) {
    for (const written of [this.profile.bindings[context][action] ?? []].flat()) {
      const binding = typeof written === "string" ? { control: written } : written;
      const steps = binding.sequence?.map((chord) => this.#chord(context, chord));
      if (steps?.every(Boolean)) return { grips: steps, taps: 1 };
      const chords = SIDES.flatMap((side) => binding[side] ?? []);
      const grip = chords.map((chord) => this.#chord(context, chord)).find(Boolean);
      if (grip) return { grips: [grip], taps: TAPS[binding.on], drags: binding.on === "drag" };
    }
    return undefined;
  }

  #chord(context, chord) {
    const grips = chord.split(" + ").map((control) => this.#control(context, control));
    if (!grips.every(Boolean)) return undefined;
    return {
      down: () => Promise.all(grips.map((grip) => grip.down())),
      up: () => Promise.all(grips.toReversed().map((grip) => grip.up?.())),
    };
  }

  #control(context, control) {
    const [kind, name, part] = control.split(".");
    if (kind === "action") return this.wayToPlay(context, name)?.grips[0];
    if (kind === "mouse") return this.#mouse(name, part);
    if (kind === "touch") return this.#touch(name);
    if (kind !== "key" && kind !== "char") return undefined;
    const key = KEYS[name] ?? (name.length === 1 ? name : name.split("_").map(capital).join(""));
    return { down: () => this.page.keyboard.down(key), up: () => this.page.keyboard.up(key) };
  }

  #mouse(name, part) {
    const { mouse } = this.page;
    if (name === "wheel") return { down: () => mouse.wheel(part === "x" ? 100 : 0, part === "down" ? 100 : -100) };
    if (name === "motion" || name === "position") return { down: () => this.moveMouse(0.7) };
    if (!["left", "middle", "right"].includes(name)) return undefined;
    return { down: () => mouse.down({ button: name }), up: () => mouse.up({ button: name }) };
  }

  moveMouse(share) {
    return this.page.mouse.move(...this.#place([share, share]));
  }

  #touch(name) {
    const onScreen = this.profile.touch?.[name];
    const [x, y] = this.#place(onScreen?.at ?? [0.6, 0.2]);
    const moves = onScreen ? onScreen.type.includes("stick") : !["any", "contact"].includes(name);
    const fingers = (by) => [[1, x + by, y], ...(name === "pinch" ? [[2, x - 30, y]] : [])];
    return {
      down: () => Promise.all([touchScreen("touchStart", ...fingers(0)), moves && touchScreen("touchMove", ...fingers(50))]),
      up: () => touchScreen("touchEnd"),
    };
  }
}

/** Leaves that context alone on the stack. */
async function switchTo(page, context) {
  await page.evaluate(async (name) => {
    const buttons = [...document.querySelectorAll("#contexts button")];
    const isWrong = (button) => button.ariaPressed !== String(button.textContent === name);
    await new Promise(requestAnimationFrame); // A frame sets the buttons.
    for (const button of buttons.filter(isWrong)) button.click();
    await new Promise(requestAnimationFrame);
    if (buttons.some(isWrong)) throw new Error(`the stack is not just '${name}'`);
  }, context);
}

/** Runs in the page. A button's count goes up, a position changes, and any other action lights its card. */
function watchCard(action) {
  const root = document.querySelector(`[data-action="${action}"]`);
  const kind = root.querySelector("small").textContent;
  const reading = () => root.querySelector(".reading").textContent;
  const before = reading();
  window.watcher?.disconnect();
  const hasFired = () => {
    if (kind === "button") return parseInt(reading()) > parseInt(before);
    return kind === "position" ? reading() !== before : root.matches(".on");
  };
  window.fired = new Promise((resolve) => (window.watcher = new MutationObserver(() => hasFired() && resolve(true))));
  window.watcher.observe(root, { attributes: true, childList: true, subtree: true });
}

async function fires(page, hands, action, { grips, taps, drags }) {
  const hasFired = () => page.evaluate(() => Promise.race([window.fired, new Promise((giveUp) => setTimeout(giveUp, 2000))]));
  await page.evaluate(watchCard, action);
  // A busy machine can stretch a tap into a hold, so it may take more than one try.
  for (const end = Date.now() + PATIENCE_MS / 4; Date.now() < end; ) {
    // F9, so that no Tab comes straight after an Escape, and leaves the stage.
    await Promise.all([hands.moveMouse(0.5), page.keyboard.down("F9"), page.keyboard.up("F9")]);
    // Within one frame, the mouse's way back and its next move would add up to nothing.
    await page.evaluate(() => new Promise(requestAnimationFrame));
    if (taps) {
      await Promise.all(Array(taps).fill(grips).flat().flatMap((grip) => [grip.down(), grip.up()]));
    } else {
      await grips[0].down();
      if (drags) await hands.moveMouse(0.7);
    }
    const fired = await hasFired();
    if (!taps) await grips[0].up();
    if (fired) return true;
  }
  return false;
}

/** Gives how many actions it played. */
async function playAll(page, text) {
  const hands = new Hands(page, parseToml(text));
  await shows(page.locator("#status"), /^Valid/);
  await shows(page.locator("#hint"), "Play here");
  await hands.measureStage(); // A finger's grip is placed on it.
  let played = 0;
  for (const [context, actions] of Object.entries(hands.profile.bindings ?? {})) {
    const ways = Object.keys(actions).map((action) => [action, hands.wayToPlay(context, action)]);
    await switchTo(page, context);
    await hands.measureStage();
    for (const [action, way] of ways.filter(([, found]) => found)) {
      assert.ok(await fires(page, hands, action, way), `'${action}' in '${context}' did not fire`);
      played++;
    }
  }
  return played;
}

test("the manual's profiles", async (t) => {
  const page = await visit(t, { ...DESKTOP, fingers: true });
  const recipes = readdirSync(RECIPES).map((name) => readFileSync(`${RECIPES}/${name}`, "utf8"));
  let played = 0;
  for (const { file, line, text } of manualProfiles()) {
    if (recipes.some((recipe) => recipe.includes(text))) continue; // It is one of the examples.
    await t.test(`${file}:${line}`, async () => {
      await paste(page, text);
      if (/(on|filter) = \[?"game\./.test(text)) await shows(page.locator("#status"), "a game's own");
      else played += await playAll(page, text);
    });
  }
  assert.ok(played > 30, `only ${played} actions were played`);
});

test("the recipes are examples", async (t) => {
  const page = await visit(t, { ...DESKTOP, fingers: true });
  for (const name of readdirSync(RECIPES).filter((each) => each.endsWith(".toml"))) {
    await t.test(name, async () => {
      const text = readFileSync(`${RECIPES}/${name}`, "utf8");
      const example = name.replace(".toml", "");
      await page.selectOption("#example", example);
      await page.waitForFunction((wanted) => document.getElementById("text").value === wanted, text);
      await page.focus("#stage");
      assert.ok((await playAll(page, text)) > 0);
      await screenshot(example);
    });
  }
});
