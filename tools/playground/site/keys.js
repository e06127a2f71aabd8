// @ts-check
// Who has the keys: the game, or one of the page's own controls.

const stage = /** @type {HTMLElement} */ (document.getElementById("stage"));

export const giveKeysToGame = () => stage.focus({ preventScroll: true });

/**
 * What has the keys, in words; or null if the game does.
 * @returns {string | null}
 */
export function keyHolder() {
  const holder = document.activeElement;
  if (holder === null || holder === stage || holder === document.body) return null;
  if (holder.matches("textarea")) return "The editor";
  if (holder.matches("select")) return `The list “${holder.ariaLabel}”`;
  return holder.matches("button") ? `The button “${holder.textContent}”` : "The page";
}

/** Keeps the page usable by keyboard whatever the profile binds. The game hears no `keydown` that is stopped here. */
export function shareKeys() {
  let afterEscape = false;
  let usingPointer = false;

  document.addEventListener("keydown", (event) => {
    usingPointer = false;
    const shortcut = event.ctrlKey || event.metaKey || event.altKey;
    const isLetter = [...event.key].length === 1 && event.key !== " " && !shortcut;
    // A button has no use for a letter, and a closed list would jump to another entry.
    if (isLetter && document.activeElement?.matches("button, select")) {
      event.preventDefault();
      giveKeysToGame();
    }
    if (keyHolder() !== null || (afterEscape && event.key === "Tab")) event.stopPropagation();
    if (event.key !== "Shift") afterEscape = event.key === "Escape";
  });

  // Whoever chooses with the mouse wants to play next. Whoever does so with keys wants to stay where they are.
  document.addEventListener("pointerdown", () => {
    usingPointer = true;
    afterEscape = false;
  });
  /** @type {(type: string, selector: string) => void} */
  const playAfter = (type, selector) =>
    document.addEventListener(type, ({ target }) => {
      if (usingPointer && target instanceof Element && target.matches(selector)) giveKeysToGame();
    });
  playAfter("change", "select");
  playAfter("click", "#play button:not(#to-profile)");
}
