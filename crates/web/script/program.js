// The visitor's program: the editor, its file, and the earlier programs that it has replaced.

import { readProgram } from "../generated/statewalk_web.js";
import { RUNTIMES } from "../runtimes/list.js";
import { Editor } from "./editor.js";
import { nameFor, runtimeOfName, runtimeOfText } from "./languages.js";
import { byId, chosen, make, onClick, say, show } from "./page.js";
import { Shelf } from "./shelf.js";
import { browserStore } from "./storage.js";
import { copy, download } from "./taking.js";

const UNNAMED = `solution${RUNTIMES[0].extensions[0]}`;
const NOTEBOOK = /\.ipynb(\.txt)?$/i;
const LARGEST_FILE_BYTES = 5_000_000;

/** It sends the events `edit`, `replace` and `runtime`, and `submit` when the keys ask for judging. */
export class Program extends EventTarget {
  /** A file that is still being read. */
  opening = Promise.resolve();
  editor = new Editor(byId("editor", HTMLElement), {
    changed: (isWholesale) => this.#edited(isWholesale),
    submitted: () => this.dispatchEvent(new Event("submit")),
  });
  /** @type {Record<string, Shelf>} */
  #shelves = {};
  /** @type {Runtime | undefined} */
  #drawn;
  #picker = byId("file", HTMLInputElement);
  #languages = byId("program-language", HTMLSelectElement);
  #status = byId("program-status", HTMLElement);

  constructor() {
    super();
    this.#picker.accept = RUNTIMES.flatMap((runtime) => runtime.extensions).join();
    this.#picker.addEventListener("change", () => {
      this.opening = this.#openFile();
    });
    this.#languages.append(...RUNTIMES.map(({ name, title }) => new Option(title, name)));
    this.#languages.addEventListener("change", () => {
      this.#shelf.edit(this.text, nameFor(this.name, RUNTIMES[this.#languages.selectedIndex]));
      this.#draw();
    });
    onClick("sample", () => {
      const { samples, extensions } = this.runtime;
      this.#replace(samples[chosen.problem], `sample${extensions[0]}`);
    });
    onClick("copy-program", () => copy(this.text, this.#status));
    onClick("download-program", () => download(this.name, this.text));
    document.addEventListener("problem", () => this.#openProblem());
    document.addEventListener("language", () => this.#draw());
    // Another tab has changed what is kept.
    addEventListener("storage", () => this.#draw());
    this.#openProblem();
    // A file may have been chosen before this script came.
    this.opening = this.#openFile();
  }

  get name() {
    return this.#shelf.current.name;
  }

  get text() {
    return this.editor.text;
  }

  get runtime() {
    return runtimeOfName(this.name) ?? RUNTIMES[0];
  }

  get #shelf() {
    this.#shelves[chosen.problem] ??= openShelf(chosen.problem);
    return this.#shelves[chosen.problem];
  }

  #openProblem() {
    show(this.#status, "");
    this.editor.open(this.#shelf.current.text);
    this.#draw();
  }

  /** @param {boolean} isWholesale Whether the edit took most of the program away. */
  #edited(isWholesale) {
    const { text } = this;
    if (text === this.#shelf.current.text) return;
    const { key, name, text: before } = this.#shelf.current;
    if (isWholesale) this.#shelf.replace(text);
    else this.#shelf.edit(text);
    // The visitor's own choice stands until the text gives a new sign.
    const told = runtimeOfText(text);
    const isNews = told && (isWholesale ? this.name === name : told !== runtimeOfText(before));
    if (isNews && told !== this.runtime) this.#shelf.edit(text, nameFor(this.name, told));
    show(this.#status, isWholesale ? "site-replaced" : "");
    if (key !== this.#shelf.current.key || name !== this.name) this.#draw();
    this.dispatchEvent(new Event("edit"));
  }

  /**
   * @param {string} saved
   * @param {string} name
   */
  #replace(saved, name) {
    // The editor's lines end in LF.
    const text = saved.replace(/\r\n?/g, "\n");
    const isAnother = this.text.trim() && this.text !== text;
    this.#shelf.replace(text, name);
    this.editor.replace(text);
    show(this.#status, isAnother ? "site-replaced" : "");
    this.#draw();
    this.dispatchEvent(new Event("replace"));
  }

  async #openFile() {
    const [file] = this.#picker.files ?? [];
    if (!file) return;
    const bytes = file.size <= LARGEST_FILE_BYTES && (await file.arrayBuffer().catch(() => false));
    const opened = bytes instanceof ArrayBuffer && read(file.name, new Uint8Array(bytes));
    if (!opened) show(this.#status, "site-not-text");
    else if (!opened.isRunnable) show(this.#status, "site-other-language");
    else this.#replace(opened.text, opened.name);
    // Otherwise choosing the same file again, once it is mended, would do nothing.
    this.#picker.value = "";
  }

  #draw() {
    this.editor.describe(this.runtime, say("site-editor"), say("site-editor-empty"));
    byId("file-name", HTMLElement).textContent = this.name;
    this.#languages.value = this.runtime.name;
    const items = this.#shelf.earlier().map((kept) => this.#item(kept));
    byId("earlier-list", HTMLElement).replaceChildren(...items);
    byId("earlier-count", HTMLElement).textContent = `(${items.length})`;
    byId("earlier", HTMLElement).hidden = !items.length;
    const isAnother = this.#drawn !== this.runtime;
    this.#drawn = this.runtime;
    if (isAnother) this.dispatchEvent(new Event("runtime"));
  }

  /** @param {import("./shelf.js").Kept} kept */
  #item(kept) {
    const button = (/** @type {string} */ id, /** @type {() => void} */ onclick) =>
      Object.assign(make("button", say(id)), { onclick });
    const remove = () => {
      if (confirm(`${kept.name}\n${say("site-remove-question")}`)) this.#shelf.remove(kept);
      this.#draw();
    };
    const style = /** @type {const} */ ({ dateStyle: "short", timeStyle: "short" });
    const time = make("small", new Date(kept.time).toLocaleString(chosen.language, style));
    const row = make(
      "div",
      make("span", make("b", kept.name), " ", time),
      button("site-bring-back", () => this.#replace(kept.text, kept.name)),
      button("site-remove", remove),
    );
    row.className = "row";
    return make("li", row, make("pre", kept.text));
  }
}

/**
 * A file as the editor takes it: a notebook becomes a plain program, with a name to match.
 * @param {string} name
 * @param {Uint8Array} bytes
 */
function read(name, bytes) {
  /** @type {{text: string, language?: string} | null} */
  const program = JSON.parse(readProgram(name, bytes) ?? "null");
  if (!program) return undefined;
  const { text, language } = program;
  const runtime = language
    ? RUNTIMES.find((it) => it.name === language)
    : (runtimeOfText(text) ?? RUNTIMES[0]);
  return { text, name: runtime ? nameFor(plainName(name), runtime) : name, isRunnable: !!runtime };
}

/** @param {string} name */
function plainName(name) {
  return name.replace(NOTEBOOK, RUNTIMES[0].extensions[0]);
}

/**
 * Version 0.1 kept one program for each problem, with its name beside it. That moves to the shelf.
 * @param {string} problem
 */
function openShelf(problem) {
  const shelf = new Shelf(problem, UNNAMED);
  const [textKey, nameKey] = [`program ${problem}`, `name ${problem}`];
  const [text, name] = [browserStore.get(textKey), browserStore.get(nameKey) ?? UNNAMED];
  if (!text) return shelf;
  if (shelf.replace(text, plainName(name))) {
    for (const key of [textKey, nameKey]) browserStore.remove(key);
  }
  const cells = NOTEBOOK.test(name) && read(name, new TextEncoder().encode(text));
  if (cells) shelf.replace(cells.text, cells.name);
  return shelf;
}
