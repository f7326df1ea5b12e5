"""The GitHub Action: linted, and its script run as a runner would run it."""

import os
import shutil
import subprocess
import sys

import pytest
import yaml

from tests import CHECKOUT
from tests.gate.support import CASES, ENGINE

ACTION = yaml.safe_load((CHECKOUT / "action.yml").read_text())
STEPS = ACTION["runs"]["steps"]


def run_step(name, inputs, env):
    inputs = {name: spec.get("default") for name, spec in ACTION["inputs"].items()} | inputs
    step = next(step for step in STEPS if step["name"].startswith(name))
    given = {name: inputs[value.split(".")[1].rstrip(" }")] for name, value in step["env"].items()}
    command = [shutil.which("bash"), "-e", "-o", "pipefail", "-c", step["run"]]
    return subprocess.run(command, env=os.environ | given | env).returncode


def write_script(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)


def run_gate_step(project, **inputs):
    write_script(project.folder / "tmp/permspec/bin/python", f'exec "{sys.executable}" "$@"')
    env = {"RUNNER_TEMP": str(project.folder / "tmp"), "GITHUB_STEP_SUMMARY": "job.md"}
    return run_step("Run the gate", inputs, env)


def test_the_step_gates_and_writes_the_job_summary_and_expands_nothing(project):
    project.script({"git push": "allow"})
    inputs = {"engine": ENGINE, "arguments": "--cases cases.yaml -k 'push or twin'"}
    assert run_gate_step(project, **inputs) == 1
    assert "push/plain" in project.read("job.md")
    name = "a b $(touch pwned).yaml"
    project.run("--baseline", name, "--update-baseline")
    assert run_gate_step(project, **inputs, baseline=name) == 0
    assert not (project.folder / "pwned").exists()


def test_the_step_fails_on_looser_settings_alone(project):
    project.write("strict.json", '{"permissions": {"deny": ["Bash(frob *)"]}}')
    project.write("loose.json", "{}")
    assert run_gate_step(project, before="loose.json", arguments="--after strict.json") == 0
    assert run_gate_step(project, before="strict.json", arguments="--after loose.json") == 1
    assert "| `removed deny Bash(frob *)` | `strict.json:1` | deny -> ask |" in project.read(
        "job.md"
    )
    assert run_gate_step(project) == run_gate_step(project, before="x", engine=ENGINE) == 2


@pytest.fixture
def earlier_reports(project):
    (project.folder / ".permspec/reports").mkdir(parents=True)
    for name in ("result.json", "junit.xml", "summary.md", "badge.svg", "notes.txt"):
        project.write(f".permspec/reports/{name}", "green")
    return lambda: [path.name for path in (project.folder / ".permspec/reports").iterdir()]


def test_earlier_reports_go_before_any_step_can_fail(earlier_reports):
    assert run_step(STEPS[0]["name"], {}, {}) == 0
    assert earlier_reports() == ["notes.txt"]


def test_a_run_that_cannot_start_leaves_no_earlier_report(project, earlier_reports):
    project.write("own.xml", "green")
    assert run_gate_step(project, engine="no-such-engine", arguments="--junit own.xml") == 2
    assert earlier_reports() == ["notes.txt"]
    assert not (project.folder / "own.xml").exists()


def test_a_report_named_like_an_input_does_not_cost_the_input(project):
    project.write("own.json", "{}")
    arguments = "--cases own.json --json own.json --junit cases.yaml"
    assert run_gate_step(project, engine="no-such-engine", arguments=arguments) == 2
    assert (project.read("own.json"), project.read("cases.yaml")) == ("{}", CASES)


def test_an_unmatched_quote_is_named(project, earlier_reports, capfd):
    assert run_gate_step(project, engine=ENGINE, arguments="-k 'push") == 2
    (said,) = capfd.readouterr().err.splitlines()
    assert "`arguments` has an unmatched quote" in said
    assert earlier_reports() == ["notes.txt"]


# A stand-in for Ubuntu 24.04, whose bubblewrap works once its profile is loaded.
SUDO = """shift; echo "$*" >> as-root
case "$*" in
  *install*bubblewrap*socat*) /bin/cp packages/* bin ;;
  "tee /etc/apparmor.d/bwrap") /bin/cat > profile ;;
  *reload*apparmor*) /bin/cp profile loaded ;;
esac"""


@pytest.fixture
def set_up(project):
    write_script(project.folder / "bin/sudo", SUDO)
    write_script(project.folder / "packages/socat", "")
    write_script(project.folder / "packages/bwrap", "/bin/grep -qs 'userns,' loaded")
    project.write("as-root", "")
    env = {"PATH": str(project.folder / "bin")}
    return lambda **inputs: run_step("Set up bubblewrap", inputs, env)


@pytest.mark.parametrize(
    "inputs",
    [
        {"engine": "claude-code"},
        {"engine": "claude-code@latest"},
        {"engine": "claude-code:/opt/claude"},
        {"engine": "reference", "arguments": "--engine='claude-code'"},
    ],
)
def test_bubblewrap_is_made_to_work_once_for_the_real_release(project, set_up, capfd, inputs):
    assert set_up(**inputs) == 0
    assert subprocess.run(["bin/bwrap"]).returncode == 0
    project.write("as-root", "")
    assert set_up(**inputs) == 0
    assert (project.read("as-root"), capfd.readouterr().out) == ("", "")


@pytest.mark.parametrize("engine", ["reference", "claude-code-acp", "exec:./claude-code"])
def test_other_engines_leave_the_runner_alone(project, set_up, engine):
    assert (set_up(engine=engine), project.read("as-root")) == (0, "")


def test_a_runner_that_refuses_the_set_up_is_told_of(project, set_up, capfd):
    write_script(project.folder / "bin/sudo", "exit 1")
    assert set_up(engine="claude-code") == 0
    assert capfd.readouterr().out.startswith("::warning::bubblewrap")


def test_no_expression_stands_in_a_script():
    assert [step["name"] for step in STEPS if "${{" in step["run"]] == []


@pytest.mark.external
def test_actionlint_accepts_the_action_and_the_sample_workflow(tmp_path):
    workflows = tmp_path / ".github/workflows"
    workflows.mkdir(parents=True)
    (tmp_path / ".git").mkdir()
    shutil.copy(CHECKOUT / "action.yml", tmp_path)
    for name in ("workflow.yml", "settings-workflow.yml", "release-workflow.yml"):
        sample = (CHECKOUT / "examples" / name).read_text()
        (workflows / name).write_text(sample.replace("uses: OWNER/permspec@REF", "uses: ./"))
    # actionlint reads an action's inputs but not its steps, so they stand in a workflow as well.
    trigger = {"workflow_call": {"inputs": {name: {"type": "string"} for name in ACTION["inputs"]}}}
    jobs = {"steps": {"runs-on": "ubuntu-latest", "steps": STEPS}}
    (workflows / "steps.yml").write_text(yaml.safe_dump({"on": trigger, "jobs": jobs}))
    done = subprocess.run(["actionlint"], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")
