// What the learner has mastered. It is read afresh each time, so that two tabs never undo each other.

import { parse, read, write } from "../storage.js";

/** It holds `{"right": {ID: COUNT}}`: for each technique, the drills that were done without help. */
const KEY = "stepdoku.course.1";
/** So many make a technique known. */
export const GOAL = 3;

/** Stands in for a storage that refuses. @type {Record<string, number> | null} */
let unsaved = null;

/** @returns {Record<string, number>} */
function scores() {
  const saved = Object.entries(parse(read(KEY))?.right ?? {}).filter(([, count]) => Number.isInteger(count) && count >= 0);
  return unsaved ?? Object.fromEntries(saved);
}

/** The ids of the techniques learned, or null before the first. */
export function knownTechniques() {
  const known = Object.keys(scores()).filter(isKnown);
  return known.length > 0 ? known : null;
}

/** @param {string} id */
export const score = (id) => Math.min(scores()[id] ?? 0, GOAL);

/** @param {string} id */
export const isKnown = (id) => score(id) === GOAL;

export const isSaved = () => unsaved === null;

/** @param {string[]} ids @param {number} count */
export function setScore(ids, count) {
  const right = { ...scores(), ...Object.fromEntries(ids.map((id) => [id, count])) };
  unsaved = write(KEY, JSON.stringify({ right })) ? null : right;
}
