// Works the X server's keyboard and mouse, so that a browser gets them as it would a player's.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { until } from "./patience.js";

const linuxKeys = [...readFileSync("../conformance/keys.txt", "utf8").matchAll(/(\w+)=(\d+)/g)];
/** By Tiller's name. X adds 8 to Linux's number. A single digit would be taken for the key that types it. */
export const KEYS = new Map(linuxKeys.map(([, name, code]) => [name, `0${Number(code) + 8}`]));
const BUTTONS = { left: 1, middle: 2, right: 3, back: 8, forward: 9 };
const NOTCHES = { up: 4, down: 5, left: 6, right: 7 };

const xdotool = (...words) => execFileSync("xdotool", words.map(String), { encoding: "utf8", timeout: 60_000 });

/** Finds the browser's window and the rig's canvas, and gives what `startScript` needs. */
export async function x11Hands(page) {
  await page.evaluate(() => {
    addEventListener("keydown", (event) => (window.repeating = event.repeat));
    addEventListener("mousemove", ({ screenX, screenY, clientX, clientY }) => {
      window.corner = [screenX - clientX + window.PICTURE.x, screenY - clientY + window.PICTURE.y];
    });
  });
  let nudge = 0;
  const [left, top] = await until(
    () => (xdotool("mousemove", 400 + (nudge ^= 1), 400), page.evaluate(() => window.corner)),
    () => "the mouse did not reach the page",
  );
  const browserWindow = xdotool("search", "--sync", "--onlyvisible", "--name", "Tiller rig").trim();

  return {
    key(how, ...names) {
      if (how === "repeat") return until(() => page.evaluate(() => window.repeating), () => "the key did not repeat");
      const command = how === "tap" ? ["key", "--delay", 2] : [`key${how}`];
      return xdotool(...command, ...names.map((name) => KEYS.get(name)));
    },
    mouse(how, a, b) {
      if (how === "to") return xdotool("mousemove", left + Number(a), top + Number(b));
      return how === "by" ? xdotool("mousemove_relative", "--", a, b) : xdotool(`mouse${how}`, BUTTONS[a]);
    },
    layout: (name) => execFileSync("setxkbmap", [name], { timeout: 60_000 }),
    wheel: (direction, notches = 1) => xdotool("click", "--repeat", notches, "--delay", 1, NOTCHES[direction]),
    focus: (where) => xdotool("windowfocus", where === "away" ? 0 : browserWindow),
  };
}
