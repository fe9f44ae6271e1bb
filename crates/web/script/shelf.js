// The programs that are kept for one problem.
//
// Each has a key of its own, and only the page that made a key ever writes to it. So no tab, file or
// sample can overwrite a program: it can only put another beside it.

import { browserStore, tabStore } from "./storage.js";

/** @typedef {{key: string, name: string, text: string, time: number}} Kept */

export class Shelf {
  /** @type {Kept} The one in the editor. */
  current;
  #problem;
  /** Whether this page made the current key. */
  #isOwn = false;

  /**
   * Opens with what this tab last showed, or else with what any tab did.
   * @param {string} problem
   * @param {string} unnamed The name of a program that has none.
   */
  constructor(problem, unnamed) {
    this.#problem = problem;
    const key = tabStore.get(`shown ${problem}`) ?? browserStore.get(`shown ${problem}`) ?? "";
    this.current = read(key) ?? { key, name: unnamed, text: "", time: 0 };
    if (key) tabStore.set(`shown ${problem}`, key);
  }

  /** The others, the latest first, and each only once. */
  earlier() {
    const all = [this.current, ...this.#all()];
    return all.filter((it, index) => index > 0 && all.findIndex(isLike(it)) === index);
  }

  /**
   * @param {string} text The current program, as it has been edited.
   * @param {string} [name]
   */
  edit(text, name = this.current.name) {
    if (text === this.current.text && name === this.current.name) return;
    const key = this.#isOwn ? this.current.key : this.#newKey();
    this.#write({ key, name, text });
  }

  /**
   * Puts another program in the editor's place. Returns whether it will outlast the page.
   * @param {string} text
   * @param {string} [name] Without one it keeps the name that it had, as after an undo.
   */
  replace(text, name) {
    const known = this.#all().find((it) => it.text === text && it.name === (name ?? it.name));
    if (!known) return this.#write({ key: this.#newKey(), name: name ?? this.current.name, text });
    this.#isOwn = false;
    this.#show(known);
    return true;
  }

  /** @param {Kept} kept */
  remove(kept) {
    for (const { key } of this.#all().filter(isLike(kept))) browserStore.remove(key);
  }

  #all() {
    const kept = browserStore.keysFrom(`kept ${this.#problem} `).flatMap((key) => read(key) ?? []);
    return kept.sort((a, b) => b.time - a.time);
  }

  #newKey() {
    return `kept ${this.#problem} ${crypto.getRandomValues(new BigUint64Array(1))[0]}`;
  }

  /** @param {Omit<Kept, "time">} program */
  #write({ key, name, text }) {
    const time = Date.now();
    let isSaved = true;
    if (text) isSaved = browserStore.set(key, JSON.stringify({ name, text, time }));
    else browserStore.remove(key);
    this.#isOwn = true;
    this.#show({ key, name, text, time }, isSaved);
    return isSaved;
  }

  /** @param {Kept} kept */
  #show(kept, isSaved = true) {
    this.current = kept;
    // After a reload, the last that could be saved is better than an empty editor.
    if (!isSaved) return;
    for (const store of [tabStore, browserStore]) store.set(`shown ${this.#problem}`, kept.key);
  }
}

/** @param {Kept} one */
function isLike(one) {
  return (/** @type {Kept} */ other) => one.name === other.name && one.text === other.text;
}

/**
 * @param {string} key
 * @returns {Kept | undefined}
 */
function read(key) {
  try {
    const { name, text, time } = JSON.parse(browserStore.get(key) ?? "");
    return typeof name === "string" && typeof text === "string"
      ? { key, name, text, time }
      : undefined;
  } catch {
    return undefined;
  }
}
