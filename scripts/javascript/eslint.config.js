// @ts-check
// Paths are from the top of the checkout, where scripts/lint runs ESLint.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["tools/playground/site/*.js"], languageOptions: { globals: globals.browser } },
  {
    // Parts of a test run in the page.
    files: ["tests/web/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    // What rig.html, fake_pads.js and game.js put there.
    files: ["tests/web/browser/*.js"],
    languageOptions: { globals: { canvas: false, motorCalls: false, pads: false, plug: false, rig: false, seen: false } },
  },
];
