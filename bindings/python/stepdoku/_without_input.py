"""The commands that read no puzzle."""

import secrets
from typing import Unpack, cast, overload

from . import records
from ._request import Options, ask


@overload
def generate(*, count: None = None, **options: Unpack[Options]) -> records.GenerateAnswer: ...
@overload
def generate(*, count: int, **options: Unpack[Options]) -> list[records.GenerateAnswer]: ...
def generate(*, count: int | None = None, **options: Unpack[Options]) -> object:
    """A practice puzzle, or a list of `count`. One that is given up has a `status`."""
    options.setdefault("seed", secrets.randbits(64))
    return ask("generate", options, count=count)


def techniques(**options: Unpack[Options]) -> list[records.Lesson]:
    """Every technique, with its lesson."""
    return cast(list[records.Lesson], ask("techniques", options))
