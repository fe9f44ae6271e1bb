// Starting the page, and following the visitor's choice of language, problem and contest.

import init, { choices } from "../generated/statewalk_web.js";
import { byId, chosen, show, speak } from "./page.js";
import { openInput, setUpPlay } from "./play.js";
import { browserStore } from "./storage.js";
import { setUpTakeHome } from "./take-home.js";

const PAINT_MILLISECONDS = 30;

await init({ module_or_path: "statewalk.wasm" });

/** @type {{languages: {name: string, title: string}[], contests: {name: string, title: string, problem: string}[]}} */
const { languages, contests } = JSON.parse(choices());
const contestLists = [...document.querySelectorAll("select")].filter((it) => it.name === "contest");

function setUpLanguage() {
  const list = byId("language", HTMLSelectElement);
  list.append(...languages.map(({ name, title }) => new Option(title, name)));
  const wanted = [
    browserStore.get("language"),
    ...navigator.languages.map((tag) => tag.split("-")[0]),
  ];
  list.value =
    wanted.find((tag) => languages.some(({ name }) => name === tag)) ?? languages[0].name;
  list.addEventListener("change", () => {
    browserStore.set("language", list.value);
    speak(list.value);
  });
  speak(list.value);
}

/** @param {string} name */
function chooseContest(name) {
  chosen.contest = name;
  for (const list of contestLists) list.value = name;
  document.dispatchEvent(new Event("contest"));
}

function followAddress() {
  const [name, query = ""] = location.hash.slice(1).split(/\?(.*)/s);
  const problem = contests.some((it) => it.problem === name) ? name : chosen.problem;
  if (problem !== document.body.dataset.problem) {
    chosen.problem = document.body.dataset.problem = problem;
    for (const link of byId("problems", HTMLElement).querySelectorAll("a")) {
      if (link.hash === `#${problem}`) link.setAttribute("aria-current", "page");
      else link.removeAttribute("aria-current");
    }
    const own = contests.filter((contest) => contest.problem === problem);
    for (const list of contestLists) {
      list.replaceChildren(...own.map(({ name, title }) => new Option(title, name)));
    }
    document.dispatchEvent(new Event("problem"));
    chooseContest(
      (own.find((it) => it.name === browserStore.get(`contest ${problem}`)) ?? own[0]).name,
    );
  }
  openInput(query);
}

setUpLanguage();
setUpPlay();
document.body.classList.remove("starting");
followAddress();
addEventListener("hashchange", followAddress);
for (const list of contestLists) {
  list.addEventListener("change", () => {
    browserStore.set(`contest ${chosen.problem}`, list.value);
    chooseContest(list.value);
  });
}
// The address names the problem, so these are no links.
for (const button of [...document.querySelectorAll("button")].filter((it) =>
  it.matches(".leads"),
)) {
  button.addEventListener("click", () => {
    const heading = byId(button.value, HTMLElement);
    heading.scrollIntoView();
    heading.focus({ preventScroll: true });
  });
}
performance.mark("first answer");
// Making the tests takes a moment, so the browser gets to paint first.
await new Promise((done) => setTimeout(done, PAINT_MILLISECONDS));
setUpTakeHome();

try {
  (await import("./judge.js")).setUpJudge();
} catch (error) {
  show(byId("judge-status", HTMLElement), "site-no-editor");
  console.warn(error);
}
// Plain HTTP and some apps' own browsers have no service worker, and then nothing works offline.
navigator.serviceWorker?.register("offline.js").catch(() => {});
navigator.serviceWorker?.ready.then(() => byId("offline", HTMLElement).removeAttribute("hidden"));
