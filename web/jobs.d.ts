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
  verify: { request: Asked; answer: Either<R.VerifyAnswer> };
  convert: { request: Asked; answer: Either<R.ConvertAnswer> };
  cell: { request: Asked; answer: Either<R.CellAnswer> };
  dedupe: { request: Asked; answer: Either<R.DedupeAnswer> };
  book: { request: Asked; answer: Either<R.BookAnswer> };
  generate: { request: Asked; answer: Either<R.GenerateAnswer> };
  techniques: { request: Asked; answer: R.Lesson[] };
}
export type Clue = R.Clue;
export type Technique = R.Technique;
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
  drill: {
    answer: Question;
    request: Drill;
  };
  fill: {
    answer: Sheet;
    request: Fill;
  };
  glossary: {
    answer: Terms;
    request: Glossary;
  };
  judge: {
    answer: Judgement;
    request: Judge;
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
  path: {
    answer: Shown;
    request: PathWanted;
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
}
/**
 * The measures of a whole board. The page lays its own grid over it by them.
 */
export interface Frame {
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
  rules?: Draft;
}
/**
 * Rules that may still be in the making.
 */
export interface Draft {
  clues?: Clue[];
  regions?: string;
  size?: number;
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
export interface Sheet {
  box_marks: string[];
  candidates: string[];
  cells: string;
  puzzle: string;
  rules?: Draft1;
}
/**
 * Rules that may still be in the making.
 */
export interface Draft1 {
  clues?: Clue[];
  regions?: string;
  size?: number;
}
/**
 * Gives every candidate to the cells that show no marks.
 */
export interface Fill {
  box_marks: string[];
  candidates: string[];
  cells: string;
  puzzle: string;
  rules?: Draft1;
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
  rules?: Draft1;
}
/**
 * The page's messages, by their ids.
 */
export interface Words {}
