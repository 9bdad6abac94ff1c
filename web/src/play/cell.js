// What a cell of the player's grid shows.

import { word } from "../words.js";
import { COLORS, colorOf } from "./colors.js";
import { regionOf, tool } from "./drawing.js";
import { game } from "./game.js";
import { selection } from "./selection.js";
import { DIGITS } from "./size.js";
import { board, view } from "./view.js";

/** @param {number} cell @returns {import("../grid/cell.js").Content} */
export function contentOf(cell) {
  const { givens, digits, candidates, box_marks, colors, mark_colors, regions } = game.sheet;
  const isAlone = selection.cells.length === 1;
  const [digit, lit, clash] = [digits[cell], selection.digit || (isAlone ? digits[selection.cursor] : ""), view.clashes.includes(cell)];
  const marks = DIGITS.filter((own) => !digit && !view.hides(cell, own))
    .map((own) => ({ digit: own, byCell: candidates[cell].includes(own), byBox: box_marks[cell].includes(own), color: colorOf(mark_colors[cell], own) }))
    .filter(({ byCell, byBox, color }) => byCell || byBox || color);
  return {
    digit,
    isGiven: Boolean(givens[cell]),
    marks: marks.map((mark) => ({ ...mark, looks: { lit: mark.digit === lit, [`color-${mark.color}`]: mark.color } })),
    looks: { clash, peer: isAlone && board.peers[selection.cursor]?.includes(cell), lit: digit && digit === lit, [`color-${colors[cell]}`]: colors[cell] },
    tag: tool === "regions" ? regionOf(cell) : "",
    says: [
      clash && word("page-cell-clash"),
      colors[cell] && word("page-cell-color", { color: COLORS[colors[cell]] }),
      ...marks.map(({ digit, color }) => color && word("page-cell-mark-color", { digit, color: COLORS[color] })),
      (game.saved.rules?.regions || regions[cell] || tool === "regions") && word("page-cell-region", { number: regionOf(cell) }),
      board.clues[cell],
    ],
  };
}
