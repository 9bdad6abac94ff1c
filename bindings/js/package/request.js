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

/** @param {string} command @param {{input?: unknown, progress?: unknown, seed?: number}} request */
export async function ask(command, request) {
  await (started ??= start({ module_or_path: engineBytes() }));
  const [input, progress] = await Promise.all([request.input, request.progress].map(withFileEncoded));
  const record = JSON.parse(contained(command, JSON.stringify({ ...request, input, progress }, withPlainLists)));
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

/** No board has more cells, so a longer array of bytes is a file. */
const MOST_CELLS = 256;

/** @param {unknown} input */
async function withFileEncoded(input) {
  const isFile = input instanceof Blob || input instanceof ArrayBuffer || (input instanceof Uint8Array && input.length > MOST_CELLS);
  if (!isFile) return input;
  const bytes = new Uint8Array(input instanceof Blob ? await input.arrayBuffer() : input);
  let text = "";
  for (let start = 0; start < bytes.length; start += 8192) text += String.fromCharCode(...bytes.subarray(start, start + 8192));
  return { picture: btoa(text) };
}

/** JSON would write a typed array as an object. @param {string} _key @param {any} value */
function withPlainLists(_key, value) {
  return ArrayBuffer.isView(value) ? Array.from(/** @type {Uint8Array} */ (value)) : value;
}
