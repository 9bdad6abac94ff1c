// @ts-check
// Each command sends its request to the engine as JSON. index.d.ts has their types.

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
async function ask(command, request) {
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

/** @param {string} command @returns {(input: unknown, options?: object) => Promise<unknown>} */
const reading = (command) => (input, options) => ask(command, { ...options, input });

export const explain = reading("explain");
export const hint = reading("hint");
export const apply = reading("apply");
export const why = reading("why");
export const compare = reading("compare");
export const steps = reading("steps");
export const rate = reading("rate");
export const solve = reading("solve");
export const check = reading("check");
export const verify = reading("verify");
export const convert = reading("convert");
export const cell = reading("cell");
export const dedupe = reading("dedupe");
export const book = reading("book");
/** The engine has no source of chance. @param {{seed?: number}} options */
export const generate = (options = {}) =>
  ask("generate", { ...options, seed: options.seed ?? Math.floor(Math.random() * Number.MAX_SAFE_INTEGER) });
export const techniques = (options = {}) => ask("techniques", options);
