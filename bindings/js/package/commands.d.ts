// Made from the Rust types by bindings/types. Do not edit.
import type { Input, Options } from "./index.js";
import type * as R from "./records.js";
/** The whole solution, step by step. */
export function explain(input: Input, options?: Options): Promise<R.ExplainAnswer>;
/** The next thing to see. */
export function hint(input: Input, options: Options & { apply: number }): Promise<R.ApplyAnswer>;
export function hint(input: Input, options?: Options): Promise<R.HintAnswer>;
/** The position after a hint's steps, up to `step`. */
export function apply(input: Input, options?: Options): Promise<R.ApplyAnswer>;
/** Only the steps that one cell rests on. */
export function why(input: Input, options: Options & { cell: string }): Promise<R.WhyAnswer>;
/** Each technique's part in the puzzle. */
export function compare(input: Input, options?: Options): Promise<R.CompareAnswer>;
/** Every step that is available. */
export function steps(input: Input, options: Options & { apply: number }): Promise<R.ApplyAnswer>;
export function steps(input: Input, options: Options & { cell: string }): Promise<R.StepsAnswer>;
/** The SE rating, the effort and the level. */
export function rate(input: Input, options?: Options): Promise<R.RateAnswer>;
/** The solution, by search. */
export function solve(input: Input, options?: Options): Promise<R.SolveAnswer>;
/** Whether the puzzle is proper, and the player right. */
export function check(input: Input, options?: Options): Promise<R.CheckAnswer>;
/** For a setter: the true candidates of a draft, what it can spare, or why it has no solution. */
export function draft(input: Input, options?: Options): Promise<R.DraftAnswer>;
/** Whether the proofs of a record's steps hold. */
export function verify(input: Input, options?: Options): Promise<R.VerifyAnswer>;
/** The position as it was read, and with `to`, its text in that format. */
export function convert(input: Input, options?: Options): Promise<R.ConvertAnswer>;
/** A cell's value, candidates, coordinates and houses. */
export function cell(input: Input, options: Options & { cell: string }): Promise<R.CellAnswer>;
/** The puzzles of a collection without their copies. */
export function dedupe(input: Input | readonly Input[], options?: Options): Promise<R.DedupeAnswer>;
/** The puzzles of a collection, their hints and their solutions, to print. */
export function book(input: Input | readonly Input[], options?: Options): Promise<R.BookAnswer>;
