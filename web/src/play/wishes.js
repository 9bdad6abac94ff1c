// The board and the rules that new puzzles get.

import { byId, make } from "../dom.js";
import { ruleName, rulesIn } from "./names.js";
import { SIDES, sideOf } from "./size.js";
import { on } from "./status.js";

/** @typedef {{size?: number, rules?: string[]}} Wish the fields of a request to generate */

const SWITCHES = ["diagonals", "windows", "disjoint-groups", "anti-knight", "anti-king", "non-consecutive"];
/** These are drawn, and each has its tool. @type {Record<string, string>} */
const DRAWN = { jigsaw: "regions", killer: "cages" };
/** Only a puzzle that is made here gets these by ticking them. */
const MADE = ["thermo", "arrow", "whisper", "renban", "white-dot", "black-dot", "x", "v"];
/** All that is on offer above 9x9. */
const LARGE = ["jigsaw", "diagonals", "disjoint-groups", "anti-knight", "anti-king"];

const boxes = [...Object.keys(DRAWN), ...SWITCHES, ...MADE].map((value) => make("input", { type: "checkbox", value }));

const chosen = () => boxes.filter((box) => box.checked && !box.disabled).map((box) => box.value);

export function offerWishes() {
  byId("size").append(...SIDES.map((size) => new Option(`${size}×${size}`, String(size))));
  byId("kinds").append(...boxes.map((box) => make("label", { className: MADE.includes(box.value) ? "made-only" : "" }, box, ruleName(box.value))));
  on("size", () => boxes.forEach((box) => (box.disabled = byId("size").value > 9 && !LARGE.includes(box.value))), "change");
}

export const wishedBoard = () => ({ size: Number(byId("size").value), rules: chosen() });

/** For another puzzle like this one, as far as such can be made. @param {import("./saved.js").Saved} saved @returns {Wish} */
export function wishFor({ wish, rules }) {
  return wish ?? { size: sideOf({ rules }), rules: rulesIn(rules).filter((id) => boxes.some((box) => box.value === id)) };
}

/** The rules of a puzzle to type in, and the tool to begin with. */
export function wishedDraft() {
  const clues = chosen().filter((kind) => SWITCHES.includes(kind)).map((kind) => /** @type {import("./size.js").Clue} */ ({ kind }));
  const { size } = wishedBoard();
  return { rules: size === 9 && clues.length === 0 ? undefined : { size, clues }, tool: chosen().map((kind) => DRAWN[kind]).find(Boolean) ?? "givens" };
}
