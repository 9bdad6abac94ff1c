// The ways to another puzzle: today's, a fresh one, or one that is typed in or set. Each opens a game of its own.

import { byId, make } from "../dom.js";
import { ask } from "../engine.js";
import { word } from "../words.js";
import { finishClue } from "./clues.js";
import { inspect } from "./coach.js";
import { dailyWish } from "./daily.js";
import { chooseTool } from "./drawing.js";
import { openToPrint } from "./files.js";
import { game } from "./game.js";
import { LEVELS } from "./levels.js";
import { dateName } from "./names.js";
import { panel } from "./panel.js";
import { dayOf, lastStuck, streaks } from "./results.js";
import { newGame } from "./saved.js";
import { changesTo, editsOf } from "./sheet.js";
import { allGames, findGame } from "./shelf.js";
import { attempt, closeDialogs, on, openDialog, say } from "./status.js";
import { techniqueOptions } from "./techniques.js";
import { wishedBoard, wishedDraft } from "./wishes.js";

/** @typedef {import("./saved.js").Saved} Saved */
/** @typedef {Partial<Saved>} Facts */

let making = new AbortController();

/** The game to go back to, while a grid that cannot be played, or a draft's test, has the screen. @type {Saved | undefined} */
export let wayBack;

export function offerPuzzles() {
  /** @param {(level: string) => unknown} action */
  const buttons = (action) => Object.entries(LEVELS).map(([value, name], index) => {
    const button = make("button", { value, ariaLabel: name, onclick: () => attempt(() => action(value)) }, name);
    button.dataset.sign = "●".repeat(index + 1).padEnd(5, "○");
    return button;
  });
  byId("daily").append(...buttons(openDaily));
  byId("random").append(...buttons((level) => openRandom(level)));
  byId("sheet-level").append(...Object.entries(LEVELS).map(([level, name]) => new Option(name, level)));
  byId("needs").append(...techniqueOptions());
  for (const tab of byId("puzzles").querySelectorAll("[data-tab]")) tab.onclick = () => showTab(tab.dataset.tab);
  showTab("today");

  on("new", showDialog);
  on("sheet", () => openToPrint({ wish: { ...wishedBoard(), level: byId("sheet-level").value, seed: anySeed() } }));
  on("practice", () => openPractice(byId("needs").value, wishedBoard()));
  on("type", () => beginTyping({}));
  on("set", () => beginTyping({ isDraft: true }));
  on("edit", editGivens);
  on("start", start);
  on("puzzles", () => making.abort(), "close");
  game.addEventListener("open", () => making.abort());
  game.addEventListener("open", () => {
    byId("return").hidden = true;
    wayBack = undefined;
  });
}

function showDialog() {
  const solved = allGames().filter(({ daily, isSolved }) => daily === dayOf() && isSolved).map(({ level }) => level);
  for (const button of byId("daily").children) {
    if (solved.includes(button.value)) button.dataset.done = `✓ ${word("page-solved")}`;
    else delete button.dataset.done;
  }
  byId("today").textContent = word("page-today", { date: dateName(new Date()), days: streaks().present });
  byId("needs").value = lastStuck() ?? "naked-pair";
  openDialog("puzzles");
}

/** @param {string} name */
function showTab(name) {
  byId("puzzles").dataset.tabShown = name;
  for (const tab of byId("puzzles").querySelectorAll("[data-tab]")) tab.ariaPressed = String(tab.dataset.tab === name);
  for (const part of byId("puzzles").querySelectorAll("[data-tabs]")) part.hidden = !part.dataset.tabs.includes(name);
}

/** Shows the way in the header. @param {Saved} before @returns {HTMLElement} one more button for it */
export function offerWayBack(before) {
  const onclick = () => game.open(findGame(before.id) ?? before);
  wayBack = before;
  Object.assign(byId("return"), { hidden: false, onclick });
  return make("button", { className: "primary", onclick }, word("page-return"));
}

/** @param {Facts} facts */
function beginTyping(facts) {
  const { rules, tool } = wishedDraft();
  begin([], { ...facts, rules, isSetting: true });
  chooseTool(facts.isDraft ? "clues" : tool);
}

export function editGivens() {
  const { name, setter } = game.saved;
  begin(changesTo(editsOf(game.position)), { rules: game.position.rules, setter: setter && { ...setter, stated_solution: undefined, inferred: undefined }, name, isSetting: true });
}

/**
 * One that has been begun goes on.
 * @param {string} level
 * @param {boolean} isAsked false if it only stands in for want of another game, and so must not close a dialog
 */
export function openDaily(level, isAsked = true) {
  const daily = dayOf();
  const begun = allGames().find((other) => other.daily === daily && other.level === level && other.moves.length > 0);
  if (begun) return begin(begun.start, { level, daily }, isAsked);
  return generate(dailyWish(daily, level), { level, daily }, isAsked);
}

/** @param {string} level @param {object} wish */
export const openRandom = (level, wish = wishedBoard()) => generate({ ...wish, level, seed: anySeed() }, { level, wish });

/** @param {string} needs @param {object} wish */
export const openPractice = (needs, wish) => generate({ ...wish, needs, seed: anySeed() }, { practice: needs, wish });

const anySeed = () => Math.floor(Math.random() * 2 ** 48);

/** @param {object} wish @param {Facts} facts */
async function generate(wish, facts, isAsked = true) {
  making.abort();
  making = new AbortController();
  say(word("page-making"));
  const record = await ask("generate", wish, making.signal);
  if (record.puzzle) begin(changesTo(editsOf(record)), { ...facts, rules: record.rules }, isAsked);
  else say(word("page-none-made", { cause: record.notes?.join(" ") ?? "" }), true);
}

/** A game that began in the same way goes on where it was left. One that has been played comes before an empty copy. @param {import("./sheet.js").Edit[]} edits @param {Facts} facts */
export function begin(edits, facts, isAsked = true) {
  const fresh = newGame(edits, { ...facts, isPassing: true });
  // A puzzle that was made here has a level from the start. The player may have renamed any.
  const origin = (/** @type {Facts} */ { start, name, rules, isSetting, isDraft, setter }) =>
    JSON.stringify([start, facts.level || (facts.name && name), rules, Boolean(isSetting), Boolean(isDraft), setter?.fog, setter ?? fresh.setter]);
  const alike = allGames().filter((other) => origin(other) === origin(fresh) && !(other.isSetting && (other.moves.length > 0 || other.name)));
  const same = alike.find((other) => other.moves.length > 0) ?? alike[0];
  if (isAsked) closeDialogs();
  game.open(same ?? fresh);
  if (same?.now) say(word("page-resumed"));
}

/** The givens and what is drawn become the start of the game, so that Undo cannot take them away. A draft stays a draft, and its copy is played. */
async function start() {
  await finishClue();
  const [{ puzzle, rules }, { isDraft, name, setter }] = [game.position, game.saved];
  const { fault } = await panel.ask("board", { rules });
  if (fault) return say(word("page-rules-unfinished", { cause: fault }), true);
  if ((await inspect({ ...setter, puzzle, rules })) !== "unique") return;
  const [draft, edits] = [game.saved, changesTo(editsOf(game.position))];
  if (!isDraft) return game.open({ ...draft, rules, start: edits, moves: [], now: 0, isSetting: false, isPassing: undefined });
  begin(edits, { rules, name, setter });
  offerWayBack(draft);
}
