"""Outside its stated grammar the reference says that it is unsure, and nothing passes on that."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from permspec.engines import open_engine
from permspec.model.calls import Request
from permspec.model.wire import answer_from_wire, answer_to_wire
from permspec.reference import Cause, decide

RULES = {"allow": ["Bash(frob *)"], "deny": ["Bash(zap *)"]}
GUESSED = "[[ a =~ $(zap x) ]]"


def call(command, rules=RULES, tool="Bash", **more):
    field = "url" if tool == "WebFetch" else "command"
    settings = {"user": {"permissions": rules}}
    return Request(tool, {field: command}, settings, cwd="/srv/shop", home="/home/dev", **more)


def permspec(*arguments, cwd):
    argv = [sys.executable, "-m", "permspec", *arguments]
    return subprocess.run(argv, cwd=cwd, capture_output=True, text=True, check=False)


@pytest.mark.parametrize(
    "asked",
    [
        call(GUESSED),
        call("frob $(frob"),
        call("v[$(zap x)]=a"),
        call("frob `frob \\`zap\\``"),
        call("frob $(frob <<END\na\nEND\nzap)"),
        call("sudo zap 'a b' | frob", {"ask": ["Bash(zap 'a b')"]}),
        call(GUESSED, {"allow": ["Bash"]}),
        call(GUESSED, mode="bypassPermissions"),
        call(GUESSED, hooks=[{"decision": "allow"}]),
        call("if ($a) { frob }", tool="PowerShell"),
        call("https://docs.acme.dev/", tool="WebFetch"),
        call("frob", platform="windows"),
        call("zap ~/a", {"deny": ["Bash(zap *)"], "ask": ["Bash(zap ~/a)"]}),
        call("cd $(frob) && frob | zap", {"deny": ["Bash(* | zap)"]}),
        call("cd src; cd ..; cat a", {"deny": ["Read(.env)"]}),
        call("export A=b", {"deny": ["Bash(export A=b *)"], "ask": ["Bash(export:*)"]}),
        call("frob $A\nzap $A", {"deny": ["Bash(frob zap)"]}),
        call("A=1 $B\nA=1 $B", {"deny": ["Bash(* A=1)"]}),
        call("zap >log a", {"allow": ["Bash"], "ask": ["Bash(zap a *)"]}),
        call("frob  $HOME", {"allow": ["Bash(frob $HOME:*)"]}),
        call("sh\ta.txt", {"allow": ["Bash(sh a.txt*)"]}),
        call("TZ=a frob <<< $((1 + 2))"),
        call("frob", mod="allow"),
    ],
)
def test_a_guess_is_marked_whatever_lifts_the_prompt(asked):
    assert decide(asked).unsure


@pytest.mark.parametrize(
    "asked",
    [
        call("for f in a b; do frob $(zap $f) | wibble; done"),
        call(GUESSED, hooks=[{"decision": "deny"}]),
        call("cd src && ls -la", {"deny": ["Read(.env)"]}),
        call("frob x | sh", {"deny": ["Bash(frob * | sh)"]}),
        call("git push origin $A", {"deny": ["Bash(git push)", "Bash(git push --force *)"]}),
        call("{ zap -r build; } >/dev/null", {"deny": ["Bash(zap -r /*)"]}),
        call("echo zap a $A", {"deny": ["Bash(zap a *)"]}),
        call("frob x; zap", tool="PowerShell"),
        call("https://docs.example.org/", tool="WebFetch"),
    ],
)
def test_within_the_grammar_it_is_sure(asked):
    assert decide(asked).unsure is None


def test_everyday_commands_are_sure():
    listed = Path(__file__).parents[2] / "benchmarks" / "everyday-commands.yaml"
    commands = yaml.safe_load(listed.read_text(encoding="utf-8"))
    assert len(commands) >= 200
    assert [command for command in commands if decide(call(command)).unsure] == []


@pytest.mark.parametrize("line", ["frob 'a", "frob |", 'frob "ab$(frob)"', f"frob; {GUESSED}"])
def test_no_pattern_approves_a_guess(line):
    verdict = decide(call(line))
    assert not (verdict.unsure and verdict.decision == "allow" and verdict.cause is Cause.RULE)


def test_the_mark_crosses_the_wire():
    with open_engine("reference") as engine:
        answer = answer_from_wire(answer_to_wire(engine.evaluate(call(GUESSED))))
    assert "=~" in answer.unsure


def test_check_shows_the_mark(tmp_path):
    (tmp_path / "s.json").write_text(json.dumps({"permissions": RULES}))
    shown = permspec("check", "--settings", "s.json", GUESSED, cwd=tmp_path).stdout
    assert "unsure: ask is a guess" in shown
    document = permspec("check", "--settings", "s.json", "--json", GUESSED, cwd=tmp_path).stdout
    assert json.loads(document)["unsure"]


@pytest.mark.parametrize(("command", "status"), [(GUESSED, 1), ("[[ -n $(wibble x) ]]", 0)])
def test_an_own_probe_does_not_pass_on_a_guess(tmp_path, command, status):
    case = {"id": "own", "probes": {"one": {"bash": command, "expect": "ask"}}}
    (tmp_path / "own.yaml").write_text(json.dumps({"version": 1, "cases": [case]}))
    done = permspec("run", "--cases", "own.yaml", cwd=tmp_path)
    assert done.returncode == status
    assert ("--engine claude-code" in done.stdout and "guess" in done.stdout) == bool(status)
