// Writes, from the table of jobs, the packages' functions and the type of the page's `ask`. bindings/types runs it.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

/** @typedef {{name: string, options: {description: string, properties?: object}}} Job */
/** @type {{public: Job[], page: object}} */
const table = JSON.parse(readFileSync("target/jobs.json", "utf8"));
const NOTICE = process.argv[2];
/** They read no puzzle, and each package has its own function for them. */
const WITHOUT_INPUT = ["generate", "techniques"];
const OF_COLLECTIONS = ["dedupe", "book"];

const reading = table.public.filter(({ name }) => !WITHOUT_INPUT.includes(name));
const answerOf = (/** @type {string} */ name) => `${name[0].toUpperCase()}${name.slice(1)}Answer`;
/** @param {Job} job @param {string} option */
const has = (job, option) => option in (job.options.properties ?? {});
/** @param {string} file @param {string[]} parts */
const write = (file, parts) => writeFileSync(file, `${parts.join("\n")}\n`);

/** @param {Job} job */
function declaration(job) {
  const { name, options: { description } } = job;
  const input = OF_COLLECTIONS.includes(name) ? "Input | readonly Input[]" : "Input";
  /** @param {string} options @param {string} answer */
  const signature = (options, answer) => `export function ${name}(input: ${input}, ${options}): Promise<R.${answerOf(answer)}>;`;
  const applying = has(job, "apply") ? [signature("options: Options & { apply: number }", "apply")] : [];
  const usual = signature(has(job, "cell") ? "options: Options & { cell: string }" : "options?: Options", name);
  return [`/** ${description} */`, ...applying, usual].join("\n");
}

/** @param {Job} job */
function inPython({ name, options: { description } }) {
  const [input, answer] = [OF_COLLECTIONS.includes(name) ? "Input | Sequence[Input]" : "Input", `records.${answerOf(name)}`];
  return `def ${name}(input: ${input}, /, **options: Unpack[Options]) -> ${answer}:
    """${description}"""
    return cast(${answer}, ask("${name}", options, input=input))`;
}

write("bindings/js/package/commands.js", [
  `// ${NOTICE}`,
  'import { ask } from "./request.js";',
  ...reading.map(({ name }) => `export const ${name} = (input, options) => ask("${name}", { ...options, input });`),
]);
write("bindings/js/package/commands.d.ts", [
  `// ${NOTICE}`,
  'import type { Input, Options } from "./index.js";',
  'import type * as R from "./records.js";',
  ...reading.map(declaration),
]);
write("bindings/python/stepdoku/_commands.py", [
  `"""One function for each command that reads a puzzle. ${NOTICE}"""`,
  "from collections.abc import Sequence\nfrom typing import Unpack, cast",
  "from . import records\nfrom ._request import Input, Options, ask",
  `__all__ = ${JSON.stringify(reading.map(({ name }) => name).sort())}`,
  ...reading.map(inPython),
]);
write("web/jobs.d.ts", [
  `// ${NOTICE}`,
  'import type * as R from "../bindings/js/package/records.js";',
  "type Asked = Omit<R.Options, \"progress\"> & { input?: unknown };",
  "type Keys<T> = T extends unknown ? keyof T : never;",
  "/** A union in which any record's field may be read, and is undefined in the others. */",
  "type Either<T, All = T> = T extends unknown ? T & { [Key in Exclude<Keys<All>, keyof T>]?: undefined } : never;",
  "export type { R };",
  "export interface Jobs extends PageJobs {",
  ...reading.map(({ name }) => `  ${name}: { request: Asked; answer: Either<R.${answerOf(name)}> };`),
  "  generate: { request: Asked; answer: Either<R.GenerateAnswer> };",
  "  techniques: { request: Asked; answer: R.Lesson[] };",
  "}",
  execFileSync("json2ts", ["--no-additionalProperties", "--bannerComment", ""], { input: JSON.stringify(table.page), encoding: "utf8" }).trim(),
]);
