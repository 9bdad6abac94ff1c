// The learner's marks, on a clear sheet that lies over the drill's picture.

import { make } from "../dom.js";
import { word } from "../words.js";

/** @typedef {{name: string, digit: number | null, candidates: number[]}} Cell */
/** @typedef {"removed" | "placed"} Kind */
/** @typedef {{row: number, col: number, digit: number}} Candidate */

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** @type {Record<string, [number, number]>} */
const MOVES = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

export class Sheet {
  element = make("div", { className: "sheet", role: "grid", ariaLabel: word("page-learn-grid") });
  /** What the next mark will say. @type {Kind} */
  kind;
  #cells;
  #marks;
  #squares;
  #changed;
  #selected = -1;
  #highlighted = 0;
  /** @type {Candidate | undefined} */
  #blamed;

  /** @param {Cell[]} cells @param {Kind} kind @param {(complaint: string) => void} changed */
  constructor(cells, kind, changed) {
    this.kind = kind;
    this.#cells = cells;
    this.#changed = changed;
    this.#marks = cells.map(() => /** @type {Map<number, Kind>} */ (new Map()));
    this.#squares = cells.map((_, index) => {
      const square = make("div", { role: "gridcell", onfocus: () => this.#select(index) });
      square.append(...DIGITS.map(() => make("span", {})));
      DIGITS.forEach((digit) => square.children[digit - 1].setAttribute("data-digit", String(digit)));
      square.onpointerdown = (event) => this.#point(index, event);
      return square;
    });
    this.element.append(...DIGITS.map((row) => make("div", { role: "row" }, ...this.#squares.slice(row * 9 - 9, row * 9))));
    this.element.onkeydown = (event) => this.#move(event);
    this.#draw();
  }

  /** @param {Kind} kind @returns {Candidate[]} */
  marked(kind) {
    return this.#cells.flatMap((_, index) => this.#digits(index, kind).map((digit) => ({ ...coordinates(index), digit })));
  }

  /** Marks a digit in the chosen cell, or takes the mark back. @param {number} digit */
  toggle(digit) {
    const [cell, marks] = [this.#cells[this.#selected], this.#marks[this.#selected]];
    if (!cell || cell.digit) return this.#changed(word("page-learn-how"));
    if (cell.candidates.length > 0 && !cell.candidates.includes(digit)) {
      return this.#changed(word("page-learn-no-candidate", { cell: cell.name, digit }));
    }
    const wasMarked = marks.get(digit) === this.kind;
    // A step places one digit at most.
    if (this.kind === "placed") this.#marks.forEach((other, index) => this.#digits(index, "placed").forEach((old) => other.delete(old)));
    if (wasMarked) marks.delete(digit);
    else marks.set(digit, this.kind);
    this.#edited();
  }

  erase() {
    this.#marks[this.#selected]?.clear();
    this.#edited();
  }

  /** @param {number} digit 0 for none */
  highlight(digit) {
    this.#highlighted = digit;
    this.#draw();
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

  /** @param {number} index */
  #select(index) {
    this.#selected = index;
    this.#draw();
  }

  /** In the chosen cell a mouse can hit a candidate. A finger only chooses. @param {number} index @param {PointerEvent} event */
  #point(index, event) {
    const wasChosen = this.#selected === index;
    this.#select(index);
    const { target, pointerType, button } = event;
    if (wasChosen && pointerType === "mouse" && button === 0 && target instanceof Element && target.matches(".candidate")) {
      this.toggle(Number(target.getAttribute("data-digit")));
    }
  }

  /** @param {KeyboardEvent} event */
  #move(event) {
    if (!(event.key in MOVES) || event.altKey) return;
    event.preventDefault();
    const [{ row, col }, [down, right]] = [coordinates(this.#selected), MOVES[event.key]];
    this.#squares[((row + 8 + down) % 9) * 9 + ((col + 8 + right) % 9)].focus();
  }

  /** @param {number} index @param {Kind} kind */
  #digits(index, kind) {
    return DIGITS.filter((digit) => this.#marks[index].get(digit) === kind);
  }

  #draw() {
    this.#squares.forEach((square, index) => {
      const [cell, { row, col }] = [this.#cells[index], coordinates(index)];
      square.tabIndex = index === Math.max(this.#selected, 0) ? 0 : -1;
      square.ariaSelected = String(index === this.#selected);
      square.ariaLabel = this.#describe(index);
      square.classList.toggle("lit", cell.digit === this.#highlighted);
      square.classList.toggle("blamed", this.#blamed?.row === row && this.#blamed.col === col);
      for (const digit of DIGITS) {
        const look = !cell.candidates.includes(digit) ? "" : digit === this.#highlighted ? "candidate lit" : "candidate";
        square.children[digit - 1].className = `${look} ${this.#marks[index].get(digit) ?? ""}`;
      }
    });
  }

  /** @param {number} index */
  #describe(index) {
    const { name: cell, digit, candidates } = this.#cells[index];
    if (digit) return word("page-learn-cell-digit", { cell, digit });
    /** @param {string} id @param {number[]} digits */
    const list = (id, digits) => (digits.length > 0 ? word(id, { cell, digits: digits.join(" ") }) : "");
    return [
      list("page-learn-cell-candidates", candidates) || word("page-learn-cell-empty", { cell }),
      list("page-learn-cell-removed", this.#digits(index, "removed")),
      list("page-learn-cell-placed", this.#digits(index, "placed")),
    ].join(" ").trim();
  }
}

/** @param {number} index */
function coordinates(index) {
  return { row: Math.floor(index / 9) + 1, col: (index % 9) + 1 };
}
