// One program in C and one in C++. compiled.slow.js has the rest.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { kinds, visit } from "./visit.js";

const visitor = await visit("#grid");
const { page, server, text, click, judge, until } = visitor;
after(visitor.leave);

const downloads = () => server.requests.filter((path) => path.includes("llvm")).length;

test("the compiler says its size, is fetched only for judging, and can be stopped", async () => {
  await page.select("#program-language", "c");
  await click("#sample");
  await visitor.shows("#download-size", /27 MB/);
  assert.equal(downloads(), 0);

  server.withheld.pattern = /llvm/;
  assert.match((await judge()).status, /compiler could not be loaded/);
  server.withheld.pattern = undefined;

  const stopOnProgress = () =>
    new Promise((done) => {
      const [bar, stop] = ["#progress", "#stop"].map((id) => document.querySelector(id));
      const observer = new MutationObserver(() => {
        if (bar.value === 0) return;
        observer.disconnect();
        done(bar.value);
        stop.click();
      });
      observer.observe(bar, { attributeFilter: ["value"] });
      document.querySelector("#judge").click();
    });
  assert.ok((await page.evaluate(stopOnProgress)) < 1);
  await visitor.idle();
  assert.match(await text("#judge-status"), /Stopped/);
});

test("C gets its cause, and no stepper", async () => {
  assert.deepEqual(kinds(await judge()), ["state-key"]);
  assert.deepEqual([await visitor.isShown("#step"), await text("#download-size")], [false, ""]);
});

test("with the host gone, C++ is still judged, and its bad index is marked", async () => {
  await until(() => !document.querySelector("#offline").hidden);
  server.close();
  await visitor.reload();
  await visitor.write(
    `#include <cstdio>
#include <vector>
int main() {
    std::vector<int> answers(1);
    int cases;
    scanf("%d", &cases);
    printf("#1 %d\\n", answers[cases]);
}`,
    "mine.cpp",
  );
  assert.ok(kinds(await judge()).includes("crash"), await text("#gist"));
  assert.match(await text("#editor .marked"), /answers\[cases\]/);
  assert.deepEqual(visitor.errors, []);
});
