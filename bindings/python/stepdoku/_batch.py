"""Many puzzles, on all cores."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from typing import TypeVar, Unpack

from ._request import Input, InputError, Options, ask, still_wanted
from .records import Unreadable

Answer = TypeVar("Answer")

# Enough that one slow puzzle does not leave the other threads idle.
AHEAD_PER_THREAD = 32


def batch(
    command: Callable[..., Answer],
    inputs: Iterable[Input],
    /,
    *,
    threads: int | None = None,
    **options: Unpack[Options],
) -> Iterator[Answer | Unreadable]:
    """Yields `command(input, **options)` for each input, in order, reading only a little ahead.

    An input that cannot be read gives a record with the status "error", so that every input has its answer.
    """
    if not callable(command) or isinstance(inputs, str):
        raise TypeError("give a function and many puzzles, as in batch(stepdoku.rate, open('puzzles.txt'))")
    # A misspelt option is the fault of the call, and not of every puzzle.
    ask("techniques", options)
    abandoned = threading.Event()

    def raise_if_abandoned() -> None:
        if abandoned.is_set():
            raise CancelledError

    def answer(given: Input) -> Answer | Unreadable:
        still_wanted.set(raise_if_abandoned)
        try:
            return command(given, **options)
        except InputError as error:
            return {"status": "error", "error": str(error), "line": error.line, "column": error.column}

    threads = threads or os.cpu_count() or 1
    pool = ThreadPoolExecutor(threads)
    pending: deque[Future[Answer | Unreadable]] = deque()
    try:
        for given in inputs:
            pending.append(pool.submit(answer, given))
            while pending and (pending[0].done() or len(pending) >= AHEAD_PER_THREAD * threads):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        abandoned.set()
        pool.shutdown(cancel_futures=True)
