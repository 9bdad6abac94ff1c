// One cell of a grid, for the eye and for a screen reader.

import { make } from "../dom.js";
import { word } from "../words.js";

/**
 * @typedef {Record<string, unknown>} Looks class names, each with whether it applies
 * @typedef {{digit: string, place?: number, byCell?: boolean, byBox?: boolean, looks?: Looks}} Mark its `place` among the digits, from 0, if it is not shown as that number
 *
 * @typedef {object} Content
 * @property {string} digit "" for none
 * @property {boolean} [isGiven]
 * @property {Mark[]} marks a digit hides them
 * @property {Looks} [looks]
 * @property {string} [tag] a sign in its corner
 * @property {unknown[]} [says] sentences on what only the looks show. Any that is not text is left out
 */

/** @param {HTMLElement} element @param {string} name @param {Content} content @param {number} across how many marks stand side by side */
export function drawCell(element, name, { digit, isGiven, marks, looks, tag = "", says = [] }, across) {
  const shown = digit ? [] : marks;
  const written = JSON.stringify([digit, shown, across]);
  // What is left alone can still finish a touch that began on it.
  if (element.dataset.written !== written) {
    element.dataset.written = written;
    element.replaceChildren(...(digit ? [make("span", {}, digit)] : shown.flatMap((mark) => [drawMark(mark, across), " "])));
  }
  element.className = classes({ given: isGiven, ...looks });
  element.dataset.tag = tag;
  element.style.setProperty("--tag", tag);
  const sentences = [
    word(isGiven ? "page-cell-given" : digit ? "page-cell-digit" : "page-cell-empty", { cell: name, digit }),
    listed("page-cell-marks", shown.filter(({ byCell }) => byCell)),
    listed("page-cell-box-marks", shown.filter(({ byBox }) => byBox)),
  ];
  element.ariaLabel = [...sentences, ...says].filter((sentence) => sentence && typeof sentence === "string").join(" ");
}

/** A sentence that names some marks, if there are any. @param {string} id @param {Mark[]} marks */
export const listed = (id, marks) => marks.length > 0 && word(id, { digits: marks.map(({ digit }) => digit).join(" ") });

/** @param {Mark} mark @param {number} across */
function drawMark({ digit, place = Number(digit) - 1, byCell, byBox, looks }, across) {
  const mark = make("small", { className: classes({ "by-cell": byCell, "by-box": byBox, ...looks }) }, digit);
  mark.style.setProperty("--area", `${Math.floor(place / across) + 1} / ${(place % across) + 1}`);
  return mark;
}

/** @param {Looks} looks */
const classes = (looks) => Object.keys(looks).filter((name) => looks[name]).join(" ");
