"""The types of the records. Made from the Rust types by bindings/types. Do not edit."""

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

Assumption: TypeAlias = Literal["one-solution", "boxes", "variant", "clues", "large-board"]


class Book(TypedDict):
    book: str
    count: int
    pictures: NotRequired[list[list[str]]]
    status: Literal["ok"]


BookAnswer: TypeAlias = Book


class ByView(TypedDict):
    box: list[int]
    col: list[int]
    row: list[int]


class ByView2(TypedDict):
    box: list[int]
    col: list[int]
    row: list[int]


class Candidate(TypedDict):
    col: int
    digit: int
    row: int


ClueKind: TypeAlias = Literal[
    "diagonals",
    "windows",
    "disjoint-groups",
    "anti-knight",
    "anti-king",
    "cage",
    "odd",
    "even",
    "non-consecutive",
    "thermo",
    "greater",
    "arrow",
    "white-dot",
    "black-dot",
    "x",
    "v",
    "all-dots",
    "all-xv",
    "whisper",
    "renban",
    "palindrome",
    "between",
    "region-sum",
    "little-killer",
    "sandwich",
    "quadruple",
    "difference",
    "ratio",
    "sum",
    "equal-sums",
    "slow-thermo",
    "double-arrow",
    "zipper",
    "ten-line",
    "entropic",
    "modular",
    "parity-line",
    "nabner",
    "counting-circles",
    "indexer",
    "x-sum",
    "skyscraper",
    "numbered-room",
    "table",
]


class Confined(TypedDict):
    cell: str
    digits: list[int]


class Fog(TypedDict):
    lifts: NotRequired[dict[str, list[str]]]
    lit: list[str]


FogChoice: TypeAlias = Literal["keep", "lift"]


InputFormat: TypeAlias = Literal["line", "grid", "marks", "json", "leetcode", "csv", "hodoku", "xml"]


Level: TypeAlias = Literal["easy", "medium", "hard", "expert", "extreme"]


class Line(TypedDict):
    depth: int
    text: str


MarksMeaning: TypeAlias = Literal["candidates", "box", "ignore"]


MistakeKind: TypeAlias = Literal["wrong-digit", "missing-candidate"]


Order: TypeAlias = Literal["input", "effort"]


OutputFormat: TypeAlias = Literal[
    "line",
    "grid",
    "marks",
    "json",
    "leetcode",
    "csv",
    "hodoku",
    "sudokuwiki",
    "coach",
    "fpuzzles",
    "sudokupad",
    "canonical",
]


class Pair(TypedDict):
    cell: str
    digits: list[int]


Path: TypeAlias = Literal["plain", "pruned", "short"]


Pipeline: TypeAlias = Literal["default", "se"]


class ProofLine1(TypedDict):
    candidates: list[str]
    rule: Literal["gone"]


class ProofLine2(TypedDict):
    candidate: str
    rule: Literal["last"]
    set: str


class ProofLine3(TypedDict):
    bases: list[str]
    covers: list[str]
    rule: Literal["count"]


class ProofLine4(TypedDict):
    pairs: list[Pair]
    rule: Literal["swap"]


class ProofLine7(TypedDict):
    candidate: str
    holds: bool
    rule: Literal["suppose"]


class ProofLine8(TypedDict):
    rule: Literal["end"]


class Repeat(TypedDict):
    of: int
    puzzle: int


Role: TypeAlias = Literal[
    "base",
    "cover",
    "blocker",
    "set",
    "pattern",
    "fin",
    "supposed",
    "on",
    "off",
    "color-a",
    "color-b",
    "color-c",
    "color-d",
    "cleared",
    "removed",
    "placed",
]


Scale: TypeAlias = Literal["both", "se", "effort"]


class SeRating(TypedDict):
    ed: float
    ep: float
    er: float


Sort: TypeAlias = Literal["cost", "progress"]


Standing: TypeAlias = Literal["multiple", "unique", "none", "timeout"]


class Sum(TypedDict):
    add: list[str]
    minus: list[list[str]]
    plus: list[list[str]]
    subtract: list[str]
    total: int


Symbols: TypeAlias = Literal["letters", "hex", "numbers", "alphabet"]


Symmetry: TypeAlias = Literal["none", "rotational", "quarter-turn", "mirror", "flip", "diagonal", "anti-diagonal"]


Technique: TypeAlias = Literal[
    "full-house",
    "hidden-single",
    "direct-pointing",
    "direct-claiming",
    "direct-hidden-pair",
    "naked-single",
    "direct-hidden-triple",
    "odd-even",
    "first-marks",
    "clue-bounds",
    "clue-pairs",
    "taking-turns",
    "indexing",
    "cage-combinations",
    "clue-combinations",
    "sandwich-geometry",
    "outside-count",
    "circle-count",
    "rule-of-45",
    "pointing",
    "claiming",
    "locked-places",
    "cage-digit",
    "clue-digit",
    "naked-pair",
    "hidden-pair",
    "naked-triple",
    "hidden-triple",
    "naked-quad",
    "hidden-quad",
    "large-naked-set",
    "large-hidden-set",
    "leftovers",
    "digit-count",
    "polarity",
    "parity",
    "equal-cells",
    "linked-clues",
    "combined-cages",
    "clue-conflict",
    "extended-rule-of-45",
    "joint-bounds",
    "house-sums",
    "set-equivalence",
    "x-wing",
    "swordfish",
    "skyscraper",
    "two-string-kite",
    "turbot-fish",
    "xy-wing",
    "empty-rectangle",
    "xyz-wing",
    "w-wing",
    "finned-x-wing",
    "sashimi-x-wing",
    "unique-rectangle-1",
    "unique-rectangle-2",
    "unique-rectangle-4",
    "unique-rectangle-3",
    "unique-rectangle-5",
    "unique-rectangle-6",
    "hidden-rectangle",
    "avoidable-rectangle",
    "unique-loop",
    "remote-pair",
    "jellyfish",
    "simple-coloring",
    "finned-swordfish",
    "sashimi-swordfish",
    "bug-plus-one",
    "bug",
    "multi-coloring",
    "finned-jellyfish",
    "sashimi-jellyfish",
    "large-fish",
    "digit-map",
    "m-wing",
    "s-wing",
    "h-wing",
    "l-wing",
    "bug-plus-two",
    "x-chain",
    "xy-chain",
    "sue-de-coq",
    "aic-loop",
    "aic",
    "als-xz",
    "aligned-exclusion",
    "als-xy-wing",
    "als-chain",
    "grouped-aic-loop",
    "grouped-aic",
    "death-blossom",
    "franken-fish",
    "mutant-fish",
    "extended-rectangle",
    "medusa",
    "firework",
    "tridagon",
    "sk-loop",
    "double-exocet",
    "junior-exocet",
    "nishio",
    "template",
    "forcing-chain",
    "msls",
    "dynamic-chain",
    "nested-chain",
    "guess",
]


class TechniqueUse(TypedDict):
    cost: float
    id: Technique
    needed: bool
    substitutes: list[Technique]
    uses: int


Unfillable = TypedDict(
    "Unfillable",
    {
        "cells": list[Confined],
        "clues": NotRequired[list[int]],
        "sums": NotRequired[list[Sum]],
        "with": NotRequired[list[str]],
    },
)


class Unreadable(TypedDict):
    column: int | None
    error: str
    internal: NotRequired[bool]
    line: int | None
    status: Literal["error"]


class Unsettled(TypedDict):
    candidates: list[Candidate]
    clues: list[int]
    givens: list[Candidate]


Upto: TypeAlias = Technique


Which: TypeAlias = Literal["white", "black", "x", "v", "main", "anti", "row"]


WishPart: TypeAlias = Literal["rules", "clues", "techniques", "needs", "level", "minutes", "se", "minimal", "count"]


Arrow = TypedDict(
    "Arrow",
    {
        "from": list[Candidate],
        "inner": NotRequired[bool],
        "line": NotRequired[int],
        "strong": bool,
        "to": list[Candidate],
        "until": NotRequired[int],
    },
)


class BrokenClue(TypedDict):
    clue: int
    digits: list[Candidate]


class CellMark(TypedDict):
    col: int
    role: Role
    row: int
    set: NotRequired[int]


class Clue(TypedDict):
    allowed: NotRequired[list[list[int]]]
    cells: NotRequired[list[str]]
    digits: NotRequired[list[int]]
    gap: NotRequired[int]
    groups: NotRequired[list[list[str]]]
    kind: ClueKind
    pill: NotRequired[int]
    sum: NotRequired[int]
    value: NotRequired[int]
    which: NotRequired[Which]


class GivenUp(TypedDict):
    notes: list[str]
    status: Literal["timeout"]
    unmet: WishPart


class HouseMark(TypedDict):
    cells: NotRequired[list[str]]
    kind: str
    number: int
    role: Role


class Lesson(TypedDict):
    aliases: list[str]
    also_called: str
    assumes: list[Assumption]
    cost: float
    example: str
    family: str
    id: Technique
    look_for: str
    name: str
    tier: str
    why: str


class Mark(TypedDict):
    col: int
    digit: int
    inner: NotRequired[bool]
    line: NotRequired[int]
    role: Role
    row: int
    until: NotRequired[int]


class Mistake(TypedDict):
    by_box: NotRequired[bool]
    col: int
    digit: int
    kind: MistakeKind
    row: int


class NotesWarning(TypedDict):
    levels: list[str]
    mistakes: list[Mistake]


Options = TypedDict(
    "Options",
    {
        "all": NotRequired[bool],
        "apply": NotRequired[int | None],
        "at_step": NotRequired[bool],
        "cell": NotRequired[str | None],
        "clues": NotRequired[str | float | list[float] | None],
        "dates": NotRequired[str | None],
        "digit": NotRequired[int | None],
        "fields": NotRequired[
            str
            | list[
                Literal[
                    "technique",
                    "cost",
                    "placements",
                    "eliminations",
                    "text",
                    "lines",
                    "notation",
                    "highlight",
                    "proof",
                    "after",
                ]
            ]
            | None
        ],
        "first": NotRequired[int | None],
        "fog": NotRequired[FogChoice | None],
        "forum": NotRequired[bool],
        "from": NotRequired[InputFormat | None],
        "guide": NotRequired[bool],
        "html": NotRequired[bool],
        "id": NotRequired[str | list[str] | None],
        "lang": NotRequired[str | dict[str, str] | None],
        "level": NotRequired[int | Level | None],
        "limit": NotRequired[int | None],
        "marks": NotRequired[MarksMeaning | None],
        "minimal": NotRequired[bool],
        "minutes": NotRequired[str | float | list[float] | None],
        "needs": NotRequired[Technique | None],
        "no_guess": NotRequired[bool],
        "only": NotRequired[str | list[str] | None],
        "order": NotRequired[Order | None],
        "path": NotRequired[Path | None],
        "per_page": NotRequired[int | None],
        "pipeline": NotRequired[Pipeline | None],
        "positions": NotRequired[bool],
        "progress": NotRequired[Any],
        "regions": NotRequired[str | None],
        "reveal": NotRequired[bool],
        "rules": NotRequired[str | list[str] | None],
        "scale": NotRequired[Scale | None],
        "se": NotRequired[str | float | list[float] | None],
        "sections": NotRequired[list[str]],
        "seed": NotRequired[int],
        "size": NotRequired[int | None],
        "sort": NotRequired[Sort | None],
        "step": NotRequired[int | None],
        "svg": NotRequired[bool],
        "symbol": NotRequired[str | None],
        "symmetry": NotRequired[Symmetry | None],
        "time_limit": NotRequired[float | None],
        "title": NotRequired[str | None],
        "to": NotRequired[OutputFormat | None],
        "tries": NotRequired[int | None],
        "upto": NotRequired[Upto | None],
        "versus": NotRequired[str | list[str] | None],
        "walkthrough": NotRequired[bool],
        "without": NotRequired[str | list[str] | None],
    },
)


class Part(TypedDict):
    least: int
    minus: list[str]
    plus: list[str]
    times: int
    under: Unfillable


ProofLine5 = TypedDict(
    "ProofLine5",
    {
        "cells": list[Confined],
        "clues": NotRequired[list[int]],
        "sums": NotRequired[list[Sum]],
        "with": NotRequired[list[str]],
        "rule": Literal["unfillable"],
    },
)


class ProofLine6(TypedDict):
    add: list[str]
    counted: NotRequired[list[int]]
    parts: list[Part]
    subtract: list[str]
    rule: Literal["balance"]


ProofLine: TypeAlias = (
    ProofLine1 | ProofLine2 | ProofLine3 | ProofLine4 | ProofLine5 | ProofLine6 | ProofLine7 | ProofLine8
)


class Reach(TypedDict):
    cells: int
    level: str
    upto: Technique


class Rules(TypedDict):
    clues: list[Clue]
    regions: NotRequired[str]
    size: int
    symbols: NotRequired[Symbols]


class Solution(TypedDict):
    author: NotRequired[str]
    box_marks: NotRequired[list[str]]
    candidates: NotRequired[list[str]]
    capped: NotRequired[bool]
    cells: NotRequired[str]
    complete: NotRequired[bool]
    corners: NotRequired[list[list[float]]]
    doubts: NotRequired[list[str]]
    drawings: NotRequired[int]
    fog: NotRequired[Fog]
    forum: NotRequired[str]
    given_candidates: NotRequired[list[str]]
    html: NotRequired[str]
    in_part: NotRequired[bool]
    inferred: NotRequired[bool]
    name: NotRequired[str]
    notes: NotRequired[list[str]]
    prose: NotRequired[str]
    puzzle: str
    rules: NotRequired[Rules]
    solution: str
    solutions: NotRequired[list[str]]
    stated_solution: NotRequired[str]
    status: Standing
    svg: NotRequired[str]
    text: NotRequired[str]
    unread_lines: NotRequired[list[list[str]]]
    walkthrough: NotRequired[str]
    warning: NotRequired[NotesWarning]


class Stuck(TypedDict):
    author: NotRequired[str]
    box_marks: NotRequired[list[str]]
    candidates: NotRequired[list[str]]
    cells: NotRequired[str]
    complete: NotRequired[bool]
    corners: NotRequired[list[list[float]]]
    doubts: NotRequired[list[str]]
    drawings: NotRequired[int]
    fog: NotRequired[Fog]
    forum: NotRequired[str]
    given_candidates: NotRequired[list[str]]
    html: NotRequired[str]
    in_part: NotRequired[bool]
    inferred: NotRequired[bool]
    name: NotRequired[str]
    notes: NotRequired[list[str]]
    prose: NotRequired[str]
    puzzle: str
    rules: NotRequired[Rules]
    stated_solution: NotRequired[str]
    status: Literal["stuck"]
    svg: NotRequired[str]
    text: NotRequired[str]
    unread_lines: NotRequired[list[list[str]]]
    walkthrough: NotRequired[str]
    warning: NotRequired[NotesWarning]


class Timeout(TypedDict):
    author: NotRequired[str]
    box_marks: NotRequired[list[str]]
    candidates: NotRequired[list[str]]
    cells: NotRequired[str]
    complete: NotRequired[bool]
    corners: NotRequired[list[list[float]]]
    doubts: NotRequired[list[str]]
    drawings: NotRequired[int]
    er_at_least: NotRequired[float]
    fog: NotRequired[Fog]
    forum: NotRequired[str]
    gave_up: NotRequired[bool]
    given_candidates: NotRequired[list[str]]
    html: NotRequired[str]
    in_part: NotRequired[bool]
    inferred: NotRequired[bool]
    name: NotRequired[str]
    notes: NotRequired[list[str]]
    prose: NotRequired[str]
    puzzle: str
    rules: NotRequired[Rules]
    stated_solution: NotRequired[str]
    status: Literal["timeout"]
    svg: NotRequired[str]
    text: NotRequired[str]
    unread_lines: NotRequired[list[list[str]]]
    walkthrough: NotRequired[str]
    warning: NotRequired[NotesWarning]


class Verified(TypedDict):
    assumed: int
    author: NotRequired[str]
    box_marks: NotRequired[list[str]]
    candidates: NotRequired[list[str]]
    cells: NotRequired[str]
    checked: int
    complete: NotRequired[bool]
    corners: NotRequired[list[list[float]]]
    doubts: NotRequired[list[str]]
    drawings: NotRequired[int]
    fog: NotRequired[Fog]
    forum: NotRequired[str]
    given_candidates: NotRequired[list[str]]
    guesses: int
    html: NotRequired[str]
    in_part: NotRequired[bool]
    inferred: NotRequired[bool]
    name: NotRequired[str]
    notes: NotRequired[list[str]]
    prose: NotRequired[str]
    puzzle: str
    rules: NotRequired[Rules]
    stated_solution: NotRequired[str]
    status: Literal["verified"]
    svg: NotRequired[str]
    text: NotRequired[str]
    unread_lines: NotRequired[list[list[str]]]
    walkthrough: NotRequired[str]
    warning: NotRequired[NotesWarning]


class Balance(TypedDict):
    add: list[str]
    counted: NotRequired[list[int]]
    parts: list[Part]
    subtract: list[str]


class CellFacts(TypedDict):
    author: NotRequired[str]
    box_marks: NotRequired[list[str]]
    candidates: NotRequired[list[str]]
    cell: str
    cell_candidates: list[int]
    cells: NotRequired[str]
    complete: NotRequired[bool]
    corners: NotRequired[list[list[float]]]
    doubts: NotRequired[list[str]]
    drawings: NotRequired[int]
    fog: NotRequired[Fog]
    forum: NotRequired[str]
    given_candidates: NotRequired[list[str]]
    html: NotRequired[str]
    in_part: NotRequired[bool]
    inferred: NotRequired[bool]
    locations: ByView
    name: NotRequired[str]
    notes: NotRequired[list[str]]
    prose: NotRequired[str]
    puzzle: str
    regions: ByView2
    rules: NotRequired[Rules]
    stated_solution: NotRequired[str]
    status: Literal["ok"]
    svg: NotRequired[str]
    text: NotRequired[str]
    unread_lines: NotRequired[list[list[str]]]
    value: int
    walkthrough: NotRequired[str]
    warning: NotRequired[NotesWarning]


class Conflict(TypedDict):
    author: NotRequired[str]
    box_marks: NotRequired[list[str]]
    candidates: NotRequired[list[str]]
    cells: NotRequired[str]
    complete: NotRequired[bool]
    conflicts: list[Candidate]
    corners: NotRequired[list[list[float]]]
    doubts: NotRequired[list[str]]
    drawings: NotRequired[int]
    fog: NotRequired[Fog]
    forum: NotRequired[str]
    given_candidates: NotRequired[list[str]]
    html: NotRequired[str]
    in_part: NotRequired[bool]
    inferred: NotRequired[bool]
    name: NotRequired[str]
    notes: NotRequired[list[str]]
    prose: NotRequired[str]
    puzzle: str
    rules: NotRequired[Rules]
    stated_solution: NotRequired[str]
    status: Literal["conflict"]
    suspects: list[Candidate]
    svg: NotRequired[str]
    text: NotRequired[str]
    unread_lines: NotRequired[list[list[str]]]
    walkthrough: NotRequired[str]
    warning: NotRequired[NotesWarning]


class Converted(TypedDict):
    author: NotRequired[str]
    box_marks: NotRequired[list[str]]
    candidates: NotRequired[list[str]]
    cells: NotRequired[str]
    complete: NotRequired[bool]
    corners: NotRequired[list[list[float]]]
    doubts: NotRequired[list[str]]
    drawings: NotRequired[int]
    fog: NotRequired[Fog]
    forum: NotRequired[str]
    given_candidates: NotRequired[list[str]]
    html: NotRequired[str]
    in_part: NotRequired[bool]
    inferred: NotRequired[bool]
    name: NotRequired[str]
    notes: NotRequired[list[str]]
    prose: NotRequired[str]
    puzzle: str
    rules: NotRequired[Rules]
    stated_solution: NotRequired[str]
    status: Literal["ok"]
    svg: NotRequired[str]
    text: NotRequired[str]
    unread_lines: NotRequired[list[list[str]]]
    walkthrough: NotRequired[str]
    warning: NotRequired[NotesWarning]


class Generated(TypedDict):
    author: NotRequired[str]
    box_marks: NotRequired[list[str]]
    candidates: NotRequired[list[str]]
    cells: NotRequired[str]
    complete: NotRequired[bool]
    corners: NotRequired[list[list[float]]]
    doubts: NotRequired[list[str]]
    drawings: NotRequired[int]
    fog: NotRequired[Fog]
    forum: NotRequired[str]
    given_candidates: NotRequired[list[str]]
    html: NotRequired[str]
    in_part: NotRequired[bool]
    inferred: NotRequired[bool]
    name: NotRequired[str]
    notes: NotRequired[list[str]]
    prose: NotRequired[str]
    puzzle: str
    rules: NotRequired[Rules]
    stated_solution: NotRequired[str]
    svg: NotRequired[str]
    text: NotRequired[str]
    unread_lines: NotRequired[list[list[str]]]
    walkthrough: NotRequired[str]
    warning: NotRequired[NotesWarning]


class Highlight(TypedDict):
    candidates: list[Mark]
    cells: list[CellMark]
    houses: list[HouseMark]
    links: list[Arrow]
    version: int


class Misread(TypedDict):
    author: NotRequired[str]
    box_marks: NotRequired[list[str]]
    candidates: NotRequired[list[str]]
    cells: NotRequired[str]
    complete: NotRequired[bool]
    corners: NotRequired[list[list[float]]]
    differences: list[str]
    doubts: NotRequired[list[str]]
    drawings: NotRequired[int]
    fog: NotRequired[Fog]
    forum: NotRequired[str]
    given_candidates: NotRequired[list[str]]
    html: NotRequired[str]
    in_part: NotRequired[bool]
    inferred: NotRequired[bool]
    name: NotRequired[str]
    notes: NotRequired[list[str]]
    prose: NotRequired[str]
    puzzle: str
    rules: NotRequired[Rules]
    stated_solution: NotRequired[str]
    status: Literal["misread"]
    svg: NotRequired[str]
    text: NotRequired[str]
    unread_lines: NotRequired[list[list[str]]]
    walkthrough: NotRequired[str]
    warning: NotRequired[NotesWarning]


class Mistaken(TypedDict):
    author: NotRequired[str]
    box_marks: NotRequired[list[str]]
    broken: NotRequired[list[BrokenClue]]
    candidates: NotRequired[list[str]]
    cells: NotRequired[str]
    complete: NotRequired[bool]
    conflicts: list[Candidate]
    corners: NotRequired[list[list[float]]]
    doubts: NotRequired[list[str]]
    drawings: NotRequired[int]
    fits_box_marks: NotRequired[bool]
    fog: NotRequired[Fog]
    forum: NotRequired[str]
    given_candidates: NotRequired[list[str]]
    html: NotRequired[str]
    in_part: NotRequired[bool]
    inferred: NotRequired[bool]
    mistakes: list[Mistake]
    name: NotRequired[str]
    notes: NotRequired[list[str]]
    prose: NotRequired[str]
    puzzle: str
    rules: NotRequired[Rules]
    stated_solution: NotRequired[str]
    status: Literal["mistake"]
    svg: NotRequired[str]
    text: NotRequired[str]
    unread_lines: NotRequired[list[list[str]]]
    walkthrough: NotRequired[str]
    warning: NotRequired[NotesWarning]


class Multiple(TypedDict):
    author: NotRequired[str]
    box_marks: NotRequired[list[str]]
    candidates: NotRequired[list[str]]
    cells: NotRequired[str]
    complete: NotRequired[bool]
    corners: NotRequired[list[list[float]]]
    differences: list[str]
    doubts: NotRequired[list[str]]
    drawings: NotRequired[int]
    fog: NotRequired[Fog]
    forum: NotRequired[str]
    given_candidates: NotRequired[list[str]]
    html: NotRequired[str]
    in_part: NotRequired[bool]
    inferred: NotRequired[bool]
    name: NotRequired[str]
    notes: NotRequired[list[str]]
    other_solution: str
    prose: NotRequired[str]
    puzzle: str
    rules: NotRequired[Rules]
    solution: str
    stated_solution: NotRequired[str]
    status: Literal["multiple"]
    svg: NotRequired[str]
    text: NotRequired[str]
    unread_lines: NotRequired[list[list[str]]]
    walkthrough: NotRequired[str]
    warning: NotRequired[NotesWarning]


class NoSolution(TypedDict):
    author: NotRequired[str]
    box_marks: NotRequired[list[str]]
    broken: NotRequired[list[BrokenClue]]
    candidates: NotRequired[list[str]]
    cells: NotRequired[str]
    complete: NotRequired[bool]
    corners: NotRequired[list[list[float]]]
    doubts: NotRequired[list[str]]
    drawings: NotRequired[int]
    fog: NotRequired[Fog]
    forum: NotRequired[str]
    given_candidates: NotRequired[list[str]]
    html: NotRequired[str]
    in_part: NotRequired[bool]
    inferred: NotRequired[bool]
    name: NotRequired[str]
    notes: NotRequired[list[str]]
    prose: NotRequired[str]
    puzzle: str
    rules: NotRequired[Rules]
    stated_solution: NotRequired[str]
    status: Literal["none"]
    suspects: list[Candidate]
    svg: NotRequired[str]
    text: NotRequired[str]
    unread_lines: NotRequired[list[list[str]]]
    walkthrough: NotRequired[str]
    warning: NotRequired[NotesWarning]
    within_marks: NotRequired[bool]


class Partial(TypedDict):
    author: NotRequired[str]
    box_marks: NotRequired[list[str]]
    candidates: NotRequired[list[str]]
    cells: NotRequired[str]
    complete: NotRequired[bool]
    corners: NotRequired[list[list[float]]]
    doubts: NotRequired[list[str]]
    drawings: NotRequired[int]
    fog: NotRequired[Fog]
    forum: NotRequired[str]
    given_candidates: NotRequired[list[str]]
    html: NotRequired[str]
    in_part: NotRequired[bool]
    inferred: NotRequired[bool]
    name: NotRequired[str]
    notes: NotRequired[list[str]]
    prose: NotRequired[str]
    puzzle: str
    rules: NotRequired[Rules]
    solution: str
    stated_solution: NotRequired[str]
    status: Literal["partial"]
    svg: NotRequired[str]
    text: NotRequired[str]
    unread_lines: NotRequired[list[list[str]]]
    walkthrough: NotRequired[str]
    warning: NotRequired[NotesWarning]


class Position(TypedDict):
    author: NotRequired[str]
    box_marks: NotRequired[list[str]]
    candidates: NotRequired[list[str]]
    cells: NotRequired[str]
    complete: NotRequired[bool]
    corners: NotRequired[list[list[float]]]
    doubts: NotRequired[list[str]]
    drawings: NotRequired[int]
    fog: NotRequired[Fog]
    given_candidates: NotRequired[list[str]]
    in_part: NotRequired[bool]
    inferred: NotRequired[bool]
    name: NotRequired[str]
    prose: NotRequired[str]
    puzzle: str
    rules: NotRequired[Rules]
    stated_solution: NotRequired[str]
    unread_lines: NotRequired[list[list[str]]]


class Proof(TypedDict):
    lines: list[ProofLine]
    version: int


class Rating(TypedDict):
    author: NotRequired[str]
    box_marks: NotRequired[list[str]]
    candidates: NotRequired[list[str]]
    cells: NotRequired[str]
    complete: NotRequired[bool]
    corners: NotRequired[list[list[float]]]
    doubts: NotRequired[list[str]]
    drawings: NotRequired[int]
    effort: NotRequired[float]
    fog: NotRequired[Fog]
    forum: NotRequired[str]
    given_candidates: NotRequired[list[str]]
    hardest: NotRequired[Technique]
    html: NotRequired[str]
    in_part: NotRequired[bool]
    inferred: NotRequired[bool]
    level: NotRequired[Level]
    name: NotRequired[str]
    notes: NotRequired[list[str]]
    prose: NotRequired[str]
    puzzle: str
    rules: NotRequired[Rules]
    se: NotRequired[SeRating]
    stated_solution: NotRequired[str]
    status: Literal["rated"]
    svg: NotRequired[str]
    text: NotRequired[str]
    unread_lines: NotRequired[list[list[str]]]
    walkthrough: NotRequired[str]
    warning: NotRequired[NotesWarning]


class Rejected(TypedDict):
    assumed: int
    author: NotRequired[str]
    box_marks: NotRequired[list[str]]
    candidates: NotRequired[list[str]]
    cells: NotRequired[str]
    checked: int
    complete: NotRequired[bool]
    corners: NotRequired[list[list[float]]]
    doubts: NotRequired[list[str]]
    drawings: NotRequired[int]
    fog: NotRequired[Fog]
    forum: NotRequired[str]
    given_candidates: NotRequired[list[str]]
    guesses: int
    html: NotRequired[str]
    in_part: NotRequired[bool]
    inferred: NotRequired[bool]
    name: NotRequired[str]
    notes: NotRequired[list[str]]
    prose: NotRequired[str]
    puzzle: str
    reason: str
    rules: NotRequired[Rules]
    stated_solution: NotRequired[str]
    status: Literal["rejected"]
    step: int
    svg: NotRequired[str]
    text: NotRequired[str]
    unread_lines: NotRequired[list[list[str]]]
    walkthrough: NotRequired[str]
    warning: NotRequired[NotesWarning]


class Report(TypedDict):
    author: NotRequired[str]
    box_marks: NotRequired[list[str]]
    broken: list[BrokenClue]
    by_marks: bool
    candidates: NotRequired[list[str]]
    capped: bool
    cells: NotRequired[str]
    complete: NotRequired[bool]
    conflicts: list[Candidate]
    corners: NotRequired[list[list[float]]]
    differences: list[str]
    doubts: NotRequired[list[str]]
    drawings: NotRequired[int]
    fits_box_marks: bool
    fog: NotRequired[Fog]
    forum: NotRequired[str]
    given_candidates: NotRequired[list[str]]
    html: NotRequired[str]
    in_part: NotRequired[bool]
    inferred: NotRequired[bool]
    mistakes: list[Mistake]
    name: NotRequired[str]
    notes: NotRequired[list[str]]
    prose: NotRequired[str]
    puzzle: str
    redundant: list[Candidate]
    rules: NotRequired[Rules]
    solutions: int
    stated_solution: NotRequired[str]
    status: Literal["unique", "conflict", "none", "misread", "multiple", "mistake", "timeout"]
    suspects: list[Candidate]
    svg: NotRequired[str]
    symmetry: list[Symmetry]
    text: NotRequired[str]
    unread_lines: NotRequired[list[list[str]]]
    walkthrough: NotRequired[str]
    warning: NotRequired[NotesWarning]


class Sifted(TypedDict):
    copies: list[Repeat]
    puzzles: list[Position]
    status: Literal["ok"]


SolveAnswer: TypeAlias = Solution | Conflict | NoSolution | Misread | Partial | Multiple | Mistaken | Timeout


class Step(TypedDict):
    after: NotRequired[Position]
    cost: NotRequired[float]
    eliminations: NotRequired[list[Candidate]]
    highlight: NotRequired[Highlight]
    lines: NotRequired[list[Line]]
    notation: NotRequired[str]
    placements: NotRequired[list[Candidate]]
    progress: NotRequired[int]
    proof: NotRequired[Proof | None]
    technique: NotRequired[Technique]
    text: NotRequired[str]


VerifyAnswer: TypeAlias = Verified | Rejected | Conflict | NoSolution | Misread | Multiple | Mistaken


class Why(TypedDict):
    answer: str
    author: NotRequired[str]
    box_marks: NotRequired[list[str]]
    candidates: NotRequired[list[str]]
    cells: NotRequired[str]
    complete: NotRequired[bool]
    corners: NotRequired[list[list[float]]]
    doubts: NotRequired[list[str]]
    drawings: NotRequired[int]
    fog: NotRequired[Fog]
    forum: NotRequired[str]
    given_candidates: NotRequired[list[str]]
    html: NotRequired[str]
    in_part: NotRequired[bool]
    inferred: NotRequired[bool]
    learn: Technique | None
    name: NotRequired[str]
    notes: NotRequired[list[str]]
    prose: NotRequired[str]
    puzzle: str
    rules: NotRequired[Rules]
    stated_solution: NotRequired[str]
    status: Literal["solved", "stuck"]
    steps: list[Step]
    svg: NotRequired[str]
    text: NotRequired[str]
    to_learn: list[Technique]
    unread_lines: NotRequired[list[list[str]]]
    walkthrough: NotRequired[str]
    warning: NotRequired[NotesWarning]


WhyAnswer: TypeAlias = Why | Conflict | NoSolution | Misread | Multiple | Mistaken | Timeout


ApplyAnswer: TypeAlias = Converted | Conflict | NoSolution | Misread | Multiple | Mistaken | Timeout


class Available(TypedDict):
    author: NotRequired[str]
    available: list[Step]
    box_marks: NotRequired[list[str]]
    candidates: NotRequired[list[str]]
    cells: NotRequired[str]
    complete: NotRequired[bool]
    corners: NotRequired[list[list[float]]]
    doubts: NotRequired[list[str]]
    drawings: NotRequired[int]
    fog: NotRequired[Fog]
    forum: NotRequired[str]
    given_candidates: NotRequired[list[str]]
    html: NotRequired[str]
    in_part: NotRequired[bool]
    inferred: NotRequired[bool]
    more: bool
    name: NotRequired[str]
    notes: NotRequired[list[str]]
    prose: NotRequired[str]
    puzzle: str
    rules: NotRequired[Rules]
    stated_solution: NotRequired[str]
    status: Literal["ok"]
    svg: NotRequired[str]
    text: NotRequired[str]
    unread_lines: NotRequired[list[list[str]]]
    walkthrough: NotRequired[str]
    warning: NotRequired[NotesWarning]


CellAnswer: TypeAlias = CellFacts


CheckAnswer: TypeAlias = Report | Timeout


class Clash(TypedDict):
    clues: list[int]
    ending: str
    givens: list[Candidate]
    steps: list[Step]
    text: str


ConvertAnswer: TypeAlias = Converted


DedupeAnswer: TypeAlias = Sifted


class Explanation(TypedDict):
    author: NotRequired[str]
    box_marks: NotRequired[list[str]]
    candidates: NotRequired[list[str]]
    cells: NotRequired[str]
    complete: NotRequired[bool]
    corners: NotRequired[list[list[float]]]
    differences: NotRequired[list[str]]
    doubts: NotRequired[list[str]]
    drawings: NotRequired[int]
    fog: NotRequired[Fog]
    forum: NotRequired[str]
    given_candidates: NotRequired[list[str]]
    guesses: int
    html: NotRequired[str]
    in_part: NotRequired[bool]
    inferred: NotRequired[bool]
    learn: Technique | None
    name: NotRequired[str]
    notes: NotRequired[list[str]]
    prose: NotRequired[str]
    puzzle: str
    rules: NotRequired[Rules]
    solution: str | None
    stated_solution: NotRequired[str]
    status: Literal["solved", "stuck", "multiple", "timeout"]
    steps: list[Step]
    svg: NotRequired[str]
    text: NotRequired[str]
    to_learn: list[Technique]
    unread_lines: NotRequired[list[list[str]]]
    walkthrough: NotRequired[str]
    warning: NotRequired[NotesWarning]


GenerateAnswer: TypeAlias = Generated | GivenUp


class Hint(TypedDict):
    author: NotRequired[str]
    box_marks: NotRequired[list[str]]
    can_reveal: NotRequired[bool]
    candidates: NotRequired[list[str]]
    cells: NotRequired[str]
    complete: NotRequired[bool]
    corners: NotRequired[list[list[float]]]
    doubts: NotRequired[list[str]]
    drawings: NotRequired[int]
    fog: NotRequired[Fog]
    forum: NotRequired[str]
    given_candidates: NotRequired[list[str]]
    highlights: list[Highlight]
    html: NotRequired[str]
    in_part: NotRequired[bool]
    inferred: NotRequired[bool]
    learn: Technique | None
    levels: list[str]
    mistakes: list[Any]
    more: NotRequired[bool]
    name: NotRequired[str]
    notes: NotRequired[list[str]]
    prose: NotRequired[str]
    puzzle: str
    rules: NotRequired[Rules]
    stated_solution: NotRequired[str]
    status: Literal["hint", "solved", "stuck"]
    step_highlights: list[list[Highlight]]
    step_levels: list[list[str]]
    steps: list[Step]
    suspects: list[Any]
    svg: NotRequired[str]
    text: NotRequired[str]
    to_learn: list[Technique]
    unread_lines: NotRequired[list[list[str]]]
    walkthrough: NotRequired[str]
    warning: NotRequired[NotesWarning]


HintAnswer: TypeAlias = Hint | Conflict | NoSolution | Misread | Multiple | Mistaken | Timeout


RateAnswer: TypeAlias = Rating | Conflict | NoSolution | Misread | Multiple | Mistaken | Stuck | Timeout


class Side(TypedDict):
    cells: int
    cost: float | None
    id: str
    solved: bool
    step: Step | None
    steps: int
    techniques: list[Technique]


StepsAnswer: TypeAlias = Available | Conflict | NoSolution | Misread | Multiple | Mistaken | Timeout


class Appraisal(TypedDict):
    author: NotRequired[str]
    box_marks: NotRequired[list[str]]
    candidates: NotRequired[list[str]]
    cells: NotRequired[str]
    complete: NotRequired[bool]
    conflict: NotRequired[Clash]
    corners: NotRequired[list[list[float]]]
    doubts: NotRequired[list[str]]
    drawings: NotRequired[int]
    fog: NotRequired[Fog]
    forum: NotRequired[str]
    given_candidates: NotRequired[list[str]]
    html: NotRequired[str]
    in_part: NotRequired[bool]
    inferred: NotRequired[bool]
    least_settled: list[str]
    name: NotRequired[str]
    notes: NotRequired[list[str]]
    prose: NotRequired[str]
    puzzle: str
    redundant_clues: list[int]
    redundant_givens: list[Candidate]
    rules: NotRequired[Rules]
    solution: NotRequired[str]
    stated_solution: NotRequired[str]
    status: Standing
    summary: str
    svg: NotRequired[str]
    text: NotRequired[str]
    true_candidates: list[str]
    unread_lines: NotRequired[list[list[str]]]
    unsettled: NotRequired[Unsettled]
    walkthrough: NotRequired[str]
    warning: NotRequired[NotesWarning]


class Comparison(TypedDict):
    author: NotRequired[str]
    bottleneck: Step | None
    bottleneck_position: Position | None
    box_marks: NotRequired[list[str]]
    candidates: NotRequired[list[str]]
    cells: NotRequired[str]
    complete: NotRequired[bool]
    corners: NotRequired[list[list[float]]]
    costs: list[float]
    doubts: NotRequired[list[str]]
    drawings: NotRequired[int]
    fog: NotRequired[Fog]
    forum: NotRequired[str]
    given_candidates: NotRequired[list[str]]
    hardest: Technique | None
    html: NotRequired[str]
    in_part: NotRequired[bool]
    inferred: NotRequired[bool]
    learn: Technique | None
    name: NotRequired[str]
    notes: NotRequired[list[str]]
    open: int
    prose: NotRequired[str]
    puzzle: str
    reach: list[Reach]
    rules: NotRequired[Rules]
    stated_solution: NotRequired[str]
    status: Literal["solved", "stuck"]
    svg: NotRequired[str]
    techniques: list[TechniqueUse]
    text: NotRequired[str]
    to_learn: list[Technique]
    toolkits: list[list[Technique]]
    unread_lines: NotRequired[list[list[str]]]
    versus: NotRequired[list[Side]]
    walkthrough: NotRequired[str]
    warning: NotRequired[NotesWarning]


DraftAnswer: TypeAlias = Appraisal


ExplainAnswer: TypeAlias = Explanation | Conflict | NoSolution | Misread | Multiple | Mistaken | Timeout


CompareAnswer: TypeAlias = Comparison | Conflict | NoSolution | Misread | Multiple | Mistaken | Timeout


AnyRecord: TypeAlias = (
    ExplainAnswer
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
    | Unreadable
)
