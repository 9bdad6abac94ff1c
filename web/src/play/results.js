// What is kept of each solved game, even after it is deleted: for the streak, the best times and what to practise.

import { parse, read, write } from "../storage.js";

/**
 * @typedef {object} Result
 * @property {string} id that of its game
 * @property {string} day on which it was solved
 * @property {string} kind the same for puzzles whose times can be compared
 * @property {string} [level]
 * @property {number} [seconds] unless there was help, or a fresh start
 * @property {string} [stuck] the technique that held the player up most
 */

const KEY = "stepdoku.results.1";

/** The local day, such as "2027-03-01". */
export const dayOf = (date = new Date()) => [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => String(part).padStart(2, "0")).join("-");

/** @param {string} day */
export const dateOf = (day) => new Date(`${day}T12:00`);

/** @param {any} list @returns {Result[]} those that are whole */
function checked(list) {
  const isWhole = (/** @type {any} */ result) => [result?.id, result?.kind, result?.day].every((text) => typeof text === "string") && dayOf(dateOf(result.day)) === result.day;
  return Array.isArray(list) ? list.filter(isWhole) : [];
}

/** The latest last. */
export const allResults = () => checked(parse(read(KEY)));

/** A game has one result: its first, to which later ones only add. @param {unknown} results */
export function addResults(results) {
  const all = new Map(allResults().map((result) => [result.id, result]));
  for (const result of checked(results)) all.set(result.id, { ...result, ...all.get(result.id) });
  if (all.size > 0) write(KEY, JSON.stringify([...all.values()].sort((a, b) => a.day.localeCompare(b.day))));
}

/** Days on end with a solved game. The present run lasts until a whole day has gone by without one. */
export function streaks() {
  const days = new Set(allResults().map(({ day }) => day));
  const before = (/** @type {string} */ day) => dayOf(new Date(dateOf(day).getTime() - 86_400_000));
  /** @type {Map<string, number>} */
  const runs = new Map();
  for (const day of [...days].sort()) runs.set(day, (runs.get(before(day)) ?? 0) + 1);
  return { present: runs.get(dayOf()) ?? runs.get(before(dayOf())) ?? 0, longest: Math.max(0, ...runs.values()) };
}

/** For each kind and level, its quickest result. */
export function bestResults() {
  const timed = allResults().filter(({ seconds }) => Number.isFinite(seconds)).sort((a, b) => Number(b.seconds) - Number(a.seconds));
  return [...new Map(timed.map((result) => [`${result.kind} ${result.level}`, result])).values()];
}

/** The technique that held the player up last, if any did. */
export const lastStuck = () => allResults().findLast(({ stuck }) => stuck)?.stuck;
