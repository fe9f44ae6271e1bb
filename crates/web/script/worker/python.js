// Python in WebAssembly, with its times scaled to those of an ordinary computer.

import harness from "../../python/harness.py";
import tracing from "../../python/tracing.py";
import { Guard } from "./guard.js";

/** What `sample_search` takes in Python 3.11 on the test machine: see docs/site.md. */
const REFERENCE_SECONDS = 0.05;
const SAMPLES = 3;
/** A device's speed drifts, so the oldest sample is replaced this often. */
const MILLISECONDS_BETWEEN_SAMPLES = 2000;
/** About what starting a Python process costs. The judge scales its allowances from the start-up. */
const START_UP_SECONDS = 0.02;
/** After a timeout this long, the browser's speed is measured again. */
const SECONDS_WORTH_CHECKING = 2;
/** If it has got slower by this factor, the run is repeated with more time. */
const NOTABLY_SLOWER = 1.5;

export class Python {
  /** How many times as long as the reference a search takes here. */
  slowdown = 1;
  #guard;
  #perform;
  #sample;
  /** @type {number[]} */
  #times = [];
  #lastSampled = 0;

  /**
   * This worker can reach no address, so Pyodide is handed its files.
   * @param {Record<string, ArrayBuffer>} files
   */
  static async start(files) {
    const headers = { "Content-Type": "application/wasm" };
    globalThis.fetch = async (address) =>
      new Response(files[`${address}`.split("/").pop() ?? ""], { headers });
    const pyodide = await statewalkPyodide.loadPyodide({
      createPyodideModule: statewalkPyodide.createPyodideModule,
      indexURL: "file:///",
      packageBaseUrl: "file:///",
      lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
      jsglobals: {},
    });
    return new Python(pyodide);
  }

  /** @param {import("pyodide").PyodideAPI} pyodide */
  constructor(pyodide) {
    pyodide.FS.writeFile("tracing.py", tracing);
    pyodide.FS.writeFile("harness.py", harness);
    const module = pyodide.pyimport("harness");
    this.#perform = module.perform;
    this.#sample = module.sample_search;
    this.#guard = new Guard(pyodide);
    // The browser optimises only what has run for a while.
    this.measure();
  }

  /** Takes `count` new samples in place of the oldest. */
  measure(count = SAMPLES) {
    const fresh = Array.from({ length: count }, () => this.#sample());
    this.#times = [...this.#times, ...fresh].slice(-SAMPLES);
    this.#lastSampled = performance.now();
    const median = [...this.#times].sort((a, b) => a - b)[SAMPLES >> 1];
    this.slowdown = Math.max(1, median / REFERENCE_SECONDS);
  }

  /**
   * @param {Task} task
   * @param {(seconds: number) => void} announce Hears how long each attempt may take.
   * @returns {Outcome}
   */
  perform(task, announce) {
    if (performance.now() - this.#lastSampled > MILLISECONDS_BETWEEN_SAMPLES) this.measure(1);
    const { slowdown } = this;
    const guard = this.#guard;
    guard.seconds = task.seconds * slowdown;
    guard.output = task.output;
    guard.hasFlooded = false;
    if (task.mode === "run" || task.mode === "trace") guard.memory = task.memory;
    announce(guard.seconds);
    /** @type {Outcome} */
    const outcome = JSON.parse(this.#perform(JSON.stringify(task), guard, slowdown));
    outcome.seconds = (outcome.seconds ?? 0) / slowdown;
    // A `MemoryError` has freed what it held by now.
    outcome.memory = outcome.limit === "memory" ? Math.max(guard.held, task.memory) : guard.held;
    if (guard.hasFlooded) outcome.limit = "output";
    else if (task.mode === "run" && guard.held > task.memory) outcome.limit = "memory";
    else if (task.mode === "run" && outcome.seconds > task.seconds) outcome.limit ??= "time";
    // A process would have been killed at the limit, with no time spent on freeing its variables.
    outcome.seconds = Math.min(outcome.seconds + START_UP_SECONDS, task.seconds);
    // It would also have been killed as soon as it held too much, and not at its end.
    if (guard.held > task.memory && task.memory) outcome.seconds *= task.memory / guard.held;

    if (outcome.limit === "time" && task.mode === "run" && task.seconds >= SECONDS_WORTH_CHECKING) {
      announce(guard.seconds);
      this.measure();
      if (this.slowdown > slowdown * NOTABLY_SLOWER) return this.perform(task, announce);
    }
    return outcome;
  }
}
