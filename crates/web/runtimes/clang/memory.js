// A run's memory: its heap, and how much of it is in use.
//
// A contest counts only the pages that a program touches, so a huge array that is hardly used is fine.
// WebAssembly does not tell which those are. A page counts here if it was filled, or if it is not zero.

const WASM_PAGE_BYTES = 1 << 16;
/** One page of the contest's size is read in each of WebAssembly's, and stands for all of that. */
const SAMPLE_BYTES = 1 << 12;
/** Growing is slow, so it is done in large steps. */
const GROWTH_PART = 4;
/** It lies first, so that an overflow is a fault. Calls have a stack of their own, the browser's. */
export const STACK_BYTES = 64 << 20;

export class Memory {
  #memory;
  /** Where the heap ends. */
  #end;
  /** @type {Set<number>} */
  #usedPages = new Set();

  /** @param {WebAssembly.Memory} memory */
  constructor(memory) {
    this.#memory = memory;
    this.bytes = new Uint8Array(memory.buffer);
    this.#end = this.bytes.length;
  }

  /** The bytes of its variables and its heap, whether they are used or not. */
  get reserved() {
    return this.#end - STACK_BYTES;
  }

  /** An estimate of the bytes that it has touched. */
  used() {
    for (let page = STACK_BYTES / WASM_PAGE_BYTES; page < this.#end / WASM_PAGE_BYTES; page++) {
      if (!this.#usedPages.has(page) && this.#isWritten(page)) this.#usedPages.add(page);
    }
    return this.#usedPages.size * WASM_PAGE_BYTES;
  }

  /**
   * Counts the whole pages of a stretch as used. Returns the bytes that are known to be.
   * @param {number} start
   * @param {number} end
   */
  noteFilled(start, end) {
    const first = Math.ceil(Math.max(start, STACK_BYTES) / WASM_PAGE_BYTES);
    for (let page = first; page + 1 <= end / WASM_PAGE_BYTES; page++) this.#usedPages.add(page);
    return this.#usedPages.size * WASM_PAGE_BYTES;
  }

  /**
   * Adds `count` bytes to the heap, and gives their address. It is nothing if the device refuses.
   * @param {number} count
   */
  extend(count) {
    const missing = this.#end + count - this.bytes.length;
    const isThere =
      missing <= 0 || this.#grow(missing + this.reserved / GROWTH_PART) || this.#grow(missing);
    if (!isThere) return undefined;
    this.#end += count;
    return this.#end - count;
  }

  /** @param {number} address */
  word(address) {
    return new DataView(this.bytes.buffer).getUint32(address >>> 0, true);
  }

  /** @param {number} address Of a string of C. */
  text(address) {
    const rest = this.bytes.subarray(address >>> 0);
    return new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
  }

  /** @param {number} count */
  #grow(count) {
    try {
      this.#memory.grow(Math.ceil(count / WASM_PAGE_BYTES));
    } catch {
      return false;
    }
    this.bytes = new Uint8Array(this.#memory.buffer);
    return true;
  }

  /** @param {number} page */
  #isWritten(page) {
    // The sample moves, or a table with one row a page would look all used, or all unused.
    const start = page * WASM_PAGE_BYTES + ((page * SAMPLE_BYTES) % WASM_PAGE_BYTES);
    const words = new Int32Array(this.bytes.buffer, start, SAMPLE_BYTES / 4);
    for (let index = 0; index < words.length; index++) if (words[index]) return true;
    return false;
  }
}
