// Editing, keeping and sharing a profile in the playground, and what it says when something fails.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { site } from "./chromium.js";
import { forgetVisit } from "./tab.js";
import { arrive, card, edit, emulate, openPlayground, paste, PHONE, screenshot, shows, visit, visitAgain } from "./visitor.js";

const status = (page) => page.locator("#status");
const holds = (page, text) =>
  page.waitForFunction((part) => document.getElementById("text").value.includes(part), text);

test("every error is marked at its line, and the last valid profile goes on", async (t) => {
  const page = await visit(t);
  await edit(page, "key.space", "key.spcae");
  await edit(page, "deadzone = 0.25", "deadzone = 2");
  await shows(page.locator("#status"), "2 errors");
  const marked = await page.locator("#lines .error").allTextContents();
  assert.deepEqual(marked.map((line) => /deadzone = 2|key\.spcae/.exec(line)?.[0]), ["deadzone = 2", "key.spcae"]);

  await page.getByRole("button", { name: "key.space" }).click();
  assert.match(await page.$eval("#text", (field) => field.value.slice(field.selectionStart)), /^"?key\.spcae/);
  await screenshot("errors");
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
  await shows(page.locator("#hint"), "The editor has the keys");
});

test("changes outlive a reload and a look at another example, until they are reset", async (t) => {
  const page = await visit(t);
  const original = await page.inputValue("#text");
  await page.fill("#text", "unfinished = [");
  await page.selectOption("#example", "dead-zones");
  await page.selectOption("#example", "shooter");
  await shows(page.locator("#status"), "1 error");
  assert.equal(await page.inputValue("#text"), "unfinished = [");
  await page.reload();
  await shows(page.locator("#status"), "1 error");
  assert.equal(await page.inputValue("#text"), "unfinished = [");
  page.once("dialog", (dialog) => dialog.accept());
  await page.click("#reset");
  await shows(page.locator("#status"), /^Valid/);
  assert.equal(await page.inputValue("#text"), original);
});

test("the last valid version of this profile runs, after another example and after a reload", async (t) => {
  const page = await visit(t);
  await paste(page, (await page.inputValue("#text")).replace("key.space", "key.j"));
  await edit(page, "key.j", "key.jj");
  await page.selectOption("#example", "dead-zones");
  await card(page, "radial").waitFor();
  for (const comeBack of [() => page.selectOption("#example", "shooter"), () => page.reload()]) {
    await comeBack();
    await shows(status(page), "The last valid profile is still running");
    await page.keyboard.press("KeyJ");
    await shows(card(page, "jump"), "1 down");
  }
});

test("an edit keeps the contexts, and a key that comes straight after it counts", async (t) => {
  const page = await visit(t);
  await page.getByRole("button", { name: "menu" }).click();
  await page.locator("#contexts [aria-pressed=true]", { hasText: "menu" }).waitFor();
  // The pause in typing never ends, so the key comes within it however slow this machine is.
  await page.evaluate(() => (window.setTimeout = () => 0));
  await edit(page, "key.enter", "key.k");
  await page.click("#stage");
  await page.keyboard.press("k");
  await shows(card(page, "accept"), "1 down");
  // Held, since the keyboard's layout may still be on its way, and its arrival forgets why a tap did nothing.
  await page.keyboard.down("Space");
  await shows(card(page, "jump"), "blocked by 'menu'");
  await page.keyboard.up("Space");

  await paste(page, (await page.inputValue("#text")).replace('start = ["play"]', 'start = ["menu", "play"]'));
  await page.keyboard.press("Space");
  await shows(card(page, "jump"), "1 down");
});

test("two tabs lose no edit, and each reloads its own example", async (t) => {
  const first = await visit(t);
  const second = await visitAgain();
  await edit(first, "key.space", "key.j");
  await holds(second, "key.j");
  await edit(second, "mouse.left", "key.f");
  await holds(first, "key.f");

  await second.selectOption("#example", "dead-zones");
  await card(second, "radial").waitFor();
  await edit(second, "curve = 3", "curve = 4");
  await Promise.all([first.reload(), second.reload()]);
  await holds(second, "curve = 4");
  assert.equal(await second.inputValue("#example"), "dead-zones");
  await holds(first, '"key.j"');
  await holds(first, '"key.f"');
});

test("where nothing can be stored, changes last as long as the page, which says so", async (t) => {
  const page = await visit(t);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await edit(page, "key.space", "key.j");
  await shows(status(page), "does not keep your changes");
  await page.selectOption("#example", "dead-zones");
  await page.selectOption("#example", "shooter");
  await holds(page, "key.j");
});

test("a link carries a profile to someone else, as text, and leaves their own edits alone", async (t) => {
  const markup = "<img id=injected src=x> {é} & 😀 %20 #";
  const profile = `format = 1\nactions.wave = { type = "button", label = "${markup}" }\nbindings.play.wave = "key.v"\n`;
  const page = await visit(t);
  await paste(page, profile);
  await page.click("#share");
  await page.locator("#link").waitFor();
  const link = await page.inputValue("#link");
  await screenshot("link");

  await forgetVisit();
  await openPlayground(page);
  await edit(page, "key.space", "key.j");
  await page.goto(link);
  await shows(card(page, "wave"), markup);
  await page.reload();
  await shows(card(page, "wave"), markup);
  assert.equal(await page.inputValue("#text"), profile);
  assert.equal(await page.locator("#injected").count(), 0);
  await page.selectOption("#example", "shooter");
  await holds(page, "key.j");

  await page.goto(link.slice(0, -12));
  await shows(page.locator("#hint"), "the link is damaged or cut short");
  await page.goto(`${site}playground/#profile=${deflateSync("#".repeat(300_000)).toString("base64url")}`);
  await shows(page.locator("#hint"), "too long");
});

test("a profile with a trigger of the game's own says that it cannot run here", async (t) => {
  const page = await visit(t);
  await edit(page, '"key.space"', '{ control = "key.space", on = "game.cooldown" }');
  await shows(status(page), "cannot run a game's own triggers");
  await shows(page.locator("#problems"), "game.cooldown");
});

for (const [file, answer, message] of [
  ["tiller.wasm", { status: 404 }, "tiller.wasm did not load (HTTP 404)"],
  ["tiller.wasm", { body: "<html>" }, "magic word"],
  ["tiller.js", { status: 404 }, "could not start"],
  ["shooter.toml", { status: 503 }, "profiles/shooter.toml did not load (HTTP 503)"],
]) {
  test(`when ${file} comes as ${JSON.stringify(answer)}, the page gives the cause`, async (t) => {
    const { page, errors } = await arrive(t);
    await page.route(`**/${file}`, (route) => route.fulfill(answer));
    t.after(() => page.unrouteAll());
    await page.goto(`${site}playground/`);
    await shows(page.locator("#hint.failed"), message);
    errors.length = 0; // The browser's own word of the same failure.
  });
}

test("under a phone's keyboard, the line being edited shows above the error", async (t) => {
  const page = await visit(t, PHONE);
  await page.click("#to-profile");
  await page.$eval("#text", (field) => {
    field.focus();
    field.selectionStart = field.selectionEnd = field.value.indexOf("key.enter") + "key.enter".length;
  });
  await emulate({ ...PHONE, height: 340 });
  await page.keyboard.type("x");
  await shows(page.locator("#problems"), "key.enterx");
  await page.waitForFunction(() => {
    const box = (selector) => document.querySelector(selector).getBoundingClientRect();
    const [text, line, problems] = ["#scroller", "#lines .error", "#problems"].map(box);
    const lineShows = line.top >= Math.max(text.top, 0) && line.bottom <= problems.top;
    return lineShows && problems.bottom <= visualViewport.height + 1;
  });
  await screenshot("phone-editor");
});
