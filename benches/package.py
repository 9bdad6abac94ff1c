"""The installed package's time for each puzzle of a file, one to a line: python benches/package.py FILE"""

import sys
import time
from collections.abc import Callable
from pathlib import Path

import stepdoku

puzzles = Path(sys.argv[1]).read_text().splitlines()
jobs: dict[str, Callable[[str], object]] = {
    "solve": stepdoku.solve,
    "hint": stepdoku.hint,
    "explain": stepdoku.explain,
    "rate": lambda puzzle: stepdoku.rate(puzzle, scale="se"),
}
for name, job in jobs.items():
    began = time.perf_counter()
    for puzzle in puzzles:
        job(puzzle)
    print(f"{name}: {(time.perf_counter() - began) * 1000 / len(puzzles):.3f} ms")
