// The languages that the site can run. Each is in a folder here: see `Runtime` in types.d.ts.

import { c, cpp } from "./clang/about.js";
import { python } from "./python/about.js";

/** @type {Runtime[]} A program with no known name is taken to be for the first. */
export const RUNTIMES = [python, cpp, c];
