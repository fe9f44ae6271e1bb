// What the page knows of C and C++.

import { cppLanguage } from "@codemirror/lang-cpp";
import dslr from "./samples/dslr.c";
import grid from "./samples/grid.c";

const EITHER = /^\s*#\s*include\s*[<"]|^\s*int\s+main\s*\(/m;
const COMMENT_OR_STRING = /\/\/.*|\/\*[\s\S]*?\*\/|"(\\.|[^"\\\n])*"/g;
const ONLY_CPP =
  /#\s*include\s*<(\w+|bits\/.*)>|\b(namespace|template|class|constexpr|nullptr|operator|auto)\b|::|\bnew\s+\w|\b(int|char|bool)\s*&/;

/**
 * Much C++ includes only C's headers. It still shows by a `bool`, or a `struct` that is used by its name.
 * @param {string} text
 */
function isCpp(text) {
  const code = text.replace(COMMENT_OR_STRING, "");
  const hasOwnBool = /stdbool|(typedef|define).*\b(bool|true)\b/.test(code);
  const structs = [...code.matchAll(/(?<!typedef\s+)\bstruct\s+(\w+)\s*\{/g)];
  const isUsedBare = (/** @type {string[]} */ [, name]) =>
    new RegExp(`(?<!struct\\s+)\\b${name}[\\s*&]+\\w`).test(code) &&
    !code.includes("typedef struct");
  const hasBool = /\b(bool|true|false)\b/.test(code) && !hasOwnBool;
  return ONLY_CPP.test(code) || hasBool || structs.some(isUsedBare);
}

/** The samples are valid in both languages. */
const BOTH = {
  folder: "clang",
  highlighting: cppLanguage,
  samples: { dslr, grid },
  canTrace: false,
  words: {
    size: "site-compiler-size",
    loading: "site-compiler-loading",
    notLoaded: "site-compiler-not-loaded",
  },
};

/** @type {Runtime} */
export const cpp = {
  ...BOTH,
  name: "cpp",
  title: "C++",
  extensions: [".cpp", ".cc", ".cxx", ".c++"],
  recognises: (text) => EITHER.test(text) && isCpp(text),
};

/** @type {Runtime} */
export const c = {
  ...BOTH,
  name: "c",
  title: "C",
  extensions: [".c"],
  recognises: (text) => EITHER.test(text),
};
