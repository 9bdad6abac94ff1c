// The rules in words, and what they say of the chosen cell.

import { byId } from "../dom.js";
import { word } from "../words.js";
import { selection } from "./selection.js";
import { on, openDialog, say } from "./status.js";
import { board, view } from "./view.js";

export function offerRules() {
  on("show-rules", () => openDialog("rules"));
  for (const source of [view, selection]) source.addEventListener("change", draw);
  view.addEventListener("change", tellBroken);
}

let told = "";

/** It is said once, when it changes, and does not stay after the digit is gone. */
function tellBroken() {
  const isShown = told && byId("status").textContent === told;
  if (view.broken !== told && (view.broken || isShown)) say(view.broken, Boolean(view.broken));
  told = view.broken;
}

function draw() {
  byId("show-rules").hidden = !board.about;
  for (const id of ["rules-about", "rules-beside"]) byId(id).textContent = board.about;
  byId("rules-fault").textContent = board.fault ? word("page-rules-unfinished", { cause: board.fault }) : "";
  byId("combinations").hidden = !view.combinations.some(Boolean);
  byId("combinations").textContent = view.combinations[selection.cursor] ?? "";
}
