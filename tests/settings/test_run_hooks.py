"""`--run-hooks` on `check`, `diff` and `run`."""

import json
import subprocess
import sys

import pytest

from tests.difference import engines

PROJECT = ".claude/settings.json"
RULES = {"allow": ["Bash(frob *)"], "ask": ["Bash(blip *)"], "deny": ["Bash(zork *)"]}


def says(event="PreToolUse", **output):
    return f"echo '{json.dumps({'hookSpecificOutput': {'hookEventName': event, **output}})}'"


def hooks(*commands, event="PreToolUse", matcher="Bash", **fields):
    handlers = [{"type": "command", "command": command, **fields} for command in commands]
    return {"hooks": {event: [{"matcher": matcher, "hooks": handlers}]}}


ALLOWS, ASKS = (says(permissionDecision=decision) for decision in ("allow", "ask"))
REWRITES = says(updatedInput={"command": "zork x"})
APPROVES = says("PermissionRequest", decision={"behavior": "allow"})
COMBINED = [
    (hooks("grep -q 'frob x' && exit 2"), "frob x", "deny"),
    (hooks(ALLOWS), "zork x", "deny"),
    (hooks(ALLOWS), "blip x", "ask"),
    (hooks(ALLOWS), "quux x", "allow"),
    (hooks(ALLOWS, ASKS), "frob x", "ask"),
    (hooks(REWRITES), "frob x", "deny"),
    (hooks(APPROVES, event="PermissionRequest"), "blip x", "allow"),
]
FIRING = [
    (hooks("exit 2", matcher="Edit"), "frob x", "allow"),
    (hooks("exit 2", **{"if": "Bash(frob y)"}), "frob x", "allow"),
    (hooks("exit 2", **{"async": True}), "frob x", "allow"),
    (hooks("exit 2") | {"disableAllHooks": True}, "frob x", "allow"),
    (hooks("./absent"), "frob x", "allow"),
    (hooks("./absent", onFailure="block"), "frob x", "deny"),
    (hooks("sleep 9; exit 2", timeout=0.05), "frob x", "allow"),
    (
        hooks("sh", args=["-c", 'test "$0" = "$PWD" && exit 2', "${CLAUDE_PROJECT_DIR}"]),
        "ls",
        "deny",
    ),
    (hooks("exit $CODE") | {"env": {"CODE": "2"}}, "frob x", "deny"),
]


def decision(machine, other, command, *more):
    machine.write(PROJECT, other, **RULES)
    return machine.check("--run-hooks", "--trusted", *more, command)["decision"]


@pytest.mark.parametrize(("other", "command", "expected"), COMBINED + FIRING, ids=str)
def test_hooks_and_rules_decide_together(machine, other, command, expected):
    assert decision(machine, other, command) == expected


def test_a_prompts_hook_starts_only_for_a_prompt_and_a_failure_is_told(machine):
    machine.write(PROJECT, hooks("touch ran; exit 1", event="PermissionRequest"), **RULES)
    assert machine.check("--run-hooks", "ls")["notes"] == []
    machine.check("quux")
    assert not (machine.project / "ran").exists()
    assert (
        "failed: the hook exited with status 1" in machine.check("--run-hooks", "quux")["notes"][0]
    )


def test_two_engines_get_what_the_hooks_said(machine):
    machine.write(PROJECT, hooks("exit 2"))
    (machine.project / "calls.jsonl").write_text('"frob x"')
    asking = f"python:{engines.__file__}:asking"
    arguments = "diff", "reference", asking, "--calls", "calls.jsonl", "--shrink", 0
    assert machine.run(*arguments).exit_code == 0
    assert "deny -> ask     Bash: frob x" in machine.run(*arguments, "--run-hooks").output


def run_cases(machine, rows, *more):
    cases = []
    for n, (other, command, expected) in enumerate(rows):
        settings = {"project": str(machine.write(f"{n}/{PROJECT}", other, **RULES))}
        probes = {"p": {"bash": command, "expect": expected}}
        cases.append({"id": f"case-{n}", "settings": settings, "probes": probes})
    (machine.project / "own.yaml").write_text(json.dumps({"version": 1, "cases": cases}))
    argv = [sys.executable, "-m", "permspec", "run", "--cases", "own.yaml", "--run-hooks", *more]
    return subprocess.run(argv, capture_output=True, text=True)


def test_own_cases_run_their_hooks_in_their_project(machine):
    ran = run_cases(machine, [*COMBINED, (hooks("test -d .claude && exit 2"), "ls", "deny")], "-v")
    assert (ran.returncode, "were not run" in ran.stdout) == (0, False), ran.stdout


@pytest.mark.real
def test_the_release_combines_them_alike(machine):
    ran = run_cases(machine, COMBINED[::3], "--engine", "claude-code", "--engine-timeout", "60")
    assert ran.returncode == 0, ran.stdout
