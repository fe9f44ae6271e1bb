// What the site keeps in the browser. What the browser refuses lasts until the page is closed.

const PREFIX = "statewalk ";

class Store {
  #open;
  /** @type {Map<string, string>} */
  #refused = new Map();

  /** @param {() => Storage} open Even asking for a storage may throw. */
  constructor(open) {
    this.#open = open;
  }

  /** @param {string} key */
  get(key) {
    return this.#refused.get(key) ?? this.#attempt((it) => it.getItem(PREFIX + key)) ?? null;
  }

  /**
   * Returns whether it will outlast the page.
   * @param {string} key
   * @param {string} value
   */
  set(key, value) {
    try {
      this.#open().setItem(PREFIX + key, value);
      this.#refused.delete(key);
      return true;
    } catch {
      this.#refused.set(key, value);
      document.getElementById("not-saved")?.removeAttribute("hidden");
      return false;
    }
  }

  /** @param {string} key */
  remove(key) {
    this.#refused.delete(key);
    this.#attempt((it) => it.removeItem(PREFIX + key));
  }

  /** @param {string} start */
  keysFrom(start) {
    const stored = (this.#attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
    const all = new Set([
      ...stored.map((key) => key.slice(PREFIX.length)),
      ...this.#refused.keys(),
    ]);
    return [...all].filter((key) => key.startsWith(start));
  }

  /**
   * @template T
   * @param {(storage: Storage) => T} use
   */
  #attempt(use) {
    try {
      return use(this.#open());
    } catch {
      return undefined;
    }
  }
}

/** Shared by every tab. */
export const browserStore = new Store(() => localStorage);
/** This tab's own, which outlasts a reload. */
export const tabStore = new Store(() => sessionStorage);
