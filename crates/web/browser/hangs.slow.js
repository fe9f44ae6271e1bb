// These wait for whole time limits.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { kinds, visit } from "./visit.js";

const visitor = await visit("#grid");
const { write, judge, text } = visitor;
after(visitor.leave);

test("a loop that never ends gets its line, even inside `try`", async () => {
  await write("n = 0\nwhile True:\n  try:\n    while True: n ^= 1\n  except: pass\n");
  assert.equal((await judge()).verdict, "time-limit");
  assert.equal(await text("#editor .marked"), "    while True: n ^= 1");
});

test("judging goes on to its verdict after the stepper has had a turn", async () => {
  await write("import time\ntime.sleep(1000)\n");
  await visitor.click("#judge");
  await visitor.until(() => {
    const step = document.querySelector("#step");
    if (!step.hidden) step.click();
    return !document.querySelector("#stepper").hidden;
  });
  await visitor.idle();
  await visitor.shows("[data-verdict=time-limit]", /sleeps or waits/);
});

test("a call that Python cannot interrupt gets a verdict too", async () => {
  await write("sum(range(10**15))");
  assert.equal((await judge()).verdict, "time-limit");
});

test("a search that queues its states again has its lines counted and marked", async () => {
  await visitor.go("#dslr");
  await write(`
for _ in range(int(input())):
    a, b = map(int, input().split())
    queue, seen = __import__("collections").deque([(a, "")]), set()
    while True:
        n, way = queue.popleft()
        if n == b: break
        seen.add((n, len(way)))
        turns = n % 1000 * 10 + n // 1000, n % 10 * 1000 + n // 10
        for after, letter in zip((n * 2 % 10000, (n - 1) % 10000, *turns), "DSLR"):
            if (after, len(way) + 1) not in seen: queue.append((after, way + letter))
    print(way)`);
  assert.ok(kinds(await judge()).includes("line-counts"), await text("#gist"));
  const marked = await visitor.page.$$eval("#editor .marked", (all) =>
    all.map((it) => it.textContent),
  );
  assert.match(marked.join(), /popleft/);
});

test("a search with no visited set is named, even once the heap has grown", async () => {
  await write("table = [0] * 80_000_000");
  await judge();
  await visitor.go("#dslr");
  await write(`
for _ in range(int(input())):
    a, b = map(int, input().split())
    queue = [(a, "")]
    for n, way in queue:
        if n == b: break
        turns = n % 1000 * 10 + n // 1000, n % 10 * 1000 + n // 10
        queue += zip((n * 2 % 10000, (n - 1) % 10000, *turns), (way + c for c in "DSLR"))
    print(way)`);
  assert.ok(kinds(await judge()).includes("no-visited-set"));
});
