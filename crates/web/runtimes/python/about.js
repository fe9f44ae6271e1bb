// What the page knows of Python.

import { pythonLanguage } from "@codemirror/lang-python";
import dslr from "./samples/dslr.py";
import grid from "./samples/grid.py";

/** A line that neither C nor Java has. */
const STATEMENT =
  /^\s*(import [\w, ]+$|from \w+ import |def \w+\(.*:|for [\w, ]+ in .*:|print\(.*\)$|.*\binput\(\).*\)$)/m;

/** @type {Runtime} */
export const python = {
  name: "python",
  title: "Python",
  folder: "python",
  extensions: [".py", ".ipynb"],
  recognises: (text) => STATEMENT.test(text),
  highlighting: pythonLanguage,
  samples: { dslr, grid },
  canTrace: true,
  words: { loading: "site-loading", notLoaded: "site-not-loaded" },
};
