// The size of the open game's board. The style sheet gets it from here too.

/** @typedef {import("../../jobs.js").Clue} Clue */
/** @typedef {import("../../jobs.js").DraftRules} Rules */

/** @param {{rules?: Rules}} game */
export const sideOf = ({ rules }) => rules?.size ?? 9;

/** In reading order. @param {number} side */
export const cellsOf = (side) => [...Array(side * side).keys()];

export let SIDE = 0;
/** @type {string[]} */
export let DIGITS = [];
/** @type {number[]} */
export let CELLS = [];

/** @param {number} side */
export function resize(side) {
  SIDE = side;
  DIGITS = Array.from({ length: side }, (_, index) => String(index + 1));
  CELLS = cellsOf(side);
  document.body.style.setProperty("--side", String(side));
}

resize(sideOf({}));
