// Losing the focus and getting it back.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Game, profileOf } from "../game.js";
import { coverTab } from "../tab.js";
import { JUMP, same, tap } from "./common.js";

describe("a hidden tab", () => {
  test("cancels what was held although no frame ran meanwhile, and sticks are read afresh on return", async (t) => {
    const game = await Game.start(t, profileOf(JUMP, ["move", "vector", '"pad.left_stick"']), () => plug(0));
    await game.page.keyboard.down("Space");
    same((await game.after(() => (pads[0].axes[0] = 1))).sort(), ["jump pressed", "move 1 0"]);
    const uncover = await coverTab();
    assert.equal(await game.call("focused"), false);
    await uncover();
    same((await game.frame()).sort(), ["jump cancelled", "move 0 0", "move 1 0"]);

    await game.page.keyboard.down("Space"); // A repeat.
    await game.page.keyboard.up("Space");
    same(await game.frame(), []);
    await game.page.keyboard.press("Space");
    same(await game.frame(), tap("jump"));
  });
});
