"""The default run catches the faulty engines."""

import subprocess
import sys

import pytest

import permspec
from benchmarks.power import first_catches
from tests.faulty import FAULTY

MISSED = set()


def test_every_fault_is_caught_whatever_the_seed():
    wanted = {name: engine for name, engine in FAULTY.items() if name.split(":")[1] not in MISSED}
    assert len(wanted) == len(FAULTY) - len(MISSED)
    assert wanted.keys() - first_catches(wanted).keys() == set()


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
    cause = permspec.run(engine, profile="quick", areas=["bash", "scope", "mode"]).causes[0]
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
