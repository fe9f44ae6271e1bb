// Checking any language: the visitor runs our test, and pastes the output.

import { mark, player, takeHome } from "../generated/statewalk_web.js";
import { Frame } from "./frame.js";
import { byId, chosen, make, onClick, prose, show } from "./page.js";
import { browserStore } from "./storage.js";
import { copy, download } from "./taking.js";

/** @typedef {{headline: Pieces, pictures: string[][], sentences: Pieces[]}} Drawn */
/** @typedef {{check: string, title: string, sentences: Pieces[], reach: Drawn | null, case: (Playable & {caption: string}) | null}} Checked */

const PAUSE_MILLISECONDS = 250;
/** @type {Record<string, string>} The fingerprints of version 0.1, which kept none with an output. */
const FIRST_FINGERPRINTS = { baekjoon: "f9232fa5", swea: "8a32c4dc", aoj: "d3da8b93" };

const test = byId("test", HTMLTextAreaElement);
const choice = byId("test-number", HTMLSelectElement);
const output = byId("output", HTMLTextAreaElement);
const wrongInput = byId("wrong-input", HTMLElement);
const [status, wrongStatus] = ["copy-status", "wrong-status"].map((id) => byId(id, HTMLElement));
const frame = new Frame(byId("wrong-player", HTMLElement));
/** @type {{name: string, input: string}[]} */
let tests = [];
/** Tells these tests from those of another version, whose output would be marked falsely. */
let fingerprint = "";
let timer = 0;

/** @param {"output" | "fingerprint"} what */
function key(what, name = choice.value) {
  return `${what} ${chosen.contest} ${name}`;
}

/**
 * FNV-1a.
 * @param {string} text
 */
function hash(text) {
  const step = (/** @type {number} */ sum, /** @type {string} */ letter) =>
    Math.imul(sum ^ letter.charCodeAt(0), 16777619);
  return ([...text].reduce(step, 2166136261) >>> 0).toString(16);
}

function check() {
  const isEmpty = !output.value.trim();
  const pastedFor = browserStore.get(key("fingerprint")) ?? FIRST_FINGERPRINTS[chosen.contest];
  const isOutdated = !isEmpty && pastedFor !== fingerprint;
  byId("output-outdated", HTMLElement).hidden = !isOutdated;
  if (isEmpty || isOutdated) return draw(undefined);
  draw(JSON.parse(mark(chosen.language, chosen.contest, choice.value, output.value)));
}

/** @param {Checked | undefined} checked */
function draw(checked) {
  const holder = byId("checked", HTMLElement);
  holder.replaceChildren();
  if (checked) {
    const sentences = checked.sentences.map((sentence) => make("p", ...prose(sentence)));
    holder.appendChild(make("div", make("h3", checked.title), ...sentences)).dataset.check =
      checked.check;
    if (checked.reach) holder.append(drawReach(checked.reach));
  }
  const shown = checked?.case;
  byId("wrong-case", HTMLElement).hidden = !shown;
  byId("wrong-caption", HTMLElement).textContent = shown?.caption ?? "";
  byId("wrong-alone", HTMLElement).hidden = tests[0].name === "all";
  wrongInput.textContent = shown?.input ?? "";
  show(wrongStatus, "");
  const page =
    shown && player(chosen.language, chosen.problem, shown.input, shown.attempt, 0, true);
  frame.show(page, { playing: "once" });
}

/** @param {Drawn} reach */
function drawReach({ headline, pictures, sentences }) {
  const figure = (/** @type {string[]} */ [caption, picture]) =>
    make("figure", make("figcaption", caption), make("pre", picture));
  const row = Object.assign(make("div", ...pictures.map(figure)), { className: "pictures" });
  const paragraphs = sentences.map((sentence) => make("p", ...prose(sentence)));
  return Object.assign(make("div", make("h4", ...prose(headline)), row, ...paragraphs), {
    id: "reach",
  });
}

function openTest() {
  test.value = tests[choice.selectedIndex].input;
  byId("all-at-once", HTMLElement).hidden = choice.value !== "all";
  output.value = browserStore.get(key("output")) ?? "";
  show(status, "");
  check();
}

function openContest() {
  tests = JSON.parse(takeHome(chosen.contest));
  const numbered = tests.filter(({ name }) => name !== "all");
  fingerprint = hash(numbered.map(({ input }) => input).join(""));
  choice.replaceChildren(...tests.map(({ name }) => new Option(name, name)));
  if (tests[0].name === "all") show(choice.options[0], "site-all-tests");
  const answered = tests.findIndex(({ name }) => browserStore.get(key("output", name)));
  choice.selectedIndex = Math.max(answered, 0);
  byId("test-choice", HTMLElement).hidden = tests.length < 2;
  openTest();
}

export function setUpTakeHome() {
  choice.addEventListener("change", openTest);
  onClick("copy", () => copy(test.value, status));
  onClick("download", () => download("input.txt", test.value));
  onClick("copy-wrong", () => copy(wrongInput.textContent, wrongStatus));
  for (const figure of byId("all-at-once", HTMLElement).querySelectorAll("figure")) {
    const [button, command, said] = ["button", "pre", "[role]"].map((it) =>
      figure.querySelector(it),
    );
    if (command && said) button?.addEventListener("click", () => copy(command.textContent, said));
  }
  output.addEventListener("input", () => {
    browserStore.set(key("output"), output.value);
    browserStore.set(key("fingerprint"), fingerprint);
    clearTimeout(timer);
    timer = window.setTimeout(check, PAUSE_MILLISECONDS);
  });
  document.addEventListener("contest", openContest);
  document.addEventListener("language", check);
  openContest();
}
