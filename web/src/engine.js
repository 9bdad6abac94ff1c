import { decode } from "./picture/decode.js";
import { Refusal } from "./refusal.js";

/** @import { Jobs } from "../jobs.js" */

/** In characters. The server takes 16 MB. */
const LONGEST_PNG = 8e6;

let lang = "en";

/** Sets the language of all later answers. @param {string} tag @returns {Promise<string>} the one that they will have */
export async function speak(tag) {
  return (lang = tag);
}

/**
 * The one way to the solver. The static site replaces this file alone.
 * @template {keyof Jobs} Command
 * @param {Command} command
 * @param {Jobs[Command]["request"] & object} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Jobs[Command]["answer"]>}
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

/**
 * @param {Blob} file
 * @param {import("./picture/decode.js").Corners} [corners] where the user says that the board is
 * @param {AbortSignal} [signal]
 * @returns {Promise<Jobs["convert"]["answer"]>} with `doubts` and `corners`
 */
export async function readPicture(file, corners, signal) {
  const canvas = await decode(file);
  // JPEG would blur a screenshot's small marks.
  const png = canvas.toDataURL();
  const [, picture] = (png.length <= LONGEST_PNG ? png : canvas.toDataURL("image/jpeg", 0.95)).split(",");
  return ask("convert", { input: { picture, corners } }, signal);
}
