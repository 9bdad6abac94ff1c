// What the engine says of the digits on the grid, kept up to date.

import { ask } from "../engine.js";
import { game } from "./game.js";
import { attempt } from "./status.js";

/** The empty board under the open game's rules. */
export const board = await ask("board", {});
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
  finished = false;

  /** A mark that a digit rules out is only hidden, so erasing a wrong digit brings it back. @param {number} cell @param {string} digit */
  hides(cell, digit) {
    return Boolean(this.ruled_out[cell]?.includes(digit));
  }
}

export const view = new View();

game.addEventListener("change", () =>
  attempt(async () => {
    const { sheet, position } = game;
    const rules = JSON.stringify(position.rules);
    const [answer, empty] = await Promise.all([ask("view", position), rules !== drawn && ask("board", { rules: position.rules })]);
    if (sheet !== game.sheet) return;
    drawn = rules;
    Object.assign(board, empty);
    Object.assign(view, answer).dispatchEvent(new Event("change"));
  }),
);
