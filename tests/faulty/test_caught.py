"""The suite catches every faulty engine. benchmarks/power.py also measures how soon."""

import subprocess
import sys

import pytest
from benchmarks.catching import Check, checks_of, first_catches
from permspec.lawcheck import check_law

from conformance.laws import LAWS, precedence, restrictions, wildcards
from permspec.adapters import open_engine
from permspec.casefile import bundled_cases
from permspec.workspace import Workspace
from tests.faulty import FAULTY, right


def seedless_checks():
    yield from map(Check, bundled_cases())
    for law in LAWS:
        yield from checks_of(law)


def test_every_fault_is_caught_whatever_the_seed():
    engines = {name: engine.evaluate for name, engine in FAULTY.items()}
    assert engines.keys() - first_catches(engines, seedless_checks(), right).keys() == set()


def test_a_check_that_the_sound_engine_fails_too_catches_nothing():
    def always(decision):
        return lambda _: {"decision": decision}

    denied = list(checks_of(restrictions.DENY_ANYWHERE))[1:3]
    engines = {"allows": always("allow"), "denies": always("deny")}
    assert first_catches(engines, denied, right).keys() == {"allows"}
    assert first_catches(engines, denied, always("ask")) == {}


@pytest.mark.parametrize(
    ("name", "law"),
    [
        ("narrow_allow_beats_broad_deny", precedence.ADDING_RULES),
        ("space_is_no_word_boundary", wildcards.SPELLINGS),
        ("bypass_skips_deny_rules", precedence.ADDING_RULES),
        ("project_allow_beats_user_deny", precedence.REARRANGING_RULES),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_headline_fault_has_a_short_counterexample(name, law):
    with open_engine(f"python:tests.faulty.headline:{name}") as engine, Workspace() as workspace:
        result = check_law(engine, workspace, law)
    request = result.counterexample.failures[0].probe.request
    assert result.confirmed
    assert len(request.input["command"]) <= 12
    assert len(list(request.rules())) <= 2


def test_a_headline_fault_fails_the_command(tmp_path, pytestconfig):
    engine = "python:tests.faulty.headline:judges_only_the_first_subcommand"
    selection = ["--id", precedence.ADDING_RULES.id]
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
