// One cell of the player's grid, for the eye and for a screen reader.

import { make } from "../dom.js";
import { word } from "../words.js";
import { COLORS, colorOf } from "./colors.js";
import { regionOf, tool } from "./drawing.js";
import { game } from "./game.js";
import { selection } from "./selection.js";
import { DIGITS } from "./size.js";
import { board, view } from "./view.js";

/** @param {HTMLElement} element @param {number} cell */
export function drawCell(element, cell) {
  const { givens, digits, colors } = game.sheet;
  const isAlone = selection.cells.length === 1;
  const [digit, lit, marks] = [digits[cell], selection.digit || (isAlone ? digits[selection.cursor] : ""), marksOf(cell)];
  const region = tool === "regions" ? regionOf(cell) : "";
  const content = JSON.stringify([digit, lit, marks]);
  // What is left alone can still finish a touch that began on it.
  if (element.dataset.content !== content) {
    element.dataset.content = content;
    element.replaceChildren(...(digit ? [make("span", {}, digit)] : marks.map((mark) => drawMark(mark, lit))));
  }
  element.className = classes({
    given: givens[cell],
    clash: view.clashes.includes(cell),
    peer: isAlone && board.peers[selection.cursor]?.includes(cell),
    lit: digit && digit === lit,
    [`color-${colors[cell]}`]: colors[cell],
  });
  element.dataset.region = region;
  element.style.setProperty("--region", region);
  element.ariaLabel = describe(cell, marks);
  element.ariaSelected = String(selection.cells.includes(cell));
  element.tabIndex = cell === selection.cursor ? 0 : -1;
}

/** @typedef {{digit: string, byCell: boolean, byBox: boolean, color: string}} Mark */

/** @param {number} cell @returns {Mark[]} */
function marksOf(cell) {
  const { digits, candidates, box_marks, mark_colors } = game.sheet;
  return DIGITS.filter((digit) => !digits[cell] && !view.hides(cell, digit))
    .map((digit) => ({
      digit,
      byCell: candidates[cell].includes(digit),
      byBox: box_marks[cell].includes(digit),
      color: colorOf(mark_colors[cell], digit),
    }))
    .filter(({ byCell, byBox, color }) => byCell || byBox || color);
}

/** @param {Mark} mark @param {string} lit */
function drawMark({ digit, byCell, byBox, color }, lit) {
  const kinds = { "by-cell": byCell, "by-box": byBox, lit: digit === lit, [`color-${color}`]: color };
  return make("small", { className: `mark-${digit} ${classes(kinds)}` }, digit);
}

/** @param {number} cell @param {Mark[]} marks */
function describe(cell, marks) {
  const { givens, digits, colors } = game.sheet;
  const listed = (/** @type {string} */ id, /** @type {Mark[]} */ some) =>
    some.length > 0 && word(id, { digits: some.map(({ digit }) => digit).join(" ") });
  const content = givens[cell] ? "page-cell-given" : digits[cell] ? "page-cell-digit" : "page-cell-empty";
  const sentences = [
    word(content, { cell: board.names[cell], digit: digits[cell] }),
    (game.saved.rules?.regions || game.sheet.regions[cell] || tool === "regions") && word("page-cell-region", { number: regionOf(cell) }),
    board.clues[cell],
    view.clashes.includes(cell) && word("page-cell-clash"),
    listed("page-cell-marks", marks.filter(({ byCell }) => byCell)),
    listed("page-cell-box-marks", marks.filter(({ byBox }) => byBox)),
    colors[cell] && word("page-cell-color", { color: COLORS[colors[cell]] }),
    ...marks.map(({ digit, color }) => color && word("page-cell-mark-color", { digit, color: COLORS[color] })),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {Record<string, unknown>} wanted */
const classes = (wanted) => Object.keys(wanted).filter((name) => wanted[name]).join(" ");
