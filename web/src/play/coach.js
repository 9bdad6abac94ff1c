// The questions that a player may ask about the position.

import { byId, make } from "../dom.js";
import { word } from "../words.js";
import { game } from "./game.js";
import { panel } from "./panel.js";
import { selection } from "./selection.js";
import { editsOf } from "./sheet.js";
import { DIGITS } from "./size.js";
import { attempt, on, say } from "./status.js";
import { CATALOGUE, restrictions, techniqueName, techniqueOptions } from "./techniques.js";
import { board } from "./view.js";

/** The rest of a hint of several steps. It holds while the sheet is as the last step left it. @type {{sheet: object, request: object} | undefined} */
let rest;

export function offerCoach() {
  for (const command of ["check", "explain"]) on(command, () => answer(command));
  on("hint", hint);
  on("apply", () => panel.apply?.());
  on("close", () => panel.close());
  on("fill", async () => game.play(editsOf(await panel.ask("fill", game.position))));

  game.addEventListener("open", () => {
    byId("why-digit").length = 1;
    byId("why-digit").append(...DIGITS.map((digit) => new Option(word("page-why-not", { digit }), digit)));
  });
  on("why", () => why(""));
  on("why-digit", () => why(byId("why-digit").value), "change");
  selection.addEventListener("change", () => panel.kind === "why" && attempt(() => why("")));

  const rivals = ["rival-a", "rival-b"];
  on("compare", () => {
    rivals.forEach((id) => (byId(id).value = ""));
    return answer("compare");
  });
  for (const id of rivals) {
    byId(id).append(...techniqueOptions());
    on(id, () => compare(rivals.map((rival) => byId(rival).value)), "change");
  }
}

/** Asking again gives the next level. */
export async function hint() {
  if (panel.kind === "hint") return panel.walkthrough?.next();
  if (rest?.sheet === game.sheet) return answer("hint", rest.request);
  game.note({ hints: (game.saved.hints ?? 0) + 1 });
  return answer("hint", { step: 1 });
}

/** @param {string} digit "" asks why the cell has its digit */
export function why(digit) {
  byId("why-digit").value = digit;
  return answer("why", { cell: board.names[selection.cursor], digit: digit ? Number(digit) : undefined });
}

/** Speaks up only if something is wrong. @param {object} input @param {string[]} notes on how it was read @returns {Promise<boolean>} whether all is well */
export async function inspect(input, notes = []) {
  const record = await panel.ask("check", { input, html: true, limit: 2 });
  if (record.status === "unique") return true;
  panel.show("check", record.html);
  byId("advice").append(...(notes.length > 0 ? notes : (record.notes ?? [])).map((/** @type {string} */ note) => make("p", { className: "quiet" }, note)));
  return false;
}

/** @param {string[]} rivals */
async function compare(rivals) {
  if (rivals.every(Boolean) && rivals[0] !== rivals[1]) await answer("compare", { versus: rivals.join(",") });
  else if (!rivals.some(Boolean)) await answer("compare");
}

/** @param {string} command @param {object} fields */
async function answer(command, fields = {}) {
  const request = { input: game.position, ...restrictions(), html: true, fields: "placements,eliminations", ...fields };
  const record = await panel.ask(command, request);
  panel.show(command, record.html, record.status === "hint" ? () => apply(record.steps, request) : undefined);
  if (record.to_learn?.length > 0) advise(record.to_learn, () => answer(command, { ...fields, without: undefined }));
}

/** Makes the step that is shown, and no other. @param {import("./saved.js").Choice[]} steps @param {any} request */
async function apply(steps, request) {
  await panel.make(steps[request.step - 1], false);
  panel.close();
  if (request.step === steps.length) return;
  rest = { sheet: game.sheet, request: { ...request, step: request.step + 1 } };
  say(word("page-hint-goes-on", { step: request.step, steps: steps.length }));
}

/** @param {string[]} ids the techniques that would lead on @param {() => unknown} askFreely */
function advise(ids, askFreely) {
  const lessons = ids.filter((id) => CATALOGUE.some((technique) => technique.id === id));
  byId("advice").append(
    ...lessons.map((id) => make("a", { className: "button", href: `learn.html#${id}` }, word("page-to-learn", { technique: techniqueName(id) }))),
    make("button", { onclick: () => attempt(askFreely) }, word("page-use-all")),
  );
}
