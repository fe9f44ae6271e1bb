// What all parts of the page share: its elements, its words and the current problem.

import { words } from "../generated/statewalk_web.js";

/** The visitor's choices. A change is announced by an event of that name on `document`. */
export const chosen = { language: "en", problem: "dslr", contest: "" };

/** @type {Record<string, Pieces | undefined>} */
let texts = {};

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} Type
 * @returns {T}
 */
export function byId(id, Type) {
  const found = document.getElementById(id);
  if (!(found instanceof Type)) throw new Error(`#${id} is missing`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {(Node | string)[]} children
 */
export function make(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onClick(id, action) {
  byId(id, HTMLElement).addEventListener("click", action);
}

/** @param {Pieces | null | undefined} pieces */
export function prose(pieces) {
  return (pieces ?? []).map((piece, index) => (index % 2 ? make("code", piece) : piece));
}

/** @param {string} id */
export function say(id) {
  return texts[id]?.join("") ?? "";
}

/**
 * Gives `element` the text with this id, in whichever language is chosen from now on.
 * @param {Element} element
 * @param {string} id It may be empty.
 */
export function show(element, id) {
  element.setAttribute("data-say", id);
  element.replaceChildren(...prose(texts[id]));
}

/** @param {string} language */
export function speak(language) {
  chosen.language = document.documentElement.lang = language;
  texts = JSON.parse(words(language));
  for (const element of document.querySelectorAll("[data-say]")) {
    show(element, element.getAttribute("data-say") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", say(element.getAttribute("data-label") ?? ""));
  }
  document.title = `statewalk: ${say("site-tagline")}`;
  document.dispatchEvent(new Event("language"));
}
