// @ts-check
// The profile that is being edited: where it comes from, how it is kept, and which version of it runs.

import { byId, setText } from "./dom.js";
import { download } from "./download.js";
import { Editor } from "./editor.js";
import { fromLink, LINK_PREFIX, toLink } from "./link.js";
import { lastExample, Saved, storageFailed } from "./saved.js";

/**
 * @typedef {{ line: number, column: number, message: string }} Problem
 * @typedef {{ errors: Problem[], warnings: Problem[], needsGame: boolean }} Outcome
 * @typedef {object} Runner
 * @property {(text: string, settings: Saved["settings"]) => Outcome} load Leaves what runs alone if there are errors.
 * @property {() => void} stop
 */

const PAUSE_IN_TYPING_MS = 250;

const examples = /** @type {HTMLSelectElement} */ (byId("example"));
const linkOption = /** @type {HTMLOptionElement} */ (byId("from-link"));
const linkField = /** @type {HTMLInputElement} */ (byId("link"));
const resetButton = /** @type {HTMLButtonElement} */ (byId("reset"));

/** @param {string | null} id */
const findExample = (id) => [...examples.options].find(({ value, dataset }) => value === id && dataset.file);

/** @param {unknown} error */
const messageOf = (error) => (error instanceof Error ? error.message : String(error));

export class Workspace {
  #runner;
  #editor = new Editor(() => this.#onEdit());
  /** @type {{ original: string, saved: Saved } | null} Null until its text has come. */
  #open = null;
  #openings = 0;
  #running = false;
  /** @type {number | undefined} */
  #pendingLoad;

  /** What to say while nothing runs. */
  whyIdle = { text: "Loading…", failed: false };

  /** @param {Runner} runner */
  constructor(runner) {
    this.#runner = runner;
    examples.addEventListener("change", () => this.#openExample(examples.value));
    resetButton.addEventListener("click", () => this.#reset());
    byId("share")?.addEventListener("click", () => this.#share());
    addEventListener("hashchange", () => this.#openAddress());

    // A tab that was frozen may have missed the event.
    addEventListener("storage", () => this.#followOtherTabs());
    document.addEventListener("visibilitychange", () => this.#followOtherTabs());

    // Whoever leaves the editor plays the text as it is, without waiting for the pause. A press must get here before it
    // reaches the game, which cannot be replaced from inside its own handler.
    const finishEdit = () => this.#pendingLoad !== undefined && this.#load();
    document.addEventListener("pointerdown", finishEdit, { capture: true });
    document.addEventListener("focusout", finishEdit);

    this.#openAddress();
  }

  forgetSettings() {
    this.#open?.saved.forgetSettings();
    this.#runAfresh();
  }

  #openAddress() {
    const id = location.hash.slice(1);
    if (id.startsWith(LINK_PREFIX)) Object.assign(linkOption, { value: id, hidden: false, disabled: false });
    const known = id.startsWith(LINK_PREFIX) || findExample(id);
    this.#openExample(known ? id : (findExample(lastExample.read()) ?? examples.options[0]).value);
  }

  /** @param {string} id An example's name, or a link. */
  async #openExample(id) {
    const opening = ++this.#openings;
    const file = findExample(id)?.dataset.file;
    examples.value = id;
    history.replaceState(null, "", `#${id}`);
    if (file) lastExample.write(id);
    this.#close();
    try {
      const original = file ? new TextDecoder().decode(await download(file)) : await fromLink(id);
      if (opening !== this.#openings) return;
      this.#open = { original: original.replace(/\r\n?/g, "\n"), saved: new Saved(id) }; // As a text area has it.
    } catch (error) {
      if (opening !== this.#openings) return;
      this.whyIdle = { text: `The profile could not be opened: ${messageOf(error)}.`, failed: true };
      return;
    }
    this.#editor.open(this.#open.saved.draft.read() ?? this.#open.original);
    this.#runAfresh();
  }

  #close() {
    this.#open = null;
    this.#stop();
    this.#editor.close();
    this.whyIdle = { text: "Loading…", failed: false };
    this.#showStatus("", false);
    linkField.hidden = resetButton.disabled = true;
  }

  #stop() {
    clearTimeout(this.#pendingLoad);
    this.#pendingLoad = undefined;
    this.#runner.stop();
    this.#running = false;
  }

  /** Runs the editor's text, or failing that the last version of this profile that could run. */
  #runAfresh() {
    if (!this.#open) return;
    const { original, saved } = this.#open;
    this.#stop();
    this.whyIdle = { text: "Mend the profile to play.", failed: false };
    this.#load();
    if (this.#running) return;
    const runs = (/** @type {string | null} */ text) =>
      text !== null && this.#runner.load(text, saved.settings).errors.length === 0;
    this.#running = runs(saved.lastValid.read()) || runs(original);
    this.#load(); // For the status, which now has a running profile to tell of.
  }

  #onEdit() {
    if (!this.#open) return;
    const { text } = this.#editor;
    this.#open.saved.draft.write(text === this.#open.original ? null : text);
    linkField.hidden = true;
    clearTimeout(this.#pendingLoad);
    this.#pendingLoad = setTimeout(() => this.#load(), PAUSE_IN_TYPING_MS);
  }

  #followOtherTabs() {
    if (!this.#open) return;
    const text = this.#open.saved.draft.read() ?? this.#open.original;
    if (text === this.#editor.text) return;
    this.#editor.open(text);
    linkField.hidden = true;
    this.#load();
  }

  #load() {
    clearTimeout(this.#pendingLoad);
    this.#pendingLoad = undefined;
    if (!this.#open) return;
    const { original, saved } = this.#open;
    const { text } = this.#editor;
    const outcome = this.#runner.load(text, saved.settings);
    const errors = outcome.errors.length;
    resetButton.disabled = text === original;
    if (errors === 0) {
      this.#running = true;
      saved.lastValid.write(text === original ? null : text);
    }

    let status = errors === 0 ? "Valid" : `${errors} ${errors === 1 ? "error" : "errors"}`;
    if (outcome.needsGame) status = "The playground cannot run a game's own triggers and filters";
    if (errors > 0 && this.#running) status += ". The last valid profile is still running";
    if (storageFailed()) status += ". This browser does not keep your changes";
    this.#showStatus(status.includes(". ") ? `${status}.` : status, errors > 0);
    this.#editor.showProblems(outcome);
  }

  /**
   * @param {string} text
   * @param {boolean} failed
   */
  #showStatus(text, failed) {
    setText(byId("status"), text);
    byId("status")?.classList.toggle("failed", failed);
  }

  #reset() {
    if (!this.#open || !confirm("Throw away your changes to this profile?")) return;
    this.#open.saved.draft.write(null);
    this.#editor.open(this.#open.original);
    linkField.hidden = true;
    this.#runAfresh();
  }

  async #share() {
    if (!this.#open) return;
    try {
      linkField.value = new URL(`#${await toLink(this.#editor.text)}`, location.href).href;
    } catch (error) {
      return this.#showStatus(messageOf(error), true);
    }
    linkField.hidden = false;
    linkField.focus();
    linkField.select();
    try {
      await navigator.clipboard.writeText(linkField.value);
      this.#showStatus("The link is copied.", false);
    } catch {
      this.#showStatus("Copy the link below.", false);
    }
  }
}
