// All that is written on the grid, as layers with a string for each cell.

import { CELLS } from "./size.js";

/**
 * `digits` includes the givens. `colors` has a letter for a cell, and `mark_colors` pairs such as "1a5b".
 * The names are those of saved games.
 */
export const LAYERS = /** @type {const} */ (["givens", "digits", "candidates", "box_marks", "colors", "mark_colors"]);

/**
 * @typedef {typeof LAYERS[number]} Layer
 * @typedef {Record<Layer, string[]>} Sheet
 * @typedef {[layer: Layer, cell: number, value: string]} Edit
 * @typedef {{puzzle: string, cells?: string, candidates?: string[], box_marks?: string[]}} Position as in the API
 */

const BLANK = ".";

/** @param {Edit[]} edits @param {Sheet} [sheet] by default an empty one @returns {Sheet} */
export function edited(edits, sheet) {
  const copy = Object.fromEntries(LAYERS.map((layer) => [layer, CELLS.map((cell) => sheet?.[layer][cell] ?? "")]));
  for (const [layer, cell, value] of edits) copy[layer][cell] = value;
  return /** @type {Sheet} */ (copy);
}

/** @param {readonly Layer[]} layers @param {number[]} cells @param {(layer: Layer, cell: number) => string} value */
export function editsIn(layers, cells, value) {
  return layers.flatMap((layer) => cells.map((cell) => /** @type {Edit} */ ([layer, cell, value(layer, cell)])));
}

/** The edits that change something. @param {Edit[]} edits @param {Sheet} sheet */
export function changesTo(edits, sheet = edited([])) {
  return edits.filter(([layer, cell, value]) => sheet[layer][cell] !== value);
}

/** The edits that write a position over any sheet, and leave its colors. @param {Position} position @returns {Edit[]} */
export function editsOf({ puzzle, cells = puzzle, candidates, box_marks }) {
  return CELLS.flatMap((cell) => /** @type {Edit[]} */ ([
    ["givens", cell, puzzle[cell].replace(BLANK, "")],
    ["digits", cell, cells[cell].replace(BLANK, "")],
    ["candidates", cell, candidates?.[cell] ?? ""],
    ["box_marks", cell, box_marks?.[cell] ?? ""],
  ]));
}

/** Even empty box marks are named, which tells the engine that the other marks are the cells' own. @param {Sheet} sheet */
export function positionOf({ givens, digits, candidates, box_marks }) {
  const line = (/** @type {string[]} */ layer) => layer.map((digit) => digit || BLANK).join("");
  return { puzzle: line(givens), cells: line(digits), candidates, box_marks };
}
