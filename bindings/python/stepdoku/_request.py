"""A request goes to the engine as JSON, and its record comes back."""

import base64
import json
from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from typing import Any, Protocol

from . import _engine, records


class Array(Protocol):
    """Such as NumPy's."""

    def tolist(self) -> Any: ...


Square = int | str | None
Input = str | bytes | Mapping[str, Any] | Sequence[Square] | Sequence[Sequence[Square]] | Array
"""Text in any format, a picture's file, a record or a position, 9 rows of 9 cells, or 81 cells.

A blank is 0, None or ".".
"""


class Options(records.Options, total=False):
    """The flags of the program. `from` is a keyword, so it is spelt `from_`."""

    from_: records.InputFormat


class InputError(ValueError):
    """Input or an option that cannot be read. `line` and `column` count from 1, if the fault is in a puzzle's text."""

    def __init__(self, error: str, line: int | None = None, column: int | None = None) -> None:
        super().__init__(error)
        self.line = line
        self.column = column


still_wanted: ContextVar[Callable[[], None] | None] = ContextVar("still_wanted", default=None)
"""A long request calls it now and then, and ends with what it raises."""


def ask(command: str, options: Mapping[str, object], **given: object) -> Any:
    request = {name.removesuffix("_"): value for name, value in {**options, **given}.items()}
    record = json.loads(_engine.answer(command, json.dumps(request, default=_plain), still_wanted.get()))
    if isinstance(record, dict) and record.get("status") == "error":
        raise InputError(record["error"], record["line"], record["column"])
    return record


def _plain(value: Any) -> Any:
    if isinstance(value, bytes | bytearray):
        return {"picture": base64.b64encode(value).decode()}
    if hasattr(value, "tolist"):
        return value.tolist()
    raise InputError(
        f"cannot read a value of type {type(value).__name__}: give text, bytes, a record, a list or an array"
    )
