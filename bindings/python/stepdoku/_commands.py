"""One function for each command that reads a puzzle. Made from the Rust types by bindings/types. Do not edit."""

from collections.abc import Sequence
from typing import Unpack, cast

from . import records
from ._request import Input, Options, ask

__all__ = [
    "apply",
    "book",
    "cell",
    "check",
    "compare",
    "convert",
    "dedupe",
    "draft",
    "explain",
    "hint",
    "rate",
    "solve",
    "steps",
    "verify",
    "why",
]


def explain(input: Input, /, **options: Unpack[Options]) -> records.ExplainAnswer:
    """The whole solution, step by step."""
    return cast(records.ExplainAnswer, ask("explain", options, input=input))


def hint(input: Input, /, **options: Unpack[Options]) -> records.HintAnswer:
    """The next thing to see."""
    return cast(records.HintAnswer, ask("hint", options, input=input))


def apply(input: Input, /, **options: Unpack[Options]) -> records.ApplyAnswer:
    """The position after a hint's steps, up to `step`."""
    return cast(records.ApplyAnswer, ask("apply", options, input=input))


def why(input: Input, /, **options: Unpack[Options]) -> records.WhyAnswer:
    """Only the steps that one cell rests on."""
    return cast(records.WhyAnswer, ask("why", options, input=input))


def compare(input: Input, /, **options: Unpack[Options]) -> records.CompareAnswer:
    """Each technique's part in the puzzle."""
    return cast(records.CompareAnswer, ask("compare", options, input=input))


def steps(input: Input, /, **options: Unpack[Options]) -> records.StepsAnswer:
    """Every step that is available."""
    return cast(records.StepsAnswer, ask("steps", options, input=input))


def rate(input: Input, /, **options: Unpack[Options]) -> records.RateAnswer:
    """The SE rating, the effort and the level."""
    return cast(records.RateAnswer, ask("rate", options, input=input))


def solve(input: Input, /, **options: Unpack[Options]) -> records.SolveAnswer:
    """The solution, by search."""
    return cast(records.SolveAnswer, ask("solve", options, input=input))


def check(input: Input, /, **options: Unpack[Options]) -> records.CheckAnswer:
    """Whether the puzzle is proper, and the player right."""
    return cast(records.CheckAnswer, ask("check", options, input=input))


def draft(input: Input, /, **options: Unpack[Options]) -> records.DraftAnswer:
    """For a setter: the true candidates of a draft, what it can spare, or why it has no solution."""
    return cast(records.DraftAnswer, ask("draft", options, input=input))


def verify(input: Input, /, **options: Unpack[Options]) -> records.VerifyAnswer:
    """Whether the proofs of a record's steps hold."""
    return cast(records.VerifyAnswer, ask("verify", options, input=input))


def convert(input: Input, /, **options: Unpack[Options]) -> records.ConvertAnswer:
    """The position as it was read, and with `to`, its text in that format."""
    return cast(records.ConvertAnswer, ask("convert", options, input=input))


def cell(input: Input, /, **options: Unpack[Options]) -> records.CellAnswer:
    """A cell's value, candidates, coordinates and houses."""
    return cast(records.CellAnswer, ask("cell", options, input=input))


def dedupe(input: Input | Sequence[Input], /, **options: Unpack[Options]) -> records.DedupeAnswer:
    """The puzzles of a collection without their copies."""
    return cast(records.DedupeAnswer, ask("dedupe", options, input=input))


def book(input: Input | Sequence[Input], /, **options: Unpack[Options]) -> records.BookAnswer:
    """The puzzles of a collection, their hints and their solutions, to print."""
    return cast(records.BookAnswer, ask("book", options, input=input))
