// Takes over the one game that the first release kept. Its key is left as it is.

import { parse, read, write } from "../storage.js";
import { newGame, readGame } from "./saved.js";
import { changesTo, editsOf } from "./sheet.js";
import { isAllSaved, putGame } from "./shelf.js";

const OLD_GAME = "stepdoku.game.1";
/** The text that was taken over, so that it comes just once, and again if the old page has played on. */
const TAKEN = "stepdoku.taken.2";

export function migrate() {
  const text = read(OLD_GAME);
  if (text === read(TAKEN)) return;
  const { position, isSetting } = parse(text) ?? {};
  const { puzzle, cells, candidates, name } = position ?? {};
  const isWhole = [puzzle, cells].every((grid) => typeof grid === "string" && grid.length === 81);
  const edits = isWhole ? changesTo(editsOf({ puzzle, cells, candidates })) : [];
  const game = newGame(edits, { name, isSetting });
  if (edits.length === 0 || !readGame(game)) return;
  putGame(game);
  if (isAllSaved()) write(TAKEN, text);
}
