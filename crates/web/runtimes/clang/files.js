// The files of one run, in memory: its standard streams, and the copies of its input.

import { File, OpenFile, PreopenDirectory } from "@bjorn3/browser_wasi_shim";
import { place } from "./disk.js";

/** Files are held in memory, so all of them together may be only this many times the output limit. */
const FILES_FACTOR = 4;
/** A report shows only the start of a flood, and the end of what went to stderr. */
const KEPT_BYTES = 1 << 16;

export class Files {
  /** What is open when the program starts. */
  descriptors;
  #task;
  #stdout = new File([]);
  #stderr = new File([]);
  #copies;
  #written = 0;

  /** @param {Task} task */
  constructor(task) {
    this.#task = task;
    const input = new TextEncoder().encode(task.input);
    const root = new PreopenDirectory("/", new Map());
    this.#copies = task.files.map((path) => ({ path, file: new File(input) }));
    for (const { path, file } of this.#copies) place(root.dir, path, file);
    const streams = { stdin: new File(input), stdout: this.#stdout, stderr: this.#stderr };
    for (const [name, file] of Object.entries({ ...streams, null: new File([]) })) {
      place(root.dir, `dev/${name}`, file);
    }
    this.descriptors = [...Object.values(streams).map((file) => new OpenFile(file)), root];
  }

  /**
   * Whether the output limit allows a write that makes `file` longer.
   * @param {File} file
   * @param {number} length
   */
  allows(file, length) {
    this.#written += length - file.data.length;
    const isFlood = file === this.#stdout && length > this.#task.output;
    return !isFlood && this.#written <= this.#task.output * FILES_FACTOR;
  }

  /**
   * What it printed, or else what it wrote over a copy of the input.
   * @param {boolean} isCutShort
   */
  output(isCutShort) {
    const text = (/** @type {File} */ { data }) =>
      new TextDecoder().decode(isCutShort ? data.subarray(0, KEPT_BYTES) : data);
    const isChanged = (/** @type {File} */ { data }) =>
      data.length > 0 && new TextDecoder().decode(data) !== this.#task.input;
    const own = this.#stdout.data.length
      ? undefined
      : this.#copies.find((it) => isChanged(it.file));
    return {
      stdout: text(own?.file ?? this.#stdout),
      stderr: new TextDecoder().decode(this.#stderr.data.subarray(-KEPT_BYTES)),
      outputFile: own?.path,
    };
  }
}
