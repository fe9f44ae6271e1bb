// The compiler's files. `site-compiler-size` and `site-compiler-loading` say how large they are.

import { readFileSync } from "node:fs";

const PACKAGE = "node_modules/@yowasp/clang";
const manifest = new URL(`../../${PACKAGE}/package.json`, import.meta.url);

/** @type {Downloads} */
export const downloads = {
  folder: `clang-${JSON.parse(readFileSync(manifest, "utf8")).version}`,
  files: ["llvm.core.wasm", "llvm-resources.tar"].map((name) => `${PACKAGE}/gen/${name}`),
  isGzipped: true,
};
