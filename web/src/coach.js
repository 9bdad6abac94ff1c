// @ts-check
// Asks the solver about the position, and shows its answer on the board.

import { ask } from "./engine.js";
import { attempt, byId, on, say } from "./dom.js";
import { positionOf } from "./game.js";
import { Walkthrough } from "./walkthrough.js";

export class Coach {
  #game;
  #grid;
  #restrictions;
  #pending = new AbortController();
  /** @type {{command: string, record: any, walkthrough: Walkthrough} | undefined} */
  #shown;

  /**
   * @param {import("./game.js").Game} game
   * @param {import("./grid.js").Grid} grid
   * @param {() => object} restrictions the fields of a request that choose the techniques
   */
  constructor(game, grid, restrictions) {
    this.#game = game;
    this.#grid = grid;
    this.#restrictions = restrictions;
    for (const command of ["check", "explain", "compare"]) on(command, () => this.show(command));
    on("hint", () => this.hint());
    on("why", () => this.#why(""));
    on("why-digit", () => this.#why(byId("why-digit").value), "change");
    on("apply", () => this.#apply());
    on("fill", async () => game.set(positionOf(await this.#ask("convert", { marks: "candidates" }))));
    on("close", () => this.leave());
    grid.addEventListener("select", () => this.#shown?.command === "why" && attempt(() => this.#why("")));
    game.addEventListener("change", () => this.close());
  }

  /** Asking again gives the next level. */
  async hint() {
    if (this.#shown?.command === "hint") this.#shown.walkthrough.next();
    else await this.show("hint");
  }

  /** @param {string} command */
  async show(command, fields = {}) {
    this.#present(command, await this.#ask(command, { ...fields, html: true }));
  }

  /** Speaks up only if something is wrong. @returns {Promise<boolean>} whether all is well */
  async inspect() {
    const record = await this.#ask("check", { html: true });
    if (record.status !== "unique") this.#present("check", record);
    return record.status === "unique";
  }

  /** Arrow keys move through the answer, unless the player is back in the grid. @param {KeyboardEvent} event */
  press(event) {
    if (event.key === "Escape") this.leave();
    else if (!byId("grid").contains(event.target)) this.#shown?.walkthrough.press(event);
  }

  leave() {
    this.close();
    this.#grid.select();
  }

  /** Puts away the answer, and gives up on one that is still to come. */
  close() {
    this.#pending.abort();
    this.#shown = undefined;
    delete document.body.dataset.answer;
    byId("coach").hidden = true;
    byId("stage").replaceChildren();
    byId("answer").replaceChildren();
    say("");
  }

  /** @param {string} digit */
  #why(digit) {
    byId("why-digit").value = digit;
    return this.show("why", { cell: this.#grid.cell, digit: digit ? Number(digit) : undefined });
  }

  async #apply() {
    const removesCandidates = this.#shown?.record.steps.length > 1;
    const after = await this.#ask("apply");
    if (after.status !== "ok") throw new Error("The time ran out.");
    // A single does not fill the grid with marks that the player never asked for.
    this.#game.set(removesCandidates ? positionOf(after) : { ...this.#game.position, cells: after.cells });
    this.#grid.select();
  }

  /** Only the latest question gets an answer. @param {string} command */
  async #ask(command, fields = {}) {
    this.#pending.abort();
    const { signal } = (this.#pending = new AbortController());
    const slow = setTimeout(() => say("Working on it…"), 300);
    try {
      const record = await ask(command, { input: this.#game.position, ...this.#restrictions(), ...fields }, signal);
      say("");
      return record;
    } finally {
      clearTimeout(slow);
    }
  }

  /** @param {string} command @param {any} record */
  #present(command, record) {
    document.body.dataset.answer = command;
    byId("coach").hidden = false;
    byId("apply").hidden = record.status !== "hint";
    byId("why-digit").hidden = command !== "why";
    // The solver's own markup, in which it has escaped all text.
    byId("answer").innerHTML = record.html;
    this.#shown = { command, record, walkthrough: new Walkthrough(byId("answer").firstChild, byId("stage")) };
    if (document.activeElement !== byId("why-digit")) byId("coach").focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}
