// Python as a `Machine`. The files that end in `.py` here are its half inside the interpreter.

import { serve } from "../../script/worker/serve.js";
import differences from "./differences.py";
import harness from "./harness.py";
import { Interpreter } from "./interpreter.js";
import { Limits } from "./limits.js";
import oneThread from "./one_thread.py";
import tracing from "./tracing.py";
import variables from "./variables.py";

const MODULES = { differences, harness, one_thread: oneThread, tracing, variables };
/** What `sample_search` takes in Python 3.11 on the test machine: see docs/site.md. */
const REFERENCE_SECONDS = 0.05;
/** The browser optimises only what has run for a while. */
const WARM_UPS = 3;

// Pyodide refuses a worker that has this, and a frame with no origin cannot start a module worker,
// which has not. So this script comes before Pyodide's.
Object.assign(globalThis, { importScripts: undefined });

/** @implements {Machine} */
class Python {
  #files;
  #interpreter;
  #limits;
  /** The interpreter with no program in it. */
  #bare;

  /** @param {import("pyodide").PyodideAPI} pyodide */
  constructor(pyodide) {
    this.#files = pyodide.FS;
    for (const [name, text] of Object.entries(MODULES)) pyodide.FS.writeFile(`${name}.py`, text);
    this.#limits = new Limits(pyodide, () => this.#interpreter.heapEnd);
    pyodide.pyimport("harness").set_up(this.#limits);
    this.#interpreter = new Interpreter(pyodide);
    this.#bare = this.#interpreter.save();
    for (let count = 0; count < WARM_UPS; count++) this.measure();
  }

  /**
   * @param {Buildable} program
   * @returns {Built}
   */
  build(program) {
    const outcome = this.#call("build", program, this.#bare);
    const built = this.#interpreter.save();
    return { outcome, run: (task, beat) => this.#run(built, task, beat) };
  }

  /**
   * @param {import("./interpreter.js").Snapshot} built With the program compiled, and its imports done.
   * @param {Task} task
   * @param {() => void} beat
   * @returns {Outcome}
   */
  #run(built, task, beat) {
    const limits = this.#limits;
    limits.prepare(task, beat);
    const outcome = this.#call("run", task, built);
    limits.stop();
    const isRefused = outcome.limit === "memory";
    if (isRefused && limits.isOutOfMemory) return { setAside: { why: "memory" } };
    return {
      ...outcome,
      limit: limits.passed ?? outcome.limit,
      seconds: limits.seconds,
      memory: Math.max(limits.memory, isRefused ? task.memory : 0),
    };
  }

  measure() {
    const { seconds = 0 } = this.#call("sample_search", {}, this.#bare);
    return seconds / REFERENCE_SECONDS;
  }

  /**
   * Calls a function of harness.py in a fresh interpreter.
   * @param {string} name
   * @param {object} request
   * @param {import("./interpreter.js").Snapshot} snapshot
   * @returns {Outcome}
   */
  #call(name, request, snapshot) {
    this.#interpreter.restore(snapshot);
    this.#files.writeFile("/tmp/request.json", JSON.stringify(request));
    try {
      this.#interpreter.execute(`__import__("harness").${name}()`);
      return JSON.parse(this.#files.readFile("/tmp/outcome.json", { encoding: "utf8" }));
    } catch (error) {
      const isTooDeep = /call stack|too much recursion/i.test(`${error}`);
      return { setAside: { why: isTooDeep ? "stack" : "broke" } };
    }
  }
}

serve(async (files) => new Python(await Interpreter.loadPyodide(files)));
