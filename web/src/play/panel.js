// The place for the engine's answers, whose pictures lie on the player's grid.

import { byId } from "../dom.js";
import { ask } from "../engine.js";
import { linkTerms } from "../learn/terms.js";
import { Walkthrough } from "../walkthrough.js";
import { word } from "../words.js";
import { game } from "./game.js";
import { grid } from "./grid.js";
import { editsOf } from "./sheet.js";
import { attempt, say } from "./status.js";

/** @import { Jobs } from "../../jobs.js" */

/** Beside these answers the board still shows the player's position, so they may write on. */
const BESIDE_PLAY = ["", "hint", "check"];
/** After so many milliseconds the player is told that an answer is on its way. */
const SLOW = 300;

class Panel {
  /** The command whose answer is open, or "". */
  kind = "";
  /** @type {Walkthrough | undefined} */
  walkthrough;
  /** What the Apply button does. @type {(() => Promise<void>) | undefined} */
  apply;
  #pending = new AbortController();

  get coversGrid() {
    return !BESIDE_PLAY.includes(this.kind);
  }

  /**
   * Only the latest question gets an answer, and none does once the panel is closed.
   * @template {keyof Jobs} Command
   * @param {Command} command
   * @param {Jobs[Command]["request"] & object} request
   */
  async ask(command, request) {
    this.#cancel();
    const { signal } = (this.#pending = new AbortController());
    const slow = setTimeout(() => signal.aborted || say(word("page-working")), SLOW);
    try {
      const record = await ask(command, request, signal);
      signal.throwIfAborted();
      say("");
      return record;
    } finally {
      clearTimeout(slow);
    }
  }

  /** Writes a step into the player's notes. @param {import("./saved.js").Choice} step */
  async make(step) {
    const after = await this.ask("make", { sheet: game.position, steps: [step] });
    game.play(editsOf(after), { step });
  }

  /** @param {string} kind @param {string} html the engine's markup, in which it has escaped all text @param {Panel["apply"]} [apply] */
  show(kind, html, apply) {
    const isNew = kind !== this.kind;
    this.kind = kind;
    this.offer(apply);
    document.body.dataset.answer = kind;
    document.body.classList.toggle("covered", this.coversGrid);
    byId("coach").hidden = false;
    byId("apply").hidden = !apply;
    byId("advice").replaceChildren();
    byId("stage").replaceChildren();
    byId("answer").innerHTML = html;
    this.walkthrough = html ? new Walkthrough(byId("answer").firstChild, byId("stage")) : undefined;
    attempt(() => linkTerms(byId("answer")));
    if (isNew) byId("coach").focus({ preventScroll: true });
    if (kind !== "steps" || isNew) byId("reading").scrollTo(0, 0);
  }

  /** @param {Panel["apply"]} apply */
  offer(apply) {
    this.apply = apply;
    byId("apply").ariaDisabled = String(!apply);
  }

  #cancel() {
    this.#pending.abort();
  }

  close() {
    const hadFocus = byId("coach").contains(document.activeElement);
    this.#cancel();
    Object.assign(this, { kind: "", walkthrough: undefined, apply: undefined });
    delete document.body.dataset.answer;
    document.body.classList.remove("covered");
    byId("coach").hidden = true;
    byId("stage").replaceChildren();
    byId("answer").replaceChildren();
    say("");
    if (hadFocus) grid.focus();
  }
}

export const panel = new Panel();
