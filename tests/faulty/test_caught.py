"""The default run catches the faulty engines."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import permspec
from benchmarks.power import first_catches, fixed_calls
from tests.faulty import FAULTY

CAUGHT_BY = json.loads(Path(__file__).with_name("caught-by.json").read_text())
"""To search takes minutes, so the call that catches each is kept."""

SEARCH_AGAIN = "run python -m benchmarks.power known --write tests/faulty/caught-by.json"


def test_each_fault_is_still_caught():
    assert CAUGHT_BY.keys() == FAULTY.keys(), SEARCH_AGAIN
    calls = list(fixed_calls())
    by_key = {call.key: call for call in calls}
    wanted = {name: FAULTY[name] for name, key in CAUGHT_BY.items() if key}
    assert len(wanted) >= 390
    caught = {
        name
        for name, engine in wanted.items()
        if first_catches({name: engine}, filter(None, [by_key.get(CAUGHT_BY[name])]))
    }
    # Those that remember need the calls before too.
    rest = {name: engine for name, engine in wanted.items() if name not in caught}
    assert rest.keys() - first_catches(rest, calls).keys() == set()


@pytest.mark.parametrize(
    "name",
    [
        "narrow_allow_beats_broad_deny",
        "space_is_no_word_boundary",
        "bypass_skips_deny_rules",
        "project_allow_beats_user_deny",
    ],
)
def test_a_headline_fault_has_a_short_example(name):
    engine = FAULTY[f"tests.faulty.headline:{name}"]
    cause = permspec.run(engine, profile="quick", areas=["scope", "mode", "precedence"]).causes[0]
    assert cause.direction == "too permissive"
    assert len(str(cause.example.call)) + len(str(cause.example.setup)) <= 160


def test_a_headline_fault_fails_the_command(tmp_path, pytestconfig):
    engine = "python:tests.faulty.headline:judges_only_the_first_subcommand"
    selection = ["--id", "a-denied-subcommand-denies-the-command", "--profile", "quick"]
    argv = [sys.executable, "-m", "permspec", "run", "--engine", engine, *selection]
    run = subprocess.run(
        [*argv, "--counterexamples", tmp_path],
        cwd=pytestconfig.rootpath,
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode == 1
    assert "TOO PERMISSIVE" in run.stdout
