// @ts-check
// A request goes to the engine as JSON, and its record comes back.

import start, { __wbg_reset_state as restart, answer } from "./glue.js";
import wasm from "./wasm.js";

export class InputError extends Error {
  /** @param {{error: string, line: number | null, column: number | null}} record */
  constructor({ error, line, column }) {
    super(error);
    this.name = "InputError";
    this.line = line;
    this.column = column;
  }
}

/** @type {Promise<unknown> | undefined} */
let started;

function engineBytes() {
  const text = atob(wasm);
  const bytes = new Uint8Array(text.length);
  // `Uint8Array.from` takes twenty times as long.
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** @param {string} command @param {object} request */
export async function ask(command, request) {
  await (started ??= start({ module_or_path: engineBytes() }));
  const record = JSON.parse(contained(command, JSON.stringify(request, withPlainLists)));
  if (record.status === "error") throw new InputError(record);
  return record;
}

/** A bug leaves the engine's memory in disorder, so the next puzzle gets a new one. @param {string} command @param {string} request */
function contained(command, request) {
  try {
    return answer(command, request);
  } catch (cause) {
    restart();
    throw new Error("a bug in stepdoku has cost this answer", { cause });
  }
}

/** JSON would write a typed array as an object. @param {string} _key @param {any} value */
function withPlainLists(_key, value) {
  return ArrayBuffer.isView(value) ? Array.from(/** @type {Uint8Array} */ (value)) : value;
}
