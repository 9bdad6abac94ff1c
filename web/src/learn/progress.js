// What the learner has mastered. It is read afresh each time, so that two tabs never undo each other.

import { askToKeep, parse, read, write } from "../storage.js";

/**
 * `right` counts, for each technique, the drills that were done without help. `said` is what the learner has said by
 * ticking a box. It is kept apart, so that taking it back loses nothing.
 * @typedef {{right: Record<string, number>, said: Record<string, boolean>}} Progress
 */

const KEY = "stepdoku.course.1";
/** So many make a technique known. */
export const GOAL = 3;

/** Stands in for a storage that refuses. @type {Progress | null} */
let unsaved = null;

/** @returns {Progress} */
function progress() {
  const stored = parse(read(KEY));
  const right = Object.entries(stored?.right ?? {}).filter(([, count]) => Number.isInteger(count) && count >= 0);
  const said = Object.entries(stored?.said ?? {}).filter(([, knows]) => typeof knows === "boolean");
  return unsaved ?? { right: Object.fromEntries(right), said: Object.fromEntries(said) };
}

/** The ids of the techniques learned, or null before the first. */
export function knownTechniques() {
  const { right, said } = progress();
  const known = Object.keys({ ...right, ...said }).filter(isKnown);
  return known.length > 0 ? known : null;
}

/** @param {string} id */
export function score(id) {
  const { right, said } = progress();
  if (id in said) return said[id] ? GOAL : 0;
  return Math.min(right[id] ?? 0, GOAL);
}

/** @param {string} id */
export const isKnown = (id) => score(id) === GOAL;

export const isSaved = () => unsaved === null;

/** Counts a drill that was done without help. @param {string} id */
export function countRight(id) {
  const { right, said } = progress();
  // Whoever took back a technique that they had learned is learning it anew.
  const before = said[id] === false ? 0 : (right[id] ?? 0);
  if (said[id] === false) delete said[id];
  save({ right: { ...right, [id]: Math.min(before + 1, GOAL) }, said });
}

/** Unticking takes back the ticks. Only where there are none does it set aside what the drills have shown. @param {string[]} ids @param {boolean} knows */
export function sayKnown(ids, knows) {
  const { right, said } = progress();
  const wasTicked = ids.some((id) => said[id]);
  for (const id of ids) {
    if (knows ? right[id] >= GOAL : wasTicked) delete said[id];
    else said[id] = knows;
  }
  save({ right, said });
}

/** @param {Progress} all */
function save(all) {
  unsaved = write(KEY, JSON.stringify(all)) ? null : all;
  askToKeep();
}
