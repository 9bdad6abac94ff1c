// The digits, and the modes that say what they write.

import { byId, make } from "../dom.js";
import { hasModifier } from "../grid/grid.js";
import { word } from "../words.js";
import { COLORS } from "./colors.js";
import { draw as drawDigit, tool, typesNumbers } from "./drawing.js";
import { game } from "./game.js";
import { panel } from "./panel.js";
import { selection } from "./selection.js";
import { choose, settings } from "./settings.js";
import { ALL_DIGITS, DIGITS } from "./size.js";
import { attempt, on } from "./status.js";
import { symbolOf, view } from "./view.js";
import { clearColors, colorCells, colorMark, erase, toggleMark, writeDigit, writeGiven } from "./writing.js";

/** @type {Record<string, {enter: (digit: string) => void, erases: import("./sheet.js").Layer[]}>} */
const MODES = {
  digit: { enter: writeDigit, erases: [] },
  cell: { enter: (digit) => toggleMark("candidates", digit), erases: ["candidates"] },
  box: { enter: (digit) => toggleMark("box_marks", digit), erases: ["box_marks"] },
  color: { enter: (digit) => colorMark(digit, color), erases: ["colors", "mark_colors"] },
  highlight: { enter: (digit) => selection.highlight(digit === selection.digit ? "" : digit), erases: [] },
};

const TOGGLES = Object.keys(MODES).slice(1);

let [mode, color] = ["digit", "a"];

const keys = ALL_DIGITS.map((digit) => make("button", { onclick: () => press(digit) }, make("span", {}, digit)));
const swatches = Object.entries(COLORS).map(([value, name]) =>
  make("button", { value, className: `swatch color-${value}`, ariaLabel: name, title: name, onclick: () => (setColor(value), paint()) }),
);

export function offerPad() {
  byId("pad").prepend(...keys);
  byId("palette").prepend(...swatches);
  for (const name of TOGGLES) on(`mode-${name}`, () => toggleMode(name));
  on("more", () => {
    choose({ isExpert: !isExpert() });
    if (!settings().isExpert) stopDigitFirst();
    if (!settings().isExpert && mode !== "cell") mode = "digit";
    draw();
  });
  on("digit-first", () => {
    if (settings().isDigitFirst) stopDigitFirst();
    else choose({ isDigitFirst: true });
    draw();
  });
  byId("grid").addEventListener("pointerup", (/** @type {PointerEvent} */ event) => {
    if (isDigitFirst() && selection.digit && !hasModifier(event) && !panel.coversGrid) attempt(() => enter(selection.digit));
  });
  on("clear-colors", clearColors);
  on("erase", eraseSelected);
  on("blank", () => (typesNumbers() ? drawDigit("0") : tool === "givens" && writeGiven("")));
  for (const source of [view, selection]) source.addEventListener("change", draw);
  // A mode that was chosen while the first game loaded stays.
  game.addEventListener("open", () => game.addEventListener("open", () => toggleMode("digit")), { once: true });
}

/** A mode that is on keeps its button in view. */
const isExpert = () => settings().isExpert || !["digit", "cell"].includes(mode);

const isDigitFirst = () => settings().isDigitFirst && !game.isSetting && mode !== "highlight";

function stopDigitFirst() {
  choose({ isDigitFirst: false });
  selection.highlight("");
}

/** Digit first, a key only chooses the digit that each tapped cell then gets. @param {string} digit */
const press = (digit) => (isDigitFirst() ? MODES.highlight.enter(digit) : enter(digit));

/** @param {string} digit @param {string} [held] the mode of a key that is held down */
export function enter(digit, held) {
  if (game.isSetting) (tool === "givens" ? writeGiven : drawDigit)(digit);
  else MODES[held === mode ? "digit" : (held ?? mode)].enter(digit);
}

export const eraseSelected = () => erase(MODES[mode].erases);

/** Colors the selected cells, in that mode. */
export function paint() {
  if (mode === "color") colorCells(color);
}

/** Choosing a mode again goes back to digits. @param {string} name */
export function toggleMode(name) {
  mode = mode === name ? "digit" : name;
  draw();
}

export function nextColor() {
  const all = Object.keys(COLORS);
  setColor(all[(all.indexOf(color) + 1) % all.length]);
}

/** @param {string} value */
function setColor(value) {
  [mode, color] = ["color", value];
  draw();
}

function draw() {
  document.body.dataset.mode = mode;
  document.body.classList.toggle("expert", isExpert());
  byId("more").ariaExpanded = String(isExpert());
  byId("digit-first").ariaPressed = String(settings().isDigitFirst);
  const digits = typesNumbers() ? ALL_DIGITS.slice(0, 9) : DIGITS;
  byId("pad").style.setProperty("--columns", String(Math.ceil((digits.length + 1) / 2)));
  Object.assign(byId("blank"), { textContent: typesNumbers() ? "0" : word("page-blank") }).dataset.blank = !typesNumbers();
  byId("pad").className = `color-${color}`;
  for (const name of TOGGLES) byId(`mode-${name}`).ariaPressed = String(name === mode);
  swatches.forEach((swatch) => (swatch.ariaPressed = String(swatch.value === color)));
  keys.forEach((key, index) => {
    const [digit, left] = [digits[index], view.left[index] ?? DIGITS.length];
    key.hidden = !digit;
    key.dataset.left = typesNumbers() ? "" : String(left);
    key.ariaLabel = /** @type {HTMLElement} */ (key.firstChild).textContent = symbolOf(digit);
    key.title = left > 0 ? word("page-digit-left", { left }) : word("page-digit-used-up");
    key.classList.toggle("lit", digit === selection.digit);
  });
}
