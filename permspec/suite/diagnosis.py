"""Explains every wrong answer of a run: the deliberate, the fixed, and then the drawn."""

from collections.abc import Sequence

from permspec.gate.baseline import Deliberate
from permspec.gate.causes import same_cause
from permspec.gate.judging import Judgement, holds
from permspec.suite.calls import Call
from permspec.suite.causes import CauseFinder, Explanation
from permspec.suite.examining import Examiner
from permspec.suite.fixed import release_answers
from permspec.suite.patterns import labels_of
from permspec.suite.plan import Plan


def explain_fixed(calls: Sequence[Call], finder: CauseFinder) -> list[Explanation]:
    groups: dict[Deliberate | None, list[Call]] = {}
    for call in calls:
        if call.scored.failed:
            entry = call.judgement.deliberate if call.scored.direction == "too strict" else None
            groups.setdefault(entry, []).append(call)
    found = finder.explain(groups.pop(None, ()))
    for entry, members in groups.items():
        assert entry
        title = f"Stricter on purpose: {', '.join(entry.labels)}"
        example = min(members, key=lambda call: call.size)
        features = ["deliberate=yes", *entry.labels]
        found.append(Explanation("too strict", features, title, example, members, entry.reason))
    return found


def explain_drawn(
    calls: Sequence[Call], finder: CauseFinder, examiner: Examiner, plan: Plan
) -> list[Explanation]:
    """Only what the fixed calls do not explain, so that no draw changes one of their causes."""
    gate = plan.gate
    listed = list(gate.baseline.causes) if gate.baseline else []
    deliberate = [e.labels for e in gate.baseline.deliberate] if gate.baseline else []

    def is_accepted(call: Call) -> bool:
        labels, fault = labels_of(call) | call.behaviours, str(call.scored.fault).replace(" ", "-")
        named = (name.split(" ") for name in listed)
        patterns = [
            features for its, *features in named if its == fault and "call=" in str(features)
        ]
        patterns += deliberate if call.scored.direction == "too strict" else []
        return any(holds(features, labels) for features in patterns)

    found = finder.explain(c for c in calls if c.scored.failed and not is_accepted(c))
    for explanation in found:
        example = explanation.example
        # A trial that the baseline lacks must not fail it: another Hypothesis may not draw it.
        is_comparable = not gate.baseline or example.key in gate.baseline.answers
        if example.key in release_answers() and is_comparable:
            examiner.confirm(example)
            judgement = example.judgement
        elif plan.options.profile != "nightly" or not gate.gates(example.scored, example.tier):
            judgement = Judgement("not gated")
        elif gate.updating or same_cause(explanation.id, listed):
            judgement = Judgement("known")
        else:
            judgement = Judgement("new", blocks=True)
        for call in explanation.calls:
            call.judgement = Judgement(judgement.standing, blocks=judgement.blocks)
    return found
