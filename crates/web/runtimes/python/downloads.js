// Pyodide's files. Before raising its version, see "Browsers" in docs/site.md.

import { version } from "pyodide";

const FILES = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

/** @type {Downloads} */
export const downloads = {
  folder: `pyodide-${version}`,
  script: "runtimes/python/pyodide.js",
  files: FILES.map((name) => `node_modules/pyodide/${name}`),
};
