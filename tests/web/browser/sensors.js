// A phone's own gyro and accelerometer.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Game, profileOf } from "../game.js";
import { PATIENCE_MS } from "../patience.js";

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
