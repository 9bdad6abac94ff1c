import type * as R from "./records.js";

export type * from "./records.js";

/** Text in any format, a record or a position, rows of cells, or 81 cells. A blank is 0, `null` or `"."`. */
export type Input = string | R.Position | ArrayLike<Square> | readonly ArrayLike<Square>[];
export type Square = number | string | null;

/** Input or an option that cannot be read. A negative answer is a record instead. */
export class InputError extends Error {
  /** The place in the puzzle's text, from 1, if that is where the fault is. */
  readonly line: number | null;
  readonly column: number | null;
}

/** The options, with a player's grid in any form. */
export type Options = Omit<R.Options, "progress"> & { progress?: Input };

/** The whole solution, step by step. */
export function explain(input: Input, options?: Options): Promise<R.ExplainAnswer>;
/** The next thing to see. With `apply`, the position after that step. */
export function hint(input: Input, options: Options & { apply: number }): Promise<R.ApplyAnswer>;
export function hint(input: Input, options?: Options): Promise<R.HintAnswer>;
/** The position after a hint's steps, up to `step`. */
export function apply(input: Input, options?: Options): Promise<R.ApplyAnswer>;
/** Only the steps that one cell rests on. */
export function why(input: Input, options: Options & { cell: string }): Promise<R.WhyAnswer>;
/** Each technique's part in the puzzle. */
export function compare(input: Input, options?: Options): Promise<R.CompareAnswer>;
/** Every step that is available. With `apply`, the position after that one. */
export function steps(input: Input, options: Options & { apply: number }): Promise<R.ApplyAnswer>;
export function steps(input: Input, options?: Options): Promise<R.StepsAnswer>;
/** The SE rating, the effort and the level. */
export function rate(input: Input, options?: Options): Promise<R.RateAnswer>;
/** The solution, by search. */
export function solve(input: Input, options?: Options): Promise<R.SolveAnswer>;
/** Whether the puzzle is proper, and the player right. */
export function check(input: Input, options?: Options): Promise<R.CheckAnswer>;
/** Whether the proofs of a record's steps hold. */
export function verify(record: string | R.Position, options?: Options): Promise<R.VerifyAnswer>;
/** The position as it was read, and with `to`, its text in that format. */
export function convert(input: Input, options?: Options): Promise<R.ConvertAnswer>;
/** The puzzles of a collection without their copies. */
export function dedupe(input: Input | readonly Input[], options?: Options): Promise<R.DedupeAnswer>;
/** The puzzles of a collection, their hints and their solutions, to print. */
export function book(input: Input | readonly Input[], options?: Options): Promise<R.BookAnswer>;
/** A cell's value, candidates, coordinates and houses. */
export function cell(input: Input, options: Options & { cell: string }): Promise<R.CellAnswer>;
/** A practice puzzle, or with `count`, a list of them. One that is given up has a `status`. */
export function generate(options: Options & { count: number }): Promise<R.GenerateAnswer[]>;
export function generate(options?: Options): Promise<R.GenerateAnswer>;
/** The catalogue, with its lessons. */
export function techniques(options?: Options): Promise<R.Lesson[]>;
