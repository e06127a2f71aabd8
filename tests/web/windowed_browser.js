// Starts Firefox or WebKitGTK's MiniBrowser on the X server, with a home of its own and no traffic of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const firefoxPreferences = (port) => ({
  // Updates, telemetry and other traffic of its own. Whatever is left goes to the test's server, which refuses it.
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.newtabpage.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.downloads.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "browser.search.update": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.http_port": port,
  "network.proxy.ssl": "127.0.0.1",
  "network.proxy.ssl_port": port,
  "network.proxy.type": 1,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
  "toolkit.telemetry.unified": false,
  // What would take the focus from the page.
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "termsofuse.bypassNotification": true,
  "ui.key.menuAccessKeyFocuses": false,
  // Processes and frames that nothing here needs.
  "browser.newtab.preload": false,
  "dom.ipc.processPrelaunch.enabled": false,
  "ui.prefersReducedMotion": 1,
});

/** Each prepares the home, and gives the program's arguments. */
const ARGUMENTS = {
  firefox(home, port) {
    const line = ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`;
    writeFileSync(join(home, "user.js"), Object.entries(firefoxPreferences(port)).map(line).join(""));
    return ["--no-remote", "--profile", home, "--width", "1000", "--height", "800"];
  },
  // It has no updates and no telemetry.
  webkit: () => ["--geometry=1000x800"],
};

/** Opens the page on that port. Gives `ended`, which fails when the browser ends, and `close`. */
export function openBrowser(name, program, port) {
  const home = mkdtempSync(join(tmpdir(), `tiller-${name}-`));
  const { PATH, DISPLAY, XAUTHORITY } = process.env;
  const env = {
    ...{ PATH, DISPLAY, XAUTHORITY, HOME: home, XDG_RUNTIME_DIR: home, LANG: "C.UTF-8" },
    ...{ GDK_BACKEND: "x11", GSETTINGS_BACKEND: "memory", NO_AT_BRIDGE: "1", DBUS_SESSION_BUS_ADDRESS: "disabled:" },
    ...{ MOZ_CRASHREPORTER_DISABLE: "1", MOZ_REMOTE_SETTINGS_DEVTOOLS: "1", WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  };
  const args = [...ARGUMENTS[name](home, port), `http://127.0.0.1:${port}/`];
  const child = spawn(program, args, { env, stdio: ["ignore", "inherit", "inherit"] });
  const exit = once(child, "exit");
  process.once("exit", () => child.kill());
  return {
    ended: exit.then(([code, signal]) => Promise.reject(new Error(`${program} ended with ${signal ?? code}`))),
    async close() {
      child.kill();
      await exit;
      rmSync(home, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}
