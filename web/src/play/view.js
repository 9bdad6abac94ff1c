// What the engine says of the digits on the grid, kept up to date.

import { ask } from "../engine.js";
import { game } from "./game.js";
import { attempt } from "./status.js";

/** @type {{svg: string, names: string[], peers: number[][]}} */
export const board = await ask("board", {});

/** Fires `change` when the answer for the present digits has come. */
class View extends EventTarget {
  /** @type {number[]} */
  clashes = [];
  /** For each cell, the digits that it sees. @type {string[]} */
  ruled_out = [];
  /** How many of each digit are still to be placed. @type {number[]} */
  left = [];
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
    const answer = await ask("view", position);
    if (sheet === game.sheet) Object.assign(view, answer).dispatchEvent(new Event("change"));
  }),
);
