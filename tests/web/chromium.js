// Starts headless Chromium and a server of the build tree, for the length of one test file.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { PATIENCE_MS } from "./patience.js";

/** Starts a program, and gives the address that it announces. */
function start(program, args, announcement) {
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "pipe"] });
  process.once("exit", () => child.kill());
  return new Promise((resolve, reject) => {
    let output = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (data) => {
        const address = announcement.exec((output += data))?.[1];
        if (address) resolve({ child, address });
      });
    }
    child.once("error", reject);
    child.once("exit", () => reject(new Error(`${program} ended early:\n${output}`)));
  });
}

const profile = mkdtempSync(join(tmpdir(), "tiller-chromium-"));
const flags = [
  "--headless",
  "--window-size=1000,800",
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-breakpad",
  // No processes that nothing here needs, and one frame for every page that the tab loads.
  "--disable-extensions",
  "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess," +
    "BackForwardCache,ProactivelySwapBrowsingInstance,RenderDocument",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  "--remote-debugging-port=0",
  `--user-data-dir=${profile}`,
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  "about:blank",
];
const [server, program] = await Promise.all([
  start("python3", ["../../tools/playground/serve.py", process.env.BUILD_TREE, "0"], /(http:\S+)\s/),
  start(process.env.CHROMIUM, flags, /(ws:\S+)\s/),
]);

export const site = server.address;

// A browser that Playwright launches itself pretends that every tab is visible and has the focus. Its 1.66
// does so despite `noDefaults`, which is why package.json stays below that.
export const browser = await connect(4);

/** Connecting can hang if it catches the first tab while that is being made. */
async function connect(tries) {
  try {
    return await chromium.connectOverCDP(program.address, { noDefaults: true, timeout: PATIENCE_MS / 4 });
  } catch (error) {
    if (tries === 1) throw error;
    return connect(tries - 1);
  }
}

after(async () => {
  const ended = once(program.child, "exit");
  await browser.close();
  for (const { child } of [server, program]) {
    child.kill();
    child.stdout.destroy();
    child.stderr.destroy();
  }
  await ended;
  rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
});
