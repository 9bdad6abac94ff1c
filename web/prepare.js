// Has the engine answer now what a first visit asks, so that the grid shows before the engine has arrived.
// The site passes any other request to the engine, so a gap here only costs time.

import { readFileSync } from "node:fs";

import { answer, initSync } from "../target/engine/site/glue.js";
import { dailyWish } from "./src/play/daily.js";

/** @typedef {[command: string, request: object]} Question */

/** @type {Question[]} */
const WORDED = [["words", {}], ["board", {}], ["techniques", {}], ["kinds", { size: 9 }]];
const DAYS = process.env.QUICK ? 3 : 367;

initSync({ module: readFileSync("target/engine/site/stepdoku.wasm") });

/** @param {Question[]} questions @param {{tag: string, catalogue: string}} [lang] */
function answersTo(questions, lang) {
  return Object.fromEntries(questions.map(([command, request]) => {
    const record = answer(command, JSON.stringify({ ...request, lang, door: "page" }));
    if (JSON.parse(record).status) throw new Error(`${command}: ${record}`);
    return [command + JSON.stringify(request), record];
  }));
}

/** With a newcomer's puzzle for each day from yesterday, which is still today in some places. */
export function inEnglish() {
  const days = Array.from({ length: DAYS }, (_, index) => new Date(Date.now() + (index - 1) * 86_400_000).toISOString().slice(0, 10));
  return answersTo([["languages", {}], ...WORDED, ...days.map((day) => /** @type {Question} */ (["generate", dailyWish(day, "easy")]))]);
}

/** Those that differ in another language. @param {string} tag @param {string} catalogue */
export const translated = (tag, catalogue) => answersTo(WORDED, { tag, catalogue });
