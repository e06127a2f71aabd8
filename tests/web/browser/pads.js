// Pads and joysticks, through the stand-in of fake_pads.js.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Game, profileOf } from "../game.js";
import { button, JUMP, same } from "./common.js";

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
