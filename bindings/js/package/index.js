// @ts-check

import { ask } from "./request.js";

export * from "./commands.js";
export { InputError } from "./request.js";

/** The engine has no source of chance. @param {{seed?: number}} options */
export const generate = (options = {}) =>
  ask("generate", { ...options, seed: options.seed ?? Math.floor(Math.random() * Number.MAX_SAFE_INTEGER) });
export const techniques = (options = {}) => ask("techniques", options);
