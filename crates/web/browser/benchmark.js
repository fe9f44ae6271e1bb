// `node benchmark.js STATEWALK [FOLDER]` measures the site, and fails if it misses a target.
// Every Python program in FOLDER/dslr and FOLDER/grid is judged by both the site and STATEWALK.
//
// One time can be anything on a busy machine, so each is reported, and only medians have targets.

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { root, site, visit } from "./visit.js";

const MOST_KILOBYTES = 700;
const MOST_MILLISECONDS = 50;
const MOST_TIMES_THE_COMMAND_LINE = 3;

const [statewalk, folder = join(root, "fixtures/solutions")] = process.argv.slice(2);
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

/** What a result says whatever the clock: the speed decides between the verdicts that are joined. */
function certain({ verdict, causes }) {
  if (["accepted", "incomplete"].includes(verdict)) return "no failure";
  const kind = ["time-limit", "memory-limit"].includes(verdict) ? "over a limit" : verdict;
  return [kind, ...causes].join(" ");
}

/** Returns how many times as long the site took to show a failure, if there is one. */
async function compare(problem, name) {
  const file = resolve(folder, problem, name);
  const native = await timed(() =>
    JSON.parse(spawnSync(statewalk, [problem, "judge", "--json", file]).stdout),
  );
  await visitor.open(file);
  const browser = await timed(visitor.judge);
  const ratio = browser.seconds / native.seconds;
  const times = `${browser.seconds.toFixed(1)} s / ${native.seconds.toFixed(1)} s = ${ratio.toFixed(1)}`;
  const [ours, theirs] = [browser, native].map((it) => [it.verdict, ...it.causes].join(" "));
  const note = browser.verdict === "incomplete" ? `\n        ${await visitor.text("#gist p")}` : "";
  report(
    certain(browser) === certain(native),
    `${problem}/${name}: ${times}, ${ours}${ours === theirs ? "" : `, beside ${theirs}`}${note}`,
  );
  return /^(no failure|compile-error)/.test(certain(native)) ? [] : [ratio];
}

try {
  await download();
  await keystrokes();
  // This loads Python.
  await visitor.click("#sample");
  await visitor.judge();
  const ratios = [];
  for (const problem of ["grid", "dslr"]) {
    await visitor.go(`#${problem}`);
    const names = readdirSync(join(folder, problem)).filter((name) => name.endsWith(".py"));
    for (const name of names) ratios.push(...(await compare(problem, name)));
  }
  if (ratios.length) {
    const [usual, most] = [median(ratios), Math.max(...ratios)].map((it) => it.toFixed(1));
    const line = `${usual} times the command line's time for a wrong program (worst ${most})`;
    report(median(ratios) <= MOST_TIMES_THE_COMMAND_LINE, line);
  }
} finally {
  await visitor.leave();
}
