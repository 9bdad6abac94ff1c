// Made from the Rust types by bindings/types. Do not edit.

export type InputFormat = "line" | "grid" | "marks" | "json" | "leetcode" | "csv" | "hodoku" | "xml";
/**
 * A word for how hard a puzzle feels, from its effort and its hardest technique.
 */
export type Level = "easy" | "medium" | "hard" | "expert" | "extreme";
/**
 * What a puzzle's pencil marks mean.
 */
export type MarksMeaning = "candidates" | "box" | "ignore";
export type Technique =
  | "full-house"
  | "hidden-single"
  | "direct-pointing"
  | "direct-claiming"
  | "direct-hidden-pair"
  | "naked-single"
  | "direct-hidden-triple"
  | "odd-even"
  | "first-marks"
  | "clue-bounds"
  | "clue-pairs"
  | "cage-combinations"
  | "clue-combinations"
  | "sandwich-geometry"
  | "rule-of-45"
  | "pointing"
  | "claiming"
  | "locked-places"
  | "cage-digit"
  | "clue-digit"
  | "naked-pair"
  | "hidden-pair"
  | "naked-triple"
  | "hidden-triple"
  | "naked-quad"
  | "hidden-quad"
  | "leftovers"
  | "digit-count"
  | "polarity"
  | "parity"
  | "equal-cells"
  | "linked-clues"
  | "combined-cages"
  | "clue-conflict"
  | "extended-rule-of-45"
  | "joint-bounds"
  | "house-sums"
  | "set-equivalence"
  | "x-wing"
  | "swordfish"
  | "skyscraper"
  | "two-string-kite"
  | "turbot-fish"
  | "xy-wing"
  | "empty-rectangle"
  | "xyz-wing"
  | "w-wing"
  | "finned-x-wing"
  | "sashimi-x-wing"
  | "unique-rectangle-1"
  | "unique-rectangle-2"
  | "unique-rectangle-4"
  | "unique-rectangle-3"
  | "unique-rectangle-5"
  | "unique-rectangle-6"
  | "hidden-rectangle"
  | "avoidable-rectangle"
  | "unique-loop"
  | "remote-pair"
  | "jellyfish"
  | "simple-coloring"
  | "finned-swordfish"
  | "sashimi-swordfish"
  | "bug-plus-one"
  | "bug"
  | "multi-coloring"
  | "finned-jellyfish"
  | "sashimi-jellyfish"
  | "digit-map"
  | "x-chain"
  | "xy-chain"
  | "sue-de-coq"
  | "aic-loop"
  | "aic"
  | "als-xz"
  | "aligned-exclusion"
  | "als-xy-wing"
  | "als-chain"
  | "grouped-aic-loop"
  | "grouped-aic"
  | "death-blossom"
  | "franken-fish"
  | "mutant-fish"
  | "extended-rectangle"
  | "medusa"
  | "firework"
  | "tridagon"
  | "sk-loop"
  | "double-exocet"
  | "junior-exocet"
  | "nishio"
  | "template"
  | "forcing-chain"
  | "msls"
  | "dynamic-chain"
  | "nested-chain"
  | "guess";
/**
 * The order of a book's puzzles.
 */
export type Order = "input" | "effort";
/**
 * Which steps an explanation holds.
 */
export type Path = "plain" | "pruned" | "short";
/**
 * The order in which techniques are tried.
 */
export type Pipeline = "default" | "se";
/**
 * Which ratings to compute.
 */
export type Scale = "both" | "se" | "effort";
/**
 * The order of a list of steps.
 */
export type Sort = "cost" | "progress";
export type Symmetry = "none" | "rotational" | "quarter-turn" | "mirror" | "flip" | "diagonal" | "anti-diagonal";
export type OutputFormat =
  | "line"
  | "grid"
  | "marks"
  | "json"
  | "leetcode"
  | "csv"
  | "hodoku"
  | "sudokuwiki"
  | "coach"
  | "fpuzzles"
  | "canonical";
/**
 * A line of stepdoku's JSON. Later versions may add fields, statuses and roles.
 */
export type AnyRecord =
  | ExplainAnswer
  | HintAnswer
  | ApplyAnswer
  | WhyAnswer
  | CompareAnswer
  | StepsAnswer
  | RateAnswer
  | SolveAnswer
  | CheckAnswer
  | VerifyAnswer
  | ConvertAnswer
  | CellAnswer
  | GenerateAnswer
  | DedupeAnswer
  | BookAnswer
  | Lesson
  | Unreadable;
export type ExplainAnswer = Explanation | Conflict | NoSolution | Misread | Multiple | Mistaken | Timeout;
export type ClueKind =
  | "diagonals"
  | "windows"
  | "disjoint-groups"
  | "anti-knight"
  | "anti-king"
  | "cage"
  | "odd"
  | "even"
  | "non-consecutive"
  | "thermo"
  | "greater"
  | "arrow"
  | "white-dot"
  | "black-dot"
  | "x"
  | "v"
  | "all-dots"
  | "all-xv"
  | "whisper"
  | "renban"
  | "palindrome"
  | "between"
  | "region-sum"
  | "little-killer"
  | "sandwich"
  | "quadruple";
/**
 * The part that something plays in a step.
 */
export type Role =
  | "base"
  | "cover"
  | "blocker"
  | "set"
  | "pattern"
  | "fin"
  | "supposed"
  | "on"
  | "off"
  | "color-a"
  | "color-b"
  | "color-c"
  | "color-d"
  | "cleared"
  | "removed"
  | "placed";
export type ProofLine =
  | {
      candidates: string[];
      rule: "gone";
    }
  | {
      candidate: string;
      rule: "last";
      set: string;
    }
  | {
      bases: string[];
      covers: string[];
      rule: "count";
    }
  | {
      pairs: Pair[];
      rule: "swap";
    }
  | Unfillable
  | Balance
  | {
      candidate: string;
      holds: boolean;
      rule: "suppose";
    }
  | {
      rule: "end";
    };
export type HintAnswer = Hint | Conflict | NoSolution | Misread | Multiple | Mistaken | Timeout;
export type ApplyAnswer = Converted | Conflict | NoSolution | Misread | Multiple | Mistaken | Timeout;
export type WhyAnswer = Why | Conflict | NoSolution | Misread | Multiple | Mistaken | Timeout;
export type CompareAnswer = Comparison | Conflict | NoSolution | Misread | Multiple | Mistaken | Timeout;
export type StepsAnswer = Available | Conflict | NoSolution | Misread | Multiple | Mistaken | Timeout;
export type RateAnswer = Rating | Conflict | NoSolution | Misread | Multiple | Mistaken | Stuck | Timeout;
export type SolveAnswer = Solution | Conflict | NoSolution | Misread | Multiple | Mistaken | Timeout;
export type CheckAnswer = Report | Timeout;
export type VerifyAnswer = Verified | Rejected | Conflict | NoSolution | Misread | Multiple | Mistaken;
export type ConvertAnswer = Converted;
export type CellAnswer = CellFacts;
export type GenerateAnswer = Generated | GivenUp;
export type DedupeAnswer = Sifted;
export type BookAnswer = Book;
/**
 * What a technique takes for granted beyond "each house holds each digit once".
 */
export type Assumption = "one-solution" | "boxes" | "variant" | "clues";

export interface Exchange {
  options?: Options;
  record?: AnyRecord;
}
export interface Options {
  /**
   * `hint`: Answer with the position after this step. A hint's earlier steps are made too. `steps`: Answer with the position after this step.
   */
  apply?: number | null;
  /**
   * `generate`: Give the position just before the hardest technique's step.
   */
  at_step?: boolean;
  /**
   * `why`: The cell in question. `steps`: Only those that change this cell. `cell`: The cell in question.
   */
  cell?: string | null;
  /**
   * `generate`: The range of the number of givens.
   */
  clues?: (string | number | number[]) | null;
  /**
   * `generate`: Answer with a list of this many puzzles.
   */
  count?: number | null;
  /**
   * `why`: Ask why this digit is not there. `steps`: Only those that place or remove this digit.
   */
  digit?: number | null;
  /**
   * The fields that each step has. By default, all but `after`.
   */
  fields?:
    | (
        | string
        | (
            | "technique"
            | "cost"
            | "placements"
            | "eliminations"
            | "text"
            | "lines"
            | "notation"
            | "highlight"
            | "proof"
            | "after"
          )[]
      )
    | null;
  /**
   * Adds `forum`: the steps in notation, with pencil marks at the hard ones, to paste into a post.
   */
  forum?: boolean;
  /**
   * The format of `input`, instead of detecting it.
   */
  from?: InputFormat | null;
  /**
   * Adds `html`: the walkthrough's markup, for a page that has its style sheet and script.
   */
  html?: boolean;
  /**
   * `techniques`: List only these.
   */
  id?: (string | string[]) | null;
  /**
   * The language of all words, by default English.
   */
  lang?:
    | (
        | string
        | {
            [k: string]: string;
          }
      )
    | null;
  /**
   * `hint`: How much its walkthrough gives away at first, from 1 to 4. `generate`: How hard the puzzle is.
   */
  level?: (number | null) | (Level | null);
  /**
   * `steps`: List no more steps than this. `check`: Count no more solutions than this, by default 1000.
   */
  limit?: number | null;
  /**
   * What pencil marks mean. By default they are read in whichever way they fit.
   */
  marks?: MarksMeaning | null;
  /**
   * `generate`: No given can be left out.
   */
  minimal?: boolean;
  /**
   * `generate`: The range of the minutes that a person is predicted to take.
   */
  minutes?: (string | number | number[]) | null;
  /**
   * `generate`: Stuck without this technique, solved with it, and needing nothing harder.
   */
  needs?: Technique | null;
  /**
   * `explain`: Stop when stuck, instead of guessing.
   */
  no_guess?: boolean;
  /**
   * Use exactly these techniques.
   */
  only?: (string | string[]) | null;
  /**
   * `book`: The order of its puzzles, by default the input's.
   */
  order?: Order | null;
  /**
   * `explain`: Which steps to show.
   */
  path?: Path | null;
  /**
   * `book`: 1, 2, 4 or 6 puzzles to a page, by default 4.
   */
  per_page?: number | null;
  /**
   * `explain`: The order in which techniques are tried. `techniques`: The order in which techniques are tried.
   */
  pipeline?: Pipeline | null;
  /**
   * Adds `after` to each step: the position that it leaves.
   */
  positions?: boolean;
  /**
   * The player's grid, beside the givens in `input`.
   */
  progress?: {
    [k: string]: unknown;
  };
  /**
   * A jigsaw's map, with one symbol for each cell.
   */
  regions?: string | null;
  /**
   * Rules to add to the puzzle's own, or to generate under.
   */
  rules?: (string | string[]) | null;
  /**
   * `rate`: Compute just this rating.
   */
  scale?: Scale | null;
  /**
   * `generate`: The range of the SE rating.
   */
  se?: (string | number | number[]) | null;
  /**
   * `generate`: The same seed and wishes give the same puzzles.
   */
  seed?: number;
  /**
   * The board's size, from 4 to 9. A smaller board on one line is read only if this says so.
   */
  size?: number | null;
  /**
   * `steps`: The order of the list, by default the repertoire's.
   */
  sort?: Sort | null;
  /**
   * Which step `svg` draws, from 1. `hint`: the step to show. `apply`: the last step to make.
   */
  step?: number | null;
  /**
   * Adds `svg`: the picture of the step `step`, by default the first.
   */
  svg?: boolean;
  /**
   * `generate`: The symmetry of the givens.
   */
  symmetry?: Symmetry | null;
  /**
   * Give up on logic after this many seconds.
   */
  time_limit?: number | null;
  /**
   * `book`: Its title.
   */
  title?: string | null;
  /**
   * `convert`, `solve`, `generate`: adds `text`, the grid in this format.
   */
  to?: OutputFormat | null;
  /**
   * `generate`: Give up on a puzzle after this many random grids. By default it does after about ten seconds' work.
   */
  tries?: number | null;
  /**
   * Use this technique and the easier ones.
   */
  upto?:
    | (
        | "full-house"
        | "hidden-single"
        | "direct-pointing"
        | "direct-claiming"
        | "direct-hidden-pair"
        | "naked-single"
        | "direct-hidden-triple"
        | "odd-even"
        | "first-marks"
        | "clue-bounds"
        | "clue-pairs"
        | "cage-combinations"
        | "clue-combinations"
        | "sandwich-geometry"
        | "rule-of-45"
        | "pointing"
        | "claiming"
        | "locked-places"
        | "cage-digit"
        | "clue-digit"
        | "naked-pair"
        | "hidden-pair"
        | "naked-triple"
        | "hidden-triple"
        | "naked-quad"
        | "hidden-quad"
        | "leftovers"
        | "digit-count"
        | "polarity"
        | "parity"
        | "equal-cells"
        | "linked-clues"
        | "combined-cages"
        | "clue-conflict"
        | "extended-rule-of-45"
        | "joint-bounds"
        | "house-sums"
        | "set-equivalence"
        | "x-wing"
        | "swordfish"
        | "skyscraper"
        | "two-string-kite"
        | "turbot-fish"
        | "xy-wing"
        | "empty-rectangle"
        | "xyz-wing"
        | "w-wing"
        | "finned-x-wing"
        | "sashimi-x-wing"
        | "unique-rectangle-1"
        | "unique-rectangle-2"
        | "unique-rectangle-4"
        | "unique-rectangle-3"
        | "unique-rectangle-5"
        | "unique-rectangle-6"
        | "hidden-rectangle"
        | "avoidable-rectangle"
        | "unique-loop"
        | "remote-pair"
        | "jellyfish"
        | "simple-coloring"
        | "finned-swordfish"
        | "sashimi-swordfish"
        | "bug-plus-one"
        | "bug"
        | "multi-coloring"
        | "finned-jellyfish"
        | "sashimi-jellyfish"
        | "digit-map"
        | "x-chain"
        | "xy-chain"
        | "sue-de-coq"
        | "aic-loop"
        | "aic"
        | "als-xz"
        | "aligned-exclusion"
        | "als-xy-wing"
        | "als-chain"
        | "grouped-aic-loop"
        | "grouped-aic"
        | "death-blossom"
        | "franken-fish"
        | "mutant-fish"
        | "extended-rectangle"
        | "medusa"
        | "firework"
        | "tridagon"
        | "sk-loop"
        | "double-exocet"
        | "junior-exocet"
        | "nishio"
        | "template"
        | "forcing-chain"
        | "msls"
        | "dynamic-chain"
        | "nested-chain"
        | "guess"
      )
    | null;
  /**
   * `compare`: Two techniques or families to set side by side.
   */
  versus?: (string | string[]) | null;
  /**
   * Adds `walkthrough`: a whole HTML document that needs nothing else.
   */
  walkthrough?: boolean;
  /**
   * Leave out these techniques.
   */
  without?: (string | string[]) | null;
}
export interface Explanation {
  /**
   * A digit that is marked in a box has no other place in that box.
   */
  box_marks?: string[];
  /**
   * The pencil marks.
   */
  candidates?: string[];
  /**
   * The givens and the digits entered since, if there are any.
   */
  cells?: string;
  /**
   * Says that `candidates` are all the candidates, where they could be taken for notes.
   */
  complete?: boolean;
  /**
   * For a picture: the board's corners, as fractions of its width and height, clockwise from that of r1c1.
   */
  corners?: number[][];
  /**
   * The cells in which two of many solutions differ.
   */
  differences?: string[];
  /**
   * For a picture: the cells that it did not show clearly.
   */
  doubts?: string[];
  /**
   * A checksum of the drawings that were not read.
   */
  drawings?: number;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  guesses: number;
  html?: string;
  /**
   * The easiest technique that leads on.
   */
  learn: Technique | null;
  /**
   * The id or title that came with the puzzle.
   */
  name?: string;
  /**
   * Remarks on how the input was read.
   */
  notes?: string[];
  /**
   * The rules as the setter wrote them.
   */
  prose?: string;
  /**
   * The givens.
   */
  puzzle: string;
  rules?: Rules;
  solution: string | null;
  /**
   * The solution that came with the puzzle, whole or in part.
   */
  stated_solution?: string;
  status: "solved" | "stuck" | "multiple" | "timeout";
  steps: Step[];
  svg?: string;
  /**
   * The grid in the format `to`.
   */
  text?: string;
  /**
   * That one, and any others that it takes.
   */
  to_learn: Technique[];
  walkthrough?: string;
  warning?: NotesWarning;
}
/**
 * Left out for classic Sudoku.
 */
export interface Rules {
  clues: Clue[];
  /**
   * A jigsaw's map, with one symbol for each cell. It is left out for the usual boxes.
   */
  regions?: string;
  /**
   * From 4 to 9.
   */
  size: number;
}
/**
 * One constraint beyond the rows, the columns and the regions. It has the fields of its kind.
 */
export interface Clue {
  cells?: string[];
  /**
   * Of a quadruple.
   */
  digits?: number[];
  kind: ClueKind;
  /**
   * Of a cage, a little killer or a sandwich.
   */
  sum?: number;
  /**
   * Of the diagonals, if it is only one.
   */
  which?: "main" | "anti";
}
/**
 * One deduction, in the position in which it is made.
 */
export interface Step {
  after?: Position;
  /**
   * How hard this very step is.
   */
  cost?: number;
  eliminations?: Candidate[];
  highlight?: Highlight;
  /**
   * A chain's whole argument.
   */
  lines?: Line[];
  /**
   * The step as forums write it.
   */
  notation?: string;
  /**
   * A placement also clears its cell, and its digit from the cell's peers.
   */
  placements?: Candidate[];
  /**
   * In a list to choose from, the number of cells that it and then the basics fill.
   */
  progress?: number;
  /**
   * Null for a guess.
   */
  proof?: Proof | null;
  technique?: Technique;
  /**
   * Its reason and its conclusion.
   */
  text?: string;
}
/**
 * The position that it leaves.
 */
export interface Position {
  /**
   * A digit that is marked in a box has no other place in that box.
   */
  box_marks?: string[];
  /**
   * The pencil marks.
   */
  candidates?: string[];
  /**
   * The givens and the digits entered since, if there are any.
   */
  cells?: string;
  /**
   * Says that `candidates` are all the candidates, where they could be taken for notes.
   */
  complete?: boolean;
  /**
   * For a picture: the board's corners, as fractions of its width and height, clockwise from that of r1c1.
   */
  corners?: number[][];
  /**
   * For a picture: the cells that it did not show clearly.
   */
  doubts?: string[];
  /**
   * A checksum of the drawings that were not read.
   */
  drawings?: number;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  /**
   * The id or title that came with the puzzle.
   */
  name?: string;
  /**
   * The rules as the setter wrote them.
   */
  prose?: string;
  /**
   * The givens.
   */
  puzzle: string;
  rules?: Rules1;
  /**
   * The solution that came with the puzzle, whole or in part.
   */
  stated_solution?: string;
}
/**
 * Left out for classic Sudoku.
 */
export interface Rules1 {
  clues: Clue[];
  /**
   * A jigsaw's map, with one symbol for each cell. It is left out for the usual boxes.
   */
  regions?: string;
  /**
   * From 4 to 9.
   */
  size: number;
}
/**
 * A digit in a cell, written `r4c5:7`. In JSON it is `{"row": 4, "col": 5, "digit": 7}`.
 */
export interface Candidate {
  col: number;
  digit: number;
  row: number;
}
/**
 * All that is needed to draw a step on its position. Later marks are drawn over earlier ones.
 */
export interface Highlight {
  candidates: Mark[];
  cells: CellMark[];
  houses: HouseMark[];
  links: Arrow[];
  version: number;
}
/**
 * A candidate and its role.
 */
export interface Mark {
  col: number;
  digit: number;
  /**
   * Whether it belongs to a chain inside the chain. A picture of the whole step leaves those out.
   */
  inner?: boolean;
  /**
   * The line that brings it in.
   */
  line?: number;
  /**
   * Its part.
   */
  role:
    | "base"
    | "cover"
    | "blocker"
    | "set"
    | "pattern"
    | "fin"
    | "supposed"
    | "on"
    | "off"
    | "color-a"
    | "color-b"
    | "color-c"
    | "color-d"
    | "cleared"
    | "removed"
    | "placed";
  row: number;
  /**
   * The last line of its supposition.
   */
  until?: number;
}
/**
 * A cell and its role.
 */
export interface CellMark {
  col: number;
  role: Role;
  row: number;
  set?: number;
}
/**
 * A house and its role.
 */
export interface HouseMark {
  /**
   * Unless they are those of classic Sudoku.
   */
  cells?: string[];
  kind: string;
  number: number;
  role: Role;
}
/**
 * A link between two candidates, or groups of them.
 */
export interface Arrow {
  /**
   * Where it starts.
   */
  from: Candidate[];
  /**
   * Whether it belongs to a chain inside the chain. A picture of the whole step leaves those out.
   */
  inner?: boolean;
  /**
   * The line that brings it in.
   */
  line?: number;
  /**
   * Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false.
   */
  strong: boolean;
  /**
   * Where it ends.
   */
  to: Candidate[];
  /**
   * The last line of its supposition.
   */
  until?: number;
}
/**
 * One line of a chain's argument.
 */
export interface Line {
  /**
   * How far to indent it.
   */
  depth: number;
  /**
   * A sentence or two.
   */
  text: string;
}
/**
 * A flat list of lines, in which `Suppose` and `End` bracket a scope.
 */
export interface Proof {
  lines: ProofLine[];
  version: number;
}
/**
 * A cell confined to two digits.
 */
export interface Pair {
  cell: string;
  digits: number[];
}
/**
 * These cells cannot all be filled from these digits. Since version 2.
 */
export interface Unfillable {
  rule: "unfillable";
}
/**
 * Houses and sums give a total, and its parts have only so much to spare. Since version 3.
 */
export interface Balance {
  rule: "balance";
}
/**
 * Something wrong with the position that does not change the status.
 */
export interface NotesWarning {
  /**
   * Its words at each stage of a hint.
   */
  levels: string[];
  mistakes: Mistake[];
}
/**
 * Something that the player wrote, or crossed out, against the solution.
 */
export interface Mistake {
  /**
   * Whether it is the box marks that miss the digit's true place.
   */
  by_box?: boolean;
  col: number;
  digit: number;
  /**
   * Which of the two.
   */
  kind: "wrong-digit" | "missing-candidate";
  row: number;
}
export interface Conflict {
  /**
   * A digit that is marked in a box has no other place in that box.
   */
  box_marks?: string[];
  /**
   * The pencil marks.
   */
  candidates?: string[];
  /**
   * The givens and the digits entered since, if there are any.
   */
  cells?: string;
  /**
   * Says that `candidates` are all the candidates, where they could be taken for notes.
   */
  complete?: boolean;
  /**
   * The repeated digits.
   */
  conflicts: Candidate[];
  /**
   * For a picture: the board's corners, as fractions of its width and height, clockwise from that of r1c1.
   */
  corners?: number[][];
  /**
   * For a picture: the cells that it did not show clearly.
   */
  doubts?: string[];
  /**
   * A checksum of the drawings that were not read.
   */
  drawings?: number;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  html?: string;
  /**
   * The id or title that came with the puzzle.
   */
  name?: string;
  /**
   * Remarks on how the input was read.
   */
  notes?: string[];
  /**
   * The rules as the setter wrote them.
   */
  prose?: string;
  /**
   * The givens.
   */
  puzzle: string;
  rules?: Rules2;
  /**
   * The solution that came with the puzzle, whole or in part.
   */
  stated_solution?: string;
  status: "conflict";
  /**
   * The digits whose removal alone makes the grid solvable.
   */
  suspects: Candidate[];
  svg?: string;
  /**
   * The grid in the format `to`.
   */
  text?: string;
  walkthrough?: string;
  warning?: NotesWarning1;
}
/**
 * Left out for classic Sudoku.
 */
export interface Rules2 {
  clues: Clue[];
  /**
   * A jigsaw's map, with one symbol for each cell. It is left out for the usual boxes.
   */
  regions?: string;
  /**
   * From 4 to 9.
   */
  size: number;
}
/**
 * Something wrong with the position that does not change the status.
 */
export interface NotesWarning1 {
  /**
   * Its words at each stage of a hint.
   */
  levels: string[];
  mistakes: Mistake[];
}
export interface NoSolution {
  /**
   * A digit that is marked in a box has no other place in that box.
   */
  box_marks?: string[];
  /**
   * The clues that the givens break.
   */
  broken?: BrokenClue[];
  /**
   * The pencil marks.
   */
  candidates?: string[];
  /**
   * The givens and the digits entered since, if there are any.
   */
  cells?: string;
  /**
   * Says that `candidates` are all the candidates, where they could be taken for notes.
   */
  complete?: boolean;
  /**
   * For a picture: the board's corners, as fractions of its width and height, clockwise from that of r1c1.
   */
  corners?: number[][];
  /**
   * For a picture: the cells that it did not show clearly.
   */
  doubts?: string[];
  /**
   * A checksum of the drawings that were not read.
   */
  drawings?: number;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  html?: string;
  /**
   * The id or title that came with the puzzle.
   */
  name?: string;
  /**
   * Remarks on how the input was read.
   */
  notes?: string[];
  /**
   * The rules as the setter wrote them.
   */
  prose?: string;
  /**
   * The givens.
   */
  puzzle: string;
  rules?: Rules3;
  /**
   * The solution that came with the puzzle, whole or in part.
   */
  stated_solution?: string;
  status: "none";
  /**
   * The digits whose removal alone makes the grid solvable.
   */
  suspects: Candidate[];
  svg?: string;
  /**
   * The grid in the format `to`.
   */
  text?: string;
  walkthrough?: string;
  warning?: NotesWarning2;
  /**
   * Whether it is the pencil marks that leave none, where the digits alone have many.
   */
  within_marks?: boolean;
}
/**
 * A clue that cannot hold with some of the digits in the grid.
 */
export interface BrokenClue {
  /**
   * Its place among the rules' clues, from 1.
   */
  clue: number;
  /**
   * The digits that break it. None of them can be left out.
   */
  digits: Candidate[];
}
/**
 * Left out for classic Sudoku.
 */
export interface Rules3 {
  clues: Clue[];
  /**
   * A jigsaw's map, with one symbol for each cell. It is left out for the usual boxes.
   */
  regions?: string;
  /**
   * From 4 to 9.
   */
  size: number;
}
/**
 * Something wrong with the position that does not change the status.
 */
export interface NotesWarning2 {
  /**
   * Its words at each stage of a hint.
   */
  levels: string[];
  mistakes: Mistake[];
}
export interface Misread {
  /**
   * A digit that is marked in a box has no other place in that box.
   */
  box_marks?: string[];
  /**
   * The pencil marks.
   */
  candidates?: string[];
  /**
   * The givens and the digits entered since, if there are any.
   */
  cells?: string;
  /**
   * Says that `candidates` are all the candidates, where they could be taken for notes.
   */
  complete?: boolean;
  /**
   * For a picture: the board's corners, as fractions of its width and height, clockwise from that of r1c1.
   */
  corners?: number[][];
  /**
   * The cells in which our solution differs from it, or the givens do.
   */
  differences: string[];
  /**
   * For a picture: the cells that it did not show clearly.
   */
  doubts?: string[];
  /**
   * A checksum of the drawings that were not read.
   */
  drawings?: number;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  html?: string;
  /**
   * The id or title that came with the puzzle.
   */
  name?: string;
  /**
   * Remarks on how the input was read.
   */
  notes?: string[];
  /**
   * The rules as the setter wrote them.
   */
  prose?: string;
  /**
   * The givens.
   */
  puzzle: string;
  rules?: Rules4;
  /**
   * The solution that came with the puzzle, whole or in part.
   */
  stated_solution?: string;
  status: "misread";
  svg?: string;
  /**
   * The grid in the format `to`.
   */
  text?: string;
  walkthrough?: string;
  warning?: NotesWarning3;
}
/**
 * Left out for classic Sudoku.
 */
export interface Rules4 {
  clues: Clue[];
  /**
   * A jigsaw's map, with one symbol for each cell. It is left out for the usual boxes.
   */
  regions?: string;
  /**
   * From 4 to 9.
   */
  size: number;
}
/**
 * Something wrong with the position that does not change the status.
 */
export interface NotesWarning3 {
  /**
   * Its words at each stage of a hint.
   */
  levels: string[];
  mistakes: Mistake[];
}
export interface Multiple {
  /**
   * A digit that is marked in a box has no other place in that box.
   */
  box_marks?: string[];
  /**
   * The pencil marks.
   */
  candidates?: string[];
  /**
   * The givens and the digits entered since, if there are any.
   */
  cells?: string;
  /**
   * Says that `candidates` are all the candidates, where they could be taken for notes.
   */
  complete?: boolean;
  /**
   * For a picture: the board's corners, as fractions of its width and height, clockwise from that of r1c1.
   */
  corners?: number[][];
  /**
   * The cells in which those two differ.
   */
  differences: string[];
  /**
   * For a picture: the cells that it did not show clearly.
   */
  doubts?: string[];
  /**
   * A checksum of the drawings that were not read.
   */
  drawings?: number;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  html?: string;
  /**
   * The id or title that came with the puzzle.
   */
  name?: string;
  /**
   * Remarks on how the input was read.
   */
  notes?: string[];
  /**
   * Another.
   */
  other_solution: string;
  /**
   * The rules as the setter wrote them.
   */
  prose?: string;
  /**
   * The givens.
   */
  puzzle: string;
  rules?: Rules5;
  /**
   * One solution.
   */
  solution: string;
  /**
   * The solution that came with the puzzle, whole or in part.
   */
  stated_solution?: string;
  status: "multiple";
  svg?: string;
  /**
   * The grid in the format `to`.
   */
  text?: string;
  walkthrough?: string;
  warning?: NotesWarning4;
}
/**
 * Left out for classic Sudoku.
 */
export interface Rules5 {
  clues: Clue[];
  /**
   * A jigsaw's map, with one symbol for each cell. It is left out for the usual boxes.
   */
  regions?: string;
  /**
   * From 4 to 9.
   */
  size: number;
}
/**
 * Something wrong with the position that does not change the status.
 */
export interface NotesWarning4 {
  /**
   * Its words at each stage of a hint.
   */
  levels: string[];
  mistakes: Mistake[];
}
export interface Mistaken {
  /**
   * A digit that is marked in a box has no other place in that box.
   */
  box_marks?: string[];
  /**
   * The clues that the digits break, if any.
   */
  broken?: BrokenClue[];
  /**
   * The pencil marks.
   */
  candidates?: string[];
  /**
   * The givens and the digits entered since, if there are any.
   */
  cells?: string;
  /**
   * Says that `candidates` are all the candidates, where they could be taken for notes.
   */
  complete?: boolean;
  /**
   * The digits that a house repeats, if any.
   */
  conflicts: Candidate[];
  /**
   * For a picture: the board's corners, as fractions of its width and height, clockwise from that of r1c1.
   */
  corners?: number[][];
  /**
   * For a picture: the cells that it did not show clearly.
   */
  doubts?: string[];
  /**
   * A checksum of the drawings that were not read.
   */
  drawings?: number;
  /**
   * Whether all would be well if the cell marks were meant as box marks.
   */
  fits_box_marks?: boolean;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  html?: string;
  /**
   * In reading order.
   */
  mistakes: Mistake[];
  /**
   * The id or title that came with the puzzle.
   */
  name?: string;
  /**
   * Remarks on how the input was read.
   */
  notes?: string[];
  /**
   * The rules as the setter wrote them.
   */
  prose?: string;
  /**
   * The givens.
   */
  puzzle: string;
  rules?: Rules6;
  /**
   * The solution that came with the puzzle, whole or in part.
   */
  stated_solution?: string;
  status: "mistake";
  svg?: string;
  /**
   * The grid in the format `to`.
   */
  text?: string;
  walkthrough?: string;
  warning?: NotesWarning5;
}
/**
 * Left out for classic Sudoku.
 */
export interface Rules6 {
  clues: Clue[];
  /**
   * A jigsaw's map, with one symbol for each cell. It is left out for the usual boxes.
   */
  regions?: string;
  /**
   * From 4 to 9.
   */
  size: number;
}
/**
 * Something wrong with the position that does not change the status.
 */
export interface NotesWarning5 {
  /**
   * Its words at each stage of a hint.
   */
  levels: string[];
  mistakes: Mistake[];
}
export interface Timeout {
  /**
   * A digit that is marked in a box has no other place in that box.
   */
  box_marks?: string[];
  /**
   * The pencil marks.
   */
  candidates?: string[];
  /**
   * The givens and the digits entered since, if there are any.
   */
  cells?: string;
  /**
   * Says that `candidates` are all the candidates, where they could be taken for notes.
   */
  complete?: boolean;
  /**
   * For a picture: the board's corners, as fractions of its width and height, clockwise from that of r1c1.
   */
  corners?: number[][];
  /**
   * For a picture: the cells that it did not show clearly.
   */
  doubts?: string[];
  /**
   * A checksum of the drawings that were not read.
   */
  drawings?: number;
  /**
   * For an SE rating, the lower bound that was reached.
   */
  er_at_least?: number;
  forum?: string;
  /**
   * Whether there was no time limit, and the search for solutions had done all its usual work.
   */
  gave_up?: boolean;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  html?: string;
  /**
   * The id or title that came with the puzzle.
   */
  name?: string;
  /**
   * Remarks on how the input was read.
   */
  notes?: string[];
  /**
   * The rules as the setter wrote them.
   */
  prose?: string;
  /**
   * The givens.
   */
  puzzle: string;
  rules?: Rules7;
  /**
   * The solution that came with the puzzle, whole or in part.
   */
  stated_solution?: string;
  status: "timeout";
  svg?: string;
  /**
   * The grid in the format `to`.
   */
  text?: string;
  walkthrough?: string;
  warning?: NotesWarning6;
}
/**
 * Left out for classic Sudoku.
 */
export interface Rules7 {
  clues: Clue[];
  /**
   * A jigsaw's map, with one symbol for each cell. It is left out for the usual boxes.
   */
  regions?: string;
  /**
   * From 4 to 9.
   */
  size: number;
}
/**
 * Something wrong with the position that does not change the status.
 */
export interface NotesWarning6 {
  /**
   * Its words at each stage of a hint.
   */
  levels: string[];
  mistakes: Mistake[];
}
export interface Hint {
  /**
   * A digit that is marked in a box has no other place in that box.
   */
  box_marks?: string[];
  /**
   * The pencil marks.
   */
  candidates?: string[];
  /**
   * The givens and the digits entered since, if there are any.
   */
  cells?: string;
  /**
   * Says that `candidates` are all the candidates, where they could be taken for notes.
   */
  complete?: boolean;
  /**
   * For a picture: the board's corners, as fractions of its width and height, clockwise from that of r1c1.
   */
  corners?: number[][];
  /**
   * For a picture: the cells that it did not show clearly.
   */
  doubts?: string[];
  /**
   * A checksum of the drawings that were not read.
   */
  drawings?: number;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  /**
   * What to draw at stages 1 to 3.
   */
  highlights: Highlight[];
  html?: string;
  /**
   * The easiest technique that leads on.
   */
  learn: Technique | null;
  /**
   * Where to look, which technique, the pattern, and the answer.
   */
  levels: string[];
  mistakes: unknown[];
  /**
   * The way to a variant's next digit is too long to follow, and `steps` is its start.
   */
  more?: boolean;
  /**
   * The id or title that came with the puzzle.
   */
  name?: string;
  /**
   * Remarks on how the input was read.
   */
  notes?: string[];
  /**
   * The rules as the setter wrote them.
   */
  prose?: string;
  /**
   * The givens.
   */
  puzzle: string;
  rules?: Rules8;
  /**
   * The solution that came with the puzzle, whole or in part.
   */
  stated_solution?: string;
  status: "hint" | "solved" | "stuck";
  /**
   * The same for each step alone.
   */
  step_highlights: Highlight[][];
  /**
   * The same for each step alone.
   */
  step_levels: string[][];
  steps: Step[];
  suspects: unknown[];
  svg?: string;
  /**
   * The grid in the format `to`.
   */
  text?: string;
  /**
   * That one, and any others that it takes.
   */
  to_learn: Technique[];
  walkthrough?: string;
  warning?: NotesWarning7;
}
/**
 * Left out for classic Sudoku.
 */
export interface Rules8 {
  clues: Clue[];
  /**
   * A jigsaw's map, with one symbol for each cell. It is left out for the usual boxes.
   */
  regions?: string;
  /**
   * From 4 to 9.
   */
  size: number;
}
/**
 * Something wrong with the position that does not change the status.
 */
export interface NotesWarning7 {
  /**
   * Its words at each stage of a hint.
   */
  levels: string[];
  mistakes: Mistake[];
}
export interface Converted {
  /**
   * A digit that is marked in a box has no other place in that box.
   */
  box_marks?: string[];
  /**
   * The pencil marks.
   */
  candidates?: string[];
  /**
   * The givens and the digits entered since, if there are any.
   */
  cells?: string;
  /**
   * Says that `candidates` are all the candidates, where they could be taken for notes.
   */
  complete?: boolean;
  /**
   * For a picture: the board's corners, as fractions of its width and height, clockwise from that of r1c1.
   */
  corners?: number[][];
  /**
   * For a picture: the cells that it did not show clearly.
   */
  doubts?: string[];
  /**
   * A checksum of the drawings that were not read.
   */
  drawings?: number;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  html?: string;
  /**
   * The id or title that came with the puzzle.
   */
  name?: string;
  /**
   * Remarks on how the input was read.
   */
  notes?: string[];
  /**
   * The rules as the setter wrote them.
   */
  prose?: string;
  /**
   * The givens.
   */
  puzzle: string;
  rules?: Rules9;
  /**
   * The solution that came with the puzzle, whole or in part.
   */
  stated_solution?: string;
  status: "ok";
  svg?: string;
  /**
   * The grid in the format `to`.
   */
  text?: string;
  walkthrough?: string;
  warning?: NotesWarning8;
}
/**
 * Left out for classic Sudoku.
 */
export interface Rules9 {
  clues: Clue[];
  /**
   * A jigsaw's map, with one symbol for each cell. It is left out for the usual boxes.
   */
  regions?: string;
  /**
   * From 4 to 9.
   */
  size: number;
}
/**
 * Something wrong with the position that does not change the status.
 */
export interface NotesWarning8 {
  /**
   * Its words at each stage of a hint.
   */
  levels: string[];
  mistakes: Mistake[];
}
export interface Why {
  answer: string;
  /**
   * A digit that is marked in a box has no other place in that box.
   */
  box_marks?: string[];
  /**
   * The pencil marks.
   */
  candidates?: string[];
  /**
   * The givens and the digits entered since, if there are any.
   */
  cells?: string;
  /**
   * Says that `candidates` are all the candidates, where they could be taken for notes.
   */
  complete?: boolean;
  /**
   * For a picture: the board's corners, as fractions of its width and height, clockwise from that of r1c1.
   */
  corners?: number[][];
  /**
   * For a picture: the cells that it did not show clearly.
   */
  doubts?: string[];
  /**
   * A checksum of the drawings that were not read.
   */
  drawings?: number;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  html?: string;
  /**
   * The easiest technique that leads on.
   */
  learn: Technique | null;
  /**
   * The id or title that came with the puzzle.
   */
  name?: string;
  /**
   * Remarks on how the input was read.
   */
  notes?: string[];
  /**
   * The rules as the setter wrote them.
   */
  prose?: string;
  /**
   * The givens.
   */
  puzzle: string;
  rules?: Rules10;
  /**
   * The solution that came with the puzzle, whole or in part.
   */
  stated_solution?: string;
  status: "solved" | "stuck";
  steps: Step[];
  svg?: string;
  /**
   * The grid in the format `to`.
   */
  text?: string;
  /**
   * That one, and any others that it takes.
   */
  to_learn: Technique[];
  walkthrough?: string;
  warning?: NotesWarning9;
}
/**
 * Left out for classic Sudoku.
 */
export interface Rules10 {
  clues: Clue[];
  /**
   * A jigsaw's map, with one symbol for each cell. It is left out for the usual boxes.
   */
  regions?: string;
  /**
   * From 4 to 9.
   */
  size: number;
}
/**
 * Something wrong with the position that does not change the status.
 */
export interface NotesWarning9 {
  /**
   * Its words at each stage of a hint.
   */
  levels: string[];
  mistakes: Mistake[];
}
export interface Comparison {
  bottleneck: Step | null;
  bottleneck_position: Position1 | null;
  /**
   * A digit that is marked in a box has no other place in that box.
   */
  box_marks?: string[];
  /**
   * The pencil marks.
   */
  candidates?: string[];
  /**
   * The givens and the digits entered since, if there are any.
   */
  cells?: string;
  /**
   * Says that `candidates` are all the candidates, where they could be taken for notes.
   */
  complete?: boolean;
  /**
   * For a picture: the board's corners, as fractions of its width and height, clockwise from that of r1c1.
   */
  corners?: number[][];
  costs: number[];
  /**
   * For a picture: the cells that it did not show clearly.
   */
  doubts?: string[];
  /**
   * A checksum of the drawings that were not read.
   */
  drawings?: number;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  hardest: Technique | null;
  html?: string;
  /**
   * The easiest technique that leads on.
   */
  learn: Technique | null;
  /**
   * The id or title that came with the puzzle.
   */
  name?: string;
  /**
   * Remarks on how the input was read.
   */
  notes?: string[];
  open: number;
  /**
   * The rules as the setter wrote them.
   */
  prose?: string;
  /**
   * The givens.
   */
  puzzle: string;
  reach: Reach[];
  rules?: Rules11;
  /**
   * The solution that came with the puzzle, whole or in part.
   */
  stated_solution?: string;
  status: "solved" | "stuck";
  svg?: string;
  techniques: TechniqueUse[];
  /**
   * The grid in the format `to`.
   */
  text?: string;
  /**
   * That one, and any others that it takes.
   */
  to_learn: Technique[];
  toolkits: Technique[][];
  versus?: Side[];
  walkthrough?: string;
  warning?: NotesWarning10;
}
/**
 * A puzzle as the input gave it: the givens, and perhaps a player's digits, pencil marks and a name.
 */
export interface Position1 {
  /**
   * A digit that is marked in a box has no other place in that box.
   */
  box_marks?: string[];
  /**
   * The pencil marks.
   */
  candidates?: string[];
  /**
   * The givens and the digits entered since, if there are any.
   */
  cells?: string;
  /**
   * Says that `candidates` are all the candidates, where they could be taken for notes.
   */
  complete?: boolean;
  /**
   * For a picture: the board's corners, as fractions of its width and height, clockwise from that of r1c1.
   */
  corners?: number[][];
  /**
   * For a picture: the cells that it did not show clearly.
   */
  doubts?: string[];
  /**
   * A checksum of the drawings that were not read.
   */
  drawings?: number;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  /**
   * The id or title that came with the puzzle.
   */
  name?: string;
  /**
   * The rules as the setter wrote them.
   */
  prose?: string;
  /**
   * The givens.
   */
  puzzle: string;
  rules?: Rules1;
  /**
   * The solution that came with the puzzle, whole or in part.
   */
  stated_solution?: string;
}
/**
 * How far a player gets who knows the repertoire up to some technique.
 */
export interface Reach {
  /**
   * The number of cells filled.
   */
  cells: number;
  /**
   * An id for that much knowledge: `singles`, `basics`, `patterns`, `chains`, `grouped-chains` or `forcing-chains`.
   */
  level: string;
  /**
   * The last allowed technique of it.
   */
  upto:
    | "full-house"
    | "hidden-single"
    | "direct-pointing"
    | "direct-claiming"
    | "direct-hidden-pair"
    | "naked-single"
    | "direct-hidden-triple"
    | "odd-even"
    | "first-marks"
    | "clue-bounds"
    | "clue-pairs"
    | "cage-combinations"
    | "clue-combinations"
    | "sandwich-geometry"
    | "rule-of-45"
    | "pointing"
    | "claiming"
    | "locked-places"
    | "cage-digit"
    | "clue-digit"
    | "naked-pair"
    | "hidden-pair"
    | "naked-triple"
    | "hidden-triple"
    | "naked-quad"
    | "hidden-quad"
    | "leftovers"
    | "digit-count"
    | "polarity"
    | "parity"
    | "equal-cells"
    | "linked-clues"
    | "combined-cages"
    | "clue-conflict"
    | "extended-rule-of-45"
    | "joint-bounds"
    | "house-sums"
    | "set-equivalence"
    | "x-wing"
    | "swordfish"
    | "skyscraper"
    | "two-string-kite"
    | "turbot-fish"
    | "xy-wing"
    | "empty-rectangle"
    | "xyz-wing"
    | "w-wing"
    | "finned-x-wing"
    | "sashimi-x-wing"
    | "unique-rectangle-1"
    | "unique-rectangle-2"
    | "unique-rectangle-4"
    | "unique-rectangle-3"
    | "unique-rectangle-5"
    | "unique-rectangle-6"
    | "hidden-rectangle"
    | "avoidable-rectangle"
    | "unique-loop"
    | "remote-pair"
    | "jellyfish"
    | "simple-coloring"
    | "finned-swordfish"
    | "sashimi-swordfish"
    | "bug-plus-one"
    | "bug"
    | "multi-coloring"
    | "finned-jellyfish"
    | "sashimi-jellyfish"
    | "digit-map"
    | "x-chain"
    | "xy-chain"
    | "sue-de-coq"
    | "aic-loop"
    | "aic"
    | "als-xz"
    | "aligned-exclusion"
    | "als-xy-wing"
    | "als-chain"
    | "grouped-aic-loop"
    | "grouped-aic"
    | "death-blossom"
    | "franken-fish"
    | "mutant-fish"
    | "extended-rectangle"
    | "medusa"
    | "firework"
    | "tridagon"
    | "sk-loop"
    | "double-exocet"
    | "junior-exocet"
    | "nishio"
    | "template"
    | "forcing-chain"
    | "msls"
    | "dynamic-chain"
    | "nested-chain"
    | "guess";
}
/**
 * Left out for classic Sudoku.
 */
export interface Rules11 {
  clues: Clue[];
  /**
   * A jigsaw's map, with one symbol for each cell. It is left out for the usual boxes.
   */
  regions?: string;
  /**
   * From 4 to 9.
   */
  size: number;
}
/**
 * One technique's part in a puzzle.
 */
export interface TechniqueUse {
  /**
   * The cost of its costliest step.
   */
  cost: number;
  /**
   * Which technique.
   */
  id:
    | "full-house"
    | "hidden-single"
    | "direct-pointing"
    | "direct-claiming"
    | "direct-hidden-pair"
    | "naked-single"
    | "direct-hidden-triple"
    | "odd-even"
    | "first-marks"
    | "clue-bounds"
    | "clue-pairs"
    | "cage-combinations"
    | "clue-combinations"
    | "sandwich-geometry"
    | "rule-of-45"
    | "pointing"
    | "claiming"
    | "locked-places"
    | "cage-digit"
    | "clue-digit"
    | "naked-pair"
    | "hidden-pair"
    | "naked-triple"
    | "hidden-triple"
    | "naked-quad"
    | "hidden-quad"
    | "leftovers"
    | "digit-count"
    | "polarity"
    | "parity"
    | "equal-cells"
    | "linked-clues"
    | "combined-cages"
    | "clue-conflict"
    | "extended-rule-of-45"
    | "joint-bounds"
    | "house-sums"
    | "set-equivalence"
    | "x-wing"
    | "swordfish"
    | "skyscraper"
    | "two-string-kite"
    | "turbot-fish"
    | "xy-wing"
    | "empty-rectangle"
    | "xyz-wing"
    | "w-wing"
    | "finned-x-wing"
    | "sashimi-x-wing"
    | "unique-rectangle-1"
    | "unique-rectangle-2"
    | "unique-rectangle-4"
    | "unique-rectangle-3"
    | "unique-rectangle-5"
    | "unique-rectangle-6"
    | "hidden-rectangle"
    | "avoidable-rectangle"
    | "unique-loop"
    | "remote-pair"
    | "jellyfish"
    | "simple-coloring"
    | "finned-swordfish"
    | "sashimi-swordfish"
    | "bug-plus-one"
    | "bug"
    | "multi-coloring"
    | "finned-jellyfish"
    | "sashimi-jellyfish"
    | "digit-map"
    | "x-chain"
    | "xy-chain"
    | "sue-de-coq"
    | "aic-loop"
    | "aic"
    | "als-xz"
    | "aligned-exclusion"
    | "als-xy-wing"
    | "als-chain"
    | "grouped-aic-loop"
    | "grouped-aic"
    | "death-blossom"
    | "franken-fish"
    | "mutant-fish"
    | "extended-rectangle"
    | "medusa"
    | "firework"
    | "tridagon"
    | "sk-loop"
    | "double-exocet"
    | "junior-exocet"
    | "nishio"
    | "template"
    | "forcing-chain"
    | "msls"
    | "dynamic-chain"
    | "nested-chain"
    | "guess";
  /**
   * Whether the puzzle gets stuck without it, when all others up to the hardest are allowed.
   */
  needed: boolean;
  /**
   * If it is needed, the techniques of which any one then gets the puzzle to its end.
   */
  substitutes: Technique[];
  /**
   * The number of its steps.
   */
  uses: number;
}
/**
 * How one side of `versus` fares with the basics.
 */
export interface Side {
  /**
   * The number of cells filled.
   */
  cells: number;
  /**
   * The cost of the costliest of those.
   */
  cost: number | null;
  /**
   * As it was asked for.
   */
  id: string;
  solved: boolean;
  /**
   * Its step at the bottleneck after which the basics fill most cells.
   */
  step: Step | null;
  /**
   * The number of its own steps.
   */
  steps: number;
  techniques: Technique[];
}
/**
 * Something wrong with the position that does not change the status.
 */
export interface NotesWarning10 {
  /**
   * Its words at each stage of a hint.
   */
  levels: string[];
  mistakes: Mistake[];
}
export interface Available {
  /**
   * Each in the record's position.
   */
  available: Step[];
  /**
   * A digit that is marked in a box has no other place in that box.
   */
  box_marks?: string[];
  /**
   * The pencil marks.
   */
  candidates?: string[];
  /**
   * The givens and the digits entered since, if there are any.
   */
  cells?: string;
  /**
   * Says that `candidates` are all the candidates, where they could be taken for notes.
   */
  complete?: boolean;
  /**
   * For a picture: the board's corners, as fractions of its width and height, clockwise from that of r1c1.
   */
  corners?: number[][];
  /**
   * For a picture: the cells that it did not show clearly.
   */
  doubts?: string[];
  /**
   * A checksum of the drawings that were not read.
   */
  drawings?: number;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  html?: string;
  /**
   * Whether the list was cut.
   */
  more: boolean;
  /**
   * The id or title that came with the puzzle.
   */
  name?: string;
  /**
   * Remarks on how the input was read.
   */
  notes?: string[];
  /**
   * The rules as the setter wrote them.
   */
  prose?: string;
  /**
   * The givens.
   */
  puzzle: string;
  rules?: Rules12;
  /**
   * The solution that came with the puzzle, whole or in part.
   */
  stated_solution?: string;
  status: "ok";
  svg?: string;
  /**
   * The grid in the format `to`.
   */
  text?: string;
  walkthrough?: string;
  warning?: NotesWarning11;
}
/**
 * Left out for classic Sudoku.
 */
export interface Rules12 {
  clues: Clue[];
  /**
   * A jigsaw's map, with one symbol for each cell. It is left out for the usual boxes.
   */
  regions?: string;
  /**
   * From 4 to 9.
   */
  size: number;
}
/**
 * Something wrong with the position that does not change the status.
 */
export interface NotesWarning11 {
  /**
   * Its words at each stage of a hint.
   */
  levels: string[];
  mistakes: Mistake[];
}
export interface Rating {
  /**
   * A digit that is marked in a box has no other place in that box.
   */
  box_marks?: string[];
  /**
   * The pencil marks.
   */
  candidates?: string[];
  /**
   * The givens and the digits entered since, if there are any.
   */
  cells?: string;
  /**
   * Says that `candidates` are all the candidates, where they could be taken for notes.
   */
  complete?: boolean;
  /**
   * For a picture: the board's corners, as fractions of its width and height, clockwise from that of r1c1.
   */
  corners?: number[][];
  /**
   * For a picture: the cells that it did not show clearly.
   */
  doubts?: string[];
  /**
   * A checksum of the drawings that were not read.
   */
  drawings?: number;
  /**
   * The minutes that a person is predicted to take.
   */
  effort?: number;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  /**
   * The last technique in the repertoire that the default pipeline uses.
   */
  hardest?:
    | "full-house"
    | "hidden-single"
    | "direct-pointing"
    | "direct-claiming"
    | "direct-hidden-pair"
    | "naked-single"
    | "direct-hidden-triple"
    | "odd-even"
    | "first-marks"
    | "clue-bounds"
    | "clue-pairs"
    | "cage-combinations"
    | "clue-combinations"
    | "sandwich-geometry"
    | "rule-of-45"
    | "pointing"
    | "claiming"
    | "locked-places"
    | "cage-digit"
    | "clue-digit"
    | "naked-pair"
    | "hidden-pair"
    | "naked-triple"
    | "hidden-triple"
    | "naked-quad"
    | "hidden-quad"
    | "leftovers"
    | "digit-count"
    | "polarity"
    | "parity"
    | "equal-cells"
    | "linked-clues"
    | "combined-cages"
    | "clue-conflict"
    | "extended-rule-of-45"
    | "joint-bounds"
    | "house-sums"
    | "set-equivalence"
    | "x-wing"
    | "swordfish"
    | "skyscraper"
    | "two-string-kite"
    | "turbot-fish"
    | "xy-wing"
    | "empty-rectangle"
    | "xyz-wing"
    | "w-wing"
    | "finned-x-wing"
    | "sashimi-x-wing"
    | "unique-rectangle-1"
    | "unique-rectangle-2"
    | "unique-rectangle-4"
    | "unique-rectangle-3"
    | "unique-rectangle-5"
    | "unique-rectangle-6"
    | "hidden-rectangle"
    | "avoidable-rectangle"
    | "unique-loop"
    | "remote-pair"
    | "jellyfish"
    | "simple-coloring"
    | "finned-swordfish"
    | "sashimi-swordfish"
    | "bug-plus-one"
    | "bug"
    | "multi-coloring"
    | "finned-jellyfish"
    | "sashimi-jellyfish"
    | "digit-map"
    | "x-chain"
    | "xy-chain"
    | "sue-de-coq"
    | "aic-loop"
    | "aic"
    | "als-xz"
    | "aligned-exclusion"
    | "als-xy-wing"
    | "als-chain"
    | "grouped-aic-loop"
    | "grouped-aic"
    | "death-blossom"
    | "franken-fish"
    | "mutant-fish"
    | "extended-rectangle"
    | "medusa"
    | "firework"
    | "tridagon"
    | "sk-loop"
    | "double-exocet"
    | "junior-exocet"
    | "nishio"
    | "template"
    | "forcing-chain"
    | "msls"
    | "dynamic-chain"
    | "nested-chain"
    | "guess";
  html?: string;
  /**
   * A word for how hard a puzzle feels, from its effort and its hardest technique.
   */
  level?: "easy" | "medium" | "hard" | "expert" | "extreme";
  /**
   * The id or title that came with the puzzle.
   */
  name?: string;
  /**
   * Remarks on how the input was read.
   */
  notes?: string[];
  /**
   * The rules as the setter wrote them.
   */
  prose?: string;
  /**
   * The givens.
   */
  puzzle: string;
  rules?: Rules13;
  se?: SeRating;
  /**
   * The solution that came with the puzzle, whole or in part.
   */
  stated_solution?: string;
  status: "rated";
  svg?: string;
  /**
   * The grid in the format `to`.
   */
  text?: string;
  walkthrough?: string;
  warning?: NotesWarning12;
}
/**
 * Left out for classic Sudoku.
 */
export interface Rules13 {
  clues: Clue[];
  /**
   * A jigsaw's map, with one symbol for each cell. It is left out for the usual boxes.
   */
  regions?: string;
  /**
   * From 4 to 9.
   */
  size: number;
}
/**
 * The SE rating.
 */
export interface SeRating {
  /**
   * The cost of the first step.
   */
  ed: number;
  /**
   * The highest cost up to and including the first step that places a digit.
   */
  ep: number;
  /**
   * The highest cost of any step.
   */
  er: number;
}
/**
 * Something wrong with the position that does not change the status.
 */
export interface NotesWarning12 {
  /**
   * Its words at each stage of a hint.
   */
  levels: string[];
  mistakes: Mistake[];
}
export interface Stuck {
  /**
   * A digit that is marked in a box has no other place in that box.
   */
  box_marks?: string[];
  /**
   * The pencil marks.
   */
  candidates?: string[];
  /**
   * The givens and the digits entered since, if there are any.
   */
  cells?: string;
  /**
   * Says that `candidates` are all the candidates, where they could be taken for notes.
   */
  complete?: boolean;
  /**
   * For a picture: the board's corners, as fractions of its width and height, clockwise from that of r1c1.
   */
  corners?: number[][];
  /**
   * For a picture: the cells that it did not show clearly.
   */
  doubts?: string[];
  /**
   * A checksum of the drawings that were not read.
   */
  drawings?: number;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  html?: string;
  /**
   * The id or title that came with the puzzle.
   */
  name?: string;
  /**
   * Remarks on how the input was read.
   */
  notes?: string[];
  /**
   * The rules as the setter wrote them.
   */
  prose?: string;
  /**
   * The givens.
   */
  puzzle: string;
  rules?: Rules14;
  /**
   * The solution that came with the puzzle, whole or in part.
   */
  stated_solution?: string;
  status: "stuck";
  svg?: string;
  /**
   * The grid in the format `to`.
   */
  text?: string;
  walkthrough?: string;
  warning?: NotesWarning13;
}
/**
 * Left out for classic Sudoku.
 */
export interface Rules14 {
  clues: Clue[];
  /**
   * A jigsaw's map, with one symbol for each cell. It is left out for the usual boxes.
   */
  regions?: string;
  /**
   * From 4 to 9.
   */
  size: number;
}
/**
 * Something wrong with the position that does not change the status.
 */
export interface NotesWarning13 {
  /**
   * Its words at each stage of a hint.
   */
  levels: string[];
  mistakes: Mistake[];
}
export interface Solution {
  /**
   * A digit that is marked in a box has no other place in that box.
   */
  box_marks?: string[];
  /**
   * The pencil marks.
   */
  candidates?: string[];
  /**
   * The givens and the digits entered since, if there are any.
   */
  cells?: string;
  /**
   * Says that `candidates` are all the candidates, where they could be taken for notes.
   */
  complete?: boolean;
  /**
   * For a picture: the board's corners, as fractions of its width and height, clockwise from that of r1c1.
   */
  corners?: number[][];
  /**
   * For a picture: the cells that it did not show clearly.
   */
  doubts?: string[];
  /**
   * A checksum of the drawings that were not read.
   */
  drawings?: number;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  html?: string;
  /**
   * The id or title that came with the puzzle.
   */
  name?: string;
  /**
   * Remarks on how the input was read.
   */
  notes?: string[];
  /**
   * The rules as the setter wrote them.
   */
  prose?: string;
  /**
   * The givens.
   */
  puzzle: string;
  rules?: Rules15;
  /**
   * The full grid.
   */
  solution: string;
  /**
   * The solution that came with the puzzle, whole or in part.
   */
  stated_solution?: string;
  status: "unique";
  svg?: string;
  /**
   * The grid in the format `to`.
   */
  text?: string;
  walkthrough?: string;
  warning?: NotesWarning14;
}
/**
 * Left out for classic Sudoku.
 */
export interface Rules15 {
  clues: Clue[];
  /**
   * A jigsaw's map, with one symbol for each cell. It is left out for the usual boxes.
   */
  regions?: string;
  /**
   * From 4 to 9.
   */
  size: number;
}
/**
 * Something wrong with the position that does not change the status.
 */
export interface NotesWarning14 {
  /**
   * Its words at each stage of a hint.
   */
  levels: string[];
  mistakes: Mistake[];
}
export interface Report {
  /**
   * A digit that is marked in a box has no other place in that box.
   */
  box_marks?: string[];
  broken: BrokenClue[];
  by_marks: boolean;
  /**
   * The pencil marks.
   */
  candidates?: string[];
  capped: boolean;
  /**
   * The givens and the digits entered since, if there are any.
   */
  cells?: string;
  /**
   * Says that `candidates` are all the candidates, where they could be taken for notes.
   */
  complete?: boolean;
  conflicts: Candidate[];
  /**
   * For a picture: the board's corners, as fractions of its width and height, clockwise from that of r1c1.
   */
  corners?: number[][];
  differences: string[];
  /**
   * For a picture: the cells that it did not show clearly.
   */
  doubts?: string[];
  /**
   * A checksum of the drawings that were not read.
   */
  drawings?: number;
  fits_box_marks: boolean;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  html?: string;
  mistakes: Mistake[];
  /**
   * The id or title that came with the puzzle.
   */
  name?: string;
  /**
   * Remarks on how the input was read.
   */
  notes?: string[];
  /**
   * The rules as the setter wrote them.
   */
  prose?: string;
  /**
   * The givens.
   */
  puzzle: string;
  redundant: Candidate[];
  rules?: Rules16;
  solutions: number;
  /**
   * The solution that came with the puzzle, whole or in part.
   */
  stated_solution?: string;
  status: "unique" | "conflict" | "none" | "misread" | "multiple" | "mistake" | "timeout";
  suspects: Candidate[];
  svg?: string;
  symmetry: Symmetry[];
  /**
   * The grid in the format `to`.
   */
  text?: string;
  walkthrough?: string;
  warning?: NotesWarning15;
}
/**
 * Left out for classic Sudoku.
 */
export interface Rules16 {
  clues: Clue[];
  /**
   * A jigsaw's map, with one symbol for each cell. It is left out for the usual boxes.
   */
  regions?: string;
  /**
   * From 4 to 9.
   */
  size: number;
}
/**
 * Something wrong with the position that does not change the status.
 */
export interface NotesWarning15 {
  /**
   * Its words at each stage of a hint.
   */
  levels: string[];
  mistakes: Mistake[];
}
export interface Verified {
  /**
   * The number of starting entries and removals that the givens do not show directly.
   */
  assumed: number;
  /**
   * A digit that is marked in a box has no other place in that box.
   */
  box_marks?: string[];
  /**
   * The pencil marks.
   */
  candidates?: string[];
  /**
   * The givens and the digits entered since, if there are any.
   */
  cells?: string;
  /**
   * The number of proofs checked.
   */
  checked: number;
  /**
   * Says that `candidates` are all the candidates, where they could be taken for notes.
   */
  complete?: boolean;
  /**
   * For a picture: the board's corners, as fractions of its width and height, clockwise from that of r1c1.
   */
  corners?: number[][];
  /**
   * For a picture: the cells that it did not show clearly.
   */
  doubts?: string[];
  /**
   * A checksum of the drawings that were not read.
   */
  drawings?: number;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  /**
   * The number of guesses, which have none.
   */
  guesses: number;
  html?: string;
  /**
   * The id or title that came with the puzzle.
   */
  name?: string;
  /**
   * Remarks on how the input was read.
   */
  notes?: string[];
  /**
   * The rules as the setter wrote them.
   */
  prose?: string;
  /**
   * The givens.
   */
  puzzle: string;
  rules?: Rules17;
  /**
   * The solution that came with the puzzle, whole or in part.
   */
  stated_solution?: string;
  status: "verified";
  svg?: string;
  /**
   * The grid in the format `to`.
   */
  text?: string;
  walkthrough?: string;
  warning?: NotesWarning16;
}
/**
 * Left out for classic Sudoku.
 */
export interface Rules17 {
  clues: Clue[];
  /**
   * A jigsaw's map, with one symbol for each cell. It is left out for the usual boxes.
   */
  regions?: string;
  /**
   * From 4 to 9.
   */
  size: number;
}
/**
 * Something wrong with the position that does not change the status.
 */
export interface NotesWarning16 {
  /**
   * Its words at each stage of a hint.
   */
  levels: string[];
  mistakes: Mistake[];
}
export interface Rejected {
  /**
   * As for a verified record.
   */
  assumed: number;
  /**
   * A digit that is marked in a box has no other place in that box.
   */
  box_marks?: string[];
  /**
   * The pencil marks.
   */
  candidates?: string[];
  /**
   * The givens and the digits entered since, if there are any.
   */
  cells?: string;
  /**
   * The number of proofs that passed first.
   */
  checked: number;
  /**
   * Says that `candidates` are all the candidates, where they could be taken for notes.
   */
  complete?: boolean;
  /**
   * For a picture: the board's corners, as fractions of its width and height, clockwise from that of r1c1.
   */
  corners?: number[][];
  /**
   * For a picture: the cells that it did not show clearly.
   */
  doubts?: string[];
  /**
   * A checksum of the drawings that were not read.
   */
  drawings?: number;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  /**
   * The number of guesses before it.
   */
  guesses: number;
  html?: string;
  /**
   * The id or title that came with the puzzle.
   */
  name?: string;
  /**
   * Remarks on how the input was read.
   */
  notes?: string[];
  /**
   * The rules as the setter wrote them.
   */
  prose?: string;
  /**
   * The givens.
   */
  puzzle: string;
  /**
   * What is wrong with it.
   */
  reason: string;
  rules?: Rules18;
  /**
   * The solution that came with the puzzle, whole or in part.
   */
  stated_solution?: string;
  status: "rejected";
  /**
   * The step at fault, from 1. It is one past the last if the record's totals are wrong.
   */
  step: number;
  svg?: string;
  /**
   * The grid in the format `to`.
   */
  text?: string;
  walkthrough?: string;
  warning?: NotesWarning17;
}
/**
 * Left out for classic Sudoku.
 */
export interface Rules18 {
  clues: Clue[];
  /**
   * A jigsaw's map, with one symbol for each cell. It is left out for the usual boxes.
   */
  regions?: string;
  /**
   * From 4 to 9.
   */
  size: number;
}
/**
 * Something wrong with the position that does not change the status.
 */
export interface NotesWarning17 {
  /**
   * Its words at each stage of a hint.
   */
  levels: string[];
  mistakes: Mistake[];
}
export interface CellFacts {
  /**
   * A digit that is marked in a box has no other place in that box.
   */
  box_marks?: string[];
  /**
   * The pencil marks.
   */
  candidates?: string[];
  /**
   * Which cell.
   */
  cell: string;
  /**
   * The record's `candidates` are those of the whole position.
   */
  cell_candidates: number[];
  /**
   * The givens and the digits entered since, if there are any.
   */
  cells?: string;
  /**
   * Says that `candidates` are all the candidates, where they could be taken for notes.
   */
  complete?: boolean;
  /**
   * For a picture: the board's corners, as fractions of its width and height, clockwise from that of r1c1.
   */
  corners?: number[][];
  /**
   * For a picture: the cells that it did not show clearly.
   */
  doubts?: string[];
  /**
   * A checksum of the drawings that were not read.
   */
  drawings?: number;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  html?: string;
  locations: ByView;
  /**
   * The id or title that came with the puzzle.
   */
  name?: string;
  /**
   * Remarks on how the input was read.
   */
  notes?: string[];
  /**
   * The rules as the setter wrote them.
   */
  prose?: string;
  /**
   * The givens.
   */
  puzzle: string;
  regions: ByView2;
  rules?: Rules19;
  /**
   * The solution that came with the puzzle, whole or in part.
   */
  stated_solution?: string;
  status: "ok";
  svg?: string;
  /**
   * The grid in the format `to`.
   */
  text?: string;
  /**
   * 0 for a blank.
   */
  value: number;
  walkthrough?: string;
  warning?: NotesWarning18;
}
/**
 * Its house and its place in that house, both from 0.
 */
export interface ByView {
  /**
   * In a jigsaw, the region.
   */
  box: number[];
  col: number[];
  row: number[];
}
/**
 * Each house's other values.
 */
export interface ByView2 {
  /**
   * In a jigsaw, the region.
   */
  box: number[];
  col: number[];
  row: number[];
}
/**
 * Left out for classic Sudoku.
 */
export interface Rules19 {
  clues: Clue[];
  /**
   * A jigsaw's map, with one symbol for each cell. It is left out for the usual boxes.
   */
  regions?: string;
  /**
   * From 4 to 9.
   */
  size: number;
}
/**
 * Something wrong with the position that does not change the status.
 */
export interface NotesWarning18 {
  /**
   * Its words at each stage of a hint.
   */
  levels: string[];
  mistakes: Mistake[];
}
export interface Generated {
  /**
   * A digit that is marked in a box has no other place in that box.
   */
  box_marks?: string[];
  /**
   * The pencil marks.
   */
  candidates?: string[];
  /**
   * The givens and the digits entered since, if there are any.
   */
  cells?: string;
  /**
   * Says that `candidates` are all the candidates, where they could be taken for notes.
   */
  complete?: boolean;
  /**
   * For a picture: the board's corners, as fractions of its width and height, clockwise from that of r1c1.
   */
  corners?: number[][];
  /**
   * For a picture: the cells that it did not show clearly.
   */
  doubts?: string[];
  /**
   * A checksum of the drawings that were not read.
   */
  drawings?: number;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  html?: string;
  /**
   * The id or title that came with the puzzle.
   */
  name?: string;
  /**
   * Remarks on how the input was read.
   */
  notes?: string[];
  /**
   * The rules as the setter wrote them.
   */
  prose?: string;
  /**
   * The givens.
   */
  puzzle: string;
  rules?: Rules20;
  /**
   * The solution that came with the puzzle, whole or in part.
   */
  stated_solution?: string;
  svg?: string;
  /**
   * The grid in the format `to`.
   */
  text?: string;
  walkthrough?: string;
  warning?: NotesWarning19;
}
/**
 * Left out for classic Sudoku.
 */
export interface Rules20 {
  clues: Clue[];
  /**
   * A jigsaw's map, with one symbol for each cell. It is left out for the usual boxes.
   */
  regions?: string;
  /**
   * From 4 to 9.
   */
  size: number;
}
/**
 * Something wrong with the position that does not change the status.
 */
export interface NotesWarning19 {
  /**
   * Its words at each stage of a hint.
   */
  levels: string[];
  mistakes: Mistake[];
}
export interface GivenUp {
  /**
   * The reason in words.
   */
  notes: string[];
  status: "timeout";
  /**
   * The part of the wish that no grid met.
   */
  unmet: "rules" | "clues" | "techniques" | "needs" | "level" | "minutes" | "se" | "minimal" | "count";
}
export interface Sifted {
  copies: Repeat[];
  /**
   * The first of each class, in order.
   */
  puzzles: Position1[];
  status: "ok";
}
/**
 * Places among the input's puzzles, from 1.
 */
export interface Repeat {
  of: number;
  puzzle: number;
}
export interface Book {
  /**
   * A whole HTML document, or with `html` only its pages.
   */
  book: string;
  /**
   * The number of its puzzles.
   */
  count: number;
  /**
   * With `svg`, each puzzle's grid and its solution.
   */
  pictures?: string[][];
  status: "ok";
}
/**
 * A technique and its lesson.
 */
export interface Lesson {
  /**
   * Its other names, which work wherever an id does.
   */
  aliases: string[];
  /**
   * Its other names, as they are shown.
   */
  also_called: string;
  assumes: Assumption[];
  /**
   * What its simplest steps cost.
   */
  cost: number;
  /**
   * A position in which it applies.
   */
  example: string;
  family: string;
  id: Technique;
  /**
   * What follows the words "Look for".
   */
  look_for: string;
  name: string;
  /**
   * How much a player must know: a `level` of a comparison's `reach`.
   */
  tier: string;
  /**
   * Why it works.
   */
  why: string;
}
export interface Unreadable {
  column: number | null;
  error: string;
  /**
   * Whether the fault is stepdoku's own, and not the request's.
   */
  internal?: boolean;
  line: number | null;
  status: "error";
}
