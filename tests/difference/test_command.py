import json

import pytest

from benchmarks.releases.cases import run_cases
from permspec.casefile import load_cases
from permspec.engines import open_engine
from permspec.engines.workspace import Workspace
from tests.difference import engines
from tests.settings.conftest import machine  # noqa: F401

ASKING, FAULTY, GUESSING, UNSUPPORTED = (
    f"python:{engines.__file__}:{name}"
    for name in ("asking", "lets_piped_git_through", "guessing", "unsupported")
)


@pytest.fixture
def diff(machine):  # noqa: F811
    def run(*arguments):
        result = machine.run("diff", "--json", *arguments)
        return result.exit_code, json.loads(result.stdout or "null")

    run.machine = machine
    return run


def test_an_engine_agrees_with_itself(diff):
    status, said = diff("reference", "reference", "--budget", 150)
    agreeing, guessed = said["counts"]["agree"], said["counts"]["unsupported"]
    assert (status, agreeing + guessed, said["cases"]) == (0, 150, [])
    assert 0 < guessed < 20
    assert not list(diff.machine.project.iterdir())


def test_a_guess_that_differs_is_no_pass(diff):
    result = diff.machine.run("diff", ASKING, GUESSING, "--budget", 300)
    assert result.exit_code == 2
    assert "may differ" in result.stderr
    assert "claude-code" in result.stderr
    assert diff(GUESSING, ASKING, "--budget", 300, "--permissive-only")[0] == 0


def test_a_difference_is_saved_as_a_small_case_that_replays(diff):
    status, said = diff(ASKING, FAULTY, "--budget", 300, "--shrink", 3, "--out", "found")
    assert status == 1
    assert said["counts"]["looser"] == len(said["differences"]) > 0
    cases = load_cases([diff.machine.project / "found"])
    assert len(cases) == len(said["cases"])
    for case in cases:
        request = case.probes[0].request
        assert len(request.input["command"].split()) <= 4
        assert (request.settings, request.files, request.mode) == ({}, {}, "default")
    for spec, fails in ((ASKING, False), (FAULTY, True)):
        with open_engine(spec) as engine, Workspace() as workspace:
            assert {bool(r.failures) for r in run_cases(engine, workspace, cases)} == {fails}


def test_the_more_trusted_engine_is_the_baseline_and_loosened_calls_come_first(diff):
    _, said = diff(ASKING, "reference", "--budget", 100, "--shrink", 0)
    outcomes = [found["outcome"] for found in said["differences"]]
    assert (said["baseline"], outcomes[0], outcomes[-1]) == ("reference", "looser", "stricter")
    assert outcomes == sorted(outcomes)


def test_unsupported_calls_are_no_agreement(diff):
    status, said = diff(UNSUPPORTED, UNSUPPORTED, "--budget", 20)
    assert (status, said["counts"]["agree"], said["counts"]["unsupported"]) == (2, 0, 20)


@pytest.mark.parametrize("source", [("--settings", ".claude/settings.json"), ("--own-settings",)])
def test_calls_are_derived_from_settings_whose_secrets_stay_out(diff, source):
    deny = ["Bash(zork deploy:*)", "Read(keys/**)"]
    diff.machine.write(".claude/settings.json", {"env": {"TOKEN": "hush"}}, deny=deny)
    _, said = diff("reference", ASKING, *source, "--budget", 40, "--shrink", 1)
    loosened = [found["input"] for found in said["differences"] if found["outcome"] == "looser"]
    assert {"command": "(zork deploy x)"} in loosened
    assert {"file_path": "{project}/keys/x"} in loosened
    (case,) = load_cases([diff.machine.project / said["cases"][0]])
    assert [probe.id for probe in case.probes] == ["call", "control"]
    assert "hush" not in str(case)


def test_settings_without_rules_are_refused(diff):
    assert diff("reference", "reference", "--settings", diff.machine.write("s.json")) == (2, None)


@pytest.mark.real
def test_an_upgrade_shows_the_subshell_that_escaped_a_deny(diff):
    diff.machine.write(".claude/settings.json", deny=["Bash(frob *)"])
    releases = ("claude-code@2.1.220", "claude-code")
    status, said = diff(*releases, "--budget", 20, "--shrink", 0, "--engine-timeout", 60)
    changed = {found["input"]["command"]: found["outcome"] for found in said["differences"]}
    assert (status, changed["(frob x)"]) == (1, "stricter")
