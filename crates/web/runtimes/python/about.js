// What the page knows of Python.

import { pythonLanguage } from "@codemirror/lang-python";
import dslr from "./samples/dslr.py";
import grid from "./samples/grid.py";

/** @type {Runtime} */
export const python = {
  name: "python",
  extensions: [".py", ".ipynb"],
  highlighting: pythonLanguage,
  samples: { dslr, grid },
  canTrace: true,
  words: { loading: "site-loading", notLoaded: "site-not-loaded" },
};
