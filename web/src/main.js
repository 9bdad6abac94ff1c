// @ts-check
// Puts the page together.

import { Coach } from "./coach.js";
import { attempt, byId, on } from "./dom.js";
import { ask } from "./engine.js";
import { Game } from "./game.js";
import { Grid } from "./grid.js";
import { offerPuzzles } from "./puzzles.js";
import { offerTechniques, restrictions } from "./techniques.js";

byId("stage").previousElementSibling.innerHTML = (await ask("board", {})).svg;
const game = new Game();
const grid = new Grid(game);
const coach = new Coach(game, grid, restrictions);

function refresh() {
  document.body.classList.toggle("setting", game.isSetting);
  byId("name").textContent = game.position.name ?? "";
  byId("undo").disabled = !game.canUndo;
  byId("redo").disabled = !game.canRedo;
  if (game.isFull && !game.isSetting) attempt(() => coach.show("check"));
}

/** @param {KeyboardEvent} event */
function press(event) {
  if (/** @type {Element} */ (event.target).closest("dialog, select") || event.altKey) return;
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key === "y" || (key === "z" && event.shiftKey)) game.redo();
    else if (key === "z") game.undo();
    else return;
    event.preventDefault();
  } else if (key === "h" && !game.isSetting) {
    attempt(() => coach.hint());
  } else {
    coach.press(event);
    if (!event.defaultPrevented) grid.press(event);
  }
}

on("undo", () => game.undo());
on("redo", () => game.redo());
game.addEventListener("change", refresh);
addEventListener("keydown", press);
refresh();
await attempt(() => offerTechniques(() => coach.close()));
offerPuzzles(game, grid, coach);
