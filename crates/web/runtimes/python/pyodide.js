// Pyodide's own scripts, as one file that is downloaded only when Python is needed.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

globalThis.statewalkPyodide = { loadPyodide, createPyodideModule };
