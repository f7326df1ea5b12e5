"""What the laws, taken together, demand of one scenario."""

from typing import NamedTuple

from permspec.conformance.deviations import DEVIATIONS, Deviation
from permspec.conformance.law import Decisions, Law
from permspec.conformance.laws import LAWS
from permspec.model.cases import ANY
from permspec.strategies.scenario import Scenario


class Demand(NamedTuple):
    conclusions: dict[Law, Decisions]
    """Of each law whose premise the scenario meets, and which rules out some answer."""
    lawful: Decisions
    deviations: dict[Deviation, Decisions]
    """What the release itself answers there."""

    @property
    def accepted(self) -> Decisions:
        return self.lawful.union(*self.deviations.values())


def demand_of(scenario: Scenario) -> Demand:
    # Many laws share a conclusion, which is then drawn once.
    met = [law for law in LAWS if law.premise(scenario)]
    drawn = {conclude: conclude(scenario) for conclude in {law.conclusion for law in met}}
    conclusions = {law: drawn[law.conclusion] for law in met if drawn[law.conclusion] != ANY}
    deviations = {one: one.answers(scenario) for one in DEVIATIONS if one.premise(scenario)}
    return Demand(conclusions, ANY.intersection(*drawn.values()), deviations)
