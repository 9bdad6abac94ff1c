// What the engine says of the digits on the grid, kept up to date.

import { ask } from "../engine.js";
import { game } from "./game.js";
import { ALL_DIGITS } from "./size.js";
import { attempt } from "./status.js";

/** The empty board under the open game's rules. */
export const board = await ask("board", {});
/** How a digit is shown. @param {string} digit */
export const symbolOf = (digit) => board.symbols[ALL_DIGITS.indexOf(digit)] ?? digit;
/** The rules that it has, as JSON. @type {string | undefined} */
let drawn;

/** Fires `change` when the answer for the present digits has come. */
class View extends EventTarget {
  /** @type {number[]} */
  clashes = [];
  /** The rules that they break, in words. */
  broken = "";
  /** For each cell, the digits that it sees. @type {string[]} */
  ruled_out = [];
  /** How many of each digit are still to be placed. @type {number[]} */
  left = [];
  /** For each cell in a cage, the cage's combinations in words. @type {string[]} */
  combinations = [];
  /** The cells that it hides. @type {number[]} */
  fog = [];
  finished = false;

  /** A mark that a digit rules out is only hidden, so erasing a wrong digit brings it back. @param {number} cell @param {string} digit */
  hides(cell, digit) {
    return Boolean(this.ruled_out[cell]?.includes(digit));
  }
}

export const view = new View();

/** What the fog hides neither clashes nor rules anything out. */
export async function refreshView() {
  const [{ sheet, position }, { setter, liftsFog }] = [game, game.saved];
  const { cells, seen } = setter?.fog && !liftsFog ? await ask("fog", { input: position }) : { cells: [], seen: undefined };
  const visible = seen ? { ...position, puzzle: seen.puzzle, cells: seen.cells ?? seen.puzzle, rules: seen.rules } : position;
  const wanted = { rules: position.rules, unread_lines: setter?.unread_lines };
  const [answer, empty] = await Promise.all([ask("view", visible), JSON.stringify(wanted) !== drawn && ask("board", wanted)]);
  if (sheet !== game.sheet) return;
  drawn = JSON.stringify(wanted);
  Object.assign(board, empty);
  Object.assign(view, answer, { fog: cells }).dispatchEvent(new Event("change"));
  document.body.classList.remove("fogging");
}

game.addEventListener("change", () => attempt(refreshView));
// The givens must not show before the fog does.
game.addEventListener("open", () => document.body.classList.toggle("fogging", Boolean(game.saved.setter?.fog)));
