"""Counts. A case counts by its probes, a law counts once, and skips stay in the denominator."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import astuple, dataclass
from typing import Literal

from permspec.model.records import Check, ProbeRecord, Run

Mark = Literal["permissive", "error", "strict", "passed", "skipped"]

MARKS: dict[Mark, str] = {
    "permissive": "too permissive",
    "error": "error",
    "strict": "too strict",
    "passed": "passed",
    "skipped": "skipped",
}
"""The worst first."""


@dataclass(frozen=True)
class Tally:
    passed: int = 0
    permissive: int = 0
    strict: int = 0
    error: int = 0
    skipped: int = 0

    @property
    def total(self) -> int:
        return sum(astuple(self))

    @property
    def failed(self) -> int:
        return self.permissive + self.strict + self.error

    @property
    def score(self) -> str:
        return f"{self.passed}/{self.total}"


@dataclass(frozen=True)
class Scores:
    promised: Tally
    """Probes of the tiers `documented` and `limit`."""
    observed: Tally
    laws: Tally


@dataclass(frozen=True)
class Coverage:
    total: int
    checked: int
    conforming: int
    excluded: int


def mark(probe: ProbeRecord) -> Mark:
    if probe.outcome == "wrong":
        return "strict" if probe.direction == "too strict" else "permissive"
    if probe.failed:
        return "error"
    return "passed" if probe.outcome == "pass" else "skipped"


def rank(probe: ProbeRecord) -> int:
    return list(MARKS).index(mark(probe))


def law_mark(law: Check) -> Mark:
    if law.probes:
        return mark(min(law.probes, key=rank))
    return "skipped" if law.skipped else "passed"


def tally(checks: Iterable[Check]) -> Scores:
    promised, observed, laws = (Counter[str]() for _ in range(3))
    for check in checks:
        if check.kind == "law":
            laws[law_mark(check)] += 1
            continue
        for probe in check.probes:
            (observed if probe.tier == "observed" else promised)[mark(probe)] += 1
    return Scores(Tally(**promised), Tally(**observed), Tally(**laws))


def by_area(checks: Iterable[Check]) -> dict[str, list[Check]]:
    areas: dict[str, list[Check]] = {}
    for check in sorted(checks, key=lambda check: check.area):
        areas.setdefault(check.area, []).append(check)
    return areas


def coverage(run: Run) -> Coverage:
    """A behaviour is checked if the engine answered some of it in this run."""
    checked = {check.behaviour for check in run.checks if not check.skipped} & set(run.behaviours)
    broken = {
        check.behaviour
        for check in run.checks
        for probe in check.probes
        if probe.failed and probe.tier != "observed"
    }
    excluded = {name for name, behaviour in run.behaviours.items() if behaviour.excluded}
    return Coverage(
        len(run.behaviours), len(checked), len(checked - broken), len(excluded - checked)
    )


def skip_reasons(run: Run) -> list[tuple[str, int]]:
    """Skipped probes and laws by reason, the commonest first."""
    reasons = Counter(check.skipped for check in run.checks if check.kind == "law")
    reasons.update(
        probe.detail
        for check in run.checks
        for probe in check.probes
        if check.kind == "case" and probe.outcome == "unsupported" and not probe.failed
    )
    counts = ((reason, count) for reason, count in reasons.items() if reason)
    return sorted(counts, key=lambda pair: (-pair[1], pair[0]))
