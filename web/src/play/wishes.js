// The board and the rules that new puzzles get.

import { byId, make } from "../dom.js";
import { word } from "../words.js";
import { sideOf } from "./size.js";

/** @type {Record<string, string>} */
const KINDS = {
  jigsaw: "page-rule-jigsaw",
  killer: "page-rule-killer",
  diagonals: "page-rule-diagonals",
  windows: "page-rule-windows",
  "disjoint-groups": "page-rule-disjoint-groups",
  "anti-knight": "page-rule-anti-knight",
  "anti-king": "page-rule-anti-king",
  "non-consecutive": "page-rule-non-consecutive",
};
/** These are drawn, and each has its tool. @type {Record<string, string>} */
const DRAWN = { jigsaw: "regions", killer: "cages" };

const boxes = Object.keys(KINDS).map((value) => make("input", { type: "checkbox", value }));
const chosen = () => boxes.filter((box) => box.checked).map((box) => box.value);

export function offerWishes() {
  byId("size").append(...[9, 8, 7, 6, 5, 4].map((size) => new Option(`${size}×${size}`, String(size))));
  byId("kinds").append(...boxes.map((box) => make("label", {}, box, word(KINDS[box.value]))));
}

/** The fields of a request to generate. */
export function wishedBoard() {
  return { size: Number(byId("size").value), rules: chosen() };
}

/** Such as "6×6 · Killer". It is empty for a classic puzzle. @param {import("./size.js").Rules} [rules] */
export function variantName(rules) {
  const size = sideOf({ rules });
  /** @type {string[]} */
  const kinds = (rules?.clues ?? []).map((clue) => (clue?.kind === "cage" && clue.sum ? "killer" : clue?.kind));
  if (rules?.regions) kinds.push("jigsaw");
  // Half of the rules would make a misleading name.
  const named = kinds.every((kind) => KINDS[kind]) ? Object.keys(KINDS).filter((kind) => kinds.includes(kind)) : [];
  return [...(size === 9 ? [] : [`${size}×${size}`]), ...named.map((kind) => word(KINDS[kind]))].join(" · ");
}

/** The rules of a puzzle to type in, and the tool to begin with. */
export function wishedDraft() {
  const [size, clues] = [Number(byId("size").value), chosen().filter((kind) => !DRAWN[kind]).map((kind) => /** @type {import("./size.js").Clue} */ ({ kind }))];
  return { rules: size === 9 && clues.length === 0 ? undefined : { size, clues }, tool: chosen().map((kind) => DRAWN[kind]).find(Boolean) ?? "givens" };
}
