// Firefox or WebKit in a window, with the X server's keys and mouse: the script that every adapter follows, and what
// these browsers do in their own way. BROWSER is `firefox` or `webkit`, and BROWSER_PROGRAM is its program.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "./patience.js";
import { RemotePage } from "./remote_page.js";
import { CASES, startScript } from "./script.js";
import { openBrowser } from "./windowed_browser.js";
import { KEYS, x11Hands } from "./x11_hands.js";

// The browser acts on these whatever the page says, or before it asks.
const BROWSERS_OWN = ["f5", "f11", "f12", "application"];

const page = new RemotePage();
const browser = openBrowser(process.env.BROWSER, process.env.BROWSER_PROGRAM, await page.listen());
after(async () => {
  await browser.close();
  page.close();
});
await Promise.race([page.loaded(), browser.ended]);
const hands = await x11Hands(page);

for (const [name, lines] of CASES) {
  test(name, async () => (await startScript(page, hands))(lines));
}

/** Keeps the page's script busy, as a long frame does, while the lines that follow are played. */
const stall = () =>
  page.evaluate(() => {
    setTimeout(() => {
      for (const end = Date.now() + 400; Date.now() < end; );
    });
  });

/** Runs frames until their actions have had that many events, and gives those. */
async function nextEvents(count) {
  const events = [];
  await until(
    async () => events.push(...(await page.evaluate(() => window.rig.frame().frame))) >= count,
    () => `only these came: ${events.map(({ action, type }) => `${action} ${type}`).join(", ")}`,
  );
  return events;
}

test("the notches of a stall all count, both ways", async () => {
  const play = await startScript(page, hands);
  await play("wheel up\nexpect scroll total=0,1\nwheel right\nexpect scroll total=1,1");
  await stall();
  await play("wheel up 10\nexpect scroll total=1,11\nexpect next_weapon presses=11");
  for (const [notches, total] of [[10, 11], [2, 13]]) {
    await stall();
    await play(`wheel right ${notches}\nexpect scroll total=${total},11`);
  }
});

test("a key keeps its true times through a stall", async () => {
  const play = await startScript(page, hands);
  await stall();
  await play("key down space");
  await sleep(200);
  await play("key up space");
  const [pressed, released] = await nextEvents(2);
  assert.ok(released.ms - pressed.ms > 100, JSON.stringify([pressed, released]));
});

test("a side button is not taken for the left one", async () => {
  const play = await startScript(page, hands);
  await play("mouse down forward\nmouse up forward\nmouse down right\nmouse up right");
  await play("expect aim releases=1\nexpect fire presses=0");
});

test("a shortcut follows the layout from its first press", async () => {
  const play = await startScript(page, hands);
  await page.evaluate(() => window.rig.start('format = 1\nactions.undo = "button"\nbindings.play.undo = "char.z"'));
  try {
    await play("layout fr\nkey tap w\nexpect undo presses=1");
  } finally {
    await play("layout us");
  }
  await play("key tap z\nexpect undo presses=2");
});

test("a locked pointer moves further than the window is wide", async () => {
  const play = await startScript(page, hands);
  await page.evaluate(() => window.rig.lockPointer(true));
  const locked = (wanted) => page.evaluate((on) => (window.rig.frame(), window.rig.pointerLocked() === on), wanted);
  await play("mouse down left\nmouse up left");
  await until(() => locked(true), () => "the pointer was not locked");
  await play("key tap space\nexpect jump releases=1\nforget look");
  for (let move = 1; move <= 6; move++) await play(`mouse by 200 -10\nexpect look total=${200 * move},${10 * move}`);
  await page.evaluate(() => window.rig.lockPointer(false));
  await until(() => locked(false), () => "the pointer was not freed");
});

test("every key has the name of its position", async () => {
  const play = await startScript(page, hands);
  const names = [...KEYS.keys()].filter((name) => !BROWSERS_OWN.includes(name));
  const lines = names.map((name) => `actions.is_${name} = "button"\nbindings.play.is_${name} = "key.${name}"\n`);
  await page.evaluate((profile) => window.rig.start(profile), `format = 1\n${lines.join("")}`);
  await play(`key tap ${names.join(" ")}`);
  const presses = (await nextEvents(2 * names.length)).filter(({ type }) => type === "pressed");
  assert.deepEqual(presses.map(({ action }) => action), names.map((name) => `is_${name}`));
});
