// The test's end of rig.cpp.

import { site } from "./chromium.js";
import { borrowTab, touch } from "./tab.js";

/** Where rig.html has the top left of its canvas's picture. */
const CORNER = { x: 50, y: 30 };

const round = (value) => Math.round(value * 1000) / 1000 + 0;

/** `jump pressed` for a button, and `move 0 1` for any other action. */
const describe = ({ action, type, x, y }) =>
  type === "changed" || type === "moved" ? `${action} ${round(x)} ${round(y)}` : `${action} ${type}`;

/** A profile with one context, from lines such as `["jump", "button", '"key.space"']`. */
export function profileOf(...actions) {
  const types = actions.map(([name, type]) => `${name} = "${type}"\n`).join("");
  const bindings = actions.map(([name, , binding]) => `${name} = ${binding}\n`).join("");
  return `format = 1\n[actions]\n${types}[bindings.play]\n${bindings}`;
}

export class Game {
  /** `prepare` runs in the page before the game starts. */
  static async start(test, profile, prepare) {
    const game = Object.assign(new Game(), await borrowTab(test));
    await game.page.goto(`${site}bin/rig.html`);
    if (prepare) await game.page.evaluate(prepare);
    await game.page.evaluate(async (text) => {
      if (!document.hasFocus()) throw new Error("the tab does not have the focus");
      (await loadRig()).start(text);
      window.seen = [];
      for (const type of ["keydown", "keyup", "mouseup", "contextmenu", "wheel", "touchstart", "touchend", "click"]) {
        addEventListener(type, (event) => seen.push(event));
      }
      await navigator.keyboard?.getLayoutMap(); // By now the adapter has had its answer too.
      rig.frame();
    }, profile);
    return game;
  }

  call(method, ...args) {
    return this.page.evaluate(([name, values]) => rig[name](...values), [method, args]);
  }

  /** Runs a frame, and gives what its actions did. */
  async frame() {
    return (await this.call("frame")).frame.map(describe);
  }

  /** Runs `change` in the page, and then a frame. */
  async after(change, argument) {
    await this.page.evaluate(change, argument);
    return this.frame();
  }

  /** Whether the latest event of a type was kept from the browser. It waits for one to come. */
  async kept(type) {
    await this.page.waitForFunction((wanted) => seen.some((event) => event.type === wanted), type);
    return this.page.evaluate((wanted) => {
      const latest = seen.findLast((event) => event.type === wanted);
      seen = seen.filter((event) => event.type !== wanted);
      return latest.defaultPrevented;
    }, type);
  }

  /** Whether a key, or the last of `Control+KeyS`, is kept from the browser. */
  async keepsKey(keys) {
    await this.page.keyboard.press(keys);
    return this.kept("keydown");
  }

  moveMouse(x, y) {
    return this.page.mouse.move(CORNER.x + x, CORNER.y + y);
  }

  /** Turns the wheel by notches, right and up, and tells whether each was kept from the browser. */
  async turnWheel(x, y) {
    await this.page.mouse.wheel(120 * x, -120 * y);
    return this.kept("wheel");
  }

  touch(type, ...points) {
    return touch(this.devtools, type, ...points.map(([id, x, y]) => [id, CORNER.x + x, CORNER.y + y]));
  }
}
