"""A process that has served other set-ups answers as a fresh one does."""

import random
from dataclasses import replace
from itertools import product

import pytest

from permspec.engines.claude_code import open_claude_code
from permspec.engines.claude_code.session import Session
from permspec.model.calls import DECISIONS, MODES, SCOPES, Request

pytestmark = pytest.mark.real

CALL = Request("Bash", {"command": "frob x"}, cwd="/w/project", home="/w/home")
CALLS = [
    *(("Bash", {"command": line}) for line in ("frob x", "zap $(frob)", "cat link", "touch a")),
    ("Bash", {"command": "cat /w/added/a"}),
    ("Bash", {"command": "frob x", "dangerouslyDisableSandbox": True}),
    ("Read", {"file_path": "/w/added/a"}),
    ("Read", {"file_path": "/w/project/link"}),
    ("Write", {"file_path": "/w/added/b", "content": "x"}),
    ("Write", {"file_path": "/w/project/b", "content": "x"}),
    ("WebFetch", {"url": "https://example.invalid/", "prompt": "x"}),
]
RULES = ["Bash(frob *)", "Bash(zap:*)", "Read(//w/added/**)", "Edit(//w/**)", "Edit(b)", "Bash"]
PLACES = [
    {},
    {"permissions": {"additionalDirectories": ["/w/added"]}},
    {"sandbox": {"enabled": True}},
    {"sandbox": {"enabled": True, "autoAllowBashIfSandboxed": True}},
]


def drawn_calls(rng, launches, setups):
    """Calls under `setups` set-ups for each of `launches` kinds of process."""
    for _ in range(launches):
        places, at = rng.choice(PLACES), rng.choice(SCOPES)
        trusted, modes = rng.random() < 0.7, rng.choice([MODES, ["auto"], ["plan"]])
        for _ in range(setups):
            settings = {at: places | {"permissions": dict(places.get("permissions", {}))}}
            for kind in rng.sample(DECISIONS, 2):
                held = settings.setdefault(rng.choice(SCOPES), {"permissions": {}})
                held["permissions"][kind] = rng.sample(RULES[:-1] if kind == "deny" else RULES, 2)
            setup = replace(
                CALL,
                settings=settings,
                mode=rng.choice(modes),
                trusted=trusted,
                hooks=[{"decision": rng.choice(DECISIONS)}] if rng.random() < 0.2 else [],
                files={"/w/added/a": "x"},
                links=rng.choice([{}, {"/w/project/link": "/w/added/a"}]),
            )
            yield from (replace(setup, tool=tool, input=given) for tool, given in CALLS)


def test_reuse_changes_no_answer():
    requests = list(drawn_calls(random.Random(1), launches=3, setups=4))
    with open_claude_code(timeout=60) as engine:
        reused = [answer.decision for answer in engine.evaluate_many(requests)]
        engine.restart()
        assert reused == [answer.decision for answer in engine.evaluate_many(requests)]


def test_like_set_ups_share_a_process_in_any_order(monkeypatch):
    used, decide = set(), Session.decide
    requests = [
        replace(
            CALL, mode=mode, settings={"user": places, "local": {"permissions": {kind: RULES[:1]}}}
        )
        for kind, mode, places in product(("ask", "deny"), ("default", "plan", "auto"), PLACES)
    ]
    with open_claude_code(timeout=60) as engine:
        engine.evaluate(replace(CALL, settings={"user": PLACES[-1]}))  # the self-tests
        monkeypatch.setattr(Session, "decide", lambda s, calls: used.add(s) or decide(s, calls))
        engine.evaluate_many(requests)
    assert len(used) == len(requests) / 2


def test_a_rule_that_names_a_link_is_resolved_anew():
    files = {"/w/project/a/x": "x", "/w/project/b/x": "x"}
    settings = {"project": {"permissions": {"deny": ["Read(/link/**)"]}}}
    read = replace(CALL, tool="Read", input={"file_path": "/w/project/a/x"}, settings=settings)
    requests = [replace(read, files=files, links={"/w/project/link": to}) for to in "bab"]
    with open_claude_code(timeout=60) as engine:
        assert [engine.evaluate(one).decision for one in requests] == ["allow", "deny", "allow"]
        unnamed = replace(read, links={"/w/project/other": "a"})
        assert engine.process_key(unnamed) == engine.process_key(read)


def test_a_shared_process_tells_that_a_tool_is_withheld():
    denies = (["Bash"], ["Bash(frob *)"], ["Bash", "Read(a)"], ["Ba"])
    requests = [replace(CALL, settings={"user": {"permissions": {"deny": d}}}) for d in denies]
    with open_claude_code(timeout=60) as engine:
        assert len(set(map(engine.process_key, requests))) == 1
        answers = [(answer.decision, answer.removed) for answer in engine.evaluate_many(requests)]
    assert answers == [("deny", True), ("deny", False), ("deny", True), ("ask", False)]
