"""What a run found, as plain data. Every report is made from this alone.

Nothing here depends on time, scratch folders or the order of tests, so equal runs give equal files.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from permspec.model.calls import Decision, Json
from permspec.model.cases import Tier
from permspec.model.results import Direction, Fault, Outcome

Standing = Literal["new", "changed", "known", "not gated"]
ChangeKind = Literal["lost", "worse", "looser", "new in the suite", "stricter", "better"]
"""How an answer differs from the baseline's, the worst first."""

BLOCKING = ("new", "changed")


@dataclass(frozen=True)
class ProbeRecord:
    id: str
    tier: Tier
    outcome: Outcome
    expected: str
    call: Json
    """As a case file spells it. So is `setup`."""
    setup: Json
    got: Decision | None = None
    direction: Direction | None = None
    detail: str | None = None
    answer: Json | None = None
    relation: Sequence[str] | None = None
    docs_say: str | None = None
    standing: Standing | None = None
    """What the gate made of a failure."""
    baseline: str | None = None
    """What the baseline holds for this probe, in words."""

    @property
    def failed(self) -> bool:
        """A probe with no decision has a standing only if it should have got one."""
        return self.outcome in ("wrong", "crash", "timeout") or self.standing is not None

    @property
    def blocks(self) -> bool:
        return self.standing in BLOCKING


@dataclass(frozen=True)
class Check:
    """A case or a law. A law's probes are those of its counterexample."""

    kind: Literal["case", "law"]
    id: str
    area: str
    tier: Tier
    probes: Sequence[ProbeRecord] = ()
    behaviour: str | None = None
    cite: str | None = None
    since: str | None = None
    note: str | None = None
    unconfirmed: str | None = None
    skipped: str | None = None
    """Why nothing of it was checked."""
    trials: int | None = None
    deviations: Mapping[str, int] = field(default_factory=dict)
    counterexample: Json | None = None
    remarks: Sequence[str] = ()
    stale: Sequence[str] = ()
    """Answers that conform, but are not those of the baseline."""
    replay: str | None = None

    @property
    def blocks(self) -> bool:
        return bool(self.stale) or any(probe.blocks for probe in self.probes)


@dataclass(frozen=True)
class Cause:
    """What some wrong answers have in common, once all that does not matter is taken away."""

    id: str
    title: str
    features: Sequence[str]
    """Each is `dimension=value`, with `|` between values of which any will do."""
    direction: Fault
    count: int
    example: ProbeRecord
    standing: Standing
    source: str
    """The case or law that the example breaks."""
    behaviour: str | None = None
    statement: str | None = None
    cite: str | None = None
    reason: str | None = None
    """From the baseline."""
    drawn: bool = False
    """Whether only this run's random trials showed it."""
    forms: Sequence[str] = ()
    """Other failing forms of an `every_form` probe."""
    remarks: Sequence[str] = ()
    replay: str | None = None

    @property
    def blocks(self) -> bool:
        return self.standing in BLOCKING


@dataclass(frozen=True)
class Change:
    """Answers that differ from the baseline's in one way, with the smallest of them."""

    kind: ChangeKind
    count: int
    example: ProbeRecord
    blocks: bool
    subject: str
    """The title of their cause or, if they conform, their behaviour."""
    cause: str | None = None
    was: str | None = None
    reason: str | None = None
    """Of the deliberate difference that was lost."""
    replay: str | None = None


@dataclass(frozen=True)
class Effort:
    """Engine calls by purpose, and the combinations of features that the answered trials hold."""

    probes: int = 0
    fixed_trials: int = 0
    drawn_trials: int = 0
    finding_causes: int = 0
    pairs: int = 0
    valid_pairs: int = 0
    triples: int = 0
    valid_triples: int = 0
    hook_decided: int | None = None


@dataclass(frozen=True)
class EngineRecord:
    spec: str
    name: str
    version: str = ""
    capabilities: Sequence[str] | None = None

    @property
    def title(self) -> str:
        return f"{self.name} {self.version}".strip()


@dataclass(frozen=True)
class BehaviourRecord:
    statement: str
    excluded: str | None = None


@dataclass(frozen=True)
class Run:
    permspec: str
    release: str
    """The Claude Code release by which the engine was judged."""
    engine: EngineRecord
    seed: int
    profile: str
    checks: Sequence[Check]
    behaviours: Mapping[str, BehaviourRecord] = field(default_factory=dict)
    """The ledger. Empty for a run of a user's own cases."""
    partial: bool = False
    """Whether a selection, or a stop at the first failure, left something out."""
    problems: Sequence[str] = ()
    """What fails the run without belonging to one check."""
    causes: Sequence[Cause] = ()
    changes: Sequence[Change] = ()
    effort: Effort | None = None
    edition: str | None = None
    """Of the bundled suite."""
    messages: Sequence[str] = ()
    """What became of the baseline."""

    @property
    def passed(self) -> bool:
        parts: list[Check | Cause | Change] = [*self.checks, *self.causes, *self.changes]
        return not self.problems and not any(part.blocks for part in parts)
