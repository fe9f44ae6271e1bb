// What the oldest browsers that we serve need. None of them can be run here, so the files are read.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { downloads } from "../runtimes/python/downloads.js";
import { root, site } from "./visit.js";

const MOST_BYTES_IN_A_FILE = 100e6;
/** The bundler lowers syntax, but not these. Each came after Safari 16.4. */
const TOO_NEW =
  /light-dark\(|checkVisibility\(|withResolvers|(Object|Map)\.groupBy|URL\.(canParse|parse)\(|showPopover|AbortSignal\.any|Array\.fromAsync|@starting-style|@scope/;

test("Pyodide keeps WebAssembly's garbage collection from iOS, where it crashes the tab", () => {
  assert.match(readFileSync(join(site, downloads.folder, "pyodide.js"), "utf8"), /iPad\|iPhone/);
});

test("the site has every licence notice, and no file too large for GitHub Pages", () => {
  const shipped = readFileSync(join(site, "licences.txt"), "utf8");
  const notices = ["npm", "pyodide", "clang"].map((name) => `notices/${name}.txt`);
  for (const path of ["crates/cli/NOTICES.txt", ...notices]) {
    assert.ok(shipped.includes(readFileSync(join(root, path), "utf8")), path);
  }
  assert.match(readFileSync(join(site, "index.html"), "utf8"), /href="licences.txt"/);
  for (const file of readdirSync(site, { recursive: true })) {
    assert.ok(statSync(join(site, file)).size < MOST_BYTES_IN_A_FILE, file);
  }
});

test("no script or style of ours needs a Safari after 16.4", () => {
  const folders = ["web/script", "web/static", "web/runtimes", "explain/src/page"];
  const files = folders.flatMap((name) => {
    const folder = join(root, "crates", name);
    return readdirSync(folder, { recursive: true }).map((file) => join(folder, file));
  });
  const sources = files.filter((file) => /\.(js|css)$/.test(file));
  assert.ok(sources.length > 0);
  for (const file of sources) assert.doesNotMatch(readFileSync(file, "utf8"), TOO_NEW, file);
  assert.doesNotMatch(readFileSync(join(site, "site.css"), "utf8"), /&/, "nested rules");
});
