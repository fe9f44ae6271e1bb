// Programs that meet the browser's own limits.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { kinds, visit } from "./visit.js";

const visitor = await visit("#grid");
const { write, judge, text } = visitor;
after(visitor.leave);

/** A recursive search. By default it is right. */
const search = ({ decorator = "", modulus = 16, isNew = "state not in seen" }) => `
import functools, sys
sys.setrecursionlimit(10**7)
WAYS = {">": (0, 1), "<": (0, -1), "v": (1, 0), "^": (-1, 0)}
for case in range(1, int(input()) + 1):
    rows, columns = map(int, input().split())
    grid, seen = [input().strip() for _ in range(rows)], set()
    ${decorator}
    def halts(row, column, heading, memory):
        symbol = grid[row][column]
        if symbol == "@": return True
        if symbol in WAYS: heading = symbol
        if symbol in "_|": heading = ("><" if symbol == "_" else "v^")[memory != 0]
        if symbol in "+-": memory = (memory + (1 if symbol == "+" else -1)) % ${modulus}
        if symbol.isdigit(): memory = int(symbol)
        for way in WAYS if symbol == "?" else heading:
            state = (row + WAYS[way][0]) % rows, (column + WAYS[way][1]) % columns, way, memory
            if ${isNew}:
                seen.add(state)
                if halts(state[0], state[1], way, memory): return True
        return False
    print(f"#{case}", "YES" if halts(0, 0, ">", 0) else "NO")`;

test("recursion through C is incomplete if it is right, and still fails if it is wrong", async () => {
  await write(search({ decorator: "@functools.cache" }));
  assert.equal((await judge()).verdict, "incomplete");
  assert.match(await text("#gist"), /\d{4} cases were answered correctly.*stack.*command line/);
  await write(search({ decorator: "@functools.cache", modulus: 15 }));
  assert.equal((await judge()).verdict, "wrong-answer");
});

test("endless plain recursion gets its cause", async () => {
  await write(search({ isNew: "True" }));
  assert.ok(kinds(await judge()).includes("no-visited-set"), await text("#gist"));
});

test("a cursor that goes astray is drawn in the report", async () => {
  await write(
    search({}).replace("halts(state[0], state[1], way,", "halts(state[0], state[1], heading,"),
  );
  assert.ok(kinds(await judge()).includes("reach"), await text("#gist"));
  assert.match(await visitor.inFrame("#report", ".report"), /#####/);
});

test("a wait for a worker is set aside, and a wait for nothing is a hang", async () => {
  await write(`
import queue, threading
jobs = queue.Queue()
def work():
    while True: print(jobs.get()); jobs.task_done()
threading.Thread(target=work, daemon=True).start()
jobs.put(input()); jobs.join()`);
  assert.equal((await judge()).verdict, "incomplete");
  await write("import queue, threading\nthreading.Thread(target=queue.Queue().get).start()");
  assert.equal((await judge()).verdict, "time-limit");
});
