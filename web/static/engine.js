// The static site's way to the solver: WebAssembly in Workers. Each request has a Worker to itself, so that a quick one
// never waits for a slow one, and ending the Worker cancels it.

import { Refusal } from "./refusal.js";

const MOST_IDLE = 2;
/** @type {Worker[]} */
const idle = [];
/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/** The engine has only English built in. @type {{tag: string, catalogue: string} | undefined} */
let lang;

/** Sets the language of all later answers. @param {string} tag @returns {Promise<string>} the one that they will have */
export async function speak(tag) {
  const response = tag === "en" ? undefined : await fetch(new URL(`${tag}.ftl`, import.meta.url)).catch(() => undefined);
  if (!response?.ok) return "en";
  lang = { tag, catalogue: await response.text() };
  return tag;
}

async function compile() {
  try {
    // Streaming would need the host to know the type of WebAssembly.
    return await WebAssembly.compile(await (await fetch(new URL("stepdoku.wasm", import.meta.url))).arrayBuffer());
  } catch {
    compiled = undefined;
    throw new Refusal();
  }
}

/**
 * @param {string} command
 * @param {object} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>} the command's record
 */
export async function ask(command, request, signal) {
  const text = JSON.stringify({ ...request, lang, door: "page" });
  const engine = await (compiled ??= compile());
  signal?.throwIfAborted();
  const worker = idle.pop() ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const answered = new AbortController();
  const record = await new Promise((resolve, reject) => {
    const fail = (/** @type {unknown} */ reason) => (worker.terminate(), reject(reason));
    signal?.addEventListener("abort", () => fail(signal.reason), { signal: answered.signal });
    worker.onerror = () => fail(new Refusal());
    worker.onmessage = ({ data }) => resolve(JSON.parse(data));
    worker.postMessage({ engine, command, request: text });
  }).finally(() => answered.abort());
  // After a trap, the engine's memory is not to be trusted.
  if (idle.length < MOST_IDLE && !record.internal) idle.push(worker);
  else worker.terminate();
  if (record.status === "error") throw new Refusal(record);
  return record;
}
