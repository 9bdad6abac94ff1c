// What a setter is told of a draft after each stroke. Nothing waits for it.

import { byId, make } from "../dom.js";
import { ask } from "../engine.js";
import { Refusal } from "../refusal.js";
import { word } from "../words.js";
import { game } from "./game.js";
import { panel } from "./panel.js";
import { choose, settings } from "./settings.js";
import { DIGITS } from "./size.js";
import { attempt, on, openDialog } from "./status.js";
import { techniqueName } from "./techniques.js";
import { truth } from "./truth.js";

/** Quick strokes are judged together, after so many milliseconds. */
const PAUSE = 150;
const SECONDS = 4;

/** @type {Record<string, string>} */
const STANDINGS = { unique: "page-draft-unique", multiple: "page-draft-multiple", none: "page-draft-none", timeout: "page-draft-timeout" };

let judging = new AbortController();

export function offerWorkbench() {
  game.addEventListener("change", () => attempt(judge));
  game.addEventListener("open", () => truth.set([]));
  on("describe", () => {
    const { name = "", setter: { author = "", prose = "" } = {} } = game.saved;
    Object.entries({ title: name, author, prose }).forEach(([id, value]) => (byId(id).value = value));
    byId("shows-truth").checked = !settings().hidesTruth;
    openDialog("details");
  });
  on("details", () => {
    const [name, author, prose] = ["title", "author", "prose"].map((id) => byId(id).value.trim() || undefined);
    game.note({ name, setter: { ...game.saved.setter, author, prose }, isPassing: undefined });
  }, "input");
  on("shows-truth", () => {
    choose({ hidesTruth: !byId("shows-truth").checked });
    return judge();
  }, "change");
}

async function judge() {
  judging.abort();
  const { signal } = (judging = new AbortController());
  if (!game.isSetting || !game.saved.isDraft) return;
  byId("standing").ariaBusy = "true";
  await new Promise((resolve) => setTimeout(resolve, PAUSE));
  const { puzzle, rules } = game.position;
  // Rules that are unfinished are told of elsewhere.
  const unfinished = (/** @type {unknown} */ error) => (error instanceof Refusal && error.record ? undefined : Promise.reject(error));
  signal.throwIfAborted();
  const record = await ask("draft", { input: { puzzle, rules }, html: true, fields: "technique", time_limit: SECONDS }, signal).catch(unfinished);
  signal.throwIfAborted();
  const open = record?.unsettled?.candidates ?? [];
  const side = Math.sqrt(puzzle.length);
  const withOpen = (/** @type {string} */ digits, /** @type {number} */ cell) => digits + open.filter(({ row, col }) => side * (row - 1) + col - 1 === cell).map(({ digit }) => DIGITS[digit - 1]).join("");
  truth.set(record?.true_candidates?.map(withOpen) ?? []);
  Object.assign(byId("standing"), { ariaBusy: "false", textContent: record ? word(STANDINGS[record.status]) : "" }).dataset.status = record?.status;
  const details = record?.html ? [showing(word(record.status === "none" ? "page-draft-why" : open.length > 0 ? "page-draft-unsettled" : "page-draft-more"), record.html)] : [];
  byId("verdict").replaceChildren(byId("standing"), ...details);
  if (record?.status !== "unique") return;
  const { break_in, hardest } = await ask("outline", { input: { puzzle, rules } }, signal);
  signal.throwIfAborted();
  if (!hardest) byId("verdict").append(make("span", { className: "quiet" }, word("page-draft-beyond")));
  if (break_in) byId("verdict").append(showing(word("page-draft-break-in", { technique: techniqueName(break_in.technique) }), break_in.html));
  if (hardest) byId("verdict").append(showing(word("page-draft-hardest", { technique: techniqueName(hardest.technique) }), hardest.html));
}

/** @param {string} label @param {string} html */
const showing = (label, html) => make("button", { onclick: () => panel.show("draft", html) }, label);
