// The site in WebKitGTK, which has Safari's engine. Puppeteer cannot drive it, so this speaks
// WebDriver. It needs a display: see .ci/site.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { host } from "../tools/host.js";
import { PROGRAMS, shownResult } from "./compiled-programs.js";
import { fixture, site } from "./visit.js";

const PATIENCE_MILLISECONDS = 600_000;
const POLL_MILLISECONDS = 200;

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

const [server, port] = [await host(site, "/some/path/"), await freePort()];
const driver = spawn(process.env.BROWSER, [`--port=${port}`, "--host=127.0.0.1"], {
  stdio: "ignore",
});

async function send(method, path, body) {
  const address = `http://127.0.0.1:${port}${path}`;
  const response = await fetch(address, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  assert.ok(response.ok, `${path}: ${JSON.stringify(value)}`);
  return value;
}

/** Waits until `attempt` gives something true, and gives that. */
async function poll(attempt) {
  for (const end = Date.now() + PATIENCE_MILLISECONDS; Date.now() < end; ) {
    const found = await attempt();
    if (found) return found;
    await sleep(POLL_MILLISECONDS);
  }
  assert.fail(`${attempt} never held`);
}

await poll(() => send("GET", "/status").catch(() => false));
const session = `/session/${(await send("POST", "/session", { capabilities: {} })).sessionId}`;
after(async () => {
  await send("DELETE", session).finally(() => driver.kill());
  server.close();
});

const evaluate = (code, ...args) =>
  send("POST", `${session}/execute/sync`, { script: `return (${code})(...arguments)`, args });
const until = (holds, ...args) => poll(() => evaluate(holds, ...args));
const click = (selector) => evaluate((it) => document.querySelector(it).click(), selector);
const text = (selector) => evaluate((it) => document.querySelector(it).textContent, selector);
const idle = () => until(() => !!document.querySelector("#judge:enabled"));

async function startJudging(source, name = "mine.py") {
  const open = (bytes, name) => {
    const [picker, transfer] = [document.querySelector("#file"), new DataTransfer()];
    transfer.items.add(new File([new Uint8Array(bytes)], name));
    picker.files = transfer.files;
    picker.dispatchEvent(new Event("change"));
  };
  await evaluate(open, [...Buffer.from(source)], name);
  await until(() => !document.querySelector("#file").files.length);
  await click("#judge");
}

async function verdictOn(source, name) {
  await startJudging(source, name);
  await idle();
  return evaluate(() => document.querySelector("[data-verdict]")?.dataset.verdict);
}

test("a link is answered and played, on buttons that have their colours", async () => {
  await send("POST", `${session}/url`, { url: `${server.url}#grid?input=.v%0A.%40&view=search` });
  await idle();
  assert.equal(await text("#answers strong"), "YES");
  await until(() => {
    const inner = document.querySelector("#player iframe")?.contentDocument;
    return !!inner?.querySelector("[data-view=search]");
  });
  const colour = () => getComputedStyle(document.querySelector("#judge")).backgroundColor;
  assert.equal(await evaluate(colour), "rgb(18, 89, 184)");
});

test("a right program is accepted, and a wrong one can be stepped through", async () => {
  assert.equal(await verdictOn(fixture("grid/bfs.py")), "accepted");
  assert.equal(await verdictOn("print('#1 MAYBE')"), "wrong-answer");
  await click("#step");
  await idle();
  await click("#step-last");
  assert.equal(await text("#printed"), "#1 MAYBE\n");
});

test("an overflow of this browser's stack is no failure, and spoils no later run", async () => {
  const source = `
import functools, sys
sys.setrecursionlimit(10**6)
@functools.cache
def down(n): return n and down(n - 1)
down(200000)`;
  assert.equal(await verdictOn(source), "incomplete");
  assert.match(await text("#gist"), /stack/);
  assert.equal(await verdictOn("[][0]"), "runtime-error");
});

for (const { title, name, source, check } of PROGRAMS) {
  test(title, async () => {
    // The example would play for ever, and drawing is slow with no graphics card.
    await evaluate(() => location.assign("#dslr?input=1+1"));
    await until(() => document.body.dataset.problem === "dslr");
    await verdictOn(source, name);
    check(await evaluate(shownResult));
  });
}

test("only a call that cannot be ended is said to run on, and the program is kept", async () => {
  await startJudging("while True: pass");
  await until(() => !document.querySelector("#early").hidden);
  await click("#stop");
  await idle();
  assert.equal(await verdictOn("[][0]"), "runtime-error");
  assert.ok(await evaluate(() => document.querySelector("#runs-on").hidden));

  await startJudging("sum(range(10**15))");
  await until(() => !document.querySelector("#runs-on").hidden);
  await send("POST", `${session}/refresh`, {});
  await idle();
  assert.equal(await text("#editor .cm-content"), "sum(range(10**15))");
});
