// What games and their kinds are called. Names are made when they are shown, so that they follow the language.

import { ask } from "../engine.js";
import { word } from "../words.js";
import { dateOf } from "./results.js";
import { sideOf } from "./size.js";
import { techniqueName } from "./techniques.js";

/** Every kind of clue, as on a 9x9 board. */
export const KINDS = await ask("kinds", { size: 9 });

/** What players call a puzzle of these. @type {Record<string, string>} */
const FAMILIAR = {
  jigsaw: "page-rule-jigsaw",
  killer: "page-rule-killer",
  diagonals: "page-rule-diagonals",
  windows: "page-rule-windows",
  "disjoint-groups": "page-rule-disjoint-groups",
  "anti-knight": "page-rule-anti-knight",
  "anti-king": "page-rule-anti-king",
  "non-consecutive": "page-rule-non-consecutive",
};

/** @param {string} text */
export const capitalized = (text) => text.replace(/^./, (first) => first.toUpperCase());

/** @param {string} id */
export const ruleName = (id) => (Object.hasOwn(FAMILIAR, id) ? word(FAMILIAR[id]) : capitalized(KINDS.find(({ clue }) => clue.kind === id)?.title.split(/,|（/)[0] ?? id));

/** The ids of its rules. @param {import("./size.js").Rules} [rules] @returns {string[]} */
export function rulesIn(rules) {
  const kinds = (rules?.clues ?? []).map((clue) => (clue?.kind === "cage" && clue.sum ? "killer" : String(clue?.kind)));
  return [...(rules?.regions ? ["jigsaw"] : []), ...new Set(kinds.sort())];
}

/** Such as "6 killer". @param {import("./size.js").Rules} [rules] */
export const kindOf = (rules) => [sideOf({ rules }), ...rulesIn(rules)].join(" ");

/** Such as "6×6 · Killer". @param {string} kind */
export function kindName(kind) {
  const [size, ...ids] = kind.split(" ");
  const names = ids.length > 3 ? [word("page-rule-mixed")] : ids.map(ruleName);
  return [...(size === "9" ? [] : [`${size}×${size}`]), ...names].join(" · ") || word("page-name-none");
}

/** @param {Date} date */
export const dateName = (date) => date.toLocaleDateString(document.documentElement.lang, { dateStyle: "medium" });

/** @param {Partial<import("./saved.js").Saved>} saved */
export function nameOf({ name, daily, practice, rules, isSetting, isDraft }) {
  if (name) return name;
  if (daily) return word("page-name-daily", { date: dateName(dateOf(daily)) });
  if (practice) return word("page-name-practice", { technique: techniqueName(practice) });
  return isSetting ? word(isDraft ? "page-name-set" : "page-name-draft") : kindName(kindOf(rules));
}
