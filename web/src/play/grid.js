// The grid that the player writes in.

import { byId, make } from "../dom.js";
import { Grid } from "../grid/grid.js";
import { word } from "../words.js";
import { contentOf } from "./cell.js";
import { pen } from "./clues.js";
import { game } from "./game.js";
import { selection } from "./selection.js";
import { CELLS, DIGITS } from "./size.js";
import { on } from "./status.js";
import { truth } from "./truth.js";
import { board, view } from "./view.js";

export const grid = new Grid(byId("table"), selection, { label: word("page-grid"), selectsMany: true });
[grid.element.id, grid.paper.id] = ["grid", "paper"];

export function offerGrid() {
  draw();
  for (const source of [game, view, selection, pen, truth]) source.addEventListener("change", draw);
  game.addEventListener("open", () => {
    selection.select(firstCursor());
    selection.highlight("");
    zoom(false);
    grid.focus();
  });
  on("zoom", () => zoom(byId("zoom").ariaPressed !== "true"));
  selection.addEventListener("change", () => {
    showCursor();
    if (game.isSetting && game.canUndo && game.saved.cursor !== selection.cursor) game.note({ cursor: selection.cursor });
  });
}

/** @param {boolean} isOn */
function zoom(isOn) {
  document.body.classList.toggle("zoomed", isOn);
  byId("zoom").ariaPressed = String(isOn);
  for (const ruler of byId("rulers").children) ruler.replaceChildren(...DIGITS.map((_, index) => make("div", {}, String(index + 1))));
  showCursor();
}

function showCursor() {
  if (document.body.classList.contains("zoomed")) grid.element.querySelector("[tabindex='0']")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** Typing goes on where it was left, which blanks do not show. */
function firstCursor() {
  const [{ cursor = -1 }, { givens, digits }] = [game.saved, game.sheet];
  if (!game.isSetting || !game.canUndo) return Math.max(digits.indexOf(""), 0);
  return CELLS.includes(cursor) ? cursor : Math.min(givens.map(Boolean).lastIndexOf(true) + 1, CELLS.length - 1);
}

function draw() {
  grid.lay(board);
  grid.draw(CELLS.map(contentOf));
}
