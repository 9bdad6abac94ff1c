// Opening a puzzle from text: a paste or a link.

import { byId, make } from "../dom.js";
import { ask } from "../engine.js";
import { Refusal } from "../refusal.js";
import { parse } from "../storage.js";
import { word } from "../words.js";
import { card } from "./cards.js";
import { inspect } from "./coach.js";
import { game } from "./game.js";
import { kindName, kindOf } from "./names.js";
import { isPacked, unpacked } from "./packing.js";
import { begin, editGivens, offerWayBack, wayBack } from "./puzzles.js";
import { showRules } from "./rules.js";
import { areEdits, setterOf } from "./saved.js";
import { changesTo, editsIn, editsOf } from "./sheet.js";
import { findGame } from "./shelf.js";
import { cellsOf, sideOf } from "./size.js";
import { attempt, closeDialogs, on, openDialog } from "./status.js";
import { wishedBoard } from "./wishes.js";

/** @typedef {import("../../jobs.js").Jobs["convert"]["answer"]} Read */

export function offerPasting() {
  on("load", () => load(byId("text").value));
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && !document.querySelector("dialog[open]")) attempt(() => load(text));
  });
}

/** A text that does not say its size has the chosen one. @param {string} input a puzzle in any format, or several */
export async function load(input) {
  const { size } = wishedBoard();
  let record;
  try {
    record = await ask("convert", { input }).catch((error) => (size === 9 ? Promise.reject(error) : ask("convert", { input, size }).catch(() => Promise.reject(error))));
  } catch (error) {
    const all = error instanceof Refusal && error.record ? await ask("entries", { input }).catch(() => []) : [];
    if (all.length < 2) throw error;
    return offerChoice(/** @type {Read[]} */ (all));
  }
  open(record, await colorsIn(input, sideOf(record)));
}

/** @param {Read[]} all */
function offerChoice(all) {
  const item = (/** @type {Read} */ record, /** @type {number} */ index) =>
    make("li", {}, card(record, record.name ?? word("page-nth-puzzle", { number: index + 1 }), [kindName(kindOf(record.rules))], { onclick: () => attempt(() => open(record)) }));
  byId("choices").replaceChildren(...all.map(item));
  closeDialogs();
  openDialog("several");
}

/** @param {Read} record @param {import("./sheet.js").Edit[]} colors */
function open(record, colors = []) {
  const [{ rules, name, notes = [] }, before] = [record, wayBack ?? findGame(game.saved.id)];
  begin(changesTo([...editsOf(record), ...colors]), { name, rules, setter: setterOf(record) });
  byId("text").value = "";
  if (game.canUndo) return;
  if (record.inferred || record.fog) showRules();
  attempt(async () => {
    const status = await inspect(game.position, notes);
    if (["unique", "mistake", "partial"].includes(status)) return;
    game.note({ isBroken: true });
    if (before && before.id !== game.saved.id) byId("advice").append(offerWayBack(before));
    byId("advice").append(make("button", { onclick: () => attempt(editGivens) }, word("page-edit")));
  });
}

/** The colors in one of our own links, which are the page's alone. @param {string} input @param {number} side */
async function colorsIn(input, side) {
  const fragment = input.trim().replace(/^[^{#]*#/, "");
  const record = parse(isPacked(fragment) ? await unpacked(fragment) : fragment) ?? parse(new URLSearchParams(`record=${fragment}`).get("record"));
  const edits = editsIn(["colors", "mark_colors"], cellsOf(side), (layer, cell) => record?.[layer]?.[cell] ?? "");
  return areEdits(edits, side) ? edits : [];
}
