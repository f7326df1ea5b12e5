import re
import subprocess
from collections import Counter

import pytest

from permspec.difference.compare import Pair, replies
from permspec.difference.shrinking import MOST_CALLS_TO_SHRINK, Shrinker
from permspec.difference.sources import generated
from permspec.engines import open_engine
from permspec.engines.workspace import Workspace
from permspec.model.calls import DECISIONS, MODES, SCOPES, Request
from permspec.model.capabilities import missing
from permspec.strategies.scenario import Feature
from permspec.strategies.written import call_features, setup_features, written_calls
from tests.difference.engines import Deciding


@pytest.fixture
def pair():
    with Workspace() as workspace:
        yield lambda new, old=lambda *_: "ask": Pair(Deciding(old), Deciding(new), workspace)


def bash(command, *denied, form=()):
    setup = Request("", {}, {"user": {"permissions": {"deny": list(denied)}}})
    call = call_features("Bash", {"command": command})
    return written_calls(setup).of([*call, *map(Feature.parse, form), *setup_features(setup)])


def calls(seed, budget, capabilities=None):
    return [scenario.trial.request for scenario in generated(capabilities, seed, budget)]


@pytest.fixture(scope="module")
def sample():
    return calls(0, 1200)


def test_a_seed_gives_the_same_distinct_calls(sample):
    assert len(set(map(repr, sample))) == 1200
    assert calls(0, 100) == sample[:100] != calls(1, 100)


def test_the_calls_reach_every_mode_scope_tool_and_decision(sample):
    assert {call.mode for call in sample} == set(MODES) - {"auto"}
    assert {scope for call in sample for scope in call.settings} == set(SCOPES)
    assert {call.tool[:3] for call in sample} == {"Bas", "Rea", "Edi", "Wri", "Web", "mcp", "Pow"}
    with open_engine("reference") as engine, Workspace() as workspace:
        counts = Counter(reply.decision for reply in replies(engine, workspace, sample))
    assert counts.keys() == set(DECISIONS)
    assert min(counts.values()) > 0.15 * len(sample)


def test_nearly_every_command_is_valid_bash(sample):
    commands = [call.input["command"] for call in sample if call.tool == "Bash"][:200]
    checked = [subprocess.run(["bash", "-nc", "--", c], capture_output=True) for c in commands]
    assert sum(done.returncode == 0 for done in checked) >= 190
    assert not [command for command in commands if "%(" in command or "%[" in command]


def test_calls_stay_within_declared_capabilities():
    declared = frozenset({"tool:Bash", "scope:project", "mode:default"})
    assert not [call for call in calls(0, 150, declared) if missing(call, declared)]


def test_two_errors_are_no_agreement(pair):
    (compared,) = pair(lambda *_: "error", lambda *_: "error").compare([bash("x")])
    assert compared.outcome == "error"


def test_shrinking_keeps_only_what_matters(pair):
    def faulty(request, _):
        has_rule = any(rule == "Bash(r13)" for _, _, rule in request.rules())
        return "allow" if has_rule and "$(rm" in request.input["command"] else "ask"

    engines = pair(faulty)
    rules = (f"Bash(r{n})" for n in range(40))
    form = ("inside=quoted-substitution", "separator=pipe", "redirect=comment", "beside=wc -l")
    (found,) = engines.compare([bash("rm -rf b", *rules, form=form)])
    small = Shrinker(engines).add(found).comparison.request
    assert list(small.rules()) == [("project", "deny", "Bash(r13)")]
    assert small.input["command"] == 'frob "$(rm)"'


def test_shrinking_is_bounded(pair):
    scenario = bash(" ".join(f"w{n}" for n in range(300)))
    request = scenario.trial.request
    engines = pair(lambda asked, _: "allow" if asked.input == request.input else "ask")
    difference = Shrinker(engines).add(*engines.compare([scenario]))
    assert difference.comparison.request.input == request.input
    assert engines.candidate.calls == 1 + MOST_CALLS_TO_SHRINK + 1


def test_differences_of_one_shape_are_saved_once(pair):
    engines = pair(
        lambda request, _: "allow" if re.search(r"\w -f \w", request.input["command"]) else "ask"
    )
    shrinker = Shrinker(engines)
    found = engines.compare(
        [bash("rm -f a"), bash("rm -f b", form=["inside=group"]), bash("cp -f a")]
    )
    assert [shrinker.add(each) is not None for each in found] == [True, False, True]


def test_a_difference_that_a_fresh_engine_lacks_is_not_saved(pair):
    engines = pair(lambda _, age: "allow" if age > 1 else "ask")
    shrinker = Shrinker(engines)
    _, second = engines.compare([bash("a"), bash("b")])
    assert (shrinker.add(second), shrinker.unconfirmed) == (None, [second])
