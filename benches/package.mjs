// The package's time for each puzzle of a file, one to a line. Run `bindings/js/build` first.
//   node benches/package.mjs FILE

import { readFileSync } from "node:fs";
import { argv } from "node:process";

import { explain, hint, rate, solve } from "../target/npm/package/index.js";

const puzzles = readFileSync(argv[2], "utf8").trim().split("\n");
/** @type {Record<string, (puzzle: string) => Promise<unknown>>} */
const jobs = { solve, hint, explain, rate: (puzzle) => rate(puzzle, { scale: "se" }) };
for (const [name, job] of Object.entries(jobs)) {
  const began = performance.now();
  for (const puzzle of puzzles) await job(puzzle);
  console.log(`${name}: ${((performance.now() - began) / puzzles.length).toFixed(3)} ms`);
}
