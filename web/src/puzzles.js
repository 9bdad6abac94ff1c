// @ts-check
// The ways to a new puzzle: pasted, typed in, made for practice, or from a link.

import { ask } from "./engine.js";
import { attempt, byId, on, say } from "./dom.js";
import { BLANK, positionOf } from "./game.js";

/**
 * @param {import("./game.js").Game} game
 * @param {import("./grid.js").Grid} grid
 * @param {import("./coach.js").Coach} coach
 */
export function offerPuzzles(game, grid, coach) {
  /** @type {HTMLDialogElement} */
  const dialog = byId("puzzles");
  let making = new AbortController();

  function open() {
    dialog.showModal();
    say("");
    byId("edit").hidden = game.isEmpty;
    byId("text").select();
  }

  /** @param {object} record */
  function begin(record, isSetting = false) {
    dialog.close();
    game.set(positionOf(record), isSetting);
    grid.select(isSetting ? 0 : Math.max(game.position.cells.indexOf(BLANK), 0));
  }

  /** @param {string} input */
  async function load(input) {
    begin(await ask("convert", { input }));
    await coach.inspect();
  }

  async function generate() {
    const wish = byId("wish").selectedOptions[0];
    const request = { seed: Math.floor(Math.random() * 2 ** 48), [wish.parentElement.dataset.field]: wish.value };
    making.abort();
    making = new AbortController();
    say("Making a puzzle…");
    const record = await ask("generate", request, making.signal);
    if (!record.puzzle) throw new Error("No such puzzle turned up in time. Try again, or wish for another.");
    begin({ ...record, name: `Practice: ${wish.text}` });
  }

  /** The link leaves the address once it is loaded, so that a reload keeps the moves made since. */
  async function followLink() {
    const input = location.hash.slice(1);
    history.replaceState(null, "", location.pathname);
    await load(decodeURIComponent(input));
  }

  async function share() {
    const { candidates, ...digits } = game.position;
    const record = candidates.some(Boolean) ? game.position : digits;
    const link = new URL(`#${encodeURIComponent(JSON.stringify(record))}`, location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      say("A link to this position is on the clipboard.");
    } catch {
      say(`A link to this position: ${link}`);
    }
  }

  on("new", open);
  on("load", () => load(byId("text").value));
  on("type", () => begin({ puzzle: BLANK.repeat(81) }, true));
  on("edit", () => begin({ puzzle: game.position.puzzle, name: game.position.name }, true));
  on("start", async () => (await coach.inspect()) && begin(game.position));
  on("generate", generate);
  on("share", share);
  dialog.addEventListener("close", () => making.abort());
  addEventListener("hashchange", () => attempt(followLink));
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && !document.querySelector("dialog[open]")) attempt(() => load(text));
  });

  if (location.hash) attempt(followLink);
  else if (game.isEmpty) open();
}
