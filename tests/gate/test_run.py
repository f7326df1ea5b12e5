"""`permspec run` as a user meets it."""

import json
import os
import re
import signal
import subprocess
import sys
import time

import pytest

from permspec.casefile import bundled_cases, load_cases
from permspec.plugin.options import OPTIONS
from tests import CHECKOUT
from tests.gate.support import ENGINE, LAW, RIGHT


def replays(output):
    return re.findall(r"^  replay +(.*)$", output, re.MULTILINE)


def test_a_right_engine_passes_and_leaves_nothing_behind(project):
    ran = project.run()
    assert ran.status == 0
    assert re.search(r"all areas +5/5", ran.out)
    assert re.search(r"observed tier +1/1", ran.out)
    assert "push-twin/surprise: documented ask, released deny" in ran.out
    own = {"cases.yaml", "script.json", "calls.log", "starts.log"}
    assert {path.name for path in project.folder.iterdir()} == own


def test_a_failure_tells_all_and_the_permissive_come_first(project):
    project.script({"git push": "allow", "git push origin main": "allow", "npm test": "ask"})
    ran = project.run()
    assert ran.status == 1
    for fact in (
        "TOO PERMISSIVE  push/plain",
        '"deny": ["Bash(git push *)"]',
        "Bash: git push\n",
        "expected  deny",
        "allow (too permissive)",
        "permissions § Bash",
    ):
        assert fact in ran.out
    assert ran.out.index("TOO PERMISSIVE") < ran.out.index("TOO STRICT")
    assert "First cause: push/longer (too permissive)" in "".join(ran.out.splitlines()[-4:])
    assert "Traceback" not in ran.out
    assert "examiner" not in ran.out


def test_a_replay_command_runs_that_case_alone_in_a_shell(project):
    (project.folder / "cases.yaml").rename("it's $my cases.yaml")
    project.script({"git push": "allow", "npm test": "ask"})
    ran = project.permspec("run", "--engine", ENGINE, "--cases", "it's $my cases.yaml")
    again = subprocess.run(replays(ran.out)[0], shell=True, capture_output=True, text=True)
    assert again.returncode == 1
    assert "push/plain" in again.stdout
    assert "npm" not in again.stdout


def test_a_broken_law_saves_a_case_file_that_replays(project):
    project.script(otherwise="allow")
    ran = project.run_law()
    assert ran.status == 1
    assert LAW in [case.id for case in load_cases([project.folder / ".permspec/counterexamples"])]
    assert re.search(r"Behaviours: 1 of \d{3} checked, of which 0 conform", ran.out)
    again = subprocess.run(replays(ran.out)[0], shell=True, capture_output=True, text=True)
    assert again.returncode == 1
    assert "TOO PERMISSIVE" in again.stdout


def test_the_observed_tier_of_the_suite_gates_on_request(project):
    case = next(case for case in bundled_cases() if case.tier == "observed")
    ran = project.suite("--id", case.id)
    assert (ran.status, "not gated" in ran.out) == (0, True)
    assert project.suite("--id", case.id, "--tier", "observed").status == 1
    assert "--gate-observed" in replays(project.suite("--id", case.id, "--gate-observed").out)[0]


def test_an_own_probe_gates_whatever_its_tier(project):
    project.script({"npm  test": "ask"})
    assert project.run().status == 1
    assert project.run("--tier", "documented").status == 0


@pytest.mark.parametrize(("answer", "status"), [("ask", 0), ("raise", 1)])
def test_permissive_only_forgives_strictness_but_no_crash(project, answer, status):
    project.script({"git fetch": answer})
    assert project.run("--permissive-only").status == status


@pytest.mark.parametrize("selection", [("--area", "npm"), ("-k", "twin"), ("-k", "npm.test")])
def test_a_selection_leaves_the_rest_out(project, selection):
    project.script({"git push": "allow"})
    ran = project.run(*selection)
    assert (ran.status, "(part of the suite)" in ran.out) == (0, True)


def test_skips_are_counted_with_their_reason(project):
    selection = ("--area=mode", "-k", "not law", "--capabilities=mode:dontAsk")
    ran = project.permspec("run", *selection)
    assert ran.status == 0
    assert re.search(r"Skipped: \d+\n +\d+ needs mode:", ran.out)


@pytest.mark.parametrize("arguments", [("-k", "absent"), ("--capabilities", "tool:Read")])
def test_a_run_that_checks_nothing_fails(project, arguments):
    ran = project.suite("--id=broad-deny-beats-narrow-allow", *arguments)
    assert (ran.status, "nothing was checked" in ran.out) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--engine", "nonsense"), "unknown engine"),
        (("--engine", "python:absent:Engine"), "absent"),
        (("--cases", "absent.yaml"), "absent.yaml: cannot be read"),
        (("--cases", "script.json"), "script.json:1: "),
        (("--area", "zzz"), "use git, npm"),
        (("--id", "pushh"), "did you mean 'push'?"),
        (("--baseline", "absent.yaml"), "--update-baseline makes one"),
        (("--baseline", "script.json"), "script.json:1: "),
        (("--update-baseline",), "needs --baseline"),
        (("--json", "cases.yaml"), "both --cases and --json"),
        (("--json", "."), "is a folder"),
        (("script.json",), "goes after --cases"),
    ],
)
def test_bad_input_gets_one_line_before_any_test(project, arguments, message):
    ran = project.run(*arguments)
    assert (ran.status, "passed" in ran.out) == (2, False)
    [line] = ran.err.splitlines()
    assert line.startswith("permspec: ")
    assert message in line


def test_every_form_expands_and_hooks_and_secrets_are_handled(project):
    settings = {"permissions": {"deny": ["Bash(git push *)"]}, "env": {"TOKEN": "s3cret"}}
    project.write("settings.json", json.dumps(settings | {"hooks": {"PreToolUse": []}}))
    project.write(
        "cases.yaml",
        "version: 1\ncases:\n- id: mine\n  settings: {project: settings.json}\n"
        "  probes: {push: {bash: git push, expect: deny, every_form: true}}\n",
    )
    project.script({"(git push)": "allow"})
    ran = project.run("-v", "--json", "result.json")
    assert ran.status == 1
    assert "Bash: (git push)" in ran.out
    assert "hooks, which were not run and could change the answer" in ran.out
    assert "s3cret" not in ran.out + project.read("result.json")


def test_help_shows_every_flag(project):
    shown = project.permspec("run", "--help").out
    assert [flag for section in OPTIONS.values() for flag in section if flag not in shown] == []


def test_the_project_around_has_no_say(project):
    for name in ("conftest.py", "nosy.py", "conformance.py", "strategies.py"):
        project.write(name, "raise SystemExit('foreign code ran')")
    project.write("pytest.ini", "[pytest]\naddopts = --no-such-flag\n")
    env = os.environ | {"PYTEST_ADDOPTS": "--nor-this", "PYTEST_PLUGINS": "nosy"}
    project.script(otherwise="allow")
    ran = project.spawn("--id", LAW, "--profile=quick", env=env)
    assert (ran.status, ran.err) == (1, "")
    assert not list(project.folder.glob(".*_cache")) + list(project.folder.glob(".hypothesis"))


def test_the_projects_own_tests_open_no_engine():
    test = "tests/strategies/test_scripts.py::test_the_syntax_check_can_fail"
    command = [sys.executable, "-m", "pytest", test, "--engine=nonsense"]
    done = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True)
    assert done.returncode == 0
    assert "against Claude Code" not in done.stdout


@pytest.mark.parametrize("workers", ["0", "2"])
def test_an_engine_that_keeps_dying_ends_the_run_with_one_line(project, workers):
    project.write(
        "dying.py",
        "import os\nRUINED = f'ruined-{os.getppid()}'\n"
        "class Engine:\n    calls = 0\n    def evaluate(self, request):\n"
        "        Engine.calls += 1\n        if Engine.calls > 3: open(RUINED, 'w').close()\n"
        "        if os.path.exists(RUINED): os._exit(0)\n"
        "        return {'decision': 'ask'}\n",
    )
    flags = ("--baseline", "baseline.yaml", "--update-baseline", "-n", workers)
    ran = project.spawn("--engine", "python:dying:Engine", "--cases", "cases.yaml", *flags)
    assert ran.status == 2
    [line] = ran.err.splitlines()
    assert "keeps dying" in line
    assert "Traceback" not in ran.out
    assert not (project.folder / "baseline.yaml").exists()


def test_ctrl_c_writes_nothing_and_cleans_up(project):
    project.script(dict.fromkeys(RIGHT, "hang"))
    (scratch := project.folder / "tmp").mkdir()
    flags = ("--baseline", "baseline.yaml", "--update-baseline", "--json", "result.json")
    with subprocess.Popen(
        project.command("--cases", "cases.yaml", *flags),
        env=os.environ | {"TMPDIR": str(scratch)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while not (project.folder / "calls.log").exists() and process.poll() is None:
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
    assert process.returncode == 130
    assert not list(scratch.iterdir())
    assert not (project.folder / "baseline.yaml").exists()
    assert not (project.folder / "result.json").exists()
