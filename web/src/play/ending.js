// What the player sees when the last digit is in.

import { byId } from "../dom.js";
import { word } from "../words.js";
import { timeOf } from "./clock.js";
import { game } from "./game.js";
import { LEVELS, levelOf } from "./levels.js";
import { openRandom } from "./puzzles.js";
import { allGames } from "./shelf.js";
import { on, say } from "./status.js";
import { view } from "./view.js";

const ORDER = Object.keys(LEVELS);
const rank = () => Math.max(ORDER.indexOf(game.saved.level ?? ""), 0);

export function offerEnding() {
  on("another", () => openRandom(ORDER[rank()], game.saved.wish ?? {}));
  on("harder", () => openRandom(ORDER[rank() + 1], game.saved.wish ?? {}));
  game.addEventListener("note", draw);
  view.addEventListener("change", () => {
    if (game.isSetting) return;
    if (!view.finished && game.sheet.digits.every(Boolean)) say(`${word("page-full-but-wrong")} ${view.broken}`, true);
    if (view.finished === Boolean(game.saved.isSolved)) return;
    game.note({ isSolved: view.finished });
    if (view.finished && !document.body.dataset.answer) byId("ending").focus({ preventScroll: true });
  });
}

function draw() {
  const { id, isSolved = false, moves } = game.saved;
  // Earlier versions did not count the steps that were taken from the list.
  const hints = game.saved.hints || Number(moves.some((move) => move.step));
  document.body.classList.toggle("solved", isSolved);
  if (!isSolved) return;
  byId("ending-level").textContent = levelOf(game.saved) || "–";
  byId("ending-time").textContent = timeOf(id);
  byId("ending-hints").textContent = hints;
  byId("ending-total").textContent = allGames().filter((other) => other.isSolved).length;
  byId("ending-title").textContent = word(hints > 0 ? "page-ending" : "page-ending-unaided");
  byId("harder").hidden = rank() === ORDER.length - 1;
}
