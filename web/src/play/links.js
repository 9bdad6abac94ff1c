// A link is the page's address, `#`, and a position.

import { ask } from "../engine.js";
import { Refusal } from "../refusal.js";
import { word } from "../words.js";
import { copy } from "./files.js";
import { game } from "./game.js";
import { isPacked, packed, unpacked } from "./packing.js";
import { load } from "./pasting.js";
import { findGame } from "./shelf.js";
import { attempt, on, say } from "./status.js";

export function offerLinks() {
  on("share", share);
  on("share-pad", () => copy(sudokuPadLink(), word("page-link-sudokupad-copied")));
  addEventListener("hashchange", () => attempt(followLink));
  // Back and Forward show the game that a reload would.
  addEventListener("popstate", ({ state }) => {
    const saved = findGame(state?.game);
    if (saved && !location.hash && saved.id !== game.saved.id) game.open(saved);
  });
}

/** @param {() => unknown} [otherwise] runs first if the link holds no puzzle */
export async function followLink(otherwise) {
  const link = location.hash.slice(1);
  try {
    await (link ? load(isPacked(link) ? await unpacked(link) : decodeURIComponent(link)) : otherwise?.());
  } catch (error) {
    const cause = error instanceof Refusal && error.record?.error;
    if (!link || !(cause || error instanceof URIError)) throw error;
    await otherwise?.();
    // The engine's account of half a JSON record would help nobody, but it may know the link for another kind of puzzle.
    const isTelling = cause && !/^(\{|%7B|z=)/i.test(link);
    say(isTelling ? word("page-link-refused", { cause }) : word("page-link-damaged"), true);
  }
  // The link leaves the address, so that a reload keeps the moves made since.
  history.replaceState({ game: game.saved.id }, "", location.pathname + location.search);
}

function share() {
  const [{ candidates, box_marks, ...position }, { colors, mark_colors }] = [game.position, game.sheet];
  const ifAny = (/** @type {string[]} */ layer) => (layer.some(Boolean) ? layer : undefined);
  // Even empty box marks say what the other marks are.
  const marks = ifAny([...candidates, ...box_marks]) && { candidates: ifAny(candidates), box_marks };
  const record = { ...position, cells: position.cells === position.puzzle ? undefined : position.cells, ...marks, colors: ifAny(colors), mark_colors: ifAny(mark_colors), name: game.saved.name };
  return copy(packed(record).then((fragment) => new URL(`#${fragment}`, location.href).href), word("page-link-copied"));
}

/** The puzzle alone, since SudokuPad has no place for a player's digits. */
async function sudokuPadLink() {
  const { puzzle, rules } = game.position;
  const { text = "" } = await ask("convert", { input: { ...game.saved.setter, puzzle, rules, name: game.saved.name }, to: "sudokupad" });
  return text.trim();
}
