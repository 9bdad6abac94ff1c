// The size of the open game's board. The style sheet gets it from here too.

/** @typedef {import("../../jobs.js").Clue} Clue */
/** @typedef {import("../../jobs.js").DraftRules} Rules */

/** As records and saved games have them, whatever is shown. */
export const ALL_DIGITS = [..."123456789ABCDEFG"];
export const SIDES = [9, 8, 7, 6, 5, 4, 12, 16];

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
  DIGITS = ALL_DIGITS.slice(0, side);
  CELLS = cellsOf(side);
  document.body.style.setProperty("--side", String(side));
  document.body.classList.toggle("large", side > 9);
}

resize(sideOf({}));
