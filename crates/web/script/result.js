// What judging has found: a failure as soon as there is one, and then the verdict. Its gist is beside
// the editor, and the explainer's report below.

import { Frame } from "./frame.js";
import { byId, chosen, make, onClick, prose, say, show } from "./page.js";
import { copy } from "./taking.js";

export class Result {
  /** @type {Judged | undefined} */
  #judged;
  /** @type {Early | undefined} */
  #early;
  /** The program that was judged. */
  #text = "";
  #program;
  #gist = byId("gist", HTMLElement);
  #copyStatus = byId("early-status", HTMLElement);
  #report = new Frame(byId("report", HTMLElement));

  /** @param {import("./program.js").Program} program */
  constructor(program) {
    this.#program = program;
    program.addEventListener("edit", () => this.#followEdits());
    document.addEventListener("language", () => this.#draw());
    onClick("copy-early", () => copy(this.#early?.trace.input ?? "", this.#copyStatus));
  }

  /** @returns {{trace: Task | null, case?: Playable | null} | undefined} */
  get failure() {
    return this.#judged ?? this.#early;
  }

  clear() {
    this.#judged = this.#early = undefined;
    this.#program.editor.mark([]);
    this.#draw();
  }

  /** The program that is in the editor now is being judged. */
  begin() {
    this.#text = this.#program.text;
    this.#program.editor.pinLines();
    this.clear();
  }

  /** @param {Early | undefined} early */
  showEarly(early) {
    if (early === this.#early) return;
    this.#early = early;
    this.#draw();
  }

  /** @param {Judged} judged */
  show(judged) {
    [this.#judged, this.#early] = [judged, undefined];
    this.#draw();
    const { findings, line } = judged.views[chosen.language];
    const lines = [...findings.map((it) => it.line), line, ...findings.flatMap((it) => it.busy)];
    this.#program.editor.mark(lines.filter((line) => line !== null));
    // Someone who is stepping through the program stays there.
    if (byId("stepper", HTMLElement).hidden) this.#gist.scrollIntoView({ block: "nearest" });
  }

  #followEdits() {
    byId("outdated", HTMLElement).hidden = !this.failure || this.#program.text === this.#text;
    for (const link of this.#gist.querySelectorAll("button")) {
      const line = this.#program.editor.lineNow(Number(link.value));
      link.textContent = `${say("site-go-to-line")} ${line}`;
    }
  }

  #draw() {
    const [judged, early] = [this.#judged, this.#early];
    const view = judged?.views[chosen.language];
    byId("step", HTMLElement).hidden = !this.failure?.trace || !this.#program.runtime.canTrace;
    byId("trace-lost", HTMLElement).hidden = true;
    byId("report-section", HTMLElement).hidden = !view;
    for (const note of document.querySelectorAll(".speed")) note.textContent = view?.speed ?? "";
    this.#report.show(view?.page ?? null);
    this.#gist.replaceChildren(...(judged && view ? [this.#verdict(judged.verdict, view)] : []));

    byId("early", HTMLElement).hidden = !early;
    byId("early-reason", HTMLElement).replaceChildren(...prose(early?.reasons[chosen.language]));
    byId("early-input", HTMLElement).textContent = early?.trace.input ?? "";
    show(this.#copyStatus, "");
    this.#followEdits();
  }

  /**
   * @param {string} name
   * @param {View} view
   */
  #verdict(name, view) {
    const items = view.findings.map(({ kind, role, line, text }) => {
      const item = make("li", ...prose(text), " ", ...this.#link(line));
      Object.assign(item.dataset, { kind, role });
      return item;
    });
    const isNamed = view.findings.some((finding) => finding.line === view.line);
    const link = isNamed ? [] : this.#link(view.line);
    const reason = make("p", ...prose(view.reason));
    const verdict = make("div", make("h3", view.label), reason, ...link, make("ul", ...items));
    verdict.dataset.verdict = name;
    verdict.classList.toggle("doubtful", !view.isPlain);
    return verdict;
  }

  /** @param {number | null} line As it was when the program was judged. */
  #link(line) {
    if (line === null) return [];
    const onclick = () => this.#program.editor.goTo(line);
    return [Object.assign(make("button"), { className: "small", value: line, onclick })];
  }
}
