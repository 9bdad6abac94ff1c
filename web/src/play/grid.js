// The grid that the player writes in, and selecting in it by mouse or touch.

import { byId, fitTo, make } from "../dom.js";
import { drawCell } from "./cell.js";
import { game } from "./game.js";
import { selection } from "./selection.js";
import { CELLS, DIGITS, SIDE } from "./size.js";
import { board, view } from "./view.js";

/** @type {HTMLElement} */
const grid = byId("grid");
/** @type {HTMLElement[]} */
let cells = [];
let paper = "";

export function offerGrid() {
  layOut();
  grid.addEventListener("pointerdown", press);
  grid.addEventListener("pointermove", drag);
  // A screen reader moves the focus, and has no pointer.
  grid.addEventListener("click", (event) => {
    const cell = cellOf(event.target);
    if (event.detail === 0 && cell >= 0) selection.select(cell);
  });
  for (const source of [game, view, selection]) source.addEventListener("change", draw);
  game.addEventListener("open", () => {
    selection.select(firstCursor());
    selection.highlight("");
    focusGrid();
  });
  selection.addEventListener("change", () => {
    if (game.isSetting && game.canUndo && game.saved.cursor !== selection.cursor) game.note({ cursor: selection.cursor });
  });
}

/** Typing goes on where it was left, which blanks do not show. */
function firstCursor() {
  const [{ cursor = -1 }, { givens, digits }] = [game.saved, game.sheet];
  if (!game.isSetting || !game.canUndo) return Math.max(digits.indexOf(""), 0);
  return CELLS.includes(cursor) ? cursor : Math.min(givens.map(Boolean).lastIndexOf(true) + 1, CELLS.length - 1);
}

export function focusGrid() {
  cells[selection.cursor]?.focus({ preventScroll: true });
}

/** Follows the board, which another game or a stroke may have changed. */
function layOut() {
  if (paper !== board.svg) {
    byId("paper").innerHTML = paper = board.svg;
    fitTo(grid, board.frame);
  }
  if (cells.length === CELLS.length) return;
  cells = CELLS.map(() => make("div", { role: "gridcell" }));
  cells.forEach((element, cell) => element.style.setProperty("--wave", String(Math.floor(cell / SIDE) + (cell % SIDE))));
  grid.replaceChildren(...DIGITS.map((_, row) => make("div", { role: "row" }, ...cells.slice(SIDE * row, SIDE * (row + 1)))));
}

function draw() {
  layOut();
  cells.forEach(drawCell);
  if (grid.contains(document.activeElement)) focusGrid();
}

/** @param {PointerEvent} event */
function press(event) {
  const cell = cellOf(event.target);
  if (cell < 0 || event.button !== 0) return;
  // A stroke may end outside the grid.
  cells[cell].setPointerCapture(event.pointerId);
  if (event.shiftKey || event.ctrlKey || event.metaKey) selection.toggle(cell);
  else selection.select(cell);
}

/** @param {PointerEvent} event */
function drag({ buttons, clientX, clientY, shiftKey, ctrlKey, metaKey }) {
  if (buttons !== 1 || shiftKey || ctrlKey || metaKey) return;
  const cell = cellOf(document.elementFromPoint(clientX, clientY));
  if (cell < 0 || selection.cells.includes(cell)) return;
  // Only a cell's middle counts, so that a diagonal stroke or a shaky tap takes no neighbors.
  const { x, y, width } = cells[cell].getBoundingClientRect();
  if (Math.hypot(clientX - x - width / 2, clientY - y - width / 2) < 0.45 * width) selection.add(cell);
}

/** @param {EventTarget | null} target */
const cellOf = (target) => cells.findIndex((element) => target instanceof Node && element.contains(target));
