// Which events the adapter keeps from the browser.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Game, profileOf } from "../game.js";
import { button, JUMP, same, tap } from "./common.js";

describe("what is kept from the browser", () => {
  test("a bound key does not scroll, nor do its repeats; an unbound one does, and Tab moves the focus", async (t) => {
    const game = await Game.start(t, profileOf(JUMP));
    for (let repeat = 0; repeat < 2; repeat++) {
      await game.page.keyboard.down("Space");
      assert.equal(await game.kept("keydown"), true);
    }
    assert.equal(await game.keepsKey("PageDown"), false);
    await game.page.waitForFunction(() => scrollY > 0);
    await game.page.keyboard.press("Tab");
    assert.equal(await game.page.evaluate(() => document.activeElement.tagName), "INPUT");
  });

  /** Whether a made-up press is kept. The browser does not act on it, so it may be one that reloads. */
  const wouldKeep = (game, code, more) =>
    game.page.evaluate(
      (init) => !document.body.dispatchEvent(new KeyboardEvent("keydown", init)),
      { code, bubbles: true, cancelable: true, ...more },
    );

  test("a shortcut stays the browser's unless it is bound", async (t) => {
    const game = await Game.start(t, profileOf(button("reload", "key.r"), button("save", "key.primary + char.s")));
    assert.equal(await wouldKeep(game, "KeyR"), true);
    assert.equal(await wouldKeep(game, "KeyR", { shiftKey: true }), true);
    assert.equal(await wouldKeep(game, "KeyR", { ctrlKey: true }), false);
    assert.equal(await wouldKeep(game, "F5"), false);
    assert.equal(await wouldKeep(game, "KeyS"), false);
    assert.equal(await wouldKeep(game, "KeyS", { ctrlKey: true }), true);
    assert.equal(await wouldKeep(game, "KeyS", { ctrlKey: true, altKey: true }), false);
  });

  test("walking while Ctrl crouches opens no dialogue", async (t) => {
    const game = await Game.start(t, profileOf(button("crouch", "key.left_ctrl"), ["move", "vector", '{ down = "key.s" }']));
    assert.equal(await wouldKeep(game, "KeyS", { ctrlKey: true }), true);
    assert.equal(await wouldKeep(game, "KeyR", { ctrlKey: true }), false);
  });

  test("it follows contexts, rebinding, a controls screen and a UI", async (t) => {
    const profile = (key) => `start = ["play"]\n${profileOf(button("jump", key))}[bindings.menu]\njump = "key.tab"\n`;
    const game = await Game.start(t, profile("key.space"));
    const keeps = async (...codes) => Promise.all(codes.map((code) => wouldKeep(game, code)));
    same(await keeps("Space", "Tab"), [true, false]);
    await game.call("pushContext", "menu");
    same(await keeps("Space", "Tab"), [true, true]);
    await game.call("popContext", "menu");
    await game.call("useProfile", profile("key.up"));
    same(await keeps("Space", "Tab", "ArrowUp"), [false, false, true]);
    await game.call("mute", true);
    same(await keeps("Space", "F5"), [true, false]);
    await game.call("captureForUi", true, false);
    same(await keeps("Space"), [false]);
    await game.call("mute", false);
    same(await keeps("ArrowUp"), [false]);
  });

  test("the context menu, the side buttons and each way of the wheel, only where they are bound", async (t) => {
    const bound = [button("aim", "mouse.right"), button("melee", "mouse.back"), ["zoom", "amount", '"mouse.wheel.y"']];
    const game = await Game.start(t, profileOf(...bound));
    await game.moveMouse(100, 100);
    for (const type of ["mousePressed", "mouseReleased"]) {
      await game.devtools.send("Input.dispatchMouseEvent", { type, x: 150, y: 130, button: "back", clickCount: 1 });
    }
    assert.equal(await game.kept("mouseup"), true);
    await game.page.click("canvas", { button: "right" });
    assert.equal(await game.kept("contextmenu"), true);
    assert.equal(await game.turnWheel(0, -1), true);
    same(await game.frame(), [...tap("melee"), ...tap("aim"), "zoom -1 0"]);
    assert.equal(await game.turnWheel(1, 0), false);

    await game.call("start", profileOf(JUMP));
    assert.equal(await game.turnWheel(0, 1), false);
    await game.page.click("canvas", { button: "right" });
    assert.equal(await game.kept("contextmenu"), false);
  });

  test("nothing once the adapter is gone, and the game's own callbacks stay", async (t) => {
    const game = await Game.start(t, profileOf(JUMP));
    await game.call("listenForKeys");
    await game.call("start", profileOf(JUMP));
    assert.equal(await game.keepsKey("Space"), true);
    same(await game.frame(), tap("jump"));
    await game.call("stop");
    assert.equal(await game.keepsKey("Space"), false);
    assert.equal(await game.call("ownKeyEvents"), 2);
  });
});
