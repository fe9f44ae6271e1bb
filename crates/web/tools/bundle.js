// `node bundle.js FOLDER` puts the site together. `cargo xtask site` has filled `generated` first.

import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const site = resolve(process.argv[2]);
const draft = `${site}.draft`;
process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const read = (/** @type {string} */ path) => readFileSync(path, "utf8");
/** @type {{pageScript: string, starting: string[], notStarted: string[], crates: string[]}} */
const facts = JSON.parse(read("generated/facts.json"));
/** @type {Record<string, {version: string, license: string, dev?: boolean, optional?: boolean}>} */
const packages = JSON.parse(read("package-lock.json")).packages;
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

/** @param {Downloads} sources */
function published({ folder, script, files }) {
  return { folder, script: basename(script), files: files.map((file) => basename(file)) };
}

/**
 * @param {Record<string, string>} entryPoints
 * @param {import("esbuild").BuildOptions} [options]
 */
function bundle(entryPoints, options = {}) {
  const define = {
    DOWNLOADS: JSON.stringify(
      Object.fromEntries(Object.entries(downloads).map(([name, it]) => [name, published(it)])),
    ),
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
  return build({ ...usual, loader: { ".py": "text" }, ...options, define });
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
  const shipped = Object.entries(packages).filter(([path, it]) => path && !it.dev && !it.optional);
  const notices = shipped.map(([path, { version, license }]) => {
    const texts = readdirSync(path).filter((file) => /^licen[cs]e/i.test(file));
    const title = `${path.replace("node_modules/", "")} ${version}: ${license}`;
    return [title, ...texts.map((file) => read(join(path, file)))].join("\n\n");
  });
  return [
    `statewalk: MIT OR Apache-2.0\n\n${read("../../LICENSE-MIT")}`,
    "Pyodide's source is at https://github.com/pyodide/pyodide.\n" +
      "It holds Python, whose licence is at https://docs.python.org/3/license.html.",
    `Rust crates, whose sources and notices are on crates.io:\n\n${facts.crates.join("\n")}`,
    ...notices,
  ].join("\n\n----\n\n");
}

rmSync(draft, { recursive: true, force: true });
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

const files = readdirSync(draft).sort();
const version = createHash("sha256");
for (const file of files) version.update(readFileSync(join(draft, file)));
const SHELL = JSON.stringify({ files, version: version.digest("hex") });
await bundle({ offline: "script/offline.js" }, { define: { SHELL } });

for (const { folder, script, files } of Object.values(downloads)) {
  await bundle(
    { [`${folder}/${basename(script, ".js")}`]: script },
    { external: ["node:*", "ws"], define: { "import.meta.url": '"file:///"' }, logLevel: "error" },
  );
  for (const file of files) cpSync(file, join(draft, folder, basename(file)));
}
rmSync(site, { recursive: true, force: true });
renameSync(draft, site);
