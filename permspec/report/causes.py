"""Causes, and changes from the baseline, in words. Every format shows the same facts."""

from collections.abc import Iterator

from permspec.model.records import Cause, Change, ProbeRecord, Run
from permspec.model.text import counted, spelt, visible
from permspec.report.failures import aligned, call_text, cited, probe_facts

CHANGES: dict[str, str] = {
    "lost": "no longer stricter on purpose",
    "worse": "worse",
    "looser": "looser though still conforming",
    "new in the suite": "wrong and new in the suite",
    "stricter": "stricter though still conforming",
    "better": "better",
}

_MOST_FORMS = 6
_LONGEST_CALL = 100


def heading(cause: Cause) -> str:
    count = counted(cause.count, "random trial" if cause.drawn else "wrong answer")
    return visible(f"{cause.direction.upper()}  {cause.title} ({count})")


def brief(cause: Cause) -> str:
    call = f"{call_text(cause.example):.{_LONGEST_CALL}}"
    return visible(f"{cause.count:,} {cause.direction}: {cause.title} · {call}")


def cause_lines(run: Run, cause: Cause, *, verbose: bool = False) -> list[str]:
    """Aligned, and ending with the command that replays the example."""
    return aligned(_facts(run, cause, verbose))


def _facts(run: Run, cause: Cause, verbose: bool) -> Iterator[tuple[str, str]]:
    case_id = cause.source.partition("/")[0]
    check = (
        next((c for c in run.checks if c.id == case_id), None) if cause.example.relation else None
    )
    by_features = cause.source.startswith("law ")
    if verbose or not by_features:
        yield ("law", cause.source.removeprefix("law ")) if by_features else ("case", cause.source)
        yield from [("states", cause.statement)] if cause.statement else []
    facts = probe_facts(check, cause.example)
    yield from (
        (label, text) for label, text in facts if verbose or label != "engine" or not by_features
    )
    forms = cause.forms if verbose else cause.forms[:_MOST_FORMS]
    yield from (("" if number else "also", form) for number, form in enumerate(forms))
    if left_out := len(cause.forms) - len(forms):
        yield "", f"and {counted(left_out, 'more form')} (-v shows all)"
    more = (
        ("reason", cause.reason and " ".join(cause.reason.split())),
        *(("caveat", remark) for remark in cause.remarks),
        ("cite", cause.cite and cited(cause.cite)),
        ("replay", cause.replay),
    )
    yield from ((label, text) for label, text in more if text)


def shown_changes(run: Run) -> list[Change]:
    """What is new in the suite is told by its causes and by the verdict."""
    return [change for change in run.changes if change.kind != "new in the suite"]


def change_lines(change: Change) -> list[str]:
    example = change.example
    now = example.got or example.outcome
    lines = [
        f"{counted(change.count, 'answer')} {CHANGES[change.kind]}: {change.subject}",
        f"was {change.was}, now {now}: {call_text(example):.{_LONGEST_CALL}}{_under(example)}",
        *([f"reason: {' '.join(change.reason.split())}"] if change.reason else []),
        *([f"replay: {change.replay}"] if change.replay and not change.cause else []),
    ]
    return list(map(visible, lines))


def _under(probe: ProbeRecord) -> str:
    return f" · {spelt(probe.setup):.{2 * _LONGEST_CALL}}" if probe.setup else ""
