// Stepping through a recorded run of the visitor's program, beside the right answer's player.

import { player, stepsLeftOut } from "../generated/statewalk_web.js";
import { Editor } from "./editor.js";
import { Frame } from "./frame.js";
import { byId, chosen, make, say } from "./page.js";

const MOST_PRINTED_BYTES = 2000;
/** @type {Record<string, number | undefined>} How far each button moves. */
const MOVES = { first: -Infinity, back: -1, forward: 1, last: Infinity };

export class Stepper {
  /** @type {{runtime: Runtime, trace: Outcome, right?: Playable | null} | undefined} */
  #shown;
  #section = byId("stepper", HTMLElement);
  #slider = byId("step-position", HTMLInputElement);
  #code = new Editor(byId("step-code", HTMLElement));
  #player = new Frame(byId("right-player", HTMLElement));

  constructor() {
    this.#slider.addEventListener("input", () => this.#draw());
    for (const [name, by = 0] of Object.entries(MOVES)) {
      byId(`step-${name}`, HTMLElement).addEventListener("click", () => this.#move(by));
    }
    byId("step-controls", HTMLElement).addEventListener("keydown", ({ key, target }) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (by && target !== this.#slider) this.#move(by);
    });
    document.addEventListener("language", () => this.#drawAll());
  }

  clear() {
    this.#shown = undefined;
    this.#section.hidden = true;
    this.#player.show(null);
  }

  /**
   * @param {Runtime} runtime
   * @param {Task} task
   * @param {Outcome} trace
   * @param {Playable | null} [right] The case whose right answer is played beside it.
   */
  show(runtime, task, trace, right) {
    this.#shown = { runtime, trace, right };
    this.#section.hidden = false;
    this.#code.open(task.source);
    byId("step-input", HTMLElement).textContent = task.input;
    this.#slider.max = `${(trace.steps?.length ?? 1) - 1}`;
    this.#slider.value = "0";
    this.#drawAll();
    this.#section.scrollIntoView();
    byId("step-forward", HTMLElement).focus({ preventScroll: true });
  }

  /** @param {number} by */
  #move(by) {
    const wanted = this.#slider.valueAsNumber + by;
    this.#slider.valueAsNumber = Math.max(0, Math.min(wanted, Number(this.#slider.max)));
    this.#draw();
  }

  #drawAll() {
    if (!this.#shown) return;
    const { runtime, right } = this.#shown;
    const page =
      right && player(chosen.language, chosen.problem, right.input, right.attempt, 0, true);
    this.#player.show(page);
    byId("right-answer", HTMLElement).hidden = !page;
    this.#code.describe(runtime, say("site-steps"), "");
    this.#draw();
  }

  #draw() {
    if (!this.#shown) return;
    const { steps = [], stdout = "", stderr = "", isCut } = this.#shown.trace;
    const index = this.#slider.valueAsNumber;
    const [step, isLast] = [steps[index], index === steps.length - 1];
    this.#code.mark(step.line ? [step.line] : []);

    const place = step.line ? ` · ${say("site-go-to-line")} ${step.line} · ${step.scope}` : "";
    byId("step-place", HTMLElement).textContent = `${index + 1} / ${steps.length}${place}`;
    const notes = [
      step.leftOut ? stepsLeftOut(chosen.language, step.leftOut) : "",
      isLast ? say(isCut ? "site-trace-cut" : "site-trace-ended") : "",
    ];
    byId("step-note", HTMLElement).textContent = notes.join(" ").trim();
    drawVariables(step, steps[index - 1]);

    const bytes = new TextEncoder().encode(stdout).slice(0, isLast ? Infinity : step.printed);
    const printed = new TextDecoder().decode(bytes.slice(0, MOST_PRINTED_BYTES));
    const cut = bytes.length > MOST_PRINTED_BYTES ? "…" : "";
    byId("printed", HTMLElement).textContent = printed + cut + (isLast ? stderr : "");
  }
}

/**
 * @param {Step} step
 * @param {Step | undefined} previous
 */
function drawVariables(step, previous) {
  const before = new Map(previous?.variables.map(({ name, text }) => [name, text]));
  /** @type {string[]} */
  const changed = [];
  const rows = step.variables.map(({ name, text, others, changes }) => {
    const whole = others === undefined ? text : `${text}\n${say("site-all-others")} = ${others}`;
    const row = make("tr", make("th", name), make("td", whole));
    // In another function, a name that is new may have had its value all along.
    const isAssigned = before.get(name) !== text && previous?.scope === step.scope;
    if (changes.length) changed.push(...changes);
    else if (isAssigned) changed.push(`${name} = ${whole.replaceAll("\n", "; ")}`);
    row.classList.toggle("changed", changes.length > 0 || before.get(name) !== text);
    return row;
  });
  if (step.hasMore) rows.push(make("tr", make("th", "…")));
  byId("variables", HTMLElement).replaceChildren(...rows);
  byId("changes", HTMLElement).textContent = changed.join("\n");
}
