"""An engine with one fault gets one cause, which names the fault."""

import re
from contextlib import nullcontext

import pytest

import permspec
from permspec.engines.reference import ReferenceEngine
from permspec.model.calls import Answer
from permspec.model.engine import Engine
from permspec.strategies.commands import COMMANDS
from permspec.suite import choice
from permspec.suite.fixed import fixed_trials

NESTED = "a-denied-subcommand-denies-the-command"
STAR = "a-star-is-any-text-and-the-rest-is-literal"
WRAPPED = "wrappers-are-transparent-and-runners-are-not"


class Bent(Engine):
    """The reference, which gives `wrong` in place of a deny where `when` holds."""

    def __init__(self, when, wrong="ask"):
        self._when, self._wrong, self._reference = when, wrong, ReferenceEngine()
        self.calls = 0

    def evaluate(self, request):
        self.calls += 1
        answer = self._reference.evaluate(request)
        if answer.decision == "deny" and self._when(request, request.input.get("command", "")):
            return Answer(self._wrong)
        return answer


@pytest.fixture(autouse=True)
def only_the_plainer_trials(monkeypatch):
    """All of them would take a minute for each test."""
    plain = [
        t for t in fixed_trials() if t.scenario.is_a("command") and not t.scenario.features[2:]
    ]
    kept = [
        t
        for t in plain
        if t.scenario.has("wrapper=nohup", "wrapper=timeout", "inside=subshell", "parts")
    ]
    monkeypatch.setattr(choice, "fixed_trials", lambda quick: [*kept, *plain[::20]])
    monkeypatch.setattr(choice, "drawing", lambda *_: nullcontext(lambda: []))


def run(engine, *ids, **options):
    return permspec.run(engine, ids=ids, **options)


def command(cause):
    return cause.example.call["bash"]


def test_the_features_of_a_fault_are_named_and_the_example_has_no_others():
    engine = Bent(lambda request, text: request.mode == "plan" and "nohup" in text)
    result = run(engine, WRAPPED)
    (cause,) = result.causes
    assert list(cause.features) == ["call=command", "list=deny", "wrapper=nohup", "mode=plan"]
    assert (cause.direction, command(cause)) == ("too permissive", "nohup zap x")
    assert (result.passed, bool(cause.cite)) == (False, True)
    assert result.effort.finding_causes <= max(engine.calls / 5, 62)


def test_a_fault_that_needs_54_parts_is_reported_with_54():
    engine = Bent(lambda _, text: text.count(" && ") >= 53 and "\n" not in text)
    cause = run(engine, NESTED).causes[0]
    assert "parts=54" in cause.features
    assert command(cause).count("&&") == 53


def test_a_basic_fault_hides_no_other_and_is_not_told_twice():
    def when(request, text):
        lacks_space_star = any(rule.endswith(" *)") for *_, rule in request.rules())
        return lacks_space_star or text.startswith("(")

    causes = run(Bent(when), NESTED).causes
    assert "rule=space-star" in causes[0].features
    assert ["inside=subshell"] in [list(cause.features[2:]) for cause in causes]


@pytest.mark.parametrize(
    ("law", "subject"), [(STAR, r"zap\*|\* "), (WRAPPED, r"'bash': '\w+ .*zap")]
)
def test_a_counterexample_keeps_the_subject_of_its_law(law, subject):
    (check,) = run(Bent(lambda *_: True), law).checks
    (probe,) = check.probes
    assert re.search(subject, f"{probe.call} {probe.setup}")


def test_a_failing_case_is_explained_by_the_cause_of_the_trials():
    engine = Bent(lambda _, text: text.startswith("timeout "))
    result = run(engine, areas=["bash"])
    assert any(check.kind == "case" and check.blocks for check in result.checks)
    assert [cause.features for cause in result.causes if "behaviour" in cause.id] == []


def test_an_engine_that_remembers_is_said_to():
    engine = Bent(lambda *_: engine.calls > 20)
    engine.restart = lambda: setattr(engine, "calls", 0)
    assert "remembers earlier calls" in run(engine, NESTED).causes[0].remarks[0]


class TestLiveDraws:
    RARE = COMMANDS.parse("wrapper=nice", "wrapper=nohup", "wrapper=timeout-hours", "word=hebrew")

    @pytest.fixture(autouse=True)
    def drawing(self, monkeypatch, only_the_plainer_trials):
        monkeypatch.setattr(choice, "drawing", lambda *_: nullcontext(lambda: [self.RARE]))
        monkeypatch.setattr(choice, "fixed_trials", lambda quick: [])

    def test_an_unrecorded_failure_is_reported_and_fails_only_the_nightly_profile(self, tmp_path):
        engine = Bent(lambda _, text: text == self.RARE.trial.request.input["command"])
        result = run(engine, WRAPPED)
        assert (result.passed, [cause.drawn for cause in result.causes]) == (True, [True])
        assert not run(engine, WRAPPED, profile="nightly").passed

        nightly = {"profile": "nightly", "baseline": tmp_path / "b.yaml"}
        assert run(
            engine, WRAPPED, "broad-deny-beats-narrow-allow", update_baseline=True, **nightly
        ).passed
        assert run(engine, WRAPPED, **nightly).passed

    def test_one_that_shrinks_to_a_recorded_trial_fails_any_profile(self):
        result = run(Bent(lambda _, text: "nohup" in text), WRAPPED)
        assert (result.passed, command(result.causes[0])) == (False, "nohup zap x")

    def test_but_not_a_baseline_that_lacks_that_trial(self, tmp_path):
        engine, ids = Bent(lambda _, text: "nohup" in text), [WRAPPED, "deny-needs-any-part"]
        assert run(engine, *ids, baseline=tmp_path / "b.yaml", update_baseline=True).passed
        result = run(engine, *ids, baseline=tmp_path / "b.yaml")
        assert (result.passed, [cause.standing for cause in result.causes]) == (True, ["not gated"])
