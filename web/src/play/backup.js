// All the games as one file, and back.

import { parse } from "../storage.js";
import { addResults, allResults } from "./results.js";
import { VERSION, newId, readGame } from "./saved.js";
import { allGames, findGame, putGame, secondsOf, setSeconds } from "./shelf.js";

/** @typedef {import("./saved.js").Saved} Saved */

const FORMAT = "stepdoku-games";
/** The page gets a turn after so many games. */
const AT_ONCE = 50;

export function exportGames() {
  const games = allGames().map((game) => ({ ...game, seconds: secondsOf(game.id) }));
  return JSON.stringify({ format: FORMAT, version: VERSION, games, record: allResults() });
}

/**
 * It replaces nothing: a game that has gone another way here is added beside it.
 * @param {string} text
 * @param {(done: number, count: number) => void} report
 * @returns {Promise<{added: number, known: number, unreadable: number} | undefined>} undefined if it is no file of games
 */
export async function importGames(text, report) {
  const file = parse(text);
  if (file?.format !== FORMAT || !Array.isArray(file.games)) return undefined;
  const play = (/** @type {Saved} */ { start, moves, now, name, rules }) => JSON.stringify([start, moves, now, name, rules]);
  const here = new Set(allGames().map(play));
  /** @type {(Saved & {seconds?: number})[]} */
  const readable = file.games.map(readGame).filter(Boolean);
  const fresh = readable.filter((game) => !here.has(play(game)));
  const ids = new Set();
  for (let done = 0; done < fresh.length; done += AT_ONCE) {
    report(done, fresh.length);
    await new Promise((resolve) => setTimeout(resolve));
    putGame(...fresh.slice(done, done + AT_ONCE).map(({ seconds, ...game }) => {
      const id = ids.has(game.id) || findGame(game.id) ? newId() : game.id;
      ids.add(id);
      setSeconds(id, Math.max(Math.floor(Number(seconds)) || 0, 0));
      return { ...game, id, isPassing: undefined };
    }));
  }
  addResults(file.record);
  return { added: fresh.length, known: readable.length - fresh.length, unreadable: file.games.length - readable.length };
}
