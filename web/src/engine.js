import { Refusal } from "./refusal.js";

let lang = "en";

/** Sets the language of all later answers. @param {string} tag @returns {Promise<string>} the one that they will have */
export async function speak(tag) {
  return (lang = tag);
}

/**
 * The one way to the solver. The static site replaces this file alone.
 * @param {string} command
 * @param {object} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>} the command's record
 */
export async function ask(command, request, signal) {
  const headers = { "Content-Type": "application/json" };
  const record = await fetch(`api/${command}`, { method: "POST", headers, body: JSON.stringify({ ...request, lang, door: "page" }), signal })
    .then((response) => response.json())
    .catch((error) => {
      throw signal?.aborted ? error : new Refusal();
    });
  if (record.status === "error") throw new Refusal(record);
  return record;
}
