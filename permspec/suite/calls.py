"""The calls of a run: the probes of cases, and the trials of laws."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

from permspec.conformance.judging import Demand, demand_of
from permspec.conformance.law import Law
from permspec.gate.answers import is_named
from permspec.gate.judging import Judgement
from permspec.model.calls import Answer, Request
from permspec.model.cases import Case, Probe, Tier
from permspec.model.digest import request_digest
from permspec.model.errors import EngineError
from permspec.model.results import ProbeResult
from permspec.strategies.moved_cases import source_of
from permspec.strategies.scenario import Scenario
from permspec.suite.fixed import release_answers
from permspec.suite.recognising import recognised, sizes_of


@dataclass(eq=False)
class Call:
    key: str
    """What the baseline knows it by: a digest or, for a user's own probe, its name."""
    probe: Probe
    tier: Tier = "documented"
    case: Case | None = None
    scenario: Scenario | None = None
    demand: Demand | None = None
    fixed: bool = True
    """False for a trial that only this run makes."""

    asked: Request | None = None
    answer: Answer | EngineError | None = None
    result: ProbeResult | None = None
    judgement: Judgement = Judgement()  # noqa: RUF009 - a tuple

    @property
    def name(self) -> str:
        return f"{self.case.id}/{self.probe.id}" if self.case else str(self.scenario)

    @property
    def is_own(self) -> bool:
        return is_named(self.key)

    @property
    def scored(self) -> ProbeResult:
        assert self.result
        return self.result

    @property
    def laws(self) -> Collection[Law]:
        return self.demand.conclusions if self.demand else ()

    @property
    def broken_laws(self) -> list[Law]:
        """With no decision, it breaks all that demand one."""
        if not self.demand or not self.scored.failed:
            return []
        conclusions = self.demand.conclusions
        return [law for law in conclusions if self.scored.decision not in conclusions[law]]

    @property
    def subject(self) -> Case | Law | None:
        """What a report cites for it."""
        if self.scenario and self.scenario.is_a("case"):
            return source_of(self.scenario)
        return self.case or next(iter(self.broken_laws or self.laws), None)

    @property
    def is_generated(self) -> bool:
        """Whether it is built from features alone, and so can be shrunk."""
        return bool(self.scenario and not self.scenario.is_a("case"))

    @cached_property
    def labels(self) -> frozenset[str]:
        """The features that it was built from, and those that its text shows."""
        labels = recognised(self.probe.request)
        if self.scenario and self.is_generated:
            labels |= self.scenario.labels
        # Only a chain that was built from features alone says where the command stands.
        is_known = (
            self.scenario and self.scenario.has("separator") and not self.scenario.has("inside")
        )
        if not is_known and any(
            label.startswith("separator=") for label in labels - {"separator=none"}
        ):
            labels |= {"position=first", "position=middle", "position=last"}
        return frozenset(labels)

    @cached_property
    def sizes(self) -> dict[str, int]:
        return sizes_of(self.probe.request)

    @property
    def behaviours(self) -> set[str]:
        """As labels, each with its beginnings: `bash`, `bash.env` and `bash.env.safe`."""
        names = (str(one.behaviour).split(".") for one in (*self.laws, self.subject) if one)
        return {f"behaviour={'.'.join(name[:end])}" for name in names for end in (1, 2, None)}

    @cached_property
    def size(self) -> tuple[int, int, int, str]:
        """Orders examples, the best first. A control shows a behaviour less well."""
        request = self.probe.request
        features = len(self.scenario.features) if self.scenario else self.probe.is_control
        rare = len(set(self.scenario.features) - set(self.scenario.groups)) if self.scenario else 0
        return features, rare, len(f"{request.input}{request.settings}"), self.key


def probe_calls(case: Case, tiers: Collection[str], *, own: bool) -> Iterator[Call]:
    """A probe outside the tiers is asked too if one inside compares with it."""
    wanted = {probe.id for probe in case.probes if not tiers or case.tier_of(probe) in tiers}
    for probe in reversed(case.probes):
        wanted |= {probe.relation[1]} if probe.relation and probe.id in wanted else set()
    for probe in case.probes:
        if probe.id in wanted:
            name = f"{case.id}/{probe.id}"
            key = name if own else request_digest(probe.request, name)
            yield Call(key, probe, case.tier_of(probe), case)


def trial_call(scenario: Scenario, *, fixed: bool = True) -> Call:
    """Where the release's answer is recorded, no other unlawful answer is excused."""
    request, demand = scenario.trial.request, demand_of(scenario)
    key = request_digest(request)
    recorded = release_answers().get(key)
    accepted = demand.lawful | {recorded} if recorded else demand.accepted
    probe = Probe("main", request, accepted)
    return Call(key, probe, scenario=scenario, demand=demand, fixed=fixed)
