// Made from the Rust types by bindings/types. Do not edit.
import { ask } from "./request.js";
export const explain = (input, options) => ask("explain", { ...options, input });
export const hint = (input, options) => ask("hint", { ...options, input });
export const apply = (input, options) => ask("apply", { ...options, input });
export const why = (input, options) => ask("why", { ...options, input });
export const compare = (input, options) => ask("compare", { ...options, input });
export const steps = (input, options) => ask("steps", { ...options, input });
export const rate = (input, options) => ask("rate", { ...options, input });
export const solve = (input, options) => ask("solve", { ...options, input });
export const check = (input, options) => ask("check", { ...options, input });
export const draft = (input, options) => ask("draft", { ...options, input });
export const verify = (input, options) => ask("verify", { ...options, input });
export const convert = (input, options) => ask("convert", { ...options, input });
export const cell = (input, options) => ask("cell", { ...options, input });
export const dedupe = (input, options) => ask("dedupe", { ...options, input });
export const book = (input, options) => ask("book", { ...options, input });
