// @ts-check
// The grid that the player writes in, with keyboard, mouse or touch.

import { byId, make, on, say } from "./dom.js";
import { BLANK } from "./game.js";

const DIGITS = [..."123456789"];
const CELLS = [...Array(81).keys()];
/** @type {Record<string, [number, number]>} */
const MOVES = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** @param {number} cell */
const rowOf = (cell) => Math.floor(cell / 9);
/** @param {number} cell */
const housesOf = (cell) => [rowOf(cell), cell % 9, 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3)];
/** @param {number} cell */
const nameOf = (cell) => `r${rowOf(cell) + 1}c${(cell % 9) + 1}`;
const PEERS = CELLS.map((cell) =>
  CELLS.filter((other) => other !== cell && housesOf(other).some((house, view) => house === housesOf(cell)[view])),
);

/** Fires `select` when a cell is clicked. */
export class Grid extends EventTarget {
  #game;
  #selected = 0;
  #isPencil = false;
  #cells = CELLS.map((cell) => make("div", { id: nameOf(cell), role: "gridcell" }));

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    super();
    this.#game = game;
    byId("grid").append(...DIGITS.map((_, row) => make("div", { role: "row" }, ...this.#cells.slice(9 * row, 9 * row + 9))));
    this.#cells.forEach((element, cell) =>
      element.addEventListener("click", () => {
        this.select(cell);
        this.dispatchEvent(new Event("select"));
      }),
    );
    [...byId("pad").children].forEach((key, index) => key.addEventListener("click", () => this.#enter(DIGITS[index])));
    on("pencil", () => this.#togglePencil());
    on("erase", () => game.erase(this.#selected));
    game.addEventListener("change", () => this.#draw());
    this.#draw();
  }

  /** The selected cell, such as `r4c7`. */
  get cell() {
    return nameOf(this.#selected);
  }

  /** Also gives it the keyboard. */
  select(cell = this.#selected) {
    this.#selected = cell;
    this.#draw();
    this.#cells[cell].focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    // Shift changes the key's symbol, but not its code.
    const digit = DIGITS.includes(event.key) ? event.key : /^Digit([1-9])$/.exec(event.code)?.[1];
    const isInGrid = byId("grid").contains(event.target);
    if (digit) this.#enter(digit, event.shiftKey && event.key !== digit);
    else if (MOVES[event.key]) this.#move(...MOVES[event.key]);
    else if (["0", "."].includes(event.key) || (event.key === " " && isInGrid)) this.#enter(BLANK);
    else if (["Backspace", "Delete"].includes(event.key)) this.#game.erase(this.#selected);
    else if (event.key.toLowerCase() === "p") this.#togglePencil();
    else return;
    event.preventDefault();
  }

  /** @param {number} down @param {number} right */
  #move(down, right) {
    this.select(9 * ((rowOf(this.#selected) + down + 9) % 9) + ((this.#selected + right + 9) % 9));
  }

  #togglePencil() {
    this.#isPencil = !this.#isPencil;
    byId("pencil").ariaPressed = String(this.#isPencil);
  }

  /** @param {string} digit */
  #enter(digit, isShifted = false) {
    const [game, cell] = [this.#game, this.#selected];
    if (game.isSetting) {
      game.write(cell, digit);
      this.select(Math.min(cell + 1, 80));
    } else if (digit === BLANK) game.erase(cell);
    else if (game.position.puzzle[cell] !== BLANK) say(`${this.cell} is a given.`);
    else if (this.#isPencil === isShifted) game.write(cell, digit);
    else if (this.#sees(cell, digit)) say(`${this.cell} already sees ${digit}.`);
    else game.toggleMark(cell, digit);
  }

  /** @param {number} cell @param {string} digit */
  #sees(cell, digit) {
    return PEERS[cell].some((peer) => this.#game.position.cells[peer] === digit);
  }

  #draw() {
    const { puzzle, cells, candidates } = this.#game.position;
    this.#cells.forEach((element, cell) => {
      const [digit, isSelected] = [cells[cell], cell === this.#selected];
      // Marks that a digit rules out are only hidden, so that erasing a wrong digit brings them back.
      const marks = [...candidates[cell]].filter((mark) => !this.#sees(cell, mark));
      if (digit === BLANK) {
        element.replaceChildren(...marks.map((mark) => make("small", { className: `mark-${mark}` }, mark)));
        element.ariaLabel = `${nameOf(cell)}, empty${marks.length > 0 ? `, marks ${marks.join(" ")}` : ""}`;
      } else {
        element.replaceChildren(make("span", {}, digit));
        element.ariaLabel = `${nameOf(cell)}, ${digit}${puzzle[cell] === BLANK ? "" : ", given"}`;
      }
      element.classList.toggle("given", puzzle[cell] !== BLANK);
      element.classList.toggle("peer", PEERS[this.#selected].includes(cell));
      element.classList.toggle("alike", digit !== BLANK && digit === cells[this.#selected]);
      element.ariaSelected = String(isSelected);
      element.tabIndex = isSelected ? 0 : -1;
    });
  }
}
