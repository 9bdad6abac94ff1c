// One cell of a grid, for the eye and for a screen reader.

import { make } from "../dom.js";
import { word } from "../words.js";

/**
 * @typedef {Record<string, unknown>} Looks class names, each with whether it applies
 * @typedef {{digit: string, byCell?: boolean, byBox?: boolean, looks?: Looks}} Mark
 *
 * @typedef {object} Content
 * @property {string} digit "" for none
 * @property {boolean} [isGiven]
 * @property {Mark[]} marks a digit hides them
 * @property {Looks} [looks]
 * @property {string} [tag] a sign in its corner
 * @property {unknown[]} [says] sentences on what only the looks show. Any that is not text is left out
 */

/** @param {HTMLElement} element @param {string} name @param {Content} content */
export function drawCell(element, name, { digit, isGiven, marks, looks, tag = "", says = [] }) {
  const shown = digit ? [] : marks;
  const written = JSON.stringify([digit, shown]);
  // What is left alone can still finish a touch that began on it.
  if (element.dataset.written !== written) {
    element.dataset.written = written;
    element.replaceChildren(...(digit ? [make("span", {}, digit)] : shown.flatMap((mark) => [drawMark(mark), " "])));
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

/** @param {Mark} mark */
function drawMark({ digit, byCell, byBox, looks }) {
  return make("small", { className: `mark-${digit} ${classes({ "by-cell": byCell, "by-box": byBox, ...looks })}` }, digit);
}

/** @param {Looks} looks */
const classes = (looks) => Object.keys(looks).filter((name) => looks[name]).join(" ");
