import assert from "node:assert/strict";
import { after, test } from "node:test";
import { visit } from "./visit.js";

const visitor = await visit("#dslr");
const { page, text, value, paste, until, inFrame, shows } = visitor;
after(visitor.leave);

test("each problem opens with an example that is playing", async () => {
  for (const problem of ["#grid", "#dslr"]) {
    await visitor.go(problem);
    await inFrame("#player", ".player.is-playing");
  }
});

test("a pair is answered as it is typed, and a link brings it back", async () => {
  await paste("#input", "");
  await page.type("#input", "1234 3412");
  await shows("#answers strong", /^LL$/);
  await page.type("#attempt", "r r");
  await until(() => location.hash.includes("try=r+r"));
  await visitor.reload();
  assert.deepEqual([await value("#input"), await value("#attempt")], ["1234 3412", "r r"]);
  assert.equal(await text("#input-error"), "");
  assert.match(await inFrame("#player", ".player h2"), /1234 to 3412/);
});

test("half a pair gets a hint, and a pair that needs no command says so", async () => {
  await paste("#input", "1234");
  await shows("#notes", /Type a start and a target/);
  assert.equal(await text("#input-error"), "");
  await paste("#input", "7 7");
  await shows("#answers", /\(nothing\).*already the target/);
});

test("bad input gets a located error, stays text and is kept", async () => {
  await visitor.go("#grid");
  await paste("#input", "2 3\n>.v\n<b>");
  await shows("#input-error", /input:3:2.*<b>/);
  await visitor.go("#dslr");
  await visitor.go("#grid");
  assert.equal(await value("#input"), "2 3\n>.v\n<b>");
  await paste("#input", "2 3\n>.v\n@.<");
  await shows("#answers strong", /YES/);
  assert.equal(await text("#input-error"), "");
});

/** Calls `use` with the player's page and `values`. */
async function inPlayer(use, ...values) {
  await inFrame("#player", ".player[data-view]");
  // Firefox cannot be handed a frame's document.
  const inner = 'document.querySelector("#player iframe").contentDocument';
  return page.evaluate(`(${use})(${inner}, ...${JSON.stringify(values)})`);
}

test("a link ends in nothing that a messenger would drop, and an older link still opens", async () => {
  for (const end of "._-+?") {
    await paste("#input", `>_\n@${end}`);
    await until(
      (end) => new URLSearchParams(location.hash.slice(6)).get("input")?.endsWith(end),
      end,
    );
    assert.match(page.url(), /^[^_]*[a-z\d]$/i);
  }
  await visitor.go("#grid?input=%3E_%0A%40.");
  assert.equal(await value("#input"), ">_\n@.");
});

test("the chosen case, view and speed outlast an edit, a language and a reload", async () => {
  await paste("#input", "2\n2 2\n><\n..\n2 2\n.v\n.@");
  await shows("#answers", /NO.*YES/);
  const entries = await page.evaluate(() => history.length);
  await visitor.click("#answers li:nth-child(2) button");
  await inFrame("#player", "h2.good");
  await inPlayer((inner) => {
    inner.querySelector(".views [value=search]").click();
    const speed = inner.querySelector("[data-part=speed]");
    speed.value = "50";
    speed.dispatchEvent(new Event("change"));
  });
  assert.equal(await page.evaluate(() => history.length), entries);

  const assertKept = async (page) => {
    await inFrame("#player", `${page} .player[data-view=search] h2.good`);
    assert.equal(await inPlayer((inner) => inner.querySelector("[data-part=speed]").value), "50");
  };
  await paste("#input", "2\n2 2\n><\n..\n2 2\n7v\n.@");
  await assertKept(`:has([data-json*="7v.@"])`);
  await page.select("#language", "ko");
  await assertKept("[lang=ko]");
  await page.select("#language", "en");
  await visitor.reload();
  await assertKept("[lang=en]");
});

test("a long input that comes with an event for each line is answered once", async () => {
  const answerings = await page.$eval("#input", async (field) => {
    const answered = new Promise((done) => {
      const observer = new MutationObserver((changes) => done(changes.length));
      observer.observe(document.querySelector("#answers"), { childList: true });
    });
    field.value = "";
    for (const line of [
      "60",
      ...Array(60)
        .fill(["19 2", ...Array(19).fill("?+")])
        .flat(),
    ]) {
      field.value += `${line}\n`;
      field.dispatchEvent(new Event("input"));
    }
    return answered;
  });
  assert.deepEqual([answerings, (await page.$$("#answers button")).length], [1, 60]);
});

test("on a phone, a link shows what was sent, and the controls and the board fit the screen", async () => {
  await page.setViewport({ width: 800, height: 360 });
  await page.evaluate(() => scrollTo(0, 0));
  await visitor.go(`#grid?input=${encodeURIComponent(`${"?.......\n".repeat(7)}@.......`)}`);
  const top = (selector) => page.$eval(selector, (it) => it.getBoundingClientRect().top);
  assert.ok((await top("#input")) < 180);

  const boardWidth = () => inPlayer((inner) => inner.querySelector(".board").clientWidth);
  assert.ok((await boardWidth()) < 300);
  await page.setViewport({ width: 360, height: 640 });
  await until(
    () =>
      document.querySelector("#player iframe").contentDocument.querySelector(".board").clientWidth >
      300,
  );

  await inPlayer((inner) => {
    const board = inner.querySelector(".board");
    const { x, y } = board.getBoundingClientRect();
    board.dispatchEvent(new MouseEvent("click", { clientX: x + 60, clientY: y + 60 }));
    board.scrollIntoView();
  });
  await until(() => {
    const frame = document.querySelector("#player iframe");
    const play = frame.contentDocument.querySelector(".is-picking [data-part=play]");
    const bottom = frame.getBoundingClientRect().top + play.getBoundingClientRect().bottom;
    return bottom > 0 && bottom <= innerHeight;
  });
  await page.setViewport({ width: 1280, height: 900 });
});

test("a key works the player only while it is in sight, wherever the focus is", async () => {
  await visitor.go("#dslr?input=0+4000&speed=1");
  const position = () => inPlayer((inner) => inner.querySelector("[data-part=position]").value);
  await inPlayer((inner) => {
    inner.querySelector("[data-part=first]").click();
    document.activeElement.blur();
    scrollTo(0, 0);
  });
  await page.keyboard.press("ArrowRight");
  assert.equal(await position(), "1");

  await inPlayer((inner) => {
    inner.querySelector(".player").focus();
    document.querySelector("footer").scrollIntoView();
  });
  await page.keyboard.press(" ");
  assert.equal(await inPlayer((inner) => inner.querySelector(".is-playing")), null);
});

test("nothing is wider than 320 px, and no text is missing, in either language", async () => {
  await page.setViewport({ width: 320, height: 640 });
  for (const language of ["ko", "en"]) {
    await page.select("#language", language);
    for (const problem of ["#grid", "#dslr"]) {
      await visitor.go(problem);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    }
    const isUnsaid = (all) => all.filter((it) => it.dataset.say && !it.textContent).length;
    assert.equal(await page.$$eval("[data-say]", isUnsaid), 0);
  }
});

test("none of that loaded Python, or left the site's folder", () => {
  const isStray = (path) => path.includes("pyodide") || !path.startsWith("/some/path/");
  assert.deepEqual(visitor.server.requests.filter(isStray), []);
  assert.deepEqual(visitor.errors, []);
});

test("the browser's language is the default, and the switch is remembered", async (context) => {
  const korean = await visit("#dslr", "ko-KR");
  context.after(korean.leave);
  assert.equal(await korean.text("#judge"), "채점");
  await korean.page.select("#language", "en");
  await korean.reload();
  assert.equal(await korean.text("#judge"), "Judge");
});

test("a page that cannot load says so, and the pasted output needs no editor", async (context) => {
  const broken = await visit();
  context.after(broken.leave);
  // The service worker would have what is withheld.
  await broken.page.evaluate(async () => {
    await navigator.serviceWorker.ready;
    for (const name of await caches.keys()) await caches.delete(name);
  });
  broken.server.withheld.pattern = /statewalk\.wasm/;
  const first = await broken.newTab("#grid", () => {});
  await first.until(() => document.querySelector("#not-started").getClientRects().length);
  assert.equal(await first.isShown("#starting"), false);

  broken.server.withheld.pattern = /judge-.*js/;
  const second = await broken.newTab("#grid", () => {});
  await second.shows("#judge-status", /editor could not be loaded/);
  assert.deepEqual(await second.download("#download"), ["input.txt", await second.value("#test")]);
  assert.match(await second.value("#test"), /^\d+\n/);
});

test("a browser that cannot download or work offline is not told that it can", async () => {
  const inApp = await visitor.newTab("#dslr", (page) =>
    page.evaluateOnNewDocument(() => {
      delete Navigator.prototype.serviceWorker;
      Object.defineProperty(navigator, "userAgent", { value: `${navigator.userAgent} KAKAOTALK` });
    }),
  );
  await inApp.ready();
  const shown = ["#offline", "#download", ".without-downloads"].map(inApp.isShown);
  assert.deepEqual(await Promise.all(shown), [false, false, true]);
});
