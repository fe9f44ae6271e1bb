// `node bundle.js FOLDER` puts the site together. `cargo xtask site` has filled `generated` first.

import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const site = resolve(process.argv[2]);
const draft = `${site}.draft`;
process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const read = (/** @type {string} */ path) => readFileSync(path, "utf8");
/** @type {{pageScript: string, starting: string[], notStarted: string[]}} */
const facts = JSON.parse(read("generated/facts.json"));
/** Of other people's code in the site: see "Licence notices" in docs/development.md. */
const NOTICES = [
  "crates/cli/NOTICES.txt",
  "notices/npm.txt",
  "notices/pyodide.txt",
  "notices/clang.txt",
];
/** Given `.gz`, some hosts would tell the browser to unpack the file. */
const GZIPPED = ".gzipped";
/** The oldest that the site serves. docs/site.md and `site-not-started` name them too. */
const BROWSERS = ["safari16.4", "ios16.4", "chrome111", "firefox121"];
// A browser hashes a script after making its line ends LF.
const [sandboxScript, startUpScript] = ["script/worker/start.js", "script/start-up.js"].map(
  (path) => read(path).replaceAll("\r", ""),
);

/** @type {Record<string, Downloads>} By the name of each runtime. */
const downloads = {};
for (const entry of readdirSync("runtimes", { withFileTypes: true })) {
  if (!entry.isDirectory()) continue;
  downloads[entry.name] = (await import(`../runtimes/${entry.name}/downloads.js`)).downloads;
}

/** @type {Record<string, Published>} */
const published = {};

/**
 * Puts a runtime's large files in their folder.
 * @param {Downloads} sources
 * @returns {Promise<Published>}
 */
async function publish({ folder, script, files, isGzipped }) {
  if (script) {
    await bundle(
      { [`${folder}/${basename(script, ".js")}`]: script },
      {
        external: ["node:*", "ws"],
        define: { "import.meta.url": '"file:///"' },
        logLevel: "error",
      },
    );
  }
  for (const file of files) {
    const copied = isGzipped ? gzipped(folder, file) : file;
    cpSync(copied, join(draft, folder, basename(copied)));
  }
  const sized = (/** @type {string} */ name) => [name, statSync(join(draft, folder, name)).size];
  const sizes = Object.fromEntries(readdirSync(join(draft, folder)).map(sized));
  return { folder, script: script && basename(script), sizes };
}

/**
 * The path of a compressed copy of `file`. That is slow to make, so it is kept for the next build.
 * @param {string} folder Its name holds the file's version.
 * @param {string} file
 */
function gzipped(folder, file) {
  const path = join("generated", folder, basename(file) + GZIPPED);
  if (existsSync(path)) return path;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.draft`, gzipSync(readFileSync(file)));
  renameSync(`${path}.draft`, path);
  return path;
}

/**
 * @param {Record<string, string>} entryPoints
 * @param {import("esbuild").BuildOptions} [options]
 */
function bundle(entryPoints, options = {}) {
  const define = {
    DOWNLOADS: JSON.stringify(published),
    GZIPPED: JSON.stringify(GZIPPED),
    SANDBOX_SCRIPT: JSON.stringify(sandboxScript),
    ...options.define,
  };
  const usual = {
    bundle: true,
    minify: true,
    target: BROWSERS,
    outdir: draft,
    absWorkingDir: process.cwd(),
    entryPoints,
  };
  return build({
    ...usual,
    loader: { ".py": "text", ".c": "text", ".cpp": "text", ".h": "text" },
    ...options,
    define,
  });
}

function page() {
  const hashes = [sandboxScript, startUpScript].map(
    (script) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`,
  );
  const { GITHUB_SERVER_URL: host, GITHUB_REPOSITORY: repository } = process.env;
  const link = `<a href="${host}/${repository}#readme" data-say="site-install"></a>`;
  return read("static/index.html")
    .replace("SCRIPT_HASHES", [facts.pageScript, ...hashes].join(" "))
    .replace("START_UP_SCRIPT", () => startUpScript)
    .replace("STARTING_TEXT", facts.starting.join("<br>"))
    .replace("NOT_STARTED_TEXT", facts.notStarted.join("<br>"))
    .replace("REPOSITORY_LINK", host && repository ? link : "");
}

function licences() {
  const ours = `statewalk: MIT OR Apache-2.0\n\n${read("../../LICENSE-MIT")}`;
  return [ours, ...NOTICES.map((path) => read(`../../${path}`))].join(`\n\n${"#".repeat(80)}\n\n`);
}

rmSync(draft, { recursive: true, force: true });
for (const [name, sources] of Object.entries(downloads)) published[name] = await publish(sources);
await bundle(
  { main: "script/main.js", site: "static/site.css" },
  { format: "esm", splitting: true },
);
for (const name of Object.keys(downloads)) await bundle({ [name]: `runtimes/${name}/worker.js` });
cpSync("static/icon.svg", join(draft, "icon.svg"));
cpSync("generated/statewalk_web_bg.wasm", join(draft, "statewalk.wasm"));
cpSync("generated/statewalk_web_worker_bg.wasm", join(draft, "judge.wasm"));
writeFileSync(join(draft, "index.html"), page());
writeFileSync(join(draft, "licences.txt"), licences());

const entries = readdirSync(draft, { withFileTypes: true });
const files = entries.flatMap((entry) => (entry.isFile() ? [entry.name] : [])).sort();
const version = createHash("sha256");
for (const file of files) version.update(readFileSync(join(draft, file)));
const SHELL = JSON.stringify({ files, version: version.digest("hex") });
await bundle({ offline: "script/offline.js" }, { define: { SHELL } });

rmSync(site, { recursive: true, force: true });
renameSync(draft, site);
