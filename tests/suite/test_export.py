"""The exported suite has the power of a run, in somebody else's test runner."""

import json
import os
import shutil
import subprocess

import pytest
from click.testing import CliRunner

import permspec
from permspec.cli import cli
from permspec.suite.fixed import fixed_trials
from tests import CHECKOUT


@pytest.fixture(scope="module")
def exported():
    return CliRunner().invoke(cli, ["export", "--profile=quick"]).stdout


def test_each_trial_is_there_once_with_the_releases_answer(exported):
    trials = json.loads(exported)["trials"]
    recorded = {trial.digest: trial.answer for trial in fixed_trials(quick=True)}
    assert [(trial["id"], trial["recorded"]) for trial in trials] == list(recorded.items())
    assert all(trial["recorded"] in trial["expect"] for trial in trials)
    assert sum(len(trial["expect"]) == 1 for trial in trials) > len(trials) / 2


@pytest.mark.external
def test_the_node_runner_gates_an_imperfect_engine(exported, tmp_path):
    def runner(**env):
        command = ["node", "--test", "suite.test.mjs"]
        return subprocess.run(command, cwd=tmp_path, env=os.environ | env, capture_output=True)

    for name in ("adapter.mjs", "suite.test.mjs"):
        shutil.copy(CHECKOUT / "examples" / name, tmp_path)
    (tmp_path / "permspec-suite.json").write_text(exported)
    assert [runner().returncode, runner(UPDATE="1").returncode, runner().returncode] == [1, 0, 0]

    adapter = tmp_path / "adapter.mjs"
    known = json.loads((tmp_path / "permspec-known.json").read_text())
    checks = permspec.run(f"exec:node {adapter}", profile="quick").checks
    cases = [check for check in checks if check.kind == "case"]
    failed = {f"{case.id}/{probe.id}" for case in cases for probe in case.probes if probe.failed}
    assert {name for name in known if not name.startswith("trial/")} == failed

    adapter.write_text(adapter.read_text().replace('["deny", "ask",', '["ask", "deny",'))
    assert b"answers differ" in runner().stdout
