// What a digit or Erase does to the selected cells.

import { word } from "../words.js";
import { colorOf, withColor } from "./colors.js";
import { game } from "./game.js";
import { selection } from "./selection.js";
import { editsIn } from "./sheet.js";
import { CELLS } from "./size.js";
import { say } from "./status.js";
import { board, symbolOf, view } from "./view.js";

/** @typedef {import("./sheet.js").Layer} Layer */

/** @param {Layer[]} layers @param {number[]} cells @param {(old: string) => string} value */
function write(layers, cells, value) {
  game.play(editsIn(layers, cells, (layer, cell) => value(game.sheet[layer][cell])));
}

/** It moves on, as typing does. @param {string} digit "" for a blank */
export function writeGiven(digit) {
  write(["givens", "digits"], [selection.cursor], () => digit);
  selection.select(Math.min(selection.cursor + 1, CELLS.length - 1));
}

/** As Backspace does in text: on an empty cell it takes back the one before. */
export function takeBackGiven() {
  if (!game.sheet.digits[selection.cursor]) selection.select(Math.max(selection.cursor - 1, 0));
  write(["givens", "digits"], selection.cells, () => "");
}

/** Undo and Redo. While givens are typed, the cursor goes along, as it does in text. @param {1 | -1} way */
export function travel(way) {
  const { moves, now } = game.saved;
  const typed = moves[way < 0 ? now - 1 : now]?.edits.find(([layer]) => layer === "givens");
  game.travel(way);
  if (!game.isSetting || !typed) return;
  const [, cell, digit] = typed;
  // Undoing an erasure, like redoing a digit, leaves a digit in the cell, and typing goes on after it.
  selection.select(Math.min(cell + Number(way > 0 === Boolean(digit)), CELLS.length - 1));
}

/** Pressing it again clears it. The cells keep their marks under the digit, for when that is erased. @param {string} digit */
export function writeDigit(digit) {
  const cells = selection.cells.filter((cell) => !game.sheet.givens[cell]);
  if (cells.length === 0) say(word("page-is-given", { cell: board.names[selection.cursor] }));
  const isThere = cells.every((cell) => game.sheet.digits[cell] === digit);
  write(["digits"], cells, () => (isThere ? "" : digit));
}

/** Adds the mark, or takes it away if every cell has it. @param {"candidates" | "box_marks"} layer @param {string} digit */
export function toggleMark(layer, digit) {
  const cells = placesFor(digit);
  const added = cells.every((cell) => game.sheet[layer][cell].includes(digit)) ? "" : digit;
  write([layer], cells, (marks) => [...marks.replace(digit, ""), ...added].sort().join(""));
}

/** @param {string} digit @param {string} color */
export function colorMark(digit, color) {
  const cells = placesFor(digit);
  const isOff = cells.every((cell) => colorOf(game.sheet.mark_colors[cell], digit) === color);
  write(["mark_colors"], cells, (pairs) => withColor(pairs, digit, isOff ? "" : color));
}

/** @param {string} color */
export function colorCells(color) {
  const isOff = selection.cells.every((cell) => game.sheet.colors[cell] === color);
  write(["colors"], selection.cells, () => (isOff ? "" : color));
}

export function clearColors() {
  write(["colors", "mark_colors"], CELLS, () => "");
}

/** Takes away the first that there is of: the preferred layers, digits, marks, colors. @param {Layer[]} preferred */
export function erase(preferred) {
  if (game.isSetting) return write(["givens", "digits"], selection.cells, () => "");
  const { givens, digits } = game.sheet;
  /** @param {Layer} layer @param {number} cell */
  const isErasable = (layer, cell) => layer === "colors" || (layer === "digits" ? !givens[cell] : !digits[cell]);
  /** @type {Layer[][]} */
  const order = [preferred, ["digits"], ["candidates", "box_marks"], ["colors", "mark_colors"]];
  const choices = order.map((layers) =>
    editsIn(layers, selection.cells, () => "").filter(([layer, cell]) => game.sheet[layer][cell] && isErasable(layer, cell)),
  );
  game.play(choices.find((edits) => edits.length > 0) ?? []);
}

/** The selected cells in which a mark of this digit would be seen. @param {string} digit */
function placesFor(digit) {
  const open = selection.cells.filter((cell) => !game.sheet.digits[cell]);
  const places = open.filter((cell) => !view.hides(cell, digit));
  if (open.length > 0 && places.length === 0) say(word("page-already-sees", { cell: board.names[open[0]], digit: symbolOf(digit) }));
  return places;
}
