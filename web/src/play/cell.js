// What a cell of the player's grid shows.

import { word } from "../words.js";
import { isPicked } from "./clues.js";
import { COLORS, colorOf } from "./colors.js";
import { regionOf, tool } from "./drawing.js";
import { game } from "./game.js";
import { selection } from "./selection.js";
import { DIGITS } from "./size.js";
import { truth } from "./truth.js";
import { board, symbolOf, view } from "./view.js";

/** @param {number} cell @returns {import("../grid/cell.js").Content} */
export function contentOf(cell) {
  const { givens, digits, box_marks, colors, mark_colors, regions } = game.sheet;
  // In a draft, a cell that can hold any digit has no marks, so that those that are narrowed stand out.
  const candidates = truth.candidates[cell]?.replace(DIGITS.join(""), "") ?? game.sheet.candidates[cell];
  const isFogged = view.fog.includes(cell);
  const shown = (/** @type {number} */ own) => (givens[own] && view.fog.includes(own) ? "" : digits[own]);
  const isAlone = selection.cells.length === 1;
  const [digit, lit, clash] = [shown(cell), selection.digit || (isAlone ? shown(selection.cursor) : ""), view.clashes.includes(cell)];
  const marks = DIGITS.filter((own) => !digit && !view.hides(cell, own))
    .map((own) => ({ digit: own, byCell: candidates.includes(own), byBox: box_marks[cell].includes(own), color: colorOf(mark_colors[cell], own) }))
    .filter(({ byCell, byBox, color }) => byCell || byBox || color);
  return {
    digit: symbolOf(digit),
    isGiven: Boolean(givens[cell] && digit),
    marks: marks.map((mark) => ({ ...mark, digit: symbolOf(mark.digit), place: DIGITS.indexOf(mark.digit), looks: { lit: mark.digit === lit, [`color-${mark.color}`]: mark.color } })),
    looks: { clash, fog: isFogged, picked: isPicked(board.names[cell]), forced: !digit && truth.candidates[cell]?.length === 1, peer: isAlone && board.peers[selection.cursor]?.includes(cell), lit: digit && digit === lit, [`color-${colors[cell]}`]: colors[cell] },
    tag: tool === "regions" ? String(DIGITS.indexOf(regionOf(cell)) + 1) : "",
    says: [
      clash && word("page-cell-clash"),
      colors[cell] && word("page-cell-color", { color: COLORS[colors[cell]] }),
      ...marks.map(({ digit, color }) => color && word("page-cell-mark-color", { digit: symbolOf(digit), color: COLORS[color] })),
      (game.saved.rules?.regions || regions[cell] || tool === "regions") && word("page-cell-region", { number: DIGITS.indexOf(regionOf(cell)) + 1 }),
      isFogged ? word("page-cell-fog") : view.fog.length === 0 && board.clues[cell],
    ],
  };
}
