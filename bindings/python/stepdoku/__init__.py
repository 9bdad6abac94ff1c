"""A Sudoku solver that reasons like a person and proves every step."""

from . import _commands, records
from ._batch import batch
from ._commands import *
from ._engine import __version__
from ._notebook import Walkthrough, walkthrough
from ._request import Input, InputError, Options
from ._without_input import generate, techniques

__all__ = [
    "Input",
    "InputError",
    "Options",
    "Walkthrough",
    "__version__",
    "batch",
    "generate",
    "records",
    "techniques",
    "walkthrough",
]
__all__ += _commands.__all__
