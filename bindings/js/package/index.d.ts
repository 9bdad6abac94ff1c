import type * as R from "./records.js";

export * from "./commands.js";
export type * from "./records.js";

/** Text in any format, a picture's file, a record or a position, rows of cells, or 81 cells. A blank is 0, `null` or `"."`. */
export type Input = string | Blob | ArrayBuffer | R.Position | ArrayLike<Square> | readonly ArrayLike<Square>[];
export type Square = number | string | null;

/** Input or an option that cannot be read. A negative answer is a record instead. */
export class InputError extends Error {
  /** The place in the puzzle's text, from 1, if that is where the fault is. */
  readonly line: number | null;
  readonly column: number | null;
}

/** The options, with a player's grid in any form. */
export type Options = Omit<R.Options, "progress"> & { progress?: Input };

/** A practice puzzle, or with `count`, a list of them. One that is given up has a `status`. */
export function generate(options: Options & { count: number }): Promise<R.GenerateAnswer[]>;
export function generate(options?: Options): Promise<R.GenerateAnswer>;
/** Every technique, with its lesson. */
export function techniques(options?: Options): Promise<R.Lesson[]>;
