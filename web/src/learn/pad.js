// The buttons with which the learner marks the sheet.

import { make } from "../dom.js";
import { word } from "../words.js";
import { button } from "./parts.js";
import { DIGITS } from "./sheet.js";

/** @param {import("./sheet.js").Sheet} sheet @param {boolean} hasMarks whether there are candidates to remove */
export function pad(sheet, hasMarks) {
  const digits = DIGITS.map((digit) => button(String(digit), () => sheet.toggle(digit)));
  const lamps = DIGITS.map((digit, index) => button(String(digit), () => {
    const isOn = lamps[index].ariaPressed === "true";
    press(lamps, isOn ? -1 : index);
    sheet.selection.highlight(isOn ? "" : String(digit));
  }));
  press(lamps, -1);
  const kinds = /** @type {const} */ (["removed", "placed"]);
  const modes = [word("page-learn-remove"), word("page-learn-place")].map((name, index) => button(name, () => {
    press(modes, index);
    sheet.kind = kinds[index];
  }));
  press(modes, kinds.indexOf(sheet.kind));
  return make(
    "div",
    { className: "pad" },
    group("digits", word("page-learn-digits"), digits),
    hasMarks ? group("modes", word("page-learn-mode"), modes) : "",
    group("lamps", word("page-learn-highlight"), [make("span", { ariaHidden: "true" }, word("page-learn-highlight")), ...lamps]),
  );
}

/** @param {string} className @param {string} ariaLabel @param {HTMLElement[]} members */
function group(className, ariaLabel, members) {
  return make("div", { className, role: "group", ariaLabel }, ...members);
}

/** @param {HTMLElement[]} buttons @param {number} chosen */
function press(buttons, chosen) {
  buttons.forEach((one, index) => (one.ariaPressed = String(index === chosen)));
}
