// Answering an input as it is typed. The address holds the input and what was chosen to see of it,
// so a link shares them and a reload keeps them.

import { play, player } from "../generated/statewalk_web.js";
import { Frame } from "./frame.js";
import { byId, chosen, make, onClick, prose, show } from "./page.js";
import { copy } from "./taking.js";

/** @type {Record<string, string>} */
const EXAMPLES = { dslr: "1234 2025", grid: "3>..v.\n.^.v<.\n.|-<..\n.>..?@" };
/** The player and the address wait for a pause this long in the typing. */
const PAUSE_MILLISECONDS = 120;
/** Answering that takes longer than this also waits for a pause, which is as long as it took. */
const NOTICEABLE_MILLISECONDS = 50;
const MOST_ROWS = 22;

const input = byId("input", HTMLTextAreaElement);
const attempt = byId("attempt", HTMLInputElement);
const list = byId("answers", HTMLElement);
const status = byId("share-status", HTMLElement);
const holder = byId("player", HTMLElement);
const frame = new Frame(holder);
const settings = { view: "", speed: "", changed: writeAddress };
/** @type {Record<string, string>} The query that each problem was left with. */
const queries = {};
/** The problem that the fields are about. */
let problem = "";
/** The number of the chosen case. It outlasts an edit that leaves fewer for a while. */
let chosenCase = 1;
let answeringTime = 0;
let timer = 0;

function isExample() {
  return input.value === EXAMPLES[problem] && !attempt.value;
}

function shownCase() {
  return Math.min(chosenCase, list.children.length);
}

function answer() {
  const start = performance.now();
  /** @type {{answers: {answer: string, reason: Pieces}[], notes: Pieces[], error: string | null}} */
  const { answers, notes, error } = JSON.parse(
    play(chosen.language, problem, input.value, attempt.value),
  );
  const items = answers.map(({ answer, reason }, index) => {
    const words = [make("strong", answer), " ", make("span", ...prose(reason))];
    if (answers.length === 1) return make("li", ...words);
    const button = make("button", make("small", `${index + 1}`), " ", ...words);
    button.addEventListener("click", () => chooseCase(index + 1));
    return make("li", button);
  });
  list.replaceChildren(...items);
  markCase();
  byId("choose-case", HTMLElement).hidden = answers.length < 2;
  byId("notes", HTMLElement).replaceChildren(...notes.map((note) => make("p", ...prose(note))));
  byId("input-error", HTMLElement).textContent = error;
  input.setAttribute("aria-invalid", `${error !== null && !answers.length}`);
  input.rows = Math.min(input.value.split("\n").length, MOST_ROWS);
  holder.classList.toggle("stale", !answers.length);
  show(status, "");
  answeringTime = performance.now() - start;
}

function markCase() {
  list.querySelectorAll("button").forEach((button, index) => {
    button.setAttribute("aria-current", `${index + 1 === shownCase()}`);
  });
}

/** @param {number} number */
function chooseCase(number) {
  chosenCase = number;
  markCase();
  settle();
  reveal(holder);
}

/** A phone's keyboard puts a pasted text in line by line, with an event for each. */
function answerSoon() {
  clearTimeout(timer);
  const answerAndWait = () => {
    answer();
    timer = window.setTimeout(settle, PAUSE_MILLISECONDS);
  };
  const pause = answeringTime > NOTICEABLE_MILLISECONDS ? answeringTime : 0;
  timer = window.setTimeout(answerAndWait, pause);
}

function settle() {
  // While an input is half typed, the last player stays.
  if (shownCase() > 0) {
    const index = shownCase() - 1;
    const page = player(chosen.language, problem, input.value, attempt.value, index, false);
    frame.show(page, { playing: isExample() ? "repeat" : "once", settings });
  }
  writeAddress();
}

function query() {
  const fields = new URLSearchParams(isExample() ? {} : { input: input.value });
  const { view, speed } = settings;
  const choices = { try: attempt.value, case: chosenCase > 1 ? `${chosenCase}` : "", view, speed };
  for (const [name, value] of Object.entries(choices)) if (value) fields.set(name, value);
  // A messenger takes `_` and `*` for markup, and a link's last mark for the end of the sentence.
  const escaped = (/** @type {string} */ mark) =>
    mark === "+" ? "%20" : `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
  return `${fields}`.replace(/[_*]|[^a-z\d]$/gi, escaped);
}

function writeAddress() {
  const fields = query();
  history.replaceState(null, "", `#${problem}${fields && `?${fields}`}`);
}

/**
 * Scrolls to `element` if it starts in the lower half of the screen, or beyond.
 * @param {Element} element
 */
function reveal(element) {
  if (element.getBoundingClientRect().top > innerHeight / 2) element.scrollIntoView();
}

/** @param {string} sent What follows `?` in the address. */
export function openInput(sent) {
  clearTimeout(timer);
  if (problem) queries[problem] = query();
  problem = chosen.problem;
  const fields = new URLSearchParams(sent || queries[problem]);
  input.value = fields.get("input") ?? EXAMPLES[problem];
  attempt.value = fields.get("try") ?? "";
  chosenCase = Math.max(1, Number.parseInt(fields.get("case") ?? "", 10) || 1);
  Object.assign(settings, { view: fields.get("view") ?? "", speed: fields.get("speed") ?? "" });
  frame.show(null);
  answer();
  settle();
  const current = list.querySelector("[aria-current=true]");
  if (current instanceof HTMLElement) list.scrollTop = current.offsetTop;
  if (sent) reveal(byId("play", HTMLElement));
}

export function setUpPlay() {
  for (const field of [input, attempt]) field.addEventListener("input", answerSoon);
  onClick("share", () => {
    writeAddress();
    copy(location.href, status);
  });
  document.addEventListener("language", () => {
    answer();
    settle();
  });
}
