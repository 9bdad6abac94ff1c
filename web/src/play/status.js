// Tells the player what has happened, or what has gone wrong.

import { byId, make } from "../dom.js";
import { Refusal } from "../refusal.js";
import { word } from "../words.js";

/** Shows a message in the open dialog, or else beside the grid. @param {string} text @param {Node[]} ways on */
export function say(text, isError = false, ...ways) {
  const status = document.querySelector("dialog[open] [role=status]") ?? byId("status");
  status.replaceChildren(...(text ? [make("span", {}, text), ...ways] : []));
  status.classList.toggle("error", isError);
}

/** Runs what the player asked for, and tells them if it fails. @param {() => unknown} action */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    const retry = make("button", { onclick: () => (say(""), attempt(action)) }, word("page-retry"));
    if (error instanceof Refusal) say(explain(error), true, ...(error.record ? [] : [retry]));
    else if (!(error instanceof DOMException && error.name === "AbortError")) {
      say(word("page-fault"), true);
      reportError(error);
    }
  }
}

/** @param {string} id @param {() => unknown} action */
export function on(id, action, event = "click") {
  byId(id).addEventListener(event, () => attempt(action));
}

/** @param {string} id */
export function openDialog(id) {
  byId(id).showModal();
  say("");
}

export function closeDialogs() {
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
}

/** @param {Refusal} refusal */
function explain({ record }) {
  if (!record) return word("page-no-engine");
  if (record.internal) return word("page-bug");
  const { line, error: cause } = record;
  return line ? word("page-refused-line", { line, cause }) : word("page-refused", { cause });
}
