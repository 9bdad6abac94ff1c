// What was read from a picture, beside the straightened picture, for the player to correct.

import { byId, make } from "../dom.js";
import { ask } from "../engine.js";
import { Grid } from "../grid/grid.js";
import { cellName } from "../grid/names.js";
import { Selection } from "../grid/selection.js";
import { penOf } from "../picture/decode.js";
import { straighten } from "../picture/straighten.js";
import { word } from "../words.js";
import { edited, editsOf, positionOf } from "./sheet.js";
import { cellsOf, sideOf } from "./size.js";
import { attempt, on } from "./status.js";

/** @typedef {import("../../jobs.js").R.Converted} Reading */

const selection = new Selection();
const grid = new Grid(byId("read"), selection, { label: word("page-picture-grid") });
const keys = [..."123456789"].map((digit) => make("button", { onclick: () => write(digit) }, digit));

let sheet = edited([]);
/** @type {import("./size.js").Rules | undefined} */
let rules;
/** The cells that the reader was unsure of, and the player has not yet settled. @type {Set<number>} */
let doubts = new Set();
/** @type {number[]} */
let clashes = [];

export function offerReview() {
  byId("review-pad").append(...keys);
  selection.addEventListener("change", draw);
  on("as-given", () => write(sheet.digits[selection.cursor], true));
  on("as-entry", () => write(sheet.digits[selection.cursor], false));
  on("review-erase", erase);
  byId("review").addEventListener("keydown", press);
  byId("straight").addEventListener("click", (/** @type {MouseEvent} */ { offsetX, offsetY }) => {
    const { side } = selection;
    const [row, column] = [offsetY, offsetX].map((offset) => Math.min(Math.floor((side * offset) / byId("straight").clientWidth), side - 1));
    selection.select(side * row + column);
  });
}

/** The reading with the player's corrections. */
export const reviewed = () => positionOf({ ...sheet, clues: rules?.clues ?? [] }, rules);

/** @param {Reading} reading @param {HTMLCanvasElement} picture @param {AbortSignal} signal */
export async function review(reading, picture, signal) {
  const [side, board] = [sideOf(reading), await ask("board", { rules: reading.rules }, signal)];
  sheet = edited(editsOf(reading), side);
  doubts = new Set(cellsOf(side).filter((cell) => reading.doubts?.includes(cellName(cell, side))));
  [rules, clashes, selection.side] = [reading.rules, [], side];
  straighten(picture, reading.corners ?? [], byId("straight"));
  grid.lay(board);
  keys.forEach((key, index) => (key.hidden = index >= side));
  byId("review-notes").textContent = reading.notes?.join(" ") ?? "";
  tell();
  selection.select([...doubts][0] ?? 0);
  await findClashes();
}

/** A complaint takes the place of the advice, so that the grid stays where it is. */
export function tell(complaint = "") {
  const advice = word(doubts.size > 0 ? "page-picture-doubts" : "page-picture-compare", { count: doubts.size });
  Object.assign(byId("review-about"), { textContent: complaint || advice, className: complaint && "error" });
}

export const focusReview = () => grid.focus();
export const clearReview = () => grid.draw([]);

/** @param {KeyboardEvent} event */
function press(event) {
  const [key, { cursor }] = [event.key.normalize("NFKC"), selection];
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (keys.some((own) => !own.hidden && own.textContent === key)) write(key);
  else if (["Backspace", "Delete", "0", "."].includes(key)) erase();
  else if (key === " " && grid.has(event.target)) write(sheet.digits[cursor], !sheet.givens[cursor]);
  else return;
  event.preventDefault();
}

/** A digit takes the kind of the one that it replaces, and in an empty cell it is a given. @param {string} digit */
function write(digit, isGiven = sheet.givens[selection.cursor] === sheet.digits[selection.cursor]) {
  sheet.digits[selection.cursor] = digit;
  sheet.givens[selection.cursor] = isGiven ? digit : "";
  doubts.delete(selection.cursor);
  tell();
  draw();
  attempt(findClashes);
}

function erase() {
  sheet.candidates[selection.cursor] = sheet.box_marks[selection.cursor] = "";
  write("");
}

async function findClashes() {
  const position = reviewed();
  const view = await ask("view", position);
  if (JSON.stringify(position) !== JSON.stringify(reviewed()) || !byId("picture").open) return;
  clashes = view.clashes;
  draw();
}

function draw() {
  const [{ givens, digits, candidates, box_marks }, { cursor, side }] = [sheet, selection];
  grid.draw(digits.map((digit, cell) => ({
    digit,
    isGiven: Boolean(givens[cell]),
    marks: [...new Set(candidates[cell] + box_marks[cell])].sort().map((mark) => ({ digit: mark, byCell: candidates[cell].includes(mark), byBox: box_marks[cell].includes(mark) })),
    looks: { doubt: doubts.has(cell), clash: clashes.includes(cell) },
    tag: doubts.has(cell) ? "?" : "",
    says: [doubts.has(cell) && word("page-picture-cell-doubt"), clashes.includes(cell) && word("page-cell-clash")],
  })));
  Object.assign(byId("as-given"), { disabled: !digits[cursor], ariaPressed: String(Boolean(givens[cursor])) });
  Object.assign(byId("as-entry"), { disabled: !digits[cursor], ariaPressed: String(digits[cursor] !== givens[cursor]) });
  showInPicture(Math.floor(cursor / side), cursor % side, side);
}

/** Outlines a cell there, and enlarges it, since on a phone the picture is small. @param {number} row @param {number} column @param {number} side */
function showInPicture(row, column, side) {
  for (const [name, value] of Object.entries({ row, column, side })) byId("spot").style.setProperty(`--${name}`, String(value));
  const [lens, size] = [byId("lens"), byId("straight").width / side];
  penOf(lens).clearRect(0, 0, lens.width, lens.height);
  penOf(lens).drawImage(byId("straight"), column * size, row * size, size, size, 0, 0, lens.width, lens.height);
}
