// How often the lines of a checked build have run, from the probes that probes.js gave it.

import { COUNT_BYTES } from "./probes.js";

/** As on the command line: a search of one case has done its sound part by this time. */
const WATCH_SECONDS = 0.15;

export class Lines {
  #memory;
  #address;
  #probes;
  /** @type {Map<number, number> | undefined} The counts at the time when watching began. */
  #earlier;

  /**
   * @param {import("./memory.js").Memory} memory
   * @param {number} address Of `statewalk_lines`.
   * @param {number[]} probes The line of each.
   */
  constructor(memory, address, probes) {
    this.#memory = memory;
    this.#address = address;
    this.#probes = probes;
  }

  /** The line that is running, unless a stray write has spoilt the record of that. */
  get current() {
    const line = this.#memory.word(this.#address);
    return this.#probes.includes(line) ? line : undefined;
  }

  /**
   * Returns whether a run in the mode `watch` or `count` has been seen for long enough.
   * @param {Task["mode"]} mode
   * @param {number} seconds Its time so far, as on the test machine.
   */
  follow(mode, seconds) {
    if (mode === "watch" && seconds > WATCH_SECONDS) this.#earlier ??= this.#totals();
    return mode !== "run" && seconds > 2 * WATCH_SECONDS;
  }

  /** @returns {[number, number][]} Each line that has run since watching began, and how often. */
  counts() {
    return [...this.#totals()].flatMap(([line, total]) => {
      const count = total - (this.#earlier?.get(line) ?? 0);
      return count > 0 ? [[line, count]] : [];
    });
  }

  /** A line has run as often as the busiest of its parts. */
  #totals() {
    /** @type {Map<number, number>} */
    const totals = new Map();
    this.#probes.forEach((line, index) => {
      const count = this.#memory.word(this.#address + (1 + index) * COUNT_BYTES);
      totals.set(line, Math.max(count, totals.get(line) ?? 0));
    });
    return totals;
  }
}
