import _thread
import importlib.metadata
import itertools
import json
import pickle
import re
import runpy
import signal
import threading
from pathlib import Path

import jsonschema
import numpy
import pytest

import stepdoku

PACKAGE = Path(__file__).parents[1]
PUZZLE = "..9748...7.........2.1.9.....7...24..64.1.59..98...3.....8.3.2.........6...2759.."
SOLUTION = "519748632783652419426139875357986241264317598198524367975863124832491756641275983"
HARD = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1"
CELLS = [int(cell) for cell in PUZZLE.replace(".", "0")]
ENDLESS = {"needs": "jellyfish", "symmetry": "rotational", "minimal": True, "count": 10_000, "tries": 10**9}


def test_the_readme_runs(capsys, tmp_path):
    (example,) = re.findall(r"```python\n(.*?)```", (PACKAGE / "README.md").read_text(), re.DOTALL)
    (tmp_path / "example.py").write_text(example)
    runpy.run_path(str(tmp_path / "example.py"))
    hint, *traces = capsys.readouterr().out.splitlines()
    assert re.search(r"r\dc\d", hint)
    assert len(traces) == 3


@pytest.mark.parametrize(
    "given",
    [
        PUZZLE,
        {"puzzle": PUZZLE},
        CELLS,
        numpy.array(CELLS).reshape(9, 9),
        numpy.array(CELLS, dtype=float).reshape(9, 9),
        numpy.array(list(PUZZLE)).reshape(9, 9),
        list(numpy.array(CELLS, dtype=numpy.uint8).reshape(9, 9)),
        numpy.array(CELLS).reshape(9, 9).tolist(),
    ],
)
def test_every_form_of_input_is_the_same_puzzle(given):
    assert stepdoku.solve(given) == {"puzzle": PUZZLE, "status": "unique", "solution": SOLUTION}


def test_a_seed_gives_the_puzzle_that_it_gives_everywhere():
    assert (
        stepdoku.generate(seed=1)["puzzle"]
        == "..4..7.....2..5.37....9...13......69.1...8.5....6......7..59..45634......2......."
    )


def test_without_a_seed_each_puzzle_is_new():
    assert stepdoku.generate() != stepdoku.generate()


def test_bad_input_names_its_place():
    with pytest.raises(stepdoku.InputError) as raised:
        stepdoku.solve(PUZZLE[:4] + "§" + PUZZLE[5:], from_="line")
    sent_between_processes = pickle.loads(pickle.dumps(raised.value))
    assert (sent_between_processes.line, sent_between_processes.column) == (1, 5)
    with pytest.raises(stepdoku.InputError, match="withuot"):
        stepdoku.hint(PUZZLE, withuot="uniqueness")
    with pytest.raises(stepdoku.InputError, match="PosixPath|WindowsPath"):
        stepdoku.hint(Path("puzzle.txt"))


def test_a_time_limit_ends_the_work():
    assert stepdoku.rate(HARD, time_limit=0)["status"] == "timeout"


def test_ctrl_c_ends_the_work_while_other_threads_run():
    # A job in the background starts with Ctrl-C ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.1, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        stepdoku.generate(**ENDLESS)


def test_a_batch_keeps_its_order_and_every_line():
    answers = stepdoku.batch(stepdoku.solve, itertools.cycle([PUZZLE, "nonsense", "11" + "." * 79]))
    assert [answer["status"] for answer in itertools.islice(answers, 300)] == ["unique", "error", "conflict"] * 100


def test_a_bad_option_ends_a_batch():
    with pytest.raises(stepdoku.InputError, match="tecnique"):
        next(stepdoku.batch(stepdoku.explain, [PUZZLE], fields=["tecnique"]))


def test_leaving_a_batch_ends_its_work():
    def work(wishes):
        return stepdoku.generate(**wishes)

    answers = stepdoku.batch(work, [{"seed": 1}, ENDLESS], threads=2)
    assert next(answers) == stepdoku.generate(seed=1)
    answers.close()
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("ThreadPoolExecutor")]


def test_a_walkthrough_shows_itself_and_names_stay_text():
    shown = stepdoku.walkthrough({"puzzle": PUZZLE, "name": '"><script>'})
    assert shown.html.startswith("<!doctype html>")
    assert re.fullmatch(r'<iframe srcdoc="[^"<]+"[^<]+</iframe>', shown._repr_html_())


def closed(schema):
    """The schema, but refusing the fields that it does not name."""
    if isinstance(schema, list):
        return [closed(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    parts = {key: closed(part) for key, part in schema.items()}
    return parts | {"additionalProperties": False} if schema.get("type") == "object" else parts


def test_records_are_as_the_schema_says():
    schema = closed(json.loads((PACKAGE / "../../docs/schema.json").read_text()))

    def validate(name, record):
        jsonschema.Draft202012Validator({"$defs": schema["$defs"], "$ref": f"#/$defs/{name}"}).validate(record)

    wrong = {"puzzle": PUZZLE, "cells": "1" + PUZZLE[1:]}
    chained = stepdoku.generate(seed=1, needs="aic", at_step=True)
    options = {"cell": "r1c1", "versus": "aic,fish", "positions": True, "limit": 3}
    for given in [SOLUTION, wrong, chained, "11" + "." * 79, "." * 81, "2" + PUZZLE[1:].replace("2", ".", 1)]:
        for command in [
            "explain",
            "hint",
            "apply",
            "why",
            "compare",
            "steps",
            "rate",
            "solve",
            "check",
            "convert",
            "cell",
        ]:
            validate(f"{command.title()}Answer", getattr(stepdoku, command)(given, **options))
    validate("VerifyAnswer", stepdoku.verify(stepdoku.explain(PUZZLE)))
    validate("GenerateAnswer", stepdoku.generate(to="line"))
    validate("GenerateAnswer", stepdoku.generate(seed=1, needs="jellyfish", tries=1))
    validate("Options", options)
    for lesson in stepdoku.techniques():
        validate("Lesson", lesson)


def test_the_wheel_carries_the_projects_licences():
    packed = {file.name: file.read_text() for file in importlib.metadata.files("stepdoku") if "LICENSE" in file.name}
    assert packed == {file.name: file.read_text() for file in Path(__file__).parents[3].glob("LICENSE-*")}
    assert len(packed) == 2


def test_a_picture_is_its_bytes():
    pictures = PACKAGE.parents[1] / "scan/tests/pictures"
    assert stepdoku.check((pictures / "screenshot.png").read_bytes())["status"] == "mistake"
    with pytest.raises(stepdoku.InputError, match="cut short"):
        stepdoku.hint((pictures / "photo.jpg").read_bytes()[:999])
