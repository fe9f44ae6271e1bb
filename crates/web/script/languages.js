// Which language a program is in. Its name tells, so choosing another language changes its extension.

import { RUNTIMES } from "../runtimes/list.js";

/** @param {string} name */
export function runtimeOfName(name) {
  return RUNTIMES.find((it) => it.extensions.some((end) => name.toLowerCase().endsWith(end)));
}

/** @param {string} text */
export function runtimeOfText(text) {
  return RUNTIMES.find((it) => it.recognises(text));
}

/**
 * `name`, with an extension of `runtime`'s in place of any other.
 * @param {string} name
 * @param {Runtime} runtime
 */
export function nameFor(name, runtime) {
  const bare = name.replace(/\.txt$/i, "");
  return runtimeOfName(bare) === runtime
    ? bare
    : bare.replace(/\.[^.]*$/, "") + runtime.extensions[0];
}
