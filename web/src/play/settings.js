// The player's choices, which all games share.

import { parse, read, write } from "../storage.js";

/**
 * The unknown techniques are kept, so that a new one starts as known.
 * @typedef {{without: string[], followsCourse: boolean, hidesClock: boolean, isExpert: boolean, showsNotation: boolean,
 *   isDigitFirst: boolean, hidesTruth: boolean}} Settings
 */

const KEY = "stepdoku.settings.2";
const OLD_WITHOUT = "stepdoku.without.1";

/** Stands in for a storage that refuses. @type {Partial<Settings> | undefined} */
let unsaved;

/** @returns {Settings} */
export function settings() {
  const { without, followsCourse, ...switches } = chosen();
  const old = read(OLD_WITHOUT)?.split(",").filter(Boolean) ?? [];
  return {
    without: Array.isArray(without) ? without : old,
    followsCourse: followsCourse ?? old.length === 0,
    ...{ hidesClock: false, isExpert: false, showsNotation: false, isDigitFirst: false, hidesTruth: false },
    ...switches,
  };
}

/** @param {Partial<Settings>} changes */
export function choose(changes) {
  const all = { ...chosen(), ...changes };
  unsaved = write(KEY, JSON.stringify(all)) ? undefined : all;
}

/** @returns {Partial<Settings>} */
const chosen = () => unsaved ?? parse(read(KEY)) ?? {};
