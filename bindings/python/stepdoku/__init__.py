"""A Sudoku solver that reasons like a person and proves every step."""

from . import records
from ._batch import batch
from ._commands import (
    apply,
    cell,
    check,
    compare,
    convert,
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
    "cell",
    "check",
    "compare",
    "convert",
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
