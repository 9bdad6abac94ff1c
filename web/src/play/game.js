// The game that is open in this tab, with its history.

import { newGame, positionAt, sheetOf, withMove } from "./saved.js";
import { changesTo } from "./sheet.js";
import { findGame, putGame, secondsOf, shelf, tidy } from "./shelf.js";
import { resize, sideOf } from "./size.js";

/** @typedef {import("./saved.js").Saved} Saved */

/** Fires `close` before another game and `open` after it, `change` when the sheet changes, and `note` after anything at all. */
class Game extends EventTarget {
  /** Until a game is opened, an empty one that is on no shelf. */
  saved = newGame([], { isSetting: true });
  sheet = sheetOf(this.saved);

  constructor() {
    super();
    shelf.addEventListener("change", () => this.#sync());
  }

  get position() { return positionAt(this.saved); }
  /** The fields of a request about the position. */
  get request() { return { input: this.position, fog: /** @type {"lift" | "keep"} */ (this.saved.liftsFog ? "lift" : "keep") }; }
  get isSetting() { return Boolean(this.saved.isSetting); }
  get canUndo() { return this.saved.now > 0; }
  get canRedo() { return this.saved.now < this.saved.moves.length; }

  /** @param {Saved} saved */
  open(saved) {
    this.dispatchEvent(new Event("close"));
    this.saved = { ...saved, opened: Date.now() };
    this.sheet = sheetOf(saved);
    resize(sideOf(saved));
    // The history entry remembers the game, so that each tab reloads its own.
    history.replaceState({ game: saved.id }, "");
    putGame(this.saved);
    tidy(saved.id);
    ["change", "open"].forEach((type) => this.dispatchEvent(new Event(type)));
  }

  /** @param {import("./sheet.js").Edit[]} wanted @param {Omit<import("./saved.js").Move, "edits">} rest */
  play(wanted, { step, clues } = {}) {
    this.#sync();
    const edits = changesTo(wanted, this.sheet);
    const move = { edits, step, at: secondsOf(this.saved.id), clues: JSON.stringify(clues) === JSON.stringify(this.sheet.clues) ? undefined : clues };
    if (edits.length > 0 || move.clues) this.note(withMove(this.saved, move));
  }

  /** @param {number} moves back if negative */
  travel(moves) {
    this.#sync();
    const now = this.saved.now + moves;
    if (now >= 0 && now <= this.saved.moves.length) this.note({ now });
  }

  /** The player has been shown a step that they did not find. */
  countHelp() {
    const { isSolved, hints = 0, asked = [], now } = this.saved;
    if (!isSolved) this.note({ hints: hints + 1, asked: [...new Set([...asked, now])] });
  }

  /** @param {Partial<Saved>} facts */
  note(facts) {
    putGame({ ...this.#latest(), ...facts });
  }

  /** A game that another tab has deleted lives on here, and the next move saves it again. */
  #latest() {
    return findGame(this.saved.id) ?? this.saved;
  }

  #sync() {
    this.saved = this.#latest();
    const sheet = sheetOf(this.saved);
    if (JSON.stringify(sheet) !== JSON.stringify(this.sheet)) {
      this.sheet = sheet;
      this.dispatchEvent(new Event("change"));
    }
    this.dispatchEvent(new Event("note"));
  }
}

export const game = new Game();
