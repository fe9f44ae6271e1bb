// A worker whose clock runs fast looks like one on a slow device, and nobody has to wait for it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { fixture, visit } from "./visit.js";

const TIMES_SLOWER = 1000;

const visitor = await visit("#grid");
after(visitor.leave);

test("a right program is accepted in a browser that has got a thousand times slower", async () => {
  await visitor.click("#sample");
  await visitor.judge();
  const [worker] = visitor.page.workers();
  await worker.evaluate((factor) => {
    const now = performance.now.bind(performance);
    performance.now = () => now() * factor;
  }, TIMES_SLOWER);

  // By that clock, this loop alone is well over the limit.
  const delay = "for _ in range(2_000_000): pass\n";
  await visitor.write(delay + fixture("grid/bfs.py"));
  assert.equal((await visitor.judge()).verdict, "accepted");
  assert.match(await visitor.text(".speed"), /divided by [\d,]{4,}/);
});
