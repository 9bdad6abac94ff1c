// The keyboard.

import { byId } from "../dom.js";
import { ARROWS } from "../grid/selection.js";
import { word } from "../words.js";
import { isPaused } from "./clock.js";
import { ink, takeBackClue, typeNumber } from "./clues.js";
import { hint, why } from "./coach.js";
import { tool, typesNumbers } from "./drawing.js";
import { game } from "./game.js";
import { grid } from "./grid.js";
import { enter, eraseSelected, nextColor, paint, toggleMode } from "./pad.js";
import { panel } from "./panel.js";
import { selection } from "./selection.js";
import { DIGITS } from "./size.js";
import { attempt, say } from "./status.js";
import { symbolOf } from "./view.js";
import { takeBackGiven, travel, writeGiven } from "./writing.js";

/** @typedef {(() => unknown) | undefined} Action */

/** @type {Record<string, string>} */
const MODES = { p: "cell", b: "box", c: "color", l: "highlight" };

export function offerKeys() {
  addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (isPaused() || target.closest("dialog, input") || (target.closest("select") && !["Escape", "Enter"].includes(event.key))) return;
    // Arrow keys move through an answer, unless the player is back in the grid.
    if (!grid.has(target)) panel.walkthrough?.press(event);
    const action = event.defaultPrevented ? undefined : (command(event) ?? writing(event));
    if (!action) return;
    event.preventDefault();
    attempt(action);
  });
  // A button that kept the focus would be pressed again by the next Space or Enter.
  byId("entry").addEventListener("click", (/** @type {MouseEvent} */ { detail, target }) => {
    const isPointed = detail > 0 && /** @type {Element} */ (target).closest("button:not(#hint, #describe)");
    if (isPointed) grid.focus();
  });
}

/** @param {KeyboardEvent} event @returns {Action} */
function command(event) {
  const { key, target, shiftKey, ctrlKey, metaKey, altKey } = event;
  const letter = key.toLowerCase();
  if (altKey) return undefined;
  if (ctrlKey || metaKey) {
    if (letter === "z" || letter === "y") return () => travel(letter === "y" || shiftKey ? 1 : -1);
    return letter === "a" && !panel.coversGrid ? () => selection.selectAll() : undefined;
  }
  if (key === "Escape") return putAway;
  if (key === "Enter" && target === byId("available")) return panel.apply;
  if (ARROWS[key]) {
    return () => {
      selection.move(key, shiftKey);
      grid.focus();
    };
  }
  // On a large board, a letter is a digit before it is a command.
  if (game.isSetting || digitOf(event)) return undefined;
  if (MODES[letter]) return () => toggleMode(MODES[letter]);
  return { h: hint, x: nextColor }[letter];
}

/** Shift and Alt change a key's symbol, but not its code. The letters from A also stand for 10 and up. @param {KeyboardEvent} event */
function digitOf({ key, code }) {
  const isKey = (/** @type {string} */ name) => plain(key).toUpperCase() === name || code === `Digit${name}` || (!/^\w$/.test(key) && code === `Key${name}`);
  return DIGITS.find((digit) => isKey(symbolOf(digit).length > 1 ? digit : symbolOf(digit)));
}

/** Nothing is written in a grid that the player cannot see. @param {KeyboardEvent} event @returns {Action} */
function writing(event) {
  const digit = digitOf(event);
  const action = edit(event, digit);
  if (action && game.isSetting) grid.focus();
  if (!action || !panel.coversGrid) return action;
  return digit && panel.kind === "why" ? () => why(digit) : () => say(word("page-grid-covered"));
}

/** @param {KeyboardEvent} event @param {string | undefined} digit @returns {Action} */
function edit({ key: typed, target, shiftKey, ctrlKey, metaKey, altKey }, digit) {
  const key = plain(typed);
  if (ctrlKey || metaKey) return undefined;
  if (typesNumbers()) return numbering(key, target);
  // Some keyboards need Shift for a plain digit.
  if (digit) return () => enter(digit, altKey ? "box" : shiftKey && !(/\d/.test(key) && key === symbolOf(digit)) ? "cell" : undefined);
  if (tool === "regions") return undefined;
  const isSpace = key === " " && grid.has(target);
  if (game.isSetting && key === "Backspace") return takeBackGiven;
  if (game.isSetting && (isSpace || ["0", "."].includes(key))) return () => writeGiven("");
  if (isSpace) return paint;
  return ["Backspace", "Delete", "0", "."].includes(key) ? eraseSelected : undefined;
}

/** A full-width digit or space is the usual one. @param {string} key */
const plain = (key) => key.normalize("NFKC");

/** @param {string} key @param {EventTarget | null} target @returns {Action} */
function numbering(key, target) {
  if (/^\d$/.test(key)) return () => typeNumber(key);
  if (key === "Enter" && grid.has(target)) return () => ink();
  return ["Backspace", "Delete"].includes(key) ? takeBackClue : undefined;
}

function putAway() {
  const wasOpen = panel.kind;
  panel.close();
  if (!wasOpen) {
    selection.highlight("");
    selection.select();
  }
  grid.focus();
}
