// C and C++: students' habits, limits, and what the browser cannot do.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PROGRAMS, shownResult } from "./compiled-programs.js";
import { isFirefox, visit } from "./visit.js";

const visitor = await visit();
const { page, write, judge, text } = visitor;
after(visitor.leave);

for (const { title, name, source, check } of PROGRAMS) {
  test(title, async () => {
    await write(source, name);
    await judge();
    check(await page.evaluate(shownResult));
  });
}

test("a hang leaves the page alive, and Stop ends it", async () => {
  await write("int main(void) { for (;;); }", "mine.c");
  await visitor.click("#judge");
  await visitor.shows("#early-input", /\d/);
  await visitor.click("#stop");
  await visitor.idle();
  assert.match(await text("#judge-status"), /Stopped/);
});

test("a page that was ended while it judged offers the pasted output", async () => {
  await visitor.click("#judge");
  // A page that the system ends hears of nothing.
  await page.evaluate(() => {
    Storage.prototype.removeItem = () => {};
  });
  await visitor.reload();
  assert.match(await text("#judge-status"), /too little memory/);
  assert.ok(await visitor.isShown("#go-to-other"));
  await visitor.reload();
  assert.equal(await text("#judge-status"), "");
});

const skip = isFirefox && "only Chromium's memory can be capped";
test("a device that lacks the memory is told so", { skip }, async (context) => {
  const small = await visit("#dslr", "en", ["--js-flags=--wasm-max-mem-pages=240"]);
  context.after(small.leave);
  await small.write("int main(void) {}", "mine.c");
  assert.match((await small.judge()).status, /too little free memory/);
  await small.click("#go-to-other button");
  assert.equal(await small.page.evaluate(() => document.activeElement.id), "other-heading");
});
