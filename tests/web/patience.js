// How the tests wait.

import { setTimeout as sleep } from "node:timers/promises";

export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

/** Asks until the answer is truthy, and gives that. `complaint` gives the error's text if it never is. */
export async function until(ask, complaint) {
  const deadline = Date.now() + PATIENCE_MS;
  for (let pause = 2; ; pause = Math.min(2 * pause, 50)) {
    const answer = await ask();
    if (answer) return answer;
    if (Date.now() > deadline) throw new Error(complaint());
    await sleep(pause);
  }
}
