// @ts-check

/** An element of the page, whose type the caller knows. @param {string} id @returns {any} */
export function byId(id) {
  return document.getElementById(id);
}

/**
 * A new element. Strings among its children stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Shows a message in the dialog for new puzzles if that is open, and else beside the grid. @param {string} text */
export function say(text, isError = false) {
  const status = byId(byId("puzzles").open ? "puzzles-status" : "status");
  status.textContent = text;
  status.classList.toggle("error", isError);
}

/** Runs what the player asked for, and tells them if it fails. @param {() => unknown} action */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    if (error.name !== "AbortError") say(error.message || "The server does not answer.", true);
  }
}

/** @param {string} id @param {() => unknown} action */
export function on(id, action, event = "click") {
  byId(id).addEventListener(event, () => attempt(action));
}
