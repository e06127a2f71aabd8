// The mouse, its wheel, and fingers.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Game, profileOf } from "../game.js";
import { AIM, button, FIRE, LOOK, same, SCROLL, tap } from "./common.js";

describe("the mouse", () => {
  test("is placed on the canvas's picture and clamped to it, through scrolling and resizing", async (t) => {
    const game = await Game.start(t, profileOf(AIM));
    const at = async (x, y) => (await game.moveMouse(x, y), game.frame());
    same(await game.call("size"), [640, 480]);
    same(await at(100, 50), ["aim 100 50"]);
    same(await at(700, -20), ["aim 640 0"]);
    await game.after(() => {
      scrollTo(0, 25);
      canvas.style.width = "320px";
    });
    same(await game.call("size"), [320, 480]);
    same(await at(400, 50), ["aim 320 75"]);
  });

  test("presses only on the canvas, but lets go anywhere", async (t) => {
    const game = await Game.start(t, profileOf(FIRE, LOOK));
    await game.moveMouse(700, 100);
    await game.page.mouse.down();
    await game.page.mouse.up();
    await game.moveMouse(690, 100);
    same(await game.frame(), []);
    await game.moveMouse(600, 100);
    await game.frame();
    await game.page.mouse.down();
    await game.moveMouse(700, 90);
    await game.page.mouse.up();
    same(await game.frame(), [...tap("fire"), "look 100 10"]);
  });

  test("has five buttons", async (t) => {
    const names = ["left", "middle", "right", "back", "forward"];
    const game = await Game.start(t, profileOf(...names.map((name) => button(name, `mouse.${name}`))));
    for (const name of names) {
      for (const type of ["mousePressed", "mouseReleased"]) {
        await game.devtools.send("Input.dispatchMouseEvent", { type, x: 150, y: 130, button: name, clickCount: 1 });
      }
    }
    same(await game.frame(), names.flatMap(tap));
  });

  test("does not stick when a menu swallows the release", async (t) => {
    const game = await Game.start(t, profileOf(FIRE));
    await game.moveMouse(10, 10);
    await game.page.mouse.down();
    await game.devtools.send("Input.dispatchMouseEvent", { type: "mouseMoved", x: 70, y: 70, buttons: 0 });
    same(await game.frame(), tap("fire"));
  });

  test("when locked, moves on without a position, and a click locks it again after the browser has freed it", async (t) => {
    const game = await Game.start(t, profileOf(AIM, LOOK));
    const locked = (wanted) => game.page.waitForFunction((value) => rig.frame() && rig.pointerLocked() === value, wanted);
    await game.page.click("canvas");
    await game.call("lockPointer", true);
    await locked(true);
    await game.moveMouse(600, 200);
    await game.frame();
    await game.moveMouse(800, 190);
    same(await game.frame(), ["look 200 10"]);

    await game.page.evaluate(() => document.exitPointerLock());
    await locked(false);
    await game.page.click("canvas");
    await locked(true);
    await game.call("lockPointer", false);
    await locked(false);
  });

  test("has a wheel that counts notches, however far the system scrolls for one", async (t) => {
    const game = await Game.start(t, profileOf(SCROLL));
    await game.moveMouse(10, 10);
    for (const pixels of [4, 53, 100, 120]) {
      await game.page.mouse.wheel(0, pixels);
      await game.kept("wheel");
      same(await game.frame(), ["scroll 0 -1"]);
    }
    await game.turnWheel(1, 0);
    same(await game.frame(), ["scroll 1 0"]);
  });

  test("has a wheel that counts the notches that Firefox merges", async (t) => {
    const game = await Game.start(t, profileOf(SCROLL), () => {
      Object.defineProperty(navigator, "userAgent", { value: "Gecko/20100101 Firefox/140.0" });
    });
    await game.moveMouse(10, 10);
    // Chromium gives each of these 120 ticks, as Firefox does.
    for (const notches of [1, 10, 1]) {
      await game.page.mouse.wheel(0, 114 * notches);
      await game.kept("wheel");
      same(await game.frame(), [`scroll 0 -${notches}`]);
    }
  });

  test("has a wheel that also takes made-up pixels, lines and pages", async (t) => {
    const game = await Game.start(t, profileOf(SCROLL));
    const turn = (init) => game.after((wheel) => canvas.dispatchEvent(new WheelEvent("wheel", wheel)), init);
    same(await turn({ deltaMode: 0, deltaX: 50, deltaY: -25 }), ["scroll 0.5 0.25"]);
    same(await turn({ deltaMode: 1, deltaY: 6 }), ["scroll 0 -2"]);
    same(await turn({ deltaMode: 2, deltaY: -1 }), ["scroll 0 1"]);
  });
});

describe("touch", () => {
  const startTouching = async (t, profile) => {
    const game = await Game.start(t, profile);
    await game.devtools.send("Emulation.setTouchEmulationEnabled", { enabled: true, maxTouchPoints: 5 });
    return game;
  };

  test("two fingers work a stick and a button, and a cancelled one is no release", async (t) => {
    const controls = `[touch]
      move = { type = "stick", at = [0.25, 0.5], radius = 0.125 }
      jump = { type = "button", at = [0.75, 0.5], radius = 0.1 }`;
    const game = await startTouching(t, profileOf(["move", "vector", '"touch.move"'], button("jump", "touch.jump")) + controls);
    await game.touch("touchStart", [1, 160, 240]);
    assert.equal(await game.kept("touchstart"), true);
    await game.touch("touchMove", [1, 160, 140]);
    await game.touch("touchStart", [1, 160, 140], [2, 480, 240]);
    same(await game.frame(), ["move 0 1", "jump pressed"]);
    await game.touch("touchCancel");
    await game.page.waitForFunction(() => rig.frame().frame.some(({ type }) => type === "cancelled"));
  });

  test("a tap is one press and not also a click, whether or not touch is bound", async (t) => {
    const game = await startTouching(t, profileOf(button("fire", ["mouse.left", "touch.contact"])));
    // Sent together, so that a slow machine makes no long press of it.
    const tapOnce = () => Promise.all([game.touch("touchStart", [1, 200, 200]), game.touch("touchEnd")]);
    await tapOnce();
    assert.equal(await game.kept("touchend"), true);
    same(await game.frame(), tap("fire"));

    await game.call("start", profileOf(FIRE));
    await tapOnce();
    assert.equal(await game.kept("touchend"), false);
    assert.equal(await game.kept("click"), false);
    same(await game.frame(), []);
    await game.page.click("canvas");
    same(await game.frame(), tap("fire"));
  });
});
