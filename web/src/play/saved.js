// A game as it is stored and exported. Every later release must still read this form.

import { LAYERS, edited, positionOf } from "./sheet.js";
import { SIDES, sideOf } from "./size.js";
import { withClues } from "./upgrade.js";

/**
 * @typedef {import("./sheet.js").Edit} Edit
 * @typedef {import("../../jobs.js").Change & {technique: string, text: string, hint?: Hinted}} Choice
 * @typedef {{step: number, without?: string}} Hinted which step of a hint it was, and the techniques that this left out
 * @typedef {{edits: Edit[], step?: Choice, clues?: import("./size.js").Clue[], at?: number}} Move
 *   `step` if it was applied from the list of steps or from a hint, all the `clues` if it has changed them, and the second `at` which it was made
 *
 * @typedef {object} Saved
 * @property {2} version
 * @property {string} id
 * @property {Edit[]} start
 * @property {Move[]} moves
 * @property {number} now how many of the moves are made. The others can be redone
 * @property {number} opened when it was last chosen or played
 * @property {import("./size.js").Rules} [rules] at the start, unless they are classic
 * @property {object} [wish] the board and the rules that it was made under, for another like it
 * @property {string} [name]
 * @property {string} [daily] the day whose puzzle it is, such as "2027-03-01"
 * @property {string} [practice] the technique that it was made for
 * @property {number[]} [asked] after how many moves a hint was asked for
 * @property {boolean} [isPassing] until it is played or named. Only the latest few of those are kept
 * @property {boolean} [isBroken] if it has no single solution
 * @property {boolean} [isRestarted] its time is then no best time
 * @property {boolean} [isDraft] if it is a puzzle that the user sets, and not one that they copy
 * @property {boolean} [liftsFog]
 * @property {string} [level]
 * @property {number} [hints]
 * @property {boolean} [isSetting] while its givens are being typed in
 * @property {number} [cursor] where that has got to
 * @property {boolean} [isSolved]
 * @property {Setter} [setter]
 *
 * @typedef {Pick<import("../../jobs.js").R.Converted, typeof SETTERS_FIELDS[number]>} Setter what came with the puzzle
 */

export const VERSION = 2;

const SETTERS_FIELDS = /** @type {const} */ (["prose", "stated_solution", "given_candidates", "author", "inferred", "in_part", "unread_lines", "fog"]);

/** @param {Setter} record @returns {Setter | undefined} */
export function setterOf(record) {
  const fields = SETTERS_FIELDS.filter((field) => record[field]).map((field) => [field, record[field]]);
  return fields.length > 0 ? Object.fromEntries(fields) : undefined;
}

export const newId = () => [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

/** @param {Edit[]} start @param {Partial<Saved>} facts @returns {Saved} */
export function newGame(start, facts = {}) {
  return { version: VERSION, id: newId(), start, moves: [], now: 0, opened: Date.now(), ...facts };
}

/** It takes the place of any that could be redone. @param {Saved} game @param {Move} move @returns {Saved} */
export const withMove = (game, move) => ({ ...game, moves: [...game.moves.slice(0, game.now), move], now: game.now + 1, opened: Date.now() });

/** The sheet after so many moves. @param {Saved} game @returns {import("./sheet.js").Sheet} */
export function sheetOf(game, now = game.now) {
  const made = game.moves.slice(0, now);
  const clues = made.findLast((move) => move.clues)?.clues ?? game.rules?.clues ?? [];
  return { ...edited([...game.start, ...made.flatMap((move) => move.edits)], sideOf(game)), clues };
}

/** The position after so many moves, as the engine takes it. @param {Saved} game */
export function positionAt(game, now = game.now) {
  return { ...game.setter, ...positionOf(sheetOf(game, now), game.rules) };
}

/** @param {any} game as any release has stored it @returns {Saved | undefined} undefined if it is damaged */
export const readGame = (game) => (isWhole(game) ? withClues(game, sideOf(game)) : undefined);

/** @param {any} game */
function isWhole(game) {
  return (
    game?.version === VERSION &&
    [game.id, game.name ?? "", game.level ?? "", game.daily ?? "", game.practice ?? ""].every((text) => typeof text === "string") &&
    [game.now, game.opened, game.hints ?? 0].every((count) => Number.isInteger(count) && count >= 0) &&
    SIDES.includes(sideOf(game)) &&
    [game.moves, game.asked ?? [], game.setter?.unread_lines ?? []].every(Array.isArray) &&
    [game.rules, ...game.moves].every((part) => Array.isArray(part?.clues ?? [])) &&
    game.now <= game.moves.length &&
    [game.start, ...game.moves.map((/** @type {any} */ move) => move?.edits)].every((edits) => areEdits(edits, sideOf(game)))
  );
}

/** @type {Record<string, RegExp>} */
const VALUES = { givens: /^[1-9A-G]?$/, digits: /^[1-9A-G]?$/, colors: /^[a-z]?$/, mark_colors: /^([1-9A-G][a-z])*$/, regions: /^[1-9A-G]?$/, cages: /^(\d+:\d*)?$/ };
const MARKS = /^[1-9A-G]*$/;

/** @param {any} edits @param {number} side */
export function areEdits(edits, side) {
  const isEdit = (/** @type {any[]} */ [layer, cell, value]) =>
    [...LAYERS, "cages"].includes(layer) && Number.isInteger(cell) && cell >= 0 && cell < side * side && typeof value === "string" && (VALUES[layer] ?? MARKS).test(value);
  return Array.isArray(edits) && edits.every((edit) => Array.isArray(edit) && isEdit(edit));
}
