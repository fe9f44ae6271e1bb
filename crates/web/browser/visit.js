// A browser on the built site, which is served from a sub-path. BROWSER is the browser's program.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { launch } from "puppeteer-core";
import { host } from "../tools/host.js";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const site = join(root, "target/site");
export const isFirefox = /firefox/.test(process.env.BROWSER);
const PATIENCE_MILLISECONDS = 600_000;

export const fixture = (name) => readFileSync(join(root, "fixtures/solutions", name), "utf8");
export const kinds = ({ findings }) => findings.map((finding) => finding.kind);

/** `flags` are for Chromium. */
export async function visit(address = "index.html#dslr", language = "en", flags = []) {
  const server = await host(site, "/some/path/");
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const browser = await launch({
    browser: isFirefox ? "firefox" : "chrome",
    executablePath: process.env.BROWSER,
    protocolTimeout: PATIENCE_MILLISECONDS,
    args: isFirefox ? [] : [...asRoot, ...flags, "--disable-gpu", `--accept-lang=${language}`],
    extraPrefsFirefox: { "intl.accept_languages": language },
  });
  const scratch = mkdtempSync(join(tmpdir(), "statewalk-site-"));
  const visitor = await openTab({ browser, server, scratch }, address);
  return {
    ...visitor,
    /** `prepare` is given the page before it loads. */
    newTab: (address, prepare) => openTab({ browser, server, scratch }, address, prepare),
    async leave() {
      await browser.close();
      server.close();
      rmSync(scratch, { recursive: true });
    },
  };
}

async function openTab({ browser, server, scratch }, address, prepare) {
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  await page.setViewport({ width: 1280, height: 900 });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));

  const until = (holds, ...values) => page.waitForFunction(holds, { polling: 50 }, ...values);
  const ready = () => until(() => document.querySelector("#judge:enabled"));
  const visitor = {
    page,
    server,
    errors,
    scratch,
    until,
    ready,
    text: (selector) => page.$eval(selector, (element) => element.textContent),
    value: (selector) => page.$eval(selector, (element) => element.value),
    click: (selector) => page.$eval(selector, (element) => element.click()),
    isShown: (selector) => page.$eval(selector, (element) => element.getClientRects().length > 0),
    program: () =>
      page.$$eval("#editor .cm-line", (all) => all.map((it) => it.textContent).join("\n")),

    /** Waits until the element that matches has a text that matches. */
    async shows(selector, pattern) {
      const has = (selector, source) =>
        new RegExp(source, "s").test(document.querySelector(selector)?.textContent ?? "");
      await until(has, selector, pattern.source);
    },

    /** Presses a button, and gives the name and the text of the file that it offers. */
    download: (selector) =>
      page.$eval(selector, (button) => {
        const { promise, resolve } = Promise.withResolvers();
        const { click } = HTMLAnchorElement.prototype;
        HTMLAnchorElement.prototype.click = async function () {
          HTMLAnchorElement.prototype.click = click;
          resolve([this.download, await (await fetch(this.href)).text()]);
        };
        button.click();
        return promise;
      }),

    /** Changes what follows `#`. */
    async go(hash) {
      await page.evaluate((hash) => {
        if (location.hash === hash) return;
        location.hash = hash;
        return new Promise((done) => addEventListener("hashchange", () => done(), { once: true }));
      }, hash);
    },

    async reload() {
      await page.reload();
      await ready();
    },

    paste: (selector, text) =>
      page.$eval(
        selector,
        (field, text) => {
          field.value = text;
          field.dispatchEvent(new Event("input"));
        },
        text,
      ),

    /** Waits until the page in `holder` has an element that matches, and gives its text. */
    async inFrame(holder, selector) {
      const find = (holder, selector) =>
        document
          .querySelector(`${holder} iframe:not(.loading):only-child`)
          ?.contentDocument.querySelector(selector)?.textContent;
      return (await until(find, holder, selector)).jsonValue();
    },

    async open(path) {
      await (await page.$("input[type=file]")).uploadFile(path);
      await until(() => !document.querySelector("#file").value);
    },

    async write(source, name = "mine.py") {
      writeFileSync(join(scratch, name), source);
      await visitor.open(join(scratch, name));
    },

    idle: () =>
      page.waitForFunction(() => !document.querySelector("#judge").disabled, {
        polling: 20,
        timeout: PATIENCE_MILLISECONDS,
      }),

    /** Judges what is in the editor. */
    async judge() {
      await visitor.click("#judge");
      await visitor.idle();
      return page.evaluate(() => ({
        verdict: document.querySelector("[data-verdict]")?.dataset.verdict,
        findings: [...document.querySelectorAll("[data-kind]")].map((it) => ({ ...it.dataset })),
        status: document.querySelector("#judge-status").textContent,
      }));
    },
  };
  await prepare?.(page);
  await page.goto(server.url + address);
  if (!prepare) await ready();
  return visitor;
}
