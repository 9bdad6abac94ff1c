// The learner's marks, in a grid that lies over the drill's picture.

import { make } from "../dom.js";
import { listed } from "../grid/cell.js";
import { Grid } from "../grid/grid.js";
import { Selection } from "../grid/selection.js";
import { word } from "../words.js";

/** @typedef {import("../../jobs.js").Square} Cell */
/** @typedef {"removed" | "placed"} Kind */
/** @typedef {import("../../jobs.js").Candidate} Candidate */

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export class Sheet {
  table = make("div", { className: "table" });
  selection = new Selection();
  grid = new Grid(this.table, this.selection, { label: word("page-learn-grid") });
  /** What the next mark will say. @type {Kind} */
  kind;
  #cells;
  #marks;
  #changed;
  /** @type {Candidate | undefined} */
  #blamed;

  /** @param {Cell[]} cells @param {Kind} kind @param {(complaint: string) => void} changed */
  constructor(cells, kind, changed) {
    this.kind = kind;
    this.#cells = cells;
    this.#changed = changed;
    this.#marks = cells.map(() => /** @type {Map<number, Kind>} */ (new Map()));
    this.table.addEventListener("pointerdown", (event) => this.#point(event), { capture: true });
    this.selection.addEventListener("change", () => this.#draw());
    this.#draw();
  }

  /** @param {Kind} kind @returns {Candidate[]} */
  marked(kind) {
    return this.#marks.flatMap((marks, index) => DIGITS.filter((digit) => marks.get(digit) === kind).map((digit) => ({ ...coordinates(index), digit })));
  }

  /** Marks a digit in the chosen cell, or takes the mark back. @param {number} digit */
  toggle(digit) {
    const [index] = this.selection.cells;
    const [cell, marks] = [this.#cells[index], this.#marks[index]];
    if (!cell || cell.digit) return this.#changed(word("page-learn-how"));
    if (cell.candidates.length > 0 && !cell.candidates.includes(digit)) {
      return this.#changed(word("page-learn-no-candidate", { cell: cell.name, digit }));
    }
    const wasMarked = marks.get(digit) === this.kind;
    // A step places one digit at most.
    if (this.kind === "placed") this.#marks.forEach((other) => other.forEach((kind, old) => kind === "placed" && other.delete(old)));
    if (wasMarked) marks.delete(digit);
    else marks.set(digit, this.kind);
    this.#edited();
  }

  erase() {
    this.#marks[this.selection.cells[0]]?.clear();
    this.#edited();
  }

  /** Points out the mark that a verdict speaks of. @param {Candidate | undefined} mark */
  blame(mark) {
    this.#blamed = mark;
    this.#draw();
  }

  #edited() {
    this.blame(undefined);
    this.#changed("");
  }

  /** In the chosen cell a mouse can hit a candidate. A finger only chooses. @param {PointerEvent} event */
  #point({ target, pointerType, button }) {
    const isHit = pointerType === "mouse" && button === 0 && target instanceof Element && target.matches("[aria-selected=true] .by-cell");
    // After the grid has had the event, since a new mark replaces its target.
    if (isHit) this.table.addEventListener("pointerdown", () => this.toggle(Number(target.textContent)), { once: true });
  }

  #draw() {
    const lit = Number(this.selection.digit);
    this.grid.draw(this.#cells.map(({ digit, candidates }, index) => {
      const [{ row, col }, own] = [coordinates(index), this.#marks[index]];
      const marks = DIGITS.filter((mark) => candidates.includes(mark) || own.has(mark)).map((mark) => ({
        digit: String(mark),
        byCell: candidates.includes(mark),
        looks: { lit: mark === lit, removed: own.get(mark) === "removed", placed: own.get(mark) === "placed" },
      }));
      return {
        digit: String(digit ?? ""),
        marks,
        looks: { lit: digit === lit, blamed: this.#blamed?.row === row && this.#blamed.col === col },
        says: [
          listed("page-learn-cell-removed", marks.filter(({ looks }) => looks.removed)),
          listed("page-learn-cell-placed", marks.filter(({ looks }) => looks.placed)),
        ],
      };
    }));
  }
}

/** @param {number} index */
const coordinates = (index) => ({ row: Math.floor(index / 9) + 1, col: (index % 9) + 1 });
