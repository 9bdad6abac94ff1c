// Puts the page together.

import { byId } from "../dom.js";
import { fillWords, word } from "../words.js";
import { offerClock } from "./clock.js";
import { offerClues, takeBackClue } from "./clues.js";
import { offerCoach } from "./coach.js";
import { offerDrawing, typesNumbers } from "./drawing.js";
import { offerEnding } from "./ending.js";
import { game } from "./game.js";
import { offerGames } from "./games.js";
import { offerGrid } from "./grid.js";
import { fillIcons } from "./icons.js";
import { offerKeys } from "./keys.js";
import { levelOf, rate } from "./levels.js";
import { followLink, offerLinks } from "./links.js";
import { offerMenu } from "./menu.js";
import { migrate } from "./migration.js";
import { nameOf } from "./names.js";
import { offerPad } from "./pad.js";
import { panel } from "./panel.js";
import { offerPasting } from "./pasting.js";
import { offerPictures, takeSharedPicture } from "./pictures.js";
import { offerPuzzles, openDaily } from "./puzzles.js";
import { offerRecord } from "./record.js";
import { offerRules } from "./rules.js";
import { allGames, findGame, isAllSaved } from "./shelf.js";
import { attempt, on } from "./status.js";
import { listSteps, offerStudy } from "./study.js";
import { offerTechniques } from "./techniques.js";
import { offerWishes } from "./wishes.js";
import { offerWorkbench } from "./workbench.js";
import { takeBackGiven, travel } from "./writing.js";

function refresh() {
  document.body.classList.toggle("setting", game.isSetting);
  document.body.classList.toggle("draft", game.isSetting && Boolean(game.saved.isDraft));
  byId("start").lastChild.textContent = word(game.saved.isDraft ? "page-test-play" : "page-start");
  byId("name").textContent = nameOf(game.saved);
  byId("level").textContent = levelOf(game.saved);
  byId("undo").ariaDisabled = String(!game.canUndo);
  byId("redo").ariaDisabled = byId("redraw").ariaDisabled = String(!game.canRedo);
  byId("unsaved").hidden = isAllSaved();
}

/** An answer is about one position. The list of steps alone follows the game. */
function outdate() {
  if (panel.kind === "steps") attempt(listSteps);
  else panel.close();
}

/** This tab's game, or else the latest, or else today's. */
function resume() {
  const saved = findGame(history.state?.game) ?? allGames()[0];
  return saved ? game.open(saved) : openDaily("easy", false);
}

fillWords();
fillIcons();
game.addEventListener("note", refresh);
game.addEventListener("change", outdate);
game.addEventListener("open", () => {
  panel.close();
  attempt(rate);
});
[offerGrid, offerPad, offerClues, offerDrawing, offerRules, offerWishes].forEach((offer) => offer());
[offerKeys, offerCoach, offerStudy, offerPuzzles, offerPictures, offerLinks, offerGames, offerClock, offerEnding].forEach((offer) => offer());
[offerMenu, offerPasting, offerRecord, offerWorkbench].forEach((offer) => offer());
offerTechniques(outdate);
on("undo", () => travel(-1));
for (const id of ["redo", "redraw"]) on(id, () => travel(1));
on("back", () => (typesNumbers() ? takeBackClue() : takeBackGiven()));
addEventListener("beforeunload", (event) => isAllSaved() || !game.canUndo || event.preventDefault());

migrate();
document.body.classList.remove("loading");
await attempt(() => followLink(resume));
await attempt(takeSharedPicture);
