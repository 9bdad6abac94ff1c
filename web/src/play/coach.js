// The questions that a player may ask about the position.

import { byId, make } from "../dom.js";
import { word } from "../words.js";
import { game } from "./game.js";
import { panel } from "./panel.js";
import { beyondFog, chooseFog } from "./rules.js";
import { selection } from "./selection.js";
import { choose, settings } from "./settings.js";
import { editsIn, editsOf } from "./sheet.js";
import { CELLS, DIGITS } from "./size.js";
import { attempt, on, say } from "./status.js";
import { REPERTOIRE, lessonLink, restrictions, techniqueOptions } from "./techniques.js";
import { board, symbolOf, view } from "./view.js";

/** @import { Jobs } from "../../jobs.js" */
/** @import { Choice } from "./saved.js" */

/**
 * The rest of a hint of several steps. It holds while the sheet is as the last step left it, and the same techniques are known.
 * @type {{sheet: object, unknown?: string, request: object} | undefined}
 */
let rest;

export function offerCoach() {
  on("check", () => answer("check"));
  on("explain", () => beyondFog(() => answer("explain")));
  on("hint", hint);
  on("apply", () => panel.apply?.());
  for (const button of byId("further").querySelectorAll("[data-asks]")) button.onclick = () => byId(button.dataset.asks).click();
  showNotation(settings().showsNotation);
  on("notation", () => showNotation(!settings().showsNotation));
  on("close", () => panel.close());
  on("fill", async () => game.play(editsOf(await panel.ask("fill", game.position))));

  view.addEventListener("change", () => {
    byId("why-digit").length = 1;
    byId("why-digit").append(...DIGITS.map((digit) => new Option(word("page-why-not", { digit: symbolOf(digit) }), digit)));
  });
  on("why", () => why(""));
  on("why-digit", () => why(byId("why-digit").value), "change");
  selection.addEventListener("change", () => panel.kind === "why" && attempt(() => why("")));

  const rivals = ["rival-a", "rival-b"];
  on("compare", () => {
    rivals.forEach((id) => (byId(id).value = ""));
    return beyondFog(() => answer("compare"));
  });
  for (const id of rivals) {
    byId(id).append(...techniqueOptions());
    on(id, () => compare(rivals.map((rival) => byId(rival).value)), "change");
  }
}

/** @param {boolean} showsNotation */
function showNotation(showsNotation) {
  if (showsNotation !== settings().showsNotation) choose({ showsNotation });
  document.body.classList.toggle("notation", showsNotation);
  byId("notation").ariaPressed = String(showsNotation);
}

/** Asking again gives the next stage. */
export async function hint() {
  if (panel.kind === "hint") return panel.walkthrough?.next();
  if (rest?.sheet === game.sheet && rest.unknown === restrictions().without) return answer("hint", rest.request);
  game.countHelp();
  return answer("hint", { step: 1 });
}

/** @param {string} digit "" asks why the cell has its digit */
export function why(digit) {
  byId("why-digit").value = digit;
  return answer("why", { cell: board.names[selection.cursor], digit: digit ? DIGITS.indexOf(digit) + 1 : undefined });
}

/** Speaks up only if something is wrong. @param {object} input @param {string[]} notes on how it was read @returns {Promise<string>} the status of `check` */
export async function inspect(input, notes = []) {
  const record = await panel.ask("check", { input, html: true, limit: 2 });
  if (["unique", "partial"].includes(record.status)) return record.status;
  panel.show("check", record.html ?? "");
  if (record.fits_box_marks) offerBoxMarks();
  else byId("advice").append(...(notes.length > 0 ? notes : (record.notes ?? [])).map((note) => make("p", { className: "quiet" }, note)));
  return record.status;
}

function offerBoxMarks() {
  byId("advice").append(make("button", { className: "primary", onclick: () => attempt(takeAsBoxMarks) }, word("page-take-box-marks")));
}

function takeAsBoxMarks() {
  const { candidates, box_marks } = game.sheet;
  const both = (/** @type {number} */ cell) => [...new Set(candidates[cell] + box_marks[cell])].sort().join("");
  game.play(editsIn(["candidates", "box_marks"], CELLS, (layer, cell) => (layer === "box_marks" ? both(cell) : "")));
  say(word("page-box-marks-taken"));
}

/** @param {string[]} rivals */
async function compare(rivals) {
  const isSame = rivals.every(Boolean) && rivals[0] === rivals[1];
  await answer("compare", rivals.every(Boolean) && !isSame ? { versus: rivals.join(",") } : {});
  if (isSame) say(word("page-rivals-same"));
}

/** @param {"hint" | "why" | "explain" | "compare" | "check"} command @param {Jobs["hint"]["request"]} fields */
export async function answer(command, fields = {}) {
  const request = { ...game.request, ...restrictions(), html: true, fields: "technique,text,placements,eliminations", ...fields };
  // What these jobs have in common is all in a hint's answer.
  const record = /** @type {Jobs["hint"]["answer"]} */ (await panel.ask(command, request));
  // What is still to be learned is never a reason to give no hint.
  if (command === "hint" && record.status === "stuck" && request.without && settings().followsCourse) {
    await answer(command, { ...fields, without: undefined });
    return introduce(record.to_learn ?? []);
  }
  if (!["hint", "check", panel.kind].includes(command)) game.countHelp();
  panel.show(command, record.html ?? "", record.status === "hint" ? () => apply(/** @type {Choice[]} */ (record.steps), request) : undefined);
  if (record.to_learn?.length) advise(record.to_learn, () => answer(command, { ...fields, without: undefined }));
  if (record.fits_box_marks) offerBoxMarks();
  if (record.can_reveal) offerWaysOn();
}

/** Where the rules that are known, or the clues that can be seen, give out. */
function offerWaysOn() {
  const button = (/** @type {string} */ id, /** @type {() => unknown} */ action) => make("button", { onclick: () => attempt(action) }, word(id));
  if (view.fog.length > 0) byId("advice").append(button("page-fog-lift", () => chooseFog(true).then(() => answer("hint", { step: 1 }))));
  byId("advice").append(button("page-reveal", () => answer("hint", { step: 1, reveal: true, level: 4 })));
}

/** @param {string[]} ids */
const lessonsOn = (ids) => ids.filter((id) => REPERTOIRE.some((technique) => technique.id === id)).map(lessonLink);

/** @param {string[]} ids the techniques of a hint that the course has not come to */
function introduce(ids) {
  if (ids.length > 0) byId("advice").append(make("p", { className: "quiet" }, word("page-new-technique")), ...lessonsOn(ids));
}

/** Makes the step that is shown, and no other. @param {Choice[]} steps @param {Jobs["hint"]["request"]} request */
async function apply(steps, request) {
  const step = request.step ?? 1;
  await panel.make({ ...steps[step - 1], hint: { step, without: request.without?.toString() } });
  panel.close();
  if (step === steps.length) return;
  rest = { sheet: game.sheet, unknown: restrictions().without, request: { ...request, step: step + 1 } };
  say(word("page-hint-goes-on", { step, steps: steps.length }));
}

/** @param {string[]} ids the techniques that would lead on @param {() => unknown} askFreely */
function advise(ids, askFreely) {
  byId("advice").append(...lessonsOn(ids), make("button", { onclick: () => attempt(askFreely) }, word("page-use-all")));
}
