import "./suite.js";
import { deepEqual, equal } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { click, open, read, save, statewalk, visit } from "./pages.js";

const PHONE = { viewport: { width: 360, height: 740 } };

save("countdown.txt", "3>--v.\n.^.._@\n");

for (const words of [
  ["dslr", "explain", "1234", "3412", "--try", "RDS"],
  ["grid", "explain", "countdown.txt"],
]) {
  test(`a Korean page of ${words[0]} has no English, and fits a phone`, async () => {
    const page = await open([...words, "--locale", "ko"], PHONE);
    equal(await page.locator("html").getAttribute("lang"), "ko");
    for (const view of await page.locator(".views button").all()) {
      await view.click();
      // This has the labels for screen readers too, each in quotes or after a colon.
      const outline = await page.locator("main").ariaSnapshot();
      const texts = outline.replace(/^\s*- '?\w+|\[\w+[^\]]*\]|countdown\.txt/gm, "");
      deepEqual(texts.match(/[a-z]{3,}/g), null);
      equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
    }
  });
}

test("the script says its sentences in Korean", async () => {
  const page = await open(["dslr", "explain", "1234", "3412", "--locale", "ko"]);
  await click(page, "끝으로");
  deepEqual(await read(page, "effect", "distance"), ["L: 왼쪽으로 회전", "목표에 도착했습니다."]);
});

test("a Korean class's page says in Korean what a visited set leaves out", async () => {
  const right = new URL("../../../fixtures/solutions/grid/dfs.cpp", import.meta.url);
  const source = readFileSync(right, "utf8");
  save("class/20230001_김.cpp", source.replace("[heading][memory]", "[0][memory]"));
  save("class/20230002_이.cpp", source.replace("[heading][memory]", "[heading][0]"));
  statewalk(["grid", "grade", "--students", "class", "--html", "class.html", "--locale", "ko"]);
  const page = await visit("class.html", PHONE);
  const topics = await page.locator(".topics h3").allInnerTexts();
  deepEqual(topics.join().match(/방향|메모리|[a-z]+/g), ["방향", "메모리"]);
});
