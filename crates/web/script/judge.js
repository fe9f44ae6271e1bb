// Judging the visitor's program: the buttons and the progress.

import { isDownloaded } from "./downloads.js";
import { byId, chosen, onClick, show } from "./page.js";
import { Program } from "./program.js";
import { Result } from "./result.js";
import { NoResult, Sandbox } from "./sandbox.js";
import { Stepper } from "./stepper.js";
import { tabStore } from "./storage.js";

/** A trace stops here, even if the program has not. */
const TRACE_SECONDS = 4;
/** It is set while the page is busy. A phone that lacks the memory ends a page with no warning. */
const BUSY_KEY = "judging";
/** After these, the visitor is offered the pasted output. */
const LACKS_MEMORY = ["site-no-memory", "site-was-closed"];

const status = byId("judge-status", HTMLElement);
const bar = byId("progress", HTMLProgressElement);
const [judgeButton, stopButton, stepButton] = ["judge", "stop", "step"].map((id) =>
  byId(id, HTMLButtonElement),
);
const sandbox = new Sandbox(
  () => byId("runs-on", HTMLElement).removeAttribute("hidden"),
  // Starting it takes a while more, which cannot be measured.
  (done, total) =>
    isBusy && showStage(program.runtime.words.loading, done, done < total ? total : 0),
);
const program = new Program();
const result = new Result(program);
const stepper = new Stepper();
let isBusy = false;

/**
 * Does `work` once the runtime is there, with the progress bar and Stop.
 * @param {() => Promise<void>} work
 */
async function busy(work) {
  const pressed = document.activeElement;
  const setBusy = (/** @type {boolean} */ now) => {
    isBusy = judgeButton.disabled = now;
    stopButton.disabled = bar.hidden = !now;
    if (now) tabStore.set(BUSY_KEY, "yes");
    else tabStore.remove(BUSY_KEY);
  };
  setBusy(true);
  try {
    showStatus(program.runtime.words.loading);
    bar.removeAttribute("value");
    await sandbox.prepare(program.runtime);
    tellSize();
    await work();
    showStatus("");
  } catch (error) {
    showStatus(error instanceof NoResult ? error.message : "site-broke");
    console.warn(error);
  } finally {
    // A button loses the focus when it is disabled.
    const isFocusLost = [document.body, stopButton].some((it) => it === document.activeElement);
    setBusy(false);
    if (isFocusLost && pressed === judgeButton) judgeButton.focus({ preventScroll: true });
  }
}

/** @param {string} id */
function showStatus(id) {
  show(status, id);
  byId("go-to-other", HTMLElement).hidden = !LACKS_MEMORY.includes(id);
}

/** Says how large the runtime is, until it has been downloaded. */
async function tellSize() {
  const { runtime } = program;
  const id = runtime.words.size && !(await isDownloaded(runtime)) ? runtime.words.size : "";
  if (runtime === program.runtime) show(byId("download-size", HTMLElement), id);
}

/** @param {string} stage */
function showStage(stage, done = 0, total = 0) {
  if (status.dataset.say !== stage) show(status, stage);
  if (total) bar.value = done / total;
  else bar.removeAttribute("value");
}

/** @param {News} news */
function follow({ progress, early }) {
  if (progress) showStage(progress.stage, progress.done, progress.total);
  // If testing goes on, the slow run has ended in time after all.
  if (progress && ["progress-testing", "progress-timing"].includes(progress.stage)) {
    result.showEarly(undefined);
  }
  if (early) result.showEarly(early);
}

async function judge() {
  await program.opening;
  if (isBusy) return;
  const { name, text, runtime } = program;
  if (!text.trim()) return showStatus("site-no-program");
  stepper.clear();
  result.begin();
  const entry = { contest: chosen.contest, language: runtime.name, name, text };
  await busy(async () => {
    showStage("progress-preparing");
    result.show(await sandbox.judge(runtime, entry, follow));
  });
}

async function step() {
  const { failure } = result;
  if (!failure?.trace) return;
  const [task, { runtime }] = [{ ...failure.trace, seconds: TRACE_SECONDS }, program];
  const trace = async () => {
    const stage = status.dataset.say ?? "";
    showStage("site-tracing");
    const outcome = await sandbox.trace(runtime, task);
    if (outcome?.steps?.length) stepper.show(runtime, task, outcome, failure.case);
    else byId("trace-lost", HTMLElement).hidden = false;
    showStage(stage);
  };
  stepButton.disabled = true;
  await (isBusy ? sandbox.pauseFor(trace) : busy(trace));
  stepButton.disabled = false;
}

/** What was found is about another program or another contest. */
function forget() {
  if (isBusy) sandbox.stop(new NoResult(""));
  showStatus("");
  result.clear();
  stepper.clear();
}

export function setUpJudge() {
  document.addEventListener("contest", forget);
  program.addEventListener("replace", () => {
    forget();
    // It is about to be needed. If it cannot be loaded, judging will say so.
    if (!program.runtime.words.size) sandbox.prepare(program.runtime).catch(() => {});
  });
  program.addEventListener("runtime", () => {
    forget();
    tellSize();
  });
  tellSize();
  if (tabStore.get(BUSY_KEY)) showStatus("site-was-closed");
  tabStore.remove(BUSY_KEY);
  addEventListener("pagehide", () => tabStore.remove(BUSY_KEY));
  program.addEventListener("submit", judge);
  onClick("judge", judge);
  onClick("step", step);
  onClick("stop", () => sandbox.stop());
  for (const button of document.querySelectorAll(".needs-editor")) {
    button.removeAttribute("disabled");
  }
}
