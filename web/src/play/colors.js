// The colors that a player may give to cells and candidates.

import { word } from "../words.js";

/** By the letter that a sheet stores. @type {Record<string, string>} */
export const COLORS = {
  a: word("page-color-blue"),
  b: word("page-color-orange"),
  c: word("page-color-green"),
  d: word("page-color-pink"),
  e: word("page-color-yellow"),
  f: word("page-color-purple"),
  g: word("page-color-red"),
  h: word("page-color-gray"),
  i: word("page-color-brown"),
};

/** @param {string} pairs a cell's `mark_colors` @param {string} digit */
export const colorOf = (pairs, digit) => (pairs.includes(digit) ? pairs[pairs.indexOf(digit) + 1] : "");

/** @param {string} pairs @param {string} digit @param {string} color "" for none */
export const withColor = (pairs, digit, color) => pairs.replace(digit + colorOf(pairs, digit), "") + (color && digit + color);
