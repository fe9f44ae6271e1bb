// C and C++ as a `Machine`.

import { Builder } from "./build.js";
import { Process } from "./process.js";
import sampleSearch from "./support/sample_search.c";
import { Toolchain } from "./toolchain.js";

/** What sample_search.c takes with `gcc -O2` on the test machine: see docs/site.md. */
const REFERENCE_SECONDS = 0.03;
/** The browser optimises only what has run for a while. */
const WARM_UPS = 3;
/** @type {Task & {slowdown: number}} */
const SAMPLE = {
  ...{ language: "c", name: "sample.c", source: sampleSearch, isChecked: false },
  ...{ defines: [], dialects: ["-std=gnu11"], mode: "run", input: "", files: [] },
  ...{ seconds: Infinity, memory: Infinity, output: Infinity, slowdown: 1 },
};

/** @implements {Machine} */
export class Clang {
  #builder;
  #sample;

  /** @type {Load} */
  static async load(files) {
    const module = await WebAssembly.compile(files["llvm.core.wasm"]);
    return new Clang(new Toolchain(module, files["llvm-resources.tar"]));
  }

  /** @param {Toolchain} toolchain */
  constructor(toolchain) {
    this.#builder = new Builder(toolchain);
    this.#sample = this.build(SAMPLE);
    const { code, setAside, stderr } = this.#sample.outcome;
    if (code || setAside) throw new Error(`${JSON.stringify(setAside)} ${stderr}`);
    for (let count = 0; count < WARM_UPS; count++) this.measure();
  }

  /**
   * @param {Buildable} program
   * @returns {Built}
   */
  build(program) {
    const { outcome, module, probes } = this.#builder.build(program);
    return {
      outcome,
      run: (task, beat) => (module ? new Process(task, beat).run(module, probes) : outcome),
    };
  }

  measure() {
    const { seconds = 0 } = this.#sample.run(SAMPLE, () => {});
    return seconds / REFERENCE_SECONDS;
  }
}
