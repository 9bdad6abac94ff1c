// The list of games. Each has a key of its own and is read afresh, so that tabs never overwrite each other.

import { askToKeep, keysFrom, parse, read, write } from "../storage.js";
import { readGame } from "./saved.js";

/** @typedef {import("./saved.js").Saved} Saved */

const GAME = "stepdoku.game.2.";
/** Apart from the game, because a clock's tick must not race another tab's move. */
const SECONDS = "stepdoku.seconds.2.";

const MOST_PASSING = 2;

/** What the browser would not save. It lasts until the tab is closed. @type {Map<string, string>} */
const unsaved = new Map();

/** Fires `change`, for this tab's writes and for those of others. */
export const shelf = new EventTarget();
const announce = () => shelf.dispatchEvent(new Event("change"));
addEventListener("storage", ({ key }) => key?.startsWith(SECONDS) || announce());

export const isAllSaved = () => ![...unsaved.keys()].some((key) => key.startsWith(GAME));

/** @param {string} id */
export function findGame(id) {
  const game = readGame(parse(load(GAME + id)));
  return game?.id === id ? game : undefined;
}

/** The latest first. What cannot be read is left where it is. */
export function allGames() {
  const keys = new Set([...keysFrom(GAME), ...unsaved.keys()].filter((key) => key.startsWith(GAME)));
  return [...keys].flatMap((key) => findGame(key.slice(GAME.length)) ?? []).sort((a, b) => b.opened - a.opened);
}

/** @param {Saved[]} games */
export function putGame(...games) {
  games.forEach((game) => store(GAME + game.id, JSON.stringify(game)));
  if (games.some((game) => game.moves.length > 0)) askToKeep();
  announce();
}

/** Of the games that were only looked at, it keeps the latest few that can be played. @param {string} open the id of one to spare */
export function tidy(open) {
  const passing = allGames().filter(({ id, isPassing, moves }) => isPassing && moves.length === 0 && id !== open);
  const kept = passing.filter(({ isBroken, isSetting }) => !isBroken && !isSetting).slice(0, MOST_PASSING);
  passing.filter((game) => !kept.includes(game)).forEach(({ id }) => removeGame(id));
}

/** @param {string} id */
export function removeGame(id) {
  for (const key of [GAME + id, SECONDS + id]) {
    unsaved.delete(key);
    write(key, null);
  }
  // There may be room now.
  [...unsaved].forEach(([key, text]) => store(key, text));
  announce();
}

/** @param {string} id */
export const secondsOf = (id) => Number(load(SECONDS + id)) || 0;

/** @param {string} id @param {number} seconds */
export const setSeconds = (id, seconds) => store(SECONDS + id, String(seconds));

/** @param {string} key */
const load = (key) => unsaved.get(key) ?? read(key);

/** @param {string} key @param {string} text */
function store(key, text) {
  if (write(key, text)) unsaved.delete(key);
  else unsaved.set(key, text);
}
