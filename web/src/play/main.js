// Puts the page together.

import { byId } from "../dom.js";
import { fillWords } from "../words.js";
import { offerCages } from "./cages.js";
import { offerClock } from "./clock.js";
import { offerCoach } from "./coach.js";
import { offerDrawing } from "./drawing.js";
import { offerEnding } from "./ending.js";
import { game } from "./game.js";
import { nameOf, offerGames } from "./games.js";
import { offerGrid } from "./grid.js";
import { offerKeys } from "./keys.js";
import { levelOf, rate } from "./levels.js";
import { followLink, offerLinks } from "./links.js";
import { migrate } from "./migration.js";
import { offerPad } from "./pad.js";
import { panel } from "./panel.js";
import { offerPictures, takeSharedPicture } from "./pictures.js";
import { offerPuzzles, openDaily } from "./puzzles.js";
import { offerRules } from "./rules.js";
import { allGames, findGame, isAllSaved } from "./shelf.js";
import { attempt, on } from "./status.js";
import { listSteps, offerStudy } from "./study.js";
import { offerTechniques } from "./techniques.js";
import { offerWishes } from "./wishes.js";
import { takeBackGiven, travel } from "./writing.js";

function refresh() {
  document.body.classList.toggle("setting", game.isSetting);
  byId("name").textContent = nameOf(game.saved);
  byId("level").textContent = levelOf(game.saved);
  byId("undo").ariaDisabled = String(!game.canUndo);
  byId("redo").ariaDisabled = String(!game.canRedo);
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
  return saved ? game.open(saved) : openDaily("easy");
}

fillWords();
game.addEventListener("note", refresh);
game.addEventListener("change", outdate);
game.addEventListener("open", () => {
  panel.close();
  attempt(rate);
});
[offerGrid, offerPad, offerDrawing, offerCages, offerRules, offerWishes].forEach((offer) => offer());
[offerKeys, offerCoach, offerStudy, offerPuzzles, offerPictures, offerLinks, offerGames, offerClock, offerEnding].forEach((offer) => offer());
offerTechniques(outdate);
on("undo", () => travel(-1));
on("redo", () => travel(1));
on("back", takeBackGiven);
addEventListener("beforeunload", (event) => isAllSaved() || !game.canUndo || event.preventDefault());

migrate();
document.body.classList.remove("loading");
await attempt(() => followLink(resume));
await attempt(takeSharedPicture);
