// The limits of one run. They are kept outside Python, where a program cannot undo them by accident.

/** harness.py ends the run when it gets this signal. */
const SIGXCPU = 24;
/** Python looks for a signal very often, and the clock is slow to read. */
const POLLS_A_CHECK = 16;
const PAGE_BYTES = 65536;
/** Files are held in memory, so all of them together may be only this many times the output limit. */
const FILES_FACTOR = 4;
/** Emscripten asks for at least 5% more memory than it needs. */
const GROWTH_MARGIN = 1.1;

export class Limits {
  /** @type {Outcome["limit"]} The first that the run has passed. */
  passed = null;
  /** Whether the device refused memory that the limit allows. */
  isOutOfMemory = false;
  seconds = 0;
  /** The most bytes that the run has held. */
  memory = 0;
  #allowed = { seconds: 0, memory: 0, output: 0 };
  #beat = () => {};
  #heapEnd;
  #heapAtStart = 0;
  #started = 0;
  #polls = 0;
  #printed = 0;
  #written = 0;
  #isRunning = false;

  /**
   * @param {import("pyodide").PyodideAPI} pyodide
   * @param {() => number} heapEnd
   */
  constructor(pyodide, heapEnd) {
    this.#heapEnd = heapEnd;
    // With a getter in place of shared memory, the site needs no special headers.
    const signals = Object.defineProperty({}, 0, { get: () => this.#signal(), set: () => {} });
    pyodide.setInterruptBuffer(/** @type {Int32Array} */ (signals));
    this.#limitWrites(pyodide);
    this.#limitGrowth();
  }

  /**
   * @param {Task} task
   * @param {() => void} beat
   */
  prepare(task, beat) {
    this.#allowed = task;
    this.#beat = beat;
    this.#printed = this.#written = this.seconds = this.memory = 0;
    this.passed = null;
    this.isOutOfMemory = false;
  }

  /** Python calls this just before the program's first line. */
  start() {
    this.#heapAtStart = this.#heapEnd();
    this.#started = performance.now();
    this.#isRunning = true;
  }

  stop() {
    if (this.#isRunning) this.#check();
    this.#isRunning = false;
  }

  #check() {
    this.seconds = (performance.now() - this.#started) / 1000;
    this.memory = this.#heapEnd() - this.#heapAtStart;
    if (this.memory > this.#allowed.memory) this.passed ??= "memory";
    if (this.seconds > this.#allowed.seconds) this.passed ??= "time";
  }

  #signal() {
    if (!this.#isRunning || ++this.#polls % POLLS_A_CHECK) return 0;
    this.#check();
    this.#beat();
    return this.passed ? SIGXCPU : 0;
  }

  /** @param {any} pyodide */
  #limitWrites({ FS, ERRNO_CODES }) {
    const write = FS.write;
    /** @type {(stream: {path: string}, buffer: unknown, at: number, length: number, ...rest: unknown[]) => number} */
    FS.write = (stream, buffer, at, length, ...rest) => {
      if (!this.#isRunning) return write(stream, buffer, at, length, ...rest);
      const isStdout = stream.path.endsWith("/stdout");
      const room = Math.min(
        this.#allowed.output * FILES_FACTOR - this.#written,
        isStdout ? this.#allowed.output - this.#printed : Infinity,
      );
      if (length > room) this.passed ??= "output";
      if (room <= 0) throw new FS.ErrnoError(ERRNO_CODES.EFBIG);
      const count = write(stream, buffer, at, Math.min(length, room), ...rest);
      this.#written += count;
      if (isStdout) this.#printed += count;
      return count;
    };
  }

  /** One large request must not get its memory first and be stopped later. It gets a `MemoryError`. */
  #limitGrowth() {
    const { grow } = WebAssembly.Memory.prototype;
    const limits = this;
    WebAssembly.Memory.prototype.grow = function (pages) {
      const most = (limits.#heapAtStart + limits.#allowed.memory) * GROWTH_MARGIN;
      if (limits.#isRunning && this.buffer.byteLength + pages * PAGE_BYTES > most) {
        throw new RangeError("the memory limit");
      }
      limits.isOutOfMemory = true;
      const before = grow.call(this, pages);
      limits.isOutOfMemory = false;
      return before;
    };
  }
}
