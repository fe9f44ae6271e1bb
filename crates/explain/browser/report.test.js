// The pages of `judge` and `grade`. Judging takes seconds, so each page is written once.

import "./suite.js";
import { deepEqual, equal, match, ok, throws } from "node:assert/strict";
import { test } from "node:test";
import {
  click,
  isSeen,
  PHONE,
  part,
  player,
  press,
  read,
  save,
  statewalk,
  visit,
} from "./pages.js";

const MARKUP = `<img src=x onerror="document.title=1"><b>&amp;'`;
const NAME = `${MARKUP}.rs`;

/** It crashes on line 3, after it has printed markup to both streams. */
const CRASHES = `fn main() {
    println!("{}", r#"</pre></script>${MARKUP}"#);
    panic!("{}", r#"</pre></script>${MARKUP}"#);
}
`;
const ALWAYS_DOUBLES = `fn main() {
    std::io::stdin().lines().skip(1).for_each(|_| println!("D"));
}
`;

const SPACES = 'print("#1  `YES")\nprint("wide " * 30)\n';
const UNFINISHED = ["# coding: cp949", "x = 1", "if x", "    pass"];

/**
 * Judges a wrong solution, and returns what the terminal is told.
 * @param {string[]} words
 */
function fail(words) {
  let printed = "";
  throws(
    () => statewalk(words),
    (/** @type {{ status: number, stdout: string }} */ { status, stdout }) => {
      printed = stdout;
      return status === 1;
    },
  );
  return printed;
}

save("a`b.py", SPACES);
save("old.py", UNFINISHED.join("\r"));
save(`class/${NAME}`, CRASHES);
save("class/kim/main.rs", ALWAYS_DOUBLES);
save("class/lee/notes.pdf", "");
const printed = fail(["grid", "judge", `class/${NAME}`, "--html", "one.html"]);
fail(["grid", "judge", "a`b.py", "--budget", "1", "--html", "spaces.html"]);
fail(["grid", "judge", "old.py", "--html", "old.html"]);
throws(() => statewalk(["dslr", "grade", "class", "--html", "all.html"]), { status: 2 });

/** @param {import("./pages.js").Page} page */
async function scrollToPlayer(page) {
  await page.locator(".player:visible").scrollIntoViewIfNeeded();
  await player(page).waitFor();
}

test("the blamed line is marked, in words too, and no other is", async () => {
  const page = await visit("one.html");
  equal(await page.locator("h2.verdict").innerText(), "runtime-error");
  const blamed = page.locator(".listing .blamed");
  equal(await blamed.getAttribute("value"), "3");
  match(await blamed.locator("p").innerText(), /^1\. It crashes on line 3/);
  const colours = await page
    .locator(".listing li")
    .evaluateAll((lines) => lines.map((line) => getComputedStyle(line).backgroundColor));
  deepEqual(
    colours.map((colour) => colour === colours[0]),
    [true, true, false, true],
  );
});

test("a source, its name and its output stay text", async () => {
  const page = await visit("one.html");
  equal(await page.title(), `SWEA 1824: ${NAME}`);
  deepEqual(await page.locator(".listing span").allTextContents(), CRASHES.trimEnd().split("\n"));
  equal(await page.locator(".example pre").last().innerText(), `</pre></script>${MARKUP}`);
  ok((await page.locator(".causes > pre").innerText()).includes(MARKUP));
  equal(await page.locator("img, b").count(), 0);
});

test("the counterexample plays", async () => {
  const page = await visit("one.html");
  await scrollToPlayer(page);
  await click(page, "Search");
  deepEqual(await read(page, "level"), ["0"]);
  const input = await page.locator(".example pre").first().innerText();
  const { levels } = JSON.parse(statewalk(["grid", "explain", "--search", "--json"], input));
  await press(page, "End");
  ok(levels.length > 1);
  deepEqual(await read(page, "level"), [`${levels.length - 1}`]);
});

test("the class's table leads to each report, whose player has the student's answer", async () => {
  const page = await visit("all.html");
  const table = page.locator(".class table");
  deepEqual(await table.locator("tbody th").allInnerTexts(), [NAME, "kim/main.rs", "lee"]);
  const verdicts = await table.locator(".verdict").allInnerTexts();
  deepEqual(verdicts, ["runtime-error", "wrong-answer", "not judged"]);
  equal(await page.locator("img, b, .report:visible").count(), 0);

  await table.getByRole("link", { name: "kim/main.rs" }).click();
  await scrollToPlayer(page);
  match(await page.locator(".listing:visible").innerText(), /for_each/);
  const [from] = await part(page, "digits").allTextContents();
  await click(page, "One step on");
  equal(Number(await part(page, "digits").last().textContent()), (2 * Number(from)) % 10000);

  const waysBack = page.getByRole("link", { name: "Back to the whole class" });
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  ok(await isSeen(waysBack.last()));
  await waysBack.last().click();
  await table.waitFor();
});

test("the way back to the class returns to the same place and link", async () => {
  const page = await visit("all.html", { viewport: { width: 390, height: 200 } });
  const link = page.locator(".class table").getByRole("link", { name: "kim/main.rs" });
  await link.focus();
  const top = await page.evaluate(() => scrollY);
  ok(top > 0);
  await press(page, "Enter");
  await page.locator(".back a:focus").press("Enter");
  await link.and(page.locator(":focus")).waitFor();
  equal(await page.evaluate(() => scrollY), top);
});

test("an output keeps its spaces and backticks in a sentence", async () => {
  const page = await visit("spaces.html");
  const quotations = await page.locator(".report code").allInnerTexts();
  ok(quotations.includes("#1  `YES"), quotations.join("\n"));
  equal(await page.locator(".source h2").innerText(), "a`b.py");
});

test("a source is shown as it was saved, with its compile error marked", async () => {
  const page = await visit("old.html");
  deepEqual(await page.locator(".listing span").allTextContents(), UNFINISHED);
  await click(page, "Show line 3 in the source");
  equal(await page.locator(".blamed:focus").getAttribute("value"), "3");
});

test("the terminal's next step is on the page, and can be copied", async () => {
  const page = await visit("one.html", { permissions: ["clipboard-read", "clipboard-write"] });
  await page.locator(".next-step").getByRole("button", { name: "Copy" }).click();
  await page.getByRole("button", { name: "Copied" }).waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  ok(printed.endsWith(`To try this input again:\n${copied}\n`), copied);
});

test("a finding leads to its line and back, and to the test's right run", async () => {
  const page = await visit("one.html", PHONE);
  const finding = page.locator(".finding").first();
  await finding.getByRole("button", { name: `${NAME}:3` }).click();
  ok(await isSeen(page.locator(".blamed:focus")));
  await page.locator(".blamed button").click();
  ok(await isSeen(page.locator(".finding:focus h3")));
  await finding.getByRole("button", { name: /^Play the smallest/ }).click();
  ok(await isSeen(page.getByText("It is not a run of your program.")));
  match(await page.locator(".answer h2.plain").innerText(), /^The right answer is (YES|NO)/);
});

test("Tab reaches a player far below, and the keys work it only while it is in sight", async () => {
  const page = await visit("one.html", { viewport: { width: 390, height: 400 } });
  await player(page).waitFor();
  await page.locator(".blamed button").focus();
  await press(page, "Tab");
  equal(await page.locator(".views :focus").count(), 1);
  await click(page, "Search");
  await page.evaluate(() => scrollTo(0, 0));
  await press(page, "End");
  await page.waitForFunction(() => scrollY > 0);
  deepEqual(await read(page, "level"), ["0"]);
});

test("the arrows scroll a wide box, even beside the player", async () => {
  const page = await visit("spaces.html", { viewport: { width: 390, height: 4000 } });
  await click(page, "Search");
  const box = page.locator(".example pre").last();
  await box.click();
  await press(page, "ArrowRight");
  await page.waitForFunction(() => document.activeElement?.scrollLeft);
  deepEqual(await read(page, "level"), ["0"]);
});

for (const [width, height, colorScheme] of /** @type {const} */ ([
  [360, 740, "dark"],
  [1920, 1080, "light"],
])) {
  test(`no report or table is wider than a screen of ${width}`, async () => {
    const page = await visit("all.html", { viewport: { width, height }, colorScheme });
    for (const index of [0, 1, 2]) {
      await page.getByLabel("Choose what to show").selectOption({ index });
      if (index > 0) await scrollToPlayer(page);
      equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    }
  });
}
