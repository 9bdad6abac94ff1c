// The dialog that lists the games.

import { byId, make } from "../dom.js";
import { word } from "../words.js";
import { exportGames, importGames } from "./backup.js";
import { card } from "./cards.js";
import { asTime } from "./clock.js";
import { download } from "./files.js";
import { game } from "./game.js";
import { icon } from "./icons.js";
import { levelOf } from "./levels.js";
import { dateName, kindName, kindOf, nameOf } from "./names.js";
import { openDaily } from "./puzzles.js";
import { positionAt } from "./saved.js";
import { allGames, findGame, putGame, removeGame, secondsOf, setSeconds, shelf } from "./shelf.js";
import { attempt, closeDialogs, on, openDialog, say } from "./status.js";

/** @typedef {import("./saved.js").Saved} Saved */

/** Deleted games stay in the list until a reload, and can be brought back. @type {Map<string, {saved: Saved, seconds: number}>} */
const deleted = new Map();
/** While a file is read or a name is typed, the list stays as it is. */
let isBusy = false;

export function offerGames() {
  on("list", () => {
    openDialog("games");
    isBusy = false;
    draw();
  });
  shelf.addEventListener("change", () => byId("games").open && draw());
  for (const id of ["export", "rescue"]) on(id, () => download("stepdoku-games.json", exportGames(), "application/json"));
  on("import", () => byId("file").click());
  on("file", readFile, "change");
}

async function readFile() {
  const text = (await byId("file").files[0]?.text()) ?? "";
  byId("file").value = "";
  isBusy = true;
  const counts = await importGames(text, (done, count) => say(word("page-importing", { done, count }))).finally(() => (isBusy = false));
  draw();
  if (counts) say(word(counts.unreadable > 0 ? "page-imported-some" : "page-imported", counts), counts.unreadable > 0);
  else say(word("page-not-games"), true);
}

function draw() {
  if (isBusy) return;
  const [focused, kept] = [document.activeElement?.id, allGames()];
  const gone = [...deleted.values()].map(({ saved }) => saved).filter(({ id }) => !findGame(id));
  byId("shelf").replaceChildren(...[...kept, ...gone].sort((a, b) => b.opened - a.opened).map((saved) => row(saved, gone.includes(saved))));
  if (focused) byId(focused)?.focus();
}

/** @param {Saved} saved @param {boolean} isGone */
function row(saved, isGone) {
  const [{ id }, name, position] = [saved, nameOf(saved), positionAt(saved)];
  const [kind, cells] = [kindName(kindOf(position.rules)), position.cells.length];
  const filled = word("page-filled", { filled: position.cells.replaceAll(".", "").length, cells });
  const lines = [[kind !== name && kind, levelOf(saved), dateName(new Date(saved.opened))], [saved.isSolved ? word("page-solved") : filled, asTime(secondsOf(id))]];
  // A picture would show what is under the fog.
  const shown = saved.setter?.fog && !saved.liftsFog ? { puzzle: ".".repeat(cells), rules: { ...position.rules, clues: [] } } : position;
  const properties = { id: `open-${id}`, disabled: isGone, ariaCurrent: String(id === game.saved.id), onclick: () => open(saved) };
  const item = make("li", {}, card(shown, name, lines.map((line) => line.filter(Boolean).join(" · ")), properties));
  /** @param {string} action @param {string} label @param {Node | string} sign @param {() => unknown} act */
  const button = (action, label, sign, act) => make("button", { id: `${action}-${id}`, ariaLabel: label, title: label, onclick: () => attempt(act) }, sign);
  if (isGone) item.append(button("delete", word("page-restore-game", { name }), word("page-restore"), () => restore(id)));
  else {
    item.append(button("rename", word("page-rename-game", { name }), icon("pencil"), () => rename(saved, item)));
    item.append(button("delete", word("page-delete-game", { name }), icon("trash"), () => remove(saved)));
  }
  return item;
}

/** @param {Saved} saved */
function open(saved) {
  closeDialogs();
  game.open(findGame(saved.id) ?? saved);
}

/** @param {Saved} saved @param {HTMLElement} item */
function rename(saved, item) {
  const field = make("input", { value: nameOf(saved), maxLength: 200, ariaLabel: word("page-title") });
  field.onblur = () => {
    const [name, latest] = [field.value.trim() || undefined, findGame(saved.id)];
    [isBusy, field.onblur] = [false, null];
    if (latest && name !== nameOf(saved)) putGame({ ...latest, name, isPassing: undefined });
    else draw();
    byId(`rename-${saved.id}`)?.focus();
  };
  field.onkeydown = (event) => {
    if (!["Enter", "Escape"].includes(event.key) || event.isComposing) return;
    event.preventDefault();
    if (event.key === "Escape") field.value = nameOf(saved);
    field.blur();
  };
  isBusy = true;
  item.replaceChildren(field);
  field.select();
}

/** The open game gives way to the latest other one, or else to today's. @param {Saved} saved */
async function remove(saved) {
  deleted.set(saved.id, { saved: { ...saved, isPassing: undefined }, seconds: secondsOf(saved.id) });
  removeGame(saved.id);
  if (saved.id !== game.saved.id) return;
  const [next] = allGames();
  await (next ? game.open(next) : openDaily("easy", false));
  // Closing a draft may have saved it once more.
  if (game.saved.id !== saved.id) removeGame(saved.id);
}

/** @param {string} id */
function restore(id) {
  const kept = deleted.get(id);
  deleted.delete(id);
  if (!kept) return;
  setSeconds(id, kept.seconds);
  putGame(kept.saved);
}
