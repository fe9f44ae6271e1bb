// The languages that the site can run. Each has a folder here: see `Runtime` in types.d.ts.

import { python } from "./python/about.js";

/** @type {Runtime[]} A program with no known name is taken to be for the first. */
export const RUNTIMES = [python];
