// Made from the Rust types by bindings/types. Do not edit.

/**
 * Whether a hint may use the clues that fog still hides.
 */
export type FogChoice = "keep" | "lift";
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
  | "taking-turns"
  | "indexing"
  | "cage-combinations"
  | "clue-combinations"
  | "sandwich-geometry"
  | "outside-count"
  | "circle-count"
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
  | "large-naked-set"
  | "large-hidden-set"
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
  | "large-fish"
  | "digit-map"
  | "m-wing"
  | "s-wing"
  | "h-wing"
  | "l-wing"
  | "bug-plus-two"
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
  | "sudokupad"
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
  | DraftAnswer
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
  | "quadruple"
  | "difference"
  | "ratio"
  | "sum"
  | "equal-sums"
  | "slow-thermo"
  | "double-arrow"
  | "zipper"
  | "ten-line"
  | "entropic"
  | "modular"
  | "parity-line"
  | "nabner"
  | "counting-circles"
  | "indexer"
  | "x-sum"
  | "skyscraper"
  | "numbered-room"
  | "table";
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
export type SolveAnswer = Solution | Conflict | NoSolution | Misread | Partial | Multiple | Mistaken | Timeout;
export type CheckAnswer = Report | Timeout;
export type DraftAnswer = Appraisal;
export type VerifyAnswer = Verified | Rejected | Conflict | NoSolution | Misread | Multiple | Mistaken;
export type ConvertAnswer = Converted;
export type CellAnswer = CellFacts;
export type GenerateAnswer = Generated | GivenUp;
export type DedupeAnswer = Sifted;
export type BookAnswer = Book;
/**
 * What a technique takes for granted beyond "each house holds each digit once".
 */
export type Assumption = "one-solution" | "boxes" | "variant" | "clues" | "large-board";

export interface Exchange {
  options?: Options;
  record?: AnyRecord;
}
export interface Options {
  /**
   * `solve`: List the solutions, instead of refusing a puzzle that has several.
   */
  all?: boolean;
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
   * `book`: Label each section's puzzles with dates from this day on, such as `2027-03-01`, instead of numbers.
   */
  dates?: string | null;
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
   * `book`: The number of the first puzzle, by default 1.
   */
  first?: number | null;
  /**
   * Whether `hint`, `why` and `steps` may use the clues that fog still hides. By default they keep the fog.
   */
  fog?: FogChoice | null;
  /**
   * Adds `forum`: the steps in notation, with pencil marks at the hard ones, to paste into a post.
   */
  forum?: boolean;
  /**
   * The format of `input`, instead of detecting it.
   */
  from?: InputFormat | null;
  /**
   * `book`: Add a page on how to play, and for killers a table of combinations.
   */
  guide?: boolean;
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
   * `steps`: List no more steps than this. `solve`: With `all`, list no more than this, by default 100. `check`: Count no more solutions than this, by default 1000.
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
   * `hint`: Where rules that are known in part give out, reveal a digit of the setter's solution, as a guess.
   */
  reveal?: boolean;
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
   * `book`: Its sections, in the order of the puzzles, each as `HEADING=COUNT`. The last needs no count.
   */
  sections?: string[];
  /**
   * `generate`: The same seed and wishes give the same puzzles.
   */
  seed?: number;
  /**
   * The board's size: 4 to 9, 12 or 16. A smaller board on one line is read only if this says so.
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
   * `why`: In place of `digit`: its symbol, as a large board shows it, such as `A`. `steps`: In place of `digit`: its symbol, as a large board shows it, such as `A`.
   */
  symbol?: string | null;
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
        | "taking-turns"
        | "indexing"
        | "cage-combinations"
        | "clue-combinations"
        | "sandwich-geometry"
        | "outside-count"
        | "circle-count"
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
        | "large-naked-set"
        | "large-hidden-set"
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
        | "large-fish"
        | "digit-map"
        | "m-wing"
        | "s-wing"
        | "h-wing"
        | "l-wing"
        | "bug-plus-two"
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
  author?: string;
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
  fog?: Fog;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  guesses: number;
  html?: string;
  /**
   * Whether the rules are known in part: the puzzle has more than `rules` says.
   */
  in_part?: boolean;
  /**
   * Whether the rules were inferred from drawings and words.
   */
  inferred?: boolean;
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
  /**
   * Lines that are drawn, and whose kind is not known.
   */
  unread_lines?: string[][];
  walkthrough?: string;
  warning?: NotesWarning;
}
/**
 * It hides clues, and adds no rule.
 */
export interface Fog {
  /**
   * What the right digit in each of these cells clears. Without it, any right digit clears the cells around it.
   */
  lifts?: {
    [k: string]: string[];
  };
  /**
   * The cells that are clear at the start.
   */
  lit: string[];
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
   * From 4 to 9, 12 or 16.
   */
  size: number;
  /**
   * How the digits of a board above 9x9 are shown to people.
   */
  symbols?: "letters" | "hex" | "numbers" | "alphabet";
}
/**
 * One constraint beyond the rows, the columns and the regions. It has the fields of its kind.
 */
export interface Clue {
  /**
   * The ways to fill a table's cells.
   */
  allowed?: number[][];
  cells?: string[];
  /**
   * Of a quadruple.
   */
  digits?: number[];
  /**
   * The least difference on a whisper, by default half the size.
   */
  gap?: number;
  /**
   * Those that have equal sums.
   */
  groups?: string[][];
  kind: ClueKind;
  /**
   * How many first cells of an arrow are read as one number.
   */
  pill?: number;
  /**
   * Of a cage, a sum, a little killer, a sandwich, an X-sum, or each stretch of a ten-line.
   */
  sum?: number;
  /**
   * Of a difference, a ratio, a skyscraper or a numbered room.
   */
  value?: number;
  /**
   * Of the diagonals, the dots, or X and V, if it is only one. Of an indexer, if its digit is a row.
   */
  which?: ("white" | "black" | "x" | "v") | "main" | "anti" | "row";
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
  author?: string;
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
  fog?: Fog;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  /**
   * Whether the rules are known in part: the puzzle has more than `rules` says.
   */
  in_part?: boolean;
  /**
   * Whether the rules were inferred from drawings and words.
   */
  inferred?: boolean;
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
  /**
   * Lines that are drawn, and whose kind is not known.
   */
  unread_lines?: string[][];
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
   * From 4 to 9, 12 or 16.
   */
  size: number;
  /**
   * How the digits of a board above 9x9 are shown to people.
   */
  symbols?: "letters" | "hex" | "numbers" | "alphabet";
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
  author?: string;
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
  fog?: Fog;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  html?: string;
  /**
   * Whether the rules are known in part: the puzzle has more than `rules` says.
   */
  in_part?: boolean;
  /**
   * Whether the rules were inferred from drawings and words.
   */
  inferred?: boolean;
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
  /**
   * Lines that are drawn, and whose kind is not known.
   */
  unread_lines?: string[][];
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
   * From 4 to 9, 12 or 16.
   */
  size: number;
  /**
   * How the digits of a board above 9x9 are shown to people.
   */
  symbols?: "letters" | "hex" | "numbers" | "alphabet";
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
  author?: string;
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
  fog?: Fog;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  html?: string;
  /**
   * Whether the rules are known in part: the puzzle has more than `rules` says.
   */
  in_part?: boolean;
  /**
   * Whether the rules were inferred from drawings and words.
   */
  inferred?: boolean;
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
  /**
   * Lines that are drawn, and whose kind is not known.
   */
  unread_lines?: string[][];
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
   * From 4 to 9, 12 or 16.
   */
  size: number;
  /**
   * How the digits of a board above 9x9 are shown to people.
   */
  symbols?: "letters" | "hex" | "numbers" | "alphabet";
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
  author?: string;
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
  fog?: Fog;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  html?: string;
  /**
   * Whether the rules are known in part: the puzzle has more than `rules` says.
   */
  in_part?: boolean;
  /**
   * Whether the rules were inferred from drawings and words.
   */
  inferred?: boolean;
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
  /**
   * Lines that are drawn, and whose kind is not known.
   */
  unread_lines?: string[][];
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
   * From 4 to 9, 12 or 16.
   */
  size: number;
  /**
   * How the digits of a board above 9x9 are shown to people.
   */
  symbols?: "letters" | "hex" | "numbers" | "alphabet";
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
  author?: string;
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
  fog?: Fog;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  html?: string;
  /**
   * Whether the rules are known in part: the puzzle has more than `rules` says.
   */
  in_part?: boolean;
  /**
   * Whether the rules were inferred from drawings and words.
   */
  inferred?: boolean;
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
  /**
   * Lines that are drawn, and whose kind is not known.
   */
  unread_lines?: string[][];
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
   * From 4 to 9, 12 or 16.
   */
  size: number;
  /**
   * How the digits of a board above 9x9 are shown to people.
   */
  symbols?: "letters" | "hex" | "numbers" | "alphabet";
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
  author?: string;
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
  fog?: Fog;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  html?: string;
  /**
   * Whether the rules are known in part: the puzzle has more than `rules` says.
   */
  in_part?: boolean;
  /**
   * Whether the rules were inferred from drawings and words.
   */
  inferred?: boolean;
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
  /**
   * Lines that are drawn, and whose kind is not known.
   */
  unread_lines?: string[][];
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
   * From 4 to 9, 12 or 16.
   */
  size: number;
  /**
   * How the digits of a board above 9x9 are shown to people.
   */
  symbols?: "letters" | "hex" | "numbers" | "alphabet";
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
  author?: string;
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
  fog?: Fog;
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
   * Whether the rules are known in part: the puzzle has more than `rules` says.
   */
  in_part?: boolean;
  /**
   * Whether the rules were inferred from drawings and words.
   */
  inferred?: boolean;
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
  /**
   * Lines that are drawn, and whose kind is not known.
   */
  unread_lines?: string[][];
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
   * From 4 to 9, 12 or 16.
   */
  size: number;
  /**
   * How the digits of a board above 9x9 are shown to people.
   */
  symbols?: "letters" | "hex" | "numbers" | "alphabet";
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
  author?: string;
  /**
   * A digit that is marked in a box has no other place in that box.
   */
  box_marks?: string[];
  /**
   * Whether the rules are known in part and give no step. `reveal` then gives a digit, as a guess.
   */
  can_reveal?: boolean;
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
  fog?: Fog;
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
   * Whether the rules are known in part: the puzzle has more than `rules` says.
   */
  in_part?: boolean;
  /**
   * Whether the rules were inferred from drawings and words.
   */
  inferred?: boolean;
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
  /**
   * Lines that are drawn, and whose kind is not known.
   */
  unread_lines?: string[][];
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
   * From 4 to 9, 12 or 16.
   */
  size: number;
  /**
   * How the digits of a board above 9x9 are shown to people.
   */
  symbols?: "letters" | "hex" | "numbers" | "alphabet";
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
  author?: string;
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
  fog?: Fog;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  html?: string;
  /**
   * Whether the rules are known in part: the puzzle has more than `rules` says.
   */
  in_part?: boolean;
  /**
   * Whether the rules were inferred from drawings and words.
   */
  inferred?: boolean;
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
  /**
   * Lines that are drawn, and whose kind is not known.
   */
  unread_lines?: string[][];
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
   * From 4 to 9, 12 or 16.
   */
  size: number;
  /**
   * How the digits of a board above 9x9 are shown to people.
   */
  symbols?: "letters" | "hex" | "numbers" | "alphabet";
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
  author?: string;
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
  fog?: Fog;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  html?: string;
  /**
   * Whether the rules are known in part: the puzzle has more than `rules` says.
   */
  in_part?: boolean;
  /**
   * Whether the rules were inferred from drawings and words.
   */
  inferred?: boolean;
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
  /**
   * Lines that are drawn, and whose kind is not known.
   */
  unread_lines?: string[][];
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
   * From 4 to 9, 12 or 16.
   */
  size: number;
  /**
   * How the digits of a board above 9x9 are shown to people.
   */
  symbols?: "letters" | "hex" | "numbers" | "alphabet";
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
  author?: string;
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
  fog?: Fog;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  hardest: Technique | null;
  html?: string;
  /**
   * Whether the rules are known in part: the puzzle has more than `rules` says.
   */
  in_part?: boolean;
  /**
   * Whether the rules were inferred from drawings and words.
   */
  inferred?: boolean;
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
  /**
   * Lines that are drawn, and whose kind is not known.
   */
  unread_lines?: string[][];
  versus?: Side[];
  walkthrough?: string;
  warning?: NotesWarning10;
}
/**
 * A puzzle as the input gave it: the givens, and perhaps a player's digits, pencil marks and a name.
 */
export interface Position1 {
  author?: string;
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
  fog?: Fog;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  /**
   * Whether the rules are known in part: the puzzle has more than `rules` says.
   */
  in_part?: boolean;
  /**
   * Whether the rules were inferred from drawings and words.
   */
  inferred?: boolean;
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
  /**
   * Lines that are drawn, and whose kind is not known.
   */
  unread_lines?: string[][];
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
    | "taking-turns"
    | "indexing"
    | "cage-combinations"
    | "clue-combinations"
    | "sandwich-geometry"
    | "outside-count"
    | "circle-count"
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
    | "large-naked-set"
    | "large-hidden-set"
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
    | "large-fish"
    | "digit-map"
    | "m-wing"
    | "s-wing"
    | "h-wing"
    | "l-wing"
    | "bug-plus-two"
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
   * From 4 to 9, 12 or 16.
   */
  size: number;
  /**
   * How the digits of a board above 9x9 are shown to people.
   */
  symbols?: "letters" | "hex" | "numbers" | "alphabet";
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
    | "taking-turns"
    | "indexing"
    | "cage-combinations"
    | "clue-combinations"
    | "sandwich-geometry"
    | "outside-count"
    | "circle-count"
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
    | "large-naked-set"
    | "large-hidden-set"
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
    | "large-fish"
    | "digit-map"
    | "m-wing"
    | "s-wing"
    | "h-wing"
    | "l-wing"
    | "bug-plus-two"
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
  author?: string;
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
  fog?: Fog;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  html?: string;
  /**
   * Whether the rules are known in part: the puzzle has more than `rules` says.
   */
  in_part?: boolean;
  /**
   * Whether the rules were inferred from drawings and words.
   */
  inferred?: boolean;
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
  /**
   * Lines that are drawn, and whose kind is not known.
   */
  unread_lines?: string[][];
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
   * From 4 to 9, 12 or 16.
   */
  size: number;
  /**
   * How the digits of a board above 9x9 are shown to people.
   */
  symbols?: "letters" | "hex" | "numbers" | "alphabet";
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
  author?: string;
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
  fog?: Fog;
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
    | "taking-turns"
    | "indexing"
    | "cage-combinations"
    | "clue-combinations"
    | "sandwich-geometry"
    | "outside-count"
    | "circle-count"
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
    | "large-naked-set"
    | "large-hidden-set"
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
    | "large-fish"
    | "digit-map"
    | "m-wing"
    | "s-wing"
    | "h-wing"
    | "l-wing"
    | "bug-plus-two"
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
   * Whether the rules are known in part: the puzzle has more than `rules` says.
   */
  in_part?: boolean;
  /**
   * Whether the rules were inferred from drawings and words.
   */
  inferred?: boolean;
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
  /**
   * Lines that are drawn, and whose kind is not known.
   */
  unread_lines?: string[][];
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
   * From 4 to 9, 12 or 16.
   */
  size: number;
  /**
   * How the digits of a board above 9x9 are shown to people.
   */
  symbols?: "letters" | "hex" | "numbers" | "alphabet";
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
  author?: string;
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
  fog?: Fog;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  html?: string;
  /**
   * Whether the rules are known in part: the puzzle has more than `rules` says.
   */
  in_part?: boolean;
  /**
   * Whether the rules were inferred from drawings and words.
   */
  inferred?: boolean;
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
  /**
   * Lines that are drawn, and whose kind is not known.
   */
  unread_lines?: string[][];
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
   * From 4 to 9, 12 or 16.
   */
  size: number;
  /**
   * How the digits of a board above 9x9 are shown to people.
   */
  symbols?: "letters" | "hex" | "numbers" | "alphabet";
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
  author?: string;
  /**
   * A digit that is marked in a box has no other place in that box.
   */
  box_marks?: string[];
  /**
   * The pencil marks.
   */
  candidates?: string[];
  /**
   * Whether there may be more than those, past the limit or the time.
   */
  capped?: boolean;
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
  fog?: Fog;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  html?: string;
  /**
   * Whether the rules are known in part: the puzzle has more than `rules` says.
   */
  in_part?: boolean;
  /**
   * Whether the rules were inferred from drawings and words.
   */
  inferred?: boolean;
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
   * The full grid, or the first of them.
   */
  solution: string;
  /**
   * With `all`, each of them up to the limit.
   */
  solutions?: string[];
  /**
   * The solution that came with the puzzle, whole or in part.
   */
  stated_solution?: string;
  /**
   * Only with `all` can it be `multiple`.
   */
  status: "multiple" | "unique" | "none" | "timeout";
  svg?: string;
  /**
   * The grid in the format `to`.
   */
  text?: string;
  /**
   * Lines that are drawn, and whose kind is not known.
   */
  unread_lines?: string[][];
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
   * From 4 to 9, 12 or 16.
   */
  size: number;
  /**
   * How the digits of a board above 9x9 are shown to people.
   */
  symbols?: "letters" | "hex" | "numbers" | "alphabet";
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
export interface Partial {
  author?: string;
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
  fog?: Fog;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  html?: string;
  /**
   * Whether the rules are known in part: the puzzle has more than `rules` says.
   */
  in_part?: boolean;
  /**
   * Whether the rules were inferred from drawings and words.
   */
  inferred?: boolean;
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
  rules?: Rules16;
  /**
   * The solution that came with the puzzle.
   */
  solution: string;
  /**
   * The solution that came with the puzzle, whole or in part.
   */
  stated_solution?: string;
  status: "partial";
  svg?: string;
  /**
   * The grid in the format `to`.
   */
  text?: string;
  /**
   * Lines that are drawn, and whose kind is not known.
   */
  unread_lines?: string[][];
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
   * From 4 to 9, 12 or 16.
   */
  size: number;
  /**
   * How the digits of a board above 9x9 are shown to people.
   */
  symbols?: "letters" | "hex" | "numbers" | "alphabet";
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
export interface Report {
  author?: string;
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
  fog?: Fog;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  html?: string;
  /**
   * Whether the rules are known in part: the puzzle has more than `rules` says.
   */
  in_part?: boolean;
  /**
   * Whether the rules were inferred from drawings and words.
   */
  inferred?: boolean;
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
  rules?: Rules17;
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
  /**
   * Lines that are drawn, and whose kind is not known.
   */
  unread_lines?: string[][];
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
   * From 4 to 9, 12 or 16.
   */
  size: number;
  /**
   * How the digits of a board above 9x9 are shown to people.
   */
  symbols?: "letters" | "hex" | "numbers" | "alphabet";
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
export interface Appraisal {
  author?: string;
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
  conflict?: Clash;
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
  fog?: Fog;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  html?: string;
  /**
   * Whether the rules are known in part: the puzzle has more than `rules` says.
   */
  in_part?: boolean;
  /**
   * Whether the rules were inferred from drawings and words.
   */
  inferred?: boolean;
  /**
   * The cells with the most of those. A further clue does most there.
   */
  least_settled: string[];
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
   * The same for its clues, by their places from 1.
   */
  redundant_clues: number[];
  /**
   * For a proper puzzle, the givens that it can lose singly and stay proper.
   */
  redundant_givens: Candidate[];
  rules?: Rules18;
  /**
   * The solution, or one of them.
   */
  solution?: string;
  /**
   * The solution that came with the puzzle, whole or in part.
   */
  stated_solution?: string;
  /**
   * How many solutions it has.
   */
  status: "multiple" | "unique" | "none" | "timeout";
  /**
   * All of it in words.
   */
  summary: string;
  svg?: string;
  /**
   * The grid in the format `to`.
   */
  text?: string;
  /**
   * For each cell, the digits that it holds in some solution.
   */
  true_candidates: string[];
  /**
   * Lines that are drawn, and whose kind is not known.
   */
  unread_lines?: string[][];
  unsettled?: Unsettled;
  walkthrough?: string;
  warning?: NotesWarning17;
}
/**
 * Why there is no solution.
 */
export interface Clash {
  /**
   * By their places from 1. With the givens they have no solution, and without any one of them they have.
   */
  clues: number[];
  /**
   * The contradiction.
   */
  ending: string;
  /**
   * The givens that this takes.
   */
  givens: Candidate[];
  /**
   * The way to the contradiction, under those clues and givens alone.
   */
  steps: Step[];
  /**
   * All of it in words.
   */
  text: string;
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
   * From 4 to 9, 12 or 16.
   */
  size: number;
  /**
   * How the digits of a board above 9x9 are shown to people.
   */
  symbols?: "letters" | "hex" | "numbers" | "alphabet";
}
/**
 * What the time did not suffice for.
 */
export interface Unsettled {
  /**
   * No solution has been found with any of these, and none is ruled out.
   */
  candidates: Candidate[];
  /**
   * So may these clues, in the puzzle or in its conflict.
   */
  clues: number[];
  /**
   * These givens may be spare too.
   */
  givens: Candidate[];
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
export interface Verified {
  /**
   * The number of starting entries and removals that the givens do not show directly.
   */
  assumed: number;
  author?: string;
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
  fog?: Fog;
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
   * Whether the rules are known in part: the puzzle has more than `rules` says.
   */
  in_part?: boolean;
  /**
   * Whether the rules were inferred from drawings and words.
   */
  inferred?: boolean;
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
  rules?: Rules19;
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
  /**
   * Lines that are drawn, and whose kind is not known.
   */
  unread_lines?: string[][];
  walkthrough?: string;
  warning?: NotesWarning18;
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
   * From 4 to 9, 12 or 16.
   */
  size: number;
  /**
   * How the digits of a board above 9x9 are shown to people.
   */
  symbols?: "letters" | "hex" | "numbers" | "alphabet";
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
export interface Rejected {
  /**
   * As for a verified record.
   */
  assumed: number;
  author?: string;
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
  fog?: Fog;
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
   * Whether the rules are known in part: the puzzle has more than `rules` says.
   */
  in_part?: boolean;
  /**
   * Whether the rules were inferred from drawings and words.
   */
  inferred?: boolean;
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
  rules?: Rules20;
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
  /**
   * Lines that are drawn, and whose kind is not known.
   */
  unread_lines?: string[][];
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
   * From 4 to 9, 12 or 16.
   */
  size: number;
  /**
   * How the digits of a board above 9x9 are shown to people.
   */
  symbols?: "letters" | "hex" | "numbers" | "alphabet";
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
export interface CellFacts {
  author?: string;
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
  fog?: Fog;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  html?: string;
  /**
   * Whether the rules are known in part: the puzzle has more than `rules` says.
   */
  in_part?: boolean;
  /**
   * Whether the rules were inferred from drawings and words.
   */
  inferred?: boolean;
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
  rules?: Rules21;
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
   * Lines that are drawn, and whose kind is not known.
   */
  unread_lines?: string[][];
  /**
   * 0 for a blank.
   */
  value: number;
  walkthrough?: string;
  warning?: NotesWarning20;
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
export interface Rules21 {
  clues: Clue[];
  /**
   * A jigsaw's map, with one symbol for each cell. It is left out for the usual boxes.
   */
  regions?: string;
  /**
   * From 4 to 9, 12 or 16.
   */
  size: number;
  /**
   * How the digits of a board above 9x9 are shown to people.
   */
  symbols?: "letters" | "hex" | "numbers" | "alphabet";
}
/**
 * Something wrong with the position that does not change the status.
 */
export interface NotesWarning20 {
  /**
   * Its words at each stage of a hint.
   */
  levels: string[];
  mistakes: Mistake[];
}
export interface Generated {
  author?: string;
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
  fog?: Fog;
  forum?: string;
  /**
   * The setter's own pencil marks: a cell that has some holds one of them.
   */
  given_candidates?: string[];
  html?: string;
  /**
   * Whether the rules are known in part: the puzzle has more than `rules` says.
   */
  in_part?: boolean;
  /**
   * Whether the rules were inferred from drawings and words.
   */
  inferred?: boolean;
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
  rules?: Rules22;
  /**
   * The solution that came with the puzzle, whole or in part.
   */
  stated_solution?: string;
  svg?: string;
  /**
   * The grid in the format `to`.
   */
  text?: string;
  /**
   * Lines that are drawn, and whose kind is not known.
   */
  unread_lines?: string[][];
  walkthrough?: string;
  warning?: NotesWarning21;
}
/**
 * Left out for classic Sudoku.
 */
export interface Rules22 {
  clues: Clue[];
  /**
   * A jigsaw's map, with one symbol for each cell. It is left out for the usual boxes.
   */
  regions?: string;
  /**
   * From 4 to 9, 12 or 16.
   */
  size: number;
  /**
   * How the digits of a board above 9x9 are shown to people.
   */
  symbols?: "letters" | "hex" | "numbers" | "alphabet";
}
/**
 * Something wrong with the position that does not change the status.
 */
export interface NotesWarning21 {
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
