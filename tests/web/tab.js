// Lends Chromium's one tab to each test in turn, as a new tab costs more than most tests do.

import { browser, site } from "./chromium.js";
import { PATIENCE_MS } from "./patience.js";

const errors = []; // What the pages' scripts have thrown, or logged as an error.

async function prepare(page) {
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", (error) => errors.push(error.stack || error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.addInitScript({ path: "fake_pads.js" });
  return page;
}

/** Gives a function that lets go of what a test has left held on Playwright's keyboard or mouse. */
function watchHeld(device) {
  const held = new Map();
  const { down, up } = device;
  device.down = (what) => (held.set(JSON.stringify(what), what), down.call(device, what));
  device.up = (what) => (held.delete(JSON.stringify(what)), up.call(device, what));
  return () => Promise.all([...held.values()].map(device.up));
}

const context = browser.contexts()[0];
const page = await prepare(context.pages()[0]);
await page.bringToFront(); // The address bar has the focus at first.
const releasers = [page.keyboard, page.mouse].map(watchHeld);

/** The next page that it loads finds the tab as a new visitor's. */
export async function forgetVisit() {
  if (!page.url().startsWith(site)) return;
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {};
    for (const storage of [localStorage, sessionStorage]) storage.clear();
  });
}

/**
 * Gives `page`, a `devtools` session whose emulation ends with the test, and the page's `errors`. Any that are left
 * in that list fail the test.
 */
export async function borrowTab(test) {
  const devtools = await context.newCDPSession(page);
  test.after(async () => {
    for (const release of releasers) await release();
    await devtools.detach();
    for (const other of context.pages()) if (other !== page) await other.close();
    await page.bringToFront();
    if (errors.length > 0) throw new Error(`the page reported errors:\n${errors.splice(0).join("\n")}`);
  });
  return { page, devtools, errors };
}

/** It is closed after the test that has borrowed the first. */
export const anotherTab = async () => prepare(await context.newPage());

/** Opens another tab in front, and gives a function that closes it. */
export async function coverTab() {
  const cover = await context.newPage();
  await cover.bringToFront();
  await page.waitForFunction(() => document.hidden, null, { polling: 20 });
  return async () => {
    await cover.close();
    await page.bringToFront();
    await page.waitForFunction(() => !document.hidden && document.hasFocus(), null, { polling: 20 });
  };
}

/** Puts the fingers at `points`, each `[id, x, y]`. The type is touchStart, touchMove, touchEnd or touchCancel. */
export function touch(devtools, type, ...points) {
  return devtools.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([id, x, y]) => ({ id, x, y })) });
}
