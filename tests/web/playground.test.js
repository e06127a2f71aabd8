// The playground as a visitor uses it. With SCREENSHOTS set to a folder, it leaves pictures there.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { browser, openTab, site, touch } from "./chromium.js";

const DESKTOP = { viewport: { width: 1280, height: 800 } };
const PHONE = { viewport: { width: 375, height: 720 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

async function visit(t, device = DESKTOP) {
  const context = await browser.newContext(device);
  const page = await openTab(t, context);
  t.after(() => context.close());
  await page.goto(`${site}playground/`);
  await shows(page.locator("#status"), "Valid");
  return page;
}

const shows = (locator, text) => locator.filter({ hasText: text }).waitFor();
const card = (page, action) => page.locator(`[data-action="${action}"]`);
const edit = async (page, from, to) => page.fill("#text", (await page.inputValue("#text")).replace(from, to));

async function screenshot(page, name, fullPage = false) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), fullPage });
}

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
  await screenshot(page, "desktop");
  await page.getByRole("button", { name: "menu" }).click();
  await shows(card(page, "jump"), "1 cancelled");
});

test("every error is marked at its line, and the last valid profile goes on", async (t) => {
  const page = await visit(t);
  await edit(page, "key.space", "key.spcae");
  await edit(page, "deadzone = 0.25", "deadzone = 2");
  await shows(page.locator("#status"), "2 errors");
  const marked = await page.locator("#lines .error").allTextContents();
  assert.deepEqual(marked.map((line) => /deadzone = 2|key\.spcae/.exec(line)?.[0]), ["deadzone = 2", "key.spcae"]);

  await page.getByRole("button", { name: "key.space" }).click();
  assert.match(await page.$eval("#text", (field) => field.value.slice(field.selectionStart)), /^"?key\.spcae/);
  await screenshot(page, "errors");
  await page.click("#stage");
  await page.keyboard.press("Space");
  await shows(card(page, "jump"), "1 down · 1 up");
});

test("typing in the editor does not play", async (t) => {
  const page = await visit(t);
  await page.fill("#text", "format = 1\n[actions]\njump = 'button'\n[bindings.play]\njump = 'key.space'\n#");
  await page.waitForFunction(() => document.querySelectorAll(".card").length === 1);
  await page.keyboard.type("a b");
  assert.match(await page.inputValue("#text"), /#a b$/);
  await shows(page.locator("#hint"), "Click or tap here");
});

test("changes outlive a reload and a look at another example, until they are reset", async (t) => {
  const page = await visit(t);
  const original = await page.inputValue("#text");
  await page.fill("#text", "unfinished = [");
  await page.selectOption("#example", "dead-zones");
  await page.selectOption("#example", "shooter");
  assert.equal(await page.inputValue("#text"), "unfinished = [");
  await page.reload();
  await shows(page.locator("#status"), "1 error");
  assert.equal(await page.inputValue("#text"), "unfinished = [");
  page.once("dialog", (dialog) => dialog.accept());
  await page.click("#reset");
  await card(page, "jump").waitFor();
  assert.equal(await page.inputValue("#text"), original);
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
  await page.click("#stage");
  await page.keyboard.down("Space");
  await shows(card(page, "hold"), "1 down");
  await page.keyboard.up("Space");
  await screenshot(page, "taps-and-holds");
  assert.equal(await page.locator("#problems li").count(), 0);

  await page.selectOption("#example", "dead-zones");
  const { x, y, width, height } = await card(page, "radial").locator("canvas").boundingBox();
  await page.mouse.move(x + width / 2 + 35, y + height / 2 - 8);
  await page.mouse.down();
  await shows(card(page, "eight_ways"), "→ 1.00, 0.00");
  await screenshot(page, "dead-zones");
  await page.mouse.up();
  await shows(card(page, "eight_ways").locator(".reading"), /^0\.00, 0\.00$/);
  assert.equal(await page.locator("#problems li").count(), 0);
});

test("with two players, each takes a seat and is shown alone", async (t) => {
  const page = await visit(t);
  await edit(page, "format = 1", "format = 1\nplayers = 2");
  await page.selectOption("#player", "2");
  await page.click("#stage");
  await shows(page.locator("#hint"), "take this seat");
  await page.evaluate(() => (plug(0, { axes: [1, 0, 0, 0] }), (pads[0].values[0] = 1)));
  await shows(page.locator("#hint"), "Play here");
});

test("on a phone it fits the width, and thumbs play without scrolling it", async (t) => {
  const page = await visit(t, PHONE);
  const devtools = await page.context().newCDPSession(page);
  const { x, y, width, height } = await page.locator("#stage").boundingBox();
  const finger = (id, across, down) => [id, x + across * width, y + down * height];
  await touch(devtools, "touchStart", finger(1, 0.22, 0.7));
  await touch(devtools, "touchMove", finger(1, 0.22, 0.4));
  await touch(devtools, "touchStart", finger(1, 0.22, 0.4), finger(2, 0.72, 0.8));
  await shows(card(page, "move"), "→ 0.00, 1.00");
  await shows(card(page, "jump"), "1 down");
  await screenshot(page, "phone");
  await touch(devtools, "touchEnd");
  assert.deepEqual(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth]), [0, PHONE.viewport.width]);

  await page.tap("#to-profile");
  await edit(page, "key.space", "key.spcae");
  await shows(page.locator("#problems"), "key.space");
  await screenshot(page, "phone-editor");
});
