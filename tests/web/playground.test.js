// The playground as a visitor uses it. With SCREENSHOTS set to a folder, it leaves pictures there.

import assert from "node:assert/strict";
import { test } from "node:test";
import { coverTab } from "./tab.js";
import { card, DESKTOP, edit, manualProfiles, paste, PHONE, screenshot, shows, touchScreen, visit } from "./visitor.js";

const hint = (page) => page.locator("#hint");
const button = (page, name) => page.getByRole("button", { name, exact: true });
const inManual = (file, text) => manualProfiles().find((each) => each.file === file && each.text.includes(text)).text;

/** Presses the mouse on a dial or a bar, `across` of the way from its centre to its right end. */
async function drag(page, action, across) {
  const canvas = card(page, action).locator("canvas");
  await canvas.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await canvas.boundingBox();
  const isDial = await card(page, action).evaluate((root) => root.matches(".tall"));
  await page.mouse.move(x + width / 2 + across * ((isDial ? Math.min(width, height) : width) / 2 - 8), y + height / 2);
  await page.mouse.down();
}

/** Where the green dot is on a dial, from -1 at its left to 1 at its right. */
const dotOf = (page, action) =>
  card(page, action).locator("canvas").evaluate((canvas) => {
    const row = canvas.getContext("2d").getImageData(0, canvas.height / 2 + 2, canvas.width, 1).data;
    const green = [...Array(canvas.width).keys()].filter((x) => `${row.slice(4 * x, 4 * x + 3)}` === "92,214,146");
    return ((green[0] + green.at(-1) + 1) / 2 - canvas.width / 2) / (Math.min(canvas.width, canvas.height) / 2 - 8);
  });

test("keys and a pad drive actions, and a dead zone can be tuned while the stick is held", async (t) => {
  const page = await visit(t);
  await page.keyboard.down("KeyD");
  await shows(card(page, "move"), "1.00, 0.00");
  await shows(page.locator("#held"), "key.d");
  await page.keyboard.up("KeyD");

  await page.evaluate(() => plug(0, { axes: [0.2, 0, 0, 0] }));
  await shows(page.locator("#pads"), "Xbox Wireless Controller");
  await shows(card(page, "move"), "0.20, 0.00 → 0.00, 0.00");
  await shows(card(page, "move"), "dead zone");
  await edit(page, "deadzone = 0.25", 'deadzone = { shape = "radial", inner = 0.1 }');
  await shows(card(page, "move"), "0.20, 0.00 → 0.20, 0.00");
});

test("switching a context on cancels a hold", async (t) => {
  const page = await visit(t);
  await page.evaluate(() => plug(0, { axes: [0.45, -0.5, -0.6, 0.2] }));
  await page.keyboard.press("Space", { delay: 100 });
  await page.keyboard.down("Space");
  await shows(card(page, "jump"), "2 down · 1 up");
  await screenshot("desktop");
  await page.getByRole("button", { name: "menu" }).click();
  await shows(card(page, "jump"), "1 cancelled");
});

test("text from a profile, an error or a pad stays text", async (t) => {
  const markup = "<u id=injected>é & 😀</u>";
  const page = await visit(t);
  await page.evaluate((id) => plug(0, { id }), markup);
  await shows(page.locator("#pads"), markup);
  await edit(page, 'jump = "button"', `jump = { type = "button", label = "${markup}" }`);
  await shows(card(page, "jump"), markup);
  await edit(page, "key.space", markup);
  await shows(page.locator("#problems"), markup);
  assert.equal(await page.locator("#injected").count(), 0);
});

test("the other examples are valid, and a dial can be dragged as a stick", async (t) => {
  const page = await visit(t);
  await page.selectOption("#example", "taps-and-holds");
  await card(page, "hold").waitFor();
  await page.click("#stage");
  await page.keyboard.down("Space");
  await shows(card(page, "hold"), "1 down");
  await page.keyboard.up("Space");
  await screenshot("taps-and-holds");
  assert.equal(await page.locator("#problems li").count(), 0);

  await page.selectOption("#example", "dead-zones");
  const { x, y, width, height } = await card(page, "radial").locator("canvas").boundingBox();
  await page.mouse.move(x + width / 2 + 35, y + height / 2 - 8);
  await page.mouse.down();
  await shows(card(page, "eight_ways"), "→ 1.00, 0.00");
  await screenshot("dead-zones");
  await page.mouse.up();
  await shows(card(page, "eight_ways").locator(".reading"), /^0\.00, 0\.00$/);
  assert.equal(await page.locator("#problems li").count(), 0);
});

test("on a phone it fits the width, and thumbs play without scrolling it", async (t) => {
  const page = await visit(t, PHONE);
  const { x, y, width, height } = await page.locator("#stage").boundingBox();
  const finger = (id, across, down) => [id, x + across * width, y + down * height];
  await touchScreen("touchStart", finger(1, 0.22, 0.7));
  await touchScreen("touchMove", finger(1, 0.22, 0.4));
  await touchScreen("touchStart", finger(1, 0.22, 0.4), finger(2, 0.72, 0.8));
  await shows(card(page, "move"), "→ 0.00, 1.00");
  await shows(card(page, "jump"), "1 down");
  await screenshot("phone");
  await touchScreen("touchEnd");
  assert.deepEqual(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth]), [0, PHONE.width]);
});

test("a reason is about the present, also for the mouse and the wheel", async (t) => {
  const page = await visit(t);
  await page.keyboard.press("KeyW");
  await shows(card(page, "move"), "key.w: last press: acts");
  await button(page, "menu").click();
  await page.keyboard.down("KeyD");
  await shows(card(page, "move"), "key.d: blocked by 'menu'");
  await page.hover("#stage");
  await page.mouse.wheel(0, 100);
  await shows(card(page, "look"), /mouse\.motion: (last move: )?blocked by 'menu'/);
  await shows(card(page, "zoom"), /mouse\.wheel\.y: (last move: )?blocked by 'menu'/);
});

test("a sequence tells a success from a wrong order and a timeout", async (t) => {
  const page = await visit(t);
  const profile = (ms) => `
    actions.combo = "button"
    bindings.play.combo = { sequence = ["key.a", "key.b", "key.c"], ms = ${ms} }`;
  await paste(page, profile(9000));
  await page.keyboard.type("abc");
  await shows(card(page, "combo"), "key.c: last press: acts");
  await page.keyboard.type("ac");
  await shows(card(page, "combo"), "key.c: the sequence was pressed out of order");
  await paste(page, profile(50));
  await page.keyboard.type("a");
  await shows(card(page, "combo"), "key.a: the sequence timed out after 50 ms");
});

test("two players share the keyboard, each with a preset and counts of their own", async (t) => {
  const page = await visit(t);
  await paste(page, inManual("docs/players.md", "right_half"));
  await page.keyboard.type("  ");
  await shows(card(page, "jump"), "2 down");
  await page.selectOption("#player", "2");
  await shows(card(page, "jump"), "0 down");
  await page.keyboard.press("Enter");
  await shows(card(page, "jump"), "1 down");
  assert.equal(await page.inputValue("#preset"), "right_half");
  await screenshot("players");

  await page.selectOption("#preset", "");
  await page.keyboard.press("Space");
  await shows(card(page, "jump"), "2 down");
  await page.selectOption("#player", "1");
  await shows(card(page, "jump"), "3 down");
});

test("the mouse works on-screen controls", async (t) => {
  const page = await visit(t, { ...DESKTOP, drawn: true });
  await paste(page, inManual("docs/profiles.md", "touch.walk"));
  await page.locator("#finger[aria-pressed=true]").waitFor();
  const { x, y, width, height } = await page.locator("#stage").boundingBox();
  const isDrawn = (stage) => stage.getContext("2d").getImageData(0.85 * stage.width, 0.84 * stage.height, 2, 2).data;
  assert.ok(Object.values(await page.locator("#stage").evaluate(isDrawn)).every((value) => value > 0));
  await page.mouse.click(x + 0.85 * width, y + 0.8 * height);
  await shows(card(page, "shoot"), "1 down · 1 up");
  await page.mouse.move(x + 0.2 * width, y + 0.5 * height);
  await page.mouse.down();
  await page.mouse.move(x + 0.4 * width, y + 0.5 * height);
  await shows(card(page, "move"), "→ 1.00, 0.00");
  await screenshot("finger");
});

test("the dot of a dial is what the game gets, after the curve and not while blocked", async (t) => {
  const page = await visit(t, { ...DESKTOP, drawn: true });
  await drag(page, "look", 0.55);
  await shows(card(page, "look"), /0\.5[456], 0\.00\s+→ 0\.2[456], 0\.00/);
  assert.ok(Math.abs((await dotOf(page, "look")) - 0.25) < 0.04);
  await page.mouse.up();
  await button(page, "menu").click();
  await drag(page, "look", 0.55);
  await shows(card(page, "look"), "pad.right_stick: blocked by 'menu'");
  assert.ok(Math.abs(await dotOf(page, "look")) < 0.04);
});

test("a bar can be dragged as a trigger for each half, or as one axis of a stick", async (t) => {
  const page = await visit(t);
  await paste(page, `format = 1
    actions = { rise = "axis", climb = "axis" }
    bindings.play.rise = { negative = "pad.left_trigger", positive = "pad.right_trigger" }
    bindings.play.climb = "pad.left_stick.y"`);
  for (const action of ["rise", "climb"]) {
    for (const [across, reading] of [[1.05, "→ 1.00"], [-1.05, "→ −1.00"]]) {
      await drag(page, action, across);
      await shows(card(page, action), reading);
      await page.mouse.up();
      await shows(card(page, action).locator(".reading"), /^0\.00$/);
    }
  }
});

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`all of a long reason shows on a ${name}`, async (t) => {
    const page = await visit(t, device);
    await paste(page, `format = 1
      actions = { walk_backwards = "button", save_the_game_to_the_next_free_slot = "button" }
      bindings.play.walk_backwards = "key.s"
      bindings.play.save_the_game_to_the_next_free_slot = "key.left_shift + key.left_alt + key.s"`);
    await page.keyboard.press("ShiftLeft+AltLeft+KeyS");
    const why = card(page, "walk_backwards").locator(".why");
    await shows(why, "(save_the_game_to_the_next_free_slot)");
    const isWhole = (text) =>
      text.scrollHeight <= text.clientHeight &&
      text.scrollWidth <= text.clientWidth &&
      text.getBoundingClientRect().bottom <= text.parentElement.getBoundingClientRect().bottom;
    assert.ok(await why.evaluate(isWhole));
    await screenshot(`reason-${name}`);
  });
}

test("the page says who has the keys, and a letter on a closed list plays", async (t) => {
  const page = await visit(t);
  await page.focus("#stage");
  await page.keyboard.press("Tab");
  await shows(hint(page), "The button “play” has the keys");

  await page.focus("#example");
  await shows(hint(page), "The list “Example” has the keys");
  await page.keyboard.down("KeyD");
  await shows(card(page, "move"), "1.00, 0.00");
  await shows(hint(page), "Play here");
  assert.equal(await page.inputValue("#example"), "shooter");
});

test("the keyboard can leave the stage although Tab and Escape are bound", async (t) => {
  const page = await visit(t);
  await paste(page, 'format = 1\nactions.map = "button"\nbindings.play.map = ["key.tab", "key.escape"]');
  await page.keyboard.press("Tab");
  await shows(card(page, "map"), "1 down");
  await shows(hint(page), "Escape, then Tab, leaves the stage");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await shows(hint(page), "The button “play” has the keys");
});

test("a key that is bound on the controls screen shows in the prompt, and outlives a reload", async (t) => {
  const page = await visit(t);
  await paste(page, 'format = 1\nactions.jump = "button"\nbindings.play.jump = "key.space"');
  await shows(card(page, "jump"), "Space");
  await button(page, "Controls screen").click();
  await shows(page.locator("#spoken"), "Jump, Space");
  await page.keyboard.press("Enter");
  await shows(page.locator("#spoken"), "Press");
  await page.keyboard.press("KeyJ");
  await shows(page.locator("#spoken"), "Jump, J");
  await page.keyboard.press("Escape");
  await shows(page.locator("#spoken"), /Apply|Save/);
  await page.keyboard.press("Enter");
  await page.locator("#screen[aria-pressed=false]").waitFor();

  await page.reload();
  await shows(card(page, "jump").locator(".why"), /^J$/);
  await page.keyboard.press("KeyJ");
  await shows(card(page, "jump"), "1 down");
  page.once("dialog", (dialog) => dialog.accept());
  await page.click("#forget");
  await shows(card(page, "jump"), "Space");
});

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`the help and the controls screen are painted on the stage of a ${name}`, async (t) => {
    const page = await visit(t, { ...device, drawn: true });
    const isCovered = () => {
      const stage = document.getElementById("stage");
      const pixels = stage.getContext("2d").getImageData(0, 0, stage.width, stage.height).data;
      return pixels.filter((value, index) => index % 400 === 3 && value > 200).length > pixels.length / 400 / 4;
    };
    assert.ok(!(await page.evaluate(isCovered)));
    for (const id of ["help", "screen"]) {
      await page.click(`#${id}`);
      await page.locator(`#${id}[aria-pressed=true]`).waitFor();
      await page.waitForFunction(isCovered);
      await screenshot(`${id}-${name}`);
      await page.click(`#${id}`);
      await page.locator(`#${id}[aria-pressed=false]`).waitFor();
    }
  });
}

test("a pad plays, changes the prompts, and rumbles", async (t) => {
  const page = await visit(t);
  await page.evaluate(() => plug(0));
  await shows(page.locator("#pads"), "Xbox Wireless Controller");
  await page.evaluate(() => (pads[0].values[0] = 1));
  await shows(card(page, "jump"), "pad.south: acts");
  await shows(card(page, "fire").locator(".why"), "RT");
  await page.click("#rumble");
  await page.waitForFunction(() => motorCalls.some(({ strongMagnitude }) => Math.abs(strongMagnitude - 0.8) < 0.01));
  await page.evaluate(() => (pads[0] = null));
  await shows(card(page, "jump"), "1 cancelled");
});

test("hiding the tab cancels a hold, and the game goes on afterwards", async (t) => {
  const page = await visit(t);
  await page.keyboard.down("Space");
  await shows(card(page, "jump"), "1 down");
  const uncover = await coverTab();
  await uncover();
  await shows(card(page, "jump"), "1 down · 0 up · 1 cancelled");
  await page.keyboard.up("Space");
  await page.keyboard.press("Space");
  await shows(card(page, "jump"), "2 down · 1 up");
});
