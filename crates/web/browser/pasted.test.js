// The tests that a visitor runs at home. Python stands for their language, and reads them for real.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { root, visit } from "./visit.js";

const visitor = await visit("#grid");
const { page, text, value, paste, until, inFrame } = visitor;
after(visitor.leave);

const sample = (name) =>
  readFileSync(join(root, "crates/web/runtimes/python/samples", name), "utf8");
/** The sample, with its one bug mended. */
const RIGHT = sample("grid.py")
  .replaceAll("heading) in", "heading, memory) in")
  .replace("heading))", "heading, memory))");

async function check(output) {
  await paste("#output", "");
  await until(() => !document.querySelector("[data-check]"));
  await paste("#output", output);
  return (await until(() => document.querySelector("[data-check]")?.dataset.check)).jsonValue();
}

async function runAtHome(source, command = "python3 mine.py < input.txt") {
  const cwd = visitor.scratch;
  writeFileSync(join(cwd, "mine.py"), source);
  writeFileSync(join(cwd, "input.txt"), (await visitor.download("#download"))[1]);
  return check(spawnSync("sh", ["-c", `${command} 2>&1`], { cwd }).stdout.toString());
}

test("a right output is never called accepted", async () => {
  assert.equal(await runAtHome(RIGHT), "right");
  assert.doesNotMatch(await text("#checked"), /accepted/i);
});

test("an answer that is hard-coded is found, and its case is captioned and can be run", async () => {
  assert.equal(await runAtHome(RIGHT.replace("if answer", "if answer or case == 40")), "wrong");
  assert.match(await text("#checked"), /Wrong answers: 1 of.*case 40/);
  assert.match(await inFrame("#wrong-player", ".player h2"), /The right answer is NO/);
  const input = await text("#wrong-input");
  assert.equal(`${spawnSync("python3", ["-c", RIGHT], { input }).stdout}`, "#1 NO\n");
});

test("one paste draws where a cursor goes astray", async () => {
  assert.equal(await runAtHome(RIGHT.replace('"v": (1, 0)', '"v": (1, 1)')), "wrong");
  assert.match(await text("#reach h4"), /`?v`? at row 1/);
  const pictures = await page.$$eval("#reach pre", (all) => all.map((it) => it.textContent));
  assert.equal(pictures[2], "###..\n..#..\n..#..\n..#..\n..#..");
  assert.match(pictures[1], /^###..\n...#./);
});

test("a crash says where the output stops, and on which line", async () => {
  const source = `${RIGHT}    if case == 4: [][0]\n`;
  assert.equal(await runAtHome(source), "stopped");
  const line = source.split("\n").length - 1;
  assert.match(
    await text("#checked"),
    RegExp(`stops at case 5.*IndexError at line ${line} of mine.py`),
  );
});

test("a missing answer is not counted as wrong", async () => {
  const source = `${RIGHT.replace("if answer", "if answer != (case == 3)")}    if case == 10: break\n`;
  assert.equal(await runAtHome(source), "wrong");
  assert.match(await text("#checked"), /Wrong answers: 1 of 10/);
});

test("the page's own command runs all of AOJ's tests", async () => {
  await page.select("select[name=contest]", "aoj");
  const command = (await text("#for-sh")).replace("java Main", "python3 -S mine.py");
  const source = RIGHT.replace("int(input()) + 1", "2").replace('f"#{case}", ', "");
  assert.equal(await runAtHome(source, command), "right");
  const [, count] = (await text("#checked")).match(/These (\d+) answers/);
  assert.equal(Number(count), (await page.$$("#test-number option")).length - 1);

  await check((await value("#output")).replace(/== 7\n.*\n/, "== 7\n"));
  assert.match(await text("#checked"), /stops at test 7/);
});

test("a known mistake is named, and what is no answer stays text", async () => {
  await visitor.go("#dslr");
  assert.equal(await runAtHome(sample("dslr.py")), "wrong");
  assert.match(await text("#checked"), /unpadded-rotation/);
  assert.match(await inFrame("#wrong-player", ".player"), /Your string/);

  assert.equal(await check("`a`  <b>"), "malformed");
  assert.match(await text("#checked"), /`a` {2}<b>/);
  assert.deepEqual(visitor.errors, []);
});
