// The review of a solved game: where the player was stuck, and what it took to go on.

import { byId, make } from "../dom.js";
import { ask } from "../engine.js";
import { word } from "../words.js";
import { asTime } from "./clock.js";
import { game } from "./game.js";
import { panel } from "./panel.js";
import { openPractice } from "./puzzles.js";
import { positionAt } from "./saved.js";
import { attempt } from "./status.js";
import { REPERTOIRE, lessonLink, techniqueName } from "./techniques.js";
import { wishFor } from "./wishes.js";

/** @typedef {import("./saved.js").Saved} Saved */

const MOST_MOMENTS = 3;
/** A shorter wait for a digit is no being stuck. */
const STUCK_SECONDS = 30;

/** The number of moves before each digit that took a hint or a long time, the hinted and the longest first. @param {Saved} saved */
function waits({ moves, now, asked = [] }) {
  const ends = moves.slice(0, now).flatMap((move, index) => (move.edits.some(([layer]) => layer === "digits") ? index + 1 : []));
  const all = ends.map((end, index) => {
    const start = ends[index - 1] ?? 0;
    return { start, seconds: (moves[end - 1].at ?? 0) - (moves[start - 1]?.at ?? 0), isHinted: asked.some((count) => start <= count && count < end) };
  });
  const stuck = all.filter(({ seconds, isHinted }) => isHinted || seconds >= STUCK_SECONDS);
  return stuck.sort((a, b) => Number(b.isHinted) - Number(a.isHinted) || b.seconds - a.seconds).slice(0, MOST_MOMENTS);
}

/** Lists them. @param {Saved} saved @param {AbortSignal} signal @returns {Promise<string | undefined>} the hardest technique among them */
export async function reviewGame(saved, signal) {
  byId("moments").replaceChildren();
  const place = (/** @type {string} */ id) => REPERTOIRE.findIndex((technique) => technique.id === id);
  const hardestOf = (/** @type {string[]} */ ids) => ids.filter((id) => place(id) >= 0).sort((a, b) => place(b) - place(a)).at(0);
  const [items, techniques] = /** @type {[HTMLElement[], string[]]} */ ([[], []]);
  for (const { start, seconds, isHinted } of waits(saved).sort((a, b) => a.start - b.start)) {
    const input = positionAt(saved, start);
    const hint = await ask("hint", { input, marks: "ignore", fog: "lift", level: 4, html: true, fields: "technique", time_limit: 5 }, signal);
    const technique = hardestOf((hint.steps ?? []).map((step) => step.technique ?? ""));
    const when = word(isHinted ? "page-moment-hinted" : "page-moment-slow", { open: input.cells.split(".").length - 1, time: asTime(seconds) });
    const what = technique ? word("page-moment-took", { technique: techniqueName(technique) }) : hint.status === "mistake" ? word("page-moment-mistake") : "";
    const show = make("button", { onclick: () => panel.show("moment", hint.html ?? "") }, word("page-moment-show"));
    items.push(make("li", {}, make("p", {}, `${when} ${what}`), make("div", { className: "row" }, show, ...(technique ? [lessonLink(technique)] : []))));
    techniques.push(technique ?? "");
  }
  const hardest = hardestOf(techniques);
  const last = hardest ? make("div", { className: "row" }, ...practiceButton(hardest)) : make("p", { className: "quiet" }, word("page-moment-none"));
  byId("moments").replaceChildren(...items, ...(hardest || items.length === 0 ? [make("li", {}, last)] : []));
  return hardest;
}

/** One that only variants have is practised under the open game's rules, if it holds there. @param {string} id */
export function practiceButton(id) {
  const technique = REPERTOIRE.find((own) => own.id === id);
  const isClassic = !["clues", "layouts"].includes(technique?.family ?? "");
  const wish = isClassic ? {} : wishFor(game.saved);
  if (!technique || (!isClassic && !wish.rules?.length)) return [];
  // Hardly any puzzle falls to full houses alone.
  const needs = id === "full-house" ? "hidden-single" : technique.id;
  return [make("button", { onclick: () => attempt(() => openPractice(needs, wish)) }, word("page-practise", { technique: techniqueName(needs) }))];
}
