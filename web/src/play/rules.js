// The rules in words, what they say of the chosen cell, and how a link's rules were read.

import { byId, make } from "../dom.js";
import { ask } from "../engine.js";
import { word } from "../words.js";
import { kindIndex } from "./clues.js";
import { game } from "./game.js";
import { KINDS, capitalized } from "./names.js";
import { selection } from "./selection.js";
import { SIDE } from "./size.js";
import { attempt, on, openDialog, say } from "./status.js";
import { board, refreshView, view } from "./view.js";

/** @typedef {{cells: string[], index: number}} Line with its index among the clues, or -1 if its kind is not known */

const LINE_KINDS = KINDS.filter(({ gesture }) => gesture === "line");

export function offerRules() {
  on("show-rules", showRules);
  on("keep-fog", () => chooseFog(false));
  on("lift-fog", () => chooseFog(true));
  for (const source of [view, selection]) source.addEventListener("change", draw);
  view.addEventListener("change", tellBroken);
}

export function showRules() {
  describe();
  openDialog("rules");
}

/** @param {boolean} liftsFog */
export async function chooseFog(liftsFog) {
  game.note({ liftsFog });
  describe();
  await refreshView();
}

/** What is about the whole puzzle waits until the player lifts the fog. @param {() => unknown} action */
export function beyondFog(action) {
  if (view.fog.length === 0) return action();
  say(word("page-fog-hides"), false, make("button", { onclick: () => attempt(() => chooseFog(true).then(() => say("")).then(action)) }, word("page-fog-lift")));
}

let told = "";

/** It is said once, when it changes, and does not stay after the digit is gone. */
function tellBroken() {
  const isShown = told && byId("status").textContent === told;
  if (view.broken !== told && (view.broken || isShown)) say(view.broken, Boolean(view.broken));
  told = view.broken;
}

function draw() {
  const { prose, inferred, fog } = game.saved.setter ?? {};
  byId("show-rules").hidden = !(board.about || prose || inferred || fog);
  byId("rules-about").textContent = board.about;
  byId("rules-beside").textContent = game.saved.setter?.in_part ? (prose ?? board.about) : board.about;
  byId("rules-fault").textContent = board.fault ? word("page-rules-unfinished", { cause: board.fault }) : "";
  byId("tally").textContent = board.tally;
  byId("combinations").hidden = !view.combinations.some(Boolean);
  byId("combinations").textContent = view.combinations[selection.cursor] ?? "";
}

function describe() {
  const { liftsFog = false, setter: { author, prose = "", inferred, in_part, fog, unread_lines = [] } = {} } = game.saved;
  byId("byline").textContent = author ? word("page-by", { author }) : "";
  byId("fog-choice").hidden = !fog;
  [byId("keep-fog").ariaPressed, byId("lift-fog").ariaPressed] = [String(!liftsFog), String(liftsFog)];
  byId("rules-read").textContent = [in_part && word("page-in-part"), inferred && word("page-inferred")].filter(Boolean).join(" ");
  byId("rules-prose").textContent = prose;
  const known = game.sheet.clues.flatMap((clue, index) => (kindIndex(clue, LINE_KINDS) >= 0 && !clue.pill ? { cells: clue.cells ?? [], index } : []));
  // The list would give away where the hidden lines are.
  const lines = inferred && (!fog || liftsFog) ? [...unread_lines.map((cells) => ({ cells, index: -1 })), ...known] : [];
  const wasOpen = byId("lines").querySelector("details")?.open;
  byId("lines").replaceChildren(...(lines.length > 0 ? [make("details", { open: wasOpen }, make("summary", {}, word("page-correct-lines")), ...lines.map(row))] : []));
}

/** @param {Line} line */
function row(line) {
  const options = LINE_KINDS.map(({ title }, index) => new Option(capitalized(title), String(index)));
  const select = make("select", { onchange: () => attempt(() => correct(line, Number(select.value)).finally(describe)) }, new Option(word("page-line-unknown"), "-1"), ...options);
  select.value = String(kindIndex(game.sheet.clues[line.index], LINE_KINDS));
  return make("label", {}, make("span", {}, word("page-line", { first: line.cells[0], last: line.cells.at(-1) ?? "" })), select);
}

/** The setter's solution has the last word. @param {Line} line @param {number} kind */
async function correct({ cells, index }, kind) {
  const [{ setter = {}, rules = {} }, others] = [game.saved, game.sheet.clues.filter((_, own) => own !== index)];
  const stroke = LINE_KINDS[kind] && { ...LINE_KINDS[kind].clue, cells };
  const { clues, fault } = stroke ? await ask("draw", { size: SIDE, clues: others, stroke, typed: "" }) : { clues: others, fault: undefined };
  if (fault) return say(capitalized(fault), true);
  const [corrected, none] = [{ ...rules, clues }, game.sheet.digits.map(() => "")];
  const solution = setter.stated_solution;
  if (solution && (await ask("view", { puzzle: solution, cells: solution, candidates: none, box_marks: none, rules: corrected })).broken) return say(word("page-line-unfit"), true);
  const unread_lines = [...(setter.unread_lines ?? []).filter((other) => String(other) !== String(cells)), ...(stroke ? [] : [cells])];
  game.note({ rules: corrected, setter: { ...setter, unread_lines, in_part: unread_lines.length > 0 }, level: undefined, isPassing: undefined });
  await refreshView();
  say(word("page-line-corrected"));
}
