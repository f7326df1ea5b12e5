"""Hypothesis draws scenarios from the same dimensions as the cover, but deeper and stacked."""

from typing import Any, TypeVar

from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st

from permspec.strategies.families import FAMILIES
from permspec.strategies.scenario import LAYERS, Dimension, Family, Feature, Scenario, Size

Drawn = TypeVar("Drawn")

_MOST_LAYERS = 8
_MOST_STACKED = 4
_LIKELY = (FAMILIES[0],) * 22 + (FAMILIES[1],) * 4 + FAMILIES
"""Most draws are commands, since only those can be deep."""

# Short runs, because a long one spends much of its time on near copies of earlier examples.
_RUN = settings(
    max_examples=9,
    phases=[Phase.generate],
    database=None,
    deadline=None,
    derandomize=False,
    suppress_health_check=list(HealthCheck),
)


def features(dimension: Dimension[Any]) -> st.SearchStrategy[Feature]:
    """Each group is about as likely as any other, however many values it has."""
    if isinstance(dimension, Size):
        most = max(map(int, dimension.in_combinations("")))
        groups = [[str(size) for size in range(dimension.least, 2 * most)]]
    else:
        groups = [list(values) for values in dimension.groups.values()]
    tables = ([Feature(dimension.name, value) for value in values] for values in groups)
    return st.one_of([st.sampled_from(table) for table in tables])


def scenarios(family: Family) -> st.SearchStrategy[Scenario]:
    """A feature that does not go with those before it is left out, so each draw is valid."""
    layers = [features(d) for d in family.dimensions if d.name in LAYERS and d.stacks]
    parts = [st.lists(st.one_of(layers), max_size=_MOST_LAYERS)] if layers else []
    for dimension in family.dimensions:
        if not (dimension.stacks and dimension.name in LAYERS):
            some = st.lists(
                features(dimension), min_size=1, max_size=_MOST_STACKED if dimension.stacks else 1
            )
            chosen = round(dimension.share * 20)
            odds = st.sampled_from([False] * (20 - chosen) + [True] * chosen)
            parts.append(_sometimes(odds, some))

    def combine(lists: tuple[list[Feature], ...]) -> Scenario:
        scenario = family.of(())
        for feature in (feature for chosen in lists for feature in chosen):
            if (larger := family.of((*scenario.features, feature))).is_valid:
                scenario = larger
        return scenario

    return st.tuples(*parts).map(combine)


@st.composite
def _sometimes(
    draw: st.DrawFn, odds: st.SearchStrategy[bool], some: st.SearchStrategy[list[Feature]]
) -> list[Feature]:
    return draw(some) if draw(odds) else []


def any_scenarios() -> st.SearchStrategy[Scenario]:
    by_family = {family: scenarios(family) for family in FAMILIES}
    return st.sampled_from(_LIKELY).flatmap(by_family.__getitem__)


def draw(strategy: st.SearchStrategy[Drawn], count: int, start: object) -> list[Drawn]:
    """Distinct values. Engines are asked outside Hypothesis, in batches, and we shrink alone."""
    drawn: dict[Drawn, None] = {}
    # A run that brings nothing new means that the space is smaller than the count.
    for number in range(count):
        before = len(drawn)
        drawn.update(dict.fromkeys(_one_run(strategy, f"{start}/{number}")))
        if len(drawn) >= count or len(drawn) == before:
            break
    return list(drawn)[:count]


def _one_run(strategy: st.SearchStrategy[Drawn], start: str) -> list[Drawn]:
    found: list[Drawn] = []

    @seed(start)
    @_RUN
    @given(strategy)
    def collect(value: Drawn) -> None:
        found.append(value)

    collect()
    return found
