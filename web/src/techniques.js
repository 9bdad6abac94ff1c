// @ts-check
// Which techniques the player knows. The unknown ones are kept, so that a new technique starts as known.

import { ask } from "./engine.js";
import { byId, make, on } from "./dom.js";

/** @typedef {{id: string, name: string, family: string, look_for: string}} Technique */

const STORAGE_KEY = "stepdoku.without.1";

/** In the catalogue's order. @type {HTMLInputElement[]} */
let boxes = [];

/** The fields of a request that leave out the unknown techniques. */
export function restrictions() {
  return { without: unknown() || undefined };
}

/** @param {() => void} onChange */
export async function offerTechniques(onChange) {
  /** @type {Technique[]} */
  const catalogue = (await ask("techniques", {})).filter((/** @type {Technique} */ { id }) => id !== "guess");
  const left = stored().split(",");
  boxes = catalogue.map(({ id }) => make("input", { type: "checkbox", value: id, checked: !left.includes(id) }));
  /** @param {Technique} technique */
  const label = (technique) => make("label", { title: technique.look_for }, boxes[catalogue.indexOf(technique)], technique.name);
  for (const family of new Set(catalogue.map((technique) => technique.family))) {
    const members = catalogue.filter((technique) => technique.family === family);
    byId("families").append(make("fieldset", {}, make("legend", {}, family), ...members.map(label)));
  }
  for (const list of ["upto", "needs"]) byId(list).append(...catalogue.map(({ id, name }) => new Option(name, id)));

  function changed() {
    store(unknown());
    onChange();
  }

  /** @param {number} count */
  function knowFirst(count) {
    boxes.forEach((box, index) => (box.checked = index < count));
    changed();
  }

  on("choose", () => byId("techniques").showModal());
  on("families", changed, "change");
  on("upto", () => knowFirst(byId("upto").selectedIndex || Infinity), "change");
  on("all", () => {
    byId("upto").value = "";
    knowFirst(Infinity);
  });
}

function unknown() {
  return boxes.filter((box) => !box.checked).map((box) => box.value).join(",");
}

function stored() {
  try {
    return localStorage.getItem(STORAGE_KEY) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} ids */
function store(ids) {
  try {
    localStorage.setItem(STORAGE_KEY, ids);
  } catch {
    // Without storage the choice only lasts until a reload.
  }
}
