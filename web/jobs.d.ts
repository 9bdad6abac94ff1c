// Made from the Rust types by bindings/types. Do not edit.
import type * as R from "../bindings/js/package/records.js";
type Asked = Omit<R.Options, "progress"> & { input?: unknown };
type Keys<T> = T extends unknown ? keyof T : never;
/** A union in which any record's field may be read, and is undefined in the others. */
type Either<T, All = T> = T extends unknown ? T & { [Key in Exclude<Keys<All>, keyof T>]?: undefined } : never;
export type { R };
export interface Jobs extends PageJobs {
  explain: { request: Asked; answer: Either<R.ExplainAnswer> };
  hint: { request: Asked; answer: Either<R.HintAnswer> };
  apply: { request: Asked; answer: Either<R.ApplyAnswer> };
  why: { request: Asked; answer: Either<R.WhyAnswer> };
  compare: { request: Asked; answer: Either<R.CompareAnswer> };
  steps: { request: Asked; answer: Either<R.StepsAnswer> };
  rate: { request: Asked; answer: Either<R.RateAnswer> };
  solve: { request: Asked; answer: Either<R.SolveAnswer> };
  check: { request: Asked; answer: Either<R.CheckAnswer> };
  draft: { request: Asked; answer: Either<R.DraftAnswer> };
  verify: { request: Asked; answer: Either<R.VerifyAnswer> };
  convert: { request: Asked; answer: Either<R.ConvertAnswer> };
  cell: { request: Asked; answer: Either<R.CellAnswer> };
  dedupe: { request: Asked; answer: Either<R.DedupeAnswer> };
  book: { request: Asked; answer: Either<R.BookAnswer> };
  generate: { request: Asked; answer: Either<R.GenerateAnswer> };
  techniques: { request: Asked; answer: R.Lesson[] };
}
export type Technique = R.Technique;
export type Clue = R.Clue;
export type Position = R.Position;
export type Judgement =
  | {
      verdict: "right";
      walkthrough: string;
    }
  | {
      text: string;
      verdict: "incomplete";
    }
  | {
      mark: Candidate;
      text: string;
      verdict: "miss";
    };
export type Candidate = R.Candidate;
/**
 * How a kind is drawn.
 */
export type Gesture = "line" | "switch" | "pairs" | "area" | "cells" | "ray" | "corner";
/**
 * What is typed for it, and whether it can do without.
 */
export type Typed = "nothing" | "optional" | "number";
export type Lesson = R.Lesson;
export type Form = "html" | "walkthrough" | "forum";

export interface PageJobs {
  board: {
    answer: Drawn;
    request: Board;
  };
  course: {
    answer: Contents;
    request: Course;
  };
  draw: {
    answer: Inked;
    request: Draw;
  };
  drill: {
    answer: Question;
    request: Drill;
  };
  entries: {
    answer: Position[];
    request: Entries;
  };
  fill: {
    answer: Sheet;
    request: Fill;
  };
  fog: {
    answer: Fogged;
    request: FogWanted;
  };
  glossary: {
    answer: Terms;
    request: Glossary;
  };
  judge: {
    answer: Judgement;
    request: Judge;
  };
  kinds: {
    answer: Kind[];
    request: Kinds;
  };
  languages: {
    answer: [string, string][];
    request: Languages;
  };
  lesson: {
    answer: Taught;
    request: LessonWanted;
  };
  make: {
    answer: Sheet;
    request: Make;
  };
  outline: {
    answer: Outlined;
    request: Outline;
  };
  path: {
    answer: Shown;
    request: PathWanted;
  };
  picture: {
    answer: Portrayed;
    request: Portrait;
  };
  view: {
    answer: Seen;
    request: View;
  };
  words: {
    answer: {
      [k: string]: string;
    };
    request: Words;
  };
}
export interface Drawn {
  /**
   * The rules in words, and for each cell the clues that it is in.
   */
  about: string;
  clues: string[];
  fault: string | null;
  frame: Frame;
  names: string[];
  peers: number[][];
  /**
   * Each cell's box or region, from 1.
   */
  regions: number[];
  /**
   * The player writes on the same board that the pictures have, so that one can lie on the other.
   */
  svg: string;
  /**
   * How each digit is shown.
   */
  symbols: string[];
  /**
   * What the cages total so far, in words.
   */
  tally: string;
  /**
   * Those that are true, and of use, under the rules.
   */
  techniques: Technique[];
}
/**
 * The measures of a whole board. The page lays its own grid over it by them.
 */
export interface Frame {
  /**
   * How many pencil marks stand side by side in a cell.
   */
  across: number;
  grid: number;
  /**
   * Whether the pencil marks leave room for a cage's sum above them.
   */
  has_sums: boolean;
  /**
   * From the top left corner to that of r1c1.
   */
  margin: number;
  side: number;
}
/**
 * The empty board of some rules.
 */
export interface Board {
  rules?: DraftRules;
  unread_lines?: string[][];
}
/**
 * Rules that may still be in the making.
 */
export interface DraftRules {
  clues?: Clue[];
  regions?: string;
  size?: number;
  symbols?: R.Symbols;
}
export interface Contents {
  chapters: Chapter[];
}
export interface Chapter {
  about: string;
  lessons: Listed[];
  name: string;
}
export interface Listed {
  id: Technique;
  name: string;
}
/**
 * The contents.
 */
export interface Course {}
export interface Inked {
  clues: Clue[];
  /**
   * Why the stroke makes no clue. Then they are as they were.
   */
  fault: string | null;
}
/**
 * The clues after a stroke.
 */
export interface Draw {
  clues: Clue[];
  /**
   * The index of the clue that it takes the place of.
   */
  replaces?: number;
  size: number;
  /**
   * The kind, with the stroke's cells in their order.
   */
  stroke: R.Clue;
  /**
   * Digits.
   */
  typed: string;
}
export interface Question {
  about: string;
  board: string;
  cells: Square[];
  frame: Frame;
  has_marks: boolean;
  /**
   * @minItems 2
   * @maxItems 2
   */
  hints: [Nudge, Nudge];
  /**
   * Whether a digit is to be placed, and not candidates to be removed.
   */
  places: boolean;
  task: string;
  walkthrough: string;
}
export interface Square {
  candidates: number[];
  digit: number | null;
  name: string;
}
export interface Nudge {
  board: string;
  text: string;
}
/**
 * The same round and seed give the same drill, so nothing is kept between requests.
 */
export interface Drill {
  round?: number;
  seed?: number;
  technique: Technique;
}
/**
 * The first puzzles of a text that has several.
 */
export interface Entries {
  input: string;
}
export interface Sheet {
  box_marks: string[];
  candidates: string[];
  cells: string;
  puzzle: string;
  rules?: DraftRules1;
}
/**
 * Rules that may still be in the making.
 */
export interface DraftRules1 {
  clues?: Clue[];
  regions?: string;
  size?: number;
  symbols?: R.Symbols;
}
/**
 * Gives every candidate to the cells that show no marks.
 */
export interface Fill {
  box_marks: string[];
  candidates: string[];
  cells: string;
  puzzle: string;
  rules?: DraftRules1;
}
export interface Fogged {
  /**
   * From 0.
   */
  cells: number[];
  /**
   * The position without what is hidden.
   */
  seen: Position | null;
}
/**
 * What fog still hides.
 */
export interface FogWanted {
  input: unknown;
}
export interface Terms {
  terms: Term[];
}
export interface Term {
  /**
   * The words in a text that lead to it.
   */
  forms: string[];
  id: string;
  meaning: string;
  name: string;
}
/**
 * The terms that lessons and hints use.
 */
export interface Glossary {}
/**
 * The learner's answer to a drill.
 */
export interface Judge {
  placed?: Candidate[];
  removed?: Candidate[];
  round?: number;
  seed?: number;
  technique: Technique;
}
export interface Kind {
  /**
   * Its rule, and how to draw it.
   */
  about: string;
  /**
   * A clue of it, still without cells.
   */
  clue: R.Clue;
  gesture: Gesture;
  title: string;
  typed: Typed;
}
export interface Kinds {
  size: number;
}
/**
 * Each language's tag and name.
 */
export interface Languages {}
export interface Taught {
  /**
   * The example's rules in words.
   */
  about: string;
  board: string;
  lesson: Lesson;
  walkthrough: string | null;
}
export interface LessonWanted {
  technique: Technique;
}
/**
 * The sheet after some steps.
 */
export interface Make {
  sheet: Sheet;
  steps: Change[];
}
/**
 * What a step does.
 */
export interface Change {
  eliminations: Candidate[];
  placements: Candidate[];
}
/**
 * Neither is there if logic does not finish the puzzle in time.
 */
export interface Outlined {
  /**
   * The steps to the first digit.
   */
  break_in: Passage | null;
  hardest: Passage | null;
}
export interface Passage {
  html: string;
  /**
   * That of its costliest step.
   */
  technique: R.Technique;
}
export interface Outline {
  input: unknown;
}
export interface Shown {
  text: string;
}
export interface PathWanted {
  form: Form;
  name?: string;
  steps: Choice[];
}
/**
 * A step's record, with the position in which it was listed.
 */
export interface Choice {
  eliminations: Candidate[];
  hint?: Hinted;
  input: unknown;
  placements: Candidate[];
  technique: string;
  text: string;
}
/**
 * The hint that a step was taken from, which may have one that no list has.
 */
export interface Hinted {
  input: unknown;
  /**
   * From 1.
   */
  step: number;
  without?: string;
}
export interface Portrayed {
  /**
   * The rules in words.
   */
  about: string;
  svg: string;
}
/**
 * A position as it is printed, with the player's own marks.
 */
export interface Portrait {
  input: unknown;
}
export interface Seen {
  /**
   * The rules that they break, in words.
   */
  broken: string;
  clashes: number[];
  /**
   * For each cell in a cage with a sum, the combinations that agree with the cage's digits.
   */
  combinations: string[];
  finished: boolean;
  /**
   * How many more of each digit the grid needs.
   */
  left: number[];
  /**
   * The digits that each cell sees.
   */
  ruled_out: string[];
}
/**
 * What the rules alone say of the digits. It gives nothing away.
 */
export interface View {
  box_marks: string[];
  candidates: string[];
  cells: string;
  puzzle: string;
  rules?: DraftRules1;
}
/**
 * The page's messages, by their ids.
 */
export interface Words {}
