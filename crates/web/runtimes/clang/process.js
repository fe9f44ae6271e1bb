// One run of a built program, as if in a process of its own: a fresh instance, under limits.

import { WASI, wasi as WASI_TYPES, WASIProcExit } from "@bjorn3/browser_wasi_shim";
import { checkHandlers } from "./checks.js";
import { writeCall } from "./disk.js";
import { Files } from "./files.js";
import { Lines } from "./lines.js";
import { Memory, STACK_BYTES } from "./memory.js";

/** Sleeping uses no CPU, so it has a looser limit. */
const SLEEP_FACTOR = 2;
/** Looking through the memory is slow. */
const SECONDS_BETWEEN_MEMORY_CHECKS = 0.03;
/** A fill of at least this size takes long enough to be worth a look at the limits. */
const LARGE_FILL_BYTES = 1 << 16;
/** What `system` gives if the shell does not know the command, as it does not know `pause`. */
const COMMAND_NOT_FOUND = 127 << 8;
const TOO_DEEP = /call stack|too much recursion|stack overflow/i;

/** The functions that the linker is to leave to `Process`, besides the system's. */
export const HOST_FUNCTIONS = [
  ...["statewalk_tick", "statewalk_fill", "statewalk_throwing", "statewalk_lacks"],
  ...["statewalk_failed", "system", "__cpp_exception"],
];
/** The same, where the libraries have one of that name. `_ZSt9terminatev` is `std::terminate`. */
export const WRAPPED = ["sbrk", "abort", "__assert_fail", "pthread_create", "_ZSt9terminatev"];

export class Process {
  #task;
  #beat;
  #files;
  #wasi;
  /** @type {Memory} */
  // @ts-expect-error: it is there before the program starts.
  #memory;
  /** @type {Lines | undefined} */
  #lines;
  #started = 0;
  #lastMemoryCheck = 0;
  #slept = 0;
  /** @type {Crash | undefined} The exception that was thrown last. */
  #thrown;
  /** @type {Outcome | undefined} */
  #outcome;

  /**
   * @param {Task & {slowdown: number}} task
   * @param {() => void} beat
   */
  constructor(task, beat) {
    this.#task = task;
    this.#beat = beat;
    this.#files = new Files(task);
    this.#wasi = new WASI(["solution"], [], this.#files.descriptors, { debug: false });
  }

  /**
   * @param {WebAssembly.Module} module
   * @param {number[] | undefined} probes The line of each, in a checked build.
   * @returns {Outcome}
   */
  run(module, probes) {
    /** @type {any} */
    let exports;
    try {
      const imports = { wasi_snapshot_preview1: this.#systemCalls(), env: this.#hostFunctions() };
      ({ exports } = new WebAssembly.Instance(module, imports));
    } catch (error) {
      return { setAside: { why: error instanceof WebAssembly.LinkError ? "broke" : "memory" } };
    }
    this.#wasi.inst = { exports };
    this.#memory = new Memory(exports.memory);
    this.#lines = probes && new Lines(this.#memory, exports.statewalk_lines.value, probes);
    this.#started = performance.now();
    try {
      exports._start();
      return this.#finish({});
    } catch (error) {
      const hasOverflowed = exports.__stack_pointer.value >>> 0 > STACK_BYTES;
      return this.#finish(hasOverflowed ? { setAside: { why: "stack" } } : this.#endingOf(error));
    }
  }

  get #seconds() {
    return (performance.now() - this.#started) / 1000;
  }

  /**
   * The first ending counts: destructors may still run while the program is being left.
   * @param {Outcome} ending
   */
  #finish(ending) {
    if (this.#outcome) return this.#outcome;
    const [seconds, memory] = [this.#seconds, this.#memory.used()];
    const limit = ending.limit ?? (memory > this.#task.memory ? "memory" : undefined);
    const output = this.#files.output(limit !== undefined);
    const { crash } = ending;
    this.#outcome = {
      ...output,
      ...ending,
      limit,
      seconds,
      memory,
      idleSeconds: this.#slept,
      stderr: output.stderr + (crash ? `${crash.exception} ${crash.detail}\n` : ""),
      lineCounts: this.#task.mode === "run" ? [] : this.#lines?.counts(),
    };
    return this.#outcome;
  }

  /**
   * @param {Outcome} ending
   * @returns {never}
   */
  #end(ending) {
    this.#finish(ending);
    throw new WASIProcExit(0);
  }

  /**
   * @param {unknown} error What came out of the program.
   * @returns {Outcome}
   */
  #endingOf(error) {
    if (error instanceof /** @type {any} */ (WebAssembly).Exception) return aborted(this.#thrown);
    const said = `${error}`;
    if (TOO_DEEP.test(said)) return { setAside: { why: "stack" } };
    // On a real processor, a call through a pointer of the wrong type often does no harm.
    const isFault = error instanceof WebAssembly.RuntimeError && !/signature/i.test(said);
    if (!isFault) return { setAside: { why: "broke" } };
    const signal = /zero|overflow|unrepresentable/i.test(said) ? "SIGFPE" : "SIGSEGV";
    const line = this.#lines?.current;
    return { signal, crash: line ? { exception: signal, detail: "", line } : undefined };
  }

  #checkLimits() {
    this.#beat();
    const [seconds, task] = [this.#seconds, this.#task];
    const isSeen = this.#lines?.follow(task.mode, seconds / task.slowdown);
    if (this.#outcome || isSeen || seconds > task.seconds) this.#end({ limit: "time" });
    const isDue = seconds > this.#lastMemoryCheck + SECONDS_BETWEEN_MEMORY_CHECKS;
    if (isDue && this.#memory.reserved > task.memory) {
      if (this.#memory.used() > task.memory) this.#end({ limit: "memory" });
      this.#lastMemoryCheck = this.#seconds;
    }
  }

  /** @returns {Record<string, (...values: any[]) => unknown>} */
  #systemCalls() {
    const usual = this.#wasi.wasiImport;
    const view = () => new DataView(this.#memory.bytes.buffer);
    return {
      ...usual,
      proc_exit: (code) => this.#end({ code: code & 0xff }),
      fd_write: writeCall(this.#wasi, (file, length) => {
        if (!this.#files.allows(file, length)) this.#end({ limit: "output" });
        this.#checkLimits();
      }),
      // A sleep returns at once, and is counted as waiting.
      poll_oneoff: (request, reply, _, replies) => {
        const { userdata, eventtype, timeout } = WASI_TYPES.Subscription.read_bytes(
          view(),
          request,
        );
        if (eventtype === WASI_TYPES.EVENTTYPE_CLOCK) this.#sleep(Number(timeout) / 1e9);
        new WASI_TYPES.Event(userdata, 0, eventtype).write_bytes(view(), reply);
        view().setUint32(replies, 1, true);
        return 0;
      },
      clock_time_get: (clock, precision, address) => {
        if (clock === WASI_TYPES.CLOCKID_REALTIME) {
          return usual.clock_time_get(clock, precision, address);
        }
        // A program that gives up after a second must get as far as it would on the test machine.
        const seconds = this.#seconds / this.#task.slowdown + this.#slept;
        view().setBigUint64(address, BigInt(Math.round(seconds * 1e9)), true);
        return 0;
      },
    };
  }

  /** @returns {Record<string, any>} */
  #hostFunctions() {
    const text = (/** @type {number} */ address) => this.#memory.text(address);
    const crashAt = (/** @type {string} */ exception, /** @type {string} */ detail) => ({
      exception,
      detail,
      line: this.#lines?.current,
    });
    // A run whose lines are counted goes on, as one of the plain build would.
    const isUndefined = (/** @type {Crash} */ crash) =>
      this.#task.mode === "run" && this.#end({ code: 1, crash });
    /** @type {Record<string, (...values: number[]) => unknown>} */
    const functions = {
      ...checkHandlers({
        memory: () => this.#memory,
        isUndefined,
        isTooNarrow: (line) => this.#end({ setAside: { why: "width", line } }),
      }),
      statewalk_tick: () => this.#checkLimits(),
      statewalk_fill: (start, value, count) => this.#fill(start >>> 0, value, count >>> 0),
      // The library names its own file and condition first.
      statewalk_failed: (what) =>
        isUndefined(
          crashAt(
            "Assertion",
            text(what)
              .replace(/.*failed: /, "")
              .trim(),
          ),
        ),
      statewalk_throwing: (type, what) => {
        this.#thrown = crashAt(typeName(text(type)), text(what));
      },
      statewalk_lacks: (what) => this.#end({ setAside: { why: "lacks", what: text(what) } }),
      system: () => COMMAND_NOT_FOUND,
      __wrap_sbrk: (count) =>
        this.#memory.extend(count >>> 0) ?? this.#end({ setAside: { why: "memory" } }),
      __wrap_abort: () => this.#end(aborted(undefined)),
      __wrap___assert_fail: (what, _, line) => {
        this.#end(aborted({ exception: "Assertion", detail: `\`${text(what)}' failed.`, line }));
      },
      __wrap_pthread_create: () => this.#end({ setAside: { why: "threads" } }),
      // With no exception of the program's, it is the browser's own that has met a destructor.
      __wrap__ZSt9terminatev: () =>
        this.#end(this.#thrown ? aborted(this.#thrown) : { setAside: { why: "stack" } }),
    };
    const { Tag } = /** @type {any} */ (WebAssembly);
    return { ...functions, __cpp_exception: new Tag({ parameters: ["i32"] }) };
  }

  /**
   * @param {number} start
   * @param {number} value
   * @param {number} count
   */
  #fill(start, value, count) {
    const end = start + count;
    if (end > this.#memory.bytes.length) throw new WebAssembly.RuntimeError("out of bounds");
    if (count >= LARGE_FILL_BYTES) {
      // One large request must not get its memory first and be stopped later.
      if (this.#memory.noteFilled(start, end) > this.#task.memory) this.#end({ limit: "memory" });
      this.#checkLimits();
    }
    this.#memory.bytes.fill(value, start, end);
  }

  /** @param {number} seconds */
  #sleep(seconds) {
    const most = (SLEEP_FACTOR * this.#task.seconds) / this.#task.slowdown + 1;
    this.#slept = Math.min(this.#slept + seconds, most);
    if (this.#slept === most) this.#end({ limit: "time" });
  }
}

/** @param {Crash | undefined} crash */
function aborted(crash) {
  return { signal: "SIGABRT", crash };
}

/** @param {string} mangled The usual ones are read: `St12out_of_range`, `5Found`, `i` and `PKc`. */
function typeName(mangled) {
  const builtIn = { i: "int", PKc: "char const*" }[mangled];
  return builtIn ?? mangled.replace(/^St\d+/, "std::").replace(/^\d+/, "");
}
