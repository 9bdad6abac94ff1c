// All that is written on the grid, as layers with a string for each cell.

import { SIDE, cellsOf } from "./size.js";

/**
 * `digits` includes the givens. `colors` has a letter for a cell, and `mark_colors` pairs such as "1a5b".
 * While a puzzle is typed in, `regions` has a number for each cell, and `cages` a label and a sum, such as "4:17".
 * The names are those of saved games.
 */
export const LAYERS = /** @type {const} */ (["givens", "digits", "candidates", "box_marks", "colors", "mark_colors", "regions", "cages"]);

/**
 * @typedef {import("./size.js").Rules} Rules
 * @typedef {typeof LAYERS[number]} Layer
 * @typedef {Record<Layer, string[]>} Sheet
 * @typedef {[layer: Layer, cell: number, value: string]} Edit
 * @typedef {{puzzle: string, cells?: string, candidates?: string[], box_marks?: string[], rules?: Rules}} Position as in the API
 */

const BLANK = ".";

/** An empty sheet after these edits. @param {Edit[]} edits @returns {Sheet} */
export function edited(edits, side = SIDE) {
  const copy = Object.fromEntries(LAYERS.map((layer) => [layer, cellsOf(side).map(() => "")]));
  for (const [layer, cell, value] of edits) copy[layer][cell] = value;
  return /** @type {Sheet} */ (copy);
}

/** @param {readonly Layer[]} layers @param {number[]} cells @param {(layer: Layer, cell: number) => string} value */
export function editsIn(layers, cells, value) {
  return layers.flatMap((layer) => cells.map((cell) => /** @type {Edit} */ ([layer, cell, value(layer, cell)])));
}

/** The edits that change something. @param {Edit[]} edits @param {Sheet} sheet */
export function changesTo(edits, sheet = edited([], 9)) {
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
function withDrawn({ regions, cages }, rules) {
  const side = Math.sqrt(cages.length);
  const name = (/** @type {number} */ cell) => `r${Math.floor(cell / side) + 1}c${(cell % side) + 1}`;
  const clues = [...new Set(cages.filter(Boolean))].map((cage) => ({
    kind: "cage",
    cells: cages.flatMap((own, cell) => (own === cage ? name(cell) : [])),
    sum: Number(cage.split(":")[1]) || undefined,
  }));
  if (clues.length === 0 && !regions.some(Boolean)) return rules;
  return { size: side, regions: regions.join("") || rules?.regions, clues: [...(rules?.clues ?? []), ...clues] };
}

/** The rules without their cages, and the edits that draw those again. @param {Rules | undefined} rules @param {string[]} names of the cells */
export function undrawn(rules, names) {
  /** @type {Map<number, string>} */
  const drawn = new Map();
  const clues = rules?.clues?.filter(({ kind, cells = [], sum }) => {
    const own = cells.map((name) => names.indexOf(name));
    if (kind !== "cage" || own.some((cell) => drawn.has(cell))) return true;
    own.forEach((cell) => drawn.set(cell, `${Math.min(...own)}:${sum ?? ""}`));
    return false;
  });
  return { rules: rules && { ...rules, clues }, edits: editsIn(["cages"], [...drawn.keys()], (_, cell) => drawn.get(cell) ?? "") };
}
