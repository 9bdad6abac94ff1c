// The grid of every page: cells that lie on a board of the engine's, and selecting them by mouse, touch or keys.

import { make } from "../dom.js";
import { drawCell } from "./cell.js";
import { cellName } from "./names.js";
import { ARROWS } from "./selection.js";

/** @typedef {import("../../jobs.js").Frame} Frame */

export class Grid {
  paper = make("div", { className: "stage", ariaHidden: "true" });
  element = make("div", { className: "grid", role: "grid" });
  /** @type {HTMLElement[]} */
  #cells = [];
  #svg = "";
  #across = 3;
  #table;
  #selection;

  /**
   * @param {HTMLElement} table the square that it fills
   * @param {import("./selection.js").Selection} selection
   * @param {{label: string, selectsMany?: boolean}} options
   */
  constructor(table, selection, { label, selectsMany = false }) {
    this.#table = table;
    this.#selection = selection;
    Object.assign(this.element, { ariaLabel: label, ariaMultiSelectable: String(selectsMany) });
    table.prepend(this.paper);
    table.append(this.element);
    this.element.addEventListener("pointerdown", (event) => this.#press(event, selectsMany && hasModifier(event)));
    this.element.addEventListener("keydown", (event) => this.#move(event, selectsMany && event.shiftKey));
    // A screen reader has no pointer.
    this.element.addEventListener("click", (event) => event.detail === 0 && this.#choose(event.target));
    if (selectsMany) this.element.addEventListener("pointermove", (event) => this.#drag(event));
    else this.element.addEventListener("focusin", (event) => this.#choose(event.target));
  }

  /** @param {{svg: string, frame: Frame}} board */
  lay({ svg, frame: { has_sums, ...measures } }) {
    if (svg === this.#svg) return;
    this.paper.innerHTML = this.#svg = svg;
    this.#across = measures.across;
    for (const [name, value] of Object.entries(measures)) this.#table.style.setProperty(`--frame-${name}`, String(value));
    this.element.classList.toggle("has-sums", has_sums);
  }

  /** @param {import("./cell.js").Content[]} contents */
  draw(contents) {
    if (contents.length !== this.#cells.length) this.#resize(Math.sqrt(contents.length));
    const { side, cursor, cells } = this.#selection;
    this.#cells.forEach((element, cell) => {
      drawCell(element, cellName(cell, side), contents[cell], this.#across);
      element.ariaSelected = String(cells.includes(cell));
      element.tabIndex = cell === cursor ? 0 : -1;
    });
    if (this.has(document.activeElement)) this.focus();
  }

  focus() {
    this.#cells[this.#selection.cursor]?.focus({ preventScroll: true });
  }

  /** @param {EventTarget | null} target */
  has(target) {
    return this.cellOf(target) >= 0;
  }

  /** @param {EventTarget | null} target @returns {number} -1 if it is in none */
  cellOf(target) {
    return this.#cells.findIndex((element) => target instanceof Node && element.contains(target));
  }

  /** @param {number} side */
  #resize(side) {
    const lines = [...Array(side).keys()];
    const rows = lines.map((row) => lines.map((column) => {
      const element = make("div", { role: "gridcell" });
      element.style.setProperty("--diagonal", String(row + column));
      return element;
    }));
    [this.#cells, this.#selection.side] = [rows.flat(), side];
    this.element.style.setProperty("--side", String(side));
    this.element.replaceChildren(...rows.map((cells) => make("div", { role: "row" }, ...cells)));
  }

  /** @param {EventTarget | null} target */
  #choose(target) {
    if (this.has(target)) this.#selection.select(this.cellOf(target));
  }

  /** @param {PointerEvent} event @param {boolean} keeps */
  #press({ target, button, pointerId }, keeps) {
    const cell = this.cellOf(target);
    if (cell < 0 || button !== 0) return;
    // A stroke may end outside the grid.
    this.#cells[cell].setPointerCapture(pointerId);
    if (keeps) this.#selection.toggle(cell);
    else this.#selection.select(cell);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const { buttons, clientX, clientY } = event;
    if (buttons !== 1 || hasModifier(event)) return;
    const cell = this.cellOf(document.elementFromPoint(clientX, clientY));
    if (cell < 0 || this.#selection.cells.includes(cell)) return;
    // Only a cell's middle counts, so that a diagonal stroke or a shaky tap takes no neighbors.
    const { x, y, width } = this.#cells[cell].getBoundingClientRect();
    if (Math.hypot(clientX - x - width / 2, clientY - y - width / 2) < 0.45 * width) this.#selection.add(cell);
  }

  /** @param {KeyboardEvent} event @param {boolean} keeps */
  #move(event, keeps) {
    if (!ARROWS[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#selection.move(event.key, keeps);
  }
}

/** @param {PointerEvent} event */
export const hasModifier = ({ shiftKey, ctrlKey, metaKey }) => shiftKey || ctrlKey || metaKey;
