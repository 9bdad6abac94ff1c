"""A Sudoku solver that reasons like a person and proves every step."""

from . import records
from ._batch import batch
from ._commands import (
    apply,
    book,
    cell,
    check,
    compare,
    convert,
    dedupe,
    explain,
    generate,
    hint,
    rate,
    solve,
    steps,
    techniques,
    verify,
    why,
)
from ._engine import __version__
from ._notebook import Walkthrough, walkthrough
from ._request import Input, InputError, Options

__all__ = [
    "Input",
    "InputError",
    "Options",
    "Walkthrough",
    "__version__",
    "apply",
    "batch",
    "book",
    "cell",
    "check",
    "compare",
    "convert",
    "dedupe",
    "explain",
    "generate",
    "hint",
    "rate",
    "records",
    "solve",
    "steps",
    "techniques",
    "verify",
    "walkthrough",
    "why",
]
