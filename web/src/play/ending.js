// What the player sees when the last digit is in.

import { byId } from "../dom.js";
import { word } from "../words.js";
import { asTime } from "./clock.js";
import { game } from "./game.js";
import { LEVELS } from "./levels.js";
import { reviewGame } from "./moments.js";
import { kindOf } from "./names.js";
import { openRandom } from "./puzzles.js";
import { addResults, allResults, bestResults, dayOf, streaks } from "./results.js";
import { secondsOf } from "./shelf.js";
import { attempt, on, say } from "./status.js";
import { view } from "./view.js";
import { wishFor } from "./wishes.js";

const ORDER = Object.keys(LEVELS);

const rank = () => Math.max(ORDER.indexOf(game.saved.level ?? ""), 0);

/** Earlier versions did not count the steps that were taken from the list. */
const hintCount = () => game.saved.hints || Number(game.saved.moves.some((move) => move.step));

let reviewing = new AbortController();

export function offerEnding() {
  on("another", () => openRandom(ORDER[rank()], wishFor(game.saved)));
  on("harder", () => openRandom(ORDER[rank() + 1], wishFor(game.saved)));
  game.addEventListener("note", draw);
  game.addEventListener("open", () => attempt(review));
  view.addEventListener("change", () => {
    if (game.isSetting) return;
    // Where the rules are known in part, a grid may obey them and still be wrong.
    const setters = game.saved.setter?.stated_solution;
    const isRight = view.finished && game.sheet.digits.every((digit, cell) => !setters || [".", digit].includes(setters[cell]));
    if (!isRight && game.sheet.digits.every(Boolean)) say(view.finished ? word("page-full-but-other") : `${word("page-full-but-wrong")} ${view.broken}`, true);
    if (isRight === Boolean(game.saved.isSolved)) return;
    if (isRight && game.canUndo) addResults([result()]);
    game.note({ isSolved: isRight });
    attempt(review);
    if (isRight && !document.body.dataset.answer) byId("ending").focus({ preventScroll: true });
  });
}

function result() {
  const { id, level, rules, isRestarted } = game.saved;
  return { id, level, day: dayOf(), kind: kindOf(rules), seconds: hintCount() > 0 || isRestarted ? undefined : secondsOf(id) };
}

async function review() {
  reviewing.abort();
  reviewing = new AbortController();
  if (!game.saved.isSolved) return;
  const { id } = game.saved;
  const stuck = await reviewGame(game.saved, reviewing.signal);
  const own = allResults().find((other) => other.id === id);
  if (own && stuck) addResults([{ ...own, stuck }]);
}

function draw() {
  const { id, isSolved = false, level, rules } = game.saved;
  document.body.classList.toggle("solved", isSolved);
  if (!isSolved) return;
  const best = bestResults().find((other) => other.kind === kindOf(rules) && other.level === level);
  byId("ending-time").textContent = asTime(secondsOf(id));
  byId("ending-best").textContent = best ? asTime(best.seconds ?? 0) : "–";
  byId("ending-hints").textContent = hintCount();
  byId("ending-streak").textContent = streaks().present;
  byId("ending-title").textContent = word(hintCount() > 0 ? "page-ending" : "page-ending-unaided");
  byId("harder").hidden = rank() === ORDER.length - 1;
}
