// Keys, layouts and typed text.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Game, profileOf } from "../game.js";
import { button, FIRE, JUMP, madeUpKeys, same, tap } from "./common.js";

describe("keys", () => {
  test("go by position, in every part of the keyboard", async (t) => {
    const names = {
      KeyA: "a", KeyZ: "z", Digit1: "1", Digit0: "0", Enter: "enter", Backslash: "backslash", Semicolon: "semicolon",
      F2: "f2", F10: "f10", Insert: "insert", PageDown: "page_down", ArrowRight: "right", ArrowUp: "up",
      NumpadEnter: "keypad_enter", Numpad1: "keypad_1", Numpad0: "keypad_0", ControlLeft: "left_ctrl",
      ShiftRight: "right_shift", MetaRight: "right_meta",
    };
    const actions = Object.entries(names).map(([code, name]) => button(code, `key.${name}`));
    const game = await Game.start(t, profileOf(...actions));
    for (const code in names) await game.page.keyboard.press(code);
    same(await game.frame(), Object.keys(names).flatMap(tap));
    same(await madeUpKeys(game, ["keydown", ""], ["keydown", "Unidentified"]), []);
  });

  test("keep their true times through a stall, unless timestamps are off", async (t) => {
    const game = await Game.start(t, profileOf(JUMP));
    const holdSpace = async () => {
      await game.page.keyboard.press("Space", { delay: 120 });
      const [down, up] = await game.page.evaluate(() => seen.splice(0).map((event) => event.timeStamp));
      const [pressed, released] = (await game.call("frame")).frame;
      return { real: up - down, measured: released.ms - pressed.ms };
    };
    const stamped = await holdSpace();
    assert.ok(Math.abs(stamped.measured - stamped.real) < 0.01, JSON.stringify(stamped));
    await game.call("useTimestamps", false);
    assert.equal((await holdSpace()).measured, 0);
  });

  test("are the page's while a text field has the focus", async (t) => {
    const game = await Game.start(t, profileOf(JUMP, FIRE));
    await game.page.keyboard.down("Space");
    await game.page.click("input");
    await game.page.keyboard.up("Space");
    await game.page.keyboard.type("a b");
    same(await game.frame(), ["jump pressed", "jump cancelled"]);
    assert.equal(await game.page.inputValue("input"), "a b");

    await game.page.click("canvas"); // It only brings the focus back.
    await game.page.keyboard.press("Space");
    same(await game.frame(), tap("jump"));
  });

  test("follow the layout that the browser describes", async (t) => {
    const game = await Game.start(t, profileOf(button("undo", "char.z")), () => {
      navigator.keyboard.getLayoutMap = async () => new Map([["KeyW", "z"], ["KeyZ", "w"]]);
    });
    const shifted = { key: "Z", shiftKey: true }; // From which nothing is learnt.
    same(await madeUpKeys(game, ["keydown", "KeyW", shifted], ["keyup", "KeyW", shifted]), tap("undo"));
  });

  test("teach the layout where it is not described, in time for that very press", async (t) => {
    const game = await Game.start(t, profileOf(button("undo", "key.ctrl + char.z")), () => {
      delete Navigator.prototype.keyboard;
    });
    const withCtrl = (code, key) => [["keydown", code, { key, ctrlKey: true }], ["keyup", code, { key, ctrlKey: true }]];
    await madeUpKeys(game, ["keydown", "ControlLeft", { ctrlKey: true }]);
    same(await madeUpKeys(game, ...withCtrl("KeyY", "z")), tap("undo"));
    same(await madeUpKeys(game, ...withCtrl("KeyZ", "y")), []);
  });

  test("teach what they type with Shift, and are then kept from the browser only with it", async (t) => {
    const profile = profileOf(button("find", "char./"), button("layer", "key.q"), button("cast", "action.layer + key.e"));
    const game = await Game.start(t, profile);
    await madeUpKeys(game, ["keydown", "Slash", { key: "-" }], ["keyup", "Slash"], ["keydown", "Minus", { key: "ß" }]);
    const slash = { key: "/", shiftKey: true };
    await madeUpKeys(game, ["keydown", "ShiftLeft", { shiftKey: true }]);
    same(await madeUpKeys(game, ["keydown", "Digit7", slash], ["keyup", "Digit7", slash]), tap("find"));
    const kept = (code, more) => madeUpKeys(game, ["keydown", code, { cancelable: true, ...more }]).then(() => game.kept("keydown"));
    same([await kept("Digit7", slash), await kept("Digit7", { key: "7" })], [true, false]);
    same([await kept("NumpadDivide"), await kept("KeyE")], [true, true]);
  });

  test("type into a field of the game's only while it has the focus, and are then kept from the browser", async (t) => {
    const game = await Game.start(t, profileOf(FIRE));
    assert.equal(await game.keepsKey("KeyX"), false);
    await game.call("focusField", true);
    await game.page.keyboard.type("Hi");
    assert.equal(await game.keepsKey("Space"), true);
    assert.equal(await game.keepsKey("Control+KeyB"), false);
    await game.page.keyboard.press("Enter");
    const altGr = { key: "€", ctrlKey: true, altKey: true, modifierAltGraph: true };
    await madeUpKeys(game, ["keydown", "KeyE", altGr], ["keydown", "KeyE", { ...altGr, repeat: true }]);
    assert.equal(await game.call("typed"), "Hi €€");
  });

  test("AltGr is not also Ctrl on Windows, and WebKitGTK's Super and the Back key have their names", async (t) => {
    const names = { ctrl: "left_ctrl", alt: "right_alt", meta: "left_meta", back: "back" };
    const game = await Game.start(t, profileOf(...Object.entries(names).map(([name, key]) => button(name, `key.${key}`))));
    const tapKeys = (...codes) => game.after((all) => {
      // Made first, so that they have one time.
      const events = ["keydown", "keyup"].flatMap((type) => all.map((code) => new KeyboardEvent(type, { code, bubbles: true })));
      for (const event of events) Object.defineProperty(event, "timeStamp", { value: events[0].timeStamp });
      for (const event of events) document.body.dispatchEvent(event);
    }, codes);
    same(await tapKeys("ControlLeft", "AltRight"), tap("alt"));
    same(await tapKeys("ControlLeft"), tap("ctrl"));
    same(await tapKeys("OSLeft"), tap("meta"));
    same(await tapKeys("BrowserBack"), tap("back"));
  });

  test("do not stick when Windows reports one release for two Shift keys", async (t) => {
    const game = await Game.start(t, profileOf(button("run", "key.shift")));
    const shift = { shiftKey: true };
    const both = [["keydown", "ShiftLeft", shift], ["keydown", "ShiftRight", shift]];
    same(await madeUpKeys(game, ...both, ["keyup", "ShiftRight"]), tap("run"));
  });
});

describe("on macOS", () => {
  const beMac = () => Object.defineProperty(navigator, "platform", { value: "MacIntel" });
  const command = { metaKey: true };
  const UNDO = button("undo", "key.primary + key.z");

  test("key.primary is Command, and each press under it counts although no release comes", async (t) => {
    const game = await Game.start(t, profileOf(UNDO), beMac);
    await game.page.keyboard.press("Control+KeyZ");
    same(await game.frame(), []);
    const z = ["keydown", "KeyZ", command];
    same(await madeUpKeys(game, ["keydown", "MetaLeft", command], z, z), [...tap("undo"), ...tap("undo")]);
  });

  test("a key that was let go under Command does not stick, even if Command's release is lost too", async (t) => {
    const game = await Game.start(t, profileOf(button("walk", "key.w")), beMac);
    const presses = [["keydown", "KeyW"], ["keydown", "MetaLeft", command]];
    same(await madeUpKeys(game, ...presses, ["keyup", "MetaLeft"]), tap("walk"));
    same(await madeUpKeys(game, ...presses), ["walk pressed"]);
    await game.moveMouse(5, 5);
    same(await game.frame(), ["walk released"]);
  });

  test("Caps Lock taps both when it goes on and when it goes off", async (t) => {
    const game = await Game.start(t, profileOf(button("map", "key.caps_lock")), beMac);
    same(await madeUpKeys(game, ["keydown", "CapsLock"]), tap("map"));
    same(await madeUpKeys(game, ["keyup", "CapsLock"]), tap("map"));
  });

  test("and only there: elsewhere key.primary is Ctrl, and Meta ends no hold", async (t) => {
    const game = await Game.start(t, profileOf(UNDO, button("walk", "key.w")));
    await game.page.keyboard.down("KeyW");
    await game.page.keyboard.press("Meta+KeyZ");
    await game.page.keyboard.press("Control+KeyZ");
    same(await game.frame(), ["walk pressed", ...tap("undo")]);
  });
});
