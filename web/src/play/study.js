// The list of every step that the position allows, and the path that the player builds from it.

import { byId, make } from "../dom.js";
import { ask } from "../engine.js";
import { word } from "../words.js";
import { answer } from "./coach.js";
import { copy, download } from "./files.js";
import { game } from "./game.js";
import { panel } from "./panel.js";
import { positionAt } from "./saved.js";
import { SIDE } from "./size.js";
import { attempt, on } from "./status.js";
import { restrictions, techniqueName } from "./techniques.js";
import { board } from "./view.js";

/** @import { Candidate, Form, R } from "../../jobs.js" */
/** @typedef {Required<R.Step> & {progress: number}} Listed with the fields that are asked for */

const MOST_STEPS = 200;
const FIELDS = "technique,cost,placements,eliminations,text";
const ROOMY = matchMedia("(min-width: 46rem) and (min-height: 36rem)");
const LIST_ROWS = 6;

/** @type {Listed[]} */
let available = [];

export function offerStudy() {
  on("study", listSteps);
  on("sort", listSteps, "change");
  on("available", preview, "change");
  on("step-back", () => game.travel(-1));
  on("path-file", async () => download("path.html", await exportPath("walkthrough"), "text/html"));
  on("path-forum", () => copy(exportPath("forum"), word("page-path-copied")));
}

export async function listSteps() {
  // The old list is not of this position.
  panel.offer(undefined);
  const request = { ...game.request, ...restrictions(), sort: byId("sort").value };
  const record = await panel.ask("steps", { ...request, marks: "candidates", limit: MOST_STEPS, fields: FIELDS, html: true });
  available = /** @type {Listed[]} */ (record.available ?? []);
  if (available.length > 0 && panel.kind !== "steps") game.countHelp();
  byId("available").replaceChildren(...available.map((step) => new Option(label(step))));
  Object.assign(byId("available"), { size: ROOMY.matches ? LIST_ROWS : 1, selectedIndex: 0, hidden: available.length === 0 });
  const count = available.length === 0 ? "page-steps-none" : record.more ? "page-steps-first" : "page-steps-count";
  byId("steps-count").textContent = word(count, { count: available.length });
  byId("steps-warning").textContent = record.warning?.levels[0] ?? "";
  const { length } = path();
  byId("path-length").textContent = word("page-path-length", { count: length });
  for (const id of ["path-file", "path-forum"]) byId(id).disabled = length === 0;
  byId("step-back").disabled = !game.canUndo;
  if (available.length > 0) await preview();
  else {
    panel.show("steps", record.html ?? "");
    if (record.status === "ok" && !game.saved.isSolved) offerHint();
  }
}

/** The list has no forcing chains, and no technique that is not known. A hint has both. */
function offerHint() {
  const onclick = () => attempt(async () => {
    game.countHelp();
    await answer("hint", { step: 1, without: undefined, level: 2 });
  });
  byId("advice").append(make("p", {}, word("page-steps-beyond")), make("button", { className: "primary", onclick }, word("page-steps-show-next")));
}

async function preview() {
  panel.offer(undefined);
  const { technique, text, placements, eliminations } = available[byId("available").selectedIndex];
  const step = { technique, text, placements, eliminations };
  const shown = await panel.ask("path", { steps: [{ ...step, input: game.position }], form: "html" });
  panel.show("steps", shown.text, () => panel.make(step));
}

/** The steps applied so far, each with its position. */
function path() {
  const { saved } = game;
  const made = saved.moves.slice(0, saved.now);
  return made.flatMap(({ step }, index) => {
    // A hint's steps are made one after another, so it was asked for that many moves before.
    const hint = step?.hint && { ...step.hint, input: positionAt(saved, Math.max(index + 1 - step.hint.step, 0)) };
    return step ? { ...step, hint, input: positionAt(saved, index) } : [];
  });
}

/** @param {Form} form @returns {Promise<string>} */
async function exportPath(form) {
  return (await ask("path", { steps: path(), form, name: game.saved.name })).text;
}

/** @param {Listed} step */
function label({ technique, cost, progress, placements, eliminations }) {
  const written = (/** @type {string} */ sign) => (/** @type {Candidate} */ { row, col, digit }) =>
    `${board.names[SIDE * (row - 1) + col - 1]}${sign}${board.symbols[digit - 1]}`;
  const effect = [...placements.map(written("=")), ...eliminations.map(written("≠"))].join(" ");
  return word("page-step-entry", { technique: techniqueName(technique), cost: cost.toFixed(1), progress, effect });
}
