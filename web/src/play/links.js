// A link is the page's address, `#`, and a position.

import { Refusal } from "../refusal.js";
import { word } from "../words.js";
import { copy } from "./files.js";
import { game } from "./game.js";
import { load } from "./puzzles.js";
import { attempt, on, say } from "./status.js";

export function offerLinks() {
  on("share", share);
  addEventListener("hashchange", () => attempt(followLink));
}

/** @param {() => unknown} [otherwise] runs first if the link holds no puzzle */
export async function followLink(otherwise) {
  const link = location.hash.slice(1);
  try {
    await (link ? load(decodeURIComponent(link)) : otherwise?.());
  } catch (error) {
    const cause = error instanceof Refusal && error.record?.error;
    if (!link || !(cause || error instanceof URIError)) throw error;
    await otherwise?.();
    // The engine's account of half a JSON record would help nobody, but it may know the link for another kind of puzzle.
    const isTelling = cause && !/^(\{|%7B)/i.test(link);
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
  const record = { ...position, ...marks, colors: ifAny(colors), mark_colors: ifAny(mark_colors), name: game.saved.name };
  return copy(new URL(`#${encodeURIComponent(JSON.stringify(record))}`, location.href).href, word("page-link-copied"));
}
