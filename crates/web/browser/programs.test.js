// No program is lost.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { visit } from "./visit.js";

const visitor = await visit();
const { page, text, value, click, program } = visitor;
after(visitor.leave);
// Opening a program starts Python, which these tests do not need.
visitor.server.withheld.pattern = /pyodide/;

const NOTEBOOK = JSON.stringify({
  cells: [
    { cell_type: "markdown", source: ["# DSLR"] },
    { cell_type: "code", source: ["!pip list\n", "print(1)"] },
  ],
});
const NOTEBOOKS_CODE = "# !pip list\nprint(1)\n";

async function type(tab, words) {
  await tab.page.bringToFront();
  await tab.page.click("#editor .cm-content");
  await tab.page.keyboard.type(words);
}

/** The name and the text of each earlier program. */
function earlier() {
  const read = (item) => ["b", "pre"].map((part) => item.querySelector(part).textContent);
  return page.$$("#earlier li").then((items) => Promise.all(items.map((it) => it.evaluate(read))));
}

test("typing in one tab leaves another tab's program alone", async () => {
  const other = await visitor.newTab("#dslr");
  await type(visitor, "first_program = 1");
  await type(other, " ");
  await page.bringToFront();
  await visitor.reload();
  assert.equal(await program(), "first_program = 1");

  // This one opens with the same program, and edits it.
  await type(visitor, "2");
  const third = await visitor.newTab("#dslr");
  await type(third, "3");
  await Promise.all([other.page.close(), third.page.close()]);
  await page.bringToFront();
  await visitor.reload();
  assert.equal(await program(), "first_program = 12");
  assert.deepEqual((await earlier())[0], ["solution.py", "first_program = 123"]);
});

test("whatever replaces a program keeps it, with its name, through a reload", async () => {
  await visitor.go("#grid");
  await type(visitor, "typed_by_hand = 1");
  await visitor.write("opened_from_a_file = 2", "<내 풀이>.py");
  await click("#sample");
  await page.focus("#editor .cm-content");
  await page.keyboard.down("Control");
  await page.keyboard.press("a");
  await page.keyboard.up("Control");
  await page.keyboard.type("x");
  await visitor.go("#dslr");
  await visitor.reload();
  await visitor.go("#grid");

  const [sample, ...mine] = await earlier();
  assert.match(sample[1], /def can_halt/);
  assert.deepEqual(mine, [
    ["<내 풀이>.py", "opened_from_a_file = 2"],
    ["solution.py", "typed_by_hand = 1"],
  ]);
  await click("#earlier li:nth-child(2) button");
  const expected = ["<내 풀이>.py", "opened_from_a_file = 2"];
  assert.deepEqual(await visitor.download("#download-program"), expected);
  assert.equal((await earlier())[0][1], "x");

  page.once("dialog", (question) => question.accept());
  await click("#earlier li button:last-child");
  assert.equal((await earlier()).length, 2);
});

test("a notebook opens as its code, and another language's file replaces nothing", async () => {
  await visitor.write(NOTEBOOK, "week3.ipynb");
  await visitor.write("class Main {}", "Main.java");
  assert.match(await text("#program-status"), /not Python, C or C\+\+/);
  assert.deepEqual([await text("#file-name"), await program()], ["week3.py", NOTEBOOKS_CODE]);
});

test("a program's language is told from its file or its text, and a choice stands", async () => {
  const told = async () => [await value("#program-language"), await text("#file-name")];
  const INCLUDE = "#include <stdio.h>\n";
  for (const [source, name, language, newName] of [
    [`${INCLUDE}struct P { int x; };\nstruct P p; // a bool`, "a.txt", "c", "a.c"],
    [`${INCLUDE}struct P { int x; };\nP p;`, "a.txt", "cpp", "a.cpp"],
    [`${INCLUDE}bool seen[9];`, "a.txt", "cpp", "a.cpp"],
    ["# include the count\nn = int(input())", "a.txt", "python", "a.py"],
    ["int n;", "b.cpp.txt", "cpp", "b.cpp"],
    ["#include <queue>", "c.c", "c", "c.c"],
  ]) {
    await visitor.write(source, name);
    assert.deepEqual(await told(), [language, newName], source);
  }
  await visitor.write("", "pasted.py");
  await type(visitor, "#include <queue>");
  assert.deepEqual(await told(), ["cpp", "pasted.cpp"]);
  await page.select("#program-language", "c");
  await type(visitor, " ");
  await visitor.reload();
  assert.deepEqual(await told(), ["c", "pasted.c"]);
  assert.ok(!visitor.server.requests.some((path) => path.includes("llvm")));
});

test("what version 0.1 kept opens whole", async () => {
  const kept = {
    "program dslr": "print('한글')\n",
    "name dslr": "old.py",
    "program grid": NOTEBOOK,
    "name grid": "old.ipynb",
    "contest grid": "aoj",
    "output aoj 3": "MAYBE",
    "output swea 1": "#1 NO",
  };
  await page.evaluate((kept) => {
    for (const storage of [localStorage, sessionStorage]) storage.clear();
    for (const key in kept) localStorage.setItem(`statewalk ${key}`, kept[key]);
  }, kept);
  await visitor.reload();
  await visitor.reload();
  assert.deepEqual([await text("#file-name"), await program()], ["old.py", NOTEBOOKS_CODE]);
  assert.deepEqual(await earlier(), [["old.py", NOTEBOOK]]);
  assert.deepEqual([await value("#test-number"), await value("#output")], ["3", "MAYBE"]);

  // SWEA's test has changed since, so its old output must not be called wrong.
  await page.select("select[name=contest]", "swea");
  assert.deepEqual([await value("#output"), await text("#checked")], ["#1 NO", ""]);
  assert.ok(await visitor.isShown("#output-outdated"));
  await visitor.go("#dslr");
  assert.deepEqual([await text("#file-name"), await program()], ["old.py", "print('한글')\n"]);
});

test("with the storage full, the page says so and still keeps what it replaces", async () => {
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await visitor.write("not_saved = 1");
  await click("#sample");
  assert.ok(await visitor.isShown("#not-saved"));
  assert.deepEqual((await earlier())[0], ["mine.py", "not_saved = 1"]);
  assert.deepEqual(visitor.errors, []);
});
