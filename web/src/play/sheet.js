// All that is written on the grid, as layers with a string for each cell, and the clues.

import { SIDE, cellsOf } from "./size.js";

/**
 * `digits` includes the givens. `colors` has a letter for a cell, and `mark_colors` pairs such as "1a5b".
 * While a puzzle is typed in, `regions` has a number for each cell.
 * The names are those of saved games.
 */
export const LAYERS = /** @type {const} */ (["givens", "digits", "candidates", "box_marks", "colors", "mark_colors", "regions"]);

/**
 * @typedef {import("./size.js").Rules} Rules
 * @typedef {typeof LAYERS[number]} Layer
 * @typedef {Record<Layer, string[]>} Layers
 * @typedef {Layers & {clues: import("./size.js").Clue[]}} Sheet
 * @typedef {[layer: Layer, cell: number, value: string]} Edit
 * @typedef {{puzzle: string, cells?: string, candidates?: string[], box_marks?: string[], rules?: Rules}} Position as in the API
 */

const BLANK = ".";

/** Empty layers after these edits. @param {Edit[]} edits */
export function edited(edits, side = SIDE) {
  const copy = Object.fromEntries(LAYERS.map((layer) => [layer, cellsOf(side).map(() => "")]));
  for (const [layer, cell, value] of edits) copy[layer][cell] = value;
  return /** @type {Layers} */ (copy);
}

/** @param {readonly Layer[]} layers @param {number[]} cells @param {(layer: Layer, cell: number) => string} value */
export function editsIn(layers, cells, value) {
  return layers.flatMap((layer) => cells.map((cell) => /** @type {Edit} */ ([layer, cell, value(layer, cell)])));
}

/** The edits that change something. @param {Edit[]} edits @param {Layers} sheet */
export function changesTo(edits, sheet = edited([], 16)) {
  return edits.filter(([layer, cell, value]) => sheet[layer][cell] !== value);
}

/** The edits that write a position over any sheet, and leave its colors. @param {Position} position @returns {Edit[]} */
export function editsOf({ puzzle, cells = puzzle, candidates, box_marks }) {
  return [...puzzle].flatMap((_, cell) => /** @type {Edit[]} */ ([
    ["givens", cell, puzzle[cell].replace(BLANK, "")],
    ["digits", cell, cells[cell].replace(BLANK, "")],
    ["candidates", cell, candidates?.[cell] ?? ""],
    ["box_marks", cell, box_marks?.[cell] ?? ""],
  ]));
}

/** Even empty box marks are named, which tells the engine that the other marks are the cells' own. @param {Sheet} sheet @param {Rules} [rules] */
export function positionOf(sheet, rules) {
  const line = (/** @type {string[]} */ layer) => layer.map((digit) => digit || BLANK).join("");
  return { puzzle: line(sheet.givens), cells: line(sheet.digits), candidates: sheet.candidates, box_marks: sheet.box_marks, rules: withDrawn(sheet, rules) };
}

/** @param {Sheet} sheet @param {Rules} [rules] @returns {Rules | undefined} */
function withDrawn({ regions, clues }, rules) {
  const drawn = regions.join("") || rules?.regions;
  return rules || drawn || clues.length > 0 ? { size: Math.sqrt(regions.length), regions: drawn, clues, symbols: rules?.symbols } : undefined;
}
