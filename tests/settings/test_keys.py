import json
import random

import pytest

from benchmarks.settings_keys import misjudged, places
from permspec.engines import open_engine
from permspec.engines.asking import ask
from permspec.engines.claude_code.box import why_no_box
from permspec.engines.claude_code.launch import shared_launch
from permspec.engines.workspace import Workspace
from permspec.model.calls import Request
from permspec.model.settings import faults, is_void, redacted
from permspec.model.settings.events import EVENTS
from permspec.model.settings.keys import DECIDING_KEYS, SETTINGS

HOOK = {"type": "command", "command": "true"}
GROUP = {"matcher": "X", "hooks": [HOOK]}
GUARD = {"PreToolUse": [GROUP]}


def masked(kind, **fields):
    return {"sandbox": {"credentials": {kind: [{"mode": "mask", **fields}]}}}


VOID = [
    {"cleanupPeriodDays": "30"},
    {"sandbox": {"enabled": "true"}},
    {"includeCoAuthoredBy": "no"},
    {"hooks": {"PreToolUse": [{"hooks": [HOOK | {"type": "comand"}]}]}},
    {"hooks": {"PreToolUse": [HOOK]}},
    {"hooks": {"PermissionRequest": GROUP}},
    {"hooks": [GROUP]},
    {"hooks": GROUP},
    {"hooks": {"hooks": GUARD}},
    {"hooks": {"preToolUse": GROUP}},
    {"hooks": {"Stop": [GROUP | GUARD]}},
    GUARD,
    {"PreToolUse": {}},
    {"Hooks": GUARD},
    {"preToolUse": [GROUP]},
    {"a": {"b": {"c": GUARD}}},
    {"statusLine": HOOK | GUARD},
    {"env": ["A=1"]},
    {"enabledMcpjsonServers": ""},
    {"enabledPlugins": ["a@b"]},
    {"extraKnownMarketplaces": {"a": {"source": {"source": "gitlab"}}}},
    masked("files", path="a/"),
    masked("files", path="a", extract="a"),
    masked("files", path="a", maskClaims=["a"]),
    masked("envVars", name="A", decode="jwt", extract="(a)"),
    masked("envVars", name="A", decode="jwt", onExtractNoMatch="deny"),
]
KEPT = [
    {"env": {"A": 1}},
    {"env": GUARD},
    {"hooks": []},
    {"hooks": HOOK},
    {"hooks": GUARD | {"enabled": True}},
    {"hooks": {"preToolUse": [GROUP]}},
    {"hooks": {"Stop": [{"hooks": [HOOK | {"type": "comand"}]}]}},
    {"hooks": dict.fromkeys(EVENTS[2:], GROUP)},
    {"PreToolUse": []},
    {"Stop": [GROUP]},
    {"effortLevel": "ultra"},
    {"unknown": "x"},
    {"autoUploadSessions": None, "skipWorkflowUsageWarning": None},
    masked("envVars", name="A", decode="jwt", maskClaims=["a"]),
]
EVERY_KEY = {key: shape.example for key, shape in SETTINGS.keys.items() if key not in DECIDING_KEYS}
BLOCKING = [
    {"type": "command", "command": "exit 2", "onFailure": "block"},
    {"type": "command", "command": "false", "args": [], "onFailure": "block"},
    {"type": "http", "url": "about:blank", "onFailure": "block"},
    {"type": "prompt", "prompt": "Refuse."},
]
EVERY_HOOK = {"hooks": {event: [{"hooks": BLOCKING}] for event in EVENTS}}


def decisions(engine, scope, files):
    rules = {"permissions": {"allow": ["Bash(frob *)"]}}
    requests = [Request("Bash", {"command": "frob x"}, {scope: file | rules}) for file in files]
    with open_engine(engine, timeout=60) as opened, Workspace() as workspace:
        return [
            getattr(answer, "decision", answer) for _, answer in ask(opened, workspace, requests)
        ]


@pytest.mark.parametrize(
    "engine", ["reference", pytest.param("claude-code", marks=pytest.mark.real)]
)
def test_a_bad_value_voids_its_file_on_both_engines(engine):
    void, kept = VOID[:4], [*KEPT[:3], EVERY_KEY, EVERY_HOOK]
    assert decisions(engine, "project", void + kept) == ["ask"] * len(void) + ["allow"] * len(kept)


@pytest.mark.real
@pytest.mark.skipif(bool(why_no_box()), reason="managed settings need bubblewrap")
def test_no_key_of_a_managed_file_keeps_the_release_from_answering():
    files = [EVERY_KEY | EVERY_HOOK, dict.fromkeys(EVERY_KEY, 1.5)]
    assert decisions("claude-code", "managed", files) == ["allow", "allow"]


@pytest.mark.real
@pytest.mark.skipif(bool(why_no_box()), reason="unredacted files are tried only in the box")
def test_the_release_confirms_each_key():
    """One bad value for each place. `python -m benchmarks.settings_keys` tries them all."""
    bad = [random.Random(n).choice(place.bad_files()) for n, place in enumerate(places())]
    assert list(misjudged([*VOID, *KEPT, EVERY_KEY, *bad])) == []


def test_measured_files():
    assert [file for file in VOID if not is_void(file)] == []
    assert list(filter(is_void, KEPT)) == []
    assert list(faults(EVERY_KEY | EVERY_HOOK)) == []


def test_redacting_changes_no_verdict():
    files = [*VOID, *KEPT, *(file for place in places() for file in place.all_files())]
    assert [file for file in files if is_void(redacted(file)) != is_void(file)] == []


def test_no_text_outlives_redacting_but_what_decides():
    secret = "https://a.test/?token=sk-0123456789"
    shapes = (secret, [secret], {"a": secret}, [{secret: secret}])
    files = [place.file_with(value) for place in places() for value in shapes]
    files += [{"unknown": value} for value in shapes]
    leaks = {
        (key, inner)
        for file in files
        for key, held in redacted(file).items()
        for inner in (held if isinstance(held, dict) else [None])
        if secret in json.dumps(held) and (inner is None or secret in json.dumps(held[inner]))
    }
    rules = {("permissions", key) for key in ("allow", "ask", "deny", "additionalDirectories")}
    assert leaks == {*rules, ("sandbox", "excludedCommands"), ("sandbox", "filesystem")}


def test_a_file_of_rules_and_secrets_still_shares_a_process():
    def launch(other):
        return shared_launch(
            Request("Read", {}, {"user": {"permissions": {"deny": ["Read(a)"]}} | other})
        )

    assert launch({"$schema": "x", "env": {"A": "b"}, "model": "opus"}) == launch({}) is not None
