// @ts-check
// What the visitor has changed. It is in the browser's storage, which all tabs share, and nothing keeps a copy of it.

const PREFIX = "tiller-playground/";
const MOST_PLAYERS = 16;

/** @type {Map<string, string | null>} What the browser refused to store. It lasts as long as the page. */
const unstored = new Map();

/** Whether a reload would lose something. */
export const storageFailed = () => [...unstored.values()].some((text) => text !== null);

/** One text that is kept. Null is none. */
class Entry {
  #key;

  /** @param {string} name */
  constructor(name) {
    this.#key = PREFIX + name;
  }

  /** @returns {string | null} */
  read() {
    if (unstored.has(this.#key)) return unstored.get(this.#key) ?? null;
    try {
      return localStorage.getItem(this.#key);
    } catch {
      return null;
    }
  }

  /** @param {string | null} text */
  write(text) {
    try {
      if (text === null) localStorage.removeItem(this.#key);
      else localStorage.setItem(this.#key, text);
      unstored.delete(this.#key);
    } catch {
      unstored.set(this.#key, text);
    }
  }
}

export const lastExample = new Entry("last-example");

/** What is kept of one example or link. */
export class Saved {
  /** @param {string} id */
  constructor(id) {
    /** The text in the editor, if that is not the original. */
    this.draft = new Entry(id);
    /** The last draft that could run. */
    this.lastValid = new Entry(`${id}/valid`);

    /** @param {number} player */
    const settingsOf = (player) => new Entry(`${id}/settings/${player}`);
    /** The store that the library's side reads and writes. */
    this.settings = {
      /** @param {number} player */
      read: (player) => settingsOf(player).read(),
      /** @type {(player: number, text: string | null) => void} */
      write: (player, text) => settingsOf(player).write(text),
    };
  }

  forgetSettings() {
    for (let player = 1; player <= MOST_PLAYERS; player++) this.settings.write(player, null);
  }
}
