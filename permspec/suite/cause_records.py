"""Turns explained answers into the records of causes, and changed ones into those of changes."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import get_args

from permspec.conformance.law import Law
from permspec.model.records import Cause, Change, ChangeKind, Standing
from permspec.model.results import Fault
from permspec.model.text import spelt
from permspec.suite.calls import Call
from permspec.suite.causes import Explanation
from permspec.suite.checks import probe_record
from permspec.suite.replay import Replayer

_STANDINGS: tuple[Standing, ...] = ("new", "changed", "known", "not gated")


def standing_of(calls: Iterable[Call]) -> Standing:
    present = {call.judgement.standing for call in calls}
    if "known" in present and "new" in present:
        return "changed"
    return next((standing for standing in _STANDINGS if standing in present), "not gated")


def example_of(example: Call, calls: Sequence[Call]) -> Call:
    """Of a known failure that has spread, it is the new part that needs showing."""
    blocking = [call for call in calls if call.judgement.blocks]
    if not blocking or all(call.judgement.standing != "known" for call in calls):
        return example
    return min(blocking, key=lambda call: call.size)


def in_order(explanations: Iterable[Explanation]) -> list[Explanation]:
    """Too permissive first, and then by how much each explains."""
    faults = get_args(Fault)
    return sorted(explanations, key=lambda one: (faults.index(one.fault), -len(one.calls), one.id))


def cause_record(
    explanation: Explanation, statements: Mapping[str, str], replayer: Replayer
) -> Cause:
    calls, standing = explanation.calls, standing_of(explanation.calls)
    example = example_of(explanation.example, calls)
    subject = example.subject
    behaviour = subject.behaviour if subject else None
    is_law = isinstance(subject, Law)
    forms = [c.probe.request.input for c in calls if c.probe.form_of and c is not example]
    return Cause(
        explanation.id,
        explanation.title,
        explanation.features,
        explanation.fault,
        len(calls),
        replace(probe_record(example), standing=standing),
        standing,
        source=f"law {subject.id}" if subject and is_law else example.name,
        behaviour=behaviour,
        statement=subject.statement if isinstance(subject, Law) else statements.get(str(behaviour)),
        cite=subject.cite if subject else None,
        drawn=not any(call.fixed for call in calls),
        forms=[spelt(given.get("command", given)) for given in forms],
        replay=replayer.command(example),
    )


def change_records(
    calls: Iterable[Call], explanations: Iterable[Explanation], replayer: Replayer
) -> list[Change]:
    """Wrong answers are grouped by their cause, and conforming ones by their behaviour."""
    explaining = {call: one for one in explanations for call in one.calls}
    groups: dict[tuple[ChangeKind, bool, str, str | None], list[Call]] = {}
    for call in calls:
        if kind := call.judgement.change:
            cause, subject = explaining.get(call), call.subject
            title = (subject and (subject.behaviour or subject.id)) or "calls that no law decides"
            title, name = (cause.title, cause.id) if cause else (title, None)
            groups.setdefault((kind, call.judgement.blocks, title, name), []).append(call)
    changes = []
    for (kind, blocks, title, cause_id), members in groups.items():
        example = min(members, key=lambda call: call.size)
        was, deliberate = example.judgement.was, example.judgement.deliberate
        changes.append(
            Change(
                kind,
                len(members),
                probe_record(example),
                blocks,
                title,
                cause_id,
                was.got if was else None,
                deliberate.reason if deliberate and kind == "lost" else None,
                replayer.command(example) if blocks and kind != "better" else None,
            )
        )
    kinds = get_args(ChangeKind)
    return sorted(changes, key=lambda c: (not c.blocks, kinds.index(c.kind), -c.count, c.subject))
