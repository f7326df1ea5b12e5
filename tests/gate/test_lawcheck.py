"""The law driver, on laws small enough to know their answers."""

import sys
from dataclasses import replace
from importlib import import_module

import pytest
from hypothesis import strategies as st
from permspec.lawcheck import check_law, draw_trials, quartered
from permspec.lawcheck.search import MOST_TIMEOUTS
from permspec.model.laws import Deviation, Law

from permspec.model.calls import Answer, Request
from permspec.model.cases import ASK, Probe
from permspec.model.engine import Engine
from permspec.model.errors import EngineError, EngineTimeoutError
from permspec.workspace import Workspace


def trial(text):
    return (Probe("main", Request("Bash", {"command": text}), ASK),)


LAW = Law("asks", "All asks.", "a.b", "page § section", lambda _: st.text("abc").map(trial))


class Toy(Engine):
    def __init__(self, decide):
        self.decide, self.seen, self.restarts = decide, [], 0

    def evaluate(self, request):
        self.seen.append(request.input["command"])
        return Answer(self.decide(self.seen[-1]))

    def restart(self):
        self.restarts += 1


def check(engine, law=LAW, **options):
    with Workspace() as workspace:
        return check_law(engine, workspace, law, **options)


def command(result):
    return result.counterexample.failures[0].probe.request.input["command"]


def allows_three_bs(text):
    return "allow" if text.count("b") >= 3 else "ask"


def test_the_enumeration_runs_whole_before_the_random_trials():
    words = [f"word{number}" for number in range(600)]
    engine = Toy(lambda _: "ask")
    result = check(engine, replace(LAW, enumerated=lambda _: map(trial, words)))
    assert (result.counterexample, result.trials, engine.seen[:600]) == (None, 700, words)


def test_a_failure_is_shrunk_and_confirmed_after_a_restart():
    engine = Toy(allows_three_bs)
    result = check(engine)
    assert (command(result), result.confirmed, engine.restarts) == ("bbb", True, 1)


@pytest.mark.parametrize("examples", [100, 1])
def test_a_long_enumerated_failure_ends_short_if_the_strategy_can_reach_it(examples):
    law = replace(LAW, enumerated=lambda _: [trial("abc" * 200)], examples=examples)
    assert command(check(Toy(allows_three_bs), law)) == ("bbb" if examples > 1 else "abc" * 200)


def test_a_permissive_counterexample_wins_over_a_smaller_strict_one():
    assert command(check(Toy(lambda text: "allow" if "cc" in text else "deny"))) == "cc"


def test_shrinking_has_a_budget(monkeypatch):
    monkeypatch.setattr("permspec.lawcheck.search.SHRINK_CALLS", 3)
    engine = Toy(lambda text: "allow" if len(text) > 6 else "ask")
    result = check(engine)
    assert (result.confirmed, len(engine.seen)) == (True, result.trials + 3 + 1)


def test_without_shrinking_the_first_failure_ends_the_search():
    engine = Toy(allows_three_bs)
    result = check(engine, shrink=False)
    assert (result.calls_to_failure, command(result)) == (len(engine.seen), engine.seen[-1])


def test_a_failure_that_a_fresh_engine_does_not_repeat_is_not_confirmed():
    engine = Toy(lambda text: "ask" if engine.restarts else allows_three_bs(text))
    result = check(engine)
    assert (command(result), result.confirmed) == ("bbb", False)


def test_a_deviation_is_reported_and_excuses_only_what_it_covers():
    known = Deviation("2.1.358", "b", lambda p: "b" in p.request.input["command"], trial("bbb"))
    law = replace(LAW, deviations=(known,))
    result = check(Toy(allows_three_bs), law)
    assert (result.counterexample, result.deviations["b"] > 1) == (None, True)
    assert command(check(Toy(lambda text: "allow" if text else "ask"), law)) == "a"


def test_a_crash_is_shrunk_but_a_hang_is_not_waited_for_again_and_again():
    def failing(error):
        def decide(text):
            if "c" in text:
                raise error
            return "ask"

        return Toy(decide)

    assert command(check(failing(EngineError("crash")))) == "c"
    engine = failing(EngineTimeoutError("hang"))
    assert check(engine).counterexample.failures[0].outcome == "timeout"
    assert sum("c" in text for text in engine.seen) == MOST_TIMEOUTS + 1


def test_a_law_whose_needs_are_lacking_is_skipped():
    engine = Toy(lambda _: "unsupported")
    assert check(engine).skipped
    engine.capabilities = frozenset({"tool:Bash"})
    assert check(engine, replace(LAW, needs=frozenset({"hooks"}))).skipped == "needs hooks"


def test_trials_depend_on_the_seed_and_not_on_what_is_imported(tmp_path, monkeypatch):
    law = replace(LAW, trials=lambda _: st.text().map(trial), examples=60)
    before = draw_trials(law, None)
    (tmp_path / "literals.py").write_text(f"WORDS = {[f'word{n}' for n in range(50)]}")
    monkeypatch.syspath_prepend(tmp_path)
    # Hypothesis takes no constants from a module whose path looks like a test's.
    monkeypatch.setattr(
        "hypothesis.internal.conjecture.providers.is_local_module_file", lambda f: "literals" in f
    )
    import_module("literals")
    assert draw_trials(law, None) == before != draw_trials(law, None, seed=1)
    del sys.modules["literals"]


def test_four_quarters_are_the_whole_enumeration():
    texts = [f"frob {number:03}" for number in range(120)]
    law = replace(LAW, enumerated=lambda _: map(trial, texts))
    quarters = [list(quartered(law, seed).enumerated(None)) for seed in range(5, 9)]
    assert list(map(len, quarters)) == [30] * 4
    assert sorted(t[0].request.input["command"] for part in quarters for t in part) == texts
