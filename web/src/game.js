// @ts-check
// The player's position, with its history. It survives a reload.

/**
 * The fields with which every record of the API starts.
 * @typedef {{puzzle: string, cells: string, candidates: string[], name?: string}} Position
 * @typedef {{position: Position, isSetting: boolean}} State `isSetting` while the givens are being typed in
 */

const STORAGE_KEY = "stepdoku.game.1";
export const BLANK = ".";

/** The position in a record, with the fields that a record may leave out. @param {any} record @returns {Position} */
export function positionOf({ puzzle, cells, candidates, name }) {
  return { puzzle, cells: cells ?? puzzle, candidates: candidates ?? Array(81).fill(""), name };
}

/** Fires `change`. */
export class Game extends EventTarget {
  /** @type {State[]} */
  #history = [restore() ?? { position: positionOf({ puzzle: BLANK.repeat(81) }), isSetting: true }];
  #now = 0;

  get position() { return this.#history[this.#now].position; }
  get isSetting() { return this.#history[this.#now].isSetting; }
  get isEmpty() { return [...this.position.cells].every((cell) => cell === BLANK); }
  get isFull() { return !this.position.cells.includes(BLANK); }
  get canUndo() { return this.#now > 0; }
  get canRedo() { return this.#now < this.#history.length - 1; }

  /** @param {Position} position */
  set(position, isSetting = false) {
    const state = { position, isSetting };
    if (JSON.stringify(state) === JSON.stringify(this.#history[this.#now])) return;
    this.#history.splice(this.#now + 1, Infinity, state);
    this.#go(1);
  }

  undo() { if (this.canUndo) this.#go(-1); }
  redo() { if (this.canRedo) this.#go(1); }

  /** The cell keeps its marks under the digit, for when that is erased. @param {number} cell @param {string} digit */
  write(cell, digit) {
    const { puzzle, cells } = this.position;
    const written = cells.slice(0, cell) + digit + cells.slice(cell + 1);
    if (this.isSetting) this.set({ ...this.position, puzzle: written, cells: written }, true);
    else if (puzzle[cell] === BLANK) this.set({ ...this.position, cells: written });
  }

  /** @param {number} cell @param {string} digit */
  toggleMark(cell, digit) {
    const marks = this.position.candidates[cell];
    this.#mark(cell, marks.includes(digit) ? marks.replace(digit, "") : [...marks, digit].sort().join(""));
  }

  /** Takes away the digit, or else the marks. @param {number} cell */
  erase(cell) {
    if (this.position.cells[cell] === BLANK) this.#mark(cell, "");
    else this.write(cell, BLANK);
  }

  /** @param {number} cell @param {string} marks */
  #mark(cell, marks) {
    if (this.isSetting || this.position.cells[cell] !== BLANK) return;
    this.set({ ...this.position, candidates: this.position.candidates.with(cell, marks) });
  }

  /** @param {number} steps */
  #go(steps) {
    this.#now += steps;
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify(this.#history[this.#now]));
    } catch {
      // Without storage the game only lasts until a reload.
    }
    this.dispatchEvent(new Event("change"));
  }
}

/** @returns {State | undefined} */
function restore() {
  try {
    const { position, isSetting } = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "");
    const isWhole = [position.puzzle, position.cells, position.candidates].every((field) => field.length === 81);
    return isWhole ? { position, isSetting } : undefined;
  } catch {
    return undefined;
  }
}
