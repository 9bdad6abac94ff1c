// The ways to another puzzle: made, pasted or typed in. Each opens a game of its own.

import { byId, make } from "../dom.js";
import { ask } from "../engine.js";
import { word } from "../words.js";
import { inspect } from "./coach.js";
import { chooseTool } from "./drawing.js";
import { openToPrint } from "./files.js";
import { game } from "./game.js";
import { LEVELS } from "./levels.js";
import { panel } from "./panel.js";
import { newGame } from "./saved.js";
import { changesTo, editsOf, undrawn } from "./sheet.js";
import { allGames } from "./shelf.js";
import { attempt, closeDialogs, on, openDialog, say } from "./status.js";
import { techniqueName, techniqueOptions } from "./techniques.js";
import { board } from "./view.js";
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
  on("edit", () => {
    const { rules, edits } = undrawn(game.saved.rules, board.names);
    begin([...changesTo(editsOf(game.position)), ...edits], { rules, name: game.saved.name, isSetting: true });
  });
  on("start", start);
  on("puzzles", () => making.abort(), "close");
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && !document.querySelector("dialog[open]")) attempt(() => load(text));
  });
}

/** @param {string} input a puzzle in any format */
export async function load(input) {
  const { puzzle, cells, candidates, box_marks, rules, name, notes = [] } = await ask("convert", { input });
  const position = { puzzle, cells, candidates, box_marks, rules };
  begin(changesTo(editsOf(position)), { name, rules });
  byId("text").value = "";
  if (!game.canUndo) attempt(() => inspect(position, notes));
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
  else say(word("page-none-made"), true);
}

/** A game that began in the same way goes on where it was left. @param {import("./sheet.js").Edit[]} edits @param {Facts} facts */
function begin(edits, facts) {
  const fresh = newGame(edits, facts);
  const origin = (/** @type {Facts} */ { start, name, rules, isSetting }) => JSON.stringify([start, name, rules, Boolean(isSetting)]);
  const same = allGames().find((other) => origin(other) === origin(fresh) && !(other.isSetting && other.moves.length > 0));
  closeDialogs();
  game.open(same ?? fresh);
  if (same?.now) say(word("page-resumed"));
}

/** The givens and what is drawn become the start of the game, so that Undo cannot take them away. */
async function start() {
  const { puzzle, rules } = game.position;
  const { fault } = await panel.ask("board", { rules });
  if (fault) return say(word("page-rules-unfinished", { cause: fault }), true);
  if (!(await inspect({ puzzle, rules }))) return;
  game.open({ ...game.saved, rules, start: changesTo(editsOf(game.position)), moves: [], now: 0, isSetting: false });
}
