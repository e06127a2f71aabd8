// What the playground's tests share. With SCREENSHOTS set to a folder, they leave pictures there.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { browser, openTab, site } from "./chromium.js";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 720 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

export const shows = (locator, text) => locator.filter({ hasText: text }).waitFor();
export const card = (page, action) => page.locator(`[data-action="${action}"]`);
export const edit = async (page, from, to) => page.fill("#text", (await page.inputValue("#text")).replace(from, to));

/** Opens the playground: as a new visitor with that device, or in another tab of that context. */
export async function visit(t, where = DESKTOP) {
  const context = where.newPage ? where : await browser.newContext(where);
  const page = await openTab(t, context);
  if (context !== where) t.after(() => context.close());
  await page.goto(`${site}playground/`);
  await shows(page.locator("#status"), /^Valid/);
  return page;
}

/** Puts a whole profile in the editor, and goes to the stage to play it. */
export async function paste(page, text) {
  await page.fill("#text", text);
  await page.focus("#stage");
  await shows(page.locator("#hint"), "Play here");
}

export async function screenshot(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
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
