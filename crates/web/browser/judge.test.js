import assert from "node:assert/strict";
import { after, test } from "node:test";
import { fixture, isFirefox, kinds, visit } from "./visit.js";

const visitor = await visit();
const { page, text, click, write, judge, until, inFrame } = visitor;
after(visitor.leave);

/** Runs `source`, which must print a wrong answer, and gives what it printed. */
async function printedBy(source) {
  await write(source);
  assert.equal((await judge()).verdict, "wrong-answer");
  await click("#step");
  await visitor.idle();
  await click("#step-last");
  return text("#printed");
}

test("by keyboard alone, the sample gets its causes and can be stepped through", async () => {
  const tabTo = async (id) => {
    for (let presses = 0; presses < 60; presses++) {
      if (await page.evaluate((id) => document.activeElement.id === id, id)) return;
      await page.keyboard.press("Escape");
      await page.keyboard.press("Tab");
    }
    assert.fail(`Tab does not reach #${id}`);
  };
  for (const id of ["sample", "judge", "step"]) {
    await tabTo(id);
    await page.keyboard.press("Enter");
    await visitor.idle();
  }
  assert.equal(
    await page.$$eval("[data-verdict=wrong-answer] [data-kind=move]", (it) => it.length),
    2,
  );
  assert.equal(await text("[data-verdict] p code"), "DDSDSD");
  assert.match(await inFrame("#report", ".report"), /unpadded-rotation/);
  assert.match(await inFrame("#right-player", ".player h2"), /0001 to 0010/);

  for (let step = 0; step < 11; step++) await page.keyboard.press("ArrowRight");
  assert.match(await text("#variables"), /target10.*digits'1'/);
  const line = await text("#step-place");
  await page.keyboard.press("ArrowLeft");
  assert.notEqual(await text("#step-place"), line);
  await click("#step-last");
  assert.equal(await text("#printed"), "DDSDSD\n");
});

test("a crash and a syntax error mark their lines", async () => {
  for (const [verdict, line] of [
    ["runtime-error", "[][1]"],
    ["compile-error", "if x"],
  ]) {
    await write(`input()\n${line}\n`);
    assert.equal((await judge()).verdict, verdict);
    assert.equal(await text("#editor .marked"), line);
  }
});

test("students' habits work", async () => {
  const source = `
import atexit, os, resource, sys, threading
resource.setrlimit(resource.RLIMIT_STACK, (-1, -1))
sys.setrecursionlimit(10**6)
threading.stack_size(1 << 27)
def down(n): return n and down(n - 1) + 1
def main(): print(down(20000), resource.getrusage(resource.RUSAGE_SELF).ru_utime > 0, sys.stdin.readline() == open("data/my.in").readline())
thread = threading.Thread(target=main); thread.start(); thread.join()
os.lseek(0, 0, 0)
print(open(0).read() == open("/dev/stdin").read() != "", hasattr(sys, "stale"))
sys.stale = 1
atexit.register(print, "bye")
exit()
print("never")`;
  assert.equal(await printedBy(source), "20000 True True\nTrue False\nbye\n");
});

test("no run sees what an earlier run, or an earlier program, has changed", async () => {
  const source = (level) => `
import fileinput, logging, os, sys
sys.stdout.write(f"{os.path.exists('/tmp/mark')} {next(fileinput.input())}")
open("/tmp/mark", "w")
logging.basicConfig(stream=sys.stdout, level=logging.${level})
logging.debug(os.path.isfile(os.path.dirname(__file__) + "/input.txt"))`;
  assert.equal(await printedBy(source("DEBUG")), "False 1\nDEBUG:root:True\n");
  assert.equal(await printedBy(source("ERROR")), "False 1\n");
});

test("what the browser cannot run is incomplete, and a slip of the pen is still a crash", async () => {
  await write(`
from concurrent.futures import ThreadPoolExecutor
with ThreadPoolExecutor() as pool: print(pool.submit(input).result())`);
  assert.equal((await judge()).verdict, "incomplete");
  assert.match(await text("#gist"), /could not be run here.*threads.*command line/);
  assert.doesNotMatch(await inFrame("#report", ".report"), /slow/);

  await write("import sys\nfrom cgi import test");
  assert.equal((await judge()).verdict, "incomplete");
  assert.equal(await text("#editor .marked"), "from cgi import test");
  await write("import colections");
  assert.equal((await judge()).verdict, "runtime-error");
});

test("a marked line is followed through edits, and another contest clears the verdict", async () => {
  await visitor.go("#grid");
  await write("input()\n[][1]\n");
  await page.click("#judge", { count: 2 });
  await visitor.idle();
  await click("#gist button");
  await page.keyboard.press("Enter");
  assert.deepEqual(
    [await text("#gist button"), await text("#editor .marked")],
    ["Line 3", "[][1]"],
  );
  await page.select("select[name=contest]", "aoj");
  assert.deepEqual([await text("#gist"), await visitor.isShown("#step")], ["", false]);
  await page.select("select[name=contest]", "swea");
  await visitor.go("#dslr");
});

test("a program may end, or crash, from deep in its recursion", async () => {
  const down = "import sys\nsys.setrecursionlimit(30000)\ndef down(n):";
  await write(`${down} exit() if n == 20000 else down(n + 1)\ndown(0)`);
  assert.equal((await judge()).verdict, "wrong-answer");
  await write(`${down} down(n + 1)\ndown(0)`);
  assert.ok(kinds(await judge()).includes("recursion"));
});

test("a long trace and a large value say that they are cut", async () => {
  await printedBy("table = [0] * 10000\nfor i in range(1000):\n    table[i] = i\nprint('x')");
  assert.match(await text("#variables"), /len 10000.*\[12\] = 12\n… \(\+987\)/s);
  await click("#step-back");
  assert.match(await text("#step-note"), /steps are left out/);
});

test("the stepper shows what a step has changed, and what a container holds", async () => {
  await printedBy(`
from queue import Queue
visited = [[[[False] * 16 for _ in range(4)] for _ in range(20)] for _ in range(20)]
waiting = Queue()
waiting.put((7, "D"))
visited[3][19][2][15] = True`);
  assert.equal(await text("#changes"), "visited[3][19][2][15]: False → True");
  const variables = await text("#variables");
  assert.ok(variables.includes("20 × 20 × 4 × 16\n[3][19][2][15] = True\nall others = False"));
  assert.ok(variables.includes("Queue([(7, 'D')])"), variables);
  await click("#step-back");
  assert.equal(await text("#changes"), "waiting + (7, 'D')");
});

test("a hang's input can be stepped through while it is judged, and outlasts Stop", async () => {
  await write("count = int(input())\nwhile count: pass");
  await click("#judge");
  await visitor.shows("#early-input", /^1\n\d+ \d+\n$/);
  await click("#step");
  await until(() => !document.querySelector("#stepper").hidden);
  await click("#step-forward");
  assert.equal(await text("#changes"), "count = 1");
  await click("#stop");
  await visitor.idle();
  assert.match(await text("#judge-status"), /Stopped/);
  assert.deepEqual([await visitor.isShown("#early"), await visitor.isShown("#step")], [true, true]);
});

test("a program cannot reach even the site's own host", async () => {
  const source = `
from pyodide.ffi import to_js
scope = to_js([]).constructor
for attempt in ("x = new XMLHttpRequest(); x.open('GET', URL, false); x.send()", "WorkerGlobalScope.prototype.importScripts.call(self, URL)"):
    try: scope.constructor("URL", attempt)("${visitor.server.url}reached")
    except Exception: print("refused")`;
  assert.equal(await printedBy(source), "refused\nrefused\n");
  // That stops at `eval`. Beyond it stands the frame's policy, which the worker inherits.
  if (!isFirefox) {
    const frame = await (await page.$("iframe[sandbox]")).contentFrame();
    const reach = (url) => fetch(url, { mode: "no-cors" }).catch(() => "refused");
    assert.equal(await frame.evaluate(reach, `${visitor.server.url}reached`), "refused");
  }
  assert.ok(!visitor.server.requests.some((path) => path.includes("reached")));
  // Firefox reports each refusal as an error of the page.
  const others = visitor.errors
    .splice(0)
    .filter((error) => !error.startsWith("Content-Security-Policy"));
  assert.deepEqual(others, []);
});

test("a flood and a memory hog get their verdicts", async () => {
  await write("while True: print('D' * 100000)");
  assert.equal((await judge()).verdict, "output-limit");
  await write("table = [0] * 400_000_000");
  assert.equal((await judge()).verdict, "memory-limit");
});

test("Stop ends a hang, even inside one long call, and the program is kept", async () => {
  await write("sum(range(10**15))", "hang.py");
  await click("#judge");
  await until(() => document.querySelector("#judge-status").textContent === "testing");
  await click("#stop");
  await visitor.idle();
  assert.match(await text("#judge-status"), /Stopped/);
  await visitor.reload();
  assert.equal(await text("#editor .cm-content"), "sum(range(10**15))");
  assert.equal(await text("#file-name"), "hang.py");
  assert.equal(await visitor.isShown("#stepper"), false);
});

test("a file in CP949 is read, and a right program's speed says where it was measured", async () => {
  await visitor.go("#grid");
  const comment = Buffer.from([0x23, 0xc7, 0xd1, 0x0a]);
  await write(Buffer.concat([comment, Buffer.from(fixture("grid/bfs.py"))]));
  assert.match(await text("#editor .cm-content"), /#한/);
  assert.equal((await judge()).verdict, "accepted");
  assert.match(await text(".speed"), /measured in this browser/);
});

test("with the host gone, the page opens and judges", async () => {
  await visitor.go("#grid");
  await until(() => !document.querySelector("#offline").hidden);
  visitor.server.close();
  await visitor.reload();
  await click("#sample");
  assert.deepEqual(kinds(await judge()), ["state-key"]);
  assert.deepEqual(visitor.errors, []);
});
