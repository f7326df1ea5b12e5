"""The baseline's list of causes, and the reasons that people gave them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

from permspec.gate.baseline import Baseline, Listed
from permspec.model.records import Cause
from permspec.model.text import spelt

MOST_LISTED = 2_000
"""Keeps the file within what can be read again. The exact record holds every answer anyway."""

_LONGEST_EXAMPLE = 200


def same_cause(name: str, others: Iterable[str]) -> str | None:
    """A cause keeps its identity while it gains or loses values, as in `inside=group|subshell`."""
    fault, features = _parsed(name)
    for other in sorted(others, key=lambda other: other != name):
        its_fault, its_features = _parsed(other)
        if (fault, [n for n, _ in features]) == (its_fault, [n for n, _ in its_features]) and all(
            mine & theirs for (_, mine), (_, theirs) in zip(features, its_features, strict=True)
        ):
            return other
    return None


def reasons_by_cause(
    baseline: Baseline, causes: Sequence[str], explaining: Mapping[str, str]
) -> tuple[dict[str, str], dict[str, str]]:
    """The reasons that belong to one of the causes, and the others.

    `explaining` gives the cause of each failing probe and law, for the reasons of version 1.
    """
    given = {name: listed.reason for name, listed in baseline.causes.items() if listed.reason}
    placed: dict[str, dict[str, None]] = {}
    unplaced, known = {}, set(causes)
    for name, reason in (*given.items(), *baseline.unplaced_reasons.items()):
        heir = name if name in known else explaining.get(name) or same_cause(name, causes)
        if heir:
            placed.setdefault(heir, {})[reason] = None
        else:
            unplaced[name] = reason
    return {name: " ".join(reasons) for name, reasons in placed.items()}, unplaced


def with_causes(
    baseline: Baseline,
    causes: Sequence[Cause],
    unplaced: Mapping[str, str],
    is_replaced: Callable[[str, Listed], bool],
) -> Baseline:
    """The entries that are not replaced stay as they are."""
    kept = {name: entry for name, entry in baseline.causes.items() if not is_replaced(name, entry)}
    listed = {
        cause.id: Listed(
            example=_example(cause),
            count=cause.count,
            drawn=cause.drawn or None,
            reason=cause.reason,
        )
        for rank, cause in enumerate(causes)
        if rank < MOST_LISTED or cause.reason
    }
    # By name, so that a cause does not move in the file when its count does.
    everything = dict(sorted((listed | kept).items()))
    homeless = {name: reason for name, reason in unplaced.items() if name not in kept}
    return replace(baseline, causes=everything, unplaced_reasons=homeless)


def _parsed(name: str) -> tuple[str, list[tuple[str, set[str]]]]:
    fault, *features = name.split(" ")
    parts = (feature.partition("=") for feature in features)
    return fault, [(dimension, set(values.split("|"))) for dimension, _, values in parts]


def _example(cause: Cause) -> str:
    probe = cause.example
    rules = [
        f"{kind} {rule}"
        for scope in probe.setup.get("settings", {}).values()
        for kind in ("deny", "ask", "allow")
        for rule in (scope or {}).get(kind, ())
    ]
    mode = [f"mode {probe.setup['mode']}"] if "mode" in probe.setup else []
    call = " ".join(map(spelt, probe.call.values()))
    under = f" under {', '.join((*mode, *rules))}" if rules or mode else ""
    text = f"{probe.got or probe.outcome} for `{call}`{under}"
    return text[:_LONGEST_EXAMPLE] + "…" * (len(text) > _LONGEST_EXAMPLE)
