// What only a browser does. Input is Chromium's own, except where it says that a script makes up the events: those
// are sequences that other systems and browsers are known to send.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { PATIENCE_MS } from "./chromium.js";
import { Game, profileOf } from "./game.js";

const same = assert.deepEqual;
const button = (name, binding) => [name, "button", JSON.stringify(binding)];
const tap = (name) => [`${name} pressed`, `${name} released`];

const JUMP = button("jump", "key.space");
const FIRE = button("fire", "mouse.left");
const AIM = ["aim", "position", '"mouse.position"'];
const LOOK = ["look", "motion", '"mouse.motion"'];
const SCROLL = ["scroll", "motion", '"mouse.wheel"'];

/** Makes up key events, each `[type, code, more]`, and runs a frame. */
const madeUpKeys = (game, ...events) =>
  game.after((all) => {
    for (const [type, code, more] of all) {
      document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true, ...more }));
    }
  }, events);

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

describe("a hidden tab", () => {
  test("cancels what was held although no frame ran meanwhile, and sticks are read afresh on return", async (t) => {
    const game = await Game.start(t, profileOf(JUMP, ["move", "vector", '"pad.left_stick"']), () => plug(0));
    await game.page.keyboard.down("Space");
    same((await game.after(() => (pads[0].axes[0] = 1))).sort(), ["jump pressed", "move 1 0"]);
    await game.hide();
    assert.equal(await game.call("focused"), false);
    await game.show();
    same((await game.frame()).sort(), ["jump cancelled", "move 0 0", "move 1 0"]);

    await game.page.keyboard.down("Space"); // A repeat.
    await game.page.keyboard.up("Space");
    same(await game.frame(), []);
    await game.page.keyboard.press("Space");
    same(await game.frame(), tap("jump"));
  });
});

describe("pads", () => {
  test("every button of the standard mapping is in its place", async (t) => {
    const names = `south east west north left_shoulder right_shoulder left_trigger right_trigger back start left_thumb
      right_thumb dpad.up dpad.down dpad.left dpad.right guide misc`.split(/\s+/);
    const actions = names.map((name, number) => button(`b${number}`, `pad.${name}`));
    const game = await Game.start(t, profileOf(...actions), () => plug(2, { buttons: 18 }));
    for (const number of names.keys()) {
      same(await game.after((n) => (pads[2].values[n] = 1), number), [`b${number} pressed`]);
    }
  });

  test("the press that reveals a pad counts", async (t) => {
    const game = await Game.start(t, profileOf(button("jump", "pad.south")));
    same(await game.after(() => (plug(0), (pads[0].values[0] = 1))), ["jump pressed"]);
  });

  test("are known by name, id and family in each browser's spelling, also when one replaces another", async (t) => {
    const game = await Game.start(t, profileOf(JUMP));
    const known = async (id) => (await game.after((text) => plug(0, { id: text }), id), game.call("pads"));
    same(await known("Xbox Wireless Controller (STANDARD GAMEPAD Vendor: 045e Product: 02fd)"), [
      { kind: "pad", name: "Xbox Wireless Controller", id: "045e:02fd", family: 1 },
    ]);
    same(await known("54c-ce6-DualSense"), [{ kind: "pad", name: "DualSense", id: "054c:0ce6", family: 5 }]);
    assert.equal((await known("DUALSHOCK 4 Wireless Controller Extended Gamepad"))[0].family, 2);
    assert.equal((await known("Joy-Con (L/R) Extended Gamepad"))[0].family, 3);
    const [unnumbered] = await known("Xbox 360 Controller (XInput STANDARD GAMEPAD)");
    assert.equal(unnumbered.family, 1);
    assert.notEqual(unnumbered.id, "");
  });

  test("without a mapping are joysticks, told apart by name in any order, with hats, pedals and many buttons", async (t) => {
    const profile = profileOf(
      ["roll", "axis", '"joy[Stick].axis0"'],
      ["thrust", "axis", '"joy[Throttle].axis0"'],
      ["view", "vector", '"joy.hat0"'],
      button("flaps", "joy.button127"),
      button("jump", "pad.south"),
    );
    const game = await Game.start(t, profile, () => {
      plug(0, { id: "Throttle (Vendor: 044f Product: b687)", mapping: "", axes: [-1], buttons: 150 });
      plug(1, { id: "Stick (Vendor: 044f Product: b10a)", mapping: "", axes: [0, 0, 9 / 7] });
    });
    same((await game.call("pads")).map(({ kind }) => kind), ["joy", "joy"]);
    same(await game.after(() => (pads[0].axes[0] = 1)), ["thrust 1 0"]);
    same(await game.after(() => (pads[0].axes[0] = -1)), ["thrust 0 0"]);
    same(await game.after(() => (pads[1].axes[0] = -1)), ["roll -1 0"]);
    same(await game.after(() => (pads[1].axes[2] = -3 / 7)), ["view 1 0"]);
    same(await game.after(() => (pads[1].axes[2] = 9 / 7)), ["view 0 0"]);
    same(await game.after(() => pads[0].values.fill(1)), ["flaps pressed"]);
  });

  test("rumble on a lease, and stop when told and when the adapter goes", async (t) => {
    const game = await Game.start(t, profileOf(button("jump", "pad.south")), () => (plug(0), plug(1)));
    const latest = () => game.page.evaluate(() => motorCalls.at(-1));
    const rumble = async () => {
      await game.call("rumble", 0.75, 0.25);
      await game.page.waitForFunction(() => (rig.frame(), motorCalls.at(-1)?.type === "dual-rumble"));
    };
    await game.after(() => (pads[1].values[0] = 1));
    await rumble();
    const { duration, ...effect } = await latest();
    same(effect, { slot: 1, type: "dual-rumble", strongMagnitude: 0.75, weakMagnitude: 0.25 });
    assert.ok(duration > 0 && duration <= 5000, `browsers refuse ${duration} ms`);
    await game.after(() => rig.stopRumble());
    same(await latest(), { slot: 1, type: "reset" });
    await rumble();
    await game.call("stop");
    same(await latest(), { slot: 1, type: "reset" });
  });

  test("rumble their triggers, and lead to the browser's own", async (t) => {
    const game = await Game.start(t, profileOf(button("jump", "pad.south")), () => plug(2));
    await game.after(() => (pads[2].values[0] = 1));
    assert.equal(await game.call("gamepadIndex"), 2);
    await game.call("rumbleTriggers", 0.5, 0.25);
    await game.page.waitForFunction(() => (rig.frame(), motorCalls.length > 0));
    const [{ type, leftTrigger, rightTrigger }] = await game.page.evaluate(() => motorCalls);
    same([type, leftTrigger, rightTrigger], ["trigger-rumble", 0.5, 0.25]);
  });

  test("without motors, or in a page that may not ask for pads, do no harm", async (t) => {
    const game = await Game.start(t, profileOf(button("jump", "pad.south")), () => plug(0, { motors: false }));
    same(await game.after(() => (pads[0].values[0] = 1)), ["jump pressed"]);
    await game.after(() => rig.rumble(1, 1));
    same(await game.after(() => (navigator.getGamepads = undefined)), ["jump cancelled"]);
  });
});

describe("a phone's motion sensors", () => {
  const profile = `start = ["menu"]
    ${profileOf(["aim", "motion", '"pad.gyro"'], ["lean", "axis", '{ control = "pad.tilt.x", deadzone = 0 }'])}
    [bindings.menu]`;

  /** Chromium's emulated sensors, in a phone that is turned anticlockwise by `angle`. */
  async function startPhone(t, angle) {
    const game = await Game.start(t, profile);
    const send = (method, more) => game.devtools.send(`Emulation.${method}`, more);
    const type = angle === 0 ? "portraitPrimary" : "landscapePrimary";
    await send("setDeviceMetricsOverride", { width: 0, height: 0, deviceScaleFactor: 0, mobile: true, screenOrientation: { type, angle } });
    await send("setTouchEmulationEnabled", { enabled: true });
    for (const sensor of ["gyroscope", "accelerometer", "linear-acceleration"]) {
      await send("setSensorOverrideEnabled", { enabled: true, type: sensor });
    }
    await game.page.waitForFunction(() => (rig.frame(), rig.pads().length === 1));
    game.hold = (sensor, [x, y, z]) => send("setSensorOverrideReadings", { type: sensor, reading: { xyz: { x, y, z } } });
    game.runs = async (wanted) => {
      const deadline = Date.now() + PATIENCE_MS;
      const rate = async () => (await send("getOverriddenSensorInformation", { type: "gyroscope" })).requestedSamplingFrequency;
      while ((await game.frame(), (await rate()) > 0) !== wanted) assert.ok(Date.now() < deadline, `running is not ${wanted}`);
    };
    return game;
  }

  test("run only while a binding needs them", async (t) => {
    const game = await startPhone(t, 0);
    await game.runs(false);
    await game.call("pushContext", "play");
    await game.runs(true);
    await game.call("popContext", "play");
    await game.runs(false);
  });

  // A vector to the picture's right and up, in the axes of the case.
  for (const [angle, inCase] of [[0, (right, up) => [right, up, 0]], [90, (right, up) => [up, -right, 0]]]) {
    test(`aim and steer by the picture's axes at ${angle} degrees, and change no prompt`, async (t) => {
      const game = await startPhone(t, angle);
      await game.call("pushContext", "play");
      await game.runs(true);
      await game.hold("linear-acceleration", [0, 0, 0]);
      await game.hold("accelerometer", inCase(-4.9, 8.5)); // Leaning 30 degrees to the right.
      await game.hold("gyroscope", inCase(0.5, -1)); // Turning right, and half as fast up.
      const latest = (action) =>
        game.page.waitForFunction((name) => rig.frame().frame.findLast((event) => event.action === name), action);
      assert.ok((await (await latest("lean")).jsonValue()).x > 0.3);
      const { x, y } = await (await latest("aim")).jsonValue();
      assert.ok(x > 0.3 && Math.abs(x / y - 2) < 0.05, `${x} ${y}`);
      assert.equal(await game.call("keyboardInUse"), true);
    });
  }
});
