// What the playground's tests share. With SCREENSHOTS set to a folder, they leave pictures there.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { site } from "./chromium.js";
import { anotherTab, borrowTab, forgetVisit, touch } from "./tab.js";

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 360, height: 720, scale: 2, mobile: true, fingers: true };

export const shows = (locator, text) => locator.filter({ hasText: text }).waitFor();
export const card = (page, action) => page.locator(`[data-action="${action}"]`);
export const edit = async (page, from, to) => page.fill("#text", (await page.inputValue("#text")).replace(from, to));

/** Runs in the page. To draw in software what no test looks at would be most of the tests' work. */
function skipDrawing() {
  for (const name of ["clearRect", "drawImage", "fill", "fillRect", "fillText", "stroke"]) {
    CanvasRenderingContext2D.prototype[name] = () => {};
  }
}

let devtools; // Of the latest visit.

export const touchScreen = (type, ...points) => touch(devtools, type, ...points);

export async function emulate({ width, height, scale = 1, mobile = false, fingers = false }) {
  await devtools.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: scale, mobile });
  await devtools.send("Emulation.setTouchEmulationEnabled", { enabled: fingers, maxTouchPoints: 5 });
}

/** Gives `borrowTab`'s tab as that of a new visitor with that device. Its canvases stay blank unless it is `drawn`. */
export async function arrive(t, device = DESKTOP) {
  await forgetVisit();
  const tab = await borrowTab(t);
  devtools = tab.devtools;
  await emulate(device);
  if (!device.drawn && !process.env.SCREENSHOTS) {
    await devtools.send("Page.enable");
    await devtools.send("Page.addScriptToEvaluateOnNewDocument", { source: `(${skipDrawing})()` });
  }
  return tab;
}

export async function openPlayground(page) {
  await page.goto(`${site}playground/`);
  await shows(page.locator("#status"), /^Valid/);
  return page;
}

export const visit = async (t, device) => openPlayground((await arrive(t, device)).page);

/** The visitor opens it in a second tab. Both then act as if they were in front. */
export async function visitAgain() {
  const page = await anotherTab();
  await page.addInitScript(skipDrawing);
  for (const session of [devtools, await page.context().newCDPSession(page)]) {
    await session.send("Emulation.setFocusEmulationEnabled", { enabled: true });
  }
  return openPlayground(page);
}

/** Puts a whole profile in the editor, and goes to the stage to play it. */
export async function paste(page, text) {
  await page.fill("#text", text);
  await page.focus("#stage");
  await shows(page.locator("#hint"), "Play here");
}

export async function screenshot(name) {
  if (!process.env.SCREENSHOTS) return;
  const { data } = await devtools.send("Page.captureScreenshot");
  writeFileSync(join(process.env.SCREENSHOTS, `${name}.png`), data, "base64");
}

/** Each whole profile in the manual, as `{ file, line, text }`. A comment above a block says that it is not one. */
export function manualProfiles() {
  const pages = readdirSync("../../docs").filter((name) => name.endsWith(".md"));
  return ["README.md", ...pages.map((name) => `docs/${name}`)].flatMap((file) => {
    const page = readFileSync(`../../${file}`, "utf8");
    return [...page.matchAll(/(<!-- toml:.*-->\s*)?^```toml\n([^]*?)^```/gm)]
      .filter(([, comment]) => !comment)
      .map(({ 2: text, index }) => ({ file, line: page.slice(0, index).split("\n").length, text }));
  });
}
