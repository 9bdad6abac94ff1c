// The time spent on a game. It runs only while the player has the page in front of them.

import { byId } from "../dom.js";
import { word } from "../words.js";
import { game } from "./game.js";
import { choose, settings } from "./settings.js";
import { secondsOf, setSeconds } from "./shelf.js";
import { on } from "./status.js";

/** Such as 4:07 or 1:04:07. @param {string} id */
export function timeOf(id) {
  const seconds = secondsOf(id);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours > 0 ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, index) => String(part).padStart(index > 0 ? 2 : 1, "0")).join(":");
}

export function offerClock() {
  on("clock", () => {
    choose({ hidesClock: !settings().hidesClock });
    draw();
  });
  game.addEventListener("note", draw);
  setInterval(tick, 1000);
}

function tick() {
  const { id, isSetting, isSolved } = game.saved;
  const isPlaying = document.hasFocus() && !document.querySelector("dialog[open]") && !isSetting && !isSolved;
  if (isPlaying) setSeconds(id, secondsOf(id) + 1);
  draw();
}

function draw() {
  const { hidesClock } = settings();
  byId("clock").textContent = hidesClock ? word("page-clock-show") : timeOf(game.saved.id);
  byId("clock").title = hidesClock ? "" : word("page-clock-hide");
}
