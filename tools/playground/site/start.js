// @ts-check
// Loads the rest, so that there is something left to say why if any of it does not arrive.

/** @param {unknown} error */
function showFailure(error) {
  const hint = /** @type {HTMLElement} */ (document.getElementById("hint"));
  hint.textContent = `The playground could not start: ${error instanceof Error ? error.message : error}`;
  hint.className = "failed";
}

import("./main.js").catch(showFailure);
