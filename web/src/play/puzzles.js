// The ways to another puzzle: made, pasted or typed in. Each opens a game of its own.

import { byId, make } from "../dom.js";
import { ask } from "../engine.js";
import { parse } from "../storage.js";
import { word } from "../words.js";
import { finishCage } from "./cages.js";
import { inspect } from "./coach.js";
import { chooseTool } from "./drawing.js";
import { openToPrint } from "./files.js";
import { game } from "./game.js";
import { LEVELS } from "./levels.js";
import { panel } from "./panel.js";
import { areEdits, newGame } from "./saved.js";
import { changesTo, editsIn, editsOf } from "./sheet.js";
import { allGames, findGame, removeGame } from "./shelf.js";
import { cellsOf, sideOf } from "./size.js";
import { attempt, closeDialogs, on, openDialog, say } from "./status.js";
import { techniqueName, techniqueOptions } from "./techniques.js";
import { wishedBoard, wishedDraft } from "./wishes.js";

/** @typedef {Partial<import("./saved.js").Saved>} Facts */

let making = new AbortController();

export function offerPuzzles() {
  /** @param {(level: string) => unknown} action */
  const buttons = (action) =>
    Object.entries(LEVELS).map(([level, name]) => make("button", { onclick: () => attempt(() => action(level)) }, name));
  byId("daily").append(...buttons(openDaily));
  byId("random").append(...buttons(openRandom));
  byId("sheet").append(...buttons((level) => openToPrint({ wish: { ...wishedBoard(), level, seed: anySeed() } })));
  byId("needs").append(...techniqueOptions());
  byId("needs").value = "naked-pair";
  on("new", () => openDialog("puzzles"));
  on("practice", () => {
    const needs = byId("needs").value;
    return generate({ ...wishedBoard(), needs, seed: anySeed() }, { name: word("page-name-practice", { technique: techniqueName(needs) }) });
  });
  on("load", () => load(byId("text").value));
  on("type", () => {
    const { rules, tool } = wishedDraft();
    begin([], { rules, isSetting: true });
    chooseTool(tool);
  });
  on("edit", editGivens);
  game.addEventListener("open", () => {
    byId("return").hidden = true;
    wayBack = undefined;
  });
  on("start", start);
  on("puzzles", () => making.abort(), "close");
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && !document.querySelector("dialog[open]")) attempt(() => load(text));
  });
}

/** The last game that could be played, while a grid that cannot has the screen. @type {import("./saved.js").Saved | undefined} */
let wayBack;

/** @param {string} input a puzzle in any format */
export async function load(input) {
  const record = await ask("convert", { input });
  const { rules, name, prose, stated_solution, given_candidates, notes = [] } = record;
  const setter = prose || stated_solution || given_candidates ? { prose, stated_solution, given_candidates } : undefined;
  const before = wayBack ?? findGame(game.saved.id);
  begin(changesTo([...editsOf(record), ...colorsIn(input, sideOf(record))]), { name, rules, setter });
  byId("text").value = "";
  if (game.canUndo) return;
  attempt(async () => {
    const status = await inspect(game.position, notes);
    if (before && before.id !== game.saved.id && !["unique", "mistake"].includes(status)) offerWayBack(before);
  });
}

/** The colors in one of our own links, which are the page's alone. @param {string} input @param {number} side */
function colorsIn(input, side) {
  const fragment = input.trim().replace(/^[^{#]*#/, "");
  const record = parse(fragment) ?? parse(new URLSearchParams(`record=${fragment}`).get("record"));
  const edits = editsIn(["colors", "mark_colors"], cellsOf(side), (layer, cell) => record?.[layer]?.[cell] ?? "");
  return areEdits(edits, side) ? edits : [];
}

/** A grid that cannot be played has taken the screen. @param {import("./saved.js").Saved} before */
function offerWayBack(before) {
  const broken = game.saved.id;
  wayBack = before;
  byId("return").hidden = false;
  byId("return").onclick = () => {
    const isUntouched = game.saved.moves.length === 0;
    game.open(findGame(before.id) ?? before);
    if (isUntouched) removeGame(broken);
  };
  byId("advice").append(
    make("button", { className: "primary", onclick: byId("return").onclick }, word("page-return")),
    make("button", { onclick: () => attempt(editGivens) }, word("page-edit")),
  );
}

function editGivens() {
  const setter = game.saved.setter && { ...game.saved.setter, stated_solution: undefined };
  begin(changesTo(editsOf(game.position)), { rules: game.position.rules, setter, name: game.saved.name, isSetting: true });
}

/** The date is the seed, so everyone gets the same puzzle. @param {string} level */
export function openDaily(level) {
  const today = new Date();
  const seed = 10_000 * today.getFullYear() + 100 * (today.getMonth() + 1) + today.getDate();
  const date = today.toLocaleDateString(document.documentElement.lang, { dateStyle: "medium" });
  return generate({ level, seed: 10 * seed + Object.keys(LEVELS).indexOf(level) }, { level, name: word("page-name-daily", { date }) });
}

/** @param {string} level @param {object} wish */
export const openRandom = (level, wish = wishedBoard()) => generate({ ...wish, level, seed: anySeed() }, { level, wish });

const anySeed = () => Math.floor(Math.random() * 2 ** 48);

/** @param {object} wish @param {Facts} facts */
async function generate(wish, facts) {
  making.abort();
  making = new AbortController();
  say(word("page-making"));
  const record = await ask("generate", wish, making.signal);
  if (record.puzzle) begin(changesTo(editsOf(record)), { ...facts, rules: record.rules });
  else say(word("page-none-made", { cause: record.notes?.join(" ") ?? "" }), true);
}

/** A game that began in the same way goes on where it was left. One that has been played comes before an empty copy. @param {import("./sheet.js").Edit[]} edits @param {Facts} facts */
export function begin(edits, facts) {
  const fresh = newGame(edits, facts);
  // A puzzle that was made here has a level from the start, and a name that depends on the language.
  const origin = (/** @type {Facts} */ { start, name, rules, isSetting, setter }) =>
    JSON.stringify([start, facts.level || name, rules, Boolean(isSetting), setter ?? fresh.setter]);
  const alike = allGames().filter((other) => origin(other) === origin(fresh) && !(other.isSetting && other.moves.length > 0));
  const same = alike.find((other) => other.moves.length > 0) ?? alike[0];
  closeDialogs();
  game.open(same ?? fresh);
  if (same?.now) say(word("page-resumed"));
}

/** The givens and what is drawn become the start of the game, so that Undo cannot take them away. */
async function start() {
  finishCage();
  const { puzzle, rules } = game.position;
  const { fault } = await panel.ask("board", { rules });
  if (fault) return say(word("page-rules-unfinished", { cause: fault }), true);
  if ((await inspect({ ...game.saved.setter, puzzle, rules })) !== "unique") return;
  game.open({ ...game.saved, rules, start: changesTo(editsOf(game.position)), moves: [], now: 0, isSetting: false });
}
