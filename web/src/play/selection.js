// The selected cells, and the digit that is highlighted.

import { CELLS, SIDE } from "./size.js";

/** Fires `change`. */
class Selection extends EventTarget {
  /** The cell that has the keyboard. */
  cursor = 0;
  cells = [0];
  /** A digit that stays highlighted wherever the cursor is, or "". */
  digit = "";

  /** @param {number} cell */
  select(cell = this.cursor) {
    this.#set(cell, [cell]);
  }

  /** @param {number} cell */
  add(cell) {
    this.#set(cell, [...new Set([...this.cells, cell])]);
  }

  /** The last cell cannot be taken away. @param {number} cell */
  toggle(cell) {
    const others = this.cells.filter((other) => other !== cell);
    if (others.length === this.cells.length || others.length === 0) this.add(cell);
    else this.#set(others[others.length - 1], others);
  }

  selectAll() {
    this.#set(this.cursor, CELLS);
  }

  /** It wraps round the edges. @param {number} down @param {number} right @param {boolean} keeps */
  move(down, right, keeps) {
    const [row, column] = [Math.floor(this.cursor / SIDE) + down, this.cursor + right].map((line) => (line + SIDE) % SIDE);
    if (keeps) this.add(SIDE * row + column);
    else this.select(SIDE * row + column);
  }

  /** @param {string} digit */
  highlight(digit) {
    this.digit = digit;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {number} cursor @param {number[]} cells */
  #set(cursor, cells) {
    Object.assign(this, { cursor, cells }).dispatchEvent(new Event("change"));
  }
}

export const selection = new Selection();
