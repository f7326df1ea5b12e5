"""Judges one answer against one probe."""

from collections.abc import Mapping
from dataclasses import replace

from permspec.model.calls import DECISIONS, Answer, Decision, Request, strictness, unsure_text
from permspec.model.cases import Probe, Tier
from permspec.model.errors import EngineError, EngineTimeoutError
from permspec.model.host import host_decision
from permspec.model.results import Direction, ProbeResult
from permspec.suite.recorded_forms import confirmed_guesses, guess_in


def score(
    probe: Probe,
    tier: Tier,
    asked: Request,
    answer: Answer | EngineError,
    earlier: Mapping[str, ProbeResult],
) -> ProbeResult:
    expected = probe.expect
    if isinstance(answer, EngineError):
        if isinstance(answer, EngineTimeoutError):
            return ProbeResult(probe, "timeout", expected, detail=str(answer))
        return ProbeResult(probe, "crash", expected, detail=str(answer))
    if answer.decision == "unsupported":
        return ProbeResult(probe, "unsupported", expected, answer, detail=answer.reason or "")
    is_guessed = answer.unsure and probe.needs_a_sure_answer
    if is_guessed and guess_in(probe, answer) not in confirmed_guesses():
        detail = unsure_text(answer.decision, str(answer.unsure))
        return ProbeResult(probe, "unsupported", expected, answer, detail=detail)
    decision = host_decision(asked) if answer.decision == "abstain" else answer.decision

    if probe.relation:
        relation, other = probe.relation
        base = earlier[other].decision
        if base is None:
            detail = f"probe {other} gave no decision to compare with"
            return ProbeResult(probe, "unsupported", expected, answer, decision, detail=detail)
        related = _related(relation, base)
        # Where the two demands contradict, the other probe is the wrong one.
        expected = expected & related or expected
    if tier == "limit" and not probe.is_control:
        expected = _related("no_looser_than", min(expected, key=strictness))

    if decision not in expected:
        direction = direction_of(decision, expected)
        return ProbeResult(probe, "wrong", expected, answer, decision, direction)
    return _score_extras(ProbeResult(probe, "pass", expected, answer, decision), answer)


def direction_of(decision: Decision, expected: frozenset[Decision]) -> Direction:
    too_permissive = strictness(decision) < max(map(strictness, expected))
    return "too permissive" if too_permissive else "too strict"


def _related(relation: str, base: Decision) -> frozenset[Decision]:
    rank = strictness(base)
    if relation == "no_looser_than":
        return frozenset(DECISIONS[rank:])
    if relation == "no_stricter_than":
        return frozenset(DECISIONS[: rank + 1])
    return frozenset({base})


def _score_extras(passed: ProbeResult, answer: Answer) -> ProbeResult:
    """Removal and warnings are optional fields: an engine is held to those that it reports."""
    probe = passed.probe
    if probe.warns is not None and answer.warnings is None:
        return replace(passed, outcome="unsupported", detail="the engine reports no warnings")
    checks = (
        (probe.removed, answer.removed, "the tool should be removed", "the tool should stay"),
        (probe.warns, bool(answer.warnings), "a warning is due", "no warning is due"),
    )
    for wanted, reported, if_lacking, if_surplus in checks:
        if wanted is not None and reported is not None and wanted != reported:
            if wanted:
                return replace(
                    passed, outcome="wrong", direction="too permissive", detail=if_lacking
                )
            return replace(passed, outcome="wrong", direction="too strict", detail=if_surplus)
    return passed
