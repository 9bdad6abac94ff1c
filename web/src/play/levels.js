// How hard a puzzle is.

import { ask } from "../engine.js";
import { word } from "../words.js";
import { game } from "./game.js";

/** @type {Record<string, string>} */
export const LEVELS = {
  easy: word("page-level-easy"),
  medium: word("page-level-medium"),
  hard: word("page-level-hard"),
  expert: word("page-level-expert"),
  extreme: word("page-level-extreme"),
};

let rating = new AbortController();

/** @param {{level?: string}} rated */
export const levelOf = ({ level = "" }) => (Object.hasOwn(LEVELS, level) ? LEVELS[level] : "");

/** Finds the level of the open game, if it came without one. */
export async function rate() {
  rating.abort();
  rating = new AbortController();
  if (game.saved.level || game.isSetting) return;
  const { id } = game.saved;
  const { level } = await ask("rate", { input: { ...game.saved.setter, puzzle: game.position.puzzle, rules: game.saved.rules }, scale: "effort" }, rating.signal);
  if (level && id === game.saved.id) game.note({ level });
}
