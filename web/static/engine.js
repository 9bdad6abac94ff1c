// The static site's way to the solver: WebAssembly in Workers. Each request has a Worker to itself, so that a quick one
// never waits for a slow one, and ending the Worker cancels it. What a first visit asks was answered when the site was built.

import { PictureFault, decode, pixelsOf } from "./picture/decode.js";
import { PREPARED } from "./prepared.js";
import { Refusal } from "./refusal.js";

/** @import { Jobs } from "../jobs.js" */

const MOST_IDLE = 2;
/** By their engines. @type {Record<string, Worker[]>} */
const IDLE = { "stepdoku.wasm": [], "wide.wasm": [] };
/** By their files. @type {Map<string, Promise<WebAssembly.Module>>} */
const modules = new Map();

/** @type {(value: unknown) => void} */
let arrive;
/** Settles when an engine has first answered. */
export const arrival = new Promise((resolve) => (arrive = resolve));

/** The engine has only English built in. @type {{tag: string, catalogue: string} | undefined} */
let lang;

/** Sets the language of all later answers. @param {string} tag @returns {Promise<string>} the one that they will have */
export async function speak(tag) {
  const response = tag === "en" ? undefined : await fetch(new URL(`${tag}.json`, import.meta.url)).catch(() => undefined);
  if (!response?.ok) return "en";
  const { catalogue, answers } = await response.json();
  lang = { tag, catalogue };
  Object.assign(PREPARED, answers);
  return tag;
}

/** Each is fetched once, or until that works. @param {string} file */
function compiled(file) {
  // Streaming would need the host to know the type of WebAssembly.
  const module = modules.get(file) ?? fetch(new URL(file, import.meta.url)).then(async (response) => WebAssembly.compile(await response.arrayBuffer()));
  modules.set(file, module);
  return module.catch(() => {
    modules.delete(file);
    throw new Refusal();
  });
}

/** @param {string} file */
const start = (file) => new Worker(new URL(file, import.meta.url), { type: "module" });

/** @param {Worker} worker @param {object} message @param {AbortSignal} [signal] @returns {Promise<any>} */
function answerOf(worker, message, signal) {
  const answered = new AbortController();
  return new Promise((resolve, reject) => {
    const fail = (/** @type {unknown} */ reason) => (worker.terminate(), reject(reason));
    signal?.addEventListener("abort", () => fail(signal.reason), { signal: answered.signal });
    worker.onerror = () => fail(new Refusal());
    worker.onmessage = ({ data }) => resolve(JSON.parse(data));
    worker.postMessage(message);
  }).finally(() => answered.abort());
}

/**
 * @template {keyof Jobs} Command
 * @param {Command} command
 * @param {Jobs[Command]["request"] & object} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Jobs[Command]["answer"]>}
 */
export async function ask(command, request, signal) {
  const prepared = PREPARED[command + JSON.stringify(request)];
  if (prepared) return JSON.parse(prepared);
  const text = JSON.stringify({ ...request, lang, door: "page" });
  let record = /"size":1[26]\b/.test(text) ? undefined : await run("stepdoku.wasm", command, text, signal);
  // The engine for large boards is fetched on first use. Only the small one's refusal tells that a text holds such a board.
  if (!record || (record.status === "error" && /[`“]wide[`”]/.test(record.error))) {
    record = await run("wide.wasm", command, text, signal);
    keep("wide.wasm");
  }
  if (record.status === "error") throw new Refusal(record);
  return record;
}

/** A version that is still to take over has to keep it too. @param {string} file */
function keep(file) {
  navigator.serviceWorker?.ready.then(({ installing, waiting, active }) => [installing, waiting, active].forEach((own) => own?.postMessage({ keep: file })));
}

/** @param {string} file @param {string} command @param {string} request @param {AbortSignal} [signal] */
async function run(file, command, request, signal) {
  const [engine, idle] = [await compiled(file), IDLE[file]];
  signal?.throwIfAborted();
  const worker = idle.pop() ?? start("worker.js");
  const record = await answerOf(worker, { engine, command, request }, signal);
  arrive(file);
  // After a trap, the engine's memory is not to be trusted.
  if (idle.length < MOST_IDLE && !record.internal) idle.push(worker);
  else worker.terminate();
  return record;
}

/**
 * @param {Blob} file
 * @param {import("./picture/decode.js").Corners} [corners] where the user says that the board is
 * @param {AbortSignal} [signal]
 * @returns {Promise<Jobs["convert"]["answer"]>} with `doubts` and `corners`
 */
export async function readPicture(file, corners, signal) {
  const reading = await scan(pixelsOf(await decode(file)), corners, signal).catch((error) => {
    throw error instanceof Refusal ? new PictureFault("no-reader") : error;
  });
  if (reading?.internal) throw new Refusal(reading);
  return ask("convert", { input: { reading } }, signal);
}

/** The reader is fetched on first use. @param {ImageData} pixels @param {unknown} corners @param {AbortSignal} [signal] */
async function scan(pixels, corners, signal) {
  const module = await compiled("scan.wasm");
  keep("scan.wasm");
  signal?.throwIfAborted();
  const worker = start("reader.js");
  return answerOf(worker, { module, pixels, corners }, signal).finally(() => worker.terminate());
}
