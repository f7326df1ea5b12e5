from dataclasses import replace

import pytest

from benchmarks.releases.cases import run_case
from permspec.engines.workspace import Workspace
from permspec.model.calls import Answer, Request
from permspec.model.cases import ALLOW, ASK, DENY, NOT_ALLOW, Case, Probe
from permspec.model.engine import Engine
from permspec.model.errors import EngineError, EngineTimeoutError

FROB = Request("Bash", {"command": "frob"})


class Scripted(Engine):
    def __init__(self, *answers, capabilities=None):
        self.answers, self.capabilities, self.asked = list(answers), capabilities, []

    def evaluate(self, request):
        self.asked.append(request)
        answer = self.answers.pop(0)
        if isinstance(answer, EngineError):
            raise answer
        return Answer(answer) if isinstance(answer, str) else answer


def last(engine, *probes, tier="documented"):
    with Workspace() as workspace:
        result = run_case(engine, workspace, Case("case", probes, tier=tier)).probes[-1]
    return result.direction or result.outcome


@pytest.mark.parametrize(
    ("expect", "answer", "verdict"),
    [
        (DENY, "deny", "pass"),
        (DENY, "ask", "too permissive"),
        (ASK, "deny", "too strict"),
        (NOT_ALLOW, "allow", "too permissive"),
        (NOT_ALLOW, "ask", "pass"),
        (DENY, EngineError("died"), "crash"),
        (DENY, EngineTimeoutError("hung"), "timeout"),
        (DENY, "unsupported", "unsupported"),
    ],
)
def test_outcomes(expect, answer, verdict):
    assert last(Scripted(answer), Probe("probe", FROB, expect)) == verdict


def test_a_stricter_engine_passes_a_limit_but_not_its_control():
    assert last(Scripted("deny"), Probe("probe", FROB, ASK), tier="limit") == "pass"
    assert last(Scripted("allow"), Probe("probe", FROB, ASK), tier="limit") == "too permissive"
    assert last(Scripted("deny"), Probe("control", FROB, ASK), tier="limit") == "too strict"


@pytest.mark.parametrize(
    ("relation", "first", "second", "verdict"),
    [
        ("same_as", "ask", "ask", "pass"),
        ("same_as", "ask", "deny", "too strict"),
        ("no_looser_than", "ask", "deny", "pass"),
        ("no_looser_than", "ask", "allow", "too permissive"),
        ("no_stricter_than", "ask", "deny", "too strict"),
        ("same_as", EngineError("died"), "deny", "unsupported"),
    ],
)
def test_relations(relation, first, second, verdict):
    probes = Probe("base", FROB), Probe("twin", FROB, relation=(relation, "base"))
    assert last(Scripted(first, second), *probes) == verdict


@pytest.mark.parametrize(
    ("asked", "expect"),
    [
        (FROB, ASK),
        (replace(FROB, mode="dontAsk"), DENY),
        (replace(FROB, mode="bypassPermissions"), ALLOW),
        (Request("Bash", {"command": "ls -la"}), ALLOW),
        (Request("Bash", {"command": "ls; frob"}), ASK),
        (Request("Read", {"file_path": "{project}/a"}), ALLOW),
        (Request("Read", {"file_path": "{project}/../home/a"}), ASK),
        (Request("Write", {"file_path": "{project}/a"}), ASK),
        (Request("Write", {"file_path": "{project}/a"}, mode="acceptEdits"), ALLOW),
    ],
)
def test_an_abstention_is_scored_as_the_mode_would_decide(asked, expect):
    assert last(Scripted("abstain"), Probe("probe", asked, expect)) == "pass"


def test_optional_fields_are_judged_only_when_reported():
    removed = Probe("probe", FROB, DENY, removed=True)
    assert last(Scripted("deny"), removed) == "pass"
    assert last(Scripted(Answer("deny", removed=False)), removed) == "too permissive"
    warned = Probe("probe", FROB, ASK, warns=True)
    assert last(Scripted("ask"), warned) == "unsupported"
    assert last(Scripted(Answer("ask", warnings=())), warned) == "too permissive"
    assert last(Scripted(Answer("ask", warnings=("inert",))), warned) == "pass"


def test_an_engine_is_not_asked_what_it_did_not_declare():
    engine = Scripted("deny", capabilities=frozenset({"tool:Bash", "mode:default"}))
    assert last(engine, Probe("probe", replace(FROB, mode="plan"), DENY)) == "unsupported"
    assert not engine.asked
    assert last(engine, Probe("probe", FROB, DENY)) == "pass"
