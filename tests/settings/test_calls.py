"""`--calls`, and what `check` says where no rule decides.

transcript.jsonl was written by Claude Code 2.1.358 under the scripted model. Its lines of prompts
and tool descriptions were dropped, and its folder renamed.
"""

import json
from pathlib import Path

import pytest

from tests.difference import engines

TRANSCRIPT = Path(__file__).with_name("transcript.jsonl")
LOCAL = ".claude/settings.local.json"


def saved(machine, *calls):
    (machine.project / "calls.jsonl").write_text("\n".join(map(json.dumps, calls)))
    return "--calls", "calls.jsonl"


def test_a_transcript_is_grouped_by_cause_and_its_rules_stop_the_prompts(machine):
    rules = {"allow": ["Bash(npm test *)"], "deny": ["Bash(git push *)"]}
    machine.write(LOCAL, **rules)
    said = machine.check("--calls", TRANSCRIPT, "--calls", TRANSCRIPT.parent)
    assert said["counts"] == {"allow": 1, "ask": 3, "deny": 1}
    advised = [rule for group in said["groups"] for rule in group["allow"]]
    assert advised == ["Edit(./src/a.ts)", "Bash(npm run build)", "Bash(npm run lint)"]
    machine.write(LOCAL, **rules | {"allow": rules["allow"] + advised})
    assert machine.check("--calls", TRANSCRIPT)["counts"] == {"allow": 4, "ask": 0, "deny": 1}


@pytest.mark.parametrize(
    ("calls", "advised"),
    [
        (["frob test a.py", {"command": "frob test b.py -v"}], ["Bash(frob test *)"]),
        (["python a.py", "python b.py"], ["Bash(python a.py)", "Bash(python b.py)"]),
        ([{"tool": "Edit", "input": {"file_path": f"src/{n}"}} for n in "ab"], ["Edit(./src/**)"]),
        ([{"tool": "Read", "input": {"file_path": "/srv/a"}}], ["Read(//srv/a)"]),
        (
            [{"tool_name": "WebFetch", "tool_input": {"url": "https://a.test/x"}}],
            ["WebFetch(domain:a.test)"],
        ),
        ([{"tool": "mcp__db__query"}], ["mcp__db__query"]),
        ([{"tool": "Write", "input": {"file_path": ".git/config"}}], []),
        (["ls > out.txt"], ["Edit(./out.txt)"]),
        (["cat a /srv/b"], ["Read(//srv/b)"]),
        (["blip x"], []),
    ],
)
def test_the_narrowest_rule(machine, calls, advised):
    machine.write(LOCAL, ask=["Bash(blip *)"])
    (group,) = machine.check(*saved(machine, *calls))["groups"]
    assert (group["allow"], group["count"]) == (advised, len(calls))


def test_another_engine_decides_many_calls(machine):
    said = machine.check(*saved(machine, "ls"), "--engine", f"python:{engines.__file__}:asking")
    assert (said["counts"]["ask"], said["groups"][0]["allow"]) == (1, [])


def test_a_change_counts_the_calls_that_it_moves(machine):
    old, new = machine.write("a.json"), machine.write("b.json", allow=["Bash(npm run *)"])
    result = machine.run("diff", "--before", old, "--after", new, "--calls", TRANSCRIPT)
    assert "added allow Bash(npm run *) (2 of your calls)" in result.output
    assert "of your 5 calls, 2 get looser and 0 stricter" in result.output


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "holds no tool call"), ("ls", ":1: is not JSON"), ('"ls"\n[1]', ":2: is no call")],
)
def test_a_file_that_holds_no_calls(machine, text, cause):
    (machine.project / "c").write_text(text)
    result = machine.run("check", "--calls", "c")
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_half_a_line_at_the_end_of_a_transcript_is_passed_over(machine):
    (machine.project / "c").write_bytes(TRANSCRIPT.read_bytes() + b'{"type": "assi')
    assert "passed over" in machine.check("--calls", "c")["notes"][0]


@pytest.mark.parametrize(
    ("rule", "call", "why"),
    [
        ("Bash(frob test)", ["frob test -v"], "does not cover the further '-v'"),
        ("Bash(frob run test *)", ["frob run test:unit"], "only a whole word"),
        ("Bash(frob push --force *)", ["frob push x --force"], "'--force' where the command has"),
        ("Bash(frob *)", ["A=1 frob x"], "does not see past 'A=1'"),
        ("Edit(src/*.ts)", ["--tool", "Write", "src/a.js"], "paths such as"),
        ("WebFetch(domain:a.test)", ["--tool", "WebFetch", "https://b.a.test/"], "subdomains"),
        ("mcp__db__query", ["--tool", "mcp__db__queries"], "another tool"),
    ],
)
def test_the_nearest_rule_and_why_it_missed(machine, rule, call, why):
    machine.write(LOCAL, allow=["Bash(zork *)", "Bash(frob other)", rule, "Edit(docs/**)"])
    said = machine.check(*call)
    nearest = [said, *said["subcommands"]][-1]["nearest"]
    assert (nearest["rule"], nearest["line"], why in nearest["why"]) == (rule, 6, True)
    assert "nearest: allow rule" in machine.run("check", *call).output


def test_an_unlike_rule_is_not_near(machine):
    machine.write(LOCAL, allow=["Bash(zork *)"])
    assert machine.check("frob")["subcommands"][0]["nearest"] is None


@pytest.mark.parametrize(
    ("mode", "command", "decisions"),
    [
        ("bypassPermissions", "frob; ls", "allow allow allow"),
        ("bypassPermissions", "frob; blip", "ask allow ask"),
        ("dontAsk", "frob; ls", "deny deny allow"),
    ],
)
def test_the_parts_do_not_contradict_the_verdict(machine, mode, command, decisions):
    machine.write(LOCAL, ask=["Bash(blip)"])
    said = machine.check("--mode", mode, command)
    assert [one["decision"] for one in (said, *said["subcommands"])] == decisions.split()


def test_below_the_root_its_settings_are_said_not_to_apply(machine, monkeypatch):
    machine.write(".claude/settings.json", deny=["Bash(ls)"])
    for folder in (".git", "sub"):
        (machine.project / folder).mkdir()
    monkeypatch.chdir("sub")
    said = machine.check("ls")
    assert (said["decision"], "does not apply here" in said["notes"][0]) == ("allow", True)
