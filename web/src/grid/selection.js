// The selected cells of a grid, and the digit that is highlighted.

/** Down and to the right. @type {Record<string, [number, number]>} */
export const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** Fires `change`. Cells are counted from 0, in reading order. */
export class Selection extends EventTarget {
  /** The grid keeps it up to date. */
  side = 9;
  /** The cell that has the keyboard. */
  cursor = 0;
  /** @type {number[]} */
  cells = [];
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
    this.#set(this.cursor, [...Array(this.side ** 2).keys()]);
  }

  /** It wraps round the edges. @param {string} arrow @param {boolean} keeps */
  move(arrow, keeps) {
    const [{ side, cursor }, [down, right]] = [this, ARROWS[arrow]];
    const [row, column] = [Math.floor(cursor / side) + down, cursor + right].map((line) => (line + side) % side);
    if (keeps) this.add(side * row + column);
    else this.select(side * row + column);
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
