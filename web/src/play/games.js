// The dialog that lists the games.

import { byId, make } from "../dom.js";
import { word } from "../words.js";
import { exportGames, importGames } from "./backup.js";
import { timeOf } from "./clock.js";
import { download, openToPrint } from "./files.js";
import { game } from "./game.js";
import { levelOf } from "./levels.js";
import { sheetOf } from "./saved.js";
import { LAYERS, editsIn } from "./sheet.js";
import { allGames, findGame, putGame, removeGame, secondsOf, setSeconds, shelf } from "./shelf.js";
import { CELLS, sideOf } from "./size.js";
import { closeDialogs, on, openDialog, say } from "./status.js";
import { variantName } from "./wishes.js";

/** @typedef {import("./saved.js").Saved} Saved */

/** Deleted games stay in the list until a reload, and can be brought back. @type {Map<string, {saved: Saved, seconds: number}>} */
const deleted = new Map();

/** @param {Saved} saved */
export const nameOf = ({ name, rules, isSetting }) => name || (isSetting ? word("page-name-draft") : variantName(rules) || word("page-name-none"));

export function offerGames() {
  on("list", () => {
    openDialog("games");
    draw();
  });
  shelf.addEventListener("change", () => byId("games").open && draw());
  on("restart", restart);
  on("print", () => openToPrint({ puzzle: { puzzle: game.position.puzzle, rules: game.saved.rules, name: game.saved.name } }));
  for (const id of ["export", "rescue"]) on(id, () => download("stepdoku-games.json", exportGames(), "application/json"));
  on("import", () => byId("file").click());
  on("file", readFile, "change");
}

/** It is a move like any other, so it can be undone. */
function restart() {
  const start = sheetOf(game.saved, 0);
  closeDialogs();
  game.play(editsIn(LAYERS, CELLS, (layer, cell) => start[layer][cell]), { clues: start.clues });
}

async function readFile() {
  const counts = importGames((await byId("file").files[0]?.text()) ?? "");
  byId("file").value = "";
  if (counts) say(word(counts.unreadable > 0 ? "page-imported-some" : "page-imported", counts), counts.unreadable > 0);
  else say(word("page-not-games"), true);
}

function draw() {
  const focused = document.activeElement?.id;
  const gone = [...deleted.values()].map(({ saved }) => saved).filter(({ id }) => !findGame(id));
  byId("shelf").replaceChildren(...[...allGames(), ...gone].sort((a, b) => b.opened - a.opened).map(row));
  if (focused) byId(focused)?.focus();
}

/** @param {Saved} saved */
function row(saved) {
  const [{ id }, name, { givens, digits }] = [saved, nameOf(saved), sheetOf(saved)];
  const [isGone, isOpen] = [!findGame(id), id === game.saved.id];
  const filled = word("page-filled", { filled: digits.filter(Boolean).length, cells: digits.length });
  const facts = [levelOf(saved), saved.isSolved ? word("page-solved") : filled, timeOf(id)].filter(Boolean).join(" · ");
  const dots = digits.map((_, cell) => make("i", { className: givens[cell] ? "given" : digits[cell] && "entered" }));
  const thumbnail = make("span", { className: "thumbnail" }, ...dots);
  thumbnail.style.setProperty("--side", String(sideOf(saved)));
  const opener = make(
    "button",
    { id: `open-${id}`, className: "game", disabled: isGone, ariaCurrent: String(isOpen), onclick: () => open(saved) },
    thumbnail,
    make("span", {}, make("b", {}, name), " ", make("small", {}, facts)),
  );
  if (isOpen) return make("li", {}, opener);
  const [text, label] = isGone ? ["page-restore", "page-restore-game"] : ["page-delete", "page-delete-game"];
  const onclick = () => (isGone ? restore(id) : remove(saved));
  return make("li", {}, opener, make("button", { id: `delete-${id}`, ariaLabel: word(label, { name }), onclick }, word(text)));
}

/** @param {Saved} saved */
function open(saved) {
  closeDialogs();
  game.open(findGame(saved.id) ?? saved);
}

/** @param {Saved} saved */
function remove(saved) {
  deleted.set(saved.id, { saved, seconds: secondsOf(saved.id) });
  removeGame(saved.id);
}

/** @param {string} id */
function restore(id) {
  const kept = deleted.get(id);
  deleted.delete(id);
  if (!kept) return;
  setSeconds(id, kept.seconds);
  putGame(kept.saved);
}
