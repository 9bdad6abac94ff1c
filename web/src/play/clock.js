// The time spent on a game. It runs only while the player has the page in front of them.

import { byId } from "../dom.js";
import { game } from "./game.js";
import { grid } from "./grid.js";
import { choose, settings } from "./settings.js";
import { secondsOf, setSeconds } from "./shelf.js";
import { on } from "./status.js";

/** Such as 4:07 or 1:04:07. @param {number} seconds */
export function asTime(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours > 0 ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, index) => String(part).padStart(index > 0 ? 2 : 1, "0")).join(":");
}

export const isPaused = () => document.body.classList.contains("paused");

export function offerClock() {
  on("clock", () => pause(!isPaused() && !game.saved.isSolved));
  on("resume", () => pause(false));
  on("shows-clock", () => {
    choose({ hidesClock: !byId("shows-clock").checked });
    draw();
  }, "change");
  game.addEventListener("note", draw);
  game.addEventListener("close", () => pause(false));
  setInterval(tick, 1000);
}

/** The grid is hidden meanwhile. @param {boolean} isOn */
export function pause(isOn) {
  if (isOn === isPaused()) return;
  document.body.classList.toggle("paused", isOn);
  byId("clock").ariaPressed = String(isOn);
  if (isOn) byId("resume").focus();
  else grid.focus();
}

function tick() {
  const { id, isSetting, isSolved } = game.saved;
  const isPlaying = document.hasFocus() && !document.querySelector("dialog[open]") && !isSetting && !isSolved && !isPaused();
  if (isPlaying) setSeconds(id, secondsOf(id) + 1);
  draw();
}

function draw() {
  const { hidesClock } = settings();
  byId("shows-clock").checked = !hidesClock;
  byId("time").textContent = hidesClock ? "" : asTime(secondsOf(game.saved.id));
}
