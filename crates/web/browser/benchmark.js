// `node benchmark.js STATEWALK [FOLDER...]` measures the site, and fails if it misses a target.
// Every Python, C and C++ program in FOLDER/dslr and FOLDER/grid is judged by both the site and
// STATEWALK. FOLDER/dslr.cpp and FOLDER/grid.cpp are references, which the site must accept.
//
// One time can be anything on a busy machine, so each is reported, and only medians have targets.

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, extname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { root, site, visit } from "./visit.js";

const MOST_KILOBYTES = 700;
const MOST_COMPILER_MEGABYTES = 30;
const MOST_MILLISECONDS = 50;
const MOST_TIMES_THE_COMMAND_LINE = 3;
const LANGUAGES = { Python: ".py", C: ".c", "C++": ".cpp" };

const [statewalk, ...given] = process.argv.slice(2);
const folders = given.length ? given : [join(root, "fixtures/solutions")];
const visitor = await visit("index.html#grid");

function report(isMet, line) {
  console.log(`${isMet ? "ok  " : "FAIL"}  ${line}`);
  if (!isMet) process.exitCode = 1;
}

function median(values) {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

async function download() {
  const names = await visitor.page.evaluate(() => {
    const [{ startTime }] = performance.getEntriesByName("first answer");
    const files = performance.getEntriesByType("resource").filter((it) => it.startTime < startTime);
    return files.map((file) => file.name).filter((name) => name.startsWith("http"));
  });
  const size = (name) => gzipSync(readFileSync(join(site, basename(name)))).length / 1000;
  const kilobytes = ["index.html", ...names].reduce((sum, name) => sum + size(name), 0);
  report(kilobytes <= MOST_KILOBYTES, `${kilobytes.toFixed(0)} KB before the first answer`);
}

/** What was asked of the host, which compresses nothing, for the first verdict on C. */
async function compilerDownload() {
  const { requests } = visitor.server;
  await visitor.until(() => !document.querySelector("#offline").hidden);
  const before = requests.length;
  await visitor.page.select("#program-language", "c");
  await visitor.click("#sample");
  const { seconds } = await timed(visitor.judge);
  const size = (path) => statSync(join(site, path.replace("/some/path/", ""))).size / 1e6;
  const megabytes = requests.slice(before).reduce((sum, path) => sum + size(path), 0);
  const line = `${megabytes.toFixed(1)} MB for the compiler, and ${seconds.toFixed(1)} s to its first verdict`;
  report(megabytes > 0 && megabytes <= MOST_COMPILER_MEGABYTES, line);
}

/** On a grid in which nearly every state can be reached, until the frame after the answer. */
async function keystrokes() {
  const rows = Array.from({ length: 20 }, (_, row) => (row % 2 ? "?+" : "-?").repeat(10));
  const times = [];
  for (const symbol of "@.?0123456789<>^v_|+-") {
    const typed = async (grid) => {
      const field = document.querySelector("#input");
      await new Promise((done) => setTimeout(done, 600));
      const answers = document.querySelector("#answers");
      const answered = new Promise((done) => {
        new MutationObserver(done).observe(answers, { childList: true });
      });
      const start = performance.now();
      field.value = grid;
      field.dispatchEvent(new Event("input"));
      await answered;
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      return answers.querySelector("strong") ? performance.now() - start : 1e9;
    };
    times.push(await visitor.page.evaluate(typed, rows.join("\n").slice(0, -1) + symbol));
  }
  const [usual, most] = [median(times), Math.max(...times)].map(Math.round);
  report(usual <= MOST_MILLISECONDS, `${usual} ms from a keystroke to the answer (worst ${most})`);
}

async function timed(work) {
  const start = performance.now();
  const { verdict, findings } = await work();
  const causes = findings.filter((it) => it.role === "cause").map((it) => it.kind);
  return { seconds: (performance.now() - start) / 1000, verdict, causes };
}

/** What a result says on any machine. Verdicts that the machine decides between are joined. */
function certain({ verdict, causes }, file) {
  if (["accepted", "incomplete"].includes(verdict)) return "no failure";
  const told = (kind) => [kind, ...causes].join(" ");
  if (["time-limit", "memory-limit"].includes(verdict)) return told("over a limit");
  // Whether a bad index crashes depends on what the compiler has put beside the array.
  const isUndefined = extname(file) !== ".py" && causes.includes("crash");
  const isEither = isUndefined && ["wrong-answer", "runtime-error"].includes(verdict);
  return told(isEither ? "undefined" : verdict);
}

/** Returns how many times as long the site took to show a failure, if there is one. */
async function compare({ problem, file, isReference }) {
  await visitor.go(`#${problem}`);
  const native = await timed(() =>
    JSON.parse(spawnSync(statewalk, [problem, "judge", "--json", file]).stdout),
  );
  await visitor.open(file);
  const browser = await timed(visitor.judge);
  const ratio = browser.seconds / native.seconds;
  const times = `${browser.seconds.toFixed(1)} s / ${native.seconds.toFixed(1)} s = ${ratio.toFixed(1)}`;
  const [ours, theirs] = [browser, native].map((it) => [it.verdict, ...it.causes].join(" "));
  const reason = browser.verdict === "incomplete" ? await visitor.text("#gist p") : "";
  // What C or C++ does wrong may show only in a run that the browser cannot do.
  const isSetAside = extname(file) !== ".py" && /could not be run here/.test(reason);
  const agrees = isSetAside || certain(browser, file) === certain(native, file);
  report(
    isReference ? browser.verdict === "accepted" : agrees,
    `${problem}/${basename(file)}: ${times}, ${ours}${ours === theirs ? "" : `, beside ${theirs}`}${reason && `\n        ${reason}`}`,
  );
  return isSetAside || /^(no failure|compile-error)/.test(certain(native, file)) ? [] : [ratio];
}

function programsIn(folder) {
  return ["grid", "dslr"].flatMap((problem) => {
    const [own, reference] = [resolve(folder, problem), resolve(folder, `${problem}.cpp`)];
    const files = existsSync(own) ? readdirSync(own).map((name) => join(own, name)) : [];
    if (existsSync(reference)) files.push(reference);
    return files.map((file) => ({ problem, file, isReference: file === reference }));
  });
}

async function compareAll(language) {
  const isOwn = ({ file }) => LANGUAGES[language] === extname(file);
  const ratios = [];
  for (const program of folders.flatMap(programsIn).filter(isOwn)) {
    ratios.push(...(await compare(program)));
  }
  if (!ratios.length) return;
  const [usual, most] = [median(ratios), Math.max(...ratios)].map((it) => it.toFixed(1));
  const line = `${usual} times the command line's time for a wrong ${language} program (worst ${most})`;
  report(median(ratios) <= MOST_TIMES_THE_COMMAND_LINE, line);
}

try {
  await download();
  await keystrokes();
  // This loads Python.
  await visitor.click("#sample");
  await visitor.judge();
  await compareAll("Python");
  await compilerDownload();
  await compareAll("C");
  await compareAll("C++");
} finally {
  await visitor.leave();
}
