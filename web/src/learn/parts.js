// What the course's screens share.

import { make } from "../dom.js";
import { Walkthrough } from "../walkthrough.js";
import { word } from "../words.js";
import { GOAL, isKnown, isSaved, sayKnown, score } from "./progress.js";

/** @typedef {import("../../jobs.js").Listed} Entry */
/** @typedef {import("../../jobs.js").Chapter} Chapter */

/** A screen's heading, which takes the focus when the screen opens. @param {string} text */
export const heading = (text) => make("h1", { tabIndex: -1 }, text);

/** @param {string} href @param {string} text */
export const linkButton = (href, text, kind = "") => make("a", { className: `button ${kind}`, href }, text);

/** @param {string} text @param {() => unknown} onclick */
export const button = (text, onclick, className = "") => make("button", { type: "button", onclick, className }, text);

/** @param {Node[]} children */
export const row = (...children) => make("div", { className: "row" }, ...children);

/** A dot for each drill that a technique takes. @param {string} id */
export function dots(id) {
  const right = score(id);
  const ariaLabel = isKnown(id) ? word("page-learn-learned") : word("page-learn-score", { right, goal: GOAL });
  const each = Array.from({ length: GOAL }, (_, index) => make("i", { className: index < right ? "won" : "" }));
  return make("span", { className: "dots", role: "img", ariaLabel, title: ariaLabel }, ...each);
}

/** A box to tick for those who need no drills. @param {string} text @param {string[]} ids @param {() => void} changed */
export function knownBox(text, ids, changed) {
  const box = make("input", { type: "checkbox", checked: ids.every(isKnown) });
  const warning = make("span", { className: "error", role: "status" });
  box.onchange = () => {
    sayKnown(ids, box.checked);
    warning.textContent = savingWarning();
    changed();
  };
  return make("div", { className: "known" }, make("label", {}, box, text), warning);
}

export const savingWarning = () => (isSaved() ? "" : word("page-learn-unsaved"));

/**
 * Shows a step's words in the holder, and its picture on the stage.
 * @param {string} markup from the engine @param {HTMLElement} holder @param {HTMLElement} stage
 */
export function showStep(markup, holder, stage) {
  holder.innerHTML = markup;
  const walkthrough = new Walkthrough(/** @type {HTMLElement} */ (holder.firstElementChild), stage);
  holder.onkeydown = (event) => walkthrough.press(event);
  holder.querySelector("details")?.remove();
}
