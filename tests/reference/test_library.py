"""What the suite never scores: the reasons that the reference gives, and its use as a library."""

import doctest
from dataclasses import replace

import pytest

from permspec.model.calls import Request
from permspec.reference import EXPLANATIONS, Cause, Problem, compile_policy, decide, problems_of
from tests import CHECKOUT

ALLOW = {"decision": "allow"}


@pytest.fixture
def call(tmp_path):
    def build(tool, value, permissions=None, **fields):
        field = {"Bash": "command", "WebFetch": "url"}.get(tool, "file_path")
        settings = {"project": {"permissions": permissions or {}}}
        places = {"cwd": str(tmp_path / "project"), "home": str(tmp_path / "home")}
        return Request(tool, {field: value}, settings, **places, **fields)

    return build


def test_the_examples_in_the_manual_run():
    result = doctest.testfile(str(CHECKOUT / "docs" / "engines.md"), module_relative=False)
    assert (result.failed, result.attempted > 0) == (0, True)


def test_every_cause_has_a_phrase():
    assert set(EXPLANATIONS) == set(Cause)


@pytest.mark.parametrize(
    ("tool", "value", "fields", "decision", "cause"),
    [
        ("Bash", "frob", {}, "ask", Cause.MODE),
        ("Bash", "ls", {}, "allow", Cause.READ_ONLY),
        ("Bash", "frob", {"mode": "bypassPermissions"}, "allow", Cause.MODE),
        ("Bash", "frob", {"mode": "dontAsk"}, "deny", Cause.NO_PROMPT),
        ("Bash", "frob", {"mode": "auto"}, "ask", Cause.CLASSIFIER),
        ("Bash", "frob", {"hooks": [ALLOW]}, "allow", Cause.HOOK),
        ("Bash", "ls", {"hooks": [{"exit": 2}]}, "deny", Cause.HOOK),
        ("Bash", "ls", {"flags": {"tools": ["Read"]}}, "deny", Cause.NOT_OFFERED),
        ("Bash", "rm -rf /", {}, "ask", Cause.CRITICAL),
        ("Bash", None, {}, "deny", Cause.INVALID_INPUT),
        ("Read", "a.txt", {}, "allow", Cause.WORKING_DIRECTORY),
        ("Read", "../a.txt", {}, "ask", Cause.OUTSIDE),
        ("Read", "../a.txt", {"flags": {"restricted": True}}, "deny", Cause.OUTSIDE_BLOCKED),
        ("Read", "/net/host/a.txt", {}, "ask", Cause.NETWORK_PATH),
        ("Write", ".git/config", {"mode": "acceptEdits"}, "ask", Cause.PROTECTED),
        ("Write", "a.txt", {"mode": "plan"}, "ask", Cause.PLAN),
        ("WebFetch", "https://docs.python.org/3/", {}, "allow", Cause.PREAPPROVED),
    ],
)
def test_a_cause_that_is_no_rule_is_named(call, tool, value, fields, decision, cause):
    verdict = decide(call(tool, value, **fields))
    assert (verdict.decision, verdict.cause, verdict.rule) == (decision, cause, None)


@pytest.mark.parametrize("kind", ["allow", "ask", "deny"])
@pytest.mark.parametrize(
    ("tool", "value", "rule"),
    [
        ("Bash", "frob x", "Bash(frob *)"),
        ("Bash", "frob x", "Bash"),
        ("Read", "~/notes/a.txt", "Read(~/notes/**)"),
        ("Write", "src/a.txt", "Edit(/src/**)"),
        ("WebFetch", "https://a.test/", "WebFetch(domain:a.test)"),
        ("mcp__shop__buy", "", "mcp__shop"),
    ],
)
def test_the_deciding_rule_is_named_with_its_scope(call, kind, tool, value, rule):
    verdict = decide(call(tool, value, {kind: ["Bash(wibble)", "Edit(/docs/**)", rule]}))
    assert (verdict.decision, verdict.rule.text, verdict.scope) == (kind, rule, "project")


def test_an_allow_that_waits_for_trust_is_named(call):
    request = call("Bash", "frob", {"allow": ["Bash(frob)"]}, trusted=False)
    verdict = decide(request)
    assert (verdict.decision, verdict.cause, verdict.rule.text) == ("ask", "trust", "Bash(frob)")
    assert decide(replace(request, input={"command": "wibble"})).cause is Cause.MODE


@pytest.mark.parametrize("fields", [{}, {"mode": "bypassPermissions"}, {"hooks": [ALLOW]}])
def test_the_parts_are_judged_before_mode_and_hooks(call, fields):
    verdict = decide(call("Bash", "frob; wibble", {"allow": ["Bash(frob)"]}, **fields))
    parts = [(part.subcommand, part.decision) for part in verdict.parts]
    assert parts == [("frob", "allow"), ("wibble", "ask")]


def test_a_list_that_is_changed_in_place_is_read_again(call):
    permissions = {"allow": ["Bash(frob)"], "deny": []}
    request = call("Bash", "frob", permissions)
    assert decide(request).decision == "allow"
    permissions["deny"].append("Bash(frob)")
    assert decide(request).decision == "deny"


def test_a_warning_names_its_rule_and_problem(call):
    (warning,) = compile_policy(call("Bash", "ls", {"deny": ["Write(src/**)"]})).warnings
    assert warning.message.startswith("Write(src/**) (project deny) never matches")
    assert problems_of("Write(src/**)", "deny") == [warning.problem] == [Problem.INERT_PATH]
    assert problems_of("Bash(frob", "deny") == [Problem.MALFORMED]
    assert problems_of("Edit(src/**)", "deny") == []
