// Drawing the cages of a puzzle that is typed in.

import { byId } from "../dom.js";
import { cellName } from "../grid/names.js";
import { word } from "../words.js";
import { game } from "./game.js";
import { selection } from "./selection.js";
import { SIDE } from "./size.js";
import { on, say } from "./status.js";

/** @typedef {import("./size.js").Clue} Clue */

/** @type {HTMLInputElement} */
const sum = byId("cage-sum");
/** The cells that the sum is typed for. */
let chosen = selection.cells;

export function offerCages() {
  selection.addEventListener("change", () => {
    const isAnew = selection.cells.length === 1 && String(selection.cells) !== String(chosen);
    if (isAnew) finishCage();
    chosen = selection.cells;
  });
  game.addEventListener("close", finishCage);
  on("cage-make", makeCage);
  on("cage-remove", removeCages);
  sum.addEventListener("keydown", ({ key, isComposing }) => key === "Enter" && !isComposing && makeCage());
}

/** @param {string} digit */
export function typeSum(digit) {
  sum.value = (sum.value + digit).slice(-2);
}

/**
 * With no sum, it only keeps its digits apart. One cell of a cage stands for all of it, so that its sum can be
 * corrected, and a cage that is made again keeps the sum that it had.
 */
export function makeCage() {
  const typed = sum.value.normalize("NFKC").trim();
  if (typed && !/^(?!0+$)\d{1,2}$/.test(typed)) return say(word("page-cage-bad-sum"), true);
  const cells = chosenNames();
  const same = game.sheet.clues.find((clue) => isMet(clue) && (cells.length === 1 || String(clue.cells?.toSorted()) === String(cells)));
  sum.value = "";
  if (same && !typed) return;
  game.play([], { clues: [...others(), { kind: "cage", cells: same?.cells ?? cells, sum: Number(typed) || undefined }] });
}

/** Whoever has typed a sum and goes on to something else wants the cage. */
export function finishCage() {
  if (sum.value) makeCage();
  sum.value = "";
}

/** Backspace takes back a digit of the sum, and then the cage. */
export function takeBackCage() {
  if (sum.value) sum.value = sum.value.slice(0, -1);
  else removeCages();
}

const removeCages = () => game.play([], { clues: others() });
const chosenNames = () => chosen.map((cell) => cellName(cell, SIDE)).sort();
/** @param {Clue} clue */
const isMet = (clue) => clue?.kind === "cage" && chosenNames().some((name) => clue.cells?.includes(name));
/** All the clues but the cages that the chosen cells meet. */
const others = () => game.sheet.clues.filter((clue) => !isMet(clue));
