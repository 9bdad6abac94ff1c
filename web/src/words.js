// The page's words, which come from the engine's catalogue.

import { ask } from "./engine.js";
import { languageSwitch } from "./language.js";

/** @type {Record<string, string>} */
const templates = await ask("words", {});

/** The property that each attribute fills. */
const TARGETS = { word: "textContent", label: "ariaLabel", title: "title", placeholder: "placeholder" };

/** @param {string} id @param {Record<string, string | number>} [values] */
export function word(id, values = {}) {
  if (!(id in templates)) throw new Error(`The catalogue has no ${id}.`);
  return templates[id].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** Fills in what `data-word`, `data-label`, `data-title` and `data-placeholder` name, and offers the other languages. @param {ParentNode} root */
export function fillWords(root = document) {
  (root.querySelector("#preferences") ?? root.querySelector("header nav"))?.append(languageSwitch(word("page-language")));
  for (const [attribute, property] of Object.entries(TARGETS)) {
    for (const element of root.querySelectorAll(`[data-${attribute}]`)) {
      Object.assign(element, { [property]: word(element.getAttribute(`data-${attribute}`) ?? "") });
    }
  }
}
