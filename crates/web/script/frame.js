// One of the explainer's own pages, in a frame that is as tall as its content.

import { say } from "./page.js";
import { autoplay, keepSettings } from "./player.js";

/** The site has its own title and margins. */
const FITTING = `
  :root { font-size: 15px; overflow: hidden }
  body { max-width: none; padding: 4px; background: none }
  h1, .chooser { display: none }
  @media (max-width: 340px) { :root { font-size: 14px } }`;

export class Frame {
  #holder;
  #page = "";
  /** @type {HTMLIFrameElement | undefined} */
  #loading;

  /** @param {HTMLElement} holder Its `data-title` is the id of the frame's title. */
  constructor(holder) {
    this.#holder = holder;
  }

  /**
   * The earlier page stays until this one is ready, so nothing flickers.
   * @param {string | null | undefined} page
   * @param {{playing?: "once" | "repeat", settings?: import("./player.js").Settings}} [options]
   */
  show(page, { playing, settings } = {}) {
    if ((page ?? "") === this.#page) return;
    this.#page = page ?? "";
    if (this.#loading) discard(this.#loading);
    this.#loading = undefined;
    if (!page) return this.#holder.querySelectorAll("iframe").forEach(discard);

    const frame = document.createElement("iframe");
    frame.title = say(this.#holder.dataset.title ?? "");
    frame.className = "loading";
    // Unlike `srcdoc`, this gives the page an address, which its own links need.
    frame.src = URL.createObjectURL(new Blob([page], { type: "text/html" }));
    frame.onload = async () => {
      const inner = frame.contentDocument;
      if (!inner) return;
      fit(frame, inner);
      for (const old of this.#holder.querySelectorAll("iframe")) if (old !== frame) discard(old);
      frame.className = "";
      this.#loading = undefined;
      tellOfScreen();
      if (settings) await keepSettings(inner, settings);
      if (playing && !matchMedia("(prefers-reduced-motion)").matches) autoplay(inner, playing);
    };
    this.#loading = frame;
    this.#holder.append(frame);
  }
}

/** @param {HTMLIFrameElement} frame */
function discard(frame) {
  frame.remove();
  URL.revokeObjectURL(frame.src);
}

/**
 * @param {HTMLIFrameElement} frame
 * @param {Document} inner
 */
function fit(frame, inner) {
  if (!inner.defaultView) return;
  const sheet = new inner.defaultView.CSSStyleSheet();
  sheet.replaceSync(FITTING);
  inner.adoptedStyleSheets = [sheet];
  const resize = () => {
    frame.style.height = `${Math.ceil(inner.body.getBoundingClientRect().height)}px`;
    tellOfScreen();
  };
  resize();
  // A change of size within the observer's own call would be reported as a loop.
  new inner.defaultView.ResizeObserver(() => requestAnimationFrame(resize)).observe(inner.body);
}

function shownFrames() {
  const all = [...document.querySelectorAll("iframe")];
  return all.filter((frame) => frame.matches(".frame > :not(.loading)"));
}

/** A page in a frame cannot see the screen, which sizes its board and holds its sticky controls. */
function tellOfScreen() {
  for (const frame of shownFrames()) {
    const { top, bottom, height } = frame.getBoundingClientRect();
    const within = (/** @type {number} */ pixels) => Math.max(0, Math.min(pixels, height));
    const lengths = {
      "--screen": document.documentElement.clientHeight,
      "--above": within(-top),
      "--below": within(bottom - innerHeight),
    };
    for (const [name, pixels] of Object.entries(lengths)) {
      frame.contentDocument?.documentElement.style.setProperty(name, `${pixels}px`);
    }
  }
}

/**
 * Offers a key that no control has the focus for to each page, whose player takes it if in sight.
 * @param {KeyboardEvent} event
 */
function offerKey(event) {
  if (!(event.target instanceof Element) || !event.target.matches("body, h2")) return;
  const { key, altKey, ctrlKey, metaKey, shiftKey } = event;
  const options = { key, altKey, ctrlKey, metaKey, shiftKey, bubbles: true, cancelable: true };
  const takes = (/** @type {HTMLIFrameElement} */ frame) =>
    frame.contentDocument?.body.dispatchEvent(new KeyboardEvent("keydown", options)) === false;
  if (shownFrames().some(takes)) event.preventDefault();
}

addEventListener("scroll", tellOfScreen, { passive: true });
addEventListener("resize", tellOfScreen);
addEventListener("keydown", offerKey);
