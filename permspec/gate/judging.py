"""Gives each answer its standing, and says how it differs from the baseline's."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import NamedTuple

from permspec.gate.answers import Entry
from permspec.gate.baseline import Baseline, Deliberate
from permspec.model.calls import DECISIONS
from permspec.model.cases import Tier
from permspec.model.records import ChangeKind, Standing
from permspec.model.results import ProbeResult

Labels = Callable[[], Collection[str]]
"""A call's features and behaviours. Few calls need them."""

_RANKS: dict[str, int] = {decision: rank for rank, decision in enumerate(DECISIONS)}


class Judgement(NamedTuple):
    standing: Standing | None = None
    """Of a failure."""
    change: ChangeKind | None = None
    blocks: bool = False
    was: Entry | None = None
    deliberate: Deliberate | None = None


@dataclass(frozen=True)
class Gate:
    baseline: Baseline | None = None
    updating: bool = False
    accept_looser: bool = False
    observed: bool = False
    """Whether the observed tier gates without a baseline."""
    permissive_only: bool = False
    same_suite: bool = True
    """Whether the baseline was made with this edition of the suite."""

    def judge(
        self, result: ProbeResult, tier: Tier, was: Entry | None, labels: Labels
    ) -> Judgement:
        now = Entry.of(result)
        if now is None:
            return Judgement(was=was)
        was_strict = bool(was and was.wrong and _excess(was.got, result) > 0)
        strict = result.direction == "too strict"
        entry = self._deliberate(labels) if strict or was_strict else None
        # The same answer, judged otherwise: then it is the suite that changed.
        if was is None or (was.got == now.got and was != now and not self.same_suite):
            return self._unrecorded(result, tier, entry if strict else None)
        if was == now:
            return Judgement("known" if now.wrong else None, was=was, deliberate=entry)
        change = _change(was, now, result)
        if entry and was_strict and _is_looser(was, now):
            change = "lost"
        if self.updating:
            loses = _is_looser(was, now) or now.got not in _RANKS
            blocks = loses and change != "better" and not self.accept_looser
        else:
            harmless = (was_strict or not was.wrong) and (strict or not now.wrong)
            blocks = not (self.permissive_only and harmless and change not in ("looser", "lost"))
        standing: Standing = "changed" if was.wrong else "new"
        if not blocks:
            standing = "known" if self.updating else "not gated"
        return Judgement(standing if now.wrong else None, change, blocks, was, entry)

    def gates(self, result: ProbeResult, tier: Tier) -> bool:
        if tier == "observed" and not self.observed:
            return False
        return not (self.permissive_only and result.direction == "too strict")

    def _unrecorded(self, result: ProbeResult, tier: Tier, entry: Deliberate | None) -> Judgement:
        if not result.failed:
            return Judgement()
        change: ChangeKind | None = None
        if self.baseline and self.baseline.answers and not self.same_suite and not entry:
            change = "new in the suite"
        if self.updating or entry:
            return Judgement("known", change, deliberate=entry)
        gates = self.gates(result, tier)
        return Judgement("new" if gates else "not gated", change, gates)

    def _deliberate(self, labels: Labels) -> Deliberate | None:
        if not self.baseline or not self.baseline.deliberate:
            return None
        present = labels()
        return next((e for e in self.baseline.deliberate if holds(e.labels, present)), None)


def holds(features: Collection[str], labels: Collection[str]) -> bool:
    """Whether a call has each feature, with any of the values between its bars."""
    parts = (feature.partition("=") for feature in features)
    return all(any(f"{name}={v}" in labels for v in values.split("|")) for name, _, values in parts)


def _is_looser(was: Entry, now: Entry) -> bool:
    return was.got in _RANKS and now.got in _RANKS and _RANKS[now.got] < _RANKS[was.got]


def _excess(got: str, result: ProbeResult) -> int:
    """By how many steps it is stricter than all that is expected."""
    return _RANKS.get(got, 0) - max(_RANKS[decision] for decision in result.expected)


def _change(was: Entry, now: Entry, result: ProbeResult) -> ChangeKind:
    if not now.wrong:
        return "better" if was.wrong else "looser" if _is_looser(was, now) else "stricter"
    if not was.wrong or now.got not in _RANKS:
        return "worse"
    if was.got not in _RANKS:
        return "worse" if result.direction == "too permissive" else "better"
    closer = abs(_excess(now.got, result)) < abs(_excess(was.got, result))
    return "better" if closer else "worse"
