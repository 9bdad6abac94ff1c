// One drill: the task, the learner's marks, hints, and the verdict.

import { make } from "../dom.js";
import { ask } from "../engine.js";
import { word } from "../words.js";
import { pad } from "./pad.js";
import { button, dots, heading, linkButton, row, savingWarning, showStep } from "./parts.js";
import { GOAL, countRight, isKnown, score } from "./progress.js";
import { Sheet } from "./sheet.js";
import { linkTerms } from "./terms.js";

/** @typedef {import("./parts.js").Entry} Entry */
/** @import { Judgement, Question } from "../../jobs.js" */

const random = () => crypto.getRandomValues(new Uint32Array(1))[0];
/** It goes up by one, so that no position comes again before all the others have. */
let round = random() >>> 1;

/** @param {Entry} lesson @param {Entry | undefined} following @param {() => void} again @param {AbortSignal} signal */
export async function drill(lesson, following, again, signal) {
  const request = { technique: lesson.id, round: round++, seed: random() };
  const question = await ask("drill", request, signal);
  return new Drill(lesson, question, (marks) => ask("judge", { ...request, ...marks }, signal), () => {
    const another = button(word("page-learn-again"), again, isKnown(lesson.id) && following ? "" : "primary");
    if (!isKnown(lesson.id) || !following) return [another];
    return [linkButton(`#${following.id}`, word("page-learn-next-lesson", { name: following.name }), "primary"), another];
  }).screen;
}

class Drill {
  #id;
  #question;
  #judge;
  #waysOn;
  #sheet;
  #score = make("span", {});
  #verdict = make("p", { className: "verdict", role: "status" });
  #clue = make("p", { className: "clue", role: "status" });
  #work = make("div", { className: "beside" });
  #hint = button(word("page-learn-hint"), () => this.#giveHint());
  #hintsGiven = 0;
  #hasMissed = false;
  #isOpen = true;

  /**
   * @param {Entry} lesson @param {Question} question
   * @param {(marks: object) => Promise<Judgement>} judge @param {() => HTMLElement[]} waysOn
   */
  constructor({ id, name }, question, judge, waysOn) {
    this.#id = id;
    this.#question = question;
    this.#judge = judge;
    this.#waysOn = waysOn;
    this.#sheet = new Sheet(question.cells, question.places ? "placed" : "removed", (text) => this.#say(text));
    this.#sheet.grid.lay({ svg: question.board, frame: question.frame });
    this.#score.append(dots(id));
    this.#clue.textContent = question.task;
    this.#say(word("page-learn-how"));
    const check = button(word("page-learn-check"), () => this.#check(), "primary");
    const show = button(word("page-learn-show"), () => this.#finish(question.walkthrough, word("page-learn-shown"), "plain"));
    this.#work.append(pad(this.#sheet, question.has_marks), row(check, this.#hint, show));
    const top = make("div", { className: "top" }, heading(name), this.#score, make("a", { href: `#${id}` }, word("page-learn-lesson")));
    this.screen = make(
      "main",
      { className: "study drill", onkeydown: (/** @type {KeyboardEvent} */ event) => this.#press(event) },
      make("div", {}, this.#sheet.table),
      make("div", { className: "beside" }, top, this.#clue, this.#verdict, this.#work, make("p", { className: "quiet rules" }, question.about)),
    );
  }

  /** @param {KeyboardEvent} event */
  #press({ key, target, altKey, ctrlKey, metaKey }) {
    if (!this.#isOpen || altKey || ctrlKey || metaKey) return;
    if (/^[1-9]$/.test(key)) this.#sheet.toggle(Number(key));
    else if (key === "Backspace" || key === "Delete") this.#sheet.erase();
    else if (key === "Enter" && this.#sheet.grid.has(target)) this.#check();
  }

  /** @param {string} text */
  #say(text, tone = "plain") {
    this.#verdict.textContent = text;
    this.#verdict.className = `verdict ${tone}`;
  }

  #giveHint() {
    const { hints, task, frame } = this.#question;
    const hint = hints[this.#hintsGiven];
    if (!hint) return;
    this.#hintsGiven += 1;
    this.#sheet.grid.lay({ svg: hint.board, frame });
    this.#clue.replaceChildren(task, " ", make("mark", {}, hint.text));
    this.#hint.ariaDisabled = String(this.#hintsGiven === hints.length);
  }

  async #check() {
    const [removed, placed] = [this.#sheet.marked("removed"), this.#sheet.marked("placed")];
    if (removed.length + placed.length === 0) return this.#say(word("page-learn-how"));
    this.#say(word("page-learn-checking"));
    const reply = await this.#judge({ removed, placed }).catch(() => null);
    if (!this.#isOpen) return;
    if (!reply) return this.#say(word("page-learn-failed"), "miss");
    if (reply.verdict === "right") return this.#finish(reply.walkthrough, this.#reward(), "right");
    this.#hasMissed ||= reply.verdict === "miss";
    this.#sheet.blame(reply.verdict === "miss" ? reply.mark : undefined);
    this.#say(reply.text, reply.verdict);
    // The drill no longer counts, so it can show what was there to see.
    if (reply.verdict === "miss") this.#giveHint();
  }

  /** Counts the drill if it was done unaided, and gives the praise that is due. */
  #reward() {
    if (this.#hasMissed || this.#hintsGiven > 0) return word("page-learn-right-helped");
    const right = score(this.#id) + 1;
    countRight(this.#id);
    this.#score.replaceChildren(dots(this.#id));
    return `${word(right === GOAL ? "page-learn-mastered" : "page-learn-right")} ${savingWarning()}`.trim();
  }

  /** @param {string} walkthrough @param {string} text @param {string} tone */
  #finish(walkthrough, text, tone) {
    this.#isOpen = false;
    const [holder, waysOn, { element, paper }] = [make("div", {}), this.#waysOn(), this.#sheet.grid];
    element.remove();
    this.#clue.remove();
    paper.ariaHidden = null;
    this.#work.replaceChildren(row(...waysOn), holder);
    showStep(walkthrough, holder, paper);
    this.#say(text, tone);
    // After this key press is over, or it would press the button too.
    setTimeout(() => waysOn[0].focus());
    linkTerms(holder);
  }
}
