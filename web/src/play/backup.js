// All the games as one file, and back.

import { parse } from "../storage.js";
import { VERSION, newId, readGame } from "./saved.js";
import { allGames, findGame, putGame, secondsOf, setSeconds } from "./shelf.js";

/** @typedef {import("./saved.js").Saved} Saved */

const FORMAT = "stepdoku-games";

export function exportGames() {
  const games = allGames().map((game) => ({ ...game, seconds: secondsOf(game.id) }));
  return JSON.stringify({ format: FORMAT, version: VERSION, games });
}

/**
 * It replaces nothing: a game that has gone another way here is added beside it.
 * @param {string} text
 * @returns {{added: number, known: number, unreadable: number} | undefined} undefined if it is no file of games
 */
export function importGames(text) {
  const file = parse(text);
  if (file?.format !== FORMAT || !Array.isArray(file.games)) return undefined;
  const play = (/** @type {Saved} */ { start, moves, now, name, rules }) => JSON.stringify([start, moves, now, name, rules]);
  const here = new Set(allGames().map(play));
  /** @type {(Saved & {seconds?: number})[]} */
  const readable = file.games.map(readGame).filter(Boolean);
  const fresh = readable.filter((game) => !here.has(play(game)));
  for (const { seconds, ...game } of fresh) {
    const id = findGame(game.id) ? newId() : game.id;
    setSeconds(id, Math.max(Math.floor(Number(seconds)) || 0, 0));
    putGame({ ...game, id });
  }
  return { added: fresh.length, known: readable.length - fresh.length, unreadable: file.games.length - readable.length };
}
