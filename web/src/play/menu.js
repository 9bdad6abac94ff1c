// The one menu, and what it does to the open game.

import { byId } from "../dom.js";
import { pause } from "./clock.js";
import { openToPrint } from "./files.js";
import { game } from "./game.js";
import { levelOf } from "./levels.js";
import { nameOf } from "./names.js";
import { beyondFog } from "./rules.js";
import { sheetOf } from "./saved.js";
import { LAYERS, editsIn } from "./sheet.js";
import { setSeconds } from "./shelf.js";
import { CELLS } from "./size.js";
import { on, openDialog } from "./status.js";

export function offerMenu() {
  on("open-menu", () => openDialog("menu"));
  // It closes first, so that an entry's messages and focus go to the page.
  byId("menu").addEventListener("click", (/** @type {Event} */ { target }) => {
    if (!(/** @type {Element} */ (target).closest(".entries button"))) return;
    byId("menu").close();
    pause(false);
  }, { capture: true });
  on("restart", restart);
  on("print", () => beyondFog(() => print({ cells: undefined, candidates: undefined, box_marks: undefined })));
  on("print-progress", () => beyondFog(() => print({})));
}

/** It is a move like any other, so it can be undone. A link may have come with digits and marks, and those go too. */
function restart() {
  const [start, { id, setter }] = [sheetOf(game.saved, 0), game.saved];
  /** @type {Partial<Record<string, string[]>>} */
  const kept = { givens: start.givens, digits: start.givens, regions: start.regions, candidates: setter?.given_candidates };
  game.play(editsIn(LAYERS, CELLS, (layer, cell) => kept[layer]?.[cell] ?? ""), { clues: start.clues });
  setSeconds(id, 0);
  game.note({ isRestarted: true });
}

/** @param {object} without */
function print(without) {
  const heading = [nameOf(game.saved), game.saved.setter?.author, levelOf(game.saved)].filter(Boolean).join(" · ");
  openToPrint({ puzzle: { ...game.position, ...without }, heading });
}
