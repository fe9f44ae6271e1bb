// The code editor. It is a download of its own, which the first answer does not wait for.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { ChangeSet, Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  drawSelection,
  EditorView,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** @typedef {{changed: (isWholesale: boolean) => void, submitted: () => void}} Editing */

/** An edit that removes over half of the text replaces it, unless it removes less than this. */
const LEAST_REPLACED = 8;
const MARK = Decoration.line({ class: "marked" });
/** @type {import("@codemirror/state").StateEffectType<number[]>} */
const markLines = StateEffect.define();
const pinLines = StateEffect.define();

/** The text that line numbers refer to, the edits since, and the lines that are marked. */
const pinned = StateField.define({
  create: ({ doc }) => ({
    doc,
    edits: ChangeSet.empty(doc.length),
    marked: /** @type {number[]} */ ([]),
  }),
  update(old, { effects, changes, newDoc: doc }) {
    const marked = effects.find((effect) => effect.is(markLines))?.value ?? old.marked;
    return effects.some((effect) => effect.is(pinLines))
      ? { doc, edits: ChangeSet.empty(doc.length), marked }
      : { doc: old.doc, edits: old.edits.compose(changes), marked };
  },
});

const marks = EditorView.decorations.compute([pinned], (state) => {
  const starts = new Set(state.field(pinned).marked.map((line) => lineNow(state, line).from));
  return Decoration.set(
    [...starts].map((start) => MARK.range(start)),
    true,
  );
});

/**
 * Where a line of the pinned text has gone. It goes with its first visible character.
 * @param {EditorState} state
 * @param {number} number
 */
function lineNow(state, number) {
  const { doc, edits } = state.field(pinned);
  const { from, text } = doc.line(Math.max(1, Math.min(number, doc.lines)));
  return state.doc.lineAt(edits.mapPos(from + Math.max(0, text.search(/\S/)), 1));
}

export class Editor {
  #view;
  #extensions;
  #description = new Compartment();
  /** @type {import("@codemirror/state").Extension} */
  #described = [];

  /**
   * @param {HTMLElement} parent
   * @param {Editing} [editing] Without it, it is read-only.
   */
  constructor(parent, editing) {
    this.#extensions = [
      [lineNumbers(), syntaxHighlighting(classHighlighter), pinned, marks],
      editing ? editingExtensions(editing) : EditorState.readOnly.of(true),
    ];
    this.#view = new EditorView({ parent });
    this.open("");
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /**
   * Starts afresh, with nothing to undo.
   * @param {string} doc
   */
  open(doc) {
    const extensions = [this.#extensions, this.#description.of(this.#described)];
    this.#view.setState(EditorState.create({ doc, extensions }));
  }

  /**
   * An edit that can be undone.
   * @param {string} insert
   */
  replace(insert) {
    const changes = { from: 0, to: this.#view.state.doc.length, insert };
    this.#view.dispatch({ changes, effects: markLines.of([]), userEvent: "open" });
  }

  /**
   * @param {Runtime} runtime
   * @param {string} label
   * @param {string} whenEmpty
   */
  describe({ highlighting }, label, whenEmpty) {
    const attributes = EditorView.contentAttributes.of({ "aria-label": label });
    this.#described = [highlighting, attributes, placeholder(whenEmpty)];
    this.#view.dispatch({ effects: this.#description.reconfigure(this.#described) });
  }

  /** From now on, a line's number is the one that it has at this moment. */
  pinLines() {
    this.#view.dispatch({ effects: pinLines.of(null) });
  }

  /** @param {number} line */
  lineNow(line) {
    return lineNow(this.#view.state, line).number;
  }

  /**
   * Marks `lines`, and scrolls the editor, but not the page, to the first.
   * @param {number[]} lines
   */
  mark(lines) {
    const view = this.#view;
    view.dispatch({ effects: markLines.of(lines) });
    if (!lines.length) return;
    const { top, bottom } = view.lineBlockAt(this.#start(lines[0]));
    const { scrollTop, clientHeight } = view.scrollDOM;
    if (top < scrollTop || bottom > scrollTop + clientHeight - view.defaultLineHeight) {
      view.scrollDOM.scrollTop = top - clientHeight / 2;
    }
  }

  /** @param {number} line */
  goTo(line) {
    this.#view.dispatch({ selection: { anchor: this.#start(line) }, scrollIntoView: true });
    this.#view.focus();
  }

  /** @param {number} line */
  #start(line) {
    return lineNow(this.#view.state, line).from;
  }
}

/** @param {Editing} editing */
function editingExtensions({ changed, submitted }) {
  const submit = () => {
    submitted();
    return true;
  };
  return [
    [history(), drawSelection(), indentOnInput(), bracketMatching(), indentUnit.of("    ")],
    keymap.of([
      { key: "Mod-Enter", run: submit },
      indentWithTab,
      ...defaultKeymap,
      ...historyKeymap,
    ]),
    EditorView.updateListener.of((update) => update.docChanged && changed(isWholesale(update))),
  ];
}

/** @param {import("@codemirror/view").ViewUpdate} update */
function isWholesale({ changes }) {
  let removed = 0;
  changes.iterChangedRanges((from, to) => {
    removed += to - from;
  });
  return removed >= LEAST_REPLACED && removed > changes.length / 2;
}
