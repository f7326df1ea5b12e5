"""The baseline as a whole: what it holds that no one answer shows, and its next state."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from permspec.casefile import bundled_cases
from permspec.gate.answers import Entry, is_named
from permspec.gate.baseline import Baseline, Listed
from permspec.gate.causes import with_causes
from permspec.model.capabilities import CAPABILITIES
from permspec.model.records import Cause
from permspec.model.text import counted
from permspec.model.versions import PINNED_RELEASE
from permspec.suite.calls import Call
from permspec.suite.fixed import edition
from permspec.suite.plan import Plan

UPDATE = "run with --update-baseline"


def baseline_problems(
    plan: Plan, calls: Sequence[Call], declared: frozenset[str] | None, *, selected: bool
) -> Iterator[str]:
    baseline = plan.gate.baseline
    assert baseline
    if not selected and not plan.own:
        held = {call.judgement.deliberate for call in calls if call.scored.failed}
        for entry in (entry for entry in baseline.deliberate if entry not in held):
            yield (
                f"the engine is not stricter for {' '.join(entry.labels)}, though the baseline "
                f"says that it is on purpose: {entry.reason}"
            )
    skips = Counter(c.scored.detail for c in calls if c.judgement.was and not Entry.of(c.scored))
    dropped = sorted(baseline.capabilities - _all_if_none(declared))
    if plan.gate.updating:
        return
    if dropped:
        yield f"the engine no longer declares {', '.join(dropped)}; if that is meant, {UPDATE}"
    elif skips:
        ((why, _),) = skips.most_common(1)
        yield f"{counted(skips.total(), 'recorded answer')} went unchecked: {why}"
    if plan.own:
        names = {f"{case.id}/{probe.id}" for case in plan.cases for probe in case.probes}
        if unknown := sorted(_own_keys(baseline) - names):
            more = f" and {len(unknown) - 1} more" if unknown[1:] else ""
            yield f"unknown id in the baseline: {unknown[0]}{more}; {UPDATE} and no selection"


def updated(
    plan: Plan,
    calls: Sequence[Call],
    causes: Sequence[tuple[Cause, Sequence[Call]]],
    unplaced: Mapping[str, str],
    declared: frozenset[str] | None,
    *,
    selected: bool,
) -> Baseline:
    """What ran is recorded anew. What a selection left out stays as it is."""
    old, quick = plan.gate.baseline, plan.options.profile == "quick"
    assert old
    own_keys = _own_keys(old)
    its_kind = own_keys if plan.own else old.answers.keys() - own_keys
    asked = {key for call in calls for key in (call.key, call.name)}
    is_whole = its_kind <= asked or not (selected or (quick and not plan.own and not old.profile))
    gone = its_kind if is_whole else set()
    answers = {key: e for key, e in old.answers.items() if key not in asked and key not in gone}
    answers |= {call.key: entry for call in calls if (entry := Entry.of(call.scored))}

    def is_replaced(name: str, listed: Listed) -> bool:
        return is_whole and not listed.drawn and (" probe=" in name) == plan.own

    # A part of the suite may name a listed cause otherwise, and must not list it twice.
    listed = [
        cause
        for cause, members in causes
        if is_whole or any(c.judgement.change or not c.judgement.was for c in members)
    ]
    new = replace(
        with_causes(old, listed, unplaced, is_replaced),
        release=PINNED_RELEASE,
        capabilities=_all_if_none(declared),
        answers=answers,
    )
    if plan.own or not is_whole:
        return new
    return replace(new, edition=edition(), profile="quick" if quick else None)


def _own_keys(baseline: Baseline) -> set[str]:
    """Version 1 knows the bundled probes by name too."""
    named = set(filter(is_named, baseline.answers))
    bundled = {case.id for case in bundled_cases()} if named else set()
    return {name for name in named if name.partition("/")[0] not in bundled}


def _all_if_none(declared: frozenset[str] | None) -> frozenset[str]:
    return frozenset(CAPABILITIES if declared is None else declared)
