// Drawing clues, and choosing one to change or delete. The engine says what a stroke becomes.

import { byId, make } from "../dom.js";
import { ask } from "../engine.js";
import { cellName } from "../grid/names.js";
import { game } from "./game.js";
import { KINDS, capitalized } from "./names.js";
import { sheetOf, withMove } from "./saved.js";
import { selection } from "./selection.js";
import { findGame, putGame } from "./shelf.js";
import { SIDE } from "./size.js";
import { attempt, on, say } from "./status.js";

/** @typedef {import("./size.js").Clue} Clue */

/** Fires `change` when the pen or the picked clue does. */
export const pen = new EventTarget();

let kinds = KINDS;
/** The cells that a number is typed for. */
let stroke = selection.cells;
/** The index of the clue that was chosen from the list, if any. @type {number | undefined} */
let picked;
/** Each change waits for the one before, since it starts from that one's clues. @type {Promise<unknown>} */
let inking = Promise.resolve();

const isOn = () => game.isSetting && ["cages", "clues"].includes(document.body.dataset.tool ?? "");
const cageKind = () => kinds.find(({ clue }) => clue.kind === "cage") ?? kinds[0];
export const penKind = () => (document.body.dataset.tool === "cages" ? cageKind() : kinds[byId("pen").value]);

/** @param {Clue} clue */
const cellsOf = (clue) => clue?.cells ?? clue?.groups?.flat() ?? [];
/** The entry of the list that is most like it. @param {Clue} clue */
export const kindIndex = (clue, among = kinds) => among.findLastIndex(({ clue: own }) => own.kind === clue?.kind && own.which === clue.which && (!own.gap || own.gap === clue.gap));

/** @param {string} name a cell's */
export const isPicked = (name) => picked !== undefined && cellsOf(game.sheet.clues[picked]).includes(name);

export function offerClues() {
  listKinds();
  byId("pen").value = String(kinds.findIndex(({ clue }) => clue.kind === "thermo"));
  game.addEventListener("open", () => game.isSetting && attempt(async () => listKinds(await ask("kinds", { size: SIDE }))));
  selection.addEventListener("change", () => {
    const isAnew = selection.cells.length === 1 && String(selection.cells) !== String(stroke);
    if (isAnew) attempt(finishClue);
    if (isAnew || selection.cells.length > 1) picked = undefined;
    stroke = selection.cells;
    listHere();
  });
  game.addEventListener("change", () => {
    picked = undefined;
    listHere();
  });
  game.addEventListener("close", () => attempt(finishClue));
  on("pen", () => (picked === undefined ? pen.dispatchEvent(new Event("change")) : ink()), "change");
  on("ink", ink);
  on("unink", removeClue);
}

function listKinds(all = kinds) {
  const { value } = byId("pen");
  kinds = all;
  const options = all.map(({ title }, index) => new Option(capitalized(title), String(index)));
  byId("pen").replaceChildren(...options.sort((a, b) => a.text.localeCompare(b.text, document.documentElement.lang)));
  byId("pen").value = value;
}

/** A button for each clue in the chosen cell, and for each rule of the whole board. */
export function listHere() {
  const name = selection.cells.length === 1 && cellName(selection.cursor, SIDE);
  const button = (/** @type {Clue} */ clue, /** @type {number} */ index) => {
    if (!isOn() || (cellsOf(clue).length > 0 && !(name && cellsOf(clue).includes(name)))) return [];
    const title = [capitalized(kinds[kindIndex(clue)]?.title ?? ""), clue.sum ?? clue.value ?? clue.digits?.join("")].filter((part) => part !== undefined).join(" ");
    return make("button", { id: `clue-${index}`, ariaPressed: String(index === picked), onclick: () => pick(index) }, title);
  };
  const focused = byId("here").contains(document.activeElement) && document.activeElement?.id;
  byId("here").replaceChildren(...game.sheet.clues.flatMap(button));
  if (focused) byId(focused)?.focus();
}

/** @param {number} index */
function pick(index) {
  picked = picked === index ? undefined : index;
  if (picked !== undefined) byId("pen").value = String(kindIndex(game.sheet.clues[picked]));
  listHere();
  pen.dispatchEvent(new Event("change"));
}

/** What the user means now, to be found among the clues once earlier changes are made. @returns {(clues: Clue[]) => number} */
function meaning() {
  const [names, { kind }, chosen] = [strokeNames(), penKind().clue, JSON.stringify(game.sheet.clues[picked ?? -1])];
  // The picked clue, or else the one of the pen's kind that the stroke stands for: by one of its cells, or by all.
  const isMeant = (/** @type {Clue} */ clue) => clue?.kind === kind && names.every((name) => cellsOf(clue).includes(name)) && [1, cellsOf(clue).length].includes(names.length);
  return (clues) => clues.findIndex((clue) => (chosen ? JSON.stringify(clue) === chosen : isMeant(clue)));
}

const strokeNames = () => stroke.map((cell) => cellName(cell, SIDE));

/** @param {string} digit */
export function typeNumber(digit) {
  const most = { quadruple: 4, table: 2000 }[/** @type {string} */ (penKind().clue.kind)] ?? 2;
  byId("typed").value = (byId("typed").value + digit).slice(-most);
}

/** A stroke that needs no number is a clue as soon as it ends. */
export function endStroke() {
  const { gesture, typed } = penKind();
  const isWhole = gesture === "cells" || (stroke.length > 1 && gesture !== "switch");
  if (isWhole && (typed === "nothing" || (typed === "optional" && gesture === "line"))) return ink(true);
}

/** Makes a clue of the stroke and what is typed, or changes the one that is meant. A cage that is made again keeps its sum. */
export function ink(isFresh = false) {
  const [kind, typed, find, names] = [penKind(), byId("typed").value, meaning(), strokeNames()];
  const [size, saved, { id }] = [SIDE, game.saved, game.saved];
  byId("typed").value = "";
  inking = inking.catch(() => undefined).then(async () => {
    const before = game.saved.id === id ? game.sheet.clues : sheetOf(findGame(id) ?? saved).clues;
    const index = isFresh ? -1 : find(before);
    const old = before[index];
    if (old && !typed && kindIndex(old) === kindIndex(kind.clue)) return;
    const [cells, number] = [old ? cellsOf(old) : names, typed || String(old?.sum ?? old?.value ?? "")];
    const { clues, fault } = await ask("draw", { size, clues: before, stroke: { ...kind.clue, cells }, typed: number, replaces: old && index });
    say(fault ? capitalized(fault) : "", Boolean(fault));
    if (game.saved.id === id) game.play([], { clues });
    else if (!fault) putGame(withMove(findGame(id) ?? saved, { edits: [], clues }));
  });
  return inking;
}

/** Whoever has typed a number and goes on to something else wants the clue. */
export const finishClue = () => (byId("typed").value ? ink() : inking.catch(() => undefined));

/** Backspace takes back a digit of the number, and then the clue. */
export function takeBackClue() {
  if (!byId("typed").value) return removeClue();
  byId("typed").value = byId("typed").value.slice(0, -1);
}

/** The one that is meant, or else the last that the stroke meets. */
async function removeClue() {
  const [find, names] = [meaning(), strokeNames()];
  await inking.catch(() => undefined);
  const meant = find(game.sheet.clues);
  const index = meant >= 0 ? meant : game.sheet.clues.findLastIndex((clue) => cellsOf(clue).some((name) => names.includes(name)));
  game.play([], { clues: game.sheet.clues.filter((_, own) => own !== index) });
}
